#pragma once

#include <cstddef>
#include <string_view>

namespace archdb::detail {

/// What stands between the targets of a list.
inline constexpr const char* listSeparators = ",; \t\n\v\f\r";
/// The --offload-arch of AMD's SPIR-V.
inline constexpr const char* spirvTargetName = "amdgcnspirv";

/// Takes the first word off `text`; empty at its end. It avoids string_view's find, which calls the C library, so that
/// it also runs in device code.
constexpr std::string_view takeWord(std::string_view& text) {
  const auto isSeparator = [](char character) {
    for (const char* separator = listSeparators; *separator != '\0'; ++separator)
      if (character == *separator)
        return true;
    return false;
  };
  while (!text.empty() && isSeparator(text.front()))
    text.remove_prefix(1);
  std::size_t size = 0;
  while (size < text.size() && !isSeparator(text[size]))
    ++size;
  const std::string_view word(text.data(), size);
  text.remove_prefix(size);
  return word;
}

} // namespace archdb::detail
