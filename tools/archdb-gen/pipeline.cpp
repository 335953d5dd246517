#include "pipeline.hpp"

#include "model/consistency.hpp"
#include "probe.hpp"
#include "llvm/machine_code.hpp"
#include "llvm/target.hpp"

#include <fmt/core.h>

#include <future>

namespace archdb::gen {
namespace {

constexpr std::string_view traitsFile = "traits.yaml";

/// Traits and kinds follow from what an instruction reads and writes.
void addTraits(const Spec& spec, RuleCheck& rules, const std::vector<std::string>& features,
               std::span<model::Instruction> instructions, Sources& sources) {
  rules.noteUse(traitsFile, apply(spec.read<model::InstructionRules>(traitsFile), features, instructions));
  for (const char* key : {"traits", "hazard_producers", "hazard_uses"})
    sources.emplace(fmt::format("instructions.{}", key), fmt::format("The rules of data/spec/{}", traitsFile));
}

} // namespace

model::Processor generate(const Spec& spec, RuleCheck& rules, const std::string& processor) {
  const std::string activity = "probing " + processor;
  const FatalErrorContext context(activity);
  const auto alongside = [&activity](auto work) {
    return std::async(std::launch::async, [&activity, work] {
      const FatalErrorContext threadContext(activity);
      return work();
    });
  };
  Sources sources;
  const auto take = [&sources](auto probed) {
    sources.merge(probed.sources);
    return std::move(probed.value);
  };

  settleDependencyCounters();
  const Features features = probeFeatures(processor);
  const Identity identity = take(probeIdentity(spec, processor));

  auto probedLimits = alongside([&] { return probeLimits(spec, identity); });
  InstructionSet set = take(probeInstructions(spec, identity));
  rules.noteUse("instructions.yaml", set.usedRules);
  addTraits(spec, rules, features.on, set.instructions, sources);
  const Limits limits = take(probedLimits.get());

  auto probedWaits = alongside([&] { return probeWaits(spec, identity, set); });
  const auto matrixInstructions = take(probeMatrix(spec, identity, limits, set.instructions));
  const auto hazards = probeHazards(identity, limits, set);
  const Waits waits = take(probedWaits.get());

  model::Processor facts;
  // The members go by position, so that a section without a probe does not compile.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"
  static_cast<model::ProcessorFacts&>(facts) = {
      identity,
      limits,
      set.inlineConstants,
      waits.counters,
      {}, // The capabilities follow from the corrected facts, below.
      addedCapabilities(spec),
      {}, // Only users write custom values.
      features.on,
      features.off,
      {}, // The sources are complete only at the end.
      {}, // The corrections note themselves.
      {}, // The caller adds the devices.
      matrixInstructions,
      hazards,
  };
#pragma GCC diagnostic pop
  facts.instructions = std::move(set.instructions);
  for (std::size_t index = 0; index < facts.instructions.size(); ++index)
    static_cast<InstructionTraits&>(facts.instructions[index]) = waits.traits[index];

  rules.correct(facts);
  facts.capabilities = take(probeCapabilities(spec, facts));
  facts.sources.assign(sources.begin(), sources.end());
  if (const std::optional<model::Contradiction> found = findContradiction(facts))
    throw Error(fmt::format("{}: {} in data/spec", processor, found->message));
  return facts;
}

} // namespace archdb::gen
