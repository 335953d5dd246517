#include "probes/hazards/questions.hpp"

#include "model/fields/hazard.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>

namespace archdb::gen {
namespace {

Fix readFix(std::span<const std::string_view> lines) {
  Fix fix;
  for (const std::string_view line : lines) {
    llvm::StringRef rest = line;
    uint32_t more = 0;
    const bool isNop = rest.consume_front(scalarNop) && !rest.trim().getAsInteger(0, more);
    const std::string_view filler = isNop ? scalarNop : line;
    if (fix.waitStates > 0 && filler != fix.filler)
      throw Error(fmt::format("LLVM fixes a hazard with both {} and {}, which a record can't state", fix.filler, line));
    fix.filler = filler;
    fix.waitStates += 1 + more;
  }
  return fix;
}

/// Any instruction provides the wait state of an s_nop.
bool serves(const Fix& fix, const Fix& need) {
  return fix.waitStates >= need.waitStates && (fix.filler == need.filler || need.filler == scalarNop);
}

} // namespace

void cover(Fixes& fixes, HazardUse use, const Fix& fix) {
  Fix& worst = fixes[use];
  if (!serves(worst, fix) && !serves(fix, worst))
    throw Error(fmt::format("LLVM fixes {} hazards with {} or with {}, which a record can't state", toString(use),
                            worst.filler, fix.filler));
  if (serves(worst, fix)) {
    if (fix.waitStates > 0)
      worst.condition = std::min(worst.condition, fix.condition);
    return;
  }
  const bool widensCondition = worst.waitStates > 0 && worst.condition != fix.condition;
  worst = fix;
  if (widensCondition)
    worst.condition = HazardCondition::Always;
}

void coverKnownUses(Fixes& fixes, const Fixes& more) {
  for (const auto& [use, fix] : more) {
    if (fixes.contains(use))
      cover(fixes, use, fix);
  }
}

std::vector<Hazard> toRecords(std::string_view producer, const Fixes& fixes) {
  std::vector<Hazard> records;
  const auto recordFor = [&](const Fix& fix) -> Hazard& {
    const auto found = llvm::find_if(records, [&fix](const Hazard& record) {
      return fix.waitStates == 0 || (record.filler == fix.filler && record.condition == fix.condition);
    });
    if (found != records.end())
      return *found;
    Hazard& record = records.emplace_back();
    record.producer = producer;
    record.filler = fix.filler;
    record.condition = fix.condition;
    return record;
  };
  // A use that needs nothing fits any record, so those come last.
  for (const bool needsFix : {true, false}) {
    for (const auto& [use, fix] : fixes) {
      if (needsFix == (fix.waitStates > 0))
        recordFor(fix).waitStates.*model::fieldOf(use).member = static_cast<uint8_t>(fix.waitStates);
    }
  }
  return records;
}

void HazardQuestions::ask(Fixes& fixes, const Producer& producer, HazardUse use, const llvm::MCInst& consumer) {
  // The recogniser looks back through a block's predecessors, so a block without any is a clean slate.
  code_.startBlock();
  for (const llvm::MCInst& inst : producer.before)
    code_.add(inst);
  questions_.push_back({&fixes, use, producer.condition, code_.add(producer.inst), code_.add(consumer)});
}

void HazardQuestions::ask(Fixes& fixes, const Producer& producer, HazardUse use,
                          std::span<const std::string_view> lines, std::string_view name) {
  for (const std::string_view line : lines) {
    if (const llvm::MCInst* consumer = backend_.parse(fmt::format(fmt::runtime(line), name)))
      ask(fixes, producer, use, *consumer);
  }
}

void HazardQuestions::answer() {
  code_.run({"post-RA-hazard-rec", "amdgpu-wait-sgpr-hazards"});
  for (const Question& question : questions_) {
    Fix fix = readFix(code_.between(question.producer, question.consumer));
    fix.condition = question.condition;
    cover(*question.fixes, question.use, fix);
  }
}

std::span<const std::string_view> consumersOf(HazardUse use) {
  using enum HazardUse;
  static const std::map<HazardUse, std::vector<std::string_view>> consumers{
      {ValuRead, {"v_mov_b32 v200, {}", "v_exp_f32 v200, {}", "v_accvgpr_read_b32 v200, {}"}},
      {ValuWrite, {"v_mov_b32 {}, 0", "v_accvgpr_write_b32 {}, 0", "v_readfirstlane_b32 {}, v200"}},
      {AgprWrite, {"v_accvgpr_write_b32 a200, {}"}},
      {MemoryRead, {"buffer_store_dword {}, off, s[40:43], s44", "buffer_load_dword v200, off, s[40:43], {}"}},
      {MemoryWrite, {"buffer_load_dword {}, off, s[40:43], s44", "ds_read_b32 {}, v200"}},
      {LdsRead, {"ds_write_b32 v200, {}"}},
      {SaluRead, {"s_mov_b32 s40, {}"}},
      {SaluWrite, {"s_mov_b32 {}, 0", "s_load_dword {}, s[40:41], 0"}},
      {ScalarMemoryRead, {"s_load_dword s44, s[40:41], {}", "s_buffer_load_dword s44, s[40:43], {}"}},
      {Dpp, {"v_mov_b32_dpp v200, {} row_shl:1"}},
      {Permlane, {"v_permlane16_b32 v200, {}, s40, s40", "v_permlane32_swap_b32 v200, {}"}},
      {LaneAccess, {"v_readlane_b32 s40, {}, 0", "v_readfirstlane_b32 s40, {}", "v_writelane_b32 v200, {}, 0"}},
      {LaneSelect, {"v_readlane_b32 s40, v200, {}", "v_writelane_b32 v200, 0, {}"}},
      {DivFmas, {"v_div_fmas_f32 v200, v201, v202, v203"}},
      {FmaF64, {"v_fma_f64 v[200:201], v[202:203], v[202:203], v[202:203]"}},
      {Getreg, {"s_getreg_b32 s40, {}"}},
      {Setreg, {"s_setreg_b32 {}, s40"}},
      {Rfe, {"s_rfe_b64 s[40:41]"}},
      {DenormMode, {"s_denorm_mode 0"}},
      {Sendmsg, {"s_sendmsg 1", "s_ttracedata"}},
      {Gds, {"ds_write_b32 v200, v201 gds", "ds_gws_init v200 gds"}},
      {Movrel, {"s_movrels_b32 s40, s41"}},
      {LdsDma,
       {"buffer_load_dword off, s[40:43], s44 lds", "buffer_load_dword v200, off, s[40:43], s44 lds",
        "global_load_lds_dword v[200:201], off"}},
      {LdsAddtid, {"ds_write_addtid_b32 v200"}},
      {LdsDirect, {"v_mov_b32 v200, src_lds_direct"}},
      {Interp, {"v_interp_p1_f32 v200, v201, attr0.x"}},
  };
  const auto found = consumers.find(use);
  return found != consumers.end() ? std::span(found->second) : std::span<const std::string_view>();
}

} // namespace archdb::gen
