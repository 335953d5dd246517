// The registers that matrixAssembly refuses.
#include "instructions/oracle.hpp"

#include <archdb/matrix.hpp>

#include <gmock/gmock.h>

#include <random>

namespace archdb::test {
namespace {

using testing::HasSubstr;

const MatrixInstruction& entryOf(const char* target, std::string_view mnemonic) {
  return *std::ranges::find(Arch::load(target).matrixInstructions(), mnemonic,
                            [](const MatrixInstruction& entry) { return entry.mnemonic.view(); });
}

/// The text of a dense instruction, whatever its registers.
std::string unchecked(const MatrixInstruction& entry, const MatrixRegisters& at) {
  const auto range = [](char file, unsigned first, unsigned count) {
    return file + ("[" + std::to_string(first) + ":" + std::to_string(first + count - 1) + "]");
  };
  const char result = entry.needsAgprs ? 'a' : 'v';
  return std::string(entry.mnemonic.view()) + " " +
         join(std::array{range(result, at.d, entry.d.registers), range('v', at.a, entry.a.registers),
                         range('v', at.b, entry.b.registers), range(result, at.c, entry.c.registers)});
}

// The assembler knows every rule of an MFMA's registers.
TEST(MatrixRegisters, OfAnMfmaAreRefusedExactlyWhereTheAssemblerRefusesThem) {
  std::mt19937 random(10); // NOLINT(cert-msc51-cpp, cert-msc32-c, bugprone-random-generator-seed): a repeatable test
  // Near each other, and near the end.
  const auto pick = [&random] {
    return static_cast<std::uint16_t>((random() % 8 == 0 ? 236 : 0) + random() % 11 * 2 + (random() % 8 == 0));
  };
  for (const char* target : {"gfx908", "gfx90a", "gfx950"}) {
    const Arch arch = Arch::load(target);
    Questions questions(arch);
    std::size_t taken = 0;
    for (const MatrixInstruction& entry : arch.matrixInstructions()) {
      // The assembler forgets to check the overlap of an instruction with format operands.
      const bool isPlain = !entry.sparse && !entry.scale && !entry.mnemonic.view().ends_with("f8f6f4");
      for (int count = 0; count < 40 && isPlain && entry.modifiers.empty(); ++count) {
        const MatrixRegisters at{.d = pick(), .a = pick(), .b = pick(), .c = pick()};
        const bool isTaken = static_cast<bool>(tryMatrixAssembly(entry, at));
        taken += isTaken ? 1 : 0;
        questions.ask("", unchecked(entry, at), [isTaken](const Verdict& verdict) { return verdict.ok() == isTaken; });
      }
    }
    questions.expectAllHold(800);
    EXPECT_GT(taken, 100U) << target;
  }
}

// The assembler takes these, but the guides and LLVM's register allocator do not.
TEST(MatrixRegisters, OfAWmmaKeepTheResultFromTheInputs) {
  const MatrixInstruction& wmma = entryOf("gfx1200", "v_wmma_f32_16x16x16_f16");
  EXPECT_TRUE(tryMatrixAssembly(wmma, {.d = 1, .a = 9, .b = 9, .c = 1}));
  EXPECT_TRUE(tryMatrixAssembly(wmma, {.d = 0, .a = 8, .b = 12, .c = 8}));
  EXPECT_EQ(tryMatrixAssembly(wmma, {.d = 0, .a = 7, .b = 12, .c = 0}).error(),
            "v_wmma_f32_16x16x16_f16 can't have A in v[7:10]: that overlaps D in v[0:7]; keep them apart");
  EXPECT_THAT(tryMatrixAssembly(wmma, {.d = 0, .a = 16, .b = 20, .c = 4}).error(), HasSubstr("in part"));
  EXPECT_THAT(
      tryMatrixAssembly(entryOf("gfx1200", "v_swmmac_f32_16x16x32_f16"), {.d = 0, .a = 8, .b = 16, .index = 3}).error(),
      HasSubstr("the index in v3"));
  EXPECT_THAT(
      tryMatrixAssembly(entryOf("gfx1250", "v_wmma_bf16f32_16x16x32_bf16"), {.d = 0, .a = 8, .b = 16, .c = 0}).error(),
      HasSubstr("C in v[0:7]"));
  const MatrixInstruction& wide = entryOf("gfx1250", "v_wmma_f32_16x16x32_f16");
  EXPECT_THAT(tryMatrixAssembly(wide, {.d = 1, .a = 10, .b = 20, .c = 1}).error(), HasSubstr("a multiple of 2"));
  EXPECT_THAT(tryMatrixAssembly(wide, {.d = 250, .a = 10, .b = 20, .c = 250}).error(), HasSubstr("is v255"));
}

} // namespace
} // namespace archdb::test
