// The values that a numeric field of an instruction can hold.
#pragma once

#include "probes/instructions/examples.hpp"

#include <archdb/instruction_form.hpp>

#include <llvm/ADT/STLFunctionalExtras.h>

namespace archdb::gen {

/// Gives the line that has this value in the field.
using LineWithValue = llvm::function_ref<std::string(std::int64_t)>;

/// The width of the field, with its sign.
unsigned fieldBits(Assembler& assembler, LineWithValue lineWith);

/// The range of a memory instruction's immediate offset; nothing if it has none.
std::optional<OffsetRange> probeOffset(Assembler& assembler, const Example& example, InstructionClass unit);

} // namespace archdb::gen
