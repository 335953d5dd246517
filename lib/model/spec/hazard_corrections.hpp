#pragma once

#include "model/hazards/table.hpp"
#include "model/spec/correction_spec.hpp"

namespace archdb::model {

/// Raises the pairs that the correction names, as far as the processor has their producers and uses. Returns whether
/// it has any such pair.
bool apply(const HazardCorrection& correction, std::span<const Instruction> instructions, HazardTable& table,
           const ChangeLog& log);

} // namespace archdb::model
