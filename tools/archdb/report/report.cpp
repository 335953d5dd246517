#include "report/report.hpp"

#include "model/fields/matrix.hpp"
#include "model/fields/product.hpp"
#include "query/access.hpp"
#include "query/describe.hpp"
#include "query/names.hpp"
#include "report/parts.hpp"
#include "support/attempt.hpp"

#include <archdb/occupancy.hpp>

#include <map>
#include <set>

namespace archdb::report {
namespace {

using model::encode;
using model::Node;

/// The capabilities that files add and their custom flags, each with its meaning.
std::map<std::string, std::string> ownFlags(std::span<const Arch> archs) {
  std::map<std::string, std::string> flags;
  for (const Arch& arch : archs) {
    const detail::ProcessorRecord& record = detail::Access::record(arch);
    for (const auto& [name, meaning] : record.section<&model::ProcessorFacts::addedCapabilities>().unpack())
      if (!parseEnum<Capability>(name))
        flags.emplace(name, meaning);
    for (const auto& [name, value] : record.section<&model::ProcessorFacts::custom>().unpack())
      if (value.isFlag)
        flags.emplace("custom." + name, "A flag of your own.");
  }
  return flags;
}

Node describeCapabilities(std::span<const Arch> archs) {
  Node list = Node::list();
  for (const Capability capability : enumValues<Capability>()) {
    Node entry = Node::map();
    entry.add("name", encode(capability)).add("meaning", encode(meaningOf(capability)));
    entry.add("answers", answersOf(archs, [capability](const Arch& arch) { return arch.capability(capability); }));
    list.add(std::move(entry));
  }
  for (const auto& own : ownFlags(archs)) {
    Node entry = Node::map();
    entry.add("name", encode(own.first)).add("meaning", encode(own.second));
    entry.add("answers", answersOf(archs, [&](const Arch& arch) {
                const Result<std::optional<bool>> answer =
                    attempt([&] { return detail::answerFor(arch, own.first, archs); });
                return answer ? *answer : std::nullopt;
              }));
    list.add(std::move(entry));
  }
  return list;
}

/// The LLVM features that are on somewhere.
Node describeFeatures(std::span<const Arch> archs) {
  std::set<std::string_view> features;
  for (const Arch& arch : archs)
    features.insert(arch.features().begin(), arch.features().end());
  Node list = Node::list();
  for (const std::string_view feature : features) {
    const std::string name = "+" + std::string(feature);
    Node entry = Node::map();
    entry.add("name", encode(name));
    entry.add("answers", answersOf(archs, [&](const Arch& arch) { return detail::answerFor(arch, name, archs); }));
    list.add(std::move(entry));
  }
  return list;
}

/// Each distinct matrix instruction once, by mnemonic.
Node describeMatrixInstructions(std::span<const Arch> archs) {
  struct Variant {
    const MatrixInstruction* instruction;
    std::string processors;
  };
  std::map<std::string_view, std::vector<Variant>> all;
  for (std::size_t index = 0; index < archs.size(); ++index) {
    for (const MatrixInstruction& instruction : archs[index].matrixInstructions()) {
      std::vector<Variant>& variants = all[instruction.mnemonic.view()];
      auto found =
          std::ranges::find_if(variants, [&](const Variant& each) { return *each.instruction == instruction; });
      if (found == variants.end())
        found = variants.insert(found, {&instruction, std::string(archs.size(), 'n')});
      found->processors[index] = 'y';
    }
  }
  Node list = Node::list();
  for (const auto& [mnemonic, variants] : all)
    for (const Variant& variant : variants)
      list.add(std::move(encode(*variant.instruction).add("processors", encode(variant.processors))));
  return list;
}

Node describeProcessor(const Arch& arch) {
  Node sold = Node::list();
  for (const Product& product : products())
    if (product.processor.view() == arch.processor())
      sold.add(encode(product));

  Node node = Node::map();
  node.add("name", encode(arch.processor())).add("generic", encode(isGeneric(arch.target().gfx)));
  const Node description = detail::describe(arch);
  for (const std::string_view key : {"family_name", "instruction_count", "sources", "devices"})
    node.add(*description.find(key));
  node.add("facts", describeFacts(arch)).add("products", std::move(sold)).add("occupancy", describeOccupancy(arch));
  return node;
}

} // namespace

Node describe(std::vector<Arch> archs) {
  std::ranges::stable_sort(archs, {}, [](const Arch& arch) {
    return std::tuple(arch.family() == Family::Unknown, arch.family(), isGeneric(arch.target().gfx));
  });
  Node processors = Node::list();
  for (const Arch& arch : archs)
    processors.add(describeProcessor(arch));

  Node data = Node::map();
  data.add("default_workgroup_threads", encode(KernelLaunch().workgroupThreads));
  data.add("fact_keys", describeFactKeys()).add("processors", std::move(processors));
  data.add("capabilities", describeCapabilities(archs)).add("features", describeFeatures(archs));
  data.add("matrix_instructions", describeMatrixInstructions(archs)).merge(describeInstructions(archs));
  return data;
}

} // namespace archdb::report
