#include "report.hpp"

#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "device/discovery.hpp"
#include "query/target_list.hpp"

#include <archdb/device.hpp>
#include <archdb/target_list.hpp>

#include <fmt/core.h>
#include <llvm/Support/ErrorHandling.h>

#include <algorithm>
#include <cstdlib>

namespace archdb::inspect {
namespace {

using Devices = std::vector<GPUArchitectureTarget>;

/// A processor that archdb has no data for passes here, since the file may have code for it.
Devices namedDevices(const std::vector<std::string>& lists) {
  Devices devices;
  for (const std::string& list : lists)
    for (const GPUArchitectureTarget device : parseAnyTargetList(list))
      addOnce(devices, device);
  if (devices.empty())
    throw Error("--for names no target; give one such as \"gfx942\"");
  return devices;
}

/// What neither archdb nor the file knows is a typing mistake, which fromString explains.
void requireKnown(GPUArchitectureTarget device, const Inventory& inventory) {
  for (const DescribedBundle& bundle : inventory.bundles)
    for (const CodeObject& code : bundle.codeObjects)
      if (code.key && code.key->gfx == device.gfx)
        return;
  GPUArchitectureTarget::fromString(device.toString());
}

/// From the kernel's topology: asking HIP would load and run it.
Devices machineDevices(const std::optional<std::string>& topology) {
  const Result<DeviceList> found = tryDiscoverDevices({.source = DeviceSource::Kfd, .topology = topology});
  if (!found && !topology) {
    tool::note("archdb-inspect: this machine's GPUs are left out: " + found.error());
    return {};
  }
  // A machine without GPUs is the usual place to list a file, and needs no remark.
  if (found->devices.empty() && (topology || !found->hidden.empty()))
    tool::note("archdb-inspect: there is no GPU to give a verdict for: " + found->reason);
  if (const auto warning = device::overrideWarning(*found))
    tool::note("archdb-inspect: " + *warning);
  Devices devices;
  for (const Device& device : found->devices) {
    if (device.target)
      addOnce(devices, *device.target);
    else
      tool::note(fmt::format("archdb-inspect: the kernel does not name GPU {}'s processor; use --for", device.index));
  }
  return devices;
}

/// LLVM calls this where it would otherwise print its own message and abort.
[[noreturn]] void stopOnFatalError(void* path, const char* reason, bool /*crashDiagnostics*/) {
  tool::note(
      fmt::format("archdb-inspect: error: {}: the file is damaged: {}", *static_cast<std::string*>(path), reason));
  std::_Exit(tool::exitError);
}

int statusOf(const std::vector<Verdict>& verdicts) {
  if (std::ranges::any_of(verdicts, [](const Verdict& verdict) { return verdict.loads == false; }))
    return tool::exitNo;
  if (std::ranges::all_of(verdicts, [](const Verdict& verdict) { return verdict.loads == true; }))
    return tool::exitYes;
  tool::note("archdb-inspect: can't tell whether the file would load, because a part of it could not be judged");
  return tool::exitError;
}

int inspectFile(std::string path, const Devices& devices, bool named, bool kernels, bool json) {
  const llvm::ScopedFatalErrorHandler handler(stopOnFatalError, &path);
  const Inventory inventory = readInventory(path, [&](const CodeObject& code) {
    const auto suits = [&](GPUArchitectureTarget device) { return suitsProcessor(code, device.gfx); };
    return kernels && (devices.empty() || std::ranges::any_of(devices, suits));
  });

  Report report{path, inventory};
  for (const GPUArchitectureTarget device : devices) {
    if (named)
      requireKnown(device, inventory);
    std::ranges::move(judge(inventory, device), std::back_inserter(report.verdicts));
  }
  if (kernels)
    report.kernels = listKernels(inventory, report.verdicts);
  (json ? printJson : printText)(report);

  for (const std::string& part : inventory.skipped)
    tool::note("archdb-inspect: " + printable(part));
  if (report.kernels && report.kernels->unreadCodeObjects != 0)
    tool::note(
        fmt::format("archdb-inspect: the kernels of {} code objects are not listed: only AMD GPU machine code of "
                    "code object version 3 or later states them",
                    report.kernels->unreadCodeObjects));
  return named ? statusOf(report.verdicts) : tool::exitYes;
}

tool::Action declare(tool::Arguments& arguments) {
  arguments.describe("List the GPU code in a binary, and tell whether it would load",
                     "Example: archdb-inspect librocrand.so --for gfx90a:xnack- --kernels\n"
                     "With --for, exits with 1 if a bundle has no code for the target, and with 2 if it can't tell.\n"
                     "It runs none of the file.");
  const std::string& file =
      arguments.required("FILE", "A code object, offload bundle, object file, executable, library or archive");
  const auto& targets =
      arguments.list("--for", "A device's target ID, or a list (default: this machine's GPUs)", tool::targetIds);
  const auto& topology = arguments.text("--topology", "Take the GPUs from a recorded KFD topology");
  const bool& kernels = arguments.flag("--kernels", "List each kernel's resources, lowest occupancy first");
  const bool& json = arguments.json();
  return [&] {
    if (!targets.empty() && topology)
      throw Error("--for and --topology both name the devices; give one of them");
    const Devices devices = targets.empty() ? machineDevices(topology) : namedDevices(targets);
    return inspectFile(file, devices, !targets.empty(), kernels, json);
  };
}

} // namespace
} // namespace archdb::inspect

int main(int argc, char** argv) {
  return archdb::tool::runProgram("archdb-inspect", argc, argv, archdb::inspect::declare);
}
