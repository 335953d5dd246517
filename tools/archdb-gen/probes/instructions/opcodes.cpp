#include "probes/instructions/opcodes.hpp"

#include "probes/instructions/asm_line.hpp"
#include "probes/instructions/registers.hpp"
#include "llvm/compat.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/TargetParser/TargetParser.h>

#include <algorithm>

namespace archdb::gen {
namespace {

struct OpcodeIndex {
  std::vector<std::string_view> mnemonicOfOpcode;
  std::vector<MnemonicOpcodes> mnemonics;
};

OpcodeIndex buildIndex() {
  // The text of an opcode is the same on every processor.
  llvm::SmallVector<llvm::StringRef> processors;
  llvm::AMDGPU::fillValidArchListAMDGCN(processors);
  McTarget target(processors.front());

  OpcodeIndex index;
  index.mnemonicOfOpcode.resize(instrInfo().getNumOpcodes());
  llvm::DenseMap<llvm::StringRef, std::size_t> places;
  for (unsigned opcode = 0; opcode < instrInfo().getNumOpcodes(); ++opcode) {
    const std::string_view mnemonic =
        describe(opcode).isPseudo() ? "" : withoutEncodingSuffix(target.firstWord(opcode));
    if (mnemonic.empty())
      continue;
    index.mnemonicOfOpcode[opcode] = mnemonic;
    const auto [place, isNew] = places.try_emplace(mnemonic, index.mnemonics.size());
    if (isNew)
      index.mnemonics.push_back({mnemonic, {}});
    index.mnemonics[place->second].opcodes.push_back(opcode);
  }

  for (MnemonicOpcodes& entry : index.mnemonics) {
    if (!entry.mnemonic.starts_with("v_"))
      continue;
    std::vector<unsigned> plain;
    for (const unsigned opcode : entry.opcodes) {
      const std::string_view name = instrInfo().getName(opcode);
      if (name.find("_sdwa") != std::string_view::npos)
        entry.anySdwa = true;
      else if (name.find("_dpp") != std::string_view::npos)
        entry.anyDpp = true;
      else
        plain.push_back(opcode);
    }
    if (!plain.empty())
      entry.opcodes = std::move(plain);
  }
  std::ranges::sort(index.mnemonics, {}, &MnemonicOpcodes::mnemonic);
  return index;
}

const OpcodeIndex& opcodeIndex() {
  static const OpcodeIndex index = buildIndex();
  return index;
}

} // namespace

const std::vector<MnemonicOpcodes>& allMnemonics() { return opcodeIndex().mnemonics; }

std::string_view mnemonicOf(unsigned opcode) { return opcodeIndex().mnemonicOfOpcode[opcode]; }

const llvm::MCInstrDesc& describe(unsigned opcode) { return instrInfo().get(opcode); }

int registerClassOf(const McTarget& target, const llvm::MCOperandInfo& operand) {
  return compat::registerClassOf(instrInfo(), operand, target.subtarget());
}

bool isLaneMask(const McTarget& target, const llvm::MCOperandInfo& operand) {
  const auto span = preferredSpan(registerClassOf(target, operand), target.waveSize());
  return span && span->file == 's' && compat::followsWaveSize(registerInfo(), operand);
}

std::optional<llvm::MCInst> sampleInstruction(const McTarget& target, unsigned opcode) {
  const llvm::MCInstrDesc& desc = describe(opcode);
  llvm::MCInst inst;
  inst.setOpcode(opcode);
  llvm::SmallDenseMap<char, unsigned> nextFree;
  for (const llvm::MCOperandInfo& operand : desc.operands()) {
    if (const int tied = desc.getOperandConstraint(inst.getNumOperands(), llvm::MCOI::TIED_TO); tied >= 0) {
      inst.addOperand(inst.getOperand(tied));
      continue;
    }
    if (operand.RegClass < 0) {
      inst.addOperand(llvm::MCOperand::createImm(0));
      continue;
    }
    const int registerClass = registerClassOf(target, operand);
    auto span = preferredSpan(registerClass, target.waveSize());
    if (!span)
      return std::nullopt;
    // Some processors want every tuple to start at an even register, whatever its class says.
    span->first = llvm::alignTo(nextFree[span->file], span->bits > 32 ? 2 : 1);
    const llvm::MCRegister reg = firstFreeRegister(registerClass, *span);
    const auto taken = spanOf(reg);
    if (!taken)
      return std::nullopt;
    nextFree[span->file] = taken->first + taken->count();
    inst.addOperand(llvm::MCOperand::createReg(reg));
  }
  return inst;
}

} // namespace archdb::gen
