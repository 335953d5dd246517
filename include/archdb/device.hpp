#pragma once

#include <archdb/arch.hpp>
#include <archdb/pci_address.hpp>
#include <archdb/recorded_device.hpp>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The GPUs of this machine. Nothing here needs HIP's headers, and HIP's library is loaded only on demand.

namespace archdb {

/// Who is asked: the HIP runtime, or the kernel's KFD topology, which needs no ROCm and initialises no GPU.
enum class DeviceSource : std::uint8_t { Hip, Kfd };
constexpr auto enumNames(DeviceSource) { return std::to_array<std::string_view>({"hip", "kfd"}); }

/// Whose view of the devices is wanted. SYCL's is HIP's, narrowed by ONEAPI_DEVICE_SELECTOR.
enum class DeviceRuntime : std::uint8_t { Hip, Sycl };
constexpr auto enumNames(DeviceRuntime) { return std::to_array<std::string_view>({"hip", "sycl"}); }

/// What is known about a GPU, visible or not.
struct ARCHDB_API DeviceInfo : DeviceHardware {
  DeviceSource source = DeviceSource::Kfd;
  std::optional<std::string> name;
  /// The processor as a HIP program sees it, whether or not archdb knows it. Old kernels don't tell.
  std::optional<std::string> processor;
  /// That processor with its sramecc and xnack settings: what code must be built for.
  std::optional<GPUArchitectureTarget> target;
  /// Whether HSA_OVERRIDE_GFX_VERSION sets the two names above.
  bool overridden = false;
  /// The processor that the hardware is, whatever HSA_OVERRIDE_GFX_VERSION says.
  std::optional<GPUArchitectureGFX> realProcessor;

  /// "GPU-" and 16 hex digits, or "GPU-XX" for a GPU that has no id. The partitions of a card may share one.
  std::string uuid;
  std::optional<PciAddress> pciAddress;
  /// N of /dev/dri/renderDN.
  std::optional<std::uint32_t> renderMinor;
  std::optional<std::uint32_t> kfdNode;
  /// Which part of a partitioned card this is.
  std::optional<std::uint32_t> partition;

  /// Pairs of CUs, on processors that have them.
  std::optional<std::uint32_t> wgps;
  /// Whether HIP counts WGPs as its multiprocessors, rather than CUs.
  bool wgpMode = false;
  /// HIP's multiProcessorCount.
  std::uint32_t multiprocessors = 0;
  /// Whether the GPU is part of an APU.
  std::optional<bool> integrated;
  /// What hipRuntimeGetVersion gives, if the source is HIP: 60342134 for 6.3.
  std::optional<std::uint32_t> hipVersion;

  /// The capabilities of `target`. Throws Error if the processor is unknown, to the kernel or to archdb.
  Arch arch() const;
  Result<Arch> tryArch() const;

  bool operator==(const DeviceInfo&) const = default;
};

/// A GPU that a program can use.
struct Device : DeviceInfo {
  /// What hipSetDevice takes. A selector drops devices but does not renumber the rest.
  int index = 0;

  bool operator==(const Device&) const = default;
};

/// A GPU that a program can't use.
struct HiddenDevice {
  /// The variable, selector or missing permission that hides it.
  std::string hiddenBy;
  /// Nothing if the kernel refuses to describe it.
  std::optional<DeviceInfo> info;

  bool operator==(const HiddenDevice&) const = default;
};

struct DeviceList {
  /// The source that answered.
  DeviceSource source = DeviceSource::Kfd;
  /// The same for people: HIP's version and file, or the topology's folder.
  std::string origin;
  /// In HIP's order.
  std::vector<Device> devices;
  std::vector<HiddenDevice> hidden;
  /// Why there are no devices; empty if there are some.
  std::string reason;
};

struct DeviceQuery {
  /// By default HIP if its library can be loaded, and else KFD; but KFD if `topology` or `environment` is set.
  std::optional<DeviceSource> source;
  /// A recorded topology (the folder that holds `nodes`) to read in place of this machine's.
  std::optional<std::string> topology;
  /// Keeps the devices that an expression in ONEAPI_DEVICE_SELECTOR's grammar accepts, such as "hip:0,2".
  std::optional<std::string> selector;
  DeviceRuntime runtime = DeviceRuntime::Hip;
  /// Variables to apply in place of the process's own. HIP reads the process's, so this needs the KFD source.
  std::optional<std::map<std::string, std::string>> environment;
};

/// The GPUs that a HIP program would get. Having none is no error: see DeviceList::reason. Throws Error if a HIP call
/// fails, or the topology or the selector is malformed.
ARCHDB_API DeviceList discoverDevices(const DeviceQuery& query = {});
ARCHDB_API Result<DeviceList> tryDiscoverDevices(const DeviceQuery& query = {});

/// The best device for computing: discrete before integrated, then most CUs, then most memory, then the first.
ARCHDB_API std::optional<Device> preferredDevice(std::span<const Device> devices);

/// Saves what discovery reads, with ids replaced, in a new or empty folder that DeviceQuery::topology can then name.
ARCHDB_API void recordDevices(const std::string& folder, const DeviceQuery& query = {});
ARCHDB_API Result<void> tryRecordDevices(const std::string& folder, const DeviceQuery& query = {});

} // namespace archdb
