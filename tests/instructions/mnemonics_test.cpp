// Which instructions each processor has.
#include "instructions/oracle.hpp"
#include "testing/corrections.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <set>

namespace archdb::test {
namespace {

/// The first word of each half of a printed instruction, without the suffix of its encoding.
std::vector<std::string> mnemonicsIn(std::string_view text) {
  std::vector<std::string> mnemonics;
  for (bool starts = true; std::string_view word : split(trim(text), " ")) {
    for (const std::string_view suffix : {"_dpp", "_sdwa", "_e32", "_e64"})
      word.remove_suffix(word.ends_with(suffix) ? suffix.size() : 0);
    if (std::exchange(starts, word == "::"))
      mnemonics.emplace_back(word);
  }
  return mnemonics;
}

Questions::Check printsAs(const Instruction& instruction) {
  return [instruction](const Verdict& verdict) {
    return verdict.ok() && std::ranges::count(mnemonicsIn(verdict.text), instruction.mnemonic()) != 0;
  };
}

TEST(Mnemonics, EveryExampleAssemblesToItsMnemonicAndSizeAndSoDoesEveryAlias) {
  for (const Arch& arch : allProcessors()) {
    Questions questions(arch);
    for (const Instruction instruction : arch.instructions()) {
      questions.ask(instruction.exampleFeatures(), std::string(instruction.example()),
                    [instruction](const Verdict& verdict) {
                      return printsAs(instruction)(verdict) && verdict.size() == instruction.form().sizeBytes;
                    });
      for (const std::string_view alias : instruction.aliases()) {
        EXPECT_EQ(arch.instruction(alias).value().mnemonic(), instruction.mnemonic());
        questions.ask(instruction.exampleFeatures(), respelt(instruction, alias), printsAs(instruction));
      }
    }
    questions.expectAllHold(800);
  }
}

TEST(Mnemonics, EachProcessorHasExactlyTheNamesThatItsAssemblerKnows) {
  std::set<std::string_view> names;
  for (const Arch& arch : allProcessors()) {
    for (const Instruction instruction : arch.instructions()) {
      names.insert(instruction.mnemonic());
      names.insert(instruction.aliases().begin(), instruction.aliases().end());
    }
  }
  for (const Arch& arch : allProcessors()) {
    Questions questions(arch);
    for (const std::string_view name : names) {
      const std::optional<Instruction> instruction = arch.instruction(name);
      if (!instruction && onlyAssembles(arch, name)) {
        questions.ask("", std::string(name), &Verdict::knowsMnemonic);
        continue;
      }
      const bool isDual = name.starts_with("v_dual_");
      // A half that can only come second is no mnemonic to the assembler, so it is asked about in a pair.
      if (isDual && !instruction)
        questions.ask("", fmt::format("v_dual_mov_b32 v0, v2 :: {} v1, v3, v4", name), std::not_fn(&Verdict::ok));
      const bool expected = instruction && instruction->exampleFeatures().empty() &&
                            (!isDual || instruction->form().encodings.contains(Encoding::DualX));
      questions.ask("", std::string(name), [=](const Verdict& verdict) { return verdict.knowsMnemonic() == expected; });
    }
    questions.expectAllHold(2400);
  }
}

// The other tests start from names that the data has. This one finds names without it, also in wave64.
TEST(Mnemonics, WhateverRandomCodeDisassemblesToAndAssemblesAgainIsListed) {
  std::mt19937 random(22); // NOLINT(cert-msc51-cpp, cert-msc32-c, bugprone-random-generator-seed): a repeatable test
  std::string code;
  for (int line = 0; line < 12000; ++line) {
    // Opcodes lie in the first word. Small numbers elsewhere make for valid operands and modifiers.
    const std::uint32_t word = (random() & 0xffffff00U) | (line % 4 == 0 ? 0U : 0x80000000U) | (line % 2) << 30U;
    code +=
        fmt::format("[{},{},{},{},0,0,0,0,0,0,0,0]\n", word & 255U, word >> 8U & 255U, word >> 16U & 255U, word >> 24U);
  }
  for (const auto& [name, features] :
       {std::pair("gfx803", ""), std::pair("gfx950", ""), std::pair("gfx1010", ""),
        std::pair("gfx1151", "+wavefrontsize64"), std::pair("gfx1201", "+wavefrontsize64"),
        std::pair("gfx1250", "+real-true16")}) {
    const Arch arch = Arch::load(name);
    std::set<std::string> found;
    Questions unlisted(arch);
    for (const std::string& line :
         linesOf(runLlvmMc(arch, {"-disassemble", std::string("-mattr=") + features}, code).out))
      for (const std::string& mnemonic : mnemonicsIn(line))
        if (found.insert(mnemonic).second && !arch.instruction(mnemonic) && !onlyAssembles(arch, mnemonic))
          unlisted.ask(features, line, std::not_fn(&Verdict::ok));
    unlisted.expectAllHold(0);
    EXPECT_GT(found.size(), 300U) << name;
  }
}

TEST(Mnemonics, EncodingsAreTheSuffixesThatTheAssemblerTakes) {
  struct Spelling {
    Encoding encoding;
    std::string_view suffix;
    std::string_view modifier;
  };
  constexpr std::string_view dpp8 = " dpp8:[7,6,5,4,3,2,1,0]";
  constexpr Spelling spellings[] = {{Encoding::E64, "_e64", ""},
                                    {Encoding::Sdwa, "_sdwa", ""},
                                    {Encoding::Dpp, "_dpp", " quad_perm:[3,2,1,0]"},
                                    {Encoding::Dpp8, "_dpp", dpp8},
                                    {Encoding::E64Dpp, "_e64_dpp", " quad_perm:[3,2,1,0]"},
                                    {Encoding::E64Dpp8, "_e64_dpp", dpp8}};
  for (const Arch& arch : oneOfEachEncoding()) {
    Questions questions(arch);
    for (const Instruction instruction : arch.instructions()) {
      const InstructionForm& form = instruction.form();
      if (instruction.instructionClass() != InstructionClass::Valu || instruction.mnemonic().starts_with("v_dual_"))
        continue;
      const bool isWide =
          std::ranges::any_of(form.operands, [](const Operand& each) { return each.bits > 32 && !each.laneMask; });
      for (const auto& [encoding, suffix, modifier] : spellings) {
        // 64-bit operands take other DPP controls.
        if (isWide && modifier.starts_with(" quad_perm"))
          continue;
        questions.ask(
            instruction.exampleFeatures(),
            respelt(instruction, std::string(instruction.mnemonic()).append(suffix)).append(modifier),
            [has = form.encodings.contains(encoding)](const Verdict& verdict) { return verdict.ok() == has; });
      }
    }
    questions.expectAllHold(1500);
  }
}

TEST(Mnemonics, ClassesAndFlagsOfWellKnownInstructions) {
  const auto summary = [](const char* processor, const char* mnemonic) {
    const Instruction instruction = Arch::load(processor).instruction(mnemonic).value();
    return fmt::format("{}{}{}{}", toString(instruction.instructionClass()), instruction.isLoad() ? " load" : "",
                       instruction.isStore() ? " store" : "", instruction.isBranch() ? " branch" : "");
  };
  EXPECT_EQ(summary("gfx600", "s_load_dword"), "smem load");
  EXPECT_EQ(summary("gfx600", "s_cbranch_join"), "control branch");
  EXPECT_EQ(summary("gfx900", "exp"), "export");
  EXPECT_EQ(summary("gfx942", "s_add_u32"), "salu");
  EXPECT_EQ(summary("gfx942", "s_waitcnt"), "control");
  EXPECT_EQ(summary("gfx942", "s_swappc_b64"), "control branch");
  EXPECT_EQ(summary("gfx942", "global_atomic_add"), "vmem load store");
  EXPECT_EQ(summary("gfx942", "v_mfma_f32_32x32x8f16"), "matrix");
  EXPECT_EQ(summary("gfx950", "v_mfma_ld_scale_b32"), "valu");
  EXPECT_EQ(summary("gfx1200", "s_prefetch_inst"), "smem load");
  EXPECT_EQ(summary("gfx1200", "s_buffer_prefetch_data"), "smem load");
  EXPECT_EQ(summary("gfx1250", "global_prefetch_b8"), "vmem load");
  EXPECT_EQ(summary("gfx1200", "ds_write_b32"), "lds store");
  EXPECT_EQ(summary("gfx1200", "s_barrier_signal_isfirst"), "control");
}

// docs/instructions.md explains each difference.
TEST(Mnemonics, RocRollerDiffersOnlyWhereTheAssemblerDisagreesWithIt) {
  if (referencePath("rocroller").empty())
    GTEST_SKIP() << "ARCHDB_REFERENCE_DIR is not set";
  struct Difference {
    std::string processor;
    std::size_t onlyTheirs;
    std::size_t onlyOurs;
  };
  for (const Difference& expected : std::vector<Difference>{{"gfx908", 5, 36},
                                                            {"gfx90a", 3, 5},
                                                            {"gfx942", 13, 5},
                                                            {"gfx950", 63, 4},
                                                            {"gfx1012", 19, 97},
                                                            {"gfx1030", 18, 4},
                                                            {"gfx1200", 4, 3}}) {
    const Arch arch = Arch::load(expected.processor);
    const model::Node file = model::parseYaml(readText(referencePath("rocroller/" + expected.processor + ".yaml")));
    std::set<std::string_view> shared;
    Questions onlyTheirs(arch);
    std::size_t count = 0;
    for (const model::Node& entry : file.items.at(0).items.at(0).find("InstructionInfos")->items) {
      if (const std::optional<Instruction> instruction = arch.instruction(entry.key)) {
        shared.insert(instruction->mnemonic());
      } else if (!onlyAssembles(arch, entry.key)) {
        onlyTheirs.ask("", entry.key, std::not_fn(&Verdict::knowsMnemonic));
        ++count;
      }
    }
    onlyTheirs.expectAllHold(expected.onlyTheirs);
    EXPECT_EQ(count, expected.onlyTheirs) << expected.processor;
    EXPECT_EQ(arch.instructions().size() - shared.size(), expected.onlyOurs) << expected.processor;
  }
}

} // namespace
} // namespace archdb::test
