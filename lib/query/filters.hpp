#pragma once

#include <archdb/arch.hpp>
#include <archdb/matrix.hpp>

#include <string>

// A filter that selects nothing on one processor is the answer "no". One that would select nothing on any processor
// is a mistake, which "no" would hide.

namespace archdb::detail {

/// The message for a shell pattern that fits no instruction of `arch`. Throws Error if it fits none anywhere.
std::string describeUnmatchedPattern(const Arch& arch, const std::string& pattern);

/// Throws Error if no processor has a matrix instruction with the request's tile, or none with its scale block.
void requireExistingShape(const MatrixRequest& request);

} // namespace archdb::detail
