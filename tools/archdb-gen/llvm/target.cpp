#include "llvm/target.hpp"

#include "llvm/compat.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>
#include <llvm-c/Target.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/Signals.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/TargetParser/TargetParser.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace archdb::gen {
namespace {

thread_local std::string currentActivity;

// LLVM's frames can't be unwound, so this is the one error that ends the process in place of throwing.
[[noreturn]] void reportFatalError(void* /*userData*/, const char* reason, bool /*wantsCrashReport*/) {
  fmt::print(stderr, "archdb-gen: LLVM {} gave up{}{}: {}; try another LLVM version, or report this message\n",
             LLVM_VERSION_STRING, currentActivity.empty() ? "" : " while ", currentActivity,
             std::string_view(llvm::StringRef(reason).trim()));
  llvm::sys::RunInterruptHandlers();
  std::_Exit(2);
}

const llvm::Target& registerTarget() {
  llvm::install_fatal_error_handler(reportFatalError);
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmPrinter();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUDisassembler();
  std::string error;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(compat::tripleArgument(amdgpuTriple()), error);
  if (target == nullptr)
    throw Error(
        fmt::format("LLVM {} has no AMDGPU target ({}); build against one that has", LLVM_VERSION_STRING, error));
  return *target;
}

} // namespace

const llvm::Target& amdgpuTarget() {
  static const llvm::Target& target = registerTarget();
  return target;
}

const llvm::Triple& amdgpuTriple() {
  static const llvm::Triple triple("amdgcn-amd-amdhsa");
  return triple;
}

const llvm::MCInstrInfo& instrInfo() {
  static const std::unique_ptr<llvm::MCInstrInfo> info(amdgpuTarget().createMCInstrInfo());
  return *info;
}

const llvm::MCRegisterInfo& registerInfo() {
  static const std::unique_ptr<llvm::MCRegisterInfo> info(
      amdgpuTarget().createMCRegInfo(compat::tripleArgument(amdgpuTriple())));
  return *info;
}

FatalErrorContext::FatalErrorContext(std::string activity)
    : outer_(std::exchange(currentActivity, std::move(activity))) {}

FatalErrorContext::~FatalErrorContext() { currentActivity = std::move(outer_); }

McTarget::McTarget(std::string_view processor, std::string_view features) : processor_(processor) {
  if (llvm::AMDGPU::parseArchAMDGCN(processor) == llvm::AMDGPU::GK_NONE)
    throw Error(fmt::format("LLVM {} does not know the processor \"{}\"", LLVM_VERSION_STRING, processor));
  const llvm::Target& target = amdgpuTarget();
  const auto& triple = compat::tripleArgument(amdgpuTriple());
  options_ = std::make_unique<llvm::MCTargetOptions>();
  asmInfo_.reset(target.createMCAsmInfo(registerInfo(), triple, *options_));
  subtarget_.reset(target.createMCSubtargetInfo(triple, processor, features));
  waveSize_ = hasFeature("wavefrontsize64") ? 64 : 32;
  sources_ = std::make_unique<llvm::SourceMgr>();
  context_ = std::make_unique<llvm::MCContext>(amdgpuTriple(), asmInfo_.get(), &registerInfo(), subtarget_.get(),
                                               sources_.get(), options_.get());
  objectFileInfo_.reset(target.createMCObjectFileInfo(*context_, /*PIC=*/false));
  context_->setObjectFileInfo(objectFileInfo_.get());
  emitter_.reset(target.createMCCodeEmitter(instrInfo(), *context_));
  printer_.reset(target.createMCInstPrinter(amdgpuTriple(), 0, *asmInfo_, instrInfo(), registerInfo()));
}

McTarget::~McTarget() = default;

std::optional<bool> McTarget::findFeature(std::string_view name) const {
  const auto& features = subtarget_->getAllProcessorFeatures();
  const auto found = std::lower_bound(features.begin(), features.end(), llvm::StringRef(name));
  if (found == features.end() || name != found->Key)
    return std::nullopt;
  return subtarget_->hasFeature(found->Value);
}

std::vector<std::string> McTarget::features(bool on) const {
  std::vector<std::string> names;
  for (const llvm::SubtargetFeatureKV& feature : subtarget_->getAllProcessorFeatures())
    if (subtarget_->hasFeature(feature.Value) == on)
      names.emplace_back(feature.Key);
  return names;
}

// The disassembler's own condition: creating one where it fails is a fatal error.
bool McTarget::canDecode() const { return hasFeature("gcn3-encoding") || hasFeature("gfx10-insts"); }

Bytes McTarget::encode(const llvm::MCInst& inst) {
  llvm::SmallVector<char, 32> code;
  llvm::SmallVector<llvm::MCFixup, 2> fixups;
  emitter_->encodeInstruction(inst, code, fixups, *subtarget_);
  return {code.begin(), code.end()};
}

std::optional<llvm::MCInst> McTarget::decode(llvm::ArrayRef<uint8_t> bytes) {
  if (!disassembler_) {
    if (!canDecode())
      return std::nullopt;
    disassembler_.reset(amdgpuTarget().createMCDisassembler(*subtarget_, *context_));
  }
  llvm::MCInst inst;
  uint64_t size = 0;
  // Not llvm::nulls(): the disassembler writes comments, and that stream is shared between threads.
  llvm::SmallString<64> comments;
  llvm::raw_svector_ostream commentStream(comments);
  const auto status = disassembler_->getInstruction(inst, size, bytes, 0, commentStream);
  if (status != llvm::MCDisassembler::Success || size != bytes.size())
    return std::nullopt;
  return inst;
}

std::string McTarget::print(const llvm::MCInst& inst) {
  llvm::SmallString<128> text;
  llvm::raw_svector_ostream stream(text);
  printer_->printInst(&inst, 0, "", *subtarget_, stream);
  return text.str().trim().str();
}

std::string_view McTarget::firstWord(unsigned opcode) {
  llvm::MCInst inst;
  inst.setOpcode(opcode);
  const char* text = compat::leadingText(*printer_, inst);
  return text == nullptr ? std::string_view() : std::string_view(text, std::strcspn(text, " \t"));
}

} // namespace archdb::gen
