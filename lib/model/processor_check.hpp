#pragma once

#include "model/processor_file.hpp"

namespace archdb::model {

/// Checks what a single record can't: that names are valid and stand once, and that what an entry names exists. Throws
/// LineError with the nearest line of `root`, the file at `path` that the processor was read from.
void checkProcessor(const Processor& processor, const Node& root, std::string_view path, const Vocabulary& vocabulary);

} // namespace archdb::model
