#pragma once

#include "device/kfd/topology.hpp"
#include "model/processor.hpp"

#include <optional>
#include <string>
#include <vector>

namespace archdb::gen {

/// The visible GPUs of this machine, or of a recorded topology. Only the kernel is asked: HSA_OVERRIDE_GFX_VERSION
/// can't falsify its answer, and HIP would load a second LLVM into the process.
class Machine {
public:
  /// A machine without GPUs, for output that is the same everywhere.
  Machine() = default;
  explicit Machine(const std::optional<std::string>& topology);

  /// The one processor that its GPUs have. Throws Error, with the choices or the reason, if there are several or none.
  std::string processor() const;

  /// Fills in `facts.devices` from the GPUs of that processor, whose identity and limits must be probed already.
  /// Returns a message for each figure in which a device contradicts LLVM.
  std::vector<std::string> probeDevices(model::Processor& facts) const;

private:
  std::vector<device::KfdGpu> gpus_;
  std::string reason_;
};

} // namespace archdb::gen
