#include "model/overlay/entry.hpp"

#include "model/dotted_key.hpp"
#include "tree/decode.hpp"

#include <fmt/core.h>

namespace archdb::model {

Entry::Entry(const Node& node) : removes(node.kind == Node::Kind::Null && !node.key.empty()) {
  fields.line = node.line;
  if (removes)
    return;
  expectKind(node, node.key.empty() ? "an entry" : node.key, Node::Kind::Map);
  for (const Node& item : node.items) {
    if (item.key == "remove")
      removes = decode<bool>(item, item.key);
    else
      fields.add(item);
  }
}

void raiseIncomplete(const Node& fields, std::string_view name, std::string_view key, std::string_view hint) {
  throw LineError(fields.line, fmt::format("the base has no {} to change, and a new one needs the key \"{}\"{}",
                                           quote(name), key, hint));
}

Node onlyAt(const Node& map, std::span<const std::string_view> keys) {
  Node part = map;
  part.items.clear();
  for (const Node& item : map.items) {
    std::vector<std::string_view> below;
    for (std::string_view key : keys)
      if (takeLevel(key) == item.key)
        below.push_back(key);
    if (!below.empty())
      part.add(below.front().empty() ? item : onlyAt(item, below));
  }
  return part;
}

} // namespace archdb::model
