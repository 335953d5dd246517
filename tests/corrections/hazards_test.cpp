// Wait states that LLVM 22 lacks or has too low. data/spec/corrections.yaml cites the sources, and tests/guides has the
// tables of AMD's guides.
#include "testing/process.hpp"

#include <archdb/hazard.hpp>

#include <gmock/gmock.h>

namespace archdb::test {
namespace {

using enum HazardUse;

struct Case {
  const char* target;
  const char* producer;
  HazardUse use;
  int waitStates;
};

void expectAll(const std::vector<Case>& cases) {
  for (const auto& [target, producer, use, waitStates] : cases) {
    const std::optional<HazardFix> fix = hazard(Arch::load(target), producer, use);
    EXPECT_EQ(fix ? fix->waitStates : -1, waitStates) << target << " " << producer << " " << toString(use);
  }
}

TEST(CorrectedHazards, OfMatrixInstructions) {
  expectAll({
      {"gfx950", "v_mfma_f64_16x16x4_f64", ValuWrite, 19},
      {"gfx90a", "v_mfma_f32_32x32x8f16", ValuWriteC, 19},
      {"gfx90a", "v_mfma_f32_16x16x16f16", ValuWriteC, 11},
      {"gfx942", "v_mfma_f32_32x32x8_f16", MatrixReadSameC, 9},
      {"gfx942", "v_mfma_f32_32x32x8_f16", MatrixChain, 0},
      {"gfx1251", "v_wmma_f32_16x16x32_f16", ValuRead, 8},
      {"gfx1251", "v_wmma_i32_16x16x64_iu8", MatrixReadAb, 17},
      {"gfx1250", "v_wmma_f32_16x16x32_f16", ValuRead, 4},
      {"gfx1250", "v_wmma_bf16f32_16x16x32_bf16", ValuWriteC, 4},
  });
}

TEST(CorrectedHazards, OfOtherInstructions) {
  expectAll({
      {"gfx90a", "valu-write-vcc", ValuRead, 1},
      {"gfx90a", "valu-write-vcc", ZeroFlagRead, 5},
      {"gfx90a", "valu-write-exec", ZeroFlagRead, 5},
      {"gfx900", "s_setvskip", Getreg, 2},
      {"gfx900", "s_setreg_b32", Vector, 2},
      {"gfx1250", "s_sethalt", Getreg, 1},
      {"gfx1250", "s_setprio", Getreg, 1},
      {"gfx1250", "s_setreg_b32", SetVgprMsb, 1},
      {"gfx600", "v_interp_p1_f32", LaneAccess, 1},
      {"gfx1010", "image_sample", BufferOffset, 1},
      {"gfx1010", "v_writelane_b32", ImageAddressList, 1},
      {"gfx1030", "salu-write-exec", ImageAddressList, 1},
  });
  for (const char* target : {"gfx600", "gfx602", "gfx700", "gfx705"})
    expectAll({{target, "valu-write-sgpr", MemoryRead, 5},
               {target, "salu-write-m0", Sendmsg, 1},
               {target, "setreg", Setreg, 2}});
}

// The figures are what llc-22 inserts.
TEST(CorrectedHazards, EverydayPairsHaveANumber) {
  expectAll({
      {"gfx942", "v_mfma_f32_32x32x8_f16", MemoryWriteC, 7},
      {"gfx942", "v_mfma_f32_32x32x8_f16", Dpp, 11},
      {"gfx942", "v_mov_b32", MatrixReadSameC, 2},
      {"gfx942", "v_exp_f32", ValuRead, 1},
      {"gfx942", "salu-write-sgpr", SaluWrite, 0},
  });
}

TEST(CorrectedHazards, ThePermlaneFillerTouchesNoRegister) {
  for (const char* target : {"gfx1010", "gfx1030", "gfx1100", "gfx1200", "gfx1250", "gfx11-generic"})
    EXPECT_EQ(hazard(Arch::load(target), "valu-write-exec", Permlane).value().filler, "v_cmp_eq_u32_e64 null, 0, 0");
}

TEST(CorrectedHazards, NameLlvmsValueAndTheSource) {
  const Provenance from = Arch::load("gfx90a").provenance("hazards.v_mfma_f32_32x32x8f16.valu_write_c");
  EXPECT_THAT(from, testing::FieldsAre(Origin::Corrected, "CDNA 2 guide, table 26", "15"));
  const std::string shown = runArchdb({"show", "gfx90a"}).out;
  EXPECT_THAT(shown, testing::HasSubstr("cdna2-overwriting-c"));
  EXPECT_THAT(shown, testing::HasSubstr("CDNA 2 guide, table 26"));
}

} // namespace
} // namespace archdb::test
