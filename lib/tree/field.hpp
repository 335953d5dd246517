#pragma once

#include "tree/coverage.hpp"

#include <archdb/enum.hpp>
#include <archdb/inline_storage.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

// A record lists its fields once, in `constexpr auto fieldsOf(Tag<Record>)`. Reading, writing, the JSON Schema,
// packing and comparing all walk that table. A record may also have `void checkRecord(Tag<Record>, const Record&)`,
// which throws Error for values that contradict each other; the reader adds the file and the line.

namespace archdb::model {

template <class T>
struct Tag {};

/// The values that the whole numbers in a field may take.
struct Bounds {
  std::int64_t min = std::numeric_limits<std::int64_t>::min();
  std::int64_t max = std::numeric_limits<std::int64_t>::max();
};

template <class Owner, class T>
struct Field {
  using Type = T;

  std::string_view key;
  T Owner::* member;
  std::string_view meaning;
  Bounds bounds = {};
  /// Whether files leave the key out while the member has its default value. For a std::optional they always do.
  bool omitted = false;
  /// Whether an empty optional means that the processor has no such thing, rather than that the value is unknown.
  bool emptyIsNone = false;

  constexpr Field range(std::int64_t min, std::int64_t max) const {
    return {key, member, meaning, {min, max}, omitted, emptyIsNone};
  }
  constexpr Field omitDefault() const { return {key, member, meaning, bounds, true, emptyIsNone}; }
  constexpr Field orNone() const { return {key, member, meaning, bounds, omitted, true}; }
};

/// A map with text keys that keeps its order.
template <class T>
using Keyed = std::vector<std::pair<std::string, T>>;

/// A double holds every whole number up to this.
inline constexpr std::int64_t largestExactInteger = std::int64_t{1} << 53U;

/// A value whose text says which of the two it is.
struct FlagOrNumber {
  /// 1 or 0 for a flag.
  double number = 0;
  bool isFlag = false;

  /// The number, if it is a whole one.
  constexpr std::optional<std::int64_t> whole() const {
    const bool fits = number >= -double{largestExactInteger} && number <= double{largestExactInteger};
    const auto truncated = fits ? static_cast<std::int64_t>(number) : 0;
    return static_cast<double>(truncated) == number ? std::optional(truncated) : std::nullopt;
  }
  bool operator==(const FlagOrNumber&) const = default;
};

template <class T>
concept Record = requires { fieldsOf(Tag<T>{}); };
template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept TextLike = std::convertible_to<const T&, std::string_view>;
template <class T>
concept KeyedList = std::same_as<T, Keyed<typename T::value_type::second_type>>;
template <class T>
concept SetOfEnums = std::same_as<T, EnumSet<typename T::value_type>>;
/// InlineText and InlineList.
template <class T>
concept FixedCapacity = requires { std::size_t{T::capacity}; };

template <class Owner, class T>
constexpr Field<Owner, T> field(std::string_view key, T Owner::* member, std::string_view meaning) {
  return {key, member, meaning, {}, Optional<T>};
}

template <Record T>
inline constexpr auto tableOf = [] {
  static_assert(coversEachMember<T>(fieldsOf(Tag<T>{})),
                "a field table needs one field, with a key of its own, for each member of its struct and its bases");
  return fieldsOf(Tag<T>{});
}();

template <Record T, class Visit>
constexpr void forEachField(const Visit& visit) {
  // A local copy, since a table in static memory would need a relocation for each of its texts.
  constexpr auto fields = tableOf<T>;
  std::apply([&visit](const auto&... each) { (visit(each), ...); }, fields);
}

template <Record T>
std::vector<std::string_view> keysOf() {
  std::vector<std::string_view> keys;
  forEachField<T>([&keys](const auto& field) { keys.push_back(field.key); });
  return keys;
}

/// The position of a member's field in a table.
template <class Fields, class Member>
constexpr std::size_t fieldIndex(const Fields& table, Member member) {
  const auto isOther = [member](const auto& field) {
    if constexpr (std::same_as<decltype(field.member), Member>)
      return field.member != member;
    return true;
  };
  std::size_t index = 0;
  std::apply([&](const auto&... each) { static_cast<void>(((isOther(each) && ++index != 0) && ...)); }, table);
  return index;
}

} // namespace archdb::model
