#include "cards.hpp"

#include "emit.hpp"

#include "support/file.hpp"
#include "support/text.hpp"
#include "tree/decode.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace archdb::embed {
namespace {

using model::field;
using model::LineError;
using model::Node;

struct CardEntry {
  std::optional<std::string> product;
  std::optional<std::uint32_t> xccs;
  std::vector<std::uint16_t> pciDeviceIds;
  std::string source;
};

constexpr auto fieldsOf(model::Tag<CardEntry> /*unused*/) {
  return std::tuple{
      field("product", &CardEntry::product, "Its name in products.yaml."),
      field("xccs", &CardEntry::xccs, "The XCCs of a card that products.yaml lacks.").range(2, 256),
      field("pci_device_ids", &CardEntry::pciDeviceIds, "The IDs of its physical functions."),
      field("source", &CardEntry::source, "Where this is taken from."),
  };
}

struct Cards {
  std::vector<std::string> brandWords;
  std::vector<CardEntry> divisibleCards;
};

constexpr auto fieldsOf(model::Tag<Cards> /*unused*/) {
  return std::tuple{
      field("brand_words", &Cards::brandWords, "Words that a product's name can do without."),
      field("divisible_cards", &Cards::divisibleCards, "The cards that can be partitioned."),
  };
}

std::string brandRow(const std::string& word, int line, std::span<const Product> products) {
  const std::string key = lowerCase(word);
  const auto hasWord = [&key](const Product& product) {
    return std::ranges::count(split(product.name, " "), key, lowerCase) != 0;
  };
  if (std::ranges::none_of(products, hasWord))
    throw LineError(line, fmt::format("no product has {} in its name; correct the word, or remove it", quote(word)));
  return stringLiteral(key);
}

/// The card's XCCs, once its entry is found to agree with the products.
std::uint32_t checkedXccs(const CardEntry& card, int line, std::span<const Product> products) {
  if (card.product.has_value() == card.xccs.has_value() || card.pciDeviceIds.empty())
    throw LineError(line, "a card needs at least one PCI device ID, and either its product or its xccs");
  const auto named =
      std::ranges::find_if(products, [&](const Product& each) { return each.name.view() == card.product; });
  if (card.product && named == products.end())
    throw LineError(line, fmt::format("products.yaml has no {}; correct the name, or give xccs in its place",
                                      quote(*card.product)));
  for (const std::uint16_t id : card.pciDeviceIds) {
    const auto owner = std::ranges::find_if(
        products, [id](const Product& each) { return std::ranges::count(each.pciDeviceIds, id) != 0; });
    if (owner != named)
      throw LineError(line, fmt::format("products.yaml gives the PCI device ID {:#x} to {}; make the two files agree",
                                        id, owner == products.end() ? "no product" : quote(owner->name)));
  }
  if (card.xccs)
    return *card.xccs;
  if (named->dies < 2)
    throw LineError(line, fmt::format("{} has one die, so it can't be divided; remove the entry", quote(named->name)));
  return named->dies;
}

std::string definitionsOf(const Node& root, std::span<const Product> products) {
  const auto cards = model::decode<Cards>(root);
  std::vector<std::string> brands;
  for (std::size_t index = 0; const Node& word : root.find("brand_words")->items)
    brands.push_back(brandRow(cards.brandWords[index++], word.line, products));

  std::vector<std::string> rows;
  std::set<std::uint16_t> seen;
  for (std::size_t index = 0; const Node& entry : root.find("divisible_cards")->items) {
    const CardEntry& card = cards.divisibleCards[index++];
    const std::uint32_t xccs = checkedXccs(card, entry.line, products);
    for (const std::uint16_t id : card.pciDeviceIds) {
      if (!seen.insert(id).second)
        throw LineError(entry.line, fmt::format("the PCI device ID {:#x} is listed twice; list it once", id));
      rows.push_back(fmt::format("{{{:#x}, {}}}", id, xccs));
    }
  }
  return fmt::format(R"(
std::span<const archdb::device::DivisibleCard> archdb::device::divisibleCards() {{
  static constexpr std::array<DivisibleCard, {}> cards = {{{{{}}}}};
  return cards;
}}

std::span<const std::string_view> archdb::device::brandWords() {{
  static constexpr std::array<std::string_view, {}> words = {{{{{}}}}};
  return words;
}}
)",
                     rows.size(), join(rows), brands.size(), join(brands));
}

} // namespace

std::string cardDefinitions(const std::string& path, std::span<const Product> products) {
  return model::inFile(path,
                       [&] { return definitionsOf(model::parseYaml(readFile(path, model::maxYamlBytes)), products); });
}

} // namespace archdb::embed
