#pragma once

#include "common/arguments.hpp"

// What completion offers from the database, for the programs that link it.

namespace archdb::tool {

/// The processors; once one is typed in full, also its valid settings.
Words targetIds(std::string_view typed);
Words familyNames(std::string_view typed);
/// Each product by its shortest name.
Words productNames(std::string_view typed);

// `target` is the value of an earlier argument.
Suggest mnemonicsOf(const std::string& target);
/// The keys that `archdb get` takes.
Suggest keysOf(const std::string& target);

} // namespace archdb::tool
