// What the list of sections in processor.hpp is made of.
#pragma once

#include "tree/field.hpp"

#include <algorithm>
#include <array>

namespace archdb::model {

/// Where a section appears, besides the file. `archdb show` gives the first three in this order.
enum class Shown : std::uint8_t {
  AsFact,        ///< In `show`, `get` and `diff`.
  AsObservation, ///< The same, but its values were seen on a device.
  AsNote,        ///< In `show` and `get`. It says nothing about the GPU, so `diff` leaves it out.
  OnRequest,     ///< Too long for `show`: in `get` and `diff`.
  Never,
};

/// A section that is a list of records. They hold no pointer, so queries read them where they lie in the image.
template <class T>
concept Table = std::same_as<T, std::vector<typename T::value_type>> && Record<typename T::value_type> &&
                std::is_trivially_copyable_v<typename T::value_type>;

template <Record Row>
inline constexpr auto nameField = std::get<0>(fieldsOf(Tag<Row>{}));

/// A table whose rows go by their first field, which is text or an enumerator. Other rows go by their position.
template <class T>
concept NamedTable = Table<T> && (TextLike<typename decltype(nameField<typename T::value_type>)::Type> ||
                                  NamedEnum<typename decltype(nameField<typename T::value_type>)::Type>);

template <Record Row>
std::string_view rowName(const Row& row) {
  if constexpr (NamedEnum<typename decltype(nameField<Row>)::Type>)
    return toString(row.*nameField<Row>.member);
  else
    return row.*nameField<Row>.member;
}

/// What a row is called in a dotted key: its name, and then in brackets what tells it from others of that name.
template <Record Row>
std::string rowLabel(const Row& row) {
  std::string label(rowName(row));
  if constexpr (requires { variantOf(Tag<Row>{}, row); })
    label += variantOf(Tag<Row>{}, row);
  return label;
}

/// Whether a dotted key leads through records to a field of T.
template <class T>
constexpr bool hasField(std::string_view key) {
  bool found = false;
  if constexpr (Record<T>)
    forEachField<T>([&]<class F>(const F& field) {
      const std::size_t dot = key.find('.');
      if (key.substr(0, dot) == field.key)
        found = dot == std::string_view::npos || hasField<typename F::Type>(key.substr(dot + 1));
    });
  return found;
}

/// A field of a processor's file, with what else the code that walks all sections must know of it.
template <class Owner, class T>
struct Section : Field<Owner, T> {
  Shown shown;
  /// The fields that tell rows of one name apart. Without any, a name may stand only once.
  InlineList<std::string_view, 4> variantKeys = {};
  /// If set, rows are named after instructions or else after kinds, and this tells the kinds.
  bool (*isKind)(std::string_view) = nullptr;
  /// A record within the rows whose key a dotted key may leave out.
  std::string_view impliedKey = {};

  constexpr Section withVariants(std::initializer_list<std::string_view> keys) const {
    using Row = typename T::value_type;
    static_assert(requires(Row row) { variantOf(Tag<Row>{}, row); }, "declare variantOf() beside the row's fields");
    Section section = *this;
    for (const std::string_view fieldKey : keys)
      section.variantKeys.push_back(checked(fieldKey));
    return section;
  }
  template <NamedEnum Kind>
  constexpr Section byMnemonicOr() const {
    Section section = *this;
    section.isKind = [](std::string_view name) { return parseEnum<Kind>(name).has_value(); };
    return section;
  }
  constexpr Section implying(std::string_view fieldKey) const {
    Section section = *this;
    section.impliedKey = checked(fieldKey);
    return section;
  }

  /// Whether a row of this name needs an instruction of that mnemonic.
  bool needsInstruction(std::string_view name) const {
    return isKind != nullptr ? !isKind(name) : nameField<typename T::value_type>.key == "mnemonic";
  }

  template <class Other>
  constexpr bool is(Other Owner::* other) const {
    if constexpr (std::same_as<Other, T>)
      return this->member == other;
    return false;
  }

private:
  static constexpr std::string_view checked(std::string_view fieldKey) {
    return hasField<typename T::value_type>(fieldKey) ? fieldKey : throw "the rows have no such field";
  }
};

template <class Owner, class T>
constexpr Section<Owner, T> section(Shown shown, Field<Owner, T> field) {
  if constexpr (requires { typename T::value_type; } && !KeyedList<T>)
    static_assert(Table<T> || TextLike<typename T::value_type>,
                  "a table's rows need a field table, which processor.hpp includes, and can't own memory");
  return {field, shown};
}

} // namespace archdb::model
