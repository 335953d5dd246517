// LLVM's AMDGPU target: its one-time set-up, and the MC objects of one processor.
#pragma once

#include "llvm/names.hpp"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/MC/MCInst.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace llvm {
class MCAsmInfo;
class MCCodeEmitter;
class MCContext;
class MCDisassembler;
class MCInstPrinter;
class MCInstrInfo;
class MCObjectFileInfo;
class MCRegisterInfo;
class MCSubtargetInfo;
class MCTargetOptions;
class SourceMgr;
class Target;
class Triple;
} // namespace llvm

namespace archdb::gen {

/// The machine code of one instruction.
using Bytes = llvm::SmallVector<uint8_t, 24>;

/// The AMDGPU target. The first call registers all its parts (MC and code generation) and installs a handler that turns
/// an LLVM fatal error into a message and exit status 2. Thread-safe, like the three functions below.
const llvm::Target& amdgpuTarget();

/// `amdgcn-amd-amdhsa`.
const llvm::Triple& amdgpuTriple();

/// The opcode table, which all processors share.
const llvm::MCInstrInfo& instrInfo();

/// The register table, which all processors share.
const llvm::MCRegisterInfo& registerInfo();

/// Says what this thread is doing ("probing gfx942") in the message of an LLVM fatal error, while it lives.
class FatalErrorContext {
public:
  explicit FatalErrorContext(std::string activity);
  ~FatalErrorContext();
  FatalErrorContext(const FatalErrorContext&) = delete;
  FatalErrorContext& operator=(const FatalErrorContext&) = delete;

private:
  std::string outer_;
};

/// The MC objects of one processor with one feature string. Use each from one thread at a time.
class McTarget {
public:
  /// `features` is as for `-mattr`. Throws if LLVM does not know the processor.
  explicit McTarget(std::string_view processor, std::string_view features = {});
  ~McTarget();

  const std::string& processor() const { return processor_; }
  const llvm::MCSubtargetInfo& subtarget() const { return *subtarget_; }
  const llvm::MCAsmInfo& asmInfo() const { return *asmInfo_; }
  const llvm::MCTargetOptions& options() const { return *options_; }
  llvm::MCContext& context() { return *context_; }
  llvm::SourceMgr& sources() { return *sources_; }

  bool hasFeature(FeatureName name) const { return findFeature(name.text).value_or(false); }
  /// Whether a subtarget feature is on; nothing if this LLVM has never heard of it.
  std::optional<bool> findFeature(std::string_view name) const;
  /// The features that are on, or those that are off, sorted.
  std::vector<std::string> features(bool on = true) const;

  /// 32 or 64.
  unsigned waveSize() const { return waveSize_; }

  /// False on the processors that LLVM has no disassembler for.
  bool canDecode() const;

  Bytes encode(const llvm::MCInst& inst);

  /// The instruction that is exactly these bytes. Empty if there is none, or no disassembler.
  std::optional<llvm::MCInst> decode(llvm::ArrayRef<uint8_t> bytes);

  /// The assembly text, with no white space around it.
  std::string print(const llvm::MCInst& inst);

  /// The first word of an opcode's assembly text, which may end in a suffix such as `_e32`; empty for a pseudo.
  std::string_view firstWord(unsigned opcode);

private:
  std::string processor_;
  unsigned waveSize_ = 0;
  std::unique_ptr<llvm::MCTargetOptions> options_;
  std::unique_ptr<llvm::MCAsmInfo> asmInfo_;
  std::unique_ptr<llvm::MCSubtargetInfo> subtarget_;
  std::unique_ptr<llvm::SourceMgr> sources_;
  std::unique_ptr<llvm::MCContext> context_;
  std::unique_ptr<llvm::MCObjectFileInfo> objectFileInfo_;
  std::unique_ptr<llvm::MCCodeEmitter> emitter_;
  std::unique_ptr<llvm::MCInstPrinter> printer_;
  std::unique_ptr<llvm::MCDisassembler> disassembler_;
};

} // namespace archdb::gen
