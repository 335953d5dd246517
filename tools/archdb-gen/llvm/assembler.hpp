// LLVM's assembler, in-process, one instruction at a time.
#pragma once

#include "llvm/target.hpp"

#include <vector>

namespace archdb::gen {

/// What the assembler made of a line. Only `NotSupported` means "this processor lacks the instruction".
enum class AsmStatus : uint8_t {
  Ok,
  NotSupported,       ///< Another processor has this mnemonic, or this encoding of it.
  WrongWaveSize,      ///< The processor has the mnemonic, in its other wave size.
  InvalidInstruction, ///< No processor of this LLVM has the mnemonic.
  OperandError, ///< The operands or modifiers are wrong; a bare mnemonic that the processor has mostly gives this.
};

/// The outcome of assembling one line.
struct AsmResult {
  AsmStatus status = AsmStatus::Ok;
  std::string message; ///< LLVM's message; empty when `Ok`.
  llvm::MCInst inst;   ///< Set when `Ok`. Its expression operands live as long as the assembler.
  Bytes bytes;         ///< Set when `Ok`.

  explicit operator bool() const { return status == AsmStatus::Ok; }
};

/// Assembles as `llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=PROCESSOR -mattr=FEATURES` does. A line costs a few
/// microseconds, but an `InvalidInstruction` costs hundreds (LLVM looks for near names). One thread at a time.
class Assembler {
public:
  explicit Assembler(std::string_view processor, std::string_view features = {});
  ~Assembler();

  /// The processor's other MC services: printing, decoding and features.
  McTarget& target() { return target_; }

  /// Assembles one instruction: no label, directive or second line.
  AsmResult assemble(std::string_view line);

private:
  struct Parser;
  McTarget target_;
  std::unique_ptr<Parser> parser_;
};

} // namespace archdb::gen
