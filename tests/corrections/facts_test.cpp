// Facts other than wait states in which the hardware differs from LLVM 22. data/spec/corrections.yaml cites the
// sources.
#include "testing/process.hpp"

#include <archdb/database.hpp>
#include <archdb/occupancy.hpp>
#include <archdb/wait.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace archdb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Instruction instructionOf(const char* target, const char* mnemonic) {
  return Arch::load(target).instruction(mnemonic).value();
}

TEST(CorrectedOccupancy, LeavesRoomForTheTrapHandler) {
  // 800 SGPRs, in granules of 16, and 16 more for each wave.
  for (const auto& [sgprs, waves] : {std::pair(80U, 8U), {81U, 7U}, {92U, 7U}, {96U, 7U}, {97U, 6U}})
    EXPECT_EQ(occupancy(Arch::load("gfx942"), {.vgprs = 32, .sgprs = sgprs}).wavesPerSimd, waves) << sgprs;
  EXPECT_EQ(occupancy(Arch::load("gfx900"), {.vgprs = 8, .sgprs = 64}).wavesPerSimd, 10U);
  EXPECT_EQ(occupancy(Arch::load("gfx900"), {.vgprs = 8, .sgprs = 65}).wavesPerSimd, 8U);
  EXPECT_EQ(occupancyBudget(Arch::load("gfx942"), 8).sgprs, 80U);
  EXPECT_EQ(occupancy(Arch::load("gfx1030"), {.vgprs = 8, .sgprs = 106}).wavesPerSimd, 16U);
}

TEST(CorrectedOccupancy, FollowsTheHardwaresLimits) {
  EXPECT_EQ(occupancy(Arch::load("gfx1250"), {.vgprs = 32, .launch = {.workgroupThreads = 64}}).residentWorkgroups,
            32U);
  EXPECT_EQ(occupancy(Arch::load("gfx600"), {.vgprs = 24, .ldsBytes = 32768}).residentWorkgroups, 2U);
  EXPECT_EQ(occupancy(Arch::load("polaris10"), {.vgprs = 8}).wavesPerSimd, 8U);
  EXPECT_EQ(Arch::load("gfx803").provenance("limits.max_waves_per_simd").llvmValue, "10");
}

TEST(CorrectedOccupancy, OfAGenericTargetHoldsOnEveryMember) {
  for (const Arch& generic : Database::embedded().select())
    for (const GPUArchitectureGFX member : generic.members())
      for (std::uint32_t step = 1; step <= 256; ++step)
        for (const KernelUsage& usage : {KernelUsage{.vgprs = step}, KernelUsage{.vgprs = 8, .sgprs = step % 100},
                                         KernelUsage{.vgprs = 8, .ldsBytes = step * 255}})
          ASSERT_LE(occupancy(generic, usage).wavesPerSimd, occupancy(Arch::load(member), usage).wavesPerSimd)
              << generic.processor() << " " << step;
}

std::set<int> cyclesOf(const char* target, std::string_view mnemonic) {
  std::set<int> cycles;
  for (const MatrixInstruction& entry : Arch::load(target).matrixInstructions())
    if (entry.mnemonic.view() == mnemonic)
      cycles.insert(entry.cycles.value());
  return cycles;
}

TEST(CorrectedFacts, OfCdna5) {
  EXPECT_THAT(cyclesOf("gfx1250", "v_wmma_f32_16x16x128_f8f6f4"), ElementsAre(4, 8));
  EXPECT_THAT(cyclesOf("gfx1251", "v_wmma_f32_16x16x128_f8f6f4"), ElementsAre(16, 32));
  EXPECT_THAT(cyclesOf("gfx1250", "v_wmma_f32_16x16x32_f16"), ElementsAre(8));
  EXPECT_THAT(cyclesOf("gfx1251", "v_wmma_f32_16x16x32_f16"), ElementsAre(16));
  EXPECT_EQ(runArchdb({"get", "gfx1250", "kind"}).out, "discrete\n");
  for (const WaitCounter counter : {WaitCounter::Asynccnt, WaitCounter::Tensorcnt})
    EXPECT_EQ(waitCounter(Arch::load("gfx1250"), counter).value().maxCount, 63);
}

TEST(CorrectedFacts, AnInstructionThatOnlyAssemblesIsAbsentEverywhere) {
  for (const auto& [lacks, has, mnemonic] : {std::tuple("gfx1250", "gfx1200", "v_wmma_f32_16x16x16_f16"),
                                             {"gfx942", "gfx90a", "v_cubeid_f32"},
                                             {"gfx950", "gfx942", "ds_gws_init"}}) {
    EXPECT_EQ(runArchdb({"has", lacks, mnemonic}).status, 1);
    EXPECT_NE(runArchdb({"inst", lacks, mnemonic}).status, 0);
    EXPECT_THAT(runArchdb({"list", "--with", mnemonic}).out, testing::AllOf(HasSubstr(has), Not(HasSubstr(lacks))));
    EXPECT_EQ(runArchdb({"targets", fmt::format("{};{}", lacks, has), "--with", mnemonic}).out,
              fmt::format("{}\n", has));
  }
}

TEST(CorrectedFacts, OffsetsLeaveOutWhatTheHardwareGetsWrong) {
  EXPECT_EQ(instructionOf("gfx1010", "flat_load_dword").form().offset, OffsetRange());
  EXPECT_EQ(instructionOf("gfx600", "ds_read_b32").form().offset, OffsetRange());
  EXPECT_EQ(instructionOf("gfx700", "ds_read_b32").form().offset, (OffsetRange{0, 65535}));
  EXPECT_EQ(instructionOf("gfx1030", "flat_load_dword").form().offset, (OffsetRange{0, 2047}));
  EXPECT_EQ(instructionOf("gfx900", "scratch_load_dword").form().offset, (OffsetRange{0, 4095}));
  EXPECT_EQ(instructionOf("gfx900", "global_load_dword").form().offset, (OffsetRange{-4096, 4095}));
}

TEST(CorrectedFacts, OfWhatInstructionsTouch) {
  EXPECT_EQ(instructionOf("gfx942", "v_fma_f16").form().operands[0].role, OperandRole::ReadWrite);
  EXPECT_EQ(instructionOf("gfx942", "v_fma_f32").form().operands[0].role, OperandRole::Write);
  const InstructionForm& fork = instructionOf("gfx950", "s_cbranch_g_fork").form();
  EXPECT_TRUE(fork.implicitReads.contains(ImplicitRegister::Exec));
  EXPECT_TRUE(fork.implicitWrites.contains(ImplicitRegister::Exec));
}

TEST(CorrectedFacts, AFormThatAnInstructionLacksIsRefused) {
  const Instruction add = instructionOf("gfx908", "global_atomic_add_f32");
  EXPECT_EQ(tryWaitText(Arch::load("gfx908"), add, MemoryForm::Return).code(), ErrorCode::Unsupported);
  EXPECT_TRUE(tryWaitText(Arch::load("gfx908"), add, MemoryForm::NoReturn));
  EXPECT_EQ(runArchdb({"wait", "gfx908", "global_atomic_add_f32", "--form", "return"}).status, 2);
  EXPECT_EQ(runArchdb({"wait", "gfx90a", "global_atomic_add_f32", "--form", "return"}).status, 0);
}

TEST(CorrectedFacts, TheDotCapabilitiesNameTheBuiltinThatClangCompiles) {
  for (const char* target : {"gfx900", "gfx906", "gfx942", "gfx1012", "gfx1030", "gfx1100", "gfx1200", "gfx1250"})
    for (const auto& [capability, call] :
         {std::pair("dot4_int8_signed", "sdot4(a, b, 0, 0)"), {"dot4_int8_mixed_sign", "sudot4(1, a, 1, b, 0, 0)"}}) {
      const Outcome outcome =
          run({"clang-22", "--target=amdgcn-amd-amdhsa", fmt::format("-mcpu={}", target), "-nogpulib", "-S", "-x", "c",
               "-", "-o", "-"},
              {.input = fmt::format("int f(int a, int b) {{ return __builtin_amdgcn_{}; }}", call)});
      EXPECT_EQ(Arch::load(target).has(capability), outcome.status == 0) << target << " " << outcome.err;
    }
}

TEST(CorrectedFacts, XnackMayBeOnUnlessTheTargetTurnsItOff) {
  for (const auto& [target, mayBeOn] :
       {std::pair("gfx942", true), {"gfx942:xnack+", true}, {"gfx942:xnack-", false}, {"gfx1100", false}}) {
    EXPECT_EQ(Arch::load(target).has("xnack_may_be_on"), mayBeOn) << target;
    EXPECT_EQ(Arch::load(target).has(Capability::XnackMayBeOn), mayBeOn) << target;
  }
}

} // namespace
} // namespace archdb::test
