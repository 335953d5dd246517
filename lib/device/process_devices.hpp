#pragma once

#include "device/hip/runtime.hpp"

#include <archdb/device.hpp>

#include <vector>

namespace archdb::device {

/// The devices of this process, found once and never destroyed.
struct ProcessDevices {
  DeviceList list;
  /// Null if the kernel answered.
  const HipRuntime* hip = nullptr;
  /// By index; empty where the processor is unknown.
  std::vector<std::optional<Arch>> archs;

  /// The index of a stream's device. If there are none, 0: the list's reason then says more than HIP's error would.
  int indexOf(HipStream stream) const { return archs.empty() ? 0 : hip->deviceOf(stream); }
};

/// HIP's devices. Throws Error if HIP can't be loaded.
const ProcessDevices& hipDevices();

} // namespace archdb::device
