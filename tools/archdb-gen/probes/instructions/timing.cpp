#include "probes/instructions/timing.hpp"

#include "probes/instructions/opcodes.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>
#include <llvm/MC/MCSubtargetInfo.h>

#include <algorithm>

namespace archdb::gen {
namespace {

/// Any opcode of a mnemonic that all generations schedule alike.
unsigned anyOpcodeOf(std::string_view mnemonic) {
  const auto entry = std::ranges::find(allMnemonics(), mnemonic, &MnemonicOpcodes::mnemonic);
  if (entry == allMnemonics().end())
    throw Error(fmt::format("this LLVM has no {}, which the scheduling model is compared by", mnemonic));
  return entry->opcodes.front();
}

} // namespace

TimingModel::TimingModel(const McTarget& target)
    : target_(target), cyclesPerStep_(target.hasFeature("gfx10-insts") ? 1 : 4),
      scalarLoad_(anyOpcodeOf("s_load_dword")), scalarMove_(anyOpcodeOf("s_mov_b32")),
      vectorMove_(anyOpcodeOf("v_mov_b32")) {}

bool TimingModel::isScalarMemory(unsigned opcode) const {
  return describe(opcode).getSchedClass() == describe(scalarLoad_).getSchedClass();
}

std::optional<TimingModel::Steps> TimingModel::stepsOf(unsigned opcode) const {
  const llvm::MCSubtargetInfo& subtarget = target_.subtarget();
  const llvm::MCSchedClassDesc& entry = *subtarget.getSchedModel().getSchedClassDesc(describe(opcode).getSchedClass());
  // A variant depends on the operands.
  if (!entry.isValid() || entry.isVariant() || entry.NumWriteLatencyEntries == 0)
    return std::nullopt;
  // As llvm-mca counts it: the slowest result, and the time by which the instruction reads its operands early.
  Steps steps{static_cast<unsigned>(std::max(llvm::MCSchedModel::computeInstrLatency(subtarget, entry), 0)), 1};
  steps.latency += llvm::MCSchedModel::getForwardingDelayCycles(subtarget.getReadAdvanceEntries(entry));
  for (const auto* use = subtarget.getWriteProcResBegin(&entry); use != subtarget.getWriteProcResEnd(&entry); ++use)
    steps.busy = std::max<unsigned>(steps.busy, use->ReleaseAtCycle);
  // Two results on one unit are counted as two steps.
  if (entry.NumWriteLatencyEntries > 1)
    steps.busy = 1;
  return steps.latency == 0 ? std::nullopt : std::optional(steps);
}

void TimingModel::describeTiming(unsigned opcode, InstructionClass unit, InstructionForm& form) const {
  // Memory, exports, branches and barriers take no fixed time; the model has one round figure for each.
  if (unit != InstructionClass::Salu && unit != InstructionClass::Valu && unit != InstructionClass::Matrix)
    return;
  const std::optional<Steps> steps = stepsOf(opcode);
  const std::optional<Steps> move = stepsOf(unit == InstructionClass::Salu ? scalarMove_ : vectorMove_);
  if (!steps || !move)
    return;
  const bool likeMove = steps->latency == move->latency;
  // A matrix instruction that the model knows nothing about has the figures of a move.
  if (unit == InstructionClass::Matrix && steps->busy == 1 && steps->latency <= move->latency + 1)
    return;
  form.latencyCycles = steps->latency * cyclesPerStep_;

  // Before GFX10 the model's latency is the inverse of the rate. After, it gives every instruction the rate of a move
  // unless told otherwise, which is only right for those as quick as a move.
  if (steps->busy > 1)
    form.issueCycles = steps->busy * cyclesPerStep_;
  else if (cyclesPerStep_ != 1)
    form.issueCycles = form.latencyCycles;
  else if (likeMove)
    form.issueCycles = 1;
}

} // namespace archdb::gen
