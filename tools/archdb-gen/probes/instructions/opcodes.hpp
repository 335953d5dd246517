// LLVM's real opcodes of all processors, by mnemonic.
#pragma once

#include "llvm/target.hpp"

#include <llvm/MC/MCInstrDesc.h>

#include <string_view>
#include <vector>

namespace archdb::gen {

/// One mnemonic, and the opcodes that print as it on any processor.
struct MnemonicOpcodes {
  std::string_view mnemonic;
  /// Without those in SDWA and DPP encodings, unless there are no others.
  std::vector<unsigned> opcodes;
  bool anySdwa = false;
  bool anyDpp = false;
};

/// Sorted by mnemonic. A dual-issue opcode stands under the mnemonic of its first half.
const std::vector<MnemonicOpcodes>& allMnemonics();

/// The mnemonic of an opcode, without a suffix.
std::string_view mnemonicOf(unsigned opcode);

const llvm::MCInstrDesc& describe(unsigned opcode);

/// An instruction with this opcode, in which no two operands share a register and every other field is 0.
/// Nothing if the opcode takes a register class that the processor lacks.
std::optional<llvm::MCInst> sampleInstruction(const McTarget& target, unsigned opcode);

/// The register class of an operand; negative for an immediate, and for a class that the processor lacks.
int registerClassOf(const McTarget& target, const llvm::MCOperandInfo& operand);

/// Whether the operand has one bit a lane.
bool isLaneMask(const McTarget& target, const llvm::MCOperandInfo& operand);

} // namespace archdb::gen
