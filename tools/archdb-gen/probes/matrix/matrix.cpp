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
  CycleCounter(const Identity& identity, const MatrixCyclesSpec& spec) : spec_(spec) {
    if (!spec.perLatencyUnit)
      return;
    for (const ProcessorName& member : identity.members)
      models_.emplace_back(member.c_str());
    if (models_.empty())
      models_.emplace_back(identity.processor.view());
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

void addCycles(const MatrixCyclesSpec& spec, const Identity& identity, const Limits& limits,
               std::vector<Proven>& proven) {
  CycleCounter counter(identity, spec);
  for (Proven& each : proven) {
    each.entry.cycles = counter.cyclesOf(each);
    each.entry.opsPerCuPerCycle = model::opsPerCuPerCycle(each.entry, limits);
  }
}

} // namespace

Probed<std::vector<MatrixInstruction>> probeMatrix(const Spec& files, const Identity& identity, const Limits& limits,
                                                   Instructions instructions) {
  const auto spec = files.read<MatrixSpec>(specFile);
  std::vector<MatrixDraft> drafts;
  for (const model::Instruction& instruction : instructions)
    if (instruction.instructionClass == InstructionClass::Matrix)
      llvm::append_range(drafts, draftsOf(spec, instruction.mnemonic, identity.fp8Format));
  if (drafts.empty())
    return {};
  if (!identity.fp8Format)
    notice(fmt::format("data/spec/identity.yaml gives no FP8 format for {}, so its matrix instructions "
                       "on fp8 and bf8 are left out",
                       identity.processor.view()));

  std::list<std::pair<unsigned, Assembler>> assemblers;
  for (const unsigned waveSize : {32U, 64U})
    if (limits.supportsWaveSize(waveSize))
      assemblers.emplace_back(std::piecewise_construct, std::tuple(waveSize),
                              std::tuple(identity.processor.view(), fmt::format("+wavefrontsize{}", waveSize)));

  std::vector<Proven> proven;
  for (const MatrixDraft& draft : drafts) {
    const std::size_t before = proven.size();
    for (auto& [waveSize, assembler] : assemblers)
      if (std::optional<Proven> found = prove(assembler, draft, waveSize))
        proven.push_back(*found);
    if (proven.size() == before)
      throw Error(fmt::format("{} assembles {} {} with no register counts that fit its shape; check data/spec/{}",
                              identity.processor.view(), draft.entry.mnemonic.view(), draft.entry.modifiers.view(),
                              specFile));
  }

  Probed<std::vector<MatrixInstruction>> found;
  found.sources.emplace("matrix_instructions.result_apart", spec.kinds.source);
  if (const MatrixCyclesSpec* cycles = forFamily(files, identity, specFile, "cycles", spec.cycles)) {
    addCycles(*cycles, identity, limits, proven);
    found.sources.emplace("matrix_instructions.cycles", cycles->source);
  }
  for (Proven& each : proven) {
    each.entry.registerAlignment = static_cast<std::uint8_t>(limits.vgprTupleAlignment);
    found.value.push_back(each.entry);
    if (each.entry.scale)
      found.sources.emplace("matrix_instructions.scale", spec.kinds.source);
  }
  return found;
}

} // namespace archdb::gen
