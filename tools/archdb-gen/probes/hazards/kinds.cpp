#include "probes/hazards/kinds.hpp"

#include "model/hazards/relations.hpp"

#include <fmt/core.h>

namespace archdb::gen {
namespace {

using enum HazardUse;
using P = HazardProducer;

/// Instructions of a kind.
struct Sample {
  HazardProducer producer;
  /// Those that the processor does not accept are passed over.
  std::vector<std::string_view> lines;
  /// What stands for `{}` in the lines of the uses.
  std::vector<std::string_view> names;
};

const std::vector<Sample>& samples() {
  static_assert(producedRegister == 32);
  // Most instructions read EXEC without naming it. LLVM's fix for a permlane copies its source to itself.
  const std::vector<std::string_view> exec{"exec_lo", "v0"};
  static const std::vector<Sample> all{
      {P::ValuWriteSgpr, {"v_readfirstlane_b32 s0, v200"}, {"s0"}},
      {P::ValuWriteVcc, {"v_cmp_eq_u32 vcc, v200, v201", "v_cmp_eq_u32 vcc_lo, v200, v201"}, {"vcc_lo"}},
      {P::ValuWriteExec, {"v_cmpx_eq_u32 vcc, v200, v201", "v_cmpx_eq_u32 v200, v201"}, exec},
      {P::ValuWriteVgpr, {"v_mov_b32 v32, 0"}, {"v32"}},
      {P::ValuWritePartialVgpr,
       {"v_mov_b32_sdwa v32, v200 dst_sel:WORD_1", "v_mad_u16 v32, v200, v200, v200 op_sel:[0,0,0,1]",
        "v_mad_u16 v32.h, v100.l, v100.l, v100.l"},
       {"v32"}},
      {P::TransWriteVgpr, {"v_exp_f32 v32, v201"}, {"v32"}},
      {P::DotWriteVgpr, {"v_dot2_f32_f16 v32, v201, v201, v201", "v_dot4_u32_u8 v32, v201, v201, v201"}, {"v32"}},
      {P::ValuWriteAgpr, {"v_accvgpr_write_b32 a32, 0"}, {"a32"}},
      {P::ValuReadAgpr, {"v_accvgpr_read_b32 v32, a0"}, {"v32"}},
      {P::TransReadVgpr, {"v_exp_f32 v201, v32"}, {"v32"}},
      {P::ValuReadVgpr, {"v_mov_b32 v201, v32"}, {"v32"}},
      {P::SaluWriteSgpr, {"s_mov_b32 s0, 0"}, {"s0"}},
      {P::SaluWriteSgpr, {"s_mov_b32 vcc_lo, 0"}, {"vcc_lo"}},
      {P::SaluWriteM0, {"s_mov_b32 m0, 0"}, {"m0"}},
      {P::SaluWriteExec, {"s_mov_b32 exec_lo, 0"}, exec},
      {P::SaluReadExec, {"s_mov_b32 s48, exec_lo"}, {"exec_lo"}},
      {P::MemoryReadSgpr, {"buffer_load_dword v201, off, s[48:51], s0"}, {"s0"}},
      {P::MemoryReadExec, {"buffer_load_dword v201, off, s[48:51], s52"}, {"exec_lo"}},
      {P::MemoryReadVgpr, {"buffer_load_dword v201, v32, s[48:51], s52 offen", "ds_write_b32 v201, v32"}, {"v32"}},
      {P::MemoryWriteVgpr, {"buffer_load_dword v32, off, s[48:51], s52", "ds_read_b32 v32, v201"}, {"v32"}},
      {P::ScalarMemoryReadSgpr, {"s_load_dword s48, s[0:1], 0"}, {"s0"}},
      {P::ScalarMemoryWriteSgpr, {"s_load_dword s0, s[48:49], 0"}, {"s0"}},
      {P::ScalarStore, {"s_dcache_inv", "s_store_dword s48, s[50:51], 0"}, {"s0"}},
      {P::WideStore,
       {"buffer_store_dwordx4 v[32:35], off, s[40:43], 0", "flat_store_dwordx4 v[200:201], v[32:35]"},
       {"v32"}},
      {P::FloatAtomic,
       {"buffer_atomic_fmin v202, off, s[40:43], s44", "buffer_atomic_add_f32 v202, off, s[40:43], s44"},
       {""}},
      {P::ImageAddressList, {imagesWithAddressLists.begin(), imagesWithAddressLists.end()}, {""}},
      {P::MatrixF64, {"v_mfma_f64_4x4x4f64 v[32:33], v[0:1], v[2:3], v[32:33]"}, {""}},
      // MODE and TRAPSTS, by number because their names change between generations.
      {P::Setreg, {"s_setreg_b32 hwreg(1, 0, 1), s44"}, {"hwreg(1, 0, 1)"}},
      {P::Setreg, {"s_setreg_b32 hwreg(3), s44"}, {"hwreg(3)"}},
  };
  return all;
}

/// What brings a condition about, and the kinds that it can bear on.
struct Setting {
  HazardCondition condition = HazardCondition::Always;
  /// All, if empty.
  EnumSet<HazardProducer> kinds;
  /// These arm a hazard on s0 and on vcc, long before its producer.
  std::vector<std::string_view> history;
};

constexpr EnumSet<HazardProducer> scalarWriters{P::ValuWriteSgpr, P::ValuWriteVcc, P::SaluWriteSgpr};
const Setting afterValuRead{
    HazardCondition::AfterValuRead, scalarWriters, {"v_mov_b32 v203, s0", "v_mov_b32 v203, vcc_lo"}};

std::vector<llvm::MCInst> parseAccepted(Backend& backend, std::span<const std::string_view> lines) {
  std::vector<llvm::MCInst> insts;
  for (const std::string_view line : lines)
    if (const llvm::MCInst* inst = backend.parse(std::string(line)))
      insts.push_back(*inst);
  return insts;
}

void askAll(HazardQuestions& questions, MatrixHazards& matrix, const Sample& sample, const Producer& producer,
            Needs& needs) {
  const Bank bank = sample.names.front().starts_with('a') ? Bank::Agpr : Bank::Vgpr;
  for (const HazardUse use : model::usesAfter(sample.producer)) {
    if (use == MatrixReadAb)
      matrix.askReaders(questions, needs, producer, bank);
    else if (use == MatrixWrite)
      matrix.askWriters(questions, needs, producer, bank);
    else if (use == Matrix)
      matrix.askAny(questions, needs, producer);
    for (const std::string_view name : sample.names)
      questions.ask(needs, producer, use, consumersOf(use), name);
  }
}

void probe(Backend& backend, MatrixHazards& matrix, const Setting& setting, NeedsByKind& found) {
  HazardQuestions questions(backend);
  for (const Sample& sample : samples())
    if (setting.kinds.empty() || setting.kinds.contains(sample.producer))
      for (const llvm::MCInst& inst : parseAccepted(backend, sample.lines))
        askAll(questions, matrix, sample, {inst, parseAccepted(backend, setting.history), setting.condition},
               found[sample.producer]);
  questions.answer();
}

/// Whether LLVM inserts anything before a use of s0 that a VALU instruction has written.
bool insertsBefore(std::string_view processor, HazardUse use) {
  Backend backend(processor);
  HazardQuestions questions(backend);
  Needs needs;
  const Producer producer{parseAccepted(backend, samples().front().lines).at(0),
                          parseAccepted(backend, afterValuRead.history)};
  questions.ask(needs, producer, use, consumersOf(use), "s0");
  questions.answer();
  return !needs[use].fixes().empty();
}

} // namespace

bool knowsScalarHazards() {
  static const bool knows = [] {
    // Some processors have no hazard at all, so each pass is tried on one that has.
    const auto works = [](PassName pass, std::string_view processor, HazardUse use) {
      const bool inserts = insertsBefore(processor, use);
      if (!inserts && pass.isExpected())
        throw Error(fmt::format("{} of LLVM {} inserts nothing between valu-write-sgpr and {} on {}, so its answers "
                                "can't be trusted",
                                pass.text, LLVM_VERSION_STRING, toString(use), processor));
      return inserts;
    };
    return works("post-RA-hazard-rec", "gfx900", MemoryRead) && works("amdgpu-wait-sgpr-hazards", "gfx1200", ValuRead);
  }();
  return knows;
}

NeedsByKind probeKinds(const Identity& identity, const Limits& limits, Backend& backend, MatrixHazards& matrix) {
  const McTarget& target = backend.assembler().target();
  NeedsByKind found;
  probe(backend, matrix, {}, found);
  probe(backend, matrix, afterValuRead, found);
  if (limits.wave32 && limits.wave64) {
    Backend wave64(target.processor(), "+wavefrontsize64");
    probe(wave64, matrix,
          {HazardCondition::AfterWave64MaskRead,
           scalarWriters,
           {"v_cndmask_b32 v203, 0, v203, s[0:1]", "v_cndmask_b32 v203, 0, v203, vcc"}},
          found);
  }
  if (identity.xnackSelectable) {
    Backend withXnack(target.processor(), "+xnack");
    probe(withXnack, matrix,
          {HazardCondition::XnackOn,
           {P::MemoryReadVgpr, P::MemoryWriteVgpr, P::ScalarMemoryReadSgpr, P::ScalarMemoryWriteSgpr, P::ScalarStore}},
          found);
  }
  // The recogniser does not ask whether C is exactly what another kind of instruction wrote.
  for (auto& [kind, needs] : found)
    if (needs.contains(MatrixReadC))
      needs[MatrixReadSameC] = needs[MatrixReadC];
  return found;
}

} // namespace archdb::gen
