// What the probes need to read data/spec.
#pragma once

#include "model/spec/spec.hpp"

namespace archdb::gen {

using model::Spec;

/// The value that a map of data/spec has for `key`; null if it has none.
template <class T>
const T* lookUp(const model::Keyed<T>& map, std::string_view key) {
  const auto found = std::ranges::find(map, key, &model::Keyed<T>::value_type::first);
  return found != map.end() ? &found->second : nullptr;
}

/// Values that LLVM can't tell, and the document that does.
template <class T>
struct Documented {
  T values;
  std::string source;
};

template <class T>
constexpr auto fieldsOf(model::Tag<Documented<T>>) {
  return std::tuple{model::field("values", &Documented<T>::values, "The values."),
                    model::field("source", &Documented<T>::source, "Where they are stated.")};
}

} // namespace archdb::gen
