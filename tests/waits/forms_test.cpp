// The forms of memory instructions, and the order of their writes, against llvm-mc and llc.
#include "waits/llc.hpp"

#include <archdb/wait.hpp>

#include <gmock/gmock.h>

namespace archdb::test {
namespace {

TEST(Forms, OfABufferAtomicAreThoseThatAssemble) {
  for (const Arch& arch : oneOfEachEncoding()) {
    const char* const returns = arch.has(Capability::ScopeModifier) ? " th:TH_ATOMIC_RETURN"
                                : arch.has(Capability::ScModifiers) ? " sc0"
                                                                    : " glc";
    Questions questions(arch);
    for (const Instruction instruction : arch.instructions()) {
      if (!instruction.mnemonic().starts_with("buffer_atomic_"))
        continue;
      const std::string_view example = instruction.example();
      const std::string plain(example.substr(0, example.find(returns)));
      for (const MemoryForm form : {MemoryForm::Return, MemoryForm::NoReturn}) {
        const bool has = hasForm(instruction, form);
        EXPECT_EQ(static_cast<bool>(tryCounterUse(instruction, form)), has);
        EXPECT_EQ(static_cast<bool>(tryWaitText(arch, instruction, form)), has);
        questions.ask("", form == MemoryForm::Return ? plain + returns : plain,
                      [has](const Verdict& verdict) { return verdict.ok() == has; });
      }
    }
    questions.expectAllHold(50);
  }
}

/// Whether llc waits between two instructions of machine IR.
bool waitsBetween(const Arch& arch, const std::string& first, const std::string& second) {
  const std::string mir = fmt::format("---\nname: f\nmachineFunctionInfo: {{isEntryFunction: true}}\nbody: |\n  bb.0:\n"
                                      "    S_NOP 1\n    {}\n    {}\n    S_NOP 2\n    S_ENDPGM 0\n",
                                      first, second);
  const Lines lines = compileCases(arch, {"-x", "mir", "-start-before=si-insert-waitcnts"}, mir, "s_nop").at(1);
  return std::ranges::any_of(lines, [](const std::string& line) { return line.starts_with("s_wait"); });
}

const std::string globalLoad = "$vgpr0 = GLOBAL_LOAD_DWORD $vgpr2_vgpr3, 0, 0, implicit $exec";

TEST(WriteOrder, LetsALoadOverwriteAnotherExactlyWhereLlcDoes) {
  const std::map<std::string, std::string> loads{
      {"global_load_dword", globalLoad},
      {"global_load_ubyte", "$vgpr0 = GLOBAL_LOAD_UBYTE $vgpr2_vgpr3, 0, 0, implicit $exec"},
      {"flat_load_dword", "$vgpr0 = FLAT_LOAD_DWORD $vgpr2_vgpr3, 0, 0, implicit $exec, implicit $flat_scr"},
      {"ds_read_b32", "$vgpr0 = DS_READ_B32_gfx9 $vgpr2, 0, 0, implicit $exec"}};
  for (const char* target : {"gfx1030", "gfx1100", "gfx1200"}) {
    const Arch arch = Arch::load(target);
    for (const auto& [first, firstCode] : loads)
      for (const char* second : {"global_load_dword", "ds_read_b32"})
        EXPECT_EQ(writesInOrder(*arch.instruction(first), *arch.instruction(second)),
                  !waitsBetween(arch, firstCode, loads.at(second)))
            << target << " " << first << " " << second;
  }
  const Arch rdna3 = Arch::load("gfx1100");
  EXPECT_FALSE(writesInOrder(*rdna3.instruction("image_sample"), *rdna3.instruction("global_load_b32")));
  EXPECT_EQ(runArchdb({"wait", "gfx1100", "global_load_b32", "--overwritten-by", "global_load_b32"}).out, "");
  EXPECT_EQ(runArchdb({"wait", "gfx1200", "global_load_b32", "--overwritten-by", "global_load_b32"}).out,
            "s_wait_loadcnt 0\n");
}

TEST(Guards, IncludeExecWhereLlcWaitsBeforeItIsWritten) {
  for (const auto& [target, counter] : {std::pair("gfx1200", WaitCounter::Loadcnt), {"gfx1250", WaitCounter::Xcnt}}) {
    const Arch arch = Arch::load(target);
    EXPECT_EQ(waitCounter(arch, counter)->guards->contains(Guarded::Exec),
              waitsBetween(arch, globalLoad, "$exec_lo = S_MOV_B32 0"))
        << target;
  }
  EXPECT_EQ(join(*waitCounter(Arch::load("gfx1250"), WaitCounter::Xcnt)->guards), "sources, exec");
}

} // namespace
} // namespace archdb::test
