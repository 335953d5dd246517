#include "instructions/oracle.hpp"
#include "model/processor_file.hpp"
#include "testing/sample.hpp"

#include <archdb/database.hpp>
#include <archdb/hazard.hpp>
#include <archdb/wait.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace archdb::test {
namespace {

using enum WaitCounter;
using testing::HasSubstr;

std::string waitFor(const char* target, const char* mnemonic, MemoryForm form = MemoryForm::Plain) {
  const Arch arch = Arch::load(target);
  const std::optional<AssemblyText> text = waitText(arch, arch.instruction(mnemonic).value(), form);
  return text ? text->c_str() : "unknown";
}

TEST(WaitText, FollowsTheTargetAndTheForm) {
  EXPECT_EQ(waitFor("gfx942", "global_load_dword"), "s_waitcnt vmcnt(0)");
  EXPECT_EQ(waitFor("gfx942", "flat_load_dword"), "s_waitcnt vmcnt(0) lgkmcnt(0)");
  EXPECT_EQ(waitFor("gfx600", "buffer_store_dword"), "s_waitcnt vmcnt(0) expcnt(0)");
  EXPECT_EQ(waitFor("gfx1030", "global_store_dword"), "s_waitcnt_vscnt null, 0");
  EXPECT_EQ(waitFor("gfx1030", "global_atomic_add"), "s_waitcnt vmcnt(0)\ns_waitcnt_vscnt null, 0");
  EXPECT_EQ(waitFor("gfx1030", "global_atomic_add", MemoryForm::Return), "s_waitcnt vmcnt(0)");
  EXPECT_EQ(waitFor("gfx900", "ds_read_b32", MemoryForm::Gds), "s_waitcnt expcnt(0) lgkmcnt(0)");
  EXPECT_EQ(waitFor("gfx1200", "ds_read_b32"), "s_wait_dscnt 0");
  EXPECT_EQ(waitFor("gfx1250", "global_load_b32"), "s_wait_loadcnt 0");
  EXPECT_EQ(waitFor("gfx1250", "global_load_async_to_lds_b32"), "s_wait_asynccnt 0");
  EXPECT_EQ(waitFor("gfx1250", "tensor_load_to_lds"), "s_wait_tensorcnt 0");
  EXPECT_EQ(waitFor("gfx942", "buffer_wbl2"), "s_waitcnt vmcnt(0)");
  EXPECT_EQ(waitFor("gfx942", "v_add_f32"), "");
  EXPECT_EQ(waitFor("gfx942", "buffer_inv"), "s_waitcnt vmcnt(0)");
  EXPECT_EQ(waitFor("gfx1030", "buffer_gl0_inv"), "unknown");
}

TEST(WaitText, RefusesWhatTheCounterCannotHold) {
  const Arch arch = Arch::load("gfx1200");
  EXPECT_EQ(waitText(arch, Kmcnt, 31), "s_wait_kmcnt 31");
  EXPECT_EQ(tryWaitText(arch, Kmcnt, 32).error(), "kmcnt on gfx1200 can't hold 32; wait for 31 or less");
  EXPECT_THAT(tryWaitText(arch, Loadcnt, 65536).error(), HasSubstr("63 or less"));
  EXPECT_THAT(tryWaitText(arch, Vmcnt).error(), HasSubstr("gfx1200 has no counter vmcnt; it has expcnt, loadcnt"));
  EXPECT_THAT(tryWaitText(Arch::load("gfx1250"), Asynccnt, 64).error(), HasSubstr("63 or less"));
  EXPECT_THAT(tryWaitText(arch, *Arch::load("gfx942").instruction("ds_read_b32")).error(), HasSubstr("no counter"));
}

TEST(Counters, AreStatedForEveryMemoryExportAndMessageInstruction) {
  for (const Arch& arch : allProcessors()) {
    for (const Instruction& instruction : arch.instructions()) {
      const std::string_view name = instruction.mnemonic();
      const EnumSet<InstructionClass> counted{InstructionClass::Smem, InstructionClass::Vmem, InstructionClass::Lds,
                                              InstructionClass::Export};
      const std::optional<CounterUse> use = counterUse(instruction);
      if (!use) {
        EXPECT_TRUE(name.starts_with("buffer_") && name.find("inv") != std::string_view::npos) << name;
        continue;
      }
      if (counted.contains(instruction.instructionClass()) || name.starts_with("s_sendmsg")) {
        EXPECT_FALSE(use->counters.empty()) << arch.processor() << " " << name;
      }
      EXPECT_TRUE(tryWaitText(arch, instruction)) << arch.processor() << " " << name;
      // Where stores have a counter of their own, an atomic goes by whether it returns.
      const bool isAtomic =
          instruction.instructionClass() == InstructionClass::Vmem && name.find("_atomic_") != std::string_view::npos;
      if (isAtomic && use->counters.contains(Vscnt)) {
        EXPECT_FALSE(counterUse(instruction, MemoryForm::Return)->counters.contains(Vscnt)) << name;
        EXPECT_FALSE(hasForm(instruction, MemoryForm::NoReturn) &&
                     counterUse(instruction, MemoryForm::NoReturn)->counters.contains(Vmcnt))
            << name;
      }
    }
  }
}

TEST(Counters, OfGdsAndOfLoadsIntoLdsAllowNoCounting) {
  const Arch arch = Arch::load("gfx900");
  const Instruction read = *arch.instruction("ds_read_b32");
  EXPECT_TRUE(counterUse(read)->unordered.empty());
  EXPECT_TRUE(counterUse(read, MemoryForm::Gds)->unordered.contains(Lgkmcnt));
  EXPECT_EQ(join(counterUse(*arch.instruction("global_load_dword"), MemoryForm::Lds)->unordered), "lgkmcnt");
  EXPECT_EQ(join(counterUse(*Arch::load("gfx942").instruction("global_load_lds_dword"))->unordered), "lgkmcnt");
}

TEST(HazardRecord, RefusesAFillerThatIsNotOneInstruction) {
  model::Processor processor = smallProcessor();
  processor.hazards = {{.producer = InlineText<46>("setreg"), .waitStates = {.getreg = 20}}};
  const auto errorWith = [&](std::string_view filler) {
    processor.hazards[0].filler = filler;
    const TempDir folder;
    return runArchdb({"validate", folder.write("gfx942.yaml", model::writeProcessorFile(processor))}).err;
  };
  EXPECT_EQ(errorWith("v_nop"), "");
  EXPECT_THAT(errorWith("v_nop\n.byte 1"), HasSubstr("is not one instruction"));
  EXPECT_THAT(errorWith(""), HasSubstr("is not one instruction"));
  EXPECT_THAT(errorWith("s_mov_b32 null, 0"), HasSubstr("at most 14"));
}

TEST(Commands, AnswerInJsonWithNullForUnknown) {
  const auto json = [](std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    return runArchdb(arguments).out;
  };
  EXPECT_THAT(json({"hazard", "gfx90a", "v_mfma_f32_32x32x8f16", "valu-read"}), HasSubstr(R"("wait_states": 19,)"));
  EXPECT_THAT(json({"hazard", "gfx950", "V_MFMA_F32_32X32X8F16", "valu-read"}), HasSubstr(R"("wait_states": 12,)"));
  EXPECT_THAT(json({"hazard", "gfx600", "v_add_f32", "dpp"}), HasSubstr(R"("wait_states": null,)"));
  EXPECT_THAT(json({"hazard", "gfx700"}), HasSubstr(R"("use": "div-fmas",)"));
  EXPECT_THAT(json({"wait", "gfx1030", "buffer_gl0_inv"}), HasSubstr(R"("counters": null,)"));
  EXPECT_EQ(runArchdb({"wait", "gfx1030", "buffer_gl0_inv"}).status, 1);
  EXPECT_EQ(runArchdb({"hazard", "gfx600", "v_add_f32", "dpp", "--json"}).status, 1);
  EXPECT_EQ(runArchdb({"hazard", "gfx600", "dot-write-vgpr"}).status, 1);
  EXPECT_EQ(runArchdb({"hazard", "gfx950", "valu-write-vgpr", "valu-read"}).status, 0);
  EXPECT_EQ(runArchdb({"wait", "gfx942", "vmcnt", "--count", "3"}).out, "s_waitcnt vmcnt(3)\n");
}

TEST(Commands, TakeAFormThatChangesNoCounter) {
  for (const auto& [processor, mnemonic, form] : {std::tuple("gfx942", "buffer_load_dword", "lds"),
                                                  {"gfx1100", "buffer_load_b32", "plain"},
                                                  {"gfx900", "buffer_store_lds_dword", "lds"},
                                                  {"gfx900", "ds_gws_init", "gds"},
                                                  {"gfx942", "global_atomic_add", "no-return"},
                                                  {"gfx942", "ds_add_rtn_u32", "return"},
                                                  {"gfx942", "ds_add_u32", "no-return"}}) {
    const Outcome outcome = runArchdb({"wait", processor, mnemonic, "--form", form});
    EXPECT_EQ(outcome.out, waitFor(processor, mnemonic) + "\n") << outcome.err;
  }
}

TEST(Commands, NameWhatIsWrong) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"hazard", "gfx942", "valu-write-vgpr", "dp"}, "dpp"},
      {{"hazard", "gfx942", "", "dpp"}, "the kinds are"},
      {{"hazard", "gfx1100", "v_mfma_f32_32x32x8f16"}, "gfx1100"},
      {{"hazard", "gfx950", "--input-bits", "0"}, "4, 6 or 8"},
      {{"hazard", "gfx950", "--input-bits", "5"}, "4, 6 or 8"},
      {{"hazard", "gfx942", "v_mfma_f32_4x4x1f32", "matrix-read-same-c", "--second", "v_add_f32"},
       "v_add_f32 can't be"},
      {{"hazard", "gfx942", "valu-write-vgpr", "--second", "v_add_f32"}, "--second needs a PRODUCER and a USE"},
      {{"hazard", "gfx1100", "v_add_f32_sdwa", "dpp"}, "v_add_f32_sdwa"},
      {{"wait", "gfx1200", "ds_load_b32", "--form", "gds"}, "ds_load_b32 has no gds form on gfx1200"},
      {{"wait", "gfx942", "global_load_dword", "--form", "gds"}, "has no gds form"},
      {{"wait", "gfx1200", "buffer_load_b32", "--form", "lds"}, "has no lds form"},
      {{"wait", "gfx942", "global_load_dword", "--form", "no-return"}, "has no no-return form"},
      {{"wait", "gfx942", "ds_add_u32", "--form", "return"}, "has no return form"},
      {{"wait", "gfx942", "vmcount"}, "neither an instruction nor a counter"},
      {{"wait", "gfx942", "vmcnt", "--count", "64"}, "63 or less"},
      {{"wait", "gfx942", "ds_read_b32", "--count", "1"}, "--count applies to a counter"},
      {{"wait", "gfx942", "--form", "gds"}, "--form applies to an instruction"},
  };
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = runArchdb(arguments);
    EXPECT_EQ(outcome.status, 2) << join(arguments, " ");
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.out, "");
  }
}

} // namespace
} // namespace archdb::test
