#include "pipeline.hpp"

#include "probe.hpp"
#include "llvm/instruction_table.hpp"
#include "llvm/machine_code.hpp"
#include "llvm/target.hpp"

#include <future>

namespace archdb::gen {

model::Processor generate(const Spec& spec, const std::string& processor) {
  const std::string activity = "probing " + processor;
  const FatalErrorContext context(activity);
  const auto alongside = [&activity](auto work) {
    return std::async(std::launch::async, [&activity, work] {
      const FatalErrorContext threadContext(activity);
      work();
    });
  };

  settleDependencyCounters();
  Probe probe{spec, processor};
  probeFeatures(probe);
  probeIdentity(probe);

  InstructionTable table;
  std::future<void> limits = alongside([&probe] { probeLimits(probe); });
  probeInstructions(probe, table);
  limits.get();

  std::future<void> waits = alongside([&] {
    probeWaits(probe, table);
    probeCapabilities(probe);
  });
  probeMatrix(probe);
  probeHazards(probe, table);
  waits.get();
  return std::move(probe.facts);
}

} // namespace archdb::gen
