// Saves a machine's raw input, so that a report about it can become a test.

#include "device/discovery.hpp"
#include "device/kfd/environment.hpp"
#include "device/kfd/properties.hpp"
#include "device/kfd/sysfs_folder.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

namespace archdb {
namespace device {
namespace {

namespace fs = std::filesystem;

/// The text of each file, by its path in the recording.
using Files = std::map<std::string, std::string>;

/// Replaces each id by a small number. Equal ids stay equal, as partitions need, and 0 stays "none".
class Pseudonyms {
public:
  std::uint64_t of(std::uint64_t id) {
    return id == 0 ? 0 : numbers_.try_emplace(id, numbers_.size() + 1).first->second;
  }

  std::string inProperties(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, "\n")) {
      const std::string_view words = trim(line);
      const std::string_view key = words.substr(0, words.find_first_of(" \t"));
      const bool isId = key == "unique_id" || key == "hive_id";
      lines.push_back(isId ? fmt::format("{} {}", key, of(numberIn(words.substr(key.size())))) : std::string(line));
    }
    return join(lines, "\n");
  }

  /// A list of indices and UUID prefixes, each of the latter replaced by the whole UUID of the GPU that it fits.
  std::string inList(std::string_view list) const {
    std::vector<std::string> items;
    for (const std::string_view item : split(list, ",")) {
      const std::string text = lowerCase(item);
      const std::size_t start = text.find("gpu-");
      if (start == std::string::npos) {
        items.emplace_back(item);
        continue;
      }
      const std::string prefix = "GPU-" + text.substr(start + 4, text.find_first_of(" \"", start) - start - 4);
      const auto known =
          std::ranges::find_if(numbers_, [&](const auto& entry) { return uuidOf(entry.first).starts_with(prefix); });
      items.push_back(uuidOf(known == numbers_.end() ? UINT64_MAX : known->second));
    }
    return join(items, ",");
  }

  static std::uint64_t numberIn(std::string_view text, int base = 10) {
    return parseInteger<std::uint64_t>(trim(text), base).value_or(0);
  }

private:
  std::map<std::uint64_t, std::uint64_t> numbers_;
};

void addNode(SysfsFolder& nodes, const std::string& node, Pseudonyms& pseudonyms, Files& files) {
  files["nodes/" + node + "/properties"] = pseudonyms.inProperties(nodes.read(node + "/properties").value_or(""));
  std::vector<std::string> verbatim = {node + "/name"};
  for (const char* group : {"/mem_banks", "/caches"})
    for (const std::uint32_t entry : SysfsFolder(nodes.pathOf(node + group)).numbers(maxKfdCaches))
      verbatim.push_back(fmt::format("{}{}/{}/properties", node, group, entry));
  for (const std::string& file : verbatim)
    if (const std::optional<std::string_view> text = nodes.read(file))
      files["nodes/" + file] = *text;
}

std::string environmentText(const KfdTopology& topology, const Environment& environment, const Pseudonyms& pseudonyms) {
  std::vector<std::string> names = {
      "ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES",    "ONEAPI_DEVICE_SELECTOR", "HSA_XNACK",
      "HSA_ENABLE_SRAMECC",   "GPU_ENABLE_WGP_MODE", "HSA_OVERRIDE_GFX_VERSION"};
  for (const KfdGpu& gpu : topology.gpus)
    if (gpu.accessError == 0)
      names.push_back(fmt::format("HSA_OVERRIDE_GFX_VERSION_{}", gpu.runtimeNode));
  std::string text;
  for (const std::string& name : names)
    if (const std::optional<std::string> value = environment.get(name))
      text += fmt::format("{}={}\n", name, printable(pseudonyms.inList(*value)));
  return text;
}

/// The version, and then a line for each device. The tests' stand-in for HIP replays this.
std::string hipText(const HipRuntime& hip, Pseudonyms& pseudonyms) {
  std::string text = fmt::format("{}\n", hip.version());
  for (const HipDevice& each : hip.devices())
    text += fmt::format("{} {} {} {} {} {} {} {} {} {:d} {}\n", printable(each.gcnArchName), each.multiProcessorCount,
                        printable(each.pciBusId), uuidOf(pseudonyms.of(Pseudonyms::numberIn(each.uuid, 16))),
                        each.totalGlobalMem, each.sharedMemPerBlock, each.warpSize, each.clockRate, each.l2CacheSize,
                        each.integrated, printable(each.name));
  return text;
}

Files collect(const DeviceQuery& query, const KfdPaths& paths) {
  Files files;
  Pseudonyms pseudonyms;
  SysfsFolder nodes(paths.topology + "/nodes");
  for (const std::uint32_t node : nodes.numbers(maxKfdNodes))
    addNode(nodes, std::to_string(node), pseudonyms, files);

  // A machine whose files archdb refuses is the one most worth recording.
  const Result<KfdTopology> parsed = attempt([&] { return readKfdTopology(paths); });
  const KfdTopology topology = parsed || files.empty() ? *parsed : KfdTopology();
  const auto mark = [&files](std::uint32_t node, int error) {
    std::string& text = files[fmt::format("nodes/{}/properties", node)];
    if (error != 0 && text.find(recordedErrnoKey) == std::string::npos)
      text.insert(0, fmt::format("{} {}\n", recordedErrnoKey, error));
  };
  for (const KfdGpu& gpu : topology.gpus)
    mark(gpu.node, gpu.accessError);
  for (const UnreadableNode& node : topology.unreadable)
    mark(node.node, node.error);

  if (const Result<const HipRuntime*> hip = hipFor(query))
    files["hip"] = hipText(**hip, pseudonyms);
  files["environment"] = environmentText(topology, Environment(query.environment), pseudonyms);
  return files;
}

/// The folder appears whole or not at all; renaming refuses to replace one that holds anything.
void writeFolder(const std::string& folder, const Files& files) {
  fs::path staging;
  try {
    const fs::path target = (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path();
    staging = target.parent_path() / fmt::format(".archdb-{:08x}.tmp", std::random_device()());
    fs::create_directories(staging / "nodes");
    for (const auto& [name, text] : files) {
      fs::create_directories((staging / name).parent_path());
      if (!(std::ofstream(staging / name, std::ios::binary) << text << std::flush))
        throw std::system_error(errno, std::generic_category());
    }
    fs::rename(staging, target);
  } catch (const std::system_error& error) {
    std::error_code ignored;
    fs::remove_all(staging, ignored);
    throw Error(ErrorCode::Io, fmt::format("{}: cannot record: {}; name a new or empty folder that can be written",
                                           printable(folder), error.code().message()));
  }
}

} // namespace

void record(const std::string& folder, const DeviceQuery& query, const KfdPaths& paths) {
  writeFolder(folder, collect(query, paths));
}

} // namespace device

void recordDevices(const std::string& folder, const DeviceQuery& query) {
  device::record(folder, query, device::KfdPaths::of(query.topology));
}

Result<void> tryRecordDevices(const std::string& folder, const DeviceQuery& query) {
  return attempt([&] { recordDevices(folder, query); });
}

} // namespace archdb
