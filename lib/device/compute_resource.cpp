// The compute resource of a device, a product or a stream.

#include <archdb/partition.hpp>

#include "device/device_info.hpp"
#include "device/discovery.hpp"
#include "device/process_devices.hpp"
#include "support/attempt.hpp"

#include <algorithm>

namespace archdb {

ComputeResource computeResource(const DeviceInfo& device) {
  // Before 5.7, HIP passes a mask on as bits of CUs, yet reads it back as bits of WGPs.
  constexpr std::uint32_t firstWithWgpMasks = 50'700'000;
  if (device.wgpMode && device.hipVersion.value_or(firstWithWgpMasks) < firstWithWgpMasks)
    throw Error(ErrorCode::Device,
                "HIP before 5.7 misreads CU masks in WGP mode; use a newer HIP, or set GPU_ENABLE_WGP_MODE=0");
  return ComputeResource::whole(device.multiprocessors, device.wgpMode);
}

ComputeResource computeResource(const Product& product, bool allowWgpMode) {
  const bool wgpMode = allowWgpMode && device::hasWgps(parseProcessor(product.processor));
  return ComputeResource::whole(product.computeUnits / std::max(product.devices, 1U) / (wgpMode ? 2 : 1), wgpMode);
}

ComputeResource streamComputeResource(HipStream stream) {
  const device::ProcessDevices& devices = device::hipDevices();
  const int index = devices.indexOf(stream);
  const Device& owner = device::deviceAt(devices.list, index);
  const std::size_t deviceWords = computeResource(owner).mask().size();

  // ROC_GLOBAL_CU_MASK makes the mask wider than the multiprocessor count, and HIP writes all of it. Under it, HIP also
  // leaves a created stream's mask unwritten.
  std::vector<std::uint32_t> mask(ComputeResource::maxMultiprocessors / 32);
  devices.hip->readMask(stream, index, mask);
  while (mask.size() > deviceWords && mask.back() == 0)
    mask.pop_back();
  if (std::ranges::all_of(mask, [](std::uint32_t word) { return word == 0; }))
    throw Error(ErrorCode::Device, "hipExtStreamGetCUMask gave no mask for the stream; unset ROC_GLOBAL_CU_MASK");
  return ComputeResource::fromMask(mask, owner.wgpMode);
}

Result<ComputeResource> tryComputeResource(const DeviceInfo& device) {
  return attempt([&] { return computeResource(device); });
}

Result<ComputeResource> tryComputeResource(const Product& product, bool allowWgpMode) {
  return attempt([&] { return computeResource(product, allowWgpMode); });
}

Result<ComputeResource> tryStreamComputeResource(HipStream stream) {
  return attempt([&] { return streamComputeResource(stream); });
}

} // namespace archdb
