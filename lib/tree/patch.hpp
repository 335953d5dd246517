#pragma once

#include "tree/decode.hpp"

namespace archdb::model {

/// The dotted key of each value that a patch set or removed.
using ChangedKeys = std::vector<std::string>;

template <class T>
void patch(T& value, const Node& node, const std::string& key, ChangedKeys& changed, Bounds bounds = {});

/// Patches the fields for which `node` has a key, and passes over its other keys. `prefix` is empty or ends in a dot.
template <Record T>
void patchFields(T& record, const Node& node, const std::string& prefix, ChangedKeys& changed) {
  forEachField<T>([&](const auto& field) {
    if (const Node* item = node.find(field.key))
      patch(record.*field.member, *item, prefix + item->key, changed, field.bounds);
  });
}

template <KeyedList T>
void patchEntry(T& map, const Node& item, const std::string& key, ChangedKeys& changed, Bounds bounds) {
  const auto entry = std::ranges::find(map, item.key, &T::value_type::first);
  if (item.kind != Node::Kind::Null && entry != map.end())
    return patch(entry->second, item, key, changed, bounds);
  if (item.kind != Node::Kind::Null) {
    map.emplace_back(item.key, decode<typename T::value_type::second_type>(item, item.key, bounds));
  } else if (entry != map.end()) {
    map.erase(entry);
  } else {
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& each : map)
      names.emplace_back(each.first);
    raiseNothingToRemove(item, item.key, names);
  }
  changed.push_back(key);
}

/// Changes what `node` states, as strictly as decode() reads it, and keeps the rest. Records and maps are changed key
/// by key, and null removes the entry of a map. Any other value, a list too, is replaced whole.
template <class T>
void patch(T& value, const Node& node, const std::string& key, ChangedKeys& changed, Bounds bounds) {
  if constexpr (Record<T>) {
    expectKind(node, key, Node::Kind::Map);
    expectKeys(node, keysOf<T>());
    patchFields(value, node, key + '.', changed);
    checkRecordAt(node, value);
  } else if constexpr (KeyedList<T>) {
    expectKind(node, key, Node::Kind::Map);
    for (const Node& item : node.items)
      patchEntry(value, item, key + '.' + item.key, changed, bounds);
  } else {
    if constexpr (Optional<T>)
      if (value && node.kind != Node::Kind::Null)
        return patch(*value, node, key, changed, bounds);
    value = decode<T>(node, key, bounds);
    changed.push_back(key);
  }
}

} // namespace archdb::model
