#pragma once

#include "model/processor.hpp"

namespace archdb::model {

/// Brings what was read from a whole file of this `format_version` up to date: it gets what that format lacked, and
/// each correction that makes an answer safer and that the file does not list.
void upgrade(Processor& processor, int fileVersion);

} // namespace archdb::model
