#include "emit.hpp"

#include "cards.hpp"
#include "model/fields/product.hpp"
#include "support/file.hpp"
#include "tree/decode.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

namespace archdb::embed {
namespace {

template <class T>
std::string initialiserOf(const T& value) {
  if constexpr (std::integral<T>)
    return fmt::format("{}", value);
  else if constexpr (model::TextLike<T>)
    return fmt::format("InlineText<{}>({})", T::capacity, stringLiteral(value));
  else if constexpr (model::Optional<T>)
    return value ? initialiserOf(*value) : "{}";
  else
    return "{" + join(value) + "}";
}

} // namespace

std::string emitProducts(const Input& input) {
  const std::string path = input.specFolder + "/products.yaml";
  const auto products = model::inFile(path, [&path] {
    return model::decode<std::vector<Product>>(model::parseYaml(readFile(path, model::maxYamlBytes)));
  });

  std::string rows;
  for (const Product& product : products) {
    // The field table lists the members in their order.
    std::vector<std::string> members;
    model::forEachField<Product>([&](const auto& field) { members.push_back(initialiserOf(product.*field.member)); });
    rows += fmt::format("    {{{}}},\n", join(members));
  }
  return "#include \"device/cards.hpp\"\n\n#include <archdb/product.hpp>\n\n#include <array>\n\n"
         "std::span<const archdb::Product> archdb::products() {\n"
         "  static constexpr Product catalogue[] = {\n" +
         rows + "  };\n  return catalogue;\n}\n" + cardDefinitions(input.specFolder + "/cards.yaml", products);
}

} // namespace archdb::embed
