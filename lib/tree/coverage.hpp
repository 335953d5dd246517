// Whether a field table has exactly one entry for each member of its struct. C++20 can't list members, but it can
// tell how many initialisers an aggregate takes.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <tuple>
#include <type_traits>
#include <utility>

namespace archdb::model {

/// Initialises any member of T. It refuses T's bases, so the compiler goes on to their members.
template <class T, std::size_t Position>
struct AnyMemberOf {
  template <class Member>
    requires(!std::is_base_of_v<Member, T>)
  operator Member() const {
    // It is never called, but clang wants a definition if T is in an unnamed namespace.
    std::abort();
  }
};

template <class T, std::size_t... Position>
constexpr bool takesInitialisers(std::index_sequence<Position...> /*count*/) {
  return requires { T{AnyMemberOf<T, Position>()...}; };
}

template <class First, class Second>
constexpr bool overlap(const First& first, const Second& second) {
  // With a sanitizer, GCC can't compare the addresses of functions at compile time.
  if constexpr (std::is_same_v<decltype(first.member), decltype(second.member)> &&
                std::is_member_object_pointer_v<decltype(first.member)>)
    if (first.member == second.member)
      return true;
  return !first.key.empty() && first.key == second.key;
}

/// Fields that are accessors count for no member. A class with private members can have only such.
template <class T, class... Fields>
constexpr bool coversEachMember(const std::tuple<Fields...>& table) {
  constexpr std::size_t members = (std::size_t{std::is_member_object_pointer_v<decltype(Fields::member)>} + ... + 0);
  const bool distinct = std::apply(
      [](const auto&... all) {
        [[maybe_unused]] const auto standsOnce = [&](const auto& one) {
          return (int{overlap(one, all)} + ... + 0) == 1;
        };
        return (standsOnce(all) && ...);
      },
      table);
  if constexpr (std::is_aggregate_v<T>)
    return distinct && takesInitialisers<T>(std::make_index_sequence<members>()) &&
           !takesInitialisers<T>(std::make_index_sequence<members + 1>());
  else
    return distinct && members == 0;
}

} // namespace archdb::model
