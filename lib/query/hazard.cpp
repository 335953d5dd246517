#include "model/hazards/relations.hpp"
#include "model/wait_text.hpp"
#include "query/access.hpp"
#include "query/names.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"

#include <archdb/hazard.hpp>

#include <fmt/format.h>

namespace archdb {
namespace {

/// The wait states that one s_nop can provide on every processor.
constexpr unsigned waitStatesPerNop = 8;

using Kinds = EnumSet<HazardProducer>;
using Rows = std::span<const model::HazardRow>;

/// A producer that has been looked up.
struct Producer {
  std::optional<Instruction> instruction;
  Kinds kinds;
  /// The encoding that a suffix chose.
  std::optional<Encoding> encoding = std::nullopt;
};

Producer producerOf(const Instruction& instruction) { return {instruction, instruction.form().hazardProducers}; }

/// A mnemonic with the suffix of an encoding that the instruction has.
std::optional<Producer> findWithSuffix(const Arch& arch, std::string_view name) {
  for (const Encoding encoding : {Encoding::E64Dpp, Encoding::E32, Encoding::E64, Encoding::Sdwa, Encoding::Dpp}) {
    const std::string_view suffix = toString(encoding);
    if (name.size() <= suffix.size() || !name.ends_with(suffix) || name[name.size() - suffix.size() - 1] != '_')
      continue;
    const std::optional<Instruction> instruction = arch.instruction(name.substr(0, name.size() - suffix.size() - 1));
    if (!instruction || !instruction->form().encodings.contains(encoding))
      continue;
    Producer producer = producerOf(*instruction);
    producer.encoding = encoding;
    if (encoding == Encoding::Sdwa)
      producer.kinds.insert(HazardProducer::ValuWritePartialVgpr);
    return producer;
  }
  return std::nullopt;
}

Producer requireProducer(const Arch& arch, std::string_view name) {
  if (const std::optional<Instruction> instruction = arch.instruction(name))
    return producerOf(*instruction);
  if (const std::optional<HazardProducer> kind = parseEnum<HazardProducer>(name))
    return {std::nullopt, {*kind}};
  if (const std::optional<Producer> producer = findWithSuffix(arch, name))
    return *producer;
  if (name.find('_') != std::string_view::npos)
    throw Error(ErrorCode::Unsupported, detail::describeMissingInstruction(arch, name));
  throw Error(ErrorCode::UnknownName,
              fmt::format("{} is neither an instruction of {} nor a kind of producer; the kinds are {}", quote(name),
                          arch.processor(), join(choicesOf<HazardProducer>())));
}

/// Rows, and the processor whose index has them: the index of an overlay leaves to its base's what does not differ.
struct IndexedRows {
  Rows rows;
  const detail::ProcessorRecord* processor = nullptr;
};

IndexedRows ownRows(const detail::ProcessorRecord* processor, std::string_view mnemonic) {
  for (; processor != nullptr; processor = processor->image().base) {
    const detail::Image& image = processor->image();
    if (const detail::Id id = image.find(processor->hazards.mnemonics, mnemonic); id != detail::noId)
      return {image[image[processor->hazards.rowsByMnemonic][id]], processor};
  }
  return {};
}

IndexedRows kindRows(const detail::ProcessorRecord* processor, Kinds kinds) {
  for (; processor != nullptr; processor = processor->image().base) {
    const detail::Image& image = processor->image();
    const auto sets = image[processor->hazards.kindSets];
    if (const auto found = std::ranges::find(sets, kinds); found != sets.end())
      return {image[image[processor->hazards.rowsByKinds].begin()[found - sets.begin()]], processor};
  }
  return {};
}

IndexedRows rowsOf(const Arch& arch, const Producer& producer) {
  const detail::ProcessorRecord& processor = detail::Access::record(arch);
  if (const std::optional<Instruction>& instruction = producer.instruction) {
    if (const IndexedRows own = ownRows(&processor, instruction->mnemonic()); !own.rows.empty())
      return own;
    // Every instruction has a use, unless a file that was written by hand says nothing of its hazards.
    if (instruction->instructionClass() == InstructionClass::Matrix || instruction->form().hazardUses.empty())
      return {};
  }
  return kindRows(&processor, producer.kinds);
}

[[noreturn]] void raiseNoWidth(std::uint32_t bits) {
  throw Error(
      fmt::format("no matrix element has {} bits; give the width of the wider input format, which for an f8f6f4 "
                  "instruction is 4, 6 or 8",
                  bits));
}

std::optional<HazardFix> findFix(const Arch& arch, const Producer& producer, HazardUse use,
                                 std::optional<std::uint32_t> inputBits) {
  if (inputBits &&
      std::ranges::count(enumValues<ElementType>(), *inputBits, [](ElementType type) { return bitsOf(type); }) == 0)
    raiseNoWidth(*inputBits);
  const auto [rows, processor] = rowsOf(arch, producer);
  model::HazardAnswer answer;
  for (const model::HazardRow& row : rows)
    if (row.inputBits >= inputBits.value_or(model::anyInputBits) && static_cast<std::size_t>(use) < row.answers.size())
      answer = row.answers[static_cast<std::size_t>(use)];
  if (answer.waitStates == model::HazardAnswer::unknown)
    return std::nullopt;
  const detail::Image& image = processor->image();
  return HazardFix{answer.waitStates, image[image[processor->hazards.fillers][answer.filler]], answer.condition};
}

std::optional<HazardFix> findFix(const Arch& arch, const Producer& producer, const Producer& second, HazardUse use,
                                 std::optional<std::uint32_t> inputBits) {
  if (!second.instruction)
    throw Error("the second instruction of a hazard goes by its mnemonic, not by a kind");
  const bool isSame = producer.instruction && producer.instruction->mnemonic() == second.instruction->mnemonic();
  const EnumSet<HazardUse> uses = second.instruction->form().hazardUses;
  if (!uses.contains(use))
    throw Error(fmt::format("{} can't be {}; it can be {}", second.instruction->mnemonic(), toString(use), join(uses)));
  if (use == HazardUse::MatrixChain && !isSame)
    throw Error("only the same instruction continues a matrix-chain; ask for matrix-read-same-c");
  // Where formats decide the wait states, the mnemonic does not tell that two instructions are the same.
  if (use == HazardUse::MatrixReadSameC && isSame && rowsOf(arch, producer).rows.size() == 1)
    use = HazardUse::MatrixChain;
  std::optional<HazardFix> worst = findFix(arch, producer, use, inputBits);
  if (use != HazardUse::ValuRead)
    return worst;
  const bool isDpp = second.encoding == Encoding::Dpp || second.encoding == Encoding::E64Dpp;
  for (const HazardUse read : uses) {
    const bool isMade = read == HazardUse::Dpp ? isDpp : model::namedReads.contains(read);
    if (!worst || !isMade)
      continue;
    // Each of these needs all that a plain read does.
    const std::optional<HazardFix> fix = findFix(arch, producer, read, inputBits);
    if (!fix || fix->waitStates > worst->waitStates)
      worst = fix;
  }
  return worst;
}

} // namespace

AssemblyText HazardFix::text() const {
  AssemblyText lines;
  for (unsigned left = waitStates; left > 0;) {
    const unsigned provided = filler == scalarNop ? std::min(left, waitStatesPerNop) : 1;
    model::appendLine(lines, filler);
    if (filler == scalarNop) {
      lines.append(" ");
      lines.append(fmt::format_int(provided - 1).c_str());
    }
    left -= provided;
  }
  return lines;
}

std::optional<HazardFix> hazard(const Arch& arch, const Instruction& producer, HazardUse use,
                                std::optional<std::uint32_t> inputBits) {
  return findFix(arch, producerOf(producer), use, inputBits);
}

std::optional<HazardFix> hazard(const Arch& arch, const Instruction& producer, const Instruction& second, HazardUse use,
                                std::optional<std::uint32_t> inputBits) {
  return findFix(arch, producerOf(producer), producerOf(second), use, inputBits);
}

std::optional<HazardFix> hazard(const Arch& arch, std::string_view producer, std::string_view second, HazardUse use,
                                std::optional<std::uint32_t> inputBits) {
  return findFix(arch, requireProducer(arch, producer), requireProducer(arch, second), use, inputBits);
}

std::optional<HazardFix> hazard(const Arch& arch, HazardProducer producer, HazardUse use) {
  return findFix(arch, {std::nullopt, {producer}}, use, std::nullopt);
}

std::optional<HazardFix> hazard(const Arch& arch, std::string_view producer, HazardUse use,
                                std::optional<std::uint32_t> inputBits) {
  return findFix(arch, requireProducer(arch, producer), use, inputBits);
}

EnumSet<HazardUse> usesAfter(const Arch& arch, std::string_view name) {
  const Producer producer = requireProducer(arch, name);
  const bool isMatrix = producer.instruction && producer.instruction->instructionClass() == InstructionClass::Matrix;
  EnumSet<HazardUse> reaching = isMatrix ? model::usesAfterMatrix : EnumSet<HazardUse>();
  for (const HazardProducer kind : producer.kinds)
    reaching |= model::usesAfter(kind);
  const auto fixBefore = [&](HazardUse use) { return findFix(arch, producer, use, std::nullopt); };
  EnumSet<HazardUse> uses;
  for (const HazardUse use : enumValues<HazardUse>()) {
    const std::optional<HazardFix> wider = use != HazardUse::Any ? fixBefore(model::widerUse(use)) : HazardFix();
    if (const std::optional<HazardFix> fix = fixBefore(use);
        fix && (reaching.contains(use) || (fix->waitStates > 0 && fix != wider)))
      uses.insert(use);
  }
  return uses;
}

Result<std::optional<HazardFix>> tryHazard(const Arch& arch, const Instruction& producer, const Instruction& second,
                                           HazardUse use, std::optional<std::uint32_t> inputBits) {
  return attempt([&] { return hazard(arch, producer, second, use, inputBits); });
}

Result<std::optional<HazardFix>> tryHazard(const Arch& arch, std::string_view producer, std::string_view second,
                                           HazardUse use, std::optional<std::uint32_t> inputBits) {
  return attempt([&] { return hazard(arch, producer, second, use, inputBits); });
}

Result<std::optional<HazardFix>> tryHazard(const Arch& arch, std::string_view producer, HazardUse use,
                                           std::optional<std::uint32_t> inputBits) {
  return attempt([&] { return hazard(arch, producer, use, inputBits); });
}

} // namespace archdb
