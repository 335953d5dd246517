// The constants that need no literal, found by the size of what the assembler makes of them.
#pragma once

#include "llvm/assembler.hpp"

#include <archdb/inline_constant_set.hpp>

namespace archdb::gen {

InlineConstants probeInlineConstants(Assembler& assembler);

} // namespace archdb::gen
