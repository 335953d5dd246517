#pragma once

#include <string_view>

namespace archdb::gen {

/// Writes a message to stderr while YAML may be going to stdout. If both are one file or pipe, it is a YAML comment.
void notice(std::string_view message);

} // namespace archdb::gen
