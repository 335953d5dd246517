#pragma once

#include <archdb/archdb.hpp>

namespace archdb::test {

/// Asks each kind of question about one target that needs no memory of its own, and sums up the answers. On a
/// shipped processor none of them fails.
inline std::size_t askEveryQuery(const Arch& arch) {
  std::size_t sum = arch.processor().size() + arch.members().size() + arch.provenance("family").source.size();
  sum += static_cast<std::size_t>(arch.has("mfma") + isInlineConstant(arch, 0.5F) + isInlineConstant(arch, -4.0));
  for (const std::string_view feature : arch.features())
    sum += static_cast<std::size_t>(arch.hasFeature(feature));
  sum += waitAllText(arch).view().size();
  for (const char* key : {"hazards.valu-write-vcc.valu_read", "instructions.s_nop.operands.0", "capabilities.mfma"})
    sum += arch.provenance(key).source.size();

  for (const Instruction listed : arch.instructions()) {
    const Instruction instruction = arch.instruction(listed.mnemonic()).value();
    sum += instruction.example().size() + instruction.aliases().size() + instruction.form().operands.size();
    sum += waitText(arch, instruction).value_or(AssemblyText()).view().size();
    sum += static_cast<std::size_t>(hazard(arch, instruction, HazardUse::ValuRead).has_value());
  }
  for (std::uint8_t use = 0; use < enumNames(HazardUse{}).size(); ++use)
    sum += static_cast<std::size_t>(hazard(arch, HazardProducer::ValuWriteSgpr, HazardUse{use}).has_value());
  for (const MatrixInstruction& matrix : arch.matrixInstructions()) {
    sum += static_cast<std::size_t>(fastestMatrixInstruction(arch, {matrix.a.type, matrix.b.type, matrix.d.type}) !=
                                    nullptr);
    sum += matrixAssembly(matrix, packMatrixRegisters(matrix)).view().size();
  }

  for (const std::uint32_t size : {1U, 65U, 200U}) {
    const KernelUsage usage = {.vgprs = size, .sgprs = size / 3, .ldsBytes = size * 100};
    sum += occupancy(arch, usage).wavesPerSimd + static_cast<std::size_t>(cutForOneMoreWave(arch, usage).has_value());
  }
  return sum + occupancyBudget(arch, 4).vgprs;
}

} // namespace archdb::test
