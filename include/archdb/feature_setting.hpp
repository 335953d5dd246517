#pragma once

#include <archdb/enum.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace archdb {

/// The state of a target-ID feature. Code that leaves one unspecified runs with either setting.
enum class FeatureSetting : std::uint8_t { Unspecified, Off, On };
constexpr auto enumNames(FeatureSetting) { return std::to_array<std::string_view>({"unspecified", "off", "on"}); }

} // namespace archdb
