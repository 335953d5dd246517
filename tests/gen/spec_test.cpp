// What the generator makes of a mistake in data/spec, and of a processor that data/spec does not know.
#include "gen/generator.hpp"

#include <archdb/database.hpp>

namespace archdb::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// gfx600 is the quickest to generate, and lacks nearly everything.
Outcome generateWith(const TempDir& spec, const std::string& capabilities, const std::string& processor = "gfx600") {
  spec.write("capabilities.yaml", capabilities);
  return runGenerator({"--no-devices", "--spec", spec.path(), processor});
}

const std::vector<std::pair<std::string, std::string>> faultyRules = {
    {"features: [+mai-inst]", R"(has no feature "mai-inst")"},
    {"features: [+mai-insts, +vopd]", R"(no processor has "+mai-insts,+vopd")"},
    {"mnemonics: [v_mfma_f32_16x16x8bf6]", "no processor has the mnemonic"},
    // This one is "not supported" on gfx600, but has too few operands for any processor.
    {R"(assembles: ["v_pk_fma_f16 v47, v36, v34"])", "no processor assembles"},
    {R"(assembles: ["buffer_load_dword v0, v1, s[0:3], s4 offen nt"])", "list the message under refusals"},
};

TEST(CapabilityRules, AFalseNoStopsTheGenerator) {
  const TempDir spec;
  for (const auto& [rule, message] : faultyRules) {
    const Outcome outcome = generateWith(spec, "\nfaulty: {meaning: x, " + rule + "}\n");
    expectError(outcome, message);
    EXPECT_THAT(outcome.err, HasSubstr("capabilities.yaml:2: faulty"));
  }
  expectError(generateWith(spec, "a: {meaning: x, mnemonics: [v_mov_b32, v_mov_b23]}"), "v_mov_b23");
}

TEST(CapabilityRules, AnOlderLlvmLeavesThemUnknown) {
  const TempDir spec;
  spec.write("identity.yaml", replaced(shippedFile("spec/identity.yaml"), "llvm_major: 22", "llvm_major: 99"));
  std::string rules = "mixed: {meaning: x, mnemonics: [v_future, v_mov_b64]}\n";
  for (std::size_t index = 0; index < faultyRules.size(); ++index)
    rules += "future" + std::to_string(index) + ": {meaning: x, " + faultyRules[index].first + "}\n";
  const Outcome outcome = generateWith(spec, rules);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_NE(outcome.out.find("capabilities: {mixed: false}\n"), std::string::npos);
}

TEST(CapabilityRules, EachKindGivesYesAndNo) {
  const TempDir spec;
  const Outcome outcome = generateWith(spec, R"(
feature_yes: {meaning: x, features: [+fp64, -mai-insts]}
feature_no: {meaning: x, features: [+fp64, +mai-insts]}
mnemonic_yes: {meaning: x, mnemonics: [v_mov_b64, v_mov_b32]}
mnemonic_no: {meaning: x, mnemonics: [v_mov_b64]}
line_yes: {meaning: x, assembles: ["s_nop 0"]}
line_no: {meaning: x, assembles: ["buffer_load_dword v0, v1, s[0:3], s4 offen nt"], refusals: [invalid operand for instruction]}
family_yes: {meaning: x, families: [gcn1], source: a manual}
family_no: {meaning: x, families: [gcn2], not_in_families: [gcn1], source: a manual}
family_unknown: {meaning: x, families: [gcn2], source: a manual}
)");
  std::string expected = "capabilities:\n";
  for (const std::string kind : {"feature", "mnemonic", "line", "family"})
    expected.append("  ").append(kind).append("_yes: true\n  ").append(kind).append("_no: false\n");
  EXPECT_NE(outcome.out.find(expected + "added_capabilities:"), std::string::npos) << outcome.err;
}

TEST(CapabilityRules, AMalformedOneIsRefused) {
  const TempDir spec;
  expectError(generateWith(spec, "a: {meaning: x}"), "exactly one of");
  expectError(generateWith(spec, "a: {meaning: x, features: [fp64]}"), "needs + or -");
  expectError(generateWith(spec, "a: {meaning: x, families: [cdna9], source: y}"), R"(no family "cdna9")");
  expectError(runGenerator({"--spec", spec / "nowhere", "gfx600"}), "not a folder");
}

TEST(Spec, AnAddedCapabilityCanBeAskedForWithoutARebuild) {
  const TempDir folder;
  folder.write("spec/capabilities.yaml", shippedFile("spec/capabilities.yaml") +
                                             "wide_move: {meaning: Moves 64 bits., mnemonics: [v_mov_b64]}\n");
  for (const std::string name : {"gfx942", "gfx906"})
    ASSERT_EQ(runGenerator({"--no-devices", "--spec", folder / "spec", "-o", folder / (name + ".yaml")}).status, 0);
  const Database database = Database::open(folder.path());
  EXPECT_TRUE(database.load("gfx942").has("wide_move"));
  EXPECT_FALSE(database.load("gfx906").has("wide_move"));
  const RunOptions path = {.environment = {"ARCHDB_PATH=" + folder.path()}};
  EXPECT_THAT(runArchdb({"has", "gfx950", "wide_move"}, path).err, HasSubstr("is unknown"));

  folder.write("gfx942.yaml", replaced(readText(folder / "gfx942.yaml"), "wide_move: true", "wide_mvoe: true"));
  EXPECT_THAT(Database::tryLoadFile(folder / "gfx942.yaml").error(), HasSubstr(R"(did you mean "wide_move"?)"));
}

TEST(Spec, AProcessorThatItDoesNotKnowGetsUnknowns) {
  const TempDir folder;
  folder.write("spec/families.yaml", replaced(shippedFile("spec/families.yaml"), R"(["12.0"])", R"(["12.9"])"));
  folder.write("spec/identity.yaml", replaced(shippedFile("spec/identity.yaml"), "gfx1201: discrete,", ""));
  const Outcome outcome = runGenerator({"--no-devices", "--spec", folder / "spec", "-o", folder / "gfx1201.yaml"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("no FP8 format for gfx1201"));

  const Arch arch = Database::open(folder.path()).load("gfx1201");
  EXPECT_EQ(arch.family(), Family::Unknown);
  EXPECT_EQ(arch.identity().kind, std::nullopt);
  EXPECT_EQ(arch.identity().fp8Format, std::nullopt);
  EXPECT_EQ(arch.capability(Capability::Fp8Ocp), std::nullopt);
  EXPECT_TRUE(arch.has(Capability::Wmma));
  ASSERT_FALSE(arch.matrixInstructions().empty());
  for (const MatrixInstruction& entry : arch.matrixInstructions()) {
    EXPECT_EQ(entry.cycles, std::nullopt);
    EXPECT_THAT(entry.mnemonic.c_str(), Not(HasSubstr("fp8")));
  }
}

} // namespace
} // namespace archdb::test
