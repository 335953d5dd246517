#pragma once

#include "arguments.hpp"

#include <functional>

// Classes whose properties come from field tables.

namespace archdb::python {

/// The base of every class. Its objects are immutable, so a copy is the object itself.
struct Immutable {};
/// The base of a class that is just its fields, which repr(), ==, hash() and to_dict() walk.
struct Fields : Immutable {};

void bindBaseClasses(nb::module_& module);

/// Enters a field in the class's list, and gives the name of its property.
nb::str listField(nb::handle type, std::string_view key);

/// Whether the fields of a nested record stand among those of its owner.
template <class T>
inline constexpr bool isSpliced = false;

template <class T>
nb::class_<T> record(nb::module_& module, const char* doc);

/// Binds the record that T is, or holds, unless it has a class already.
template <class T>
void bindRecordIn(nb::module_& module, const char* doc) {
  if constexpr (model::Record<T>) {
    if (!nb::type<T>().is_valid())
      record<T>(module, doc);
  } else if constexpr (Entries<T>) {
    bindRecordIn<typename T::value_type::second_type>(module, doc);
  } else if constexpr (Items<T> || model::Optional<T>) {
    bindRecordIn<typename T::value_type>(module, doc);
  }
}

/// Adds a field. `get` is a member pointer, or a callable that takes a T.
template <class T, class Get>
void addField(nb::module_& module, nb::class_<T>& type, std::string_view key, Get get, std::string_view meaning) {
  const std::string doc(meaning);
  bindRecordIn<std::remove_cvref_t<std::invoke_result_t<Get, const T&>>>(module, doc.c_str());
  type.def_prop_ro(
      listField(type, key).c_str(), [get](const T& self) -> decltype(auto) { return std::invoke(get, self); },
      nb::rv_policy::copy, doc.c_str());
}

/// Adds each field in the table of the record that `part` gives for a T.
template <class T, class Part>
void addFields(nb::module_& module, nb::class_<T>& type, Part part) {
  model::forEachField<std::remove_cvref_t<std::invoke_result_t<Part, const T&>>>([&](const auto& field) {
    const auto get = [part, member = field.member](const T& self) -> decltype(auto) {
      return std::invoke(member, std::invoke(part, self));
    };
    if constexpr (isSpliced<std::remove_cvref_t<std::invoke_result_t<decltype(get), const T&>>>)
      addFields(module, type, get);
    else
      addField(module, type, field.key, get, field.meaning);
  });
}

/// The class of a record, with the fields of its table. The records within it get their classes too.
template <class T>
nb::class_<T> record(nb::module_& module, const char* doc) {
  if (!nb::type<T>().is_valid()) {
    nb::class_<T> type(module, typeName<T>.text, nb::type<Fields>(), nb::is_final());
    addFields(module, type, std::identity());
  }
  nb::type<T>().attr("__doc__") = doc;
  return nb::borrow<nb::class_<T>>(nb::type<T>());
}

} // namespace archdb::python
