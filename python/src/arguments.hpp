#pragma once

#include "query/names.hpp"
#include "results.hpp"
#include "support/text.hpp"

#include <archdb/device_arch.hpp>
#include <archdb/target_list.hpp>

#include <fmt/core.h>
#include <nanobind/stl/variant.h>

#include <algorithm>
#include <utility>

// The types of parameters that take more than nanobind's own casters do, or that explain a bad value with an Error.

namespace archdb::python {

/// A string literal as a template argument.
template <std::size_t N>
struct ParameterName {
  char text[N] = {};

  consteval ParameterName(const char (&literal)[N]) { std::copy_n(literal, N, text); }
};

/// An int, or what has `__index__`. If it does not fit a T, the Error names the parameter.
template <ParameterName Name, std::integral T = std::uint32_t>
struct Int {
  static constexpr auto annotation = const_name("int");
  T value = 0;

  operator T() const { return value; }

  static Int parse(nb::handle source) {
    Int result;
    if (nb::try_cast(source, result.value, false))
      return result;
    if (PyIndex_Check(source.ptr()) == 0)
      throw nb::next_overload();
    const nb::int_ number(source);
    if (!nb::try_cast(number, result.value, false))
      throw Error(fmt::format("{} must be from {} to {}, not {:.80}", Name.text, std::numeric_limits<T>::min(),
                              std::numeric_limits<T>::max(), nb::repr(number).c_str()));
    return result;
  }
};

/// A Target, an Arch or a target ID, which `FromId` reads.
template <Target (*FromId)(std::string_view)>
struct TargetReadBy : Target {
  static constexpr auto annotation = const_name("archdb.Target | archdb.Arch | str");

  static TargetReadBy parse(nb::handle source) {
    if (std::string_view id; nb::try_cast(source, id))
      return {FromId(id)};
    if (Target target; nb::try_cast(source, target, false))
      return {target};
    if (!nb::isinstance<Arch>(source))
      throw nb::next_overload();
    return {nb::cast<const Arch&>(source).target()};
  }
};

using TargetLike = TargetReadBy<Target::fromString>;
/// For a target that is only compared, and so needs no data.
using AnyTarget = TargetReadBy<parseAnyTarget>;

/// An Arch, or what load() makes one from.
struct ArchLike : Arch {
  static constexpr auto annotation = TargetLike::annotation;

  static ArchLike parse(nb::handle source) {
    if (std::string_view id; nb::try_cast(source, id))
      return {Arch::load(id)};
    return {nb::isinstance<Arch>(source) ? nb::cast<const Arch&>(source) : Arch::load(TargetLike::parse(source))};
  }
};

using InstructionOrName = std::variant<std::string_view, Instruction>;

inline Instruction instructionOf(const Arch& arch, const InstructionOrName& given) {
  const auto* name = std::get_if<std::string_view>(&given);
  return name != nullptr ? detail::requireInstruction(arch, *name) : std::get<Instruction>(given);
}

/// A str or an os.PathLike, in the file system's encoding.
struct Path : std::string {
  static constexpr auto annotation = const_name("str | os.PathLike[str]");

  static Path parse(nb::handle source) {
    PyObject* encoded = nullptr;
    if (PyUnicode_FSConverter(source.ptr(), static_cast<void*>(&encoded)) == 0)
      throw nb::python_error();
    return {nb::steal<nb::bytes>(encoded).c_str()};
  }
};

/// A hipStream_t, which Python libraries pass as its address.
struct Stream {
  static constexpr auto annotation = const_name("int");
  HipStream handle = nullptr;

  static Stream parse(nb::handle source) {
    return {std::bit_cast<HipStream>(Int<"stream", std::uintptr_t>::parse(source).value)};
  }
};

template <class T>
concept Parsed = NamedEnum<T> || requires(nb::handle source) { T::parse(source); };

template <class T>
T parse(nb::handle source) {
  if constexpr (model::Optional<T>) {
    return source.is_none() ? T() : parse<typename T::value_type>(source);
  } else if constexpr (NamedEnum<T>) {
    return requireEnum<T>(typeName<T>.text, parse<std::string_view>(source));
  } else if constexpr (Parsed<T>) {
    return T::parse(source);
  } else {
    T value;
    if (!nb::try_cast(source, value, false))
      throw nb::next_overload();
    return value;
  }
}

/// Any iterable, or one str. Each item is read as an `Item`.
template <class T, class Item = T>
struct Many : std::vector<T> {
  static constexpr auto annotation =
      const_name("collections.abc.Iterable[") + nb::detail::make_caster<Item>::Name + const_name("]");

  static Many parse(nb::handle source) {
    if (nb::isinstance<nb::str>(source))
      return {{python::parse<Item>(source)}};
    Many items;
    items.reserve(nb::len_hint(source));
    for (const nb::handle item : source)
      items.push_back(python::parse<Item>(item));
    return items;
  }
};

using Names = Many<std::string>;
using Targets = Many<Target, TargetLike>;

/// A caster's from_python may not throw, so this one parses when the call takes the value.
template <class T>
struct ParsingCaster {
  using Value = T;
  template <class>
  using Cast = T;

  nb::handle source;

  bool from_python(nb::handle argument, std::uint8_t, nb::detail::cleanup_list*) noexcept {
    source = argument;
    return true;
  }
  explicit operator T() const { return parse<T>(source); }
};

} // namespace archdb::python

namespace nanobind::detail {

template <archdb::python::Parsed T>
  requires std::is_class_v<T>
struct type_caster<T> : archdb::python::ParsingCaster<T> {
  static constexpr auto Name = T::annotation;
};

template <archdb::NamedEnum E>
struct type_caster<E, enable_if_t<std::is_enum_v<E>>> : archdb::python::ParsingCaster<E>,
                                                        archdb::python::EnumCaster<E> {};

template <archdb::python::Parsed T>
struct type_caster<std::optional<T>> : archdb::python::ParsingCaster<std::optional<T>> {
  static constexpr auto Name = optional_caster<std::optional<T>>::Name;

  static handle from_cpp(const std::optional<T>& value, rv_policy policy, cleanup_list* cleanup) noexcept {
    return optional_caster<std::optional<T>>::from_cpp(value, policy, cleanup);
  }
};

} // namespace nanobind::detail
