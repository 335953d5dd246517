// The hazards after the kinds of producer.
#pragma once

#include "probes/hazards/matrix_hazards.hpp"

namespace archdb::gen {

using NeedsByKind = std::map<HazardProducer, Needs>;

/// Asks about each kind that the processor has, with each use that can follow it, under each condition.
NeedsByKind probeKinds(const Identity& identity, const Limits& limits, Backend& backend, MatrixHazards& matrix);

/// Whether this LLVM keeps an SGPR write of gfx12 from its readers. Throws Error if a pass that it is expected to have
/// does not do its work.
bool knowsScalarHazards();

} // namespace archdb::gen
