#pragma once

#include "tree/decode.hpp"
#include "tree/encode.hpp"

namespace archdb::model {

/// The JSON Schema of what decode<T> takes.
template <class T>
Node schemaOf(Bounds bounds = {}) {
  Node schema = Node::map();
  const auto typed = [&schema](std::string_view type) -> Node& { return schema.add("type", encode(type)); };
  if constexpr (Record<T>) {
    Node properties = Node::map();
    Node required = Node::list();
    forEachField<T>([&](const auto& field) {
      using Type = typename std::remove_cvref_t<decltype(field)>::Type;
      Node property = Node::map();
      property.add("description", encode(field.meaning)).merge(schemaOf<Type>(field.bounds));
      properties.add(field.key, std::move(property));
      if (!field.omitted)
        required.add(encode(field.key));
    });
    typed("object").add("properties", std::move(properties)).add("required", std::move(required));
    schema.add("additionalProperties", encode(false));
  } else if constexpr (std::same_as<T, bool>) {
    typed("boolean");
  } else if constexpr (std::integral<T>) {
    typed("integer").add("minimum", encode(boundsFor<T>(bounds).min)).add("maximum", encode(boundsFor<T>(bounds).max));
  } else if constexpr (std::floating_point<T>) {
    typed("number");
  } else if constexpr (std::same_as<T, FlagOrNumber>) {
    schema.add("type", Node::list().add(encode("boolean")).add(encode("number")));
  } else if constexpr (NamedEnum<T>) {
    schema.add("enum", encode(enumNames(T{})));
  } else if constexpr (TextLike<T>) {
    typed("string");
  } else if constexpr (Optional<T>) {
    Node choices = Node::list();
    choices.add(schemaOf<typename T::value_type>(bounds)).add(Node::map().add("type", encode("null")));
    schema.add("anyOf", std::move(choices));
  } else if constexpr (KeyedList<T>) {
    typed("object").add("additionalProperties", schemaOf<typename T::value_type::second_type>(bounds));
  } else {
    typed("array").add("items", schemaOf<typename T::value_type>(bounds));
  }
  if constexpr (FixedCapacity<T>)
    schema.add(TextLike<T> ? "maxLength" : "maxItems", encode(T::capacity));
  return schema;
}

} // namespace archdb::model
