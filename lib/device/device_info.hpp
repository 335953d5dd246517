#pragma once

#include "device/hip/runtime.hpp"
#include "device/kfd/environment.hpp"
#include "device/kfd/topology.hpp"

#include <archdb/device.hpp>

// From what a source reports to the one DeviceInfo.

namespace archdb::device {

/// What a HIP program would see of this GPU.
DeviceInfo infoOf(const KfdGpu& gpu, const Environment& environment);

/// What HIP reports of its device `index`. `node` is the same GPU in the kernel's topology, if it was found there, and
/// adds what HIP does not tell.
DeviceInfo infoOf(const HipRuntime& hip, std::size_t index, const KfdGpu* node);

/// The address in HIP's "0000:c1:00.0".
std::optional<PciAddress> parsePciAddress(std::string_view text);

/// Whether HIP pairs this processor's CUs into WGPs, when GPU_ENABLE_WGP_MODE lets it.
bool hasWgps(GPUArchitectureGFX gfx);

} // namespace archdb::device
