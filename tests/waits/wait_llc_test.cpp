#include "tree/yaml.hpp"
#include "waits/llc.hpp"

#include <archdb/wait.hpp>

namespace archdb::test {
namespace {

using enum WaitCounter;
using Counts = std::map<WaitCounter, unsigned>;

/// The counts that wait instructions name. Address translation is left out: llc waits for it when it reuses a register.
Counts countsIn(std::span<const std::string> lines) {
  Counts counts;
  for (const std::string& line : lines) {
    for (std::size_t index = 0; line.starts_with("s_wait") && index < enumNames(Vmcnt).size(); ++index) {
      const auto counter = static_cast<WaitCounter>(index);
      const std::size_t at =
          std::min(line.find(fmt::format(" {}(", toString(counter))), line.find(fmt::format("_{}", toString(counter))));
      if (at != std::string::npos && counter != Xcnt)
        counts[counter] = std::stoi(line.substr(line.find_first_of("0123456789", at)), nullptr, 0);
    }
  }
  return counts;
}

/// A function whose first memory instruction is the one to look at.
struct Operation {
  std::string signature;
  std::string body;
  MemoryForm form = MemoryForm::Plain;
  /// An instruction without which the processor can't compile it.
  std::string needs = "s_nop";
};

std::vector<Operation> operations() {
  std::vector<Operation> all;
  for (const auto& [space, needs] : {std::pair("1", "s_nop"), {"0", "flat_load_dword"}, {"3", "s_nop"}}) {
    const std::string pointer = fmt::format("ptr addrspace({})", space);
    const std::string atomic =
        fmt::format("%v = atomicrmw add {} %p, i32 %x syncscope(\"agent\") acquire, !noalias.addrspace !0\n", pointer);
    const std::string parameters = " @f(" + pointer + " %p, i32 %x)";
    all.push_back({"i32" + parameters, "%v = load i32, " + pointer + " %p\nret i32 %v", MemoryForm::Plain, needs});
    all.push_back(
        {"void" + parameters, "store volatile i32 %x, " + pointer + " %p\nret void", MemoryForm::Plain, needs});
    all.push_back({"i32" + parameters, atomic + "ret i32 %v", MemoryForm::Return, needs});
    all.push_back({"void" + parameters, atomic + "ret void", MemoryForm::NoReturn, needs});
  }
  const std::string image = "(i32 1, float %s, <8 x i32> %r, <4 x i32> %t, i1 0, i32 0, i32 0)";
  all.push_back({"i32 @f(ptr addrspace(4) inreg %p)", "%v = load i32, ptr addrspace(4) %p\nret i32 %v"});
  all.push_back({"i32 @f(ptr addrspace(5) %p)", "%v = load i32, ptr addrspace(5) %p\nret i32 %v"});
  all.push_back({"void @f(i32 inreg %m)", "call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %m)\nret void"});
  all.push_back({"float @f(float %s, <8 x i32> inreg %r, <4 x i32> inreg %t)",
                 "%v = call float @llvm.amdgcn.image.sample.1d.f32.f32" + image + "\nret float %v", MemoryForm::Plain,
                 "image_sample"});
  all.push_back({"i32 @f(i32 %s, i32 %x, <8 x i32> inreg %r)",
                 "%v = call i32 @llvm.amdgcn.image.atomic.add.1d.i32.i32(i32 %x, i32 %s, <8 x i32> %r, i32 0, i32 0)\n"
                 "ret i32 %v",
                 MemoryForm::Return, "image_atomic_add"});
  all.push_back({"void @f(i32 %s, i32 %x, <8 x i32> inreg %r)",
                 "%v = call i32 @llvm.amdgcn.image.atomic.add.1d.i32.i32(i32 %x, i32 %s, <8 x i32> %r, i32 0, i32 0)\n"
                 "fence syncscope(\"agent\") release\nret void",
                 MemoryForm::NoReturn, "image_atomic_add"});
  all.push_back({"i32 @f(ptr addrspace(2) %p, i32 %x)",
                 "%v = atomicrmw add ptr addrspace(2) %p, i32 %x monotonic\nret i32 %v", MemoryForm::Gds,
                 "ds_ordered_count"});
  all.push_back({"void @f(float %x)",
                 "call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %x, float %x, float %x, float %x, i1 0, i1 0)\n"
                 "ret void",
                 MemoryForm::Plain, "exp"});
  all.push_back(
      {"void @f(ptr addrspace(1) %p, ptr addrspace(3) inreg %q)",
       "call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p, ptr addrspace(3) %q, i32 4, i32 0, i32 0)\n"
       "ret void",
       MemoryForm::Lds, "global_load_lds_dword"});
  return all;
}

/// Drops the functions that can't stand for an instruction on this processor, and compiles the others.
std::vector<Lines> compileFunctions(const Arch& arch, std::vector<Operation>& functions) {
  std::erase_if(functions, [&arch](const Operation& function) {
    // llc knows that such a flat address is not in LDS; the data, which is about instructions, can't.
    const bool isFlatToGlobal =
        function.signature.find("addrspace(1)") != std::string::npos && arch.identity().isaVersion.major == 8;
    // llc 22 crashes on these.
    const bool isLateGds = function.form == MemoryForm::Gds && arch.hasFeature("gfx10-insts");
    return isFlatToGlobal || isLateGds || !arch.instruction(function.needs);
  });
  std::string module = "!0 = !{i32 5, i32 6}\n";
  for (std::size_t index = 0; const Operation& function : functions)
    module += fmt::format("define {} {{\n{}\n}}\n", replaced(function.signature, "@f", fmt::format("@f{}", index++)),
                          function.body);
  return compileCases(arch, {"-amdgpu-atomic-optimizer-strategy=None"}, module,
                      arch.instruction("s_set_pc_i64") ? "s_set_pc" : "s_setpc");
}

bool counts(const Arch& arch, const std::string& line) {
  const std::optional<Instruction> instruction = arch.instruction(mnemonicOf(line));
  return instruction && instruction->counters() != EnumSet<WaitCounter>();
}

std::vector<Arch> oneOfEachWaitScheme() {
  std::vector<Arch> some = oneOfEachEncoding();
  for (const char* name : {"gfx600", "gfx900", "gfx942", "gfx1010", "gfx1150"})
    some.push_back(Arch::load(name));
  return some;
}

// A function returns with nothing in flight, and the stores here are made to complete as well.
TEST(Waits, AreThoseThatLlcPutsAfterCompiledOperations) {
  for (const Arch& arch : oneOfEachWaitScheme()) {
    std::vector<Operation> functions = operations();
    const std::vector<Lines> compiled = compileFunctions(arch, functions);
    ASSERT_EQ(compiled.size(), functions.size()) << arch.processor();
    for (std::size_t index = 0; index < compiled.size(); ++index) {
      const Lines& lines = compiled[index];
      const auto isCounted = [&](const std::string& line) { return counts(arch, line); };
      const auto operation = std::ranges::find_if(lines, isCounted);
      ASSERT_NE(operation, lines.end()) << arch.processor() << "\n" << join(lines, "\n");
      const AssemblyText text = *waitText(arch, *arch.instruction(mnemonicOf(*operation)), functions[index].form);
      EXPECT_EQ(countsIn(linesOf(text)), countsIn({operation, lines.end()})) << arch.processor() << "\n"
                                                                             << join(lines, "\n");
    }
  }
}

TEST(Waits, AreForZeroExactlyWhereLoadsAreUnordered) {
  for (const Arch& arch : oneOfEachWaitScheme()) {
    std::vector<Operation> functions;
    for (const std::string pointer : {"ptr addrspace(1)", "ptr addrspace(3)", "ptr addrspace(4)", "ptr"}) {
      if (pointer == "ptr" && !arch.instruction("flat_load_dword"))
        continue;
      const bool isScalar = pointer.ends_with("(4)");
      functions.push_back({fmt::format("i32 @f({0} {1} %p, {0} {1} %q)", pointer, isScalar ? "inreg" : ""),
                           fmt::format("%a = load i32, {0} %p\ncall void @llvm.amdgcn.sched.barrier(i32 0)\n"
                                       "%b = load i32, {0} %q\ncall void @llvm.amdgcn.sched.barrier(i32 0)\n"
                                       "%c = mul i32 %a, %a\ncall void @llvm.amdgcn.sched.barrier(i32 0)\n"
                                       "%d = xor i32 %c, %b\nret i32 %d",
                                       pointer)});
    }
    for (const Lines& lines : compileFunctions(arch, functions)) {
      const auto load = std::ranges::find_if(lines, [&](const std::string& line) { return counts(arch, line); });
      const auto use = std::ranges::find_if(lines, [](const std::string& line) { return line.find("_mul_") == 1; });
      ASSERT_LT(load, use) << join(lines, "\n");
      const CounterUse data = *counterUse(*arch.instruction(mnemonicOf(*load)));
      const Counts waits = countsIn({load, use});
      EXPECT_FALSE(waits.empty());
      for (const auto& [counter, count] : waits)
        EXPECT_EQ(data.unordered.contains(counter), count == 0) << arch.processor() << "\n" << join(lines, "\n");
    }
  }
}

TEST(WaitText, AssemblesUpToEachMaximumAndNoFieldHoldsMore) {
  for (const Arch& arch : allProcessors()) {
    Questions questions(arch);
    for (const WaitCounterInfo& info : arch.waitCounters()) {
      const unsigned max = info.maxCount.value_or(0);
      const std::string atMax = waitText(arch, info.counter, max).c_str();
      questions.ask("", atMax, &Verdict::ok);
      if (info.syntax == WaitSyntax::Field)
        questions.ask("", replaced(atMax, std::to_string(max), std::to_string(max + 1)), std::not_fn(&Verdict::ok));
    }
    for (const std::string& line : linesOf(waitAllText(arch)))
      questions.ask("", line, &Verdict::ok);
    forEachHazard(arch, [&](const std::string&, HazardUse, const HazardFix& fix) {
      for (const std::string& line : linesOf(fix.text()))
        questions.ask("", line, &Verdict::ok);
    });
    questions.expectAllHold(10);
  }
}

TEST(WaitCounters, SaturateInLlcAtTheirMaximum) {
  const Arch arch = Arch::load("gfx1201");
  const std::map<WaitCounter, std::string> loads{
      {Loadcnt, "$vgpr{} = GLOBAL_LOAD_DWORD $vgpr200_vgpr201, 0, 0, implicit $exec\n"},
      {Dscnt, "$vgpr{} = DS_READ_B32_gfx9 $vgpr200, 0, 0, implicit $exec\n"},
      {Kmcnt, "$sgpr{} = S_SENDMSG_RTN_B32 128\n"},
  };
  for (const auto& [counter, load] : loads) {
    std::string block;
    for (int index = 0; index < 100; ++index)
      block += "    " + fmt::format(fmt::runtime(load), index);
    block += "    $vgpr200 = V_ADD_U32_e32 $sgpr0, $vgpr0, implicit $exec\n    S_ENDPGM 0\n";
    const std::string mir = "---\nname: f\nmachineFunctionInfo: {isEntryFunction: true}\nbody: |\n  bb.0:\n";
    const Counts waits =
        countsIn(compileCases(arch, {"-x", "mir", "-start-before=si-insert-waitcnts"}, mir + block, "s_endpgm").at(0));
    EXPECT_EQ(waitCounter(arch, counter)->maxCount, waits.at(counter) + 1) << toString(counter);
  }
}

// docs/waits.md explains the differences.
TEST(Waits, AgreeWithRocRoller) {
  if (referencePath("rocroller").empty())
    GTEST_SKIP() << "ARCHDB_REFERENCE_DIR is not set";
  const std::map<std::string, std::pair<WaitCounter, WaitCounter>> queues{
      {"LoadQueue", {Vmcnt, Loadcnt}}, {"StoreQueue", {Vmcnt, Storecnt}},  {"DSQueue", {Lgkmcnt, Dscnt}},
      {"SMemQueue", {Lgkmcnt, Kmcnt}}, {"SendMsgQueue", {Lgkmcnt, Kmcnt}}, {"EXPQueue", {Expcnt, Expcnt}}};
  std::size_t compared = 0;
  for (const std::string name : {"gfx908", "gfx90a", "gfx942", "gfx950", "gfx1012", "gfx1030", "gfx1200"}) {
    const Arch arch = Arch::load(name);
    const bool isSplit = name == "gfx1200";
    const model::Node file = model::parseYaml(readText(referencePath("rocroller/" + name + ".yaml")));
    const model::Node& theirs = file.items.at(0).items.at(0);
    for (const model::Node& entry : theirs.find("InstructionInfos")->items) {
      const std::optional<Instruction> instruction = arch.instruction(entry.key);
      for (const model::Node& queue : entry.find("WaitQueues")->items) {
        if (!instruction || queue.text == "FinalInstruction")
          continue;
        const auto& [old, split] = queues.at(queue.text);
        EXPECT_EQ(join(*instruction->counters()), toString(isSplit ? split : old)) << name << " " << entry.key;
        ++compared;
      }
    }
    const auto theirMax = [&](const char* key) { return std::stoi(theirs.find("Capabilities")->find(key)->text); };
    const auto ourMax = [&](WaitCounter counter) { return waitCounter(arch, counter)->maxCount; };
    EXPECT_EQ(ourMax(isSplit ? Loadcnt : Vmcnt), theirMax("MaxVmcnt")) << name;
    EXPECT_EQ(ourMax(Expcnt), theirMax("MaxExpcnt")) << name;
    const bool isGfx10 = name.starts_with("gfx10");
    EXPECT_EQ(ourMax(isSplit ? Kmcnt : Lgkmcnt), isGfx10 ? 63 : theirMax("MaxLgkmcnt")) << name;
    EXPECT_TRUE(!isGfx10 || theirMax("MaxLgkmcnt") == 15);
  }
  EXPECT_GE(compared, 600U);
}

} // namespace
} // namespace archdb::test
