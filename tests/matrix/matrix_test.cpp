#include "support/text.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"

#include <archdb/matrix.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace archdb::test {
namespace {

using enum ElementType;
using testing::HasSubstr;

std::string exampleOf(const MatrixInstruction& entry) {
  return matrixAssembly(entry, packMatrixRegisters(entry)).c_str();
}

const MatrixInstruction& entryOf(std::string_view target, std::string_view mnemonic, unsigned waveSize) {
  for (const MatrixInstruction& entry : Arch::load(target).matrixInstructions())
    if (entry.mnemonic == mnemonic && entry.waveSize == waveSize)
      return entry;
  throw Error(fmt::format("{} has no {} in wave{}", target, mnemonic, waveSize));
}

std::string fastest(std::string_view target, const MatrixRequest& request) {
  const MatrixInstruction* entry = fastestMatrixInstruction(Arch::load(target), request);
  return entry != nullptr ? entry->mnemonic.c_str() : "none";
}

TEST(Matrix, EveryMatrixMnemonicHasEntriesForEveryWaveSize) {
  std::size_t processors = 0;
  for (const GPUArchitectureTarget target : SupportedArchitectures) {
    const Arch arch = Arch::load(target);
    std::set<std::string> expected;
    for (const Instruction instruction : arch.instructions())
      for (const std::string_view kind : {"v_mfma_", "v_smfmac_", "v_wmma_", "v_swmmac_"})
        for (const unsigned waveSize : {32U, 64U})
          if (const std::string_view name = instruction.mnemonic(); name.starts_with(kind) &&
                                                                    name.find("_ld_scale") == std::string_view::npos &&
                                                                    arch.limits().supportsWaveSize(waveSize))
            expected.insert(fmt::format("{} {}", name, waveSize));
    std::set<std::string> found;
    for (const MatrixInstruction& entry : arch.matrixInstructions())
      found.insert(fmt::format("{} {}", entry.mnemonic.view(), entry.waveSize));
    EXPECT_EQ(found, expected) << target;
    EXPECT_EQ(!found.empty(), arch.has(Capability::Mfma) || arch.has(Capability::Wmma)) << target;
    processors += found.empty() ? 0 : 1;
  }
  EXPECT_GE(processors, 19U);
}

TEST(Matrix, TheAssemblerTakesEachEntryAndNoOtherRegisterCounts) {
  for (const GPUArchitectureTarget target : SupportedArchitectures)
    for (const unsigned waveSize : {32U, 64U}) {
      const Arch arch = Arch::load(target);
      std::string right;
      std::string wrong;
      for (const MatrixInstruction& entry : arch.matrixInstructions()) {
        if (entry.waveSize != waveSize)
          continue;
        right += exampleOf(entry) + "\n";
        for (MatrixOperand MatrixInstruction::* const operand :
             {&MatrixInstruction::a, &MatrixInstruction::b, &MatrixInstruction::d}) {
          MatrixInstruction doubled = entry;
          (doubled.*operand).registers *= 2;
          wrong += exampleOf(doubled) + "\n";
        }
      }
      if (right.empty())
        continue;
      const Outcome outcome = run({"llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=" + target.toString(),
                                   fmt::format("-mattr=+wavefrontsize{}", waveSize)},
                                  {.input = right + wrong});
      std::set<std::size_t> refused;
      for (const std::string& line : linesOf(outcome.err))
        if (line.starts_with("<stdin>:"))
          refused.insert(std::stoul(line.substr(8)));
      ASSERT_EQ(refused.size(), linesOf(wrong).size()) << target << " wave" << waveSize << "\n" << outcome.out;
      EXPECT_EQ(*refused.begin(), linesOf(right).size() + 1) << target << "\n" << outcome.err.substr(0, 400);
    }
}

TEST(Matrix, ModifiersSelectTheFormatsThatLlvmNames) {
  const std::map<ElementType, std::string> names = {{Bf8Ocp, "BF8"}, {Fp6, "FP6"}, {Bf6, "BF6"}, {Fp4, "FP4"}};
  std::string input;
  std::vector<std::string> endings;
  for (const MatrixInstruction& entry : Arch::load("gfx1250").matrixInstructions())
    if (entry.mnemonic == "v_wmma_f32_16x16x128_f8f6f4") {
      input += exampleOf(entry) + "\n";
      std::string& ending = endings.emplace_back("]");
      for (const auto& [letter, type] : {std::pair('a', entry.a.type), std::pair('b', entry.b.type)})
        if (type != Fp8Ocp)
          ending += fmt::format(" matrix_{}_fmt:MATRIX_FMT_{}", letter, names.at(type));
    }
  ASSERT_EQ(std::set(endings.begin(), endings.end()).size(), 25U);
  std::vector<std::string> printed =
      linesOf(run({"llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1250"}, {.input = input}).out);
  std::erase_if(printed, [](const std::string& line) { return line.find("v_wmma") == std::string::npos; });
  ASSERT_EQ(printed.size(), endings.size());
  for (std::size_t index = 0; index < printed.size(); ++index)
    EXPECT_THAT(printed[index], testing::EndsWith(endings[index]));
}

TEST(Matrix, AgreesWithAmdsCalculator) {
  const std::string path = referencePath("tables/matrix_instructions.csv");
  if (path.empty())
    GTEST_SKIP() << "ARCHDB_REFERENCE_DIR is not set";
  std::map<std::string, std::size_t> rowsOf;
  for (const auto& row : readCsv(path))
    for (const std::string_view target : split(row.at("gfx_targets"), " ")) {
      SCOPED_TRACE(fmt::format("{} {} wave{}", target, row.at("mnemonic"), row.at("wave_size")));
      const MatrixInstruction& entry = entryOf(target, row.at("mnemonic"), std::stoul(row.at("wave_size")));
      const auto expect = [&row](const char* column, const auto& value) {
        EXPECT_EQ(fmt::format("{}", value), row.at(column)) << column;
      };
      expect("m", entry.m);
      expect("n", entry.n);
      expect("k", entry.k);
      expect("blocks", entry.blocks);
      expect("sparse", int{entry.sparse});
      for (const auto& [name, operand] : std::map<std::string, MatrixOperand>{
               {"a", entry.a}, {"b", entry.b}, {entry.sparse ? "d" : "c", entry.c}, {"d", entry.d}}) {
        expect((name + "_type").c_str(), toString(operand.type));
        expect((name + "_regs").c_str(), operand.registers);
      }
      expect("cycles", entry.cycles.value_or(0));
      expect("ops", entry.ops());
      expect("ops_per_unit_per_cycle", entry.opsPerCuPerCycle.value_or(0) * (row.at("unit") == "WGP" ? 2 : 1));
      ++rowsOf[std::string(target)];
    }
  EXPECT_EQ(rowsOf.size(), 12U);
  for (const auto& [target, rows] : rowsOf)
    EXPECT_EQ(Arch::load(target).matrixInstructions().size(), rows) << target;
}

TEST(Matrix, KnownEntries) {
  const MatrixInstruction& mfma = entryOf("gfx942", "v_mfma_f32_32x32x8_f16", 64);
  EXPECT_EQ(exampleOf(mfma), "v_mfma_f32_32x32x8_f16 v[0:15], v[16:17], v[18:19], v[0:15]");
  EXPECT_EQ(mfma.cycles, 32);
  EXPECT_EQ(mfma.opsPerCuPerCycle, 2048U);
  EXPECT_EQ(entryOf("gfx942", "v_mfma_f32_4x4x1_16b_f32", 64).blocks, 16);
  EXPECT_EQ(entryOf("gfx942", "v_mfma_f64_4x4x4_4b_f64", 64).blocks, 4);
  EXPECT_EQ(exampleOf(entryOf("gfx908", "v_mfma_f32_16x16x4f32", 64)), "v_mfma_f32_16x16x4f32 a[0:3], v4, v6, a[0:3]");
  EXPECT_EQ(entryOf("gfx1100", "v_wmma_f16_16x16x16_f16", 64).a.registers, 8);
  EXPECT_EQ(entryOf("gfx1250", "v_wmma_bf16f32_16x16x32_bf16", 32).c, (MatrixOperand{Fp32, 8}));
  EXPECT_EQ(entryOf("gfx1250", "v_wmma_bf16f32_16x16x32_bf16", 32).d, (MatrixOperand{Bf16, 4}));
  EXPECT_EQ(entryOf("gfx1250", "v_wmma_scale16_f32_32x16x128_f4", 32).scale, (MatrixScale{16, 2}));
}

TEST(Matrix, OneMnemonicHasDifferentFp8TypesOnDifferentProcessors) {
  const MatrixInstruction& older = entryOf("gfx942", "v_mfma_f32_16x16x32_fp8_bf8", 64);
  const MatrixInstruction& newer = entryOf("gfx950", "v_mfma_f32_16x16x32_fp8_bf8", 64);
  EXPECT_EQ(std::pair(older.a.type, older.b.type), std::pair(Fp8Fnuz, Bf8Fnuz));
  EXPECT_EQ(std::pair(newer.a.type, newer.b.type), std::pair(Fp8Ocp, Bf8Ocp));
}

TEST(Matrix, AnEightBitInputDoublesTheCyclesOfMixedFormats) {
  std::size_t entries = 0;
  for (const MatrixInstruction& entry : Arch::load("gfx950").matrixInstructions())
    if (entry.mnemonic.view().ends_with("f8f6f4")) {
      const bool wide = bitsOf(entry.a.type) == 8 || bitsOf(entry.b.type) == 8;
      EXPECT_EQ(entry.cycles, entry.m * (wide ? 2 : 1)) << exampleOf(entry);
      ++entries;
    }
  EXPECT_EQ(entries, 4U * 25U);
}

TEST(Matrix, AGenericTargetHasOnlyTheCyclesThatItsMembersShare) {
  EXPECT_EQ(entryOf("gfx942", "v_mfma_f64_16x16x4_f64", 64).cycles, 32);
  EXPECT_EQ(entryOf("gfx950", "v_mfma_f64_16x16x4_f64", 64).cycles, 64);
  EXPECT_EQ(entryOf("gfx9-4-generic", "v_mfma_f64_16x16x4_f64", 64).cycles, std::nullopt);
  EXPECT_EQ(entryOf("gfx9-4-generic", "v_mfma_f32_32x32x8_f16", 64).cycles, 32);
}

TEST(Matrix, WhatTheCodeGeneratorRefusesIsAbsent) {
  const auto compiles = [](const std::string& processor) {
    const std::string kernel = R"(
      define amdgpu_ps <8 x float> @f(<8 x half> %a, <8 x float> %c) {
        %d = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16(<8 x half> %a, <8 x half> %a, <8 x float> %c)
        ret <8 x float> %d
      })";
    return run({"llc-22", "-mtriple=amdgcn", "-mcpu=" + processor},
               {.input = kernel, .environment = {"LLVM_DISABLE_SYMBOLIZATION=1"}})
               .status == 0;
  };
  for (const std::string processor : {"gfx1201", "gfx1250"})
    EXPECT_EQ(Arch::load(processor).has("v_wmma_f32_16x16x16_f16"), compiles(processor)) << processor;
  for (const MatrixInstruction& entry : Arch::load("gfx1200").matrixInstructions())
    EXPECT_FALSE(Arch::load("gfx1250").instruction(entry.mnemonic)) << entry.mnemonic;
  EXPECT_EQ(fastest("gfx1250", {.a = Iu4, .accumulator = Int32}), "none");
  EXPECT_EQ(fastest("gfx1250", {.a = Fp16}), "v_wmma_f32_16x16x32_f16");
}

TEST(MatrixSelection, TakesTheHighestRateThenOneBlockThenTheLargestResult) {
  EXPECT_EQ(fastest("gfx942", {.a = Fp16}), "v_mfma_f32_32x32x8_f16");
  EXPECT_EQ(fastest("gfx950", {.a = Fp16}), "v_mfma_f32_32x32x16_f16");
  EXPECT_EQ(fastest("gfx950", {.a = Bf16, .m = 16, .n = 16}), "v_mfma_f32_16x16x32_bf16");
  EXPECT_EQ(fastest("gfx90a", {.a = Bf16}), "v_mfma_f32_32x32x8bf16_1k");
  EXPECT_EQ(fastest("gfx90a", {.a = Fp32, .m = 4}), "v_mfma_f32_4x4x1f32");
  EXPECT_EQ(fastest("gfx950", {.a = Fp8Ocp}), "v_mfma_f32_32x32x64_f8f6f4");
  EXPECT_EQ(fastest("gfx1201", {.a = Iu4, .accumulator = Int32}), "v_wmma_i32_16x16x32_iu4");
  EXPECT_EQ(fastest("gfx9-4-generic", {.a = Fp64, .accumulator = Fp64, .m = 16}), "v_mfma_f64_16x16x4_f64");
}

TEST(MatrixSelection, GivesSparseOrScaledOnlyWhenAsked) {
  EXPECT_EQ(fastest("gfx942", {.a = Fp16, .sparse = true}), "v_smfmac_f32_32x32x16_f16");
  EXPECT_EQ(fastest("gfx950", {.a = Fp4, .b = Bf6, .scaleBlockElements = 32}), "v_mfma_scale_f32_32x32x64_f8f6f4");
  EXPECT_EQ(fastest("gfx1250", {.a = Fp4, .scaleBlockElements = 16}), "v_wmma_scale16_f32_32x16x128_f4");
  EXPECT_EQ(fastest("gfx950", {.a = Fp4, .scaleBlockElements = 16}), "none");
}

TEST(MatrixSelection, NeverSubstitutesAnotherMeaning) {
  EXPECT_EQ(fastest("gfx942", {.a = Fp8Ocp}), "none");
  EXPECT_EQ(fastest("gfx950", {.a = Fp8Fnuz}), "none");
  EXPECT_EQ(fastest("gfx942", {.a = Fp32}), "v_mfma_f32_32x32x2_f32");
  EXPECT_EQ(fastest("gfx942", {.a = Fp16, .waveSize = 32}), "none");
  EXPECT_EQ(fastest("gfx942", {.a = Fp16, .m = 65536 + 16}), "none");
  EXPECT_EQ(fastest("gfx1030", {.a = Fp16}), "none");
  const MatrixInstruction* int8 = fastestMatrixInstruction(Arch::load("gfx1100"), {.a = Int8, .accumulator = Int32});
  ASSERT_NE(int8, nullptr);
  EXPECT_EQ(exampleOf(*int8), "v_wmma_i32_16x16x16_iu8 v[0:7], v[8:11], v[12:15], v[0:7] neg_lo:[1,1,0]");
}

TEST(MatrixCommand, ListsAndChooses) {
  EXPECT_EQ(nlohmann::json::parse(runArchdb({"matrix", "gfx1100", "--json"}).out).size(), 12U);
  EXPECT_EQ(nlohmann::json::parse(runArchdb({"matrix", "gfx1100", "--wave", "64", "--json"}).out).size(), 6U);
  const Outcome chosen =
      runArchdb({"matrix", "gfx942", "--input", "FP16", "--accumulator", "fp32", "--tile", "16x16", "--json"});
  const nlohmann::json entry = nlohmann::json::parse(chosen.out).at(0);
  const auto expected = nlohmann::json::parse(R"({"mnemonic": "v_mfma_f32_16x16x16_f16", "wave_size": 64, "m": 16,
      "n": 16, "k": 16, "blocks": 1, "cycles": 16, "a": {"type": "fp16", "registers": 2},
      "d": {"type": "fp32", "registers": 4}, "scale": null})");
  for (const auto& [key, value] : expected.items())
    EXPECT_EQ(entry.at(key), value) << key;
}

TEST(MatrixCommand, TellsNoFromAnError) {
  const Outcome none = runArchdb({"matrix", "gfx1030", "--json"});
  EXPECT_EQ(none.status, 0);
  EXPECT_EQ(nlohmann::json::parse(none.out), nlohmann::json::array());
  EXPECT_EQ(runArchdb({"matrix", "gfx942", "--input", "fp4", "--accumulator", "fp32"}).status, 1);
  for (const auto& [options, message] :
       std::map<std::string, std::string>{{"--input fp16", "both --input and --accumulator"},
                                          {"--input fp8 --accumulator fp32", "fp8_fnuz"},
                                          {"--input fp16 --accumulator fp32 --tile 16x16x16", "takes MxN"},
                                          {"--wave 32", "no waves of 32 lanes"}}) {
    std::vector<std::string> arguments = {"matrix", "gfx942"};
    for (const std::string_view word : split(options, " "))
      arguments.emplace_back(word);
    const Outcome outcome = runArchdb(arguments);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

} // namespace
} // namespace archdb::test
