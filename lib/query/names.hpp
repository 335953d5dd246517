#pragma once

#include "tree/field.hpp"

#include <archdb/arch.hpp>
#include <archdb/name_list.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace archdb::detail {

/// As Arch::has, but nothing instead of an Error where the name means something and only this processor's data is
/// silent about it. A name that one of `peers` has means something too.
std::optional<bool> answerFor(const Arch& arch, std::string_view name, std::span<const Arch> peers = {});

/// As Arch::custom, but it tells a flag from a number.
std::optional<model::FlagOrNumber> customValue(const Arch& arch, std::string_view name,
                                               std::span<const Arch> peers = {});

/// Those of `archs` that have all the names of `with` and none of `without`, each as Arch::has takes it. One whose data
/// is silent about a name of `with` is left out. Throws Error if that is so for a name of `without`, and for a name
/// that means nothing on any processor.
std::vector<Arch> selectByNames(std::span<const Arch> archs, const NameList& with, const NameList& without);

/// The message for a mnemonic that only other processors have. Throws Error if none has it.
std::string describeMissingInstruction(const Arch& arch, std::string_view mnemonic);

/// Throws Error, with that message, if the processor has no such instruction.
Instruction requireInstruction(const Arch& arch, std::string_view mnemonic);

} // namespace archdb::detail
