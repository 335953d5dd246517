#pragma once

#include <archdb/arch.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace archdb {

/// The type of the operand that a constant is for.
enum class ConstantType : std::uint8_t { I16, I32, I64, F16, F32, F64 };
constexpr auto enumNames(ConstantType) {
  return std::to_array<std::string_view>({"i16", "i32", "i64", "f16", "f32", "f64"});
}

/// 16, 32 or 64.
constexpr unsigned bitsOf(ConstantType type) noexcept { return 16U << (static_cast<unsigned>(type) % 3); }

/// Whether an operand of this type holds the value with this bit pattern without a literal. A pattern wider than the
/// type is not one of its values.
ARCHDB_API bool isInlineConstant(const Arch& arch, ConstantType type, std::uint64_t bits) noexcept;

/// The same for a value whose C++ type is the operand's: a 16-, 32- or 64-bit integer, `float`, `double`, or a 16-bit
/// float such as `_Float16`. -0.0 is not an inline constant.
template <class T>
  requires(std::integral<T> && sizeof(T) >= 2 && sizeof(T) <= 8)
bool isInlineConstant(const Arch& arch, T value) noexcept {
  using enum ConstantType;
  return isInlineConstant(arch, sizeof(T) == 2 ? I16 : sizeof(T) == 4 ? I32 : I64, std::make_unsigned_t<T>(value));
}
inline bool isInlineConstant(const Arch& arch, float value) noexcept {
  return isInlineConstant(arch, ConstantType::F32, std::bit_cast<std::uint32_t>(value));
}
inline bool isInlineConstant(const Arch& arch, double value) noexcept {
  return isInlineConstant(arch, ConstantType::F64, std::bit_cast<std::uint64_t>(value));
}
#ifdef __FLT16_MANT_DIG__
inline bool isInlineConstant(const Arch& arch, _Float16 value) noexcept {
  return isInlineConstant(arch, ConstantType::F16, std::bit_cast<std::uint16_t>(value));
}
#endif

/// A value that was given as text, and whether it is an inline constant.
struct ConstantCheck {
  ConstantType type = ConstantType::I32;
  /// The bit pattern, as a hexadecimal literal of the type's width: "0x3800".
  std::string bits;
  bool isInline = false;

  bool operator==(const ConstantCheck&) const = default;
};

/// Reads a decimal number, which is rounded to the type, or a bit pattern such as "0x3e22f983". Without a type, a
/// number with a point or an exponent is F32, and any other I32. Throws Error for text that is no value of the type.
ARCHDB_API ConstantCheck checkConstant(const Arch& arch, std::string_view value,
                                       std::optional<ConstantType> operandType = {});
ARCHDB_API Result<ConstantCheck> tryCheckConstant(const Arch& arch, std::string_view value,
                                                  std::optional<ConstantType> operandType = {});

} // namespace archdb
