#pragma once

#include <archdb/detail/export.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>

namespace archdb {

/// An enum that counts from 0 and has `enumNames(E)`: its spellings in YAML, in JSON and on the command line.
template <class E>
concept NamedEnum = requires(E value) { enumNames(value)[0]; };

/// The spelling of an enumerator; empty for a value that is none.
template <NamedEnum E>
constexpr std::string_view toString(E value) noexcept {
  const auto index = static_cast<std::size_t>(value);
  return index < enumNames(value).size() ? std::string_view(enumNames(value)[index]) : std::string_view();
}

/// Every enumerator, in order: `for (const Capability which : enumValues<Capability>())`.
template <NamedEnum E>
constexpr auto enumValues() noexcept {
  std::array<E, enumNames(E{}).size()> values{};
  for (std::size_t index = 0; index < values.size(); ++index)
    values[index] = static_cast<E>(index);
  return values;
}

/// The enumerator with this spelling.
template <NamedEnum E>
constexpr std::optional<E> parseEnum(std::string_view text) noexcept {
  std::size_t index = 0;
  for (const std::string_view name : enumNames(E{})) {
    if (name == text)
      return static_cast<E>(index);
    ++index;
  }
  return std::nullopt;
}

namespace detail {
template <class E>
concept LargeEnum = NamedEnum<E> && (enumNames(E{}).size() > 32);
} // namespace detail

/// A set of enumerators, iterated in their order. A named enum may have 64 of them, and another 32.
template <class E>
class EnumSet {
  using Bits = std::conditional_t<detail::LargeEnum<E>, std::uint64_t, std::uint32_t>;

public:
  using value_type = E;

  class iterator {
  public:
    using value_type = E;
    using difference_type = std::ptrdiff_t;

    constexpr iterator() = default;
    constexpr explicit iterator(Bits rest) : rest_(rest) {}
    constexpr E operator*() const { return static_cast<E>(std::countr_zero(rest_)); }
    constexpr iterator& operator++() { return *this = iterator(rest_ & (rest_ - 1)); }
    constexpr iterator operator++(int) {
      const iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const iterator&) const = default;

  private:
    Bits rest_ = 0;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<E> values) {
    for (const E value : values)
      insert(value);
  }

  constexpr void insert(E value) { bits_ |= bit(value); }
  constexpr void erase(E value) { bits_ &= ~bit(value); }
  constexpr bool contains(E value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool intersects(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr std::size_t size() const { return static_cast<std::size_t>(std::popcount(bits_)); }
  constexpr iterator begin() const { return iterator(bits_); }
  constexpr iterator end() const { return iterator(); }
  constexpr EnumSet& operator|=(EnumSet other) {
    bits_ |= other.bits_;
    return *this;
  }
  friend constexpr EnumSet operator|(EnumSet one, EnumSet other) { return one |= other; }
  constexpr bool operator==(const EnumSet&) const = default;

private:
  static constexpr Bits bit(E value) { return Bits{1} << static_cast<unsigned>(value); }

  Bits bits_ = 0;
};

} // namespace archdb
