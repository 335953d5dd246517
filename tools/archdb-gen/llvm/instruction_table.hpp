// What the instruction probe learnt from LLVM beyond what the file holds.
#pragma once

#include <llvm/MC/MCInst.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace archdb::gen {

/// The machine instructions behind one canonical mnemonic. The assembler produced each of them on this processor.
struct ProvenInstruction {
  /// The instruction's example.
  llvm::MCInst example;
  /// Of a memory instruction: one for each other way in which it touches registers and memory, such as an atomic that
  /// returns a value, a load into LDS, or a sample with no result.
  std::vector<llvm::MCInst> variants;
};

struct InstructionTable {
  std::map<std::string, ProvenInstruction, std::less<>> byMnemonic;
};

} // namespace archdb::gen
