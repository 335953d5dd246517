#include "query/describe.hpp"

#include "model/fields/processor.hpp"
#include "model/fields/results/provenance.hpp"
#include "query/access.hpp"
#include "tree/encode.hpp"

namespace archdb::detail {

using model::encode;
using model::Node;
using model::ProcessorFacts;
using model::Shown;

namespace {

/// Every capability that the target's data knows of, so that an unknown one is there as null.
Node describeCapabilities(const Arch& arch) {
  const Image& image = Access::record(arch).image();
  Node capabilities = Node::map();
  for (std::uint8_t index = 0; const Text name : image[image.capabilities.names])
    capabilities.add(image[name], encode(arch.capability(Capability{index++})));
  return capabilities;
}

template <class T>
Node describeSection(const Arch& arch, const model::Section<ProcessorFacts, T>& section, Packed<T> content) {
  if (section.is(&ProcessorFacts::capabilities))
    return describeCapabilities(arch);
  if (section.is(&ProcessorFacts::features))
    return encode(arch.features());
  if (section.is(&ProcessorFacts::corrections))
    return encode(arch.corrections());
  if constexpr (model::NamedTable<T>) {
    Node rows = Node::map();
    for (const auto& row : *content) {
      Node fields = encode(row);
      fields.items.erase(fields.items.begin());
      rows.add(model::rowLabel(row), std::move(fields));
    }
    return rows;
  } else {
    return encode(content.unpack());
  }
}

/// Adds the sections that are shown in one way; with `only`, just the one that has this key.
void addSections(Node& node, const Arch& arch, Shown shown, std::optional<std::string_view> only = {}) {
  Access::record(arch).forEachSection([&](const auto& section, auto content) {
    if (section.shown == shown && section.key == only.value_or(section.key))
      node.add(section.key, describeSection(arch, section, content));
  });
}

Node describeTarget(const Arch& arch) {
  Node node = Node::map();
  node.add("target", encode(arch.target())).merge(encode(arch.identity()));
  return node;
}

} // namespace

Node describeIdentity(const Arch& arch) {
  Node node = describeTarget(arch);
  Node name = arch.family() == Family::Unknown ? Node() : encode(familyName(arch.family()));
  name.key = "family_name";
  node.items.insert(std::ranges::find(node.items, "family", &Node::key) + 1, std::move(name));
  return node;
}

Node describe(const Arch& arch) {
  Node node = describeIdentity(arch);
  addSections(node, arch, Shown::AsFact);
  node.add("instruction_count", encode(arch.instructions().size()));
  addSections(node, arch, Shown::AsObservation);
  addSections(node, arch, Shown::AsNote);
  node.add("files", encode(arch.files()));
  return node;
}

Node describeFacts(const Arch& arch) {
  Node node = describeTarget(arch);
  addSections(node, arch, Shown::AsFact);
  addSections(node, arch, Shown::AsObservation);
  return node;
}

std::optional<Node> describeLongSection(const Arch& arch, std::string_view key) {
  Node found = Node::map();
  addSections(found, arch, Shown::OnRequest, key);
  return found.items.empty() ? std::nullopt : std::optional(std::move(found.items.front()));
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
