#include "llvm/assembler.hpp"

#include "llvm/compat.hpp"

#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>

#include <algorithm>
#include <array>

namespace archdb::gen {
namespace {

constexpr size_t maxLineBytes = 1024;

/// Keeps the instruction that the parser emits, and drops all else.
class InstructionCatcher final : public compat::SilentStreamer {
public:
  using SilentStreamer::SilentStreamer;
  void emitInstruction(const llvm::MCInst& inst, const llvm::MCSubtargetInfo& /*subtarget*/) override { *out = inst; }

  llvm::MCInst* out = nullptr;
};

AsmStatus classify(llvm::StringRef message) {
  if (message == "instruction not supported on this GPU" ||
      message.ends_with("variant of this instruction is not supported"))
    return AsmStatus::NotSupported;
  if (message.starts_with("instruction requires wavesize"))
    return AsmStatus::WrongWaveSize;
  if (message.starts_with("invalid instruction"))
    return AsmStatus::InvalidInstruction;
  return AsmStatus::OperandError;
}

} // namespace

// Setting a parser up costs as much as assembling fifty lines, so one parser reads every line, from one reused buffer.
struct Assembler::Parser {
  explicit Parser(McTarget& target) : streamer(target.context()) {
    buffer.fill('\n');
    buffer.back() = '\0';
    target.sources().AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer({buffer.data(), buffer.size() - 1}), {});
    target.sources().setDiagHandler(keepFirstError, this);
    amdgpuTarget().createNullTargetStreamer(streamer); // The streamer owns it.
    generic.reset(llvm::createMCAsmParser(target.sources(), target.context(), streamer, target.asmInfo()));
    amdgpu.reset(amdgpuTarget().createMCAsmParser(target.subtarget(), *generic, instrInfo(), target.options()));
    generic->setTargetParser(*amdgpu);
  }

  static void keepFirstError(const llvm::SMDiagnostic& diagnostic, void* self) {
    std::string& error = static_cast<Parser*>(self)->error;
    if (diagnostic.getKind() == llvm::SourceMgr::DK_Error && error.empty())
      error = diagnostic.getMessage();
  }

  /// Returns the error message, which is empty on success.
  std::string parse(std::string_view line, llvm::MCInst& inst) {
    char* end = std::ranges::copy(line, buffer.data()).out;
    *end++ = '\n';
    *end = '\0';
    llvm::AsmLexer& lexer = compat::lexerOf(*generic);
    lexer.setBuffer({buffer.data(), line.size() + 1});
    lexer.Lex();

    const llvm::SMLoc location = lexer.getLoc();
    llvm::StringRef mnemonic;
    streamer.out = &inst;
    const bool failed =
        generic->parseIdentifier(mnemonic) || compat::parseAndEmit(*amdgpu, mnemonic.lower(), location, streamer);
    generic->printPendingErrors();
    while (lexer.isNot(llvm::AsmToken::Eof))
      lexer.Lex();
    if (failed && error.empty())
      error = "invalid instruction";
    return std::exchange(error, {});
  }

  std::array<char, maxLineBytes + 2> buffer{};
  std::string error;
  InstructionCatcher streamer;
  std::unique_ptr<llvm::MCAsmParser> generic;
  std::unique_ptr<llvm::MCTargetAsmParser> amdgpu;
};

Assembler::Assembler(std::string_view processor, std::string_view features)
    : target_(processor, features), parser_(std::make_unique<Parser>(target_)) {}

Assembler::~Assembler() = default;

AsmResult Assembler::assemble(std::string_view line) {
  AsmResult result;
  if (line.size() > maxLineBytes || line.find_first_of("\r\n") != std::string_view::npos) {
    result.status = AsmStatus::InvalidInstruction;
    result.message = "expected one line of at most " + std::to_string(maxLineBytes) + " bytes";
    return result;
  }
  result.message = parser_->parse(line, result.inst);
  if (result.message.empty())
    result.bytes = target_.encode(result.inst);
  else
    result.status = classify(result.message);
  return result;
}

} // namespace archdb::gen
