#pragma once

#include "tree/field.hpp"

#include <cstring>
#include <type_traits>

namespace archdb::detail {

/// Copies the bytes of `value` that mean something to the same places in `out`, which starts zeroed. Padding, unused
/// list items and the payload of an empty optional stay zero, so equal values have equal bytes and can be shared.
template <class T>
void flatten(char* out, const T& value) {
  static_assert(std::is_trivially_copyable_v<T>, "a packed record can't own memory");
  const auto part = [&](const auto& member) {
    flatten(out + (reinterpret_cast<const char*>(&member) - reinterpret_cast<const char*>(&value)), member);
  };
  if constexpr (model::Record<T>) {
    model::forEachField<T>([&](const auto& field) { part(value.*field.member); });
  } else if constexpr (model::Optional<T>) {
    // Every standard library puts the flag right after the payload.
    if (value) {
      part(*value);
      out[sizeof *value] = 1;
    }
  } else if constexpr (std::same_as<T, model::FlagOrNumber>) {
    part(value.number);
    part(value.isFlag);
  } else if constexpr (requires { value.items; }) {
    for (const auto& item : value)
      part(item);
    part(value.count);
  } else {
    static_assert(std::has_unique_object_representations_v<T> || std::is_floating_point_v<T>,
                  "a struct with padding needs a field table");
    std::memcpy(out, &value, sizeof value);
  }
}

} // namespace archdb::detail
