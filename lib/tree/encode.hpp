#pragma once

#include "tree/field.hpp"
#include "tree/node.hpp"

#include <charconv>
#include <functional>
#include <type_traits>

namespace archdb::model {

/// Whether fields at their default are written (JSON, where unknown is null) or left out (YAML files).
enum class Defaults : std::uint8_t { Keep, Omit };

/// The tree for a record, a number, text, a named enumerator, anything with toString(), or an optional or range of
/// such.
template <class T>
Node encode(const T& value, Defaults defaults = Defaults::Keep);

/// The tree for one field of a record.
Node encodeField(const auto& record, const auto& field, Defaults defaults = Defaults::Keep) {
  Node node = encode(std::invoke(field.member, record), defaults);
  if (field.emptyIsNone && node.kind == Node::Kind::Null)
    return Node::none();
  return node;
}

/// Whether a field has the value that it has in a new record. Only records that can be made and compared tell.
template <Record T>
bool isDefault(const T& record, const auto& field) {
  if constexpr (std::regular<T>) {
    static const T blank{};
    return std::invoke(field.member, blank) == std::invoke(field.member, record);
  }
  return false;
}

template <class T>
Node encode(const T& value, Defaults defaults) {
  if constexpr (std::same_as<T, Node>) {
    return value;
  } else if constexpr (Record<T>) {
    Node node = Node::map();
    node.items.reserve(defaults == Defaults::Keep ? std::tuple_size_v<decltype(fieldsOf(Tag<T>{}))> : 4);
    forEachField<T>([&](const auto& field) {
      if (defaults == Defaults::Keep || !field.omitted || !isDefault(value, field))
        node.add(field.key, encodeField(value, field, defaults));
    });
    return node;
  } else if constexpr (std::same_as<T, bool>) {
    return Node::scalar(Node::Kind::Bool, value ? "true" : "false");
  } else if constexpr (std::is_arithmetic_v<T>) {
    char digits[32];
    return Node::scalar(Node::Kind::Number, {digits, std::to_chars(digits, digits + sizeof digits, value).ptr});
  } else if constexpr (std::same_as<T, FlagOrNumber>) {
    if (value.isFlag)
      return encode(value.number != 0);
    return value.whole() ? encode(value.whole()) : encode(value.number);
  } else if constexpr (TextLike<T>) {
    return Node::scalar(Node::Kind::Text, value);
  } else if constexpr (Optional<T>) {
    return value ? encode(*value, defaults) : Node();
  } else if constexpr (requires { toString(value); }) {
    return Node::scalar(Node::Kind::Text, toString(value));
  } else if constexpr (KeyedList<T>) {
    Node node = Node::map();
    for (const auto& [key, item] : value)
      node.add(key, encode(item, defaults));
    return node;
  } else {
    Node node = Node::list();
    for (const auto& item : value)
      node.add(encode(item, defaults));
    return node;
  }
}

} // namespace archdb::model
