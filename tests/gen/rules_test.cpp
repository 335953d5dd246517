// What the generator makes of corrections and of the rules about instructions.
#include "gen/generator.hpp"

#include <archdb/database.hpp>
#include <archdb/hazard.hpp>

namespace archdb::test {
namespace {

using testing::HasSubstr;

Outcome generateWith(const std::string& file, const std::string& content, const char* processor = "gfx600") {
  const TempDir spec;
  spec.write(file, content);
  return runGenerator({"--no-devices", "--spec", spec.path(), processor});
}

Outcome correctWith(const std::string& parts, const std::string& processor = "gfx600") {
  return generateWith("corrections.yaml",
                      "\nmine: {reason: A reason, source: A page, processors: [" + processor + "], " + parts + "}\n");
}

TEST(Corrections, OneEntryOverridesAFactAndKeepsLlvmsValue) {
  const Outcome outcome = correctWith("hazards: [{producers: [valu-write-vcc], uses: [div-fmas], at_least: 9}]");
  ASSERT_EQ(outcome.err, "");
  const TempDir folder;
  const Arch arch = Database::loadFile(folder.write("gfx600.yaml", outcome.out));
  EXPECT_EQ(hazard(arch, "v_cmp_eq_u32", HazardUse::DivFmas).value().waitStates, 9);
  EXPECT_THAT(arch.provenance("hazards.valu-write-vcc.div_fmas"), testing::FieldsAre(Origin::Corrected, "A page", "4"));
}

TEST(Corrections, OneThatMatchesNothingStopsTheGenerator) {
  for (const char* parts : {"absent: [v_mov_b64]", "absent: [v_mov_b23]",
                            "hazards: [{producers: [v_mov_b32], uses: [permlane], at_least: 1}]",
                            "instructions: [{where: [{mnemonics: [v_mov_b64]}], then: {min_offset: 0}}]",
                            "matrix_cycles: [{mnemonics: [\"v_mfma_*\"], cycles: 4}]"}) {
    const Outcome outcome = correctWith(parts);
    expectError(outcome, "corrections.yaml:2: mine");
    EXPECT_THAT(outcome.err, HasSubstr("matches no"));
  }
  expectError(correctWith("kind: apu", "gfx924"), R"("gfx924" matches no processor)");
  expectError(correctWith("limits: {lds_byte_per_cu: 1}"), "is not a valid limit");
  expectError(generateWith("corrections.yaml", "mine: {reason: x, processors: [gfx600], kind: apu}"), "source");
}

TEST(Corrections, OneThatLlvmHasCaughtUpWithIsReported) {
  const std::string known = "hazards: [{producers: [valu-write-vcc], uses: [div-fmas], at_least: 4}]";
  const Outcome outcome = correctWith(known);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("has caught up with the correction mine on gfx600"));
  EXPECT_EQ(correctWith(known + ", known_since_llvm: 20").err, "");
}

TEST(Corrections, AFillerThatTouchesARegisterStopsTheGenerator) {
  expectError(
      correctWith(R"(hazards: [{producers: [setreg], uses: [getreg], at_least: 3, filler: "v_mov_b32 v0, v0"}])"),
      "touches a register");
}

TEST(Corrections, ThatGiveAFileWhichCannotBeUsedStopTheGenerator) {
  expectError(correctWith("hazards: [{producers: [setreg], uses: [getreg], at_least: 3, filler: s_bogus}]"),
              "does not assemble");
  expectError(correctWith("limits: {lds_bytes_per_workgroup: 999999}"), "too little for one workgroup");
}

TEST(InstructionRules, ANameThatLlvmLacksStopsTheGenerator) {
  const std::string rules = shippedFile("spec/instructions.yaml");
  expectError(generateWith("instructions.yaml", rules + "mine: {where: [{mnemonics: [v_mov_b23]}], then: {}}\n"),
              R"("v_mov_b23" matches no mnemonic)");
  expectError(generateWith("instructions.yaml", rules + "mine: {where: [{features: [+mai-inst]}], then: {}}\n"),
              R"(has no feature "mai-inst")");
}

TEST(InstructionRules, AMnemonicWithoutAClassStopsTheGenerator) {
  expectError(generateWith("instructions.yaml", replaced(shippedFile("spec/instructions.yaml"),
                                                         R"("tbuffer_*", "image_*")", R"("image_*")")),
              "gives tbuffer_");
}

TEST(InstructionRules, AKindThatNeedsLessThanLlvmInsertsStopsTheGenerator) {
  expectError(generateWith("traits.yaml", replaced(shippedFile("spec/traits.yaml"), R"("v_exp_*", )", ""), "gfx942"),
              "inserts more after v_exp_f16");
}

TEST(Spec, AFileWithAnotherNameIsNotIgnored) {
  expectError(generateWith("correction.yaml", shippedFile("spec/corrections.yaml")), R"("correction.yaml" is none of)");
}

} // namespace
} // namespace archdb::test
