// Every difference between the LLVM versions that the generator builds against: 19 to 22.
#pragma once

#include <llvm/Config/llvm-config.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCParser/AsmLexer.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/TargetParser/Triple.h>

namespace archdb::gen::compat {

/// Whether this LLVM has the name of a processor, but not yet its limits and hazards.
inline bool isUnfinished(llvm::StringRef processor) {
  return LLVM_VERSION_MAJOR < 22 && processor.starts_with("gfx125");
}

/// A triple in the form that LLVM's factories of MC objects take.
inline const auto& tripleArgument(const llvm::Triple& triple) {
#if LLVM_VERSION_MAJOR >= 22
  return triple;
#else
  return triple.str();
#endif
}

/// A triple in the form that `createTargetMachine` and `Module::setTargetTriple` take.
inline const auto& machineTripleArgument(const llvm::Triple& triple) {
#if LLVM_VERSION_MAJOR >= 21
  return triple;
#else
  return triple.str();
#endif
}

/// A target machine in the form that `MachineModuleInfo` takes.
inline const auto* machineArgument(const llvm::TargetMachine& machine) {
#if LLVM_VERSION_MAJOR >= 20
  return &machine;
#else
  return static_cast<const llvm::LLVMTargetMachine*>(&machine);
#endif
}

/// The fixed text that an instruction's assembly starts with; null if it has none.
inline const char* leadingText(llvm::MCInstPrinter& printer, const llvm::MCInst& inst) {
#if LLVM_VERSION_MAJOR >= 20
  return printer.getMnemonic(inst).first;
#else
  return printer.getMnemonic(&inst).first;
#endif
}

/// The register class of an operand on this subtarget; negative if it has none.
inline int registerClassOf([[maybe_unused]] const llvm::MCInstrInfo& opcodes, const llvm::MCOperandInfo& operand,
                           [[maybe_unused]] const llvm::MCSubtargetInfo& subtarget) {
#if LLVM_VERSION_MAJOR >= 22
  if (operand.isLookupRegClassByHwMode())
    return opcodes.getOpRegClassID(operand, subtarget.getHwMode(llvm::MCSubtargetInfo::HwMode_RegInfo));
#endif
  return operand.RegClass;
}

/// Whether an operand that takes only SGPRs is as wide as the wave.
inline bool followsWaveSize([[maybe_unused]] const llvm::MCRegisterInfo& registers,
                            const llvm::MCOperandInfo& operand) {
#if LLVM_VERSION_MAJOR >= 22
  return operand.isLookupRegClassByHwMode();
#else
  const llvm::StringRef name = registers.getRegClassName(&registers.getRegClass(operand.RegClass));
  return name == "SReg_1" || name.starts_with("SReg_1_");
#endif
}

/// A streamer that ignores symbols and data.
class SilentStreamer : public llvm::MCStreamer {
public:
  explicit SilentStreamer(llvm::MCContext& context) : MCStreamer(context) {}
  bool emitSymbolAttribute(llvm::MCSymbol* /*symbol*/, llvm::MCSymbolAttr /*attribute*/) override { return true; }
  void emitCommonSymbol(llvm::MCSymbol* /*symbol*/, uint64_t /*size*/, llvm::Align /*alignment*/) override {}
  void emitZerofill(llvm::MCSection* /*section*/, llvm::MCSymbol* /*symbol*/, uint64_t /*size*/,
                    llvm::Align /*alignment*/, llvm::SMLoc /*location*/) override {}
};

/// The parser's lexer, as the class that can be pointed at another buffer.
inline llvm::AsmLexer& lexerOf(llvm::MCAsmParser& parser) {
#if LLVM_VERSION_MAJOR >= 21
  return parser.getLexer();
#else
  return static_cast<llvm::AsmLexer&>(parser.getLexer());
#endif
}

/// Parses the operands that follow `mnemonic` and emits the instruction to `out`. Returns true on failure.
inline bool parseAndEmit(llvm::MCTargetAsmParser& parser, llvm::StringRef mnemonic, llvm::SMLoc location,
                         llvm::MCStreamer& out) {
  llvm::ParseInstructionInfo info;
  llvm::SmallVector<std::unique_ptr<llvm::MCParsedAsmOperand>, 16> operands;
  unsigned opcode = 0;
  uint64_t errorInfo = 0;
#if LLVM_VERSION_MAJOR >= 20
  return parser.parseInstruction(info, mnemonic, location, operands) || parser.getParser().hasPendingError() ||
         parser.matchAndEmitInstruction(location, opcode, operands, out, errorInfo, false);
#else
  return parser.ParseInstruction(info, mnemonic, location, operands) || parser.getParser().hasPendingError() ||
         parser.MatchAndEmitInstruction(location, opcode, operands, out, errorInfo, false);
#endif
}

} // namespace archdb::gen::compat
