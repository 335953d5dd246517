#pragma once

#include <string>
#include <vector>

namespace archdb::tool {

/// Runs a command in place of this process. Throws Error if it can't be started.
[[noreturn]] void replaceProcess(std::vector<std::string> command);

} // namespace archdb::tool
