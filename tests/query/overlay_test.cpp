// What an overlay does to its base. The oracle is a whole file in which the same change was made by hand.

#include "model/processor_file.hpp"
#include "testing/files.hpp"
#include "testing/sample.hpp"

#include <archdb/database.hpp>
#include <archdb/difference.hpp>
#include <archdb/hazard.hpp>

#include <gmock/gmock.h>

namespace archdb::test {
namespace {

using model::Processor;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Strings = std::vector<std::string>;

Strings stringsOf(const auto& range) { return {range.begin(), range.end()}; }

Arch loadOverlay(const std::string& text) {
  const TempDir folder;
  return Database::loadFile(folder.write("overlay.yaml", text));
}

/// Every hazard's fix, for each instruction and each kind, on one line each.
Strings hazardLines(const Arch& arch) {
  Strings lines = stringsOf(enumNames(HazardProducer{}));
  for (const Instruction instruction : arch.instructions())
    lines.emplace_back(instruction.mnemonic());
  for (std::string& line : lines) {
    const std::string producer = line;
    for (const HazardUse use : enumValues<HazardUse>()) {
      const std::optional<HazardFix> fix = hazard(arch, producer, use, 6);
      line.append(" ").append(fix ? std::to_string(fix->waitStates).append(fix->filler) : "?");
    }
  }
  return lines;
}

void expectSame(const Arch& arch, const Processor& expected) {
  const TempDir folder;
  const Arch whole = Database::loadFile(folder.write("whole.yaml", model::writeProcessorFile(expected)));
  for (const Difference& difference : differences(arch, whole))
    ADD_FAILURE() << difference.key << ": " << difference.first.value_or("-") << ", "
                  << difference.second.value_or("-");
  const Strings lines = hazardLines(arch);
  const Strings expectedLines = hazardLines(whole);
  ASSERT_EQ(lines.size(), expectedLines.size());
  for (std::size_t index = 0; index < lines.size(); ++index)
    ASSERT_EQ(lines[index], expectedLines[index]);
}

model::Instruction& instructionOf(Processor& processor, std::string_view mnemonic) {
  return processor.instructions.at(
      static_cast<std::size_t>(std::ranges::find(processor.instructions, mnemonic, &model::Instruction::mnemonic) -
                               processor.instructions.begin()));
}

template <class Row>
Row& rowOf(std::vector<Row>& rows, std::string_view name) {
  return rows.at(static_cast<std::size_t>(std::ranges::find(rows, name, model::rowName<Row>) - rows.begin()));
}

void addCopy(Processor& processor, std::string_view of, const std::string& mnemonic) {
  model::Instruction copy = instructionOf(processor, of);
  copy.mnemonic = mnemonic;
  copy.aliases.clear();
  processor.instructions.push_back(copy);
}

void remove(Processor& processor, std::string_view mnemonic) {
  std::erase_if(processor.instructions, [&](const auto& each) { return each.mnemonic == mnemonic; });
  std::erase_if(processor.matrixInstructions, [&](const auto& each) { return each.mnemonic == mnemonic; });
  std::erase_if(processor.hazards, [&](const auto& each) { return each.producer == mnemonic; });
}

TEST(Overlay, AnEmptyOneEqualsItsBase) {
  for (const Arch& base : Database::embedded().select()) {
    const Arch arch = loadOverlay("extends: " + base.target().toString());
    EXPECT_EQ(differences(arch, base).size(), 0U) << base.processor();
    EXPECT_EQ(arch.corrections().size(), base.corrections().size());
    EXPECT_EQ(stringsOf(arch.documentedKeys()), stringsOf(base.documentedKeys()));
  }
}

TEST(Overlay, AddsAProcessor) {
  const Arch arch = loadOverlay(R"(
extends: gfx803
processor: gfx80a
kind: null
limits: {lds_bytes_per_workgroup: 32768, wave64: {vgprs_per_simd: 512}}
capabilities: {mfma: true, smfmac: null, turbo: true}
added_capabilities: {turbo: It is quick.}
features: [mai-insts, turbo-insts]
absent_features: [dpp]
custom: {fast_path: true, slow_path: no, unroll: 4, ratio: -0.5, mask: 0xff}
)");
  Processor expected = shippedProcessor("gfx803");
  expected.processor = "gfx80a";
  expected.isaVersion.stepping = 10;
  expected.aliases = {};
  expected.kind.reset();
  expected.limits.ldsBytesPerWorkgroup = 32768;
  expected.limits.wave64.value().vgprsPerSimd = 512;
  std::erase_if(expected.capabilities, [](const auto& each) { return each.first == "mfma" || each.first == "smfmac"; });
  expected.capabilities.insert(expected.capabilities.end(), {{"mfma", true}, {"turbo", true}});
  expected.addedCapabilities = {{"turbo", ""}};
  std::ranges::replace(expected.features, std::string("dpp"), std::string("mai-insts"));
  std::ranges::replace(expected.absentFeatures, std::string("mai-insts"), std::string("dpp"));
  expected.features.emplace_back("turbo-insts");
  expected.custom = {
      {"fast_path", {1, true}}, {"slow_path", {0, true}}, {"unroll", {4}}, {"ratio", {-0.5}}, {"mask", {255}}};
  expectSame(arch, expected);

  EXPECT_TRUE(arch.has("turbo") && arch.has("custom.fast_path") && arch.has("+turbo-insts"));
  EXPECT_FALSE(arch.has("custom.slow_path") || arch.has("+dpp"));
  EXPECT_EQ(arch.capability(Capability::Smfmac), std::nullopt);
  EXPECT_EQ(arch.custom("ratio"), -0.5);
  EXPECT_THAT(stringsOf(arch.customNames()), ElementsAre("fast_path", "slow_path", "unroll", "ratio", "mask"));
  EXPECT_THAT(arch.tryHas("custom.unroll").error(), HasSubstr("is a number"));
  EXPECT_THAT(arch.tryHas("fast_path").error(), HasSubstr(R"(write "custom.fast_path")"));
  EXPECT_THAT(arch.tryCustom("unrol").error(), HasSubstr(R"(did you mean "unroll"?)"));
}

TEST(Overlay, AddsChangesAndRemovesInstructions) {
  const Arch arch = loadOverlay(R"(
extends: gfx942
forms:
  s_aaa: {size_bytes: 4, hazard_producers: [setreg, valu-write-exec], hazard_uses: [salu-read]}
instructions:
  v_zzz: {like: v_exp_f32, example: v_zzz, aliases: [v_yyy], latency_cycles: 9}
  s_aaa: {class: salu, example: s_aaa}
  v_mul_f32: {form: v_fma_f64, branch: true}
  v_sub_f32: null
  v_mfma_f32_32x32x8_f16: {remove: true}
  v_mfma_f32_16x16x16_f16: {aliases: []}
)");
  Processor expected = shippedProcessor("gfx942");
  addCopy(expected, "v_exp_f32", "v_zzz");
  expected.instructions.back().aliases = {"v_yyy"};
  expected.instructions.back().form.latencyCycles = 9;
  model::Instruction& scalar = expected.instructions.emplace_back();
  scalar.mnemonic = "s_aaa";
  scalar.instructionClass = InstructionClass::Salu;
  scalar.form.sizeBytes = 4;
  scalar.form.hazardProducers = {HazardProducer::Setreg, HazardProducer::ValuWriteExec};
  scalar.form.hazardUses = {HazardUse::SaluRead};
  instructionOf(expected, "v_mul_f32").form = instructionOf(expected, "v_fma_f64").form;
  instructionOf(expected, "v_mul_f32").branch = true;
  instructionOf(expected, "v_mfma_f32_16x16x16_f16").aliases = {};
  remove(expected, "v_sub_f32");
  remove(expected, "v_mfma_f32_32x32x8_f16");
  expectSame(arch, expected);
  EXPECT_EQ(arch.instruction("v_yyy").value().example(), "v_zzz");
  EXPECT_FALSE(arch.has("v_sub_f32") || arch.has("v_mfma_f32_32x32x8f16") || arch.has("v_mfma_f32_16x16x16f16"));
}

TEST(Overlay, AddsChangesAndRemovesRows) {
  const Arch arch = loadOverlay(R"(
extends: gfx950
instructions:
  v_mfma_new: {like: v_mfma_f32_32x32x8_f16, example: v_mfma_new}
wait_counters:
  vmcnt: {max_count: 31}
  xcnt: {syntax: mnemonic}
matrix_instructions:
  - {mnemonic: v_mfma_f32_16x16x128_f8f6f4, a: {type: fp4}, cycles: 8}
  - {mnemonic: v_mfma_f32_16x16x16_f16, remove: true}
  - {mnemonic: v_mfma_new, wave_size: 64, m: 4, n: 4, k: 8, cycles: 4, a: &in {type: fp16, registers: 2}, b: *in,
     c: &out {type: fp32, registers: 4}, d: *out}
hazards:
  - {producer: valu-write-vgpr, wait_states: {valu_read: 3}}
  - {producer: v_mfma_f32_16x16x128_f8f6f4, wait_states: {valu_read: 30}}
  - {producer: v_mfma_f32_16x16x16_f16, remove: true}
  - {producer: v_mfma_new, filler: v_nop, wait_states: {valu_read: 2}}
)");
  Processor expected = shippedProcessor("gfx950");
  addCopy(expected, "v_mfma_f32_32x32x8_f16", "v_mfma_new");
  rowOf(expected.waitCounters, "vmcnt").maxCount = 31;
  expected.waitCounters.push_back({.counter = WaitCounter::Xcnt, .syntax = WaitSyntax::Mnemonic});
  for (MatrixInstruction& entry : expected.matrixInstructions)
    if (entry.mnemonic == "v_mfma_f32_16x16x128_f8f6f4" && entry.a.type == ElementType::Fp4) {
      entry.cycles = 8;
      entry.opsPerCuPerCycle = 2 * 16 * 16 * 128 * 4 / 8;
    }
  std::erase_if(expected.matrixInstructions,
                [](const auto& each) { return each.mnemonic == "v_mfma_f32_16x16x16_f16"; });
  const MatrixOperand in = {ElementType::Fp16, 2};
  const MatrixOperand out = {ElementType::Fp32, 4};
  expected.matrixInstructions.push_back({.waveSize = 64,
                                         .m = 4,
                                         .n = 4,
                                         .k = 8,
                                         .a = in,
                                         .b = in,
                                         .c = out,
                                         .d = out,
                                         .cycles = 4,
                                         .opsPerCuPerCycle = 256});
  expected.matrixInstructions.back().mnemonic = "v_mfma_new";
  rowOf(expected.hazards, "valu-write-vgpr").waitStates.valuRead = 3;
  // The rows for narrower inputs follow this one, and stay as they are.
  rowOf(expected.hazards, "v_mfma_f32_16x16x128_f8f6f4").waitStates.valuRead = 30;
  std::erase_if(expected.hazards, [](const auto& each) { return each.producer == "v_mfma_f32_16x16x16_f16"; });
  Hazard& added = expected.hazards.emplace_back();
  added.producer = "v_mfma_new";
  added.filler = "v_nop";
  added.waitStates.valuRead = 2;
  expectSame(arch, expected);
}

TEST(Overlay, BuildsOnAnotherOverlay) {
  const TempDir folder;
  folder.write("gfx942.yaml",
               "extends: gfx942\ncustom: {a: 1, b: 2}\nhazards: {valu-write-vcc: {wait_states: {valu_read: 7}}}\n"
               "instructions: {v_one: {like: v_cmp_eq_f32, example: x}, v_mfma_f32_32x32x8_f16: null}");
  folder.write("gfx943.yaml",
               "extends: gfx942\ncustom: {a: null}\nhazards: {valu-write-sgpr: {wait_states: {valu_read: 9}}}\n"
               "instructions: {v_mfma_f32_32x32x8_f16: {like: v_one, example: x}, v_one: null}");
  Processor expected = shippedProcessor("gfx942");
  expected.processor = "gfx943";
  expected.isaVersion.stepping = 3;
  expected.custom = {{"b", {2}}};
  remove(expected, "v_mfma_f32_32x32x8_f16");
  addCopy(expected, "v_cmp_eq_f32", "v_mfma_f32_32x32x8_f16");
  rowOf(expected.hazards, "valu-write-vcc").waitStates.valuRead = 7;
  rowOf(expected.hazards, "valu-write-sgpr").waitStates.valuRead = 9;
  const Arch arch = Database::open(folder.path()).load("gfx943");
  expectSame(arch, expected);
  EXPECT_EQ(arch, Database::loadFile(folder / "gfx943.yaml"));
  EXPECT_FALSE(arch.has("v_one") || arch.has("custom.a"));
  EXPECT_THAT(stringsOf(arch.files()),
              ElementsAre(folder / "gfx943.yaml", folder / "gfx942.yaml", "gfx942.yaml (embedded)"));
  EXPECT_EQ(arch.provenance("custom.b").source, folder / "gfx942.yaml");
}

TEST(Overlay, AValueThatItSetsClaimsNoOtherOrigin) {
  const Arch base = Arch::load("gfx950");
  const char* const corrected = "hazards.v_mfma_f64_16x16x4_f64.valu_write";
  ASSERT_EQ(base.provenance(corrected).origin, Origin::Corrected);
  ASSERT_EQ(base.provenance("limits.lds_banks").origin, Origin::Documented);
  const TempDir folder;
  const std::string path = folder.write("gfx950.yaml", R"(
extends: gfx950
limits: {lds_banks: 16, max_waves_per_simd: 8}
absent_features: [dpp]
instructions: {v_new: {like: v_add_f32, example: v_new}, v_sub_f32: null}
matrix_instructions: {v_mfma_f32_32x32x8_f16: {cycles: 64}}
hazards: {v_mfma_f64_16x16x4_f64: {wait_states: {valu_write: 25}}}
)");
  const Arch arch = Database::loadFile(path);
  for (const char* key : {corrected, "limits.lds_banks", "limits.max_waves_per_simd", "limits", "features.dpp",
                          "instructions.v_new.operands", "instructions.v_sub_f32", "matrix_instructions.cycles",
                          "matrix_instructions.v_mfma_f32_32x32x8_f16.ops_per_cu_per_cycle"})
    EXPECT_THAT(arch.provenance(key), FieldsAre(Origin::Overlay, path, "")) << key;
  for (const char* key : {"family", "limits.simds_per_cu", "hazards.v_mfma_f64_16x16x4_f64.memory_write",
                          "matrix_instructions.v_mfma_f32_16x16x16_f16.cycles", "instructions.v_add_f32.operands"})
    EXPECT_EQ(arch.provenance(key).origin, base.provenance(key).origin) << key;
  EXPECT_THAT(stringsOf(arch.documentedKeys()), Not(Contains("limits.lds_banks")));
  EXPECT_EQ(arch.corrections().size() + 1, base.corrections().size());
  EXPECT_EQ(std::ranges::count(arch.corrections(), corrected, &Correction::key), 0);
}

TEST(Overlay, AFaultNamesTheLineAndTheCause) {
  const TempDir folder;
  for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"limts: {}", R"(unknown key "limts"; did you mean "limits"?)"},
           {"limits: {wave64: {vgpr_per_simd: 1}}", R"(did you mean "vgprs_per_simd"?)"},
           {"limits: {max_waves_per_simd: 0}", "in the range"},
           {"limits: {max_waves_per_simd: null}", "but is empty"},
           {"limits: {lds_bytes_per_workgroup: 1000000}", "too little for one workgroup"},
           {"limits:", "must be a map"},
           {"processor: gfx950", "named after gfx942 but describes the processor gfx950"},
           {"processor: mine", "must be a processor's name"},
           {"family: cdna9", "not a valid family"},
           {"format_version: 99", "is newer"},
           {"hazards: []\ncounts: {hazards: 1}", "counts.hazards says 1"},
           {"capabilities: {mfam: true}", R"(did you mean "mfma"?)"},
           {"capabilities: {mfam: null}", R"(did you mean "mfma"?)"},
           {"capabilities: {turbo_mode: true}", "goes under `custom`"},
           {"capabilities: {wave32: true}", "contradicts limits.wave32"},
           {"fp8_format: ocp", "contradicts fp8_format"},
           {"added_capabilities: {s_nop: x}", "is a mnemonic"},
           {"custom: {a: quick}", "true, false or a number"},
           {"custom: {a: [1]}", "but is a list"},
           {"custom: {a: 010}", "leading zero"},
           {"custom: {a: 9007199254740993}", "in the range"},
           {"custom: {Fast.Path: 1}", "lower-case letters"},
           {"absent_features: [mai-inst]", R"(did you mean "mai-insts"?)"},
           {"features: [+dpp]", "without its sign"},
           {"features: [dpp, dpp]", "listed twice"},
           {"wait_counters: {vmcnt: null}", "has the counter vmcnt, which `wait_counters` lacks"},
           {"wait_counters: {vmcnt: {counter: expcnt}}", R"(under "vmcnt" names "expcnt")"},
           {"wait_counters: [{max_count: 3}]", R"(needs the key "counter")"},
           {"wait_counters: [vmcnt]", "must be a map"},
           {"hazards: {valu-write-vc: {wait_states: {}}}", R"(`hazards` names "valu-write-vc")"},
           {"hazards: {valu-write-vc: null}", R"(did you mean "valu-write-vcc"?)"},
           {"hazards: {valu-write-vcc: {wait_states: {valu_raed: 1}}}", R"(did you mean "valu_read"?)"},
           {"hazards: {valu-write-vcc: {remvoe: true}}", R"(did you mean "remove"?)"},
           {"matrix_instructions: {v_mfma_f32_32x32x8_f61: {cycles: 1}}", R"(did you mean "v_mfma_f32_32x32x8_f16")"},
           {"matrix_instructions: {v_mfma_f32_32x32x8_f16: {sparse: true}}", "index_registers"},
           {"instructions: {v_add_f23: {branch: true}}", R"(did you mean "v_add_f32")"},
           {"instructions: {v_add_f23: null}", R"(did you mean "v_add_f32")"},
           {"instructions: {v_add_f32: {latency: 1}}", R"(unknown key "latency")"},
           {"instructions: {v_mfma_f32_32x32x8f16: null}", "is an alias in the base; write v_mfma_f32_32x32x8_f16"},
           {"instructions: {v_new: {example: x}}", "`like:`"},
           {"instructions: {v_new: {example: x, like: v_add_f23}}", R"(did you mean "v_add_f32")"},
           {"instructions: {v_add_f32: {aliases: [v_mul_f32]}}", R"("v_mul_f32" is listed twice)"},
           {"instructions: {v_add_f32: {counters: [loadcnt]}}", "which `wait_counters` lacks"},
           {"instructions: {v_add_f32: {load: true}}", "has no counters"},
           {"forms: {v_add_f32: {size_bytes: 8}}", "write the keys on its line"},
           {"\tkind: apu", "indented with a tab"},
           {"```", "Markdown fence"},
           {"kind:\u00a0apu", "no-break space"},
           {"\u00a0\u00a0kind: apu", "no-break space"},
           {"<<<<<<< HEAD\nkind: apu\n=======\nkind: both\n>>>>>>> theirs", "merge conflict"},
       }) {
    const std::string path = folder.write("gfx942.yaml", "# ours\nextends: gfx942\n" + text + "\n");
    EXPECT_THAT(Database::tryLoadFile(path).error(), AllOf(StartsWith(path + ":3: "), HasSubstr(cause))) << text;
  }
}

} // namespace
} // namespace archdb::test
