#pragma once

#include "device/kfd/environment.hpp"
#include "device/kfd/topology.hpp"

#include <string>
#include <vector>

namespace archdb::device {

/// Which GPUs of a topology a HIP program gets.
struct Visibility {
  /// Positions in KfdTopology::gpus, in HIP's order.
  std::vector<std::size_t> visible;
  /// For each of the topology's GPUs, what hides it; empty if nothing does.
  std::vector<std::string> hiddenBy;
  /// Why none is visible; empty if some are.
  std::string reason;
};

/// Drops the GPUs that are out of reach, and then applies ROCR_VISIBLE_DEVICES and HIP's list, each to what is left.
Visibility resolveVisibility(const KfdTopology& topology, const Environment& environment);

} // namespace archdb::device
