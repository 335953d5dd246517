#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "model/fields/product.hpp"
#include "query/describe.hpp"
#include "tree/encode.hpp"

#include <archdb/arch.hpp>

namespace archdb::cli {
namespace {

using model::Node;

/// One line for each correction, however many keys it changed.
Node correctionsByName(const Node& corrections) {
  Node lines = Node::map();
  lines.key = corrections.key;
  for (const Node& correction : corrections.items)
    if (const std::string& name = correction.find("name")->text; lines.find(name) == nullptr)
      lines.add(name, model::encode(correction.find("reason")->text + " (" + correction.find("source")->text + ")"));
  return lines;
}

/// The tree for people: of the capabilities, only the names of those that the target has.
Node shortened(Node description) {
  std::erase_if(description.items, [](const Node& entry) {
    return entry.items.empty() && (entry.key == "custom" || entry.key == "added_capabilities");
  });
  for (Node& entry : description.items) {
    if (entry.key == "capabilities") {
      std::erase_if(entry.items, [](const Node& capability) { return capability.text != "true"; });
      for (Node& capability : entry.items)
        capability = model::encode(capability.key);
      entry.kind = Node::Kind::List;
    } else if (entry.key == "corrections") {
      entry = correctionsByName(entry);
    }
  }
  return description;
}

/// The description of a target; or of a product's processor, with the product's own figures in front.
Node describeTargetOrProduct(const std::string& name) {
  if (parseProcessor(name) != GPUArchitectureGFX::UNKNOWN || lowerCase(trim(name)).starts_with("gfx"))
    return detail::describe(Arch::load(name));
  const Result<Product> product = tryLoadProduct(name);
  if (!product)
    throw Error(matchingProducts(name).empty() ? Arch::tryLoad(name).error() + "\n" + product.error()
                                               : product.error());
  return Node::map().add("product", model::encode(*product)).merge(detail::describe(Arch::load(product->processor)));
}

} // namespace

tool::Action showCommand(tool::Arguments& arguments) {
  arguments.describe(
      "Show a target's identity, limits and capabilities",
      "Examples: archdb show gfx942:sramecc+\n"
      "          archdb show mi300x\n"
      "The values under `sources` are taken from documents, and those under `corrections` differ\n"
      "from LLVM's on purpose. The others were probed from LLVM, unless an overlay under `files` set them.");
  const std::string& target =
      arguments.required("TARGET", "A target ID, such as gfx90a:xnack-, or a product, such as mi300x",
                         tool::both(tool::targetIds, tool::productNames));
  const bool& json = arguments.json();
  return [&] {
    const Node description = describeTargetOrProduct(target);
    tool::print(json ? tool::toJson(description) : tool::toOutline(shortened(description)));
    return tool::exitYes;
  };
}

} // namespace archdb::cli
