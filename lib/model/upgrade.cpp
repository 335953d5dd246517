#include "model/upgrade.hpp"

#include "model/spec/corrections.hpp"
#include "model/spec/spec.hpp"

namespace archdb::model {
namespace {

/// Never destroyed, so that a file can be read while the program exits.
template <class T>
const T& builtIn(std::string_view name) {
  static const T& content = *new T(Spec().read<T>(name));
  return content;
}

/// Format 1 has no traits, no kinds of hazard for its instructions, and no rules for the registers of matrix
/// instructions. Its `matrix_read_same_c` is about a chain of one instruction.
void upgradeFormat1(Processor& processor) {
  apply(builtIn<InstructionRules>("traits.yaml"), processor.features, processor.instructions);
  for (MatrixInstruction& entry : processor.matrixInstructions) {
    entry.registerAlignment = static_cast<std::uint8_t>(processor.limits.vgprTupleAlignment);
    // The processors with AGPRs are those with MFMA.
    entry.resultApart = processor.limits.agprFile == AgprFile::None;
  }
  for (Hazard& record : processor.hazards) {
    WaitStatesByUse& waitStates = record.waitStates;
    if (parseEnum<HazardProducer>(record.producer))
      waitStates.matrixReadSameC = waitStates.matrixReadC;
    else
      waitStates.matrixChain = waitStates.matrixReadSameC;
  }
}

} // namespace

void upgradeFormat(Processor& processor, int fileVersion) {
  if (fileVersion < 2)
    upgradeFormat1(processor);
}

void addMissingCorrections(Processor& processor) {
  correct(processor, builtIn<Corrections>("corrections.yaml"), CorrectionScope::Stricter);
  std::erase_if(processor.matrixInstructions, std::mem_fn(&MatrixInstruction::assemblerOnly));
}

} // namespace archdb::model
