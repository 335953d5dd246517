#pragma once

#include <archdb/arch.hpp>

#include <string_view>

namespace archdb::detail {

/// Whether a dotted key leads to a value, or a group of values, that the target's file could hold. It allocates
/// nothing.
bool isKey(const Arch& arch, std::string_view key);
/// Throws the Error for a key that is none, which names the level that is wrong and what may stand there.
[[noreturn]] void raiseUnknownKey(const Arch& arch, std::string_view key);

} // namespace archdb::detail
