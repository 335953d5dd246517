#include "query/describe.hpp"

#include "model/fields/processor.hpp"
#include "model/fields/results/provenance.hpp"
#include "query/access.hpp"
#include "tree/encode.hpp"

namespace archdb::detail {

using model::encode;
using model::Node;

Node describeIdentity(const Arch& arch) {
  Node node = Node::map();
  node.add("target", encode(arch.target()));
  for (Node& entry : encode(arch.identity()).items) {
    node.add(entry);
    if (entry.key == "family")
      node.add("family_name", arch.family() == Family::Unknown ? Node() : encode(familyName(arch.family())));
  }
  return node;
}

Node describe(const Arch& arch) {
  Node capabilities = Node::map();
  for (std::uint8_t index = 0; const std::string_view name : enumNames(Capability{}))
    capabilities.add(name, encode(arch.capability(Capability{index++})));
  Node counters = Node::map();
  for (const WaitCounterInfo& counter : arch.waitCounters()) {
    Node entry = encode(counter);
    std::erase_if(entry.items, [](const Node& item) { return item.key == "counter"; });
    counters.add(toString(counter.counter), std::move(entry));
  }
  Node sources = Node::map();
  const ProcessorRecord& record = Access::record(arch);
  for (std::size_t index = 0; const std::string_view key : arch.documentedKeys())
    sources.add(key, encode(record.image()[record.image()[record.sources][index++]]));

  Node node = describeIdentity(arch);
  node.add("limits", encode(arch.limits()));
  node.add("inline_constants", encode(arch.inlineConstants()));
  node.add("wait_counters", std::move(counters));
  node.add("capabilities", std::move(capabilities));
  node.add("features", encode(arch.features()));
  node.add("instruction_count", encode(arch.instructions().size()));
  node.add("devices", encode(arch.recordedDevices()));
  node.add("sources", std::move(sources));
  node.add("corrections", encode(arch.corrections()));
  return node;
}

Node describeSpelling(const Instruction& instruction) {
  Node node = Node::map();
  node.items.reserve(4);
  node.add("mnemonic", encode(instruction.mnemonic()));
  node.add("aliases", encode(instruction.aliases()));
  node.add("example", encode(instruction.example()));
  node.add("example_features", encode(instruction.exampleFeatures()));
  return node;
}

Node describe(const Instruction& instruction) {
  Node node = describeSpelling(instruction);
  node.merge(encode(instruction.traits())).merge(encode(instruction.form()));
  return node;
}

} // namespace archdb::detail
