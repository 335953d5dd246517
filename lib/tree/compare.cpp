#include "tree/compare.hpp"

#include <algorithm>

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
  const auto name = [&](const std::vector<Node>& items, const Node& item) {
    return nameOf(&items == &first.items ? first : second, item);
  };
  pairUp(first.items, second.items, name, [&](const std::string& key, const Node* one, const Node* other) {
    if (one == nullptr || other == nullptr)
      changes.push_back({prefix + key, one, other});
    else if (!isSame(*one, *other))
      collect(*one, *other, prefix + key, changes);
  });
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
