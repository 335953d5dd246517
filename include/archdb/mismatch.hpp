#pragma once

#include <archdb/enum.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace archdb {

/// The first thing that keeps code from loading.
enum class Mismatch : std::uint8_t { None, Processor, Sramecc, Xnack };
constexpr auto enumNames(Mismatch) {
  return std::to_array<std::string_view>({"none", "processor", "sramecc", "xnack"});
}

} // namespace archdb
