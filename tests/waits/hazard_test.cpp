// Questions about hazards, as a code generator asks them.
#include "instructions/oracle.hpp"

#include <archdb/hazard.hpp>

#include <gmock/gmock.h>

namespace archdb::test {
namespace {

using enum HazardUse;
using testing::HasSubstr;

std::string fixFor(const char* target, std::string_view producer, HazardUse use) {
  const std::optional<HazardFix> fix = hazard(Arch::load(target), producer, use);
  return fix ? fix->text().c_str() : "unknown";
}

TEST(Hazard, IsFoundByAliasAndIsUnknownOnlyWhereThePairCannotOccur) {
  EXPECT_EQ(fixFor("gfx942", "v_mfma_f32_32x32x8f16", ValuRead), "s_nop 7\ns_nop 2");
  EXPECT_EQ(fixFor("gfx942", "v_mfma_f32_32x32x8f16", Sendmsg), "");
  EXPECT_EQ(fixFor("gfx1250", "v_swmmac_f32_16x16x64_f16", ValuRead), "v_nop\nv_nop");
  EXPECT_EQ(fixFor("gfx908", "v_mfma_f32_32x32x8f16", MemoryRead), "unknown");
  EXPECT_EQ(fixFor("gfx942", "v_add_f32", ValuWriteC), "unknown");
  const Arch arch = Arch::load("gfx942");
  EXPECT_THAT(tryHazard(arch, "v_mfma_f32_32x32x8_f61", ValuRead).error(), HasSubstr("did you mean"));
  EXPECT_THAT(tryHazard(arch, "valu-write", Dpp).error(), HasSubstr("valu-write-vgpr"));
  EXPECT_THAT(tryHazard(arch, "v_mfma_f32_32x32x8_f16", ValuRead, 5).error(), HasSubstr("4, 6 or 8"));
  EXPECT_EQ(hazard(arch, "v_mfma_f32_32x32x8_f16", ValuRead, 16), hazard(arch, "v_mfma_f32_32x32x8_f16", ValuRead));
}

TEST(Hazard, EveryMnemonicHasANumberForEveryUseThatCanFollowIt) {
  const EnumSet<HazardUse> afterMatrixOnly{ValuWriteAb, ValuWriteC, MemoryWriteAb, MemoryWriteC, MatrixChain};
  const EnumSet<HazardUse> ofMemory{MemoryRead, MemoryWrite, MemoryWriteC, LdsRead,
                                    LdsAddtid,  LdsDma,      Gds,          BufferOffset};
  for (const Arch& arch : allProcessors()) {
    EnumSet<HazardUse> uses;
    for (const Instruction instruction : arch.instructions())
      uses |= instruction.form().hazardUses;
    ASSERT_GE(uses.size(), 25U) << arch.processor();
    for (const Instruction instruction : arch.instructions()) {
      const bool isMatrix = instruction.instructionClass() == InstructionClass::Matrix;
      const bool isOutOfReach = isMatrix && arch.limits().agprFile == AgprFile::Separate;
      for (const HazardUse use : uses) {
        const bool canOccur = isMatrix ? !(isOutOfReach && ofMemory.contains(use)) : !afterMatrixOnly.contains(use);
        ASSERT_EQ(hazard(arch, instruction, use).has_value(), canOccur)
            << arch.processor() << " " << instruction.mnemonic() << " " << toString(use);
      }
    }
  }
}

TEST(Hazard, OfAMnemonicIsTheWorstOverWhatItCanWrite) {
  EXPECT_EQ(fixFor("gfx942", "v_add_f32", ValuRead), "");
  EXPECT_EQ(fixFor("gfx942", "v_add_f32_e64", ValuRead), "");
  EXPECT_EQ(fixFor("gfx942", "v_add_f32_sdwa", ValuRead), "s_nop 0");
  EXPECT_EQ(fixFor("gfx942", "v_mad_u16", ValuRead), "s_nop 0");
  EXPECT_EQ(fixFor("gfx942", "v_add_co_u32", MemoryRead), "s_nop 4");
  EXPECT_EQ(fixFor("gfx942", "s_mov_b32", Sendmsg), "s_nop 0");
  EXPECT_EQ(fixFor("gfx942", "v_readfirstlane_b32", Dpp), "s_nop 4") << "its result may be EXEC";
  // Its mask may be VCC or another SGPR, which have a counter each.
  const std::string both = fixFor("gfx1200", "v_cmp_eq_u32", ValuRead);
  EXPECT_EQ(both, "s_wait_alu depctr_va_sdst(0) depctr_va_vcc(0)");
  EXPECT_TRUE(assemble(Arch::load("gfx1200"), "", {both}).at(0).ok());
}

TEST(Hazard, AUseNeedsWhatTheWiderUseDoes) {
  EXPECT_EQ(fixFor("gfx942", "valu-write-exec", MatrixReadAb), "s_nop 3");
  EXPECT_EQ(fixFor("gfx942", "s_setreg_b32", MemoryRead), "s_nop 1");
  EXPECT_EQ(fixFor("gfx1250", "v_perm_pk16_b4_u4", SaluRead), "v_nop");
}

TEST(Hazard, AChainIsFreeOnlyWhereTheSecondInstructionIsKnownToBeTheSame) {
  const Arch arch = Arch::load("gfx950");
  const auto waitStates = [&arch](const char* first, const char* second) {
    return hazard(arch, *arch.instruction(first), *arch.instruction(second), MatrixReadSameC)->waitStates;
  };
  EXPECT_EQ(waitStates("v_mfma_f32_16x16x32_f16", "v_mfma_f32_16x16x32_f16"), 0);
  // The example of LLVM's PR 218363.
  EXPECT_EQ(waitStates("v_mfma_f32_16x16x32_f16", "v_mfma_f32_16x16x16_f16"), 6);
  // The two may have different formats.
  EXPECT_EQ(waitStates("v_mfma_f32_16x16x128_f8f6f4", "v_mfma_f32_16x16x128_f8f6f4"), 10);
  EXPECT_EQ(fixFor("gfx950", "v_mfma_f32_16x16x128_f8f6f4", MatrixChain), "");
  EXPECT_EQ(fixFor("gfx942", "v_mfma_f64_4x4x4f64", MatrixChain), "s_nop 3");
  EXPECT_FALSE(tryHazard(arch, *arch.instruction("v_mfma_f32_16x16x32_f16"),
                         *arch.instruction("v_mfma_f32_16x16x16_f16"), MatrixChain));
}

TEST(Hazard, AReadByAKnownInstructionNeedsWhatItsWayOfReadingDoes) {
  const auto waitStates = [](const char* target, const char* first, const char* second) {
    return hazard(Arch::load(target), first, second, ValuRead).value().waitStates;
  };
  EXPECT_EQ(waitStates("gfx942", "v_mov_b32", "v_add_f32_e64"), 0);
  EXPECT_EQ(waitStates("gfx942", "v_mov_b32", "v_add_f32_dpp"), 2);
  EXPECT_EQ(waitStates("gfx942", "v_mov_b32", "v_readlane_b32"), 1);
  EXPECT_EQ(waitStates("gfx942", "v_add_f32_sdwa", "v_mov_b32"), 1);
  EXPECT_EQ(waitStates("gfx942", "valu-write-vcc", "v_div_fmas_f32"), 4);
  EXPECT_EQ(waitStates("gfx950", "v_mov_b32", "v_permlane16_swap_b32"), 2);
  EXPECT_FALSE(tryHazard(Arch::load("gfx942"), "v_mov_b32", "setreg", ValuRead));
}

// A line of the probe that has nothing to do with its use would give 0 everywhere.
TEST(Hazard, EveryUseNeedsAFixSomewhere) {
  for (const HazardUse use : enumValues<HazardUse>()) {
    const auto needsFix = [use](const Arch& arch) {
      return std::ranges::any_of(arch.hazards(), [&](const Hazard& record) {
        return hazard(arch, record.producer.view(), use).value_or(HazardFix()).waitStates > 0;
      });
    };
    EXPECT_EQ(std::ranges::any_of(allProcessors(), needsFix), use != MemoryWriteAb) << toString(use);
  }
}

TEST(Traits, OfWellKnownInstructions) {
  const auto traitsOf = [](const char* target, const char* mnemonic) {
    return join(Arch::load(target).instruction(mnemonic).value().traits().traits);
  };
  EXPECT_EQ(traitsOf("gfx942", "v_exp_f32"), "transcendental");
  EXPECT_EQ(traitsOf("gfx942", "v_ldexp_f32"), "");
  EXPECT_EQ(traitsOf("gfx942", "v_dot4_i32_i8"), "dot");
  EXPECT_EQ(traitsOf("gfx942", "v_readlane_b32"), "lane_access");
  EXPECT_EQ(traitsOf("gfx942", "global_atomic_add"), "atomic, returning, non_returning");
  EXPECT_EQ(traitsOf("gfx942", "ds_add_rtn_u32"), "atomic, returning");
  EXPECT_EQ(traitsOf("gfx942", "global_load_lds_dword"), "lds_dma");
  EXPECT_EQ(traitsOf("gfx1100", "v_permlane16_b32"), "permlane");
}

} // namespace
} // namespace archdb::test
