// The rules of RDNA 1 to 4, and of CDNA 5, which descends from them.
#include "guides/rows.hpp"

namespace archdb::test {
namespace {

using enum HazardUse;

constexpr Names everyProduct{"v_s?wmmac?_.*", "v_wmma_ld_scale.*"};
constexpr Names setreg{"s_setreg_.*"};

// Section 4.5 of the same guides says that s_nop is never needed. The stricter statement counts.
TEST(RdnaGuides, SetregTwice) {
  expectRows({{Family::Rdna1, "RDNA 1, section 5.8"}, {Family::Rdna2, "RDNA 2, section 5.8"}},
             {{{{"setreg"}, {"s_setreg_.*"}}, {Setreg}, {1}, {"s_setreg_.*"}}});
}

TEST(RdnaGuides, ParameterLoadAfterAnyReader) {
  constexpr Names loads{"l?ds_(param|direct)_load"};
  constexpr Names memory{"(t?buffer|flat|global|scratch|image|ds)_(load|store|atomic|sample).*", "ds_load_addtid_b32"};
  constexpr Names valu{"v_.*", "v_(nop|pipeflush|illegal|writelane_b32|s_.*)"};
  constexpr Source rdna4{Family::Rdna4, "RDNA 4, section 12.2.1.2"};
  expectRows({{Family::Rdna3, "RDNA 3, section 12.2.1.2"}, {Family::Rdna3_5, "RDNA 3.5, section 12.2.1.2"}, rdna4},
             {{{{"valu-read-vgpr"}, valu}, {ParamLoad}, {1, "s_wait.*va_vdst.0.*"}, loads}});
  expectRows({rdna4}, {{{{"memory-read-vgpr"}, memory}, {ParamLoad}, {1, "s_wait.*vm_vsrc.0.*|v_.+"}, loads}});
}

// Section 5.7.2 does not say whether the transcendentals that write an SGPR count. Section 7.10 calls them that.
TEST(RdnaGuides, PseudoScalarTranscendentals) {
  expectRows({{Family::Cdna5, "CDNA 5, sections 5.7.2 and 7.10"}},
             {{{{"v_s_(sqrt|rcp|rsq|exp|log)_f(16|32)"}}, {ValuRead}, {1, valuFiller}}});
}

TEST(RdnaGuides, PermlaneAfterCmpx) {
  expectRows({{Family::Rdna1, "RDNA 1, section 6.10"},
              {Family::Rdna2, "RDNA 2, section 6.10"},
              {Family::Rdna3, "RDNA 3, section 7.2.8"},
              {Family::Rdna3_5, "RDNA 3.5, section 7.2.8"},
              {Family::Rdna4, "RDNA 4, section 7.2.8"},
              {Family::Cdna5, "CDNA 5, section 7.2.7"}},
             {{{{"valu-write-exec"}, execWriters}, {Permlane}, {1, valuFiller}, {"v_permlane.*"}}});
}

TEST(RdnaGuides, GetregAfterHaltOrPriority) {
  expectRows({{Family::Rdna4, "RDNA 4, section 5.7.2"}, {Family::Cdna5, "CDNA 5, section 5.7.2"}},
             {{{{"s_sethalt"}, {"s_setprio"}}, {Getreg}, {1}, {"s_getreg_b32"}}});
}

// Any VALU instruction will do, or a wait until the memory instructions have read their sources.
TEST(RdnaGuides, ParameterLoadOverwritesASource) {
  constexpr Names memory{"(t?buffer|flat|global|scratch|image|ds)_(load|store|atomic|sample).*", "ds_load_addtid_b32"};
  expectRows(
      {{Family::Rdna3, "RDNA 3, section 12.2.1.2"}, {Family::Rdna3_5, "RDNA 3.5, section 12.2.1.2"}},
      {{{{"memory-read-vgpr"}, memory}, {ParamLoad}, {1, "s_wait.*vm_vsrc.0.*|v_.+"}, {"l?ds_(param|direct)_load"}}});
}

// The rows with 0 only stall.
TEST(RdnaGuides, Wmma) {
  constexpr Source rdna4{Family::Rdna4, "RDNA 4, section 7.12.1"};
  expectRows({{Family::Rdna3, "RDNA 3, section 7.9"}, {Family::Rdna3_5, "RDNA 3.5, section 7.9.1"}, rdna4},
             {
                 {{everyProduct}, {MatrixReadAb}, {1, valuFiller}, everyProduct},
                 {{everyProduct}, {MatrixReadC, MatrixReadSameC, MatrixChain, ValuRead}, {0}},
             });
  expectRows({rdna4}, {
                          {{everyProduct}, {MatrixReadIndex}, {1, valuFiller}, {"v_swmmac_.*"}},
                          {{{"valu-write-vgpr"}}, {MatrixReadAb, MatrixReadC}, {0}},
                      });
}

TEST(Cdna5Guide, SpecificDependencyCases) {
  // Section 5.8 names the transcendental operations, and counts those of 64 bits as ordinary ones.
  constexpr Names transcendental{"v_(sin|cos|sqrt|rcp|rcp_iflag|rsq|tanh|exp|log)_(b?f16|f32)"};
  expectRows({{Family::Cdna5, "CDNA 5, section 5.7.2"}},
             {
                 {{{"trans-write-vgpr"}, transcendental},
                  {ValuRead, Dpp, Permlane, LaneAccess, DivFmas, MatrixReadAb, MatrixReadC, MatrixReadIndex},
                  {1, valuFiller}},
                 {{{"trans-read-vgpr"}, transcendental}, {ValuWrite, MatrixWrite}, {1, valuFiller}},
                 {{{"setreg"}, setreg}, {SetVgprMsb}, {1}, {"s_set_vgpr_msb"}},
             });
}

// The copy of this table that we had lost its figures and most names of its first column. It still shows the cases: a
// product reads the result as A, B or index, and a VALU instruction reads or overwrites the result or overwrites a
// source. The classes and figures are from the comments and constants of LLVM 22's GCNHazardRecognizer.cpp, which cite
// the table, so this test alone is not independent of LLVM. They name no class for the 32x16x128 products, which are
// held to the lower dense one.
TEST(Cdna5Guide, Wmma) {
  struct Class {
    Names names;
    unsigned beforeProduct;
    unsigned beforeValu;
    std::optional<std::uint32_t> inputBits = std::nullopt;
  };
  constexpr Names mixed{"v_wmma_.*_f8f6f4"};
  for (const auto& [names, beforeProduct, beforeValu, inputBits] : std::initializer_list<Class>{
           {{"v_wmma_.*_(b?f16|fp8|bf8|f4)"}, 5, 4},
           {{"v_wmma_.*_iu8"}, 9, 8},
           {mixed, 9, 8},
           {mixed, 9, 8, 8},
           {mixed, 5, 4, 6},
           {mixed, 5, 4, 4},
           {{"v_swmmac_.*_(b?f16|fp8|bf8)"}, 3, 2},
           {{"v_swmmac_.*_iu8"}, 5, 4},
       }) {
    const Need product{.waitStates = beforeProduct, .filler = valuFiller, .inputBits = inputBits};
    const Need valu{.waitStates = beforeValu, .filler = valuFiller, .inputBits = inputBits};
    expectRows({{Family::Cdna5, "CDNA 5, section 7.12.1"}},
               {
                   {{names}, {MatrixReadAb}, product, everyProduct},
                   {{names}, {MatrixReadIndex}, product, {"v_swmmac_.*"}},
                   {{names}, {ValuRead, Dpp, Permlane, LaneAccess, DivFmas, ValuWrite, ValuWriteAb}, valu},
               });
  }
}

} // namespace
} // namespace archdb::test
