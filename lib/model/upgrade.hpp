#pragma once

#include "model/processor.hpp"

namespace archdb::model {

/// Gives what was read from a whole file of this `format_version` what that format lacked.
void upgradeFormat(Processor& processor, int fileVersion);

/// Applies each correction that makes an answer safer and that the file does not list.
void addMissingCorrections(Processor& processor);

} // namespace archdb::model
