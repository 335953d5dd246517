#include "../device_options.hpp"
#include "common/output.hpp"
#include "model/fields/device.hpp"
#include "tree/encode.hpp"

#include <fmt/core.h>

namespace archdb::cli {
namespace {

using model::Node;

template <class T>
std::string cell(const std::optional<T>& value) {
  return value ? model::toText(model::encode(*value)) : "-";
}

std::string targetCell(const DeviceInfo& device) {
  const std::string target = device.target ? device.target->toString() : device.processor.value_or("unknown");
  const std::string real = device.realProcessor ? toString(*device.realProcessor) : "unknown";
  return device.overridden ? fmt::format("{} (really {})", target, real) : target;
}

std::vector<std::string> rowOf(std::string index, const DeviceInfo& device) {
  constexpr double bytesPerGib = 1U << 30U;
  return {std::move(index),
          targetCell(device),
          device.name.value_or("-") + (device.integrated == true ? " (integrated)" : ""),
          std::to_string(device.computeUnits),
          std::to_string(device.multiprocessors),
          cell(device.xccs),
          device.memoryBytes ? fmt::format("{:.1f} GiB", static_cast<double>(*device.memoryBytes) / bytesPerGib) : "-",
          cell(device.pciAddress) + (device.partition ? " part " + cell(device.partition) : ""),
          cell(device.renderMinor),
          device.uuid};
}

std::string tableOf(const DeviceList& list, bool all) {
  std::vector<std::string> header = {"index", "target", "name", "CUs",    "multiprocessors",
                                     "XCCs",  "memory", "PCI",  "render", "UUID"};
  const std::size_t columns = header.size();
  if (all)
    header.emplace_back("hidden by");
  tool::Table table(header);
  for (const Device& device : list.devices)
    table.add(rowOf(std::to_string(device.index), device));
  for (const HiddenDevice& device : all ? std::span(list.hidden) : std::span<const HiddenDevice>()) {
    std::vector<std::string> row = device.info ? rowOf("-", *device.info) : std::vector<std::string>(columns, "-");
    row.push_back(device.hiddenBy);
    table.add(row);
  }
  return list.devices.empty() && (!all || list.hidden.empty()) ? "" : table.text();
}

/// A hidden device has the keys of a visible one, with null for its index and for all that is not known.
Node jsonOf(const HiddenDevice& hidden) {
  Node node = model::encode(Device{hidden.info.value_or(DeviceInfo())});
  for (Node& item : node.items)
    if (!hidden.info || item.key == "index")
      item.kind = Node::Kind::Null;
  return std::move(node.add("hidden_by", model::encode(hidden.hiddenBy)));
}

Node jsonOf(const DeviceList& list, bool all) {
  Node nodes = model::encode(list.devices);
  if (all) {
    for (Node& node : nodes.items)
      node.add("hidden_by", Node());
    for (const HiddenDevice& hidden : list.hidden)
      nodes.add(jsonOf(hidden));
  }
  return nodes;
}

std::string syclLinesOf(const DeviceList& list) {
  std::string lines;
  for (const Device& device : list.devices)
    lines += fmt::format("hip:gpu:{}\n", device.index);
  return lines;
}

void keepPreferred(DeviceList& list) {
  const std::optional<Device> best = preferredDevice(list.devices);
  std::erase_if(list.devices, [&](const Device& device) {
    if (device != best)
      list.hidden.push_back({"--preferred", device});
    return device != best;
  });
}

} // namespace

tool::Action devicesCommand(tool::Arguments& arguments) {
  arguments.describe("List the GPUs that a HIP program would get",
                     "Example: archdb devices --select 'hip:0,2'\n"
                     "The visibility variables and HSA_OVERRIDE_GFX_VERSION act as in the runtime. The source that\n"
                     "answered, and the reason if there is no GPU, go to stderr; an empty list is no error.");
  const DeviceOptions options(arguments);
  const auto& selector = arguments.text("--select", "Keep what this ONEAPI_DEVICE_SELECTOR expression accepts");
  const auto& runtime = arguments.choice(
      "--runtime", "With sycl: obey ONEAPI_DEVICE_SELECTOR, print backend:type:index", choicesOf<DeviceRuntime>());
  const bool& preferred = arguments.flag("--preferred", "Keep only the best device: discrete, then largest");
  const bool& all = arguments.flag("--all", "Also show hidden devices, and what hides each");
  const auto& folder =
      arguments.outputFolder("--record", "Also save the raw input, with ids replaced, in this new folder");
  const bool& json = arguments.json();
  return [&, options] {
    DeviceQuery query = options.query();
    query.selector = selector;
    query.runtime = requireEnum<DeviceRuntime>("runtime", runtime.value_or("hip"));
    if (folder) {
      recordDevices(*folder, query);
      tool::note("archdb: recorded in " + printable(*folder));
    }

    DeviceList list = discoverAndWarn(query);
    if (preferred)
      keepPreferred(list);
    if (json)
      tool::printJson(jsonOf(list, all));
    else
      tool::print(query.runtime == DeviceRuntime::Sycl && !all ? syclLinesOf(list) : tableOf(list, all));
    if (list.devices.empty())
      tool::note(fmt::format("archdb: no GPU in {}: {}", list.origin, list.reason));
    else if (!json)
      tool::note("archdb: from " + list.origin);
    return tool::exitYes;
  };
}

} // namespace archdb::cli
