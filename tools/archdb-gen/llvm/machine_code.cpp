#include "llvm/machine_code.hpp"

#include "llvm/compat.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineInstrBuilder.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/InitializePasses.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/PassInfo.h>
#include <llvm/PassRegistry.h>
#include <llvm/Target/TargetMachine.h>

#include <algorithm>

namespace archdb::gen {
namespace {

/// The first opcode of its kind whose name is not before `name`. TableGen numbers the target's pseudo opcodes and then
/// its encodable ones, each in the order of their names.
unsigned firstOpcodeFrom(bool encodable, llvm::StringRef name) {
  const llvm::MCInstrInfo& info = instrInfo();
  const auto opcodes = llvm::seq<unsigned>(llvm::TargetOpcode::GENERIC_OP_END + 1, info.getNumOpcodes());
  return *llvm::partition_point(opcodes, [&](unsigned opcode) {
    return std::pair(!info.get(opcode).isPseudo(), info.getName(opcode)) < std::pair(encodable, name);
  });
}

llvm::StringRef nameOrEmpty(unsigned opcode) {
  return opcode < instrInfo().getNumOpcodes() ? instrInfo().getName(opcode) : "";
}

std::optional<unsigned> findByName(bool encodable, llvm::StringRef name) {
  const unsigned opcode = firstOpcodeFrom(encodable, name);
  return nameOrEmpty(opcode) == name ? std::optional(opcode) : std::nullopt;
}

bool takeSameRegisters(unsigned one, unsigned other) {
  const auto pairs = llvm::zip(instrInfo().get(one).operands(), instrInfo().get(other).operands());
  return llvm::all_of(pairs, [](const auto& pair) { return std::get<0>(pair).RegClass == std::get<1>(pair).RegClass; });
}

/// The assembler has a register for each encoding of m0 and null (M0_gfx11plus), of which the passes know nothing.
llvm::MCRegister pseudoRegister(llvm::MCRegister reg) {
  const llvm::MCRegisterInfo& info = registerInfo();
  const auto [stem, generations] = llvm::StringRef(info.getName(reg)).split("_gfx");
  for (unsigned other = 1; !generations.empty() && other < info.getNumRegs(); ++other) {
    if (stem == info.getName(other))
      return other;
  }
  return reg;
}

int64_t valueOf(const llvm::MCOperand& operand) {
  int64_t value = operand.isImm() ? operand.getImm() : 0;
  if (operand.isExpr())
    operand.getExpr()->evaluateAsAbsolute(value);
  return value;
}

llvm::MCInst toMcInst(const llvm::MachineInstr& machineInst) {
  llvm::MCInst inst;
  for (const llvm::MachineOperand& operand : machineInst.explicit_operands())
    inst.addOperand(operand.isReg() ? llvm::MCOperand::createReg(operand.getReg().id())
                                    : llvm::MCOperand::createImm(operand.getImm()));
  return inst;
}

/// An s_waitcnt_depctr with the bit of a field that the processor lacks is printed as a number. Without it, the text is
/// the one that llc prints.
std::string printByFields(McTarget& target, const llvm::MCInst& inst) {
  std::string text = target.print(inst);
  for (unsigned bit = 0; bit < 16 && text.starts_with("s_waitcnt_depctr 0x"); ++bit) {
    llvm::MCInst cleared = inst;
    cleared.getOperand(0).setImm(inst.getOperand(0).getImm() & ~(int64_t{1} << bit));
    if (std::string other = target.print(cleared); other.find('(') != std::string::npos)
      return other;
  }
  return text;
}

const llvm::PassInfo* findPass(llvm::StringRef name) {
  amdgpuTarget();
  llvm::initializeCodeGen(*llvm::PassRegistry::getPassRegistry());
  return llvm::PassRegistry::getPassRegistry()->getPassInfo(name);
}

} // namespace

bool hasPass(std::string_view name) { return findPass(name) != nullptr; }

std::optional<unsigned> findPseudo(llvm::StringRef name) { return findByName(false, name); }

std::optional<unsigned> findEncodable(llvm::StringRef name) { return findByName(true, name); }

// An encodable opcode is named after its twin, with lower-case suffixes for the encoding: V_NOP_e32_gfx11.
unsigned pseudoOf(unsigned opcode) {
  std::optional<unsigned> namesake;
  for (llvm::StringRef stem = instrInfo().getName(opcode);;) {
    const auto [shorter, suffix] = stem.rsplit('_');
    if (suffix.empty() || !llvm::isLower(suffix.front()))
      return namesake.value_or(opcode);
    stem = shorter;
    for (const char* ending : {"", "_e64", "_vgprcd_e64", "_twoaddr"}) {
      const std::optional<unsigned> twin = findPseudo(stem.str() + ending);
      if (twin && takeSameRegisters(opcode, *twin))
        return *twin;
      if (!namesake && twin && instrInfo().get(opcode).getNumDefs() == instrInfo().get(*twin).getNumDefs())
        namesake = twin;
    }
  }
}

llvm::MCInst pseudoOf(llvm::MCInst inst) {
  inst.setOpcode(pseudoOf(inst.getOpcode()));
  for (llvm::MCOperand& operand : inst) {
    if (operand.isReg())
      operand.setReg(pseudoRegister(operand.getReg()));
  }
  return inst;
}

void settleDependencyCounters() {
  // A processor with every field.
  [[maybe_unused]] static const AsmStatus once =
      Assembler("gfx1030").assemble("s_waitcnt_depctr depctr_sa_sdst(0)").status;
}

Backend::Backend(std::string_view processor, std::string_view features)
    : assembler_(processor, features),
      machine_(amdgpuTarget().createTargetMachine(compat::machineTripleArgument(amdgpuTriple()), processor, features,
                                                  {}, std::nullopt)) {}

Backend::~Backend() = default;

const llvm::MCInst* Backend::parse(const std::string& line) {
  const auto [entry, isNew] = parsed_.try_emplace(line);
  std::optional<llvm::MCInst>& inst = entry->second;
  if (isNew) {
    if (const AsmResult result = assembler_.assemble(line))
      inst = pseudoOf(result.inst);
  }
  return inst ? &*inst : nullptr;
}

const std::string& Backend::print(const llvm::MachineInstr& inserted) {
  llvm::MCInst inst = toMcInst(inserted);
  std::vector<int64_t> key{inserted.getOpcode()};
  for (const llvm::MCOperand& operand : inst)
    key.push_back(operand.isReg() ? llvm::MCRegister(operand.getReg()).id() : operand.getImm());
  if (const auto known = printed_.find(key); known != printed_.end())
    return known->second;

  // Another generation's encoding may print under an alias, so the assembler has the last word.
  const std::string prefix = instrInfo().getName(inserted.getOpcode()).str() + "_";
  for (unsigned opcode = firstOpcodeFrom(true, prefix); nameOrEmpty(opcode).starts_with(prefix); ++opcode) {
    if (pseudoOf(opcode) != inserted.getOpcode())
      continue;
    inst.setOpcode(opcode);
    if (const AsmResult result = assembler_.assemble(assembler_.target().print(inst)))
      return printed_[key] = printByFields(assembler_.target(), result.inst);
  }
  throw Error(fmt::format("LLVM inserted {}, which has no encoding on {}", prefix.substr(0, prefix.size() - 1),
                          assembler_.target().processor()));
}

struct MachineCode::State {
  llvm::LLVMContext context;
  llvm::Module module{"probe", context};
  llvm::legacy::PassManager passes;
  llvm::MachineFunction* function = nullptr;
};

MachineCode::MachineCode(Backend& backend, Kind kind) : backend_(backend), state_(std::make_unique<State>()) {
  llvm::LLVMContext& context = state_->context;
  state_->module.setDataLayout(backend.machine().createDataLayout());
  auto* function = llvm::Function::Create(llvm::FunctionType::get(llvm::Type::getVoidTy(context), false),
                                          llvm::Function::ExternalLinkage, "probe", state_->module);
  function->setCallingConv(kind == Kind::Kernel ? llvm::CallingConv::AMDGPU_KERNEL : llvm::CallingConv::C);
  llvm::ReturnInst::Create(context, llvm::BasicBlock::Create(context, "", function));

  auto moduleInfo = std::make_unique<llvm::MachineModuleInfoWrapperPass>(compat::machineArgument(backend.machine()));
  state_->function = &moduleInfo->getMMI().getOrCreateMachineFunction(*function);
  state_->function->getProperties().set(llvm::MachineFunctionProperties::Property::NoVRegs);
  state_->passes.add(moduleInfo.release());
  startBlock();
}

MachineCode::~MachineCode() = default;

void MachineCode::startBlock() { state_->function->push_back(state_->function->CreateMachineBasicBlock()); }

const llvm::MachineInstr* MachineCode::add(const llvm::MCInst& inst) {
  const llvm::MCInstrDesc& description = instrInfo().get(inst.getOpcode());
  const llvm::MachineInstrBuilder built = llvm::BuildMI(*state_->function, llvm::DebugLoc(), description);
  for (unsigned index = 0; index < description.getNumOperands(); ++index) {
    const llvm::MCOperand operand = index < inst.getNumOperands() ? inst.getOperand(index) : llvm::MCOperand();
    built.add(operand.isReg() ? llvm::MachineOperand::CreateReg(operand.getReg(), index < description.getNumDefs())
                              : llvm::MachineOperand::CreateImm(valueOf(operand)));
  }
  state_->function->back().push_back(built);
  return built;
}

void MachineCode::run(std::initializer_list<PassName> passes) {
  for (const PassName& name : passes)
    if (name.isExpected() || hasPass(name.text))
      state_->passes.add(findPass(name.text)->createPass());
  state_->passes.run(state_->module);
}

std::vector<std::string_view> MachineCode::between(const llvm::MachineInstr* first, const llvm::MachineInstr* last) {
  std::vector<std::string_view> lines;
  for (const llvm::MachineInstr* inst = first->getNextNode(); inst != last; inst = inst->getNextNode())
    lines.emplace_back(backend_.print(*inst));
  return lines;
}

} // namespace archdb::gen
