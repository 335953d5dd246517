// Aliases that are the canonical mnemonic of no processor, and so can't be enumerated from LLVM's opcodes.
#pragma once

#include "tree/field.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace archdb::gen {

/// The spellings of `mnemonic` that are worth putting to the assembler. `declared` is data/spec/aliases.yaml.
std::vector<std::string> otherSpellings(std::string_view mnemonic, const model::Keyed<std::string>& declared);

} // namespace archdb::gen
