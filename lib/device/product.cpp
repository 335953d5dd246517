#include <archdb/product.hpp>

#include "device/cards.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace archdb {
namespace {

/// A name as it is compared: in lower case, without spaces and punctuation.
std::string keyOf(std::string_view name) {
  std::string key;
  for (const char each : name)
    if (each != ' ' && each != '\t' && each != '-' && each != '_' && each != '(' && each != ')' && each != '+')
      key += detail::toLower(each);
  return key;
}

using Keys = std::vector<std::string>;

/// The keys of a name with any of its brand words left out.
Keys abbreviationsOf(std::string_view name) {
  const std::span<const std::string_view> brands = device::brandWords();
  Keys keys = {""};
  for (const std::string_view spelt : split(name, " ")) {
    const std::string word = keyOf(spelt);
    const Keys without = std::ranges::find(brands, word) != brands.end() ? keys : Keys();
    for (std::string& key : keys)
      key += word;
    keys.insert(keys.end(), without.begin(), without.end());
  }
  return keys;
}

Keys fullName(const Product& product) { return {keyOf(product.name)}; }

Keys shortNames(const Product& product) { return abbreviationsOf(product.name); }

/// "Ryzen 7 7840U (Radeon 780M)" also goes by what is before the bracket, and by the graphics within it.
Keys partsOfName(const Product& product) {
  const std::string_view name = product.name;
  const std::size_t bracket = name.find(" (");
  if (bracket == std::string_view::npos)
    return {};
  Keys keys = abbreviationsOf(name.substr(0, bracket));
  if (product.integrated)
    std::ranges::copy(abbreviationsOf(name.substr(bracket)), std::back_inserter(keys));
  return keys;
}

using Index = std::unordered_map<std::string, std::vector<Product>>;

Index makeIndex() {
  Index index;
  // The closest kind of name keeps a key: "Radeon VII" is not short for "Radeon Pro VII".
  for (const auto keysOf : {fullName, shortNames, partsOfName}) {
    Index added;
    for (const Product& product : products())
      for (const std::string& key : keysOf(product))
        added[key].push_back(product);
    index.merge(added);
  }
  return index;
}

std::span<const Product> lookUp(std::string_view name) {
  // Never destroyed, so that it still answers at exit.
  static const Index* const index = new Index(makeIndex());
  std::string key = keyOf(name);
  if (key.starts_with("amd"))
    key.erase(0, 3);
  const auto found = index->find(key);
  return found == index->end() ? std::span<const Product>() : found->second;
}

} // namespace

std::vector<Product> matchingProducts(std::string_view name) {
  const std::span<const Product> matches = lookUp(name);
  return {matches.begin(), matches.end()};
}

std::optional<Product> findProduct(std::string_view name) {
  const std::span<const Product> matches = lookUp(name);
  return matches.size() == 1 ? std::optional(matches.front()) : std::nullopt;
}

Product loadProduct(std::string_view name) {
  const std::span<const Product> matches = lookUp(name);
  if (matches.size() == 1)
    return matches.front();
  std::vector<std::string> names;
  names.reserve(products().size());
  for (const Product& match : matches)
    names.push_back(quote(match.name));
  if (!matches.empty())
    throw Error(fmt::format("{} can mean several products; use {}", quote(name), join(names, " or ")));

  for (const Product& product : products()) {
    const std::string_view spelt = product.name;
    names.push_back(keyOf(spelt.substr(spelt.find(' ') + 1)));
  }
  throw Error(ErrorCode::UnknownName, fmt::format("unknown product {} (see `archdb products`){}", quote(name),
                                                  didYouMean(keyOf(name), {names.begin(), names.end()})));
}

Result<Product> tryLoadProduct(std::string_view name) {
  return attempt([name] { return loadProduct(name); });
}

} // namespace archdb
