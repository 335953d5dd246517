// LLVM's subtarget features, as the assembler has them by default.
#include "probe.hpp"
#include "llvm/target.hpp"

namespace archdb::gen {

Features probeFeatures(const std::string& processor) {
  const McTarget target(processor);
  return {target.features(true), target.features(false)};
}

} // namespace archdb::gen
