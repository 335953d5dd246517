#include "device/kfd/topology.hpp"

#include "device/kfd/sysfs_folder.hpp"
#include "support/text.hpp"
#include "tree/node.hpp"

#include <fmt/core.h>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace archdb {

std::string toString(const PciAddress& address) {
  return fmt::format("{:04x}:{:02x}:{:02x}.{:x}", address.domain, address.bus, address.device, address.function);
}

namespace device {
namespace {

// From the kernel's kfd_sysfs.h and kfd_crat.h.
constexpr std::uint64_t srameccCapability = 0x04000000;
constexpr std::uint64_t publicFrameBuffer = 1;
constexpr std::uint64_t privateFrameBuffer = 2;
constexpr std::uint64_t dataCache = 1;

std::string causeOf(int error) { return std::generic_category().message(error); }

/// The kernel writes 0 for a figure that it does not have.
std::optional<std::uint32_t> figure(const Property& property) {
  return property.value_or(0) == 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(property.value_or(0)));
}

std::optional<std::uint64_t> bytesOfKib(const Property& kib) {
  return figure(kib) ? std::optional(kib.value_or(0) * 1024) : std::nullopt;
}

template <class Record>
std::optional<Record> readProperties(SysfsFolder& nodes, const std::string& folder, Record (*parse)(std::string_view)) {
  const std::string file = folder + "/properties";
  const std::optional<std::string_view> text = nodes.read(file);
  try {
    return text ? std::optional(parse(*text)) : std::nullopt;
  } catch (const model::LineError& error) {
    model::raiseInFile(nodes.pathOf(file), error.line, error.what());
  }
}

std::optional<std::string> readName(SysfsFolder& nodes, const std::string& node) {
  const std::string_view name = trim(nodes.read(node + "/name").value_or(""));
  // The driver calls every chip that describes itself "ip discovery".
  return name.empty() || name == "ip discovery" ? std::nullopt : std::optional(std::string(name));
}

std::optional<std::uint64_t> readMemoryBytes(SysfsFolder& nodes, const std::string& node, std::uint64_t banks) {
  std::uint64_t total = 0;
  for (std::uint64_t index = 0; index < banks; ++index) {
    const auto bank = readProperties(nodes, node + "/mem_banks/" + std::to_string(index), parseMemoryProperties);
    if (!bank)
      return std::nullopt;
    if (bank->heapType == publicFrameBuffer || bank->heapType == privateFrameBuffer)
      total += bank->bytes.value_or(0);
  }
  return total == 0 ? std::nullopt : std::optional(total);
}

/// A large GPU lists hundreds of caches: the vector caches first, and the shared levels last. Only the ends are read.
void readCaches(SysfsFolder& nodes, const std::string& node, std::uint64_t count, KfdGpu& gpu) {
  const auto readLevel = [&](std::uint64_t index) -> std::uint64_t {
    const auto cache = readProperties(nodes, node + "/caches/" + std::to_string(index), parseCacheProperties);
    if (!cache)
      return 0;
    if (index == 0 && cache->level == 1U && (cache->type.value_or(0) & dataCache) != 0)
      gpu.vectorCacheBytesPerCu = bytesOfKib(cache->kib);
    else if (cache->level == 2U)
      gpu.l2BytesPerXcc = bytesOfKib(cache->kib);
    else if (cache->level == 3U)
      gpu.l3Bytes = bytesOfKib(cache->kib);
    return cache->level.value_or(0);
  };
  if (count == 0 || readLevel(0) == 0)
    return;
  std::uint64_t index = count - 1;
  while (index > 0 && readLevel(index) > 1)
    --index;
}

/// An entry that a node may lack. What one node lacks the next usually lacks too, so it is then looked for first.
class OptionalEntry {
public:
  explicit OptionalEntry(const char* suffix) : suffix_(suffix) {}

  template <class Read>
  void ifPresent(const SysfsFolder& nodes, const std::string& node, const Read& read) {
    if (wasMissing_ && nodes.lacks(node + suffix_))
      return;
    read();
    wasMissing_ = nodes.error() == ENOENT;
  }

private:
  const char* suffix_;
  bool wasMissing_ = false;
};

/// The runtime opens both files. Asking for permission tells as much, and wakes no GPU.
void checkAccess(const std::string& dev, KfdGpu& gpu) {
  for (const std::string& path : {dev + "/kfd", fmt::format("{}/dri/renderD{}", dev, gpu.renderMinor.value_or(0))}) {
    if (::faccessat(AT_FDCWD, path.c_str(), R_OK | W_OK, AT_EACCESS) == 0)
      continue;
    gpu.accessError = errno;
    gpu.accessProblem =
        fmt::format("{} can't be opened: {}; {}", printable(path), causeOf(gpu.accessError),
                    gpu.accessError == EACCES ? "get permission by joining its group, usually render or video"
                                              : "a container must be given that device");
    return;
  }
}

std::string explainAbsence(const KfdPaths& paths, int error) {
  const std::string folder = printable(paths.topology);
  if (!paths.dev)
    throw Error(ErrorCode::Io,
                fmt::format("{}/nodes: {}; give the folder that holds `nodes`, as `archdb devices --record` writes it",
                            folder, causeOf(error)));
  if (error == ENOENT)
    return fmt::format("no driver: {} does not exist, so amdgpu is not loaded or found no GPU", folder);
  return fmt::format("{}/nodes can't be read: {}", folder, causeOf(error));
}

} // namespace

KfdGpu gpuOf(const NodeProperties& node) {
  KfdGpu gpu;
  gpu.simdsPerCu = figure(node.simdsPerCu).value_or(1);
  gpu.computeUnits = figure(node.simds).value_or(0) / gpu.simdsPerCu;
  gpu.xccs = figure(node.xccs).value_or(1);
  gpu.defaultWaveSize = figure(node.waveSize);
  gpu.maxWavesPerSimd = figure(node.maxWavesPerSimd);
  gpu.ldsBytesPerWorkgroup = bytesOfKib(node.ldsKib);
  gpu.maxClockMhz = figure(node.clockMhz);
  gpu.pciDeviceId = figure(node.deviceId);
  gpu.hasCpuCores = figure(node.cpuCores).has_value();
  gpu.uniqueId = node.uniqueId.value_or(0);
  if (node.renderMinor)
    gpu.renderMinor = static_cast<std::uint32_t>(*node.renderMinor);
  if (node.capability)
    gpu.sramecc = (*node.capability & srameccCapability) != 0;
  if (const Property location = node.locationId)
    gpu.pciAddress =
        PciAddress{figure(node.domain).value_or(0), static_cast<std::uint8_t>(*location >> 8U),
                   static_cast<std::uint8_t>(*location >> 3U & 0x1fU), static_cast<std::uint8_t>(*location & 7U)};
  const std::uint32_t version = figure(node.gfxTargetVersion).value_or(0);
  const GPUArchitectureGFX gfx = processorOfVersion(version / 10000, version / 100 % 100, version % 100);
  if (generationOf(gfx) != 0)
    gpu.gfx = gfx;
  return gpu;
}

KfdTopology readKfdTopology(const KfdPaths& paths) {
  KfdTopology topology;
  SysfsFolder nodes(paths.topology + "/nodes");
  if (!nodes.isOpen()) {
    topology.absence = explainAbsence(paths, nodes.error());
    return topology;
  }

  const std::vector<std::uint32_t> numbers = nodes.numbers(maxKfdNodes);
  topology.gpus.reserve(numbers.size());
  std::uint32_t runtimeNode = 0;
  OptionalEntry name("/name");
  OptionalEntry memory("/mem_banks");
  OptionalEntry caches("/caches");
  for (const std::uint32_t number : numbers) {
    const std::string folder = std::to_string(number);
    const std::optional<NodeProperties> node = readProperties(nodes, folder, parseNodeProperties);
    const int recordedError = node ? static_cast<int>(node->recordedErrno.value_or(0)) : 0;
    if (!node || !node->simds) {
      const int error = node ? recordedError : nodes.error();
      topology.unreadable.push_back(
          {number, error, fmt::format("KFD node {} can't be read: {}", number, causeOf(error))});
      continue;
    }
    if (!node->isGpu()) {
      ++runtimeNode;
      continue;
    }

    KfdGpu& gpu = topology.gpus.emplace_back(gpuOf(*node));
    gpu.node = number;
    name.ifPresent(nodes, folder, [&] { gpu.name = readName(nodes, folder); });
    memory.ifPresent(nodes, folder,
                     [&] { gpu.memoryBytes = readMemoryBytes(nodes, folder, node->memoryBanks.value_or(0)); });
    caches.ifPresent(nodes, folder, [&] { readCaches(nodes, folder, node->caches.value_or(0), gpu); });
    if (paths.dev) {
      checkAccess(*paths.dev, gpu);
    } else if (recordedError != 0) {
      gpu.accessError = recordedError;
      gpu.accessProblem = "a device file could not be opened on the recorded machine: " + causeOf(recordedError);
    }
    if (gpu.accessError == 0)
      gpu.runtimeNode = runtimeNode++;
  }
  return topology;
}

std::string uuidOf(std::uint64_t uniqueId) { return uniqueId == 0 ? "GPU-XX" : fmt::format("GPU-{:016x}", uniqueId); }

} // namespace device
} // namespace archdb
