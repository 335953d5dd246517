#include "support/attempt.hpp"
#include "support/text.hpp"

#include <archdb/inline_constant.hpp>

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace archdb {
namespace {

using Bits = std::optional<std::uint64_t>;

std::uint64_t allOnes(ConstantType type) { return ~std::uint64_t{0} >> (64 - bitsOf(type)); }

template <class Real>
std::optional<Real> parseReal(std::string_view text) {
  Real value{};
  const auto [stop, status] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool isWhole = status == std::errc() && stop == text.data() + text.size();
  return isWhole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// The nearest 16-bit float; nothing if that is infinite, or zero for a value that is not.
Bits halfBits(double value) {
  constexpr int lowestExponent = -14;
  constexpr int fractionBits = 10;
  constexpr double infinity = 0x7c00;
  const int exponent = value == 0 ? lowestExponent : std::max(std::ilogb(value), lowestExponent);
  const double magnitude = std::ldexp(exponent - lowestExponent, fractionBits) +
                           std::nearbyint(std::ldexp(std::abs(value), fractionBits - exponent));
  if (magnitude >= infinity || (magnitude == 0 && value != 0))
    return std::nullopt;
  return static_cast<std::uint64_t>(magnitude) | (std::signbit(value) ? 0x8000U : 0U);
}

Bits parseBits(std::string_view text, ConstantType type) {
  const auto fitting = [type](Bits bits) { return bits && *bits <= allOnes(type) ? bits : std::nullopt; };
  if (text.starts_with("0x"))
    return fitting(parseInteger<std::uint64_t>(text.substr(2), 16));
  if (type == ConstantType::F32) {
    const auto value = parseReal<float>(text);
    return value ? Bits(std::bit_cast<std::uint32_t>(*value)) : std::nullopt;
  }
  if (type == ConstantType::F16 || type == ConstantType::F64) {
    const auto value = parseReal<double>(text);
    return !value ? std::nullopt : type == ConstantType::F16 ? halfBits(*value) : std::bit_cast<std::uint64_t>(*value);
  }
  if (!text.starts_with('-'))
    return fitting(parseInteger<std::uint64_t>(text));
  const auto value = parseInteger<std::int64_t>(text);
  const std::int64_t lowest = -static_cast<std::int64_t>(allOnes(type) / 2) - 1;
  return value && *value >= lowest ? Bits(static_cast<std::uint64_t>(*value) & allOnes(type)) : std::nullopt;
}

ConstantType defaultType(std::string_view text) {
  const bool isReal = !text.starts_with("0x") && text.find_first_of(".e") != std::string_view::npos;
  return isReal ? ConstantType::F32 : ConstantType::I32;
}

} // namespace

ConstantCheck checkConstant(const Arch& arch, std::string_view value, std::optional<ConstantType> operandType) {
  const std::string text = lowerCase(trim(value));
  const ConstantType type = operandType.value_or(defaultType(text));
  const Bits bits = parseBits(text, type);
  if (!bits)
    throw Error(fmt::format("{} is not a value of type {}; give a number in its range, a bit pattern such as 0x3c00, "
                            "or another type",
                            quote(value), toString(type)));
  return {type, fmt::format("0x{:0{}x}", *bits, bitsOf(type) / 4), isInlineConstant(arch, type, *bits)};
}

Result<ConstantCheck> tryCheckConstant(const Arch& arch, std::string_view value,
                                       std::optional<ConstantType> operandType) {
  return attempt([&] { return checkConstant(arch, value, operandType); });
}

} // namespace archdb
