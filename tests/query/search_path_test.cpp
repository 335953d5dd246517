// Which files of a folder count, and which of them an overlay builds on.

#include "model/processor_file.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"
#include "testing/sample.hpp"

#include <archdb/database.hpp>

#include <gmock/gmock.h>

namespace archdb::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

class SearchPath : public testing::Test {
protected:
  /// Runs archdb with the folders `a` and `b` on its path.
  Outcome archdb(const std::vector<std::string>& arguments) const {
    folder.write("a/readme", "");
    folder.write("b/readme", "");
    return runArchdb(arguments, {.environment = {"ARCHDB_PATH=a:b"}, .directory = folder.path()});
  }

  TempDir folder;
};

TEST_F(SearchPath, AMistypedOverlayIsNeitherIgnoredNorMisread) {
  for (const auto& [name, text, message] : {
           std::tuple("ours", "Extends: gfx942\nkind: apu\n", "extends"),
           {"ours", "extend: gfx942\nkind: apu\n", "extends"},
           {"ours", "extends:gfx942\nkind: apu\n", "ours.yaml"},
           {"ours", "extends: gfx942\ninstructions:\n  v_add_f32:\n    # branch: true\n", "has no value"},
           {"gfx960-custom", "extends: gfx942\nkind: apu\n", "named after gfx960 but extends gfx942"},
       }) {
    const TempDir own;
    own.write(std::string(name) + ".yaml", text);
    const Outcome outcome = runArchdb({"get", "gfx942", "kind"}, {.environment = {"ARCHDB_PATH=" + own.path()}});
    EXPECT_EQ(outcome.status, 2) << text;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(SearchPath, AnOverlaysHazardsAreNoLowerThanItSays) {
  folder.write("a/gfx1250.yaml", "extends: gfx1250\ninstructions: {v_new: {like: v_s_exp_f32, example: v_new}}\n");
  EXPECT_THAT(archdb({"hazard", "gfx1250", "v_new", "valu-read"}).out, ContainsRegex(" 1 +v_nop"));
  folder.write("a/gfx950.yaml",
               "extends: gfx950\nhazards: {v_mfma_f32_32x32x8_f16: {wait_states: {matrix_read_c: 40}}}");
  EXPECT_THAT(archdb({"hazard", "gfx950", "v_mfma_f32_32x32x8_f16", "matrix-read-same-c"}).out, HasSubstr(" 40 "));
}

TEST_F(SearchPath, AnOverlayGivesFijiItsWaveSlots) {
  folder.write("a/gfx803.yaml", "extends: gfx803\nlimits: {max_waves_per_simd: 10}\n");
  EXPECT_THAT(archdb({"occupancy", "gfx803", "--vgprs", "8"}).out, ContainsRegex("waves per SIMD +10"));
}

TEST_F(SearchPath, TheCommandsAnswerForAnAddedProcessor) {
  folder.write("a/gfx960.yaml", "extends: gfx950\nprocessor: gfx960\nlimits: {lds_bytes_per_workgroup: 131072}\n"
                                "custom: {fast_path: true, unroll: 4, big: 1000000}\n");
  EXPECT_EQ(archdb({"get", "gfx960:xnack+", "limits.lds_bytes_per_workgroup"}).out, "131072\n");
  EXPECT_EQ(archdb({"get", "gfx960", "custom.unroll"}).out, "4\n");
  EXPECT_EQ(archdb({"get", "gfx960", "custom.big", "--json"}).out, "1000000\n");
  EXPECT_EQ(archdb({"has", "gfx960", "custom.fast_path", "mfma"}).status, 0);
  EXPECT_EQ(archdb({"has", "gfx950", "custom.fast_path"}).status, 1);
  EXPECT_EQ(archdb({"get", "gfx950", "custom.unroll"}).out, "none\n");
  EXPECT_THAT(archdb({"has", "gfx950", "custom.fast_pth"}).err, HasSubstr(R"(did you mean "fast_path"?)"));
  EXPECT_THAT(archdb({"show", "gfx960"}).out,
              ContainsRegex("files +/.*/a/gfx960.yaml,[ \n]+gfx950.yaml \\(embedded\\)"));
  EXPECT_EQ(archdb({"diff", "gfx950", "a/gfx960.yaml", "--only", "custom.un"}).out, "  custom.unroll: none -> 4\n");
  EXPECT_EQ(archdb({"validate", "a/gfx960.yaml"}).status, 0);
  EXPECT_THAT(archdb({"report"}).out,
              AllOf(HasSubstr("gfx960"), HasSubstr("custom.fast_path"), HasSubstr("\"overlay\"")));
}

TEST_F(SearchPath, AnOverlayExtendsWhatIsInItsFolderOrFurtherDown) {
  model::Processor whole = smallProcessor();
  whole.limits.maxThreadsPerWorkgroup = 512;
  folder.write("a/gfx942.yaml", "extends: gfx942\ncustom: {layer: 1}");
  folder.write("a/gfx943.yaml", "extends: gfx942");
  folder.write("b/gfx942-ours.yml", "extends: gfx942\ncustom: {layer: 2}");
  folder.write("b/gfx942.yaml", model::writeProcessorFile(whole));
  folder.write("b/gfx944.json", R"({"extends": "gfx942"})");
  EXPECT_EQ(archdb({"get", "gfx943", "custom.layer"}).out, "1\n");
  EXPECT_EQ(archdb({"get", "gfx944", "custom.layer"}).out, "2\n");
  EXPECT_EQ(archdb({"get", "gfx943", "limits.max_threads_per_workgroup"}).out, "512\n");
  EXPECT_EQ(linesOf(archdb({"get", "gfx943", "files"}).out).size(), 4U);
  EXPECT_EQ(archdb({"diff", "gfx944", "b/gfx944.json", "--exit-code"}).status, 0);
}

TEST_F(SearchPath, ACycleAndAMissingBaseNameTheirLine) {
  folder.write("a/gfx960.yaml", "\nextends: gfx961");
  folder.write("a/gfx961.yaml", "\n\nextends: gfx960");
  folder.write("b/gfx970.yaml", "\nextends: gfx960");
  folder.write("b/gfx971.yaml", "extends: gfx950:xnack+");
  EXPECT_THAT(archdb({"show", "gfx960"}).err, HasSubstr("a/gfx961.yaml:3: the overlays form a cycle"));
  EXPECT_THAT(archdb({"list"}).err, HasSubstr("a/gfx961.yaml:3: the overlays form a cycle"));
  EXPECT_THAT(archdb({"show", "gfx970"}).err, HasSubstr("b/gfx970.yaml:2: the base gfx960 is missing"));
  EXPECT_THAT(archdb({"show", "gfx971"}).err, HasSubstr("b/gfx971.yaml:1: extends must be a processor's name"));
  EXPECT_EQ(archdb({"validate", "a/gfx960.yaml"}).status, 1);
}

TEST_F(SearchPath, ListAndTargetsTreatAddedAndDeletedNamesAlike) {
  folder.write("a/gfx960.yaml", R"(
extends: gfx950
added_capabilities: {turbo: It is quick.}
capabilities: {turbo: true, mfma: null}
features: [turbo-insts]
instructions: {v_new: {like: v_add_f32, example: v_new}, v_mov_b64: null}
custom: {fast_path: true}
)");
  for (const auto& [name, expected] :
       std::initializer_list<std::pair<const char*, std::string>>{{"turbo", "gfx960"},
                                                                  {"+turbo-insts", "gfx960"},
                                                                  {"v_new", "gfx960"},
                                                                  {"custom.fast_path", "gfx960"},
                                                                  {"mfma", "gfx950"},
                                                                  {"v_mov_b64", "gfx950"}}) {
    const std::string other = expected == "gfx960" ? "gfx950" : "gfx960";
    EXPECT_THAT(archdb({"list", "--with", name}).out, AllOf(HasSubstr(expected), Not(HasSubstr(other)))) << name;
    EXPECT_EQ(archdb({"targets", "gfx950,gfx960", "--with", name}).out, expected + "\n") << name;
    EXPECT_NE(archdb({"targets", other, "--with", name}).status, 2) << name;
  }
  EXPECT_EQ(archdb({"targets", "gfx950,gfx960", "--without", "v_new"}).out, "gfx950\n");
  EXPECT_THAT(archdb({"targets", "gfx950,gfx960", "--without", "mfma"}).err, HasSubstr("is unknown"));
  EXPECT_THAT(archdb({"list", "--with", "trubo"}).err, HasSubstr(R"(did you mean "turbo"?)"));
  EXPECT_THAT(archdb({"targets", "gfx950", "--with", "trubo"}).err, HasSubstr(R"(did you mean "turbo"?)"));
}

TEST(Folder, AFileAboutAProcessorIsUsedWhateverItsName) {
  model::Processor whole = smallProcessor();
  whole.custom = {{"mine", {1}}};
  const std::string overlay = R"({"extends": "gfx942", "custom": {"mine": 1}})";
  for (const auto& [name, text] : std::initializer_list<std::pair<const char*, std::string>>{
           {"gfx942:sramecc+.yaml", model::writeProcessorFile(whole)},
           {"mi300x.YML", model::writeProcessorFile(whole)},
           {"gfx942-custom.yaml", overlay},
           {"gfx942.json", overlay},
           {"team.json", overlay}}) {
    const TempDir folder;
    folder.write(name, text);
    EXPECT_EQ(Database::open(folder.path()).load("gfx942").custom("mine"), 1) << name;
  }
}

TEST(Folder, AFileAboutAProcessorThatCannotBeUsedIsAnError) {
  struct Case {
    const char *name, *text, *cause;
  };
  for (const auto& [name, text, cause] : {
           Case{"gfx942.yaml", "limits: {lds_banks: 16}", "add `extends:`"},
           {"gfx942.yaml", "format_version: 2\nlimits: {lds_banks: 16}", "add `extends:`"},
           {"gfx942.yaml", "extend: gfx942", R"(did you mean "extends"?)"},
           {"gfx942-custom.yaml", "limits: {lds_banks: 16}", "add `extends:`"},
           {"gfx942-custom.yaml", "", "the file is empty"},
           {"team.yaml", "processor: gfx942\nkind: apu", "add `extends:`"},
           {"team.yaml", "extends: mi300x\nkind: apu", "must be a processor's name"},
           {"team.yaml", "extends: gfx942\n<<<<<<< HEAD\n", ":2: this line marks a merge conflict"},
           {"team.json", R"({"extends": "gfx942")", "invalid YAML"},
           {"gfx942:xnack+.yaml", "extends: gfx942", "holds for every xnack and sramecc setting"},
       }) {
    const TempDir folder;
    const std::string path = folder.write(name, text);
    const Result<Database> database = Database::tryOpen(folder.path());
    EXPECT_THAT(database ? database->tryLoad("gfx942").error() : database.error(),
                AllOf(StartsWith(path), HasSubstr(cause)));
  }
}

TEST(Folder, OtherFilesAreLeftAlone) {
  const TempDir folder;
  folder.write("schema.json", readText(sourcePath("data/schema.json")));
  folder.write(".yamllint.yaml", "extends: default\nrules: {}");
  folder.write("pod.yaml", "kind: Pod\nlimits: {cpu: 1}");
  folder.write("gfx942-tuning.json", R"({"tile": 128})");
  folder.write("template.yaml", "{{ if a }}: [");
  folder.write("gfx942.yaml.orig", "extends: gfx942");
  folder.write("old.yaml/gfx942.yaml", "extends: gfx942");
  EXPECT_THAT(Database::open(folder.path()).processors(), IsEmpty());
}

TEST(Folder, TwoOverlaysForOneProcessorHaveNoOrder) {
  const TempDir folder;
  folder.write("one.yaml", "extends: gfx942\ncustom: {one: 1}");
  folder.write("two.yaml", "extends: gfx942");
  EXPECT_THAT(Database::tryOpen(folder.path()).error(), HasSubstr("both files for gfx942"));
  EXPECT_THAT(Database::loadFile(folder / "two.yaml").customNames(), IsEmpty());
}

TEST(Embedding, TakesOverlaysOnTheShippedFiles) {
  const TempDir folder;
  folder.write("data/gfx960.yaml", "extends: gfx950\nlimits: {lds_bytes_per_workgroup: 131072}");
  const auto embed = [&] {
    return run({builtProgram("archdb-embed"), sourcePath("data/spec"), folder / "data", folder / "out"});
  };
  ASSERT_EQ(embed().err, "");
  EXPECT_THAT(readText(folder / "out/include/archdb/generated/static_tables.hpp"),
              AllOf(HasSubstr("GFX960"), HasSubstr("131072U"), Not(HasSubstr("GFX950"))));
  folder.write("data/gfx961.yaml", "extends: gfx959");
  EXPECT_THAT(embed().err, HasSubstr("gfx961.yaml:1: the base gfx959 is missing"));
}

} // namespace
} // namespace archdb::test
