#include "model/spec/corrections.hpp"

#include "model/fields/limits.hpp"
#include "model/spec/hazard_corrections.hpp"
#include "support/rounding.hpp"
#include "support/text.hpp"
#include "tree/encode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace archdb::model {
namespace {

/// Throws Error unless the key is that of a limit which every processor has.
std::uint32_t Limits::* limitOf(std::string_view key) {
  std::vector<std::string_view> keys;
  std::vector<std::uint32_t Limits::*> members;
  forEachField<Limits>([&](const auto& field) {
    if constexpr (std::same_as<decltype(field.member), std::uint32_t Limits::*>) {
      keys.push_back(field.key);
      members.push_back(field.member);
    }
  });
  return members[requireChoice("limit", key, keys)];
}

/// The steps of `limits`, lowered to what the file holds when each wave takes `reserved` SGPRs more.
decltype(Limits::sgprSteps) stepsWith(const Limits& limits, std::uint32_t reserved) {
  decltype(Limits::sgprSteps) steps;
  // A processor that gives every kernel the most SGPRs has one step, and no smaller kernel has more waves.
  const bool isFixed = limits.sgprSteps.size() == 1 && limits.sgprSteps[0].wavesPerSimd < limits.maxWavesPerSimd;
  std::uint32_t sgprs = 0;
  for (const SgprStep& step : limits.sgprSteps) {
    while (sgprs < step.maxSgprs) {
      sgprs = isFixed ? step.maxSgprs : sgprs + 1;
      const std::uint32_t taken = roundUp(sgprs, *limits.sgprAllocationGranuleSgprs) + reserved;
      const std::uint32_t waves = std::min(step.wavesPerSimd, std::max(*limits.sgprsPerSimd / taken, 1U));
      if (steps.empty() || steps[steps.size() - 1].wavesPerSimd != waves)
        steps.push_back({0, waves});
      steps[steps.size() - 1].maxSgprs = sgprs;
    }
  }
  return steps;
}

/// Applies the parts of one correction.
class Corrector {
public:
  Corrector(Processor& processor, HazardTable& hazards) : processor_(processor), hazards_(hazards) {}

  void applyStricter(const CorrectionSpec& correction) {
    for (const std::string& pattern : correction.absent)
      expect(remove(pattern), "absent", pattern);
    for (std::size_t index = 0; const InstructionRule& rule : correction.instructions) {
      const std::vector<Instruction*> selected = select(rule.where, processor_.features, processor_.instructions);
      for (Instruction* instruction : selected)
        apply(rule.then, *instruction, log_);
      expect(!selected.empty(), "instructions", std::to_string(index++));
    }
    for (const HazardCorrection& each : correction.hazards)
      expect(apply(each, processor_.instructions, hazards_, log_), "hazards", join(each.producers));

    Limits& limits = processor_.limits;
    for (const auto& [key, most] : correction.limitsAtMost)
      set("limits." + key, limits.*limitOf(key), std::min(limits.*limitOf(key), most));
    if (correction.reservedSgprs && expect(limits.sgprsPerSimd && limits.sgprAllocationGranuleSgprs, "reserved_sgprs"))
      set("limits.sgpr_steps", limits.sgprSteps, stepsWith(limits, *correction.reservedSgprs));
  }

  void applyRest(const CorrectionSpec& correction) {
    for (const auto& [key, value] : correction.limits)
      set("limits." + key, processor_.limits.*limitOf(key), value);
    if (correction.kind)
      set("kind", processor_.kind, correction.kind);
    setCycles(correction.matrixCycles);
  }

  Keyed<std::string> changes;
  std::string unmatched;

private:
  bool expect(bool matched, std::string_view part, std::string_view which = {}) {
    if (!matched && unmatched.empty())
      unmatched = which.empty() ? std::string(part) : fmt::format("{} ({})", part, which);
    return matched;
  }

  template <class T>
  void set(std::string key, T& member, const std::type_identity_t<T>& value) {
    if (member != value)
      log_(std::move(key), toText(encode(member)));
    member = value;
  }

  bool remove(const std::string& pattern) {
    const auto isGone = [&](const Instruction& instruction) {
      if (!matches(pattern, instruction.mnemonic))
        return false;
      log_("instructions." + instruction.mnemonic, "present");
      hazards_.erase(instruction.mnemonic);
      std::erase_if(processor_.matrixInstructions,
                    [&](const MatrixInstruction& entry) { return entry.mnemonic == instruction.mnemonic; });
      return true;
    };
    return std::erase_if(processor_.instructions, isGone) > 0;
  }

  void setCycles(std::span<const CyclesCorrection> corrections) {
    const auto selects = [](const CyclesCorrection& correction, const MatrixInstruction& entry) {
      return matchesAny(correction.mnemonics, entry.mnemonic.c_str()) &&
             std::max(bitsOf(entry.a.type), bitsOf(entry.b.type)) <= correction.maxInputBits.value_or(anyInputBits);
    };
    for (const CyclesCorrection& each : corrections)
      expect(std::ranges::any_of(processor_.matrixInstructions, std::bind_front(selects, std::cref(each))),
             "matrix_cycles", join(each.mnemonics));
    for (MatrixInstruction& entry : processor_.matrixInstructions) {
      const auto last = std::find_if(corrections.rbegin(), corrections.rend(),
                                     [&](const CyclesCorrection& each) { return selects(each, entry); });
      if (last != corrections.rend() && last->cycles != entry.cycles)
        setCycles(entry, last->cycles);
    }
  }

  void setCycles(MatrixInstruction& entry, std::optional<std::uint16_t> cycles) {
    const std::string_view mnemonic = entry.mnemonic;
    set(fmt::format("matrix_instructions.{}.cycles", mnemonic), entry.cycles, cycles);
    set(fmt::format("matrix_instructions.{}.ops_per_cu_per_cycle", mnemonic), entry.opsPerCuPerCycle,
        opsPerCuPerCycle(entry, processor_.limits));
    // The instruction has the same figures from the same model, unless they depend on its formats.
    InstructionForm& form = std::ranges::find(processor_.instructions, mnemonic, &Instruction::mnemonic)->form;
    if (form.latencyCycles)
      set(fmt::format("instructions.{}.latency_cycles", mnemonic), form.latencyCycles, cycles);
    if (form.issueCycles)
      set(fmt::format("instructions.{}.issue_cycles", mnemonic), form.issueCycles, cycles);
  }

  Processor& processor_;
  HazardTable& hazards_;
  /// A value that changes twice, or in several rows, keeps the first that it had.
  ChangeLog log_ = [this](std::string key, std::string before) {
    if (std::ranges::find(changes, key, &Keyed<std::string>::value_type::first) == changes.end())
      changes.emplace_back(std::move(key), std::move(before));
  };
};

bool names(const CorrectionSpec& correction, const Identity& identity) {
  const auto isNamed = [&](const ProcessorName& name) { return matchesAny(correction.processors, name.c_str()); };
  return isNamed(identity.processor) || std::ranges::any_of(identity.members, isNamed);
}

} // namespace

void checkRecord(Tag<CorrectionSpec> /*tag*/, const CorrectionSpec& correction) {
  for (const Keyed<std::uint32_t>* limits : {&correction.limits, &correction.limitsAtMost})
    for (const auto& [key, value] : *limits)
      limitOf(key);
  if (correction.reason.empty() || correction.source.empty() || correction.processors.empty())
    throw Error("a correction needs a reason, a source and processors");
}

std::vector<CorrectionOutcome> correct(Processor& processor, const Corrections& corrections, CorrectionScope scope) {
  HazardTable hazards = toTable(processor.hazards);
  const HazardTable before = hazards;
  std::vector<CorrectionOutcome> outcomes;
  for (const auto& [name, correction] : corrections) {
    const bool isListed = std::ranges::count(processor.corrections, name, [](auto& entry) { return entry.first; }) > 0;
    if (isListed || !names(correction, processor))
      continue;
    Corrector corrector(processor, hazards);
    corrector.applyStricter(correction);
    if (scope == CorrectionScope::All)
      corrector.applyRest(correction);
    outcomes.push_back({name, corrector.unmatched, !corrector.changes.empty()});
    if (!corrector.changes.empty())
      processor.corrections.push_back({name, {correction.reason, correction.source, std::move(corrector.changes)}});
  }
  if (hazards != before)
    processor.hazards = toRecords(hazards);
  return outcomes;
}

} // namespace archdb::model
