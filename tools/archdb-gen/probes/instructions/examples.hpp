// The search for a line that the assembler accepts.
#pragma once

#include "probes/instructions/asm_line.hpp"
#include "probes/instructions/opcodes.hpp"
#include "llvm/assembler.hpp"

namespace archdb::gen {

/// A line that the assembler accepted, and what it made of it.
struct Example {
  AsmLine line;
  /// The suffix that makes the assembler keep to this encoding when an operand changes.
  std::string_view suffix;
  llvm::MCInst inst;
  unsigned sizeBytes = 0;
};

/// Assembles `line` with this suffix.
std::optional<Example> prove(Assembler& assembler, const AsmLine& line, std::string_view suffix = {});

/// Finds examples on one processor. LLVM prints an opcode of any processor with sample registers; the modifiers are
/// dropped, so that the assembler fills in its defaults; and the assembler decides which opcode that line is here.
class ExampleFinder {
public:
  explicit ExampleFinder(Assembler& assembler) : assembler_(assembler) {}

  /// The shortest encoding, in its plainest form. For an alias, the opcode is one of the mnemonic that it stands for.
  std::optional<Example> find(const MnemonicOpcodes& entry);

  /// The example in the `_e64` encoding.
  std::optional<Example> findE64(const MnemonicOpcodes& entry, const Example& example);

  /// The memory instruction in each other way that it can touch registers and memory.
  std::vector<llvm::MCInst> findVariants(const MnemonicOpcodes& entry, const Example& example);

private:
  std::vector<unsigned> inOrderOfPreference(const MnemonicOpcodes& entry) const;
  std::optional<AsmLine> sampleLine(unsigned opcode);
  std::optional<AsmLine> variantLine(unsigned opcode, const Example& example);
  std::optional<Example> proveWithModifiers(AsmLine line);
  Example withImpliedVcc(Example example);

  Assembler& assembler_;
  /// How the names of this processor's image opcodes end.
  std::optional<std::string_view> imageOpcodeEnding_;
};

} // namespace archdb::gen
