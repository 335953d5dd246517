// What archdb_add_gpu_test puts in front of a test's command.

#include "../device_options.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "common/process.hpp"
#include "device/isolation.hpp"
#include "device/kfd/variables.hpp"

#include <archdb/database.hpp>

#include <fmt/core.h>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <thread>

namespace archdb::cli {
namespace {

constexpr int exitSkipped = 77;

[[noreturn]] void failToLock(std::string_view path) {
  throw Error(fmt::format("cannot lock {}: {}", quote(path), std::generic_category().message(errno)));
}

/// The device that CTest gave this test, which it writes as "id:3,slots:1".
std::optional<std::uint32_t> allocatedIndex(std::string type) {
  std::ranges::transform(type, type.begin(), [](char each) { return std::toupper(each); });
  const auto setting = device::findSetting({}, "CTEST_RESOURCE_GROUP_0_" + type);
  if (!setting || !device::findSetting({}, "CTEST_RESOURCE_GROUP_COUNT"))
    return std::nullopt;
  const std::vector<std::string_view> words = split(setting->value, ":,");
  const auto index = words.size() > 1 && words[0] == "id" ? parseInteger<std::uint32_t>(words[1]) : std::nullopt;
  if (!index)
    throw Error(setting->text() + " holds no device index; write the resource file with `archdb ctest-resources`");
  return index;
}

/// A mistyped name would otherwise skip its test on every machine.
void requireKnown(const std::string& processor, const DeviceList& list) {
  const GPUArchitectureGFX gfx = parseProcessor(processor);
  if (isGeneric(gfx))
    throw Error(fmt::format("--processor takes a GPU's own name, and {} is a generic target", processor));
  const auto fits = [&](const DeviceInfo& info) { return info.processor == processor || info.realProcessor == gfx; };
  if (Database::standard().contains(gfx) || std::ranges::any_of(list.devices, fits) ||
      std::ranges::any_of(list.hidden, [&](const HiddenDevice& hidden) { return hidden.info && fits(*hidden.info); }))
    return;
  throw Error(
      fmt::format("{} is no processor that archdb knows or that this machine has; see `archdb list`", processor));
}

std::vector<int> candidatesIn(const DeviceList& list, const std::optional<std::string>& processor) {
  std::vector<int> indices;
  for (const Device& device : list.devices)
    if (!processor || device.processor == processor)
      indices.push_back(device.index);
  const std::optional<std::uint32_t> allocated = allocatedIndex(processor.value_or("gpus"));
  if (!allocated)
    return indices;
  if (std::ranges::find(indices, std::int64_t{*allocated}) == indices.end())
    throw Error(fmt::format("CTest allocated device {}, which is no visible {}; run `archdb ctest-resources` again, "
                            "with the visibility variables that ctest has",
                            *allocated, processor.value_or("GPU")));
  return {static_cast<int>(*allocated)};
}

/// Waits until one of the devices is free. CTest takes `gpus` 0 and `gfx942` 0 for two resources, so it can't keep
/// tests apart by itself. The lock is on the device's byte of the file; it lasts across exec, and ends with the
/// process.
int lockOneOf(const std::vector<int>& indices, const std::string& path) {
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT, 0666); // NOLINT(android-cloexec-open)
  if (file < 0)
    failToLock(path);
  while (true) {
    for (const int index : indices) {
      struct flock range = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = index, .l_len = 1};
      if (::fcntl(file, F_SETLK, &range) == 0)
        return index;
      if (errno != EAGAIN && errno != EACCES)
        failToLock(path);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

[[noreturn]] void execute(const tool::Words& command, const std::string& entry) {
  // Some frameworks read only the second, and some refuse to start if the two differ.
  for (const char* name : {"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"})
    ::setenv(name, entry.c_str(), 1); // NOLINT(concurrency-mt-unsafe)
  tool::replaceProcess(command);
}

} // namespace

tool::Action ctestRunCommand(tool::Arguments& arguments) {
  arguments.describe("Run a program with one GPU visible, as archdb_add_gpu_test does",
                     "Example: archdb ctest-run --lock gpus.lock --processor gfx942 ./my_test --its-option\n"
                     "The GPU is the one that CTest allocated, or else the first that is free. The exit status is the\n"
                     "program's, or 77 if there is no such GPU.");
  const DeviceOptions options(arguments);
  const auto& target = arguments.text("--processor", "Take only a GPU of this processor", tool::targetIds);
  const auto& lock = arguments.text("--lock", "Share no GPU with other runs that name this file");
  const auto& command = arguments.rest();
  return [&, options] {
    if (command.empty() || command.front().starts_with('-'))
      throw Error("expected the program to run after the options; see `archdb ctest-run --help`");
    std::optional<std::string> processor;
    if (target && parseProcessor(*target) == GPUArchitectureGFX::UNKNOWN)
      throw Error(fmt::format("--processor takes a name such as gfx942, not {}", quote(*target)));
    if (target)
      processor = toString(parseProcessor(*target));

    const DeviceList list = discoverAndWarn(options.query());
    if (processor)
      requireKnown(*processor, list);
    const std::vector<int> candidates = candidatesIn(list, processor);
    if (candidates.empty()) {
      tool::note(fmt::format("archdb: skipped, because no {} is visible{}{}", processor.value_or("GPU"),
                             list.reason.empty() ? "" : ": ", list.reason));
      return exitSkipped;
    }
    execute(command,
            device::hipListForOnly(lock ? lockOneOf(candidates, *lock) : candidates.front(), list.devices.size()));
  };
}

} // namespace archdb::cli
