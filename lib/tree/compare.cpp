#include "tree/compare.hpp"

#include <algorithm>
#include <unordered_map>

namespace archdb::model {
namespace {

bool isSame(const Node& first, const Node& second) {
  return first.kind == second.kind && first.text == second.text && first.key == second.key &&
         std::ranges::equal(first.items, second.items, isSame);
}

void collect(const Node& first, const Node& second, const std::string& path, std::vector<Change>& changes) {
  if (first.kind != second.kind || first.text != second.text) {
    changes.push_back({path, &first, &second});
    return;
  }
  const std::string prefix = path.empty() ? path : path + ".";
  std::unordered_multimap<std::string, const Node*> unmatched;
  for (const Node& item : second.items)
    unmatched.emplace(nameOf(second, item), &item);
  for (const Node& item : first.items) {
    const std::string name = nameOf(first, item);
    const auto match = unmatched.extract(name);
    if (!match)
      changes.push_back({prefix + name, &item, nullptr});
    else if (!isSame(item, *match.mapped()))
      collect(item, *match.mapped(), prefix + name, changes);
  }
  for (const Node& item : second.items)
    if (const auto extra = unmatched.extract(nameOf(second, item)))
      changes.push_back({prefix + extra.key(), nullptr, extra.mapped()});
}

} // namespace

std::string nameOf(const Node& parent, const Node& item) {
  if (parent.kind == Node::Kind::Map)
    return item.key;
  return item.isScalar() ? item.text : std::to_string(&item - parent.items.data());
}

std::vector<Change> compare(const Node& first, const Node& second) {
  std::vector<Change> changes;
  collect(first, second, "", changes);
  return changes;
}

} // namespace archdb::model
