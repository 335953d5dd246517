#include "probes/limits/kernels.hpp"

#include "support/text.hpp"
#include "llvm/compat.hpp"
#include "llvm/target.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/CodeGen/TargetRegisterInfo.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Target/TargetMachine.h>

#include <bit>

namespace archdb::gen {
namespace {

constexpr llvm::StringRef descriptorStart = ".amdhsa_kernel ";

/// Kernels as LLVM IR, and what compiling them gave.
class KernelModule {
public:
  KernelModule(llvm::TargetMachine& machine, const std::string& source) : machine_(machine) {
    context_.setDiagnosticHandlerCallBack(recordDiagnostic, this);
    llvm::SMDiagnostic error;
    module_ = llvm::parseAssemblyString(source, error, context_);
    if (!module_)
      throw Error(fmt::format("LLVM does not parse a kernel of the limits probe: {}", error.getMessage().str()));
    module_->setTargetTriple(compat::machineTripleArgument(amdgpuTriple()));
    module_->setDataLayout(machine.createDataLayout());
    // Generic processors need version 6, which is not every LLVM's default.
    module_->addModuleFlag(llvm::Module::Error, "amdhsa_code_object_version", 600);
  }

  /// The figures of each kernel that LLVM does not drop as impossible on this processor.
  std::vector<KernelFigures> compile() {
    llvm::SmallString<0> assembly;
    {
      llvm::raw_svector_ostream out(assembly);
      llvm::legacy::PassManager passes;
      if (machine_.addPassesToEmitFile(passes, out, nullptr, llvm::CodeGenFileType::AssemblyFile))
        throw Error("this LLVM cannot generate code for AMDGPU");
      passes.run(*module_);
    }
    std::vector<KernelFigures> figures;
    for (const llvm::StringRef text : llvm::drop_begin(llvm::split(assembly.str(), descriptorStart)))
      figures.emplace_back(text);
    return figures;
  }

  /// The limit that LLVM named when compile() found too much LDS.
  std::optional<uint32_t> exceededLdsLimit() const { return exceededLdsLimit_; }

  /// One more than the highest VGPR that the register allocator may give the first kernel.
  uint32_t allocatableVgprs() {
    llvm::MachineModuleInfo functions(compat::machineArgument(machine_));
    const llvm::MachineFunction& kernel = functions.getOrCreateMachineFunction(*module_->begin());
    const llvm::BitVector reserved = kernel.getSubtarget().getRegisterInfo()->getReservedRegs(kernel);
    uint32_t count = 0;
    for (unsigned reg = 1; reg < registerInfo().getNumRegs(); ++reg) {
      llvm::StringRef name = registerInfo().getName(reg);
      if (uint32_t number = 0; !reserved[reg] && name.consume_front("VGPR") && !name.getAsInteger(10, number))
        count = std::max(count, number + 1);
    }
    return count;
  }

private:
  static void recordDiagnostic(const llvm::DiagnosticInfo* info, void* self) {
    const auto* exceeded = llvm::dyn_cast<llvm::DiagnosticInfoResourceLimit>(info);
    if (exceeded != nullptr && llvm::StringRef(exceeded->getResourceName()) == "local memory")
      static_cast<KernelModule*>(self)->exceededLdsLimit_ = static_cast<uint32_t>(exceeded->getResourceLimit());
  }

  llvm::TargetMachine& machine_;
  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
  std::optional<uint32_t> exceededLdsLimit_;
};

std::string define(const TinyKernel& kernel, size_t index = 0) {
  std::vector<std::string> clobbers;
  if (kernel.specialSgprs)
    clobbers = {"~{vcc}", "~{flat_scratch}"};
  for (const auto& [file, count] : {std::pair{'v', kernel.vgprs}, {'a', kernel.agprs}, {'s', kernel.sgprs}})
    if (count != 0)
      clobbers.push_back(fmt::format("~{{{}{}}}", file, count - 1));
  // Without the two "amdgpu-no", a kernel that claims one VGPR would be given three.
  return fmt::format(R"(define amdgpu_kernel void @k{0}() "target-features"="{1}" "amdgpu-lds-size"="{2}" )"
                     R"("amdgpu-flat-work-group-size"="{3},{3}" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" )"
                     R"({{ call void asm sideeffect "", "{4}"() ret void }} )",
                     index, kernel.features, kernel.ldsBytes, kernel.threads, join(clobbers, ","));
}

} // namespace

KernelFigures::KernelFigures(std::string_view assembly) {
  for (const llvm::StringRef line : llvm::split(assembly, '\n')) {
    const auto [name, rest] = line.ltrim(" \t;").split(' ');
    if (uint32_t value = 0; !rest.trim().getAsInteger(10, value))
      figures_.emplace(name.rtrim(':'), value);
  }
}

uint32_t KernelFigures::operator[](std::string_view name) const {
  const auto found = figures_.find(name);
  if (found == figures_.end())
    throw Error(fmt::format("this LLVM prints no \"{}\" for a kernel, which the limits probe reads", name));
  return found->second;
}

KernelCompiler::KernelCompiler(std::string_view processor) {
  llvm::TargetOptions options;
  options.MCOptions.AsmVerbose = true;
  machine_.reset(amdgpuTarget().createTargetMachine(compat::machineTripleArgument(amdgpuTriple()), processor, "",
                                                    options, std::nullopt, std::nullopt, llvm::CodeGenOptLevel::None));
}

KernelCompiler::~KernelCompiler() = default;

std::vector<KernelFigures> KernelCompiler::compile(std::span<const TinyKernel> kernels) {
  std::string source;
  for (size_t index = 0; index < kernels.size(); ++index)
    source += define(kernels[index], index);
  std::vector<KernelFigures> figures = KernelModule(*machine_, source).compile();
  if (figures.size() != kernels.size())
    throw Error(fmt::format("LLVM printed {} kernel descriptors for {} kernels", figures.size(), kernels.size()));
  return figures;
}

KernelFigures KernelCompiler::compile(const TinyKernel& kernel) { return compile(std::span(&kernel, 1)).front(); }

bool KernelCompiler::accepts(const TinyKernel& kernel) {
  return !KernelModule(*machine_, define(kernel)).compile().empty();
}

CompilerBounds KernelCompiler::bounds() {
  KernelModule greedy(*machine_, R"(define amdgpu_kernel void @k() "amdgpu-lds-size"="1073741824" { ret void })");
  const KernelFigures figures = greedy.compile().at(0);
  const std::optional<uint32_t> ldsBytes = greedy.exceededLdsLimit();
  if (!ldsBytes)
    throw Error("this LLVM names no limit when a kernel asks for 1 GiB of LDS");
  return {.defaultWaveSize = figures[".wavefront_size"],
          .threadsPerWorkgroup = figures[".max_flat_workgroup_size"],
          .ldsBytesPerWorkgroup = *ldsBytes,
          // Rounded up, because the compiler may keep the last one for copies between AGPRs.
          .vgprsPerWave = std::bit_ceil(KernelModule(*machine_, define({})).allocatableVgprs())};
}

} // namespace archdb::gen
