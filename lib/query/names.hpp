#pragma once

#include <archdb/arch.hpp>

#include <optional>
#include <string_view>

namespace archdb::detail {

/// Whether `name`, as Arch::has takes it, means something on this or a shipped processor.
bool isMeaningful(const Arch& arch, std::string_view name);
[[noreturn]] void raiseMeaningless(const Arch& arch, std::string_view name);

/// As Arch::has, but nothing instead of an Error where the name means something and only this processor's data is
/// silent about it.
std::optional<bool> answerFor(const Arch& arch, std::string_view name);

/// The message for a mnemonic that only other processors have. Throws Error if none has it.
std::string describeMissingInstruction(const Arch& arch, std::string_view mnemonic);

/// Throws Error, with that message, if the processor has no such instruction.
Instruction requireInstruction(const Arch& arch, std::string_view mnemonic);

} // namespace archdb::detail
