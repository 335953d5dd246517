// A generic target's code runs on each of its members, so what is said of it must be safe on all of them.
#include "waits/llc.hpp"

#include <archdb/wait.hpp>

#include <gtest/gtest.h>

namespace archdb::test {
namespace {

template <class Check>
void forEachMember(const Check& check) {
  std::size_t members = 0;
  for (const GPUArchitectureTarget target : SupportedArchitectures) {
    const Arch generic = Arch::load(target);
    for (const ProcessorName& member : generic.identity().members) {
      SCOPED_TRACE(target.toString() + " on " + member.c_str());
      check(generic, Arch::load(member.view()));
      ++members;
    }
  }
  EXPECT_GE(members, 29U);
}

TEST(GenericTarget, WaitsOutTheHazardsOfEveryMember) {
  forEachMember([](const Arch& generic, const Arch& member) {
    forEachHazard(generic, [&](const std::string& producer, HazardUse use, const HazardFix& fix) {
      const HazardFix need = hazard(member, producer, use).value();
      EXPECT_GE(fix.waitStates, need.waitStates) << producer << " " << toString(use);
      if (need.waitStates > 0) {
        EXPECT_TRUE((fix.filler == need.filler || need.filler == scalarNop) && fix.condition <= need.condition)
            << producer << " " << toString(use);
      }
    });
  });
  EXPECT_EQ(hazard(Arch::load("gfx9-4-generic"), "v_mfma_f64_16x16x4_f64", HazardUse::ValuRead)->waitStates, 19);
}

TEST(GenericTarget, HasTheCountersOfEveryMember) {
  forEachMember([](const Arch& generic, const Arch& member) {
    EXPECT_TRUE(std::ranges::equal(generic.waitCounters(), member.waitCounters()));
    for (const Instruction own : generic.instructions()) {
      const Instruction theirs = member.instruction(own.mnemonic()).value();
      for (const MemoryForm form : enumValues<MemoryForm>()) {
        if (hasForm(own, form)) {
          EXPECT_EQ(counterUse(own, form), counterUse(theirs, form)) << own.mnemonic();
        }
      }
    }
  });
}

TEST(GenericTarget, StatesOnlyTheOffsetsAndCyclesOfEveryMember) {
  forEachMember([](const Arch& generic, const Arch& member) {
    for (const Instruction instruction : generic.instructions()) {
      const InstructionForm& own = instruction.form();
      const InstructionForm& theirs = member.instruction(instruction.mnemonic()).value().form();
      EXPECT_EQ(own.offset, theirs.offset) << instruction.mnemonic();
      EXPECT_TRUE(!own.latencyCycles || own.latencyCycles == theirs.latencyCycles) << instruction.mnemonic();
      EXPECT_TRUE(!own.issueCycles || own.issueCycles == theirs.issueCycles) << instruction.mnemonic();
    }
  });
}

} // namespace
} // namespace archdb::test
