#pragma once

#include "support/text.hpp"
#include "tree/field.hpp"
#include "tree/node.hpp"

#include <algorithm>
#include <type_traits>

namespace archdb::model {

// Each of these throws LineError, and calls the value `what`.
void expectKind(const Node& node, std::string_view what, Node::Kind kind);
void expectAtMost(const Node& node, std::string_view what, std::size_t size, std::size_t limit);
bool decodeBool(const Node& node, std::string_view what);
std::int64_t decodeInteger(const Node& node, std::string_view what, Bounds bounds);
double decodeReal(const Node& node, std::string_view what);
FlagOrNumber decodeFlagOrNumber(const Node& node, std::string_view what);
/// Throws for a key of the map that is not among `keys`.
void expectKeys(const Node& node, const std::vector<std::string_view>& keys);
[[noreturn]] void raiseMissingKey(const Node& node, std::string_view what, std::string_view key);
[[noreturn]] void raiseNothingToRemove(const Node& node, std::string_view name,
                                       const std::vector<std::string_view>& names);

/// `bounds`, narrowed to what a T can hold.
template <std::integral T>
constexpr Bounds boundsFor(Bounds bounds) {
  constexpr auto max = std::min<std::uint64_t>(std::numeric_limits<T>::max(), Bounds().max);
  return {std::max<std::int64_t>(bounds.min, std::numeric_limits<T>::min()), std::min<std::int64_t>(bounds.max, max)};
}

/// Runs `call`, and gives its Error the node's line.
template <class Call>
auto atLine(const Node& node, const Call& call) {
  try {
    return call();
  } catch (const LineError&) {
    throw;
  } catch (const Error& error) {
    throw LineError(node.line, error.what());
  }
}

template <Record T>
void checkRecordAt(const Node& node, const T& record) {
  if constexpr (requires { checkRecord(Tag<T>{}, record); })
    atLine(node, [&record] { checkRecord(Tag<T>{}, record); });
}

template <class T>
T decode(const Node& node, std::string_view what = "the file", Bounds bounds = {});

template <Record T>
T decodeRecord(const Node& node, std::string_view what) {
  expectKind(node, what, Node::Kind::Map);
  T record{};
  std::size_t found = 0;
  std::string_view missing;
  forEachField<T>([&](const auto& field) {
    if (const Node* item = node.find(field.key)) {
      using Type = typename std::remove_cvref_t<decltype(field)>::Type;
      record.*field.member = decode<Type>(*item, field.key, field.bounds);
      ++found;
    } else if (!field.omitted && missing.empty()) {
      missing = field.key;
    }
  });
  // A misspelt key is the cause of the missing one, so it is reported first.
  if (found != node.items.size())
    expectKeys(node, keysOf<T>());
  if (!missing.empty())
    raiseMissingKey(node, what, missing);
  checkRecordAt(node, record);
  return record;
}

template <class T>
T decodeList(const Node& node, std::string_view what, Bounds bounds) {
  expectKind(node, what, KeyedList<T> ? Node::Kind::Map : Node::Kind::List);
  if constexpr (FixedCapacity<T>)
    expectAtMost(node, what, node.items.size(), T::capacity);
  T list;
  if constexpr (requires { list.reserve(1); })
    list.reserve(node.items.size());
  for (const Node& item : node.items) {
    if constexpr (KeyedList<T>)
      list.emplace_back(item.key, decode<typename T::value_type::second_type>(item, item.key, bounds));
    else if constexpr (SetOfEnums<T>)
      list.insert(decode<typename T::value_type>(item, what));
    else
      list.push_back(decode<typename T::value_type>(item, what, bounds));
  }
  return list;
}

/// The value that a tree spells. Unknown and missing keys, wrong types and values out of range throw LineError.
template <class T>
T decode(const Node& node, std::string_view what, Bounds bounds) {
  if constexpr (std::same_as<T, Node>) {
    return node;
  } else if constexpr (Record<T>) {
    return decodeRecord<T>(node, what);
  } else if constexpr (std::same_as<T, bool>) {
    return decodeBool(node, what);
  } else if constexpr (std::integral<T>) {
    return static_cast<T>(decodeInteger(node, what, boundsFor<T>(bounds)));
  } else if constexpr (std::floating_point<T>) {
    return static_cast<T>(decodeReal(node, what));
  } else if constexpr (std::same_as<T, FlagOrNumber>) {
    return decodeFlagOrNumber(node, what);
  } else if constexpr (NamedEnum<T>) {
    expectKind(node, what, Node::Kind::Text);
    return atLine(node, [&] { return requireEnum<T>(what, node.text); });
  } else if constexpr (TextLike<T>) {
    expectKind(node, what, Node::Kind::Text);
    if constexpr (FixedCapacity<T>)
      expectAtMost(node, what, node.text.size(), T::capacity);
    return T(node.text);
  } else if constexpr (Optional<T>) {
    return node.kind == Node::Kind::Null ? T() : T(decode<typename T::value_type>(node, what, bounds));
  } else {
    return decodeList<T>(node, what, bounds);
  }
}

} // namespace archdb::model
