#pragma once

#include "tree/field.hpp"
#include "tree/node.hpp"

#include <span>
#include <string_view>

namespace archdb::model {

/// What an overlay says about one instruction, or about the rows of one name.
struct Entry {
  /// `null` under the name removes it, and so does `remove: true`.
  explicit Entry(const Node& node);

  /// A map, without `remove`.
  Node fields = Node::map();
  bool removes = false;
};

[[noreturn]] void raiseIncomplete(const Node& fields, std::string_view name, std::string_view key,
                                  std::string_view hint);

/// An entry that matches nothing adds a T. If it states too little for that, it is more likely a misspelt change.
template <Record T>
void expectComplete(const Node& fields, std::string_view name, std::string_view hint) {
  forEachField<T>([&](const auto& field) {
    if (!field.omitted && fields.find(field.key) == nullptr)
      raiseIncomplete(fields, name, field.key, hint);
  });
}

/// The part of a map at these dotted keys.
Node onlyAt(const Node& map, std::span<const std::string_view> keys);

} // namespace archdb::model
