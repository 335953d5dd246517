#include "model/fields/results/partition.hpp"
#include "../device_options.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "device/discovery.hpp"
#include "device/kfd/variables.hpp"
#include "tree/encode.hpp"

#include <archdb/partition.hpp>

#include <fmt/core.h>

namespace archdb::cli {
namespace {

using model::encode;
using model::Node;

struct Subject {
  std::string name;
  ComputeResource resource;
};

Subject subjectOf(const std::string& word, const DeviceOptions& options) {
  // "9070" is a product: no machine has so many devices.
  const auto index = parseInteger<std::uint32_t>(word);
  if (index && !findProduct(word)) {
    const DeviceList list = discoverDevices(options.query());
    return {fmt::format("device {}", *index), computeResource(device::deviceAt(list, *index))};
  }
  if (parseProcessor(word) != GPUArchitectureGFX::UNKNOWN)
    throw Error(fmt::format("{} is a processor, whose CU count varies; give a product or a device index", quote(word)));
  const Product product = loadProduct(word);
  if (options.given())
    throw Error("--source and --topology have no effect on a product; leave them out");
  return {fmt::format("{}{}", product.devices > 1 ? "one device of the " : "", product.name.view()),
          computeResource(product, device::allowsWgpMode({}))};
}

std::vector<std::uint32_t> parseSizes(const std::string& text) {
  std::vector<std::uint32_t> sizes;
  for (const std::string_view word : split(text, ",")) {
    const auto size = parseInteger<std::uint32_t>(trim(word));
    if (!size)
      throw Error(fmt::format("--sizes takes CU counts with commas between, such as 16,32; not {}", quote(word)));
    sizes.push_back(*size);
  }
  return sizes;
}

Node jsonOf(const Subject& subject, const ComputeSplit& plan) {
  return Node::map().add("name", encode(subject.name)).merge(encode(subject.resource)).merge(encode(plan));
}

std::string textOf(const Subject& subject, const ComputeSplit& plan) {
  tool::Table table({"part", "CUs", "multiprocessors", "mask for hipExtStreamCreateWithCUMask"});
  const auto add = [&table](std::string name, const ComputeResource& part) {
    std::vector<std::string> words;
    for (const std::uint32_t word : part.mask())
      words.push_back(fmt::format("{:#010x}", word));
    table.add(
        {std::move(name), std::to_string(part.computeUnits()), std::to_string(part.multiprocessors()), join(words)});
  };
  for (std::size_t index = 0; index < plan.parts.size(); ++index)
    add(std::to_string(index), plan.parts[index]);
  if (plan.remainder)
    add("rest", *plan.remainder);
  const ComputeResource& whole = subject.resource;
  return fmt::format("{}: {} CUs, {} multiprocessors, alignment {}\n{}", subject.name, whole.computeUnits(),
                     whole.multiprocessors(), whole.alignment(), table.text());
}

} // namespace

tool::Action partitionCommand(tool::Arguments& arguments) {
  arguments.describe("Plan how to split the CUs of a device or a product between streams",
                     "Examples: archdb partition mi300x --min-cus 64\n"
                     "          archdb partition 0 --sizes 16,32\n"
                     "Counts are in CUs. A bit of a mask is a WGP (2 CUs) in WGP mode, else a CU.");
  const auto& which =
      arguments.text("DEVICE", "A device index (default: 0), or a product such as mi300x", tool::productNames);
  const auto& minimum = arguments.number("--min-cus", "Make equal parts of at least this many CUs");
  const auto& groups = arguments.number("--groups", "With --min-cus: this many parts (default: as many as fit)");
  const bool& count = arguments.flag("--count", "With --min-cus: print only how many parts would fit");
  const auto& sizes = arguments.text("--sizes", "Make parts of exactly these many CUs, such as 16,32");
  const DeviceOptions options(arguments);
  const bool& json = arguments.json();
  return [&, options] {
    if ((minimum && sizes) || (groups && count) || (!minimum && (groups || count)))
      throw Error("give either --sizes, or --min-cus with at most one of --groups and --count");
    const Subject subject = subjectOf(which.value_or("0"), options);
    if (minimum && count) {
      const Node fit = encode(countGroups(subject.resource, *minimum));
      tool::print(json ? tool::toJson(Node::map().add("groups", fit)) : fit.text + '\n');
      return tool::exitYes;
    }
    const ComputeSplit plan =
        minimum
            ? splitByCount(subject.resource, *minimum, groups)
            : splitBySizes(subject.resource, sizes ? parseSizes(*sizes) : std::vector{subject.resource.computeUnits()});
    tool::print(json ? tool::toJson(jsonOf(subject, plan)) : textOf(subject, plan));
    return tool::exitYes;
  };
}

} // namespace archdb::cli
