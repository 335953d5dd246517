// Hazards, read from what LLVM's hazard recogniser inserts between two instructions.
#include "probe.hpp"
#include "probes/hazards/matrix_hazards.hpp"

#include <llvm/MC/MCSubtargetInfo.h>

namespace archdb::gen {
namespace {

using enum HazardUse;

/// Instructions of a kind, and the uses to try after them. Only uses that LLVM has a rule for on some processor, or
/// that every program has, are listed: elsewhere its silence would prove little.
struct Pairs {
  HazardProducer producer;
  /// Those that the processor does not accept are passed over.
  std::vector<std::string> lines;
  /// What stands for `{}` in the uses' lines.
  std::string_view name;
  std::vector<HazardUse> uses;
};

std::vector<Pairs> pairsToProbe() {
  using P = HazardProducer;
  static_assert(producedRegister == 32);
  const std::vector ofSgpr{ValuRead, MemoryRead, SaluRead, ScalarMemoryRead, LaneAccess, LaneSelect};
  const std::vector ofVgpr{ValuRead, ValuWrite, AgprWrite,  MemoryRead,  LdsRead,
                           Dpp,      Permlane,  LaneAccess, MatrixReadAb};
  // LLVM has no rule for a matrix instruction that reads a dot product, though it has one for every other reader.
  const std::vector ofDot(ofVgpr.begin(), ofVgpr.end() - 1);
  const std::vector<std::string> writeExec{"v_cmpx_eq_u32 vcc, v200, v201", "v_cmpx_eq_u32 v200, v201"};
  const std::string writeSgpr = "v_readfirstlane_b32 s0, v200";
  std::vector ofVcc = ofSgpr;
  ofVcc.push_back(DivFmas);
  return {
      {P::ValuWriteSgpr, {writeSgpr}, "s0", ofSgpr},
      {P::ValuWriteVcc, {"v_cmp_eq_u32 vcc, v200, v201", "v_cmp_eq_u32 vcc_lo, v200, v201"}, "vcc_lo", ofVcc},
      {P::ValuWriteExec, writeExec, "exec_lo", {ValuRead}},
      // One fix copies the consumer's source to itself, and v0 is the register that every kernel has.
      {P::ValuWriteExec, writeExec, "v0", {AgprWrite, MemoryRead, Dpp, Permlane, LaneAccess, Matrix}},
      {P::ValuWriteVgpr, {"v_mov_b32 v32, 0"}, "v32", ofVgpr},
      {P::ValuWritePartialVgpr,
       {"v_mov_b32_sdwa v32, v200 dst_sel:WORD_1", "v_mad_u16 v32, v200, v200, v200 op_sel:[0,0,0,1]",
        "v_mad_u16 v32.h, v100.l, v100.l, v100.l"},
       "v32",
       ofVgpr},
      {P::TransWriteVgpr, {"v_exp_f32 v32, v201"}, "v32", ofVgpr},
      {P::DotWriteVgpr, {"v_dot2_f32_f16 v32, v201, v201, v201", "v_dot4_u32_u8 v32, v201, v201, v201"}, "v32", ofDot},
      {P::ValuWriteAgpr,
       {"v_accvgpr_write_b32 a32, 0"},
       "a32",
       {ValuRead, ValuWrite, MemoryRead, LdsRead, MatrixReadAb}},
      {P::ValuReadAgpr, {"v_accvgpr_read_b32 v32, a0"}, "v32", ofVgpr},
      {P::TransReadVgpr, {"v_exp_f32 v201, v32"}, "v32", {ValuWrite}},
      {P::SaluWriteSgpr, {"s_mov_b32 s0, 0"}, "s0", ofSgpr},
      {P::SaluWriteM0, {"s_mov_b32 m0, 0"}, "m0", {Sendmsg, Gds, Movrel, LdsDma, LdsAddtid, LdsDirect, Interp}},
      {P::SaluReadExec, {"s_mov_b32 s40, exec_lo"}, "exec_lo", {ValuWrite}},
      {P::MemoryReadSgpr, {"buffer_load_dword v200, off, s[40:43], s0"}, "s0", {SaluWrite}},
      {P::ScalarMemoryReadSgpr, {"s_load_dword s44, s[0:1], 0"}, "s0", {ValuWrite}},
      {P::WideStore,
       {"buffer_store_dwordx4 v[32:35], off, s[40:43], 0", "flat_store_dwordx4 v[200:201], v[32:35]"},
       "v32",
       {ValuWrite}},
      {P::FloatAtomic,
       {"global_atomic_fmin v[200:201], v202, off", "global_atomic_add_f32 v[200:201], v202, off"},
       "",
       {DenormMode}},
      {P::MatrixF64, {"v_mfma_f64_4x4x4f64 v[32:33], v[0:1], v[2:3], v[32:33]"}, "", {FmaF64}},
      // MODE and TRAPSTS, by number because their names change between generations.
      {P::Setreg, {"s_setreg_b32 hwreg(1, 0, 1), s44"}, "hwreg(1, 0, 1)", {Getreg, Setreg}},
      {P::Setreg, {"s_setreg_b32 hwreg(3), s44"}, "hwreg(3)", {Rfe}},
  };
}

/// Instructions that arm a hazard on s0 and on vcc, long before its producer.
struct History {
  HazardCondition condition;
  std::vector<std::string> lines;
};

using FixesByProducer = std::map<HazardProducer, Fixes>;

std::vector<llvm::MCInst> parseAccepted(Backend& backend, std::span<const std::string> lines) {
  std::vector<llvm::MCInst> insts;
  for (const std::string& line : lines) {
    if (const llvm::MCInst* inst = backend.parse(line))
      insts.push_back(*inst);
  }
  return insts;
}

FixesByProducer probePairs(Backend& backend, MatrixHazards& matrix, const History& history = {}) {
  FixesByProducer found;
  HazardQuestions questions(backend);
  for (const Pairs& pairs : pairsToProbe()) {
    if (!history.lines.empty() && pairs.name != "s0" && pairs.name != "vcc_lo")
      continue;
    for (const llvm::MCInst& inst : parseAccepted(backend, pairs.lines)) {
      const Producer producer{inst, parseAccepted(backend, history.lines), history.condition};
      Fixes& fixes = found[pairs.producer];
      for (const HazardUse use : pairs.uses) {
        if (use == MatrixReadAb)
          matrix.askReaders(questions, fixes, producer, pairs.name.starts_with('a') ? Bank::Agpr : Bank::Vgpr);
        else if (use == Matrix)
          matrix.askAny(questions, fixes, producer);
        else
          questions.ask(fixes, producer, use, consumersOf(use), pairs.name);
      }
    }
  }
  questions.answer();
  return found;
}

void merge(FixesByProducer& all, const FixesByProducer& more) {
  for (const auto& [producer, fixes] : more) {
    for (const auto& [use, fix] : fixes)
      cover(all[producer], use, fix);
  }
}

FixesByProducer probeKinds(const Probe& probe, Backend& backend, MatrixHazards& matrix) {
  FixesByProducer found = probePairs(backend, matrix);
  merge(found, probePairs(backend, matrix,
                          {HazardCondition::AfterValuRead, {"v_mov_b32 v203, s0", "v_mov_b32 v203, vcc_lo"}}));
  if (probe.facts.limits.wave32 && probe.facts.limits.wave64) {
    Backend wave64(backend.assembler().target().processor(), "+wavefrontsize64");
    const FixesByProducer afterMask =
        probePairs(wave64, matrix,
                   {HazardCondition::AfterWave64MaskRead,
                    {"v_cndmask_b32 v203, 0, v203, s[0:1]", "v_cndmask_b32 v203, 0, v203, vcc"}});
    merge(found, afterMask);
  }
  return found;
}

/// The recogniser goes by features and the scheduling model, and a generic target has the bugs of all its members. So
/// one member stands for all that add the same features under the same model, and one that adds nothing needs no probe.
std::vector<std::string_view> membersThatDiffer(const Probe& probe, const McTarget& generic) {
  const auto differenceOf = [&generic](const McTarget& target) {
    return std::pair(target.subtarget().getFeatureBits() & ~generic.subtarget().getFeatureBits(),
                     &target.subtarget().getSchedModel());
  };
  std::vector<std::string_view> members;
  std::vector seen(1, differenceOf(generic));
  for (const ProcessorName& member : probe.facts.members) {
    if (const auto difference = differenceOf(McTarget(member.view())); !llvm::is_contained(seen, difference)) {
      seen.push_back(difference);
      members.push_back(member.view());
    }
  }
  return members;
}

} // namespace

void probeHazards(Probe& probe, const InstructionTable& table) {
  Backend backend(probe.processor);
  MatrixHazards matrix(backend, probe, table);
  FixesByProducer found = probeKinds(probe, backend, matrix);

  // A generic target's code runs on every member, but LLVM gives it the waits of one.
  for (const std::string_view member : membersThatDiffer(probe, backend.assembler().target())) {
    Backend memberBackend(member);
    MatrixHazards memberMatrix(memberBackend, probe, table);
    FixesByProducer onMember = probeKinds(probe, memberBackend, memberMatrix);
    matrix.coverAlso(memberMatrix);
    for (auto& [producer, fixes] : found)
      coverKnownUses(fixes, onMember[producer]);
  }

  std::vector<Hazard>& hazards = probe.facts.hazards;
  for (const auto& [producer, fixes] : found)
    llvm::append_range(hazards, toRecords(toString(producer), fixes));
  llvm::append_range(hazards, matrix.records());
}

} // namespace archdb::gen
