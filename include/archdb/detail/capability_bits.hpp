#pragma once

#include <cstddef>
#include <cstdint>

namespace archdb::detail {

/// A processor's answers, one bit for each Capability.
struct CapabilityBits {
  static constexpr std::size_t capacity = 256;

  std::uint64_t known[capacity / 64] = {};
  std::uint64_t present[capacity / 64] = {};

  constexpr bool isKnown(std::uint8_t index) const { return (known[index / 64] >> (index % 64U) & 1U) != 0; }
  constexpr bool isPresent(std::uint8_t index) const { return (present[index / 64] >> (index % 64U) & 1U) != 0; }
  constexpr void set(std::uint8_t index, bool value) {
    known[index / 64] |= std::uint64_t{1} << (index % 64U);
    present[index / 64] |= std::uint64_t{value} << (index % 64U);
  }
};

} // namespace archdb::detail
