// The rules of Vega and CDNA 1 to 4 for instructions other than matrix products: the table of section 4.5.
#include "guides/rows.hpp"

namespace archdb::test {
namespace {

using enum HazardUse;

constexpr Source vega{Family::Gcn5, "Vega and Vega 7nm, table 8"};
constexpr Source cdna1{Family::Cdna1, "CDNA 1, table 12"};
constexpr Source cdna2{Family::Cdna2, "CDNA 2, table 9"};
constexpr Source cdna3{Family::Cdna3, "CDNA 3, table 11"};
constexpr Source cdna4{Family::Cdna4, "CDNA 4, table 11"};

constexpr Names setreg{"s_setreg_.*"};
constexpr Names laneMoves{"v_(read|write)lane_b32"};
constexpr Names scalarResult{"v_read(first)?lane_b32|v_cmpx?_.*|v_(add|sub)[a-z]*_co_u32|v_div_scale_.*"};
const std::vector<Names> vccWriters{{"valu-write-vcc"}, scalarResult};
const std::vector<Names> sgprWriters{{"valu-write-sgpr"}, {"valu-write-vcc"}, scalarResult};
const std::vector<Names> m0Writers{{"salu-write-m0"}, {"s_(mov|movk|add|sub|and|or|lshl|lshr|cselect|bfe)_[biu]32"}};
const std::vector<Names> wideStores{{"wide-store"},
                                    {"(flat|global|scratch|buffer)_store_dwordx[34]"},
                                    {"t?buffer_store_format_xyzw?"},
                                    {"(flat|global|buffer)_atomic_f?cmpswap_x2"}};

TEST(Gfx9Guides, RowsThatAllShare) {
  expectRows({vega, cdna1, cdna2, cdna3, cdna4},
             {
                 {{{"setreg"}, setreg}, {Getreg}, {2}, {"s_getreg_b32"}},
                 {{{"setreg"}, setreg}, {Setreg}, {2}, setreg},
                 {{{"s_setvskip"}}, {Getreg}, {2}, {"s_getreg_b32"}},
                 {{{"setreg"}, setreg},
                  {Vector},
                  {2, "s_.+", HazardCondition::VskipWritten},
                  {"(v|ds|buffer|flat|global)_.*"}},
                 {{{"setreg"}, setreg}, {Rfe}, {1}, {"s_rfe_.*"}},
                 {vccWriters, {ZeroFlagRead}, {5}},
                 {{{"valu-write-exec"}}, {ZeroFlagRead}, {5}},
                 {sgprWriters, {LaneSelect}, {4}, laneMoves},
                 {vccWriters, {DivFmas}, {4}, {"v_div_fmas_.*"}},
                 {sgprWriters, {MemoryRead}, {5}, {"(buffer|global|scratch)_(load|store)_dword"}},
                 {vccWriters, {ValuRead}, {1, ".+", HazardCondition::VccByNumber}},
                 {wideStores, {ValuWrite, MemoryWrite}, {1}},
                 {{{"valu-write-vgpr"}, vgprWriters}, {Dpp}, {2}, {"v_(mov_b|add_f)32"}},
                 {{{"valu-write-exec"}, execWriters}, {Dpp}, {5}, {"v_(mov_b|add_f)32"}},
                 {m0Writers, {Sendmsg}, {1}, {"s_sendmsg(halt)?"}},
                 {m0Writers, {LdsAddtid}, {1}, {"ds_.*_addtid_b32"}},
                 {m0Writers, {LdsDma}, {1}, {"buffer_store_lds_dword|(buffer_load|(global|scratch)_load_lds)_dword"}},
                 {m0Writers, {Movrel}, {1}, {"s_movrel.*"}},
             });
}

TEST(Gfx9Guides, ReadersOfM0ThatLaterGuidesDrop) {
  expectRows({vega, cdna1, cdna2}, {{m0Writers, {Gds}, {1}, {"ds_gws_.*"}}});
  expectRows({cdna3}, {{m0Writers, {Gds}, {1}}}); // gfx9-4-generic has no ds_gws to name.
  // CDNA 2's table still lists LDS-direct, but gfx90a does not take that operand.
  expectRows({vega, cdna1}, {{m0Writers, {LdsDirect}, {1}},
                             {m0Writers, {Sendmsg}, {1}, {"s_ttracedata"}},
                             {m0Writers, {Interp}, {1}, {"v_interp_.*"}}});
}

// The guides exempt an image store with a 256-bit descriptor, but a mnemonic does not say which it has.
TEST(Gfx9Guides, WideImageStores) {
  expectRows({vega, cdna1, cdna2}, {{{{"image_store.*"}, {"image_atomic_f?cmpswap"}}, {ValuWrite, MemoryWrite}, {1}}});
}

TEST(Gfx9Guides, RowsThatCdna3Adds) {
  // Table 12.
  const std::vector<Names> transcendental{{"trans-write-vgpr"},
                                          {"v_(exp|log|rcp|rsq|sqrt|sin|cos)_f(16|32)"},
                                          {"v_(rcp|rsq|sqrt)_f64"},
                                          {"v_rcp_iflag_f32"},
                                          {"v_(exp|log)_legacy_f32"}};
  // These have an op_sel bit that moves the result.
  const std::vector<Names> partial{{"valu-write-partial-vgpr"},
                                   {"v_(mad|fma|div_fixup|min3|max3|med3)_[fiu]16"},
                                   {"v_(add|sub)_i16"},
                                   {"v_fma_mixhi_f16|v_cvt_(pk|sr)_(fp|bf)8_f32"}};
  expectRows({cdna3, cdna4},
             {
                 {wideStores, {ValuWrite}, {2}},
                 {sgprWriters, {ValuRead}, {2}}, // The guides ask for none if it is read as a carry.
                 {{{"valu-write-exec"}, execWriters}, {ValuRead}, {2}},
                 {{{"valu-write-exec"}, execWriters}, {LaneAccess}, {4}, {"v_(read|readfirst|write)lane_b32"}},
                 {{{"valu-write-exec"}, execWriters}, {LaneSelect}, {4}, laneMoves},
                 {{{"valu-write-vgpr"}, vgprWriters}, {LaneAccess}, {1}, {"v_readlane_b32"}},
                 {partial, {ValuRead, AgprWrite, DivFmas, LaneAccess, Dpp}, {1}},
                 {transcendental, {ValuRead, AgprWrite, DivFmas, LaneAccess, Dpp}, {1}},
             });
}

TEST(Gfx9Guides, ResultsThatSdwaMoves) {
  for (const auto& [family, place] : {cdna3, cdna4})
    for (const Arch& arch : targetsOf(family)) {
      Examiner examiner(arch, place);
      std::vector<Instruction> producers = examiner.require(vgprWriters);
      std::erase_if(producers, [](const Instruction& one) { return !one.form().encodings.contains(Encoding::Sdwa); });
      EXPECT_FALSE(producers.empty());
      for (const Instruction& producer : producers)
        examiner.ask(fmt::format("{}_sdwa", producer.mnemonic()), ValuRead, {1});
    }
}

TEST(Gfx9Guides, RulesInRunningText) {
  const std::vector<Names> salu{{"salu-write-sgpr"}, {"s_(mov|and|or)_b(32|64)"}};
  for (const Family family : {Family::Gcn5, Family::Cdna1, Family::Cdna2, Family::Cdna3, Family::Cdna4}) {
    expectRows({{family, "section 3.9"}},
               {{salu, {VccBranch}, {1, ".+", HazardCondition::VccByNumber}, {"s_cbranch_vccn?z"}}});
    expectRows({{family, "the entry of S_ICACHE_INV"}}, {{{{"s_icache_inv"}}, {Any}, {16, "s_nop 0"}}});
  }
  for (const char* processor : {"gfx908", "gfx90a", "gfx942"})
    Examiner(Database::embedded().load(processor), "CDNA 1 to 3, GWS Programming Restriction")
        .ask({{{"ds_gws_.*"}}, {Any}, {1, "s_waitcnt 0"}});
}

TEST(Gfx9Guides, RowsThatCdna4Adds) {
  // gfx9-4-generic has no v_permlane.
  Examiner examiner(Database::embedded().load("gfx950"), cdna4.place);
  examiner.ask({{{"valu-write-exec"}, execWriters}, {Permlane}, {4}, {"v_permlane.*"}});
  examiner.ask({{{"valu-write-vgpr"}, vgprWriters}, {Permlane}, {2}, {"v_permlane.*"}});
}

} // namespace
} // namespace archdb::test
