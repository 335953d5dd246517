#include "model/fields/hazard.hpp"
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

std::optional<HazardFix> findFix(const Arch& arch, std::string_view producer, HazardUse use,
                                 std::optional<std::uint32_t> inputBits) {
  const detail::ProcessorRecord& processor = detail::Access::record(arch);
  const detail::Image& image = processor.image();
  const detail::Id id = image.find(processor.hazardProducers, producer);
  if (id == detail::noId || static_cast<std::size_t>(use) >= model::useFields.size())
    return std::nullopt;
  const auto member = model::fieldOf(use).member;
  std::optional<HazardFix> fix;
  std::uint32_t narrowest = UINT32_MAX;
  for (const std::uint32_t position : image[image[processor.hazardsByProducer][id]]) {
    const Hazard& record = arch.hazards()[position];
    const std::optional<std::uint8_t>& waitStates = record.waitStates.*member;
    const std::uint32_t bits = record.inputBits ? *record.inputBits : UINT32_MAX;
    if (!waitStates || bits < inputBits.value_or(UINT32_MAX) || bits > narrowest)
      continue;
    // Of two records that an edited file has for one case, the longer wait is the safe one.
    if (fix && bits == narrowest && *waitStates <= fix->waitStates)
      continue;
    narrowest = bits;
    fix = *waitStates > 0 ? HazardFix{*waitStates, record.filler, record.condition} : HazardFix{};
  }
  return fix;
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
  return findFix(arch, producer.mnemonic(), use, inputBits);
}

std::optional<HazardFix> hazard(const Arch& arch, HazardProducer producer, HazardUse use) {
  return findFix(arch, toString(producer), use, std::nullopt);
}

std::optional<HazardFix> hazard(const Arch& arch, std::string_view producer, HazardUse use,
                                std::optional<std::uint32_t> inputBits) {
  if (const std::optional<Instruction> instruction = arch.instruction(producer))
    return hazard(arch, *instruction, use, inputBits);
  if (const std::optional<HazardProducer> kind = parseEnum<HazardProducer>(producer))
    return hazard(arch, *kind, use);
  if (producer.find('_') != std::string_view::npos)
    throw Error(ErrorCode::Unsupported, detail::describeMissingInstruction(arch, producer));
  throw Error(ErrorCode::UnknownName,
              fmt::format("{} is neither an instruction of {} nor a kind of producer; the kinds are {}",
                          quote(producer), arch.processor(), join(choicesOf<HazardProducer>())));
}

Result<std::optional<HazardFix>> tryHazard(const Arch& arch, std::string_view producer, HazardUse use,
                                           std::optional<std::uint32_t> inputBits) {
  return attempt([&] { return hazard(arch, producer, use, inputBits); });
}

} // namespace archdb
