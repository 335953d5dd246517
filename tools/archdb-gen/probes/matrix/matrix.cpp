// Matrix instructions: one entry for each mnemonic, wave size and pair of input formats, each proven by the assembler.
#include "output/notice.hpp"
#include "probe.hpp"
#include "probes/identity/identity_spec.hpp"
#include "probes/matrix/mnemonic.hpp"
#include "llvm/assembler.hpp"
#include "llvm/machine_code.hpp"

#include <fmt/core.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/TargetSchedule.h>
#include <llvm/Support/MathExtras.h>

#include <list>

namespace archdb::gen {
namespace {

constexpr std::string_view specFile = "matrix.yaml";

/// How many times the registers of tightly packed matrices the operands take.
struct Spread {
  unsigned inputs;
  unsigned accumulator;
};

/// Several blocks multiply every operand.
constexpr Spread blockSpreads[] = {{1, 1}, {2, 2}, {4, 4}, {8, 8}, {16, 16}};
/// With one block, inputs may be repeated across the lanes, and 16-bit results padded to 32.
constexpr Spread paddingSpreads[] = {{1, 1}, {2, 1}, {4, 1}, {2, 2}, {4, 2}};

/// Every layout that the draft may have, the tightest first.
std::vector<MatrixInstruction> layoutsOf(const MatrixDraft& draft, unsigned waveSize) {
  MatrixInstruction entry = draft.entry;
  entry.waveSize = static_cast<std::uint8_t>(waveSize);
  const auto fill = [waveSize](MatrixOperand& operand, unsigned elements) {
    operand.registers = static_cast<std::uint8_t>(llvm::divideCeil(elements * bitsOf(operand.type), 32 * waveSize));
  };
  std::vector<MatrixInstruction> layouts;
  for (const Spread spread : draft.kind.multiBlock ? blockSpreads : paddingSpreads) {
    entry.blocks = static_cast<std::uint8_t>(draft.kind.multiBlock ? spread.inputs : 1);
    fill(entry.a, spread.inputs * entry.m * entry.k / (entry.sparse ? 2 : 1));
    fill(entry.b, spread.inputs * entry.n * entry.k);
    fill(entry.c, spread.accumulator * entry.m * entry.n);
    fill(entry.d, spread.accumulator * entry.m * entry.n);
    if (entry.sparse)
      entry.d.registers = entry.c.registers;
    for (const std::uint8_t extraRegisters : {1, 2}) {
      entry.indexRegisters = entry.sparse ? extraRegisters : 0;
      if (draft.kind.scaleBlockElements)
        entry.scale = {*draft.kind.scaleBlockElements, extraRegisters};
      for (const bool needsAgprs : {false, true}) {
        entry.needsAgprs = needsAgprs;
        if (!llvm::is_contained(layouts, entry))
          layouts.push_back(entry);
      }
    }
  }
  return layouts;
}

struct Proven {
  MatrixInstruction entry;
  llvm::MCInst inst;
};

std::optional<Proven> prove(Assembler& assembler, const MatrixDraft& draft, unsigned waveSize) {
  for (const MatrixInstruction& entry : layoutsOf(draft, waveSize)) {
    const AsmResult result = assembler.assemble(matrixAssembly(entry, packMatrixRegisters(entry)).view());
    if (result)
      return Proven{entry, result.inst};
    if (result.status == AsmStatus::WrongWaveSize)
      break;
  }
  return std::nullopt;
}

/// A processor's scheduling model. Some latencies depend on operands, which only the code generator resolves.
class LatencyModel {
public:
  explicit LatencyModel(std::string_view processor) : backend_(processor), code_(backend_) {}

  unsigned latencyOf(const llvm::MCInst& inst) {
    const llvm::MachineInstr* added = code_.add(pseudoOf(inst));
    llvm::TargetSchedModel model;
    model.init(&added->getMF()->getSubtarget());
    return model.computeInstrLatency(added);
  }

private:
  Backend backend_;
  MachineCode code_;
};

/// The cycles on a processor, or on all members of a generic target where they agree.
class CycleCounter {
public:
  CycleCounter(const Probe& probe, const MatrixCyclesSpec& spec) : spec_(spec) {
    if (!spec.perLatencyUnit)
      return;
    for (const ProcessorName& member : probe.facts.members)
      models_.emplace_back(member.c_str());
    if (models_.empty())
      models_.emplace_back(probe.processor);
  }

  std::optional<std::uint16_t> cyclesOf(const Proven& proven) {
    if (!spec_.perLatencyUnit) {
      const std::uint16_t* cycles = lookUp(spec_.byInputType, toString(proven.entry.a.type));
      return cycles != nullptr ? std::optional(*cycles) : std::nullopt;
    }
    const unsigned latency = models_.front().latencyOf(proven.inst);
    if (latency == 0 ||
        llvm::any_of(models_, [&](LatencyModel& model) { return model.latencyOf(proven.inst) != latency; }))
      return std::nullopt;
    return static_cast<std::uint16_t>(latency * *spec_.perLatencyUnit);
  }

private:
  const MatrixCyclesSpec& spec_;
  std::list<LatencyModel> models_;
};

void markAssemblerOnly(Probe& probe, const MatrixSpec& spec, std::vector<Proven>& proven) {
  const std::string* owner = forFamily(probe, specFile, "assembler_only", spec.assemblerOnly.values);
  if (owner == nullptr)
    return;
  probe.document("matrix_instructions.assembler_only", spec.assemblerOnly.source);
  Assembler assembler(*owner);
  for (Proven& each : proven)
    each.entry.assemblerOnly = assembler.assemble(each.entry.mnemonic.view()).status != AsmStatus::NotSupported;
}

void addCycles(Probe& probe, const MatrixSpec& spec, std::vector<Proven>& proven) {
  const MatrixCyclesSpec* cycles = forFamily(probe, specFile, "cycles", spec.cycles);
  if (cycles == nullptr)
    return;
  probe.document("matrix_instructions.cycles", cycles->source);
  CycleCounter counter(probe, *cycles);
  for (Proven& each : proven) {
    MatrixInstruction& entry = each.entry;
    entry.cycles = entry.assemblerOnly ? std::nullopt : counter.cyclesOf(each);
    if (entry.cycles)
      entry.opsPerCuPerCycle = static_cast<std::uint32_t>(entry.ops() * probe.facts.limits.simdsPerCu / *entry.cycles);
  }
}

} // namespace

void probeMatrix(Probe& probe) {
  const auto spec = probe.spec.read<MatrixSpec>(specFile);
  std::vector<MatrixDraft> drafts;
  for (const model::Instruction& instruction : probe.facts.instructions)
    llvm::append_range(drafts, draftsOf(spec, instruction.mnemonic, probe.facts.fp8Format));
  if (drafts.empty())
    return;
  if (!probe.facts.fp8Format)
    notice(fmt::format("data/spec/identity.yaml gives no FP8 format for {}, so its matrix instructions "
                       "on fp8 and bf8 are left out",
                       probe.processor));

  std::list<std::pair<unsigned, Assembler>> assemblers;
  for (const unsigned waveSize : {32U, 64U})
    if (probe.facts.limits.supportsWaveSize(waveSize))
      assemblers.emplace_back(std::piecewise_construct, std::tuple(waveSize),
                              std::tuple(probe.processor, fmt::format("+wavefrontsize{}", waveSize)));

  std::vector<Proven> proven;
  for (const MatrixDraft& draft : drafts) {
    const std::size_t before = proven.size();
    for (auto& [waveSize, assembler] : assemblers)
      if (std::optional<Proven> found = prove(assembler, draft, waveSize))
        proven.push_back(*found);
    if (proven.size() == before)
      throw Error(fmt::format("{} assembles {} {} with no register counts that fit its shape; check data/spec/{}",
                              probe.processor, draft.entry.mnemonic.view(), draft.entry.modifiers.view(), specFile));
  }

  markAssemblerOnly(probe, spec, proven);
  addCycles(probe, spec, proven);
  for (const Proven& each : proven) {
    probe.facts.matrixInstructions.push_back(each.entry);
    if (each.entry.scale)
      probe.document("matrix_instructions.scale", spec.kinds.source);
  }
}

} // namespace archdb::gen
