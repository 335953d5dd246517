#pragma once

#include "tree/field.hpp"

#include <archdb/pci_address.hpp>
#include <archdb/target.hpp>

#include <pybind11/pybind11.h>

#include <ranges>
#include <span>

// Answers as Python values: None for an empty optional, a str for an enumerator, a tuple for a list.

namespace archdb::python {

namespace py = pybind11;

/// Takes over a new reference from CPython, which is null after an error.
inline py::object checked(PyObject* object) {
  if (object == nullptr)
    throw py::error_already_set();
  return py::reinterpret_steal<py::object>(object);
}

/// Bytes that are no UTF-8, as a user's file may hold, come out as \xNN.
py::object toText(std::string_view text);

/// The name that a class or an enum has in Python.
std::string pythonName(const std::type_info& type);

/// The spellings of each enum, by its name.
py::handle enumTable();
py::handle addEnum(const std::type_info& type, std::span<const std::string_view> names);

/// A tuple of an enum's spellings, made once.
template <NamedEnum E>
py::handle spellingsOf() {
  static const py::handle spellings = addEnum(typeid(E), enumNames(E{}));
  return spellings;
}

/// What Python sees as the text that toString() gives.
template <class T>
concept Spelt = std::same_as<T, GPUArchitectureGFX> || std::same_as<T, PciAddress>;

template <class T>
concept Mapping = std::ranges::range<T> && requires { typename T::value_type::second_type; };

template <class T>
py::handle classOf() {
  static const py::handle type = py::detail::get_type_handle(typeid(T), true);
  return type;
}

/// Where an instance of a pybind11 class keeps the address of its C++ object.
inline void*& valueSlot(py::handle instance) {
  return reinterpret_cast<py::detail::instance*>(instance.ptr())->get_value_and_holder().value_ptr();
}

/// An instance of T's class that owns a copy of `value`.
template <class T>
py::object newInstance(const T& value) {
  if constexpr (std::is_trivially_destructible_v<T>) {
    // py::cast would also give it a holder and enter it in a table by address, which doubles the time of a query.
    // Without a holder, pybind11 frees the memory and runs no destructor.
    py::object instance = checked(py::detail::make_new_instance(reinterpret_cast<PyTypeObject*>(classOf<T>().ptr())));
    valueSlot(instance) = new T(value);
    return instance;
  } else {
    return checked(py::cast(T(value)).release().ptr());
  }
}

template <class T>
py::object toPython(const T& value) {
  if constexpr (std::derived_from<T, py::handle>) {
    return py::reinterpret_borrow<py::object>(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return py::cast(value);
  } else if constexpr (model::TextLike<T>) {
    return toText(value);
  } else if constexpr (model::Optional<T> || std::is_pointer_v<T>) {
    return value ? toPython(*value) : py::none();
  } else if constexpr (NamedEnum<T>) {
    return py::reinterpret_borrow<py::tuple>(spellingsOf<T>())[static_cast<std::size_t>(value)];
  } else if constexpr (Spelt<T>) {
    return toText(toString(value));
  } else if constexpr (Mapping<T>) {
    py::dict entries;
    for (const auto& [key, item] : value)
      entries[toPython(key)] = toPython(item);
    return entries;
  } else if constexpr (std::ranges::range<T>) {
    py::tuple items(value.size());
    for (Py_ssize_t index = 0; const auto& item : value)
      PyTuple_SET_ITEM(items.ptr(), index++, toPython(item).release().ptr());
    return items;
  } else {
    return newInstance(value);
  }
}

/// The result of `call`, which may be void.
template <class Call>
py::object resultOf(const Call& call) {
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
    return py::none();
  } else {
    return toPython(call());
  }
}

/// Makes the exception that is being handled the pending one of Python.
void raiseInPython() noexcept;
/// Adds archdb.Error.
void bindError(py::module_& module);

/// Runs `call` for one of CPython's entry points, which no exception may leave.
template <class Call>
PyObject* answer(const Call& call) noexcept {
  try {
    return resultOf(call).release().ptr();
  } catch (...) {
    raiseInPython();
    return nullptr;
  }
}

} // namespace archdb::python
