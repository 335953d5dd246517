#pragma once

#include "tree/field.hpp"

#include <archdb/pci_address.hpp>
#include <archdb/target.hpp>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>

#include <map>
#include <ranges>
#include <span>

// Answers as Python values: a str for text and for an enumerator, a tuple for a list, a dict for a list of pairs.

namespace archdb::python {

namespace nb = nanobind;
using nb::detail::const_name;
using Target = GPUArchitectureTarget;

template <class T>
consteval auto unqualifiedName() {
  const std::string_view function = __PRETTY_FUNCTION__; // "... [T = archdb::Limits]"
  const std::size_t start = function.find_last_of(": ") + 1;
  return function.substr(start, function.size() - start - 1);
}

/// The name that a class or an enum has in Python.
template <class T>
inline constexpr auto typeName = [] {
  nb::detail::descr<unqualifiedName<T>().size()> name;
  unqualifiedName<T>().copy(name.text, name.size());
  return name;
}();

/// Bytes that are no UTF-8, as a user's file may hold, come out as \xNN.
inline nb::handle newText(std::string_view text) noexcept {
  return PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "backslashreplace");
}

/// nanobind would take over a pointer that a function returns, so a binding returns this in its place.
template <class T>
std::optional<T> copyOf(const T* value) {
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

/// The spellings of every enum that a binding takes or gives, by its name.
inline auto& enumSpellings() {
  static std::map<std::string_view, std::span<const std::string_view>> table;
  return table;
}

template <NamedEnum E>
struct EnumCaster {
  /// Any str as an argument, and the enum's typing.Literal as a result.
  static constexpr auto Name = const_name("@") + typeName<E> + const_name(" | str@") + typeName<E> + const_name("@");
  static constexpr auto names = enumNames(E{});
  static inline const auto& spellings = enumSpellings()[typeName<E>.text] = names;

  EnumCaster() { static_cast<void>(spellings); }

  static nb::handle from_cpp(E value, nb::rv_policy, nb::detail::cleanup_list*) noexcept {
    static const nb::handle texts = nb::cast(spellings).release();
    return PySequence_GetItem(texts.ptr(), static_cast<Py_ssize_t>(value));
  }
};

/// What Python sees as the text that toString() gives.
template <class T>
struct SpeltCaster {
  static constexpr auto Name = const_name("str");

  static nb::handle from_cpp(const T& value, nb::rv_policy, nb::detail::cleanup_list*) noexcept {
    return newText(toString(value));
  }
};

/// Parameter types, which have an `annotation`, have casters of their own.
template <class T>
concept Text = std::is_class_v<T> && model::TextLike<T> && !requires { T::annotation; };
template <class T>
concept Items = requires(const T& items) {
  typename T::value_type;
  items.size();
} && !model::TextLike<T> && !requires { T::annotation; };
template <class T>
concept Entries = Items<T> && requires { typename T::value_type::second_type; };

} // namespace archdb::python

namespace nanobind::detail {

template <>
struct type_caster<archdb::GPUArchitectureGFX> : archdb::python::SpeltCaster<archdb::GPUArchitectureGFX> {};
template <>
struct type_caster<archdb::PciAddress> : archdb::python::SpeltCaster<archdb::PciAddress> {};

template <archdb::python::Text T>
struct type_caster<T> {
  NB_TYPE_CASTER(T, const_name("str"))

  bool from_python(handle source, std::uint8_t, cleanup_list*) noexcept {
    if (!isinstance<str>(source))
      return false;
    Py_ssize_t size = 0;
    const char* text = PyUnicode_AsUTF8AndSize(source.ptr(), &size);
    if (text == nullptr)
      PyErr_Clear();
    else
      value = T(text, size);
    return text != nullptr;
  }
  static handle from_cpp(const T& text, rv_policy, cleanup_list*) noexcept { return archdb::python::newText(text); }
};

template <archdb::python::Items T>
struct type_caster<T> {
  static constexpr auto Name = const_name("tuple[") + make_caster<typename T::value_type>::Name + const_name(", ...]");

  static handle from_cpp(const T& items, rv_policy, cleanup_list* cleanup) noexcept {
    object result = steal(PyTuple_New(static_cast<Py_ssize_t>(items.size())));
    if (!result.is_valid())
      return {};
    for (Py_ssize_t index = 0; const auto& item : items) {
      const handle converted = make_caster<typename T::value_type>::from_cpp(item, rv_policy::copy, cleanup);
      if (!converted.is_valid())
        return {};
      PyTuple_SET_ITEM(result.ptr(), index++, converted.ptr());
    }
    return result.release();
  }
};

template <archdb::python::Entries T>
struct type_caster<T> {
  static constexpr auto Name =
      const_name("dict[str, ") + make_caster<typename T::value_type::second_type>::Name + const_name("]");

  static handle from_cpp(const T& entries, rv_policy, cleanup_list* cleanup) noexcept {
    dict result;
    for (const auto& [key, item] : entries) {
      const object name = steal(make_caster<decltype(key)>::from_cpp(key, rv_policy::copy, cleanup));
      const object converted = steal(make_caster<decltype(item)>::from_cpp(item, rv_policy::copy, cleanup));
      if (!name.is_valid() || !converted.is_valid() || PyDict_SetItem(result.ptr(), name.ptr(), converted.ptr()) != 0)
        return {};
    }
    return result.release();
  }
};

} // namespace nanobind::detail
