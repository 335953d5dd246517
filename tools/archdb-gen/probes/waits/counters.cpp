#include "probes/waits/counters.hpp"

#include "model/wait_text.hpp"
#include "support/text.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/MC/MCInstrInfo.h>

namespace archdb::gen {
namespace {

/// No counter is looked for beyond this count.
constexpr uint32_t countLimit = 80;

/// `{0}` and `{1}` are the first and the last register of a slot.
struct WitnessText {
  EnumSet<WaitCounter> counters;
  std::string_view operation;
  std::string_view overwrite = "v_mov_b32 v{0}, 0";
  uint32_t registers = 1;
};

using enum WaitCounter;
constexpr std::array witnessTexts{
    WitnessText{{Vmcnt, Loadcnt}, "buffer_load_dword v{0}, off, s[96:99], s100"},
    WitnessText{{Lgkmcnt, Dscnt}, "ds_read_b32 v{0}, v255"},
    WitnessText{{Expcnt}, "exp pos3 v{0}, off, off, off"},
    WitnessText{{Samplecnt}, "image_sample v{0}, v255, s[88:95], s[96:99] dmask:1 dim:1D"},
    WitnessText{{Bvhcnt},
                "image_bvh_intersect_ray v[{0}:{1}], [v245, v246, v[247:249], v[250:252], v[253:255]], s[96:99]",
                "v_mov_b32 v{0}, 0",
                4},
    WitnessText{{Kmcnt}, "s_sendmsg_rtn_b32 s{0}, sendmsg(MSG_RTN_GET_DOORBELL)", "s_mov_b32 s{0}, 0"},
    WitnessText{{Xcnt}, "buffer_store_dword v{0}, off, s[96:99], s100"},
};
/// The vector registers from here on hold the witnesses' addresses.
constexpr uint32_t slotRegisters = 244;

const llvm::MCInst* parseWait(Backend& backend, const WaitCounterInfo& info, uint32_t count) {
  return backend.parse(std::string(model::spellWait({&info, 1}, {info.counter}, count).view()));
}

/// The assembler knows how wide the fields of s_waitcnt are.
std::optional<uint32_t> maxThatAssembles(Backend& backend, const WaitCounterInfo& info) {
  const auto counts = llvm::seq<uint32_t>(1, countLimit);
  const auto refused = llvm::partition_point(counts, [&](uint32_t count) { return parseWait(backend, info, count); });
  return refused != counts.end() ? std::optional(*refused - 1) : std::nullopt;
}

/// With more operations in flight than the counter holds, the first wait that LLVM needs is for one less than its
/// maximum.
std::optional<uint32_t> maxByOverflow(Backend& backend, WaitCounter counter) {
  std::vector<Witness> witnesses;
  while (const std::optional<Witness> next = witnessOf(backend, counter, witnesses.size()))
    witnesses.push_back(*next);
  if (witnesses.empty())
    return std::nullopt;
  MachineCode code(backend);
  std::vector<const llvm::MachineInstr*> marks(1);
  for (const Witness& witness : witnesses)
    marks.front() = code.add(*witness.operation);
  for (const Witness& witness : witnesses)
    marks.push_back(code.add(*witness.overwrite));
  code.run({waitPass});
  for (size_t index = 0; index < witnesses.size(); ++index) {
    if (const uint32_t count = readWaits(code.between(marks[index], marks[index + 1]))[counter])
      return count + 1 < witnesses.size() ? std::optional(count + 1) : std::nullopt;
  }
  return std::nullopt;
}

/// No register waits for a store. But a called function starts with as many in flight as the counter holds, so LLVM
/// keeps the waits below that count and deletes the others.
std::optional<uint32_t> maxOnEntry(Backend& backend, const WaitCounterInfo& info) {
  MachineCode code(backend, MachineCode::Kind::Callee);
  const llvm::MCInst& mark = *backend.parse("s_nop 0");
  std::vector<const llvm::MachineInstr*> marks{code.add(mark)};
  for (uint32_t count = countLimit; count > 0; --count) {
    const std::optional<llvm::MCInst> wait = softWait(backend, info, count);
    if (!wait)
      return std::nullopt;
    code.add(*wait);
    marks.push_back(code.add(mark));
  }
  code.run({waitPass});
  for (uint32_t index = 0; index < countLimit; ++index) {
    if (!code.between(marks[index], marks[index + 1]).empty())
      return index > 0 ? std::optional(countLimit - index + 1) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<uint32_t> findMax(Backend& backend, const WaitCounterInfo& info) {
  if (info.syntax == WaitSyntax::Field)
    return maxThatAssembles(backend, info);
  // The other waits take any 16-bit count, of which the hardware reads a part.
  const std::optional<uint32_t> max = maxByOverflow(backend, info.counter);
  return max ? max : maxOnEntry(backend, info);
}

/// A counter without a witness is one that no register waits for.
EnumSet<Guarded> findGuards(Backend& backend, WaitCounter counter) {
  const std::optional<Witness> witness = witnessOf(backend, counter, 0);
  if (!witness)
    return {};
  const auto waitsBefore = [&](const llvm::MCInst& next) {
    MachineCode code(backend);
    const llvm::MachineInstr* first = code.add(*witness->operation);
    const llvm::MachineInstr* second = code.add(next);
    code.run({waitPass});
    return readWaits(code.between(first, second)).contains(counter);
  };
  if (!waitsBefore(*witness->overwrite))
    throw Error(fmt::format("{} of LLVM {} does not wait for an operation on {} of {}, so its answers can't be trusted",
                            waitPass.text, LLVM_VERSION_STRING, toString(counter),
                            backend.assembler().target().processor()));
  const bool hasResult = instrInfo().get(witness->operation->getOpcode()).getNumDefs() > 0;
  EnumSet<Guarded> guards{hasResult ? Guarded::Results : Guarded::Sources};
  if (waitsBefore(*backend.parse("s_mov_b32 exec_lo, 0")))
    guards.insert(Guarded::Exec);
  return guards;
}

} // namespace

std::vector<WaitCounterInfo> findWaitCounters(Backend& backend) {
  // Processors with a mnemonic for each counter still assemble s_waitcnt, but not the counters that it names.
  const bool hasMnemonics = parseWait(backend, {Loadcnt, WaitSyntax::Mnemonic}, 0) != nullptr;
  const EnumSet<WaitCounter> fields{Vmcnt, Expcnt, Lgkmcnt};
  std::vector<WaitCounterInfo> counters;
  for (const WaitCounter counter : enumValues<WaitCounter>()) {
    WaitCounterInfo info{counter, WaitSyntax::Mnemonic};
    const bool isOld = fields.contains(info.counter) || info.counter == Vscnt;
    if (!hasMnemonics)
      info.syntax = fields.contains(info.counter) ? WaitSyntax::Field : WaitSyntax::Register;
    if ((hasMnemonics ? !isOld || info.counter == Expcnt : isOld) && parseWait(backend, info, 0) != nullptr) {
      info.maxCount = findMax(backend, info);
      info.guards = findGuards(backend, info.counter);
      counters.push_back(info);
    }
  }
  return counters;
}

std::optional<WaitCounter> counterNamed(llvm::StringRef word) {
  const std::optional<WaitCounter> counter = parseEnum<WaitCounter>(word.lower());
  if (!counter && word.ends_with("cnt") && word != "waitcnt")
    throw Error(fmt::format("LLVM {} has the counter {}, which archdb does not know; add it to WaitCounter",
                            LLVM_VERSION_STRING, std::string_view(word)));
  return counter;
}

std::map<WaitCounter, uint32_t> readWaits(std::span<const std::string_view> lines) {
  std::map<WaitCounter, uint32_t> waits;
  for (const std::string_view line : lines) {
    std::vector<WaitCounter> named;
    for (const llvm::StringRef word : split(line, " _(),")) {
      uint32_t count = 0;
      if (const std::optional<WaitCounter> counter = counterNamed(word)) {
        named.push_back(*counter);
      } else if (!word.getAsInteger(0, count)) {
        // s_wait_loadcnt_dscnt has a byte for each of its counters.
        for (; !named.empty(); named.pop_back(), count >>= 8U)
          waits[named.back()] = count & 0xffU;
      }
    }
  }
  return waits;
}

std::optional<llvm::MCInst> softWait(Backend& backend, const WaitCounterInfo& info, uint32_t count) {
  llvm::MCInst wait = *parseWait(backend, info, count);
  const std::optional<unsigned> soft = findPseudo(instrInfo().getName(wait.getOpcode()).str() + "_soft");
  if (!soft)
    return std::nullopt;
  wait.setOpcode(*soft);
  return wait;
}

std::optional<Witness> witnessOf(Backend& backend, WaitCounter counter, uint32_t slot) {
  for (const WitnessText& text : witnessTexts) {
    const uint32_t first = slot * text.registers;
    if (!text.counters.contains(counter) || slot >= countLimit || first >= slotRegisters)
      continue;
    const auto parse = [&](std::string_view line) {
      return backend.parse(fmt::format(fmt::runtime(line), first, first + text.registers - 1));
    };
    if (const llvm::MCInst* operation = parse(text.operation))
      return Witness{operation, parse(text.overwrite)};
  }
  return std::nullopt;
}

} // namespace archdb::gen
