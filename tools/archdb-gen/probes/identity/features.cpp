// LLVM's subtarget features, as the assembler has them by default.
#include "probe.hpp"
#include "llvm/target.hpp"

#include <llvm/MC/MCSubtargetInfo.h>

namespace archdb::gen {

void probeFeatures(Probe& probe) {
  const McTarget target(probe.processor);
  // LLVM's table is sorted by name.
  for (const llvm::SubtargetFeatureKV& feature : target.subtarget().getAllProcessorFeatures()) {
    const bool on = target.subtarget().hasFeature(feature.Value);
    (on ? probe.facts.features : probe.facts.absentFeatures).emplace_back(feature.Key);
  }
}

} // namespace archdb::gen
