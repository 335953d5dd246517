#pragma once

#include <archdb/arch.hpp>

#include <algorithm>
#include <string>

namespace archdb::test {

/// Whether a correction took the instruction out, though the assembler has it.
inline bool onlyAssembles(const Arch& arch, std::string_view mnemonic) {
  const std::string key = "instructions." + std::string(mnemonic);
  return std::ranges::any_of(arch.corrections(), [&key](const Correction& each) { return each.key == key; });
}

} // namespace archdb::test
