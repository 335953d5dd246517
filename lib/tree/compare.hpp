#pragma once

#include "tree/node.hpp"

#include <ranges>
#include <string>
#include <unordered_map>
#include <vector>

namespace archdb::model {

/// A place where two trees differ. A side that has nothing there is null.
struct Change {
  /// The keys that lead there, joined by dots. An item of a list goes by its text if it is a scalar, and else by its
  /// position.
  std::string path;
  const Node* first;
  const Node* second;
};

/// Pairs the items of two lists by name, and calls `visit(name, first, second)` for each pair in the first list's order
/// and then for the rest of the second. An item without a partner comes with null. `name` takes a list and its item.
template <class List, class Name, class Visit>
void pairUp(const List& first, const List& second, const Name& name, const Visit& visit) {
  using Item = const std::ranges::range_value_t<List>*;
  std::unordered_multimap<std::string, Item> unmatched;
  for (const auto& item : second)
    unmatched.emplace(name(second, item), &item);
  for (const auto& item : first) {
    const std::string key = name(first, item);
    const auto match = unmatched.extract(key);
    visit(key, &item, match ? match.mapped() : Item());
  }
  for (const auto& item : second)
    if (const auto extra = unmatched.extract(name(second, item)))
      visit(extra.key(), Item(), extra.mapped());
}

/// The smallest parts in which two trees differ. The changes point into the trees.
std::vector<Change> compare(const Node& first, const Node& second);

/// What an item of `parent` is called in a path.
std::string nameOf(const Node& parent, const Node& item);

} // namespace archdb::model
