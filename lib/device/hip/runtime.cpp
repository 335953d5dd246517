#include "device/hip/runtime.hpp"

#include "support/text.hpp"

#include <fmt/core.h>

#include <dlfcn.h>

#include <array>
#include <cstring>
#include <mutex>

namespace archdb::device {
namespace {

constexpr std::uint32_t versionsPerMajor = 10'000'000;
constexpr std::uint32_t versionsPerMinor = 100'000;

/// Text that fills its array has no terminating zero.
std::string textIn(const char* start, std::size_t capacity) { return {start, ::strnlen(start, capacity)}; }

/// The null, legacy and per-thread streams are the numbers 0, 1 and 2, which some HIP calls follow as pointers.
bool isImplicit(HipStream stream) { return reinterpret_cast<std::uintptr_t>(stream) <= 2; }

} // namespace

template <class Signature>
Signature* HipRuntime::function(const char* name) const {
  void* const address = ::dlsym(library_.handle, name);
  if (address == nullptr)
    throw Error(ErrorCode::Device, fmt::format("{} has no {}; archdb needs HIP 5.2 or later, or else the kfd source",
                                               printable(library_.path), name));
  return reinterpret_cast<Signature*>(address);
}

HipRuntime::HipRuntime(HipLibrary library)
    : library_(std::move(library)), getDevice_(function<int(int*)>("hipGetDevice")),
      getStreamDevice_(function<int(HipStream)>("hipGetStreamDeviceId")) {
  int count = 0;
  const int counted = function<int(int*)>("hipGetDeviceCount")(&count);
  int version = 0;
  const int versioned = function<int(int*)>("hipRuntimeGetVersion")(&version);
  version_ = static_cast<std::uint32_t>(version);
  if (counted == hipStatusNoDevice)
    return;
  check(counted, "hipGetDeviceCount");
  check(versioned, "hipRuntimeGetVersion");
  for (int index = 0; index < count; ++index)
    devices_.push_back(readDevice(index));
}

Result<const HipRuntime*> HipRuntime::find() {
  static constinit std::mutex mutex;
  static constinit const HipRuntime* runtime = nullptr;
  const std::scoped_lock lock(mutex);
  if (runtime == nullptr) {
    Result<HipLibrary> library = openHipLibrary();
    if (!library)
      return Failure{"HIP can't be loaded: " + library.error(), ErrorCode::Device};
    runtime = new HipRuntime(*std::move(library));
  }
  return runtime;
}

const HipRuntime& HipRuntime::get() { return **find(); }

std::string HipRuntime::origin() const {
  return fmt::format("HIP {}.{} ({})", version_ / versionsPerMajor, version_ % versionsPerMajor / versionsPerMinor,
                     printable(library_.path));
}

void HipRuntime::raise(int status, const char* call) const {
  const char* const message = function<const char*(int)>("hipGetErrorString")(status);
  throw Error(ErrorCode::Device, fmt::format("{} failed in {}: {} (error {})", call, printable(library_.path),
                                             printable(message == nullptr ? "no message" : message), status));
}

/// From HIP 6 on the function's name states the layout. A later HIP that lacks it is refused rather than guessed at.
const HipLayout& HipRuntime::layout() const {
  const bool versioned = version_ / versionsPerMajor >= 6 || ::dlsym(library_.handle, hip6Layout.function) != nullptr;
  return versioned ? hip6Layout : hip5Layout;
}

HipDevice HipRuntime::readDevice(int index) const {
  const HipLayout& at = layout();
  // Far larger than either struct, in case a release has grown it.
  alignas(std::max_align_t) std::array<char, 4 * hip6Layout.size> properties = {};
  check(function<int(void*, int)>(at.function)(properties.data(), index), at.function);
  const auto read = [&properties](auto& value, std::size_t offset) {
    std::memcpy(&value, &properties.at(offset), sizeof value);
  };

  HipDevice device;
  device.name = textIn(&properties.at(at.name), hipTextBytes);
  device.gcnArchName = textIn(&properties.at(at.gcnArchName), hipTextBytes);
  read(device.totalGlobalMem, at.totalGlobalMem);
  read(device.sharedMemPerBlock, at.sharedMemPerBlock);
  read(device.warpSize, at.warpSize);
  read(device.clockRate, at.clockRate);
  read(device.multiProcessorCount, at.multiProcessorCount);
  read(device.l2CacheSize, at.l2CacheSize);
  int integrated = 0;
  read(integrated, at.integrated);
  device.integrated = integrated != 0;
  if (device.multiProcessorCount <= 0)
    throw Error(ErrorCode::Device, fmt::format("{} gives device {} {} multiprocessors; use the kfd source", origin(),
                                               index, device.multiProcessorCount));

  std::array<char, 32> address = {};
  check(function<int(char*, int, int)>("hipDeviceGetPCIBusId")(address.data(), address.size(), index),
        "hipDeviceGetPCIBusId");
  device.pciBusId = textIn(address.data(), address.size());
  std::array<char, 16> uuid = {};
  check(function<int(void*, int)>("hipDeviceGetUuid")(uuid.data(), index), "hipDeviceGetUuid");
  device.uuid = textIn(uuid.data(), uuid.size());
  return device;
}

int HipRuntime::deviceOf(HipStream stream) const {
  if (isImplicit(stream))
    return currentDevice();
  const int device = getStreamDevice_(stream);
  if (device < 0) [[unlikely]]
    throw Error(fmt::format("hipGetStreamDeviceId knows no stream {}; it was destroyed, or is not from {}",
                            static_cast<const void*>(stream), origin()));
  return device;
}

void HipRuntime::readMask(HipStream stream, int device, std::span<std::uint32_t> mask) const {
  auto* const getMask = function<int(HipStream, std::uint32_t, std::uint32_t*)>("hipExtStreamGetCUMask");
  auto* const setDevice = function<int(int)>("hipSetDevice");
  // HIP cuts the mask to the size of the current device, whichever device the stream is on.
  const int current = currentDevice();
  if (device != current)
    check(setDevice(device), "hipSetDevice");
  const int status =
      getMask(isImplicit(stream) ? nullptr : stream, static_cast<std::uint32_t>(mask.size()), mask.data());
  if (device != current)
    check(setDevice(current), "hipSetDevice");
  check(status, "hipExtStreamGetCUMask");
}

} // namespace archdb::device
