#include "../device_options.hpp"
#include "common/output.hpp"
#include "support/file.hpp"
#include "tree/encode.hpp"

#include <map>

namespace archdb::cli {
namespace {

using model::encode;
using model::Node;

Node specificationOf(const std::vector<Device>& devices) {
  std::map<std::string, std::vector<Node>> resources = {{"gpus", {}}};
  for (const Device& device : devices) {
    const Node resource = Node::map().add("id", encode(std::to_string(device.index)));
    resources["gpus"].push_back(resource);
    // A generic target's name has hyphens, which CTest refuses; no real device has one.
    if (device.target && !isGeneric(device.target->gfx))
      resources[toString(device.target->gfx)].push_back(resource);
  }
  Node local = Node::map();
  for (const auto& [type, list] : resources)
    local.add(type, encode(list));
  return Node::map()
      .add("version", Node::map().add("major", encode(1)).add("minor", encode(0)))
      .add("local", Node::list().add(local));
}

} // namespace

tool::Action ctestResourcesCommand(tool::Arguments& arguments) {
  arguments.describe("Write the GPUs as CTest's resource specification",
                     "Example: archdb ctest-resources gpus.json && ctest -j8 --resource-spec-file $PWD/gpus.json\n"
                     "Each id is a HIP device index, under `gpus` and under the device's processor.");
  const DeviceOptions options(arguments);
  const auto& file = arguments.output("FILE");
  const auto& selector = arguments.text("--select", "Keep what this ONEAPI_DEVICE_SELECTOR expression accepts");
  arguments.flag("--json", "Has no effect: the specification is JSON");
  return [&, options] {
    DeviceQuery query = options.query();
    query.selector = selector;
    const DeviceList list = discoverAndWarn(query);
    writeFileAtomically(file, tool::toJson(specificationOf(list.devices)));
    if (list.devices.empty())
      tool::note("archdb: no GPU: " + list.reason);
    return tool::exitYes;
  };
}

} // namespace archdb::cli
