#include "common/json.hpp"

#include "common/output.hpp"

#include <nlohmann/json.hpp>

namespace archdb::tool {

Json toJsonValue(const model::Node& node) {
  using enum model::Node::Kind;
  switch (node.kind) {
  case Null:
    return nullptr;
  case Bool:
    return node.text == "true";
  case Number:
    return Json::parse(node.text);
  case Text:
    return node.text;
  case List: {
    Json::array_t items;
    items.reserve(node.items.size());
    for (const model::Node& item : node.items)
      items.push_back(toJsonValue(item));
    return items;
  }
  case Map:
    break;
  }
  Json::object_t entries;
  entries.reserve(node.items.size());
  for (const model::Node& item : node.items)
    entries.emplace_back(item.key, toJsonValue(item));
  return entries;
}

std::string toJsonText(const Json& value, bool indented) {
  return value.dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string toJson(const model::Node& node, bool indented) { return toJsonText(toJsonValue(node), indented); }

} // namespace archdb::tool
