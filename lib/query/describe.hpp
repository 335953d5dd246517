#pragma once

#include "tree/node.hpp"

#include <archdb/arch.hpp>

// An Arch as trees of values, for the front ends and for comparing. Unknown values are null.

namespace archdb::detail {

/// The target, its identity and the family's name.
model::Node describeIdentity(const Arch& arch);
/// All but the instructions and the other long sections: what `archdb show` gives.
model::Node describe(const Arch& arch);
/// The part of that which is about the GPU, and so is compared.
model::Node describeFacts(const Arch& arch);
/// A section that describe() leaves out for its length; nothing for any other key.
std::optional<model::Node> describeLongSection(const Arch& arch, std::string_view key);
/// How an instruction is written: its mnemonic, aliases and example.
model::Node describeSpelling(const Instruction& instruction);
/// Its spelling, then its traits and its form.
model::Node describe(const Instruction& instruction);

} // namespace archdb::detail
