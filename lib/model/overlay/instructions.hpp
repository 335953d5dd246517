#pragma once

#include "model/processor.hpp"
#include "tree/patch.hpp"

namespace archdb::model {

/// What the tables that go by mnemonic have to follow.
struct InstructionEdits {
  std::vector<std::string> removed;
  /// Each mnemonic that is `like` another, with that other. Matrix instructions state their own rows, and are left out.
  Keyed<std::string> copied;
};

/// Applies the `instructions` and `forms` of an overlay to a sorted list.
InstructionEdits patchInstructions(std::vector<Instruction>& instructions, const Node& root, ChangedKeys& changed);

} // namespace archdb::model
