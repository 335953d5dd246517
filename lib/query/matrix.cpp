#include <archdb/matrix.hpp>

#include <tuple>

namespace archdb {
namespace {

bool serves(ElementType offered, ElementType wanted) {
  return offered == wanted || (offered == ElementType::Iu8 && wanted == ElementType::Int8);
}

bool computes(const MatrixInstruction& entry, const MatrixRequest& request) {
  return serves(entry.a.type, request.a) && serves(entry.b.type, request.b) && entry.c.type == request.accumulator &&
         entry.d.type == request.accumulator && entry.m == request.m.value_or(entry.m) &&
         entry.n == request.n.value_or(entry.n) && entry.sparse == request.sparse &&
         (entry.scale ? request.scaleBlockElements == entry.scale->blockElements : !request.scaleBlockElements);
}

/// A larger result reads fewer input registers for each operation.
auto meritOf(const MatrixInstruction& entry) {
  return std::tuple(entry.opsPerCuPerCycle.value_or(0), -entry.blocks, std::uint32_t{entry.m} * entry.n, entry.k);
}

} // namespace

const MatrixInstruction* fastestMatrixInstruction(const Arch& arch, const MatrixRequest& request) noexcept {
  const std::uint32_t waveSize = request.waveSize.value_or(arch.limits().defaultWaveSize);
  const MatrixInstruction* best = nullptr;
  for (const MatrixInstruction& entry : arch.matrixInstructions())
    if (computes(entry, request) && entry.waveSize == waveSize && (best == nullptr || meritOf(entry) > meritOf(*best)))
      best = &entry;
  return best;
}

} // namespace archdb
