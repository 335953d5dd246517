#include "model/fields/hazard.hpp"
#include "model/hazards/relations.hpp"
#include "waits/machine_ir.hpp"

namespace archdb::test {
namespace {

using enum HazardUse;
using Worst = std::map<std::pair<std::string, HazardUse>, Inserted>;

void addMatrixReaders(PairCheck& check, std::span<const MatrixOpcode> readers, std::string_view bank,
                      std::string_view producer, const std::string& first, std::size_t resultRegisters) {
  for (const MatrixOpcode& reader : readers) {
    check.add(producer, MatrixReadAb, first, reader.at({.b = 32}, bank));
    if (reader.sparse && bank == "vgpr")
      check.add(producer, MatrixReadIndex, first, reader.at({.index = 32}, bank));
    // A result of two registers needs a C that starts in it; any other is overlapped in part from below.
    const bool sameSize = reader.registers[0] == resultRegisters;
    const unsigned c = sameSize || reader.registers[0] == 2 ? 32 : 30;
    for (const HazardUse use : sameSize ? std::vector{MatrixReadC, MatrixReadSameC} : std::vector{MatrixReadC})
      check.add(producer, use, first, reader.at({.c = c, .d = c}, bank));
    if (sameSize && resultRegisters > 2)
      check.add(producer, MatrixReadC, first, reader.at({.c = 30, .d = 30}, bank));
  }
}

Provenance provenanceOf(const Arch& arch, const std::string& producer, HazardUse use) {
  return arch.provenance(fmt::format("hazards.{}.{}", producer, model::fieldOf(use).key));
}

/// The answer is llc's, unless a correction raises it, which then knows what llc inserts.
void expectData(const Arch& arch, const Worst& worst) {
  for (const auto& [pair, inserted] : worst) {
    const auto& [producer, use] = pair;
    SCOPED_TRACE(fmt::format("{} {} {}", arch.processor(), producer, toString(use)));
    const Inserted answer(*hazard(arch, producer, use));
    const Provenance own = provenanceOf(arch, producer, use);
    const HazardUse wider = model::widerUse(use);
    if (own.origin == Origin::Corrected) {
      // For a kind, the generator tries more instructions than this test.
      EXPECT_TRUE(parseEnum<HazardProducer>(producer) || own.llvmValue == inserted.text()) << own.llvmValue;
      EXPECT_GE(answer.waitStates, inserted.waitStates);
    } else if (answer != inserted) {
      // What holds for a wider use holds for this one.
      EXPECT_EQ(answer, Inserted(hazard(arch, producer, wider).value()));
      EXPECT_GT(answer.waitStates, inserted.waitStates);
    }
  }
}

class MatrixHazards : public testing::TestWithParam<std::pair<const char*, const char*>> {};

// The generator asks one instruction of each kind about the others. This asks about every pair.
TEST_P(MatrixHazards, AreTheWorstThatLlcInsertsBeforeAnyConsumer) {
  const Arch arch = Arch::load(GetParam().first);
  const std::string_view bank = GetParam().second;
  const std::vector<MatrixOpcode> opcodes = matrixOpcodes(arch, bank);
  ASSERT_GE(opcodes.size(), 6U);
  PairCheck check(arch);
  for (const MatrixOpcode& producer : opcodes) {
    const std::string first = producer.at({.a = 64, .b = 96, .c = 128, .d = 32, .index = 160}, bank);
    const auto add = [&](HazardUse use, HazardUse how, const std::string& reg) {
      check.add(producer.mnemonic, use, first, usesOf(arch, how, reg).front());
    };
    for (const HazardUse use : {ValuRead, ValuWrite, MemoryRead, MemoryWrite, LdsRead})
      add(use, use, tuple(bank, 33));
    add(ValuWriteAb, ValuWrite, "$vgpr96");
    add(ValuWriteC, ValuWrite, tuple(bank, producer.sparse ? 32 : 128));
    add(MemoryWriteAb, MemoryWrite, "$vgpr96");
    add(MemoryWriteC, MemoryWrite, tuple(bank, producer.sparse ? 32 : 128));
    check.add(producer.mnemonic, MatrixChain, first,
              producer.at({.a = 64, .b = 96, .c = 32, .d = 32, .index = 160}, bank));
    for (const MatrixOpcode& writer : opcodes)
      if (!writer.sparse)
        check.add(producer.mnemonic, MatrixWrite, first, writer.at({.d = 32}, bank));
    addMatrixReaders(check, opcodes, bank, producer.mnemonic, first, producer.registers[0]);
  }
  const Worst worst = check.worst();
  expectData(arch, worst);
  forEachHazard(arch, [&](const std::string& producer, HazardUse use, const HazardFix&) {
    const bool isMatrix = std::ranges::count(opcodes, producer, &MatrixOpcode::mnemonic) > 0;
    if (isMatrix && (bank == "vgpr" || use != MatrixReadIndex) && use != ParamLoad && use != FmaF64) {
      EXPECT_TRUE(worst.contains({producer, use})) << producer << " " << toString(use);
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Llc, MatrixHazards,
                         testing::Values(std::pair("gfx908", "agpr"), std::pair("gfx90a", "agpr"),
                                         std::pair("gfx90a", "vgpr"), std::pair("gfx942", "vgpr"),
                                         std::pair("gfx950", "vgpr"), std::pair("gfx1100", "vgpr"),
                                         std::pair("gfx1200", "vgpr"), std::pair("gfx1250", "vgpr")),
                         [](const auto& info) { return fmt::format("{}_{}", info.param.first, info.param.second); });

TEST(MatrixHazards, FollowTheFormatsOfAAndB) {
  const Arch arch = Arch::load("gfx950");
  const auto waitStates = [&](std::string_view formats, unsigned a, unsigned b, std::string_view codes) {
    const std::string result = tuple("vgpr", 32, 4);
    const std::string producer =
        fmt::format("{} = V_MFMA_F32_16X16X128_F8F6F4_{}_vgprcd_e64 {}, {}, {}, {}, implicit $mode, implicit $exec",
                    result, formats, tuple("vgpr", 0, a), tuple("vgpr", 8, b), result, codes);
    const Lines lines = fixHazards(arch, {producer + "\n" + usesOf(arch, ValuRead, "$vgpr32")[0]}).at(0);
    return Inserted({lines.begin() + 1, lines.end() - 1}).waitStates;
  };
  const auto data = [&](std::optional<std::uint32_t> bits) {
    return hazard(arch, "v_mfma_f32_16x16x128_f8f6f4", ValuRead, bits)->waitStates;
  };
  EXPECT_EQ(data(4), waitStates("f4_f4", 4, 4, "4, 4"));
  EXPECT_EQ(data(6), waitStates("f6_f4", 6, 4, "3, 4"));
  EXPECT_EQ(data(8), waitStates("f4_f8", 4, 8, "4, 1"));
  EXPECT_LT(data(6), data(8));
  EXPECT_EQ(data(std::nullopt), data(8));
}

struct Kind {
  HazardProducer producer;
  std::string first;
  std::string reg;
};

std::vector<Kind> kindsOf(const Arch& arch) {
  using P = HazardProducer;
  const std::string exec = ", implicit $exec";
  const std::string modeExec = ", implicit $mode, implicit $exec";
  const bool writesOnlyExec = arch.hasFeature("gfx10-insts");
  const std::string writeExec =
      writesOnlyExec ? "V_CMPX_EQ_U32_nosdst_e32 $vgpr200, $vgpr201, implicit-def $exec" + exec
                     : "V_CMPX_EQ_U32_e32 $vgpr200, $vgpr201, implicit-def $vcc, implicit-def $exec" + exec;
  const std::string setreg = "S_SETREG_B32 $sgpr44, {}, implicit-def $mode, implicit $mode";
  return {
      {P::ValuWriteSgpr, "$sgpr0 = V_READFIRSTLANE_B32 $vgpr200" + exec, "$sgpr0"},
      {P::ValuWriteVcc, "V_CMP_EQ_U32_e32 $vgpr200, $vgpr201, implicit-def $vcc" + exec, "$vcc_lo"},
      {P::ValuWriteExec, writeExec, "$vgpr0"},
      {P::ValuWriteVgpr, "$vgpr32 = V_MOV_B32_e32 0" + exec, "$vgpr32"},
      {P::ValuWritePartialVgpr,
       arch.hasFeature("sdwa") ? "$vgpr32 = V_MOV_B32_sdwa 0, $vgpr200, 0, 5, 0, 6" + exec : "", "$vgpr32"},
      {P::TransWriteVgpr, "$vgpr32 = V_EXP_F32_e32 $vgpr201" + modeExec, "$vgpr32"},
      {P::DotWriteVgpr, "$vgpr32 = V_DOT4_U32_U8 8, $vgpr201, 8, $vgpr201, 8, $vgpr201, 0, 0, 0" + exec, "$vgpr32"},
      {P::ValuWriteAgpr, "$agpr32 = V_ACCVGPR_WRITE_B32_e64 0" + exec, "$agpr32"},
      {P::ValuReadAgpr, "$vgpr32 = V_ACCVGPR_READ_B32_e64 $agpr0" + exec, "$vgpr32"},
      {P::TransReadVgpr, "$vgpr201 = V_EXP_F32_e32 $vgpr32" + modeExec, "$vgpr32"},
      {P::SaluWriteSgpr, "$sgpr0 = S_MOV_B32 0", "$sgpr0"},
      {P::SaluWriteM0, "$m0 = S_MOV_B32 0", "$m0"},
      {P::SaluReadExec, "$sgpr40 = S_MOV_B32 $exec_lo", "$exec_lo"},
      {P::SaluWriteExec, "$exec_lo = S_MOV_B32 0", "$vgpr0"},
      {P::ValuReadVgpr, "$vgpr201 = V_MOV_B32_e32 $vgpr32" + exec, "$vgpr32"},
      {P::MemoryWriteVgpr, usesOf(arch, MemoryWrite, "$vgpr32").front(), "$vgpr32"},
      {P::MemoryReadExec, usesOf(arch, MemoryWrite, "$vgpr32").front(), "$exec_lo"},
      {P::MemoryReadSgpr, usesOf(arch, MemoryRead, "$sgpr0").front(), "$sgpr0"},
      {P::ScalarMemoryReadSgpr, "$sgpr44 = S_LOAD_DWORD_IMM $sgpr0_sgpr1, 0, 0", "$sgpr0"},
      {P::WideStore,
       arch.instruction("flat_store_dwordx4")
           ? "FLAT_STORE_DWORDX4 $vgpr200_vgpr201, " + tuple("vgpr", 32, 4) + ", 0, 0, implicit $flat_scr" + exec
           : "BUFFER_STORE_DWORDX4_OFFSET " + tuple("vgpr", 32, 4) + ", " + tuple("sgpr", 40, 4) + ", 0, 0, 0, 0" +
                 exec,
       "$vgpr33"},
      {P::FloatAtomic, "GLOBAL_ATOMIC_FMIN $vgpr200_vgpr201, $vgpr202, 0, 0" + exec, ""},
      {P::MatrixF64,
       "$vgpr0_vgpr1 = V_MFMA_F64_4X4X4F64_vgprcd_e64 $vgpr2_vgpr3, $vgpr2_vgpr3, $vgpr0_vgpr1, 0, 0, 0" + modeExec,
       ""},
      {P::Setreg, fmt::format(fmt::runtime(setreg), 1), ""},
      {P::Setreg, fmt::format(fmt::runtime(setreg), 3), ""},
  };
}

/// The worst cases of the kinds after `history`; with one, only of those that write s0 or vcc.
Worst probeKinds(const Arch& arch, const std::string& history, const std::string& features = "") {
  const std::string_view resultBank = arch.limits().agprFile == AgprFile::Separate ? "agpr" : "vgpr";
  std::vector<MatrixOpcode> readers;
  if (history.empty() && !arch.matrixInstructions().empty())
    readers = matrixOpcodes(arch, resultBank);
  PairCheck check(arch);
  for (const Kind& kind : kindsOf(arch)) {
    const std::string_view name = toString(kind.producer);
    if (kind.first.empty() || (!history.empty() && !name.ends_with("write-sgpr") && !name.ends_with("write-vcc")))
      continue;
    if (!hazard(arch, kind.producer, Any))
      continue;
    for (const HazardUse use : usesAfter(arch, name)) {
      const bool namesExec = name.ends_with("write-exec") &&
                             EnumSet<HazardUse>{ValuRead, ValuWrite, SaluRead, SaluWrite, LaneSelect}.contains(use);
      // Memory can't reach a file of AGPRs.
      const bool isOutOfReach = kind.reg == "$agpr32" && resultBank == "agpr" && use != ValuRead && use != ValuWrite;
      for (const std::string& second : isOutOfReach ? Lines() : usesOf(arch, use, namesExec ? "$exec_lo" : kind.reg))
        check.add(name, use, history + kind.first, second);
    }
    if (!readers.empty())
      check.add(name, Matrix, kind.first, readers.front().at({}, resultBank));
    if (kind.reg == tuple(resultBank, 32))
      addMatrixReaders(check, readers, resultBank, name, kind.first, 0);
  }
  return check.worst(features);
}

TEST(KindHazards, AreWhatLlcInsertsOnEveryProcessor) {
  for (const Arch& arch : allProcessors()) {
    Worst worst = probeKinds(arch, "", arch.has(Capability::Xnack) ? "-xnack" : "");
    EXPECT_GE(worst.size(), 40U) << arch.processor();
    std::map<HazardCondition, Worst> conditional;
    if (arch.has(Capability::Xnack))
      conditional[HazardCondition::XnackOn] = probeKinds(arch, "", "+xnack");
    if (arch.hasFeature("gfx11-insts")) {
      conditional[HazardCondition::AfterValuRead] = probeKinds(
          arch, "$vgpr203 = V_MOV_B32_e32 $sgpr1, implicit $exec\n$vgpr203 = V_MOV_B32_e32 $vcc_lo, implicit $exec\n");
    }
    if (arch.hasFeature("gfx11-insts") && arch.limits().wave64) {
      conditional[HazardCondition::AfterWave64MaskRead] =
          probeKinds(arch,
                     "$vgpr203 = V_CNDMASK_B32_e64 0, 0, 0, 1, $sgpr0_sgpr1, implicit $exec\n"
                     "$vgpr203 = V_CNDMASK_B32_e64 0, 0, 0, 1, $vcc, implicit $exec\n",
                     "+wavefrontsize64");
    }
    for (auto& [pair, inserted] : worst) {
      const HazardFix fix = *hazard(arch, pair.first, pair.second);
      if (conditional.contains(fix.condition)) {
        EXPECT_EQ(inserted.waitStates, 0U) << arch.processor() << " " << pair.first << " " << toString(pair.second);
        inserted = conditional[fix.condition][pair];
      }
      for (auto& [condition, cases] : conditional)
        inserted = std::max(inserted, cases[pair]);
    }
    if (arch.identity().members.empty()) {
      expectData(arch, worst);
      continue;
    }
    // A generic target covers its members as well, which llc does not.
    for (const auto& [pair, inserted] : worst)
      EXPECT_GE(hazard(arch, pair.first, pair.second)->waitStates, inserted.waitStates) << arch.processor();
  }
}

} // namespace
} // namespace archdb::test
