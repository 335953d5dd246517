#include "tree/node.hpp"

#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace archdb::model {
namespace {

std::string nestedText(const Node& node) {
  if (node.isScalar())
    return node.kind == Node::Kind::Null && node.text.empty() ? "unknown" : node.text;
  const bool isMap = node.kind == Node::Kind::Map;
  std::vector<std::string> items;
  items.reserve(node.items.size());
  for (const Node& item : node.items)
    items.push_back(isMap ? item.key + ": " + nestedText(item) : nestedText(item));
  return isMap ? "{" + join(items) + "}" : "[" + join(items) + "]";
}

} // namespace

Node Node::none() { return scalar(Kind::Null, "none"); }

Node Node::list() { return scalar(Kind::List, {}); }

Node Node::map() { return scalar(Kind::Map, {}); }

Node Node::scalar(Kind kind, std::string_view text) {
  Node node;
  node.kind = kind;
  node.text = text;
  return node;
}

Node& Node::add(Node item) {
  items.push_back(std::move(item));
  return *this;
}

Node& Node::add(std::string_view itemKey, Node item) {
  item.key = itemKey;
  return add(std::move(item));
}

Node& Node::merge(Node other) {
  std::ranges::move(other.items, std::back_inserter(items));
  return *this;
}

const Node* Node::find(std::string_view itemKey) const {
  const auto found = std::ranges::find(items, itemKey, &Node::key);
  return found == items.end() ? nullptr : &*found;
}

std::string toText(const Node& node) {
  const std::string text = nestedText(node);
  return node.kind == Node::Kind::List ? text.substr(1, text.size() - 2) : text;
}

std::vector<std::string> dottedKeys(const Node& map) {
  std::vector<std::string> keys;
  for (const Node& entry : map.items) {
    keys.push_back(entry.key);
    if (entry.kind == Node::Kind::Map)
      for (const std::string& inner : dottedKeys(entry))
        keys.push_back(entry.key + "." + inner);
  }
  return keys;
}

void raiseInFile(std::string_view file, int line, std::string_view message) {
  if (line > 0)
    throw Error(ErrorCode::BadFile, fmt::format("{}:{}: {}", printable(file), line, message));
  throw Error(ErrorCode::BadFile, fmt::format("{}: {}", printable(file), message));
}

} // namespace archdb::model
