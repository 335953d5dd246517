#pragma once

#include "model/processor.hpp"
#include "tree/patch.hpp"

namespace archdb::model {

/// Applies the `instructions` and `forms` of an overlay to a sorted list. Returns the mnemonics that it removed.
std::vector<std::string> patchInstructions(std::vector<Instruction>& instructions, const Node& root,
                                           ChangedKeys& changed);

} // namespace archdb::model
