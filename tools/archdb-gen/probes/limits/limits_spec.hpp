// The limits that data/spec/limits.yaml declares.
#pragma once

#include "probe.hpp"

namespace archdb::gen {

/// Sets them, and returns their sources. The LDS of a workgroup must be known by now.
Sources addDocumentedLimits(const Spec& spec, const Identity& identity, Limits& limits);

} // namespace archdb::gen
