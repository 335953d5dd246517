#include "probes/hazards/questions.hpp"

#include <fmt/format.h>

namespace archdb::gen {
namespace {

/// The lines as fixes: each filler, as often as it stands there.
model::Need readNeed(std::span<const std::string_view> lines, HazardCondition condition) {
  std::map<std::string_view, unsigned> counts;
  for (const std::string_view line : lines) {
    llvm::StringRef rest = line;
    unsigned more = 0;
    const bool isNop = rest.consume_front(scalarNop) && !rest.trim().getAsInteger(0, more);
    counts[isNop ? scalarNop : line] += 1 + more;
  }
  model::Need need;
  for (const auto& [filler, count] : counts)
    need.cover({static_cast<std::uint8_t>(count), std::string(filler), condition});
  return need;
}

} // namespace

void coverKnownUses(Needs& needs, const Needs& more) {
  for (const auto& [use, need] : more)
    if (const auto own = needs.find(use); own != needs.end())
      own->second.cover(need);
}

void HazardQuestions::ask(Needs& needs, const Producer& producer, HazardUse use, const llvm::MCInst& consumer) {
  // The recogniser looks back through a block's predecessors, so a block without any is a clean slate. But a
  // clause of memory instructions goes on from the block before, unless something ends it.
  code_.startBlock();
  code_.add(*backend_.parse("s_nop 0"));
  for (const llvm::MCInst& inst : producer.before)
    code_.add(inst);
  questions_.push_back({&needs, use, producer.condition, code_.add(producer.inst), code_.add(consumer)});
}

void HazardQuestions::ask(Needs& needs, const Producer& producer, HazardUse use,
                          std::span<const std::string_view> lines, std::string_view name) {
  for (const std::string_view line : lines) {
    if (const llvm::MCInst* consumer = backend_.parse(fmt::format(fmt::runtime(line), name)))
      ask(needs, producer, use, *consumer);
  }
}

void HazardQuestions::answer() {
  code_.run({"post-RA-hazard-rec", "amdgpu-wait-sgpr-hazards"});
  for (const Question& question : questions_)
    (*question.needs)[question.use].cover(
        readNeed(code_.between(question.producer, question.consumer), question.condition));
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
      {ZeroFlagRead, {"v_mov_b32 v200, src_vccz", "v_mov_b32 v200, src_execz"}},
      {ParamLoad, {"lds_param_load {}, attr0.x", "ds_param_load {}, attr0.x"}},
      {BufferOffset, {"buffer_load_dword v200, off, s[40:43], s44 offset:2"}},
      {ImageAddressList, {imagesWithAddressLists.begin(), imagesWithAddressLists.end()}},
      {ScalarStore, {"s_dcache_inv", "s_store_dword {}, s[40:41], 0"}},
      {SetVgprMsb, {"s_set_vgpr_msb 0"}},
      {Vector, {"v_mov_b32 v200, 0"}},
  };
  const auto found = consumers.find(use);
  return found != consumers.end() ? std::span(found->second) : std::span<const std::string_view>();
}

} // namespace archdb::gen
