#pragma once

#include "device/hip/abi.hpp"
#include "device/hip/library.hpp"

#include <archdb/device_arch.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace archdb::device {

/// What HIP says of a device, uninterpreted.
struct HipDevice {
  std::string name;
  std::string gcnArchName;
  std::string pciBusId;
  /// Hex digits, without "GPU-".
  std::string uuid;
  std::uint64_t totalGlobalMem = 0;
  std::uint64_t sharedMemPerBlock = 0;
  int warpSize = 0;
  int clockRate = 0;
  int multiProcessorCount = 0;
  int l2CacheSize = 0;
  bool integrated = false;
};

/// The process's HIP runtime. It is made once and never destroyed, so it serves static initialisers and exit handlers
/// alike. A HIP call that fails throws Error with HIP's message.
class HipRuntime {
public:
  /// Loads HIP and asks for its devices, unless that is done. Absence is not remembered: a program may load HIP later.
  static Result<const HipRuntime*> find();
  /// As find(), but absence throws Error.
  static const HipRuntime& get();

  std::uint32_t version() const { return version_; }
  /// The version and the file, for people.
  std::string origin() const;
  const std::vector<HipDevice>& devices() const { return devices_; }

  int currentDevice() const {
    int device = 0;
    check(getDevice_(&device), "hipGetDevice");
    return device;
  }
  int deviceOf(HipStream stream) const;
  /// Fills in the CU mask of a stream of `device`.
  void readMask(HipStream stream, int device, std::span<std::uint32_t> mask) const;

private:
  explicit HipRuntime(HipLibrary library);

  template <class Signature>
  Signature* function(const char* name) const;
  void check(int status, const char* call) const {
    if (status != hipStatusSuccess) [[unlikely]]
      raise(status, call);
  }
  [[noreturn]] void raise(int status, const char* call) const;
  const HipLayout& layout() const;
  HipDevice readDevice(int index) const;

  HipLibrary library_;
  int (*getDevice_)(int*);
  int (*getStreamDevice_)(HipStream);
  std::uint32_t version_ = 0;
  std::vector<HipDevice> devices_;
};

} // namespace archdb::device
