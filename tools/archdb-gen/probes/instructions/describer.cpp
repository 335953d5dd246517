#include "probes/instructions/describer.hpp"

#include "probes/instructions/encodings.hpp"
#include "probes/instructions/field_range.hpp"
#include "llvm/machine_code.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>
#include <llvm/MC/MCInstrInfo.h>

#include <algorithm>

namespace archdb::gen {
namespace {

bool canJump(unsigned opcode) {
  const llvm::MCInstrDesc& desc = describe(opcode);
  return desc.isBranch() || desc.isIndirectBranch() || desc.isCall();
}

/// GFX9 shares GFX8's LDS opcodes, which take the size of LDS from M0. Where it no longer needs M0, LLVM has a twin.
bool needsNoM0(const McTarget& target, unsigned opcode) {
  return target.hasFeature("gfx9-insts") && findPseudo(instrInfo().getName(opcode).rsplit('_').first.str() + "_gfx9");
}

bool isMemory(InstructionClass unit) {
  return unit == InstructionClass::Smem || unit == InstructionClass::Vmem || unit == InstructionClass::Lds;
}

} // namespace

std::optional<OffsetRange> InstructionDescriber::offsetOf(const Example& example, InstructionClass unit) {
  // Images have no offset, and are slow to assemble.
  if (example.line.mnemonic.starts_with("image_"))
    return std::nullopt;
  const auto [entry, isNew] = offsets_.try_emplace(signatureKey(example));
  if (isNew)
    entry->second = probeOffset(assembler_, example, unit);
  return entry->second;
}

InstructionClass InstructionDescriber::classOf(const model::Instruction& instruction, unsigned opcode) const {
  for (const auto& [name, rule] : llvm::reverse(rules_))
    if (rule.then.instructionClass &&
        llvm::any_of(rule.where, [&](const auto& each) { return each.selects(instruction); }))
      return *rule.then.instructionClass;
  if (!instruction.mnemonic.starts_with("s_"))
    throw Error(fmt::format("no rule of data/spec/instructions.yaml gives {} a class; add one", instruction.mnemonic));
  if (timing_.isScalarMemory(opcode))
    return InstructionClass::Smem;
  const Signature& signature = instruction.form;
  const bool computes =
      !signature.implicitWrites.empty() || std::ranges::any_of(signature.operands, &Operand::isWritten);
  return computes && !canJump(opcode) ? InstructionClass::Salu : InstructionClass::Control;
}

model::Instruction InstructionDescriber::describeExample(const Example& example) {
  const llvm::MCInstrDesc& desc = describe(example.inst.getOpcode());
  model::Instruction instruction;
  instruction.mnemonic = example.line.mnemonic;
  instruction.example = example.line.text();
  static_cast<Signature&>(instruction.form) = signatures_.signatureOf(example);
  instruction.instructionClass = classOf(instruction, desc.getOpcode());
  instruction.branch = canJump(desc.getOpcode());
  // LLVM also marks waits and barriers as loads and stores, to keep memory accesses from moving past them.
  if (isMemory(instruction.instructionClass)) {
    instruction.load = desc.mayLoad();
    instruction.store = desc.mayStore();
    instruction.form.offset = offsetOf(example, instruction.instructionClass);
  }
  if (instruction.instructionClass == InstructionClass::Lds && needsNoM0(assembler_.target(), desc.getOpcode()))
    instruction.form.implicitReads.erase(ImplicitRegister::M0);
  timing_.describeTiming(desc.getOpcode(), instruction.instructionClass, instruction.form);
  return instruction;
}

model::Instruction InstructionDescriber::describeInstruction(const MnemonicOpcodes& entry, const Example& example) {
  if (!entry.mnemonic.starts_with("v_"))
    return describeExample(example);

  const auto sameAsExample = [&example](std::optional<Example> other) {
    return other && other->inst.getOpcode() == example.inst.getOpcode() ? std::move(other) : std::nullopt;
  };
  // The assembler also takes `_e32` on a few longer instructions that have one encoding only.
  const bool isShort = example.sizeBytes == 4;
  const std::optional<Example> e32 = isShort ? sameAsExample(prove(assembler_, example.line, "_e32")) : std::nullopt;
  const std::optional<Example> e64 =
      isShort ? finder_.findE64(entry, example) : sameAsExample(prove(assembler_, example.line, "_e64"));

  model::Instruction instruction = describeExample(e32 ? *e32 : e64 && !isShort ? *e64 : example);
  InstructionForm& form = instruction.form;
  form.encodings = probeLaneEncodings(assembler_, entry, e32, e64);
  if (e32)
    form.encodings.insert(Encoding::E32);
  if (e64)
    form.encodings.insert(Encoding::E64);
  if (e64 && isShort)
    form.e64 = signatures_.signatureOf(*e64);
  if (form.encodings.empty())
    form.encodings.insert(Encoding::Fixed);
  return instruction;
}

model::Instruction InstructionDescriber::describeHalf(const DualHalf& half) {
  model::Instruction instruction = describeExample(half.example);
  instruction.form.encodings = half.positions;
  return instruction;
}

} // namespace archdb::gen
