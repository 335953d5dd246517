// All that is recorded about one instruction, from its example.
#pragma once

#include "model/spec/instruction_rules.hpp"
#include "probes/instructions/dual_issue.hpp"
#include "probes/instructions/signatures.hpp"
#include "probes/instructions/timing.hpp"

#include <llvm/ADT/StringMap.h>

namespace archdb::gen {

/// Describes the instructions that one assembler takes.
class InstructionDescriber {
public:
  InstructionDescriber(Assembler& assembler, ExampleFinder& finder, const model::InstructionRules& rules)
      : assembler_(assembler), finder_(finder), rules_(rules), timing_(assembler.target()), signatures_(assembler) {}

  model::Instruction describeInstruction(const MnemonicOpcodes& entry, const Example& example);
  model::Instruction describeHalf(const DualHalf& half);

private:
  model::Instruction describeExample(const Example& example);
  InstructionClass classOf(const model::Instruction& instruction, unsigned opcode) const;
  std::optional<OffsetRange> offsetOf(const Example& example, InstructionClass unit);

  Assembler& assembler_;
  ExampleFinder& finder_;
  /// Only their classes are applied here.
  const model::InstructionRules& rules_;
  TimingModel timing_;
  SignatureProbe signatures_;
  /// By signatureKey().
  llvm::StringMap<std::optional<OffsetRange>> offsets_;
};

} // namespace archdb::gen
