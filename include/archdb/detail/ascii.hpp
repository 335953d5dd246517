#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// Text helpers that ignore the locale, and that constant expressions and HIP device code can call.

namespace archdb::detail {

constexpr char toLower(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

constexpr bool equalsLowerCase(std::string_view text, std::string_view lowerCase) {
  if (text.size() != lowerCase.size())
    return false;
  for (std::size_t index = 0; index < text.size(); ++index)
    if (toLower(text[index]) != lowerCase[index])
      return false;
  return true;
}

/// The value of a hexadecimal digit; 16 for any other character.
constexpr std::uint32_t digitValue(char character) {
  const auto decimal = static_cast<std::uint32_t>(character - '0');
  const auto letter = static_cast<std::uint32_t>((character | 0x20) - 'a');
  if (decimal < 10)
    return decimal;
  return letter < 6 ? letter + 10 : 16;
}

/// The value of one or two decimal digits without a leading zero; 0 for any other text.
constexpr std::uint32_t majorValue(std::string_view digits) {
  if (digits.empty() || digits.size() > 2)
    return 0;
  const std::uint32_t first = digitValue(digits.front());
  const std::uint32_t last = digitValue(digits.back());
  if (first == 0 || first > 9 || last > 9)
    return 0;
  return digits.size() == 2 ? first * 10 + last : last;
}

} // namespace archdb::detail
