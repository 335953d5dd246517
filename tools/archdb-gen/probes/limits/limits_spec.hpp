// The limits that data/spec/limits.yaml declares.
#pragma once

#include "probe.hpp"

namespace archdb::gen {

/// Sets them and records their sources. The ISA version and the LDS of a workgroup must be known by now.
void addDocumentedLimits(Probe& probe);

} // namespace archdb::gen
