#include "model/processor.hpp"

#include <fmt/core.h>

namespace archdb::model {

std::string variantOf(Tag<MatrixInstruction> /*tag*/, const MatrixInstruction& matrix) {
  return fmt::format("(wave{}, {} x {})", matrix.waveSize, toString(matrix.a.type), toString(matrix.b.type));
}

std::string variantOf(Tag<Hazard> /*tag*/, const Hazard& hazard) {
  std::string variant;
  if (hazard.inputBits)
    variant.append("(").append(std::to_string(*hazard.inputBits)).append("-bit inputs)");
  if (hazard.filler != scalarNop)
    variant.append("(").append(hazard.filler).append(")");
  if (hazard.condition != HazardCondition::Always)
    variant.append("(").append(toString(hazard.condition)).append(")");
  return variant;
}

} // namespace archdb::model
