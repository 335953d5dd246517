#include "model/processor_file.hpp"
#include "support/text.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"
#include "testing/sample.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <filesystem>

namespace archdb::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

Json jsonOf(Words arguments, const RunOptions& options = {}) {
  arguments.emplace_back("--json");
  const Outcome outcome = runArchdb(arguments, options);
  EXPECT_EQ(outcome.err, "");
  return Json::parse(outcome.out);
}

/// The small gfx942 under another name, with 512 threads a workgroup to tell it by.
std::string editedFile(const char* name) {
  model::Processor processor = smallProcessor();
  processor.processor = name;
  processor.limits.maxThreadsPerWorkgroup = 512;
  processor.llvmVersion = "\x1b[2J\"";
  return model::writeProcessorFile(processor);
}

TEST(Cli, ShowHasTheFixedKeys) {
  const Json shown = jsonOf({"show", "GFX942:sramecc+"});
  EXPECT_EQ(shown["target"], "gfx942:sramecc+");
  EXPECT_EQ(shown["processor"], "gfx942");
  EXPECT_EQ(shown["family"], "cdna3");
  EXPECT_EQ(shown["fp8_format"], "fnuz");
  EXPECT_EQ(shown["limits"]["default_wave_size"], 64);
  EXPECT_EQ(shown["limits"]["lds_bytes_per_workgroup"], 65536);
  EXPECT_EQ(shown["limits"]["max_waves_per_simd"], 8);
  EXPECT_TRUE(shown["limits"].at("lds_bytes_per_wgp").is_null());
}

TEST(Cli, ListFilters) {
  Words processors;
  for (const Json& entry : jsonOf({"list", "--with", "mfma", "--with", "+packed-fp32-ops"}))
    processors.push_back(entry["processor"]);
  EXPECT_EQ(join(processors), "gfx90a, gfx942, gfx9-4-generic, gfx950");
}

TEST(Cli, ExitStatusTellsYesNoOrError) {
  const std::pair<Words, int> cases[] = {
      {{"has", "gfx942", "mfma", "V_MOV_B64", "+mai-insts"}, 0},
      {{"has", "gfx909", "wave64", "mfma"}, 1},
      {{"has", "gfx909", "mfma", "mfam"}, 2},
      {{"has", "gfx942"}, 2},
      {{"list", "--with", "mfma", "--with", "wmma"}, 1},
      {{"list", "--with", "mfma", "--with", "wmma", "--with", "mfam"}, 2},
      {{"get", "gfx942", "limits.lds_bytes_per_wgp"}, 1},
      {{"get", "gfx942", "limits.nothing"}, 2},
      {{"diff", "gfx942", "gfx950"}, 0},
      {{"diff", "gfx942", "gfx950", "--exit-code"}, 1},
      {{"diff", "gfx942", sourcePath("data/gfx942.yaml"), "--exit-code"}, 0},
      {{"flags", "gfx942", "--for", "gcc"}, 2},
      {{"shwo"}, 2},
      {{}, 2},
  };
  for (const auto& [arguments, status] : cases) {
    const Outcome outcome = runArchdb(arguments);
    EXPECT_EQ(outcome.status, status) << join(arguments, " ");
    EXPECT_EQ(outcome.out.empty(), status == 2 || (status == 0 && arguments.back() == "--exit-code"))
        << join(arguments, " ");
  }
}

TEST(Cli, GetPrintsBareValues) {
  EXPECT_EQ(runArchdb({"get", "gfx950", "limits.lds_bytes_per_workgroup"}).out, "163840\n");
  EXPECT_EQ(runArchdb({"get", "gfx950", "fp8_format"}).out, "ocp\n");
  EXPECT_EQ(runArchdb({"get", "gfx9-4-generic", "members"}).out, "gfx942\ngfx950\n");
  EXPECT_THAT(runArchdb({"get", "gfx950", "max_waves_per_simd"}).err, HasSubstr("\"limits.max_waves_per_simd\""));
}

TEST(Cli, FlagsMakeEachToolBuildForTheTarget) {
  const std::string target = "gfx90a:sramecc-:xnack+";
  const std::pair<const char*, Words> tools[] = {
      {"clang", {"clang-22", "-x", "c", "-nogpulib", "-S", "-o-", "-"}},
      {"hip", {"clang-22", "-x", "hip", "--cuda-device-only", "-nogpulib", "-nogpuinc", "-S", "-o-", "-"}},
      {"llc", {"llc-22"}},
      {"llvm-mc", {"llvm-mc-22"}},
  };
  for (auto [tool, command] : tools) {
    for (const Json& flag : jsonOf({"flags", target, "--for", tool}))
      command.push_back(flag);
    const std::string directive = ".amdgcn_target \"amdgcn-amd-amdhsa--" + target + "\"\n";
    const Outcome outcome = run(command, {.input = command[0] == "llvm-mc-22" ? directive : ""});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(command[0] == "llvm-mc-22" || outcome.out.find(target) != std::string::npos) << outcome.out;
  }
}

TEST(Cli, ValidateReportsEveryFile) {
  const TempDir folder;
  const std::string bad = folder.write("bad.yaml", replaced(editedFile("gfx942"), "family:", "famly:"));
  const Outcome outcome = runArchdb({"validate", bad, sourcePath("data/gfx600.yaml")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, testing::ContainsRegex("bad.yaml:[0-9]+: unknown key"));
  EXPECT_THAT(outcome.out, HasSubstr("gfx600.yaml: valid"));
  EXPECT_EQ(runArchdb({"validate", folder / "missing.yaml", bad}).status, 2);
}

TEST(Cli, SearchPathComesFirstAndAddsProcessors) {
  const TempDir folder;
  folder.write("a/gfx942.yaml", editedFile("gfx942"));
  folder.write("b/gfx942.yaml", "shadowed");
  folder.write("b/gfx940.yaml", editedFile("gfx940"));
  const RunOptions path = {.environment = {"ARCHDB_PATH=" + folder / "a" + "::" + folder / "b"}};
  EXPECT_EQ(jsonOf({"get", "gfx942", "limits.max_threads_per_workgroup"}, path), 512);
  EXPECT_EQ(jsonOf({"get", "gfx950", "limits.max_threads_per_workgroup"}, path), 1024);
  EXPECT_EQ(jsonOf({"get", "gfx940:xnack+", "llvm_version"}, path), "\x1b[2J\"");
  EXPECT_THAT(runArchdb({"show", "gfx940"}, path).out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(runArchdb({"list", "--with", "mfma"}, path).out, HasSubstr("gfx940"));

  EXPECT_THAT(runArchdb({"show", "gfx942"}, {.environment = {"ARCHDB_PATH=" + folder / "b"}}).err,
              HasSubstr("b/gfx942.yaml:1: "));
  EXPECT_THAT(runArchdb({"show", "gfx942"}, {.environment = {"ARCHDB_PATH=" + folder / "c"}}).err,
              HasSubstr("ARCHDB_PATH"));
}

TEST(Cli, ASetUidProgramIgnoresTheSearchPath) {
  const TempDir folder;
  const std::string program = folder / "archdb";
  std::filesystem::copy(builtProgram("archdb"), program);
  struct statvfs mount = {};
  if (statvfs(program.c_str(), &mount) != 0 || (mount.f_flag & ST_NOSUID) != 0 || chown(program.c_str(), 65534, 0) != 0)
    GTEST_SKIP() << "needs root, and a file system that honours set-uid";
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "LeakSanitizer can't stop a set-uid process";
#endif
  const RunOptions path = {.environment = {"ARCHDB_PATH=" + folder / "missing"}};
  EXPECT_EQ(run({program, "has", "gfx942", "mfma"}, path).status, 2);
  ASSERT_EQ(chmod(program.c_str(), 04755), 0);
  EXPECT_EQ(run({program, "has", "gfx942", "mfma"}, path).status, 0);
}

TEST(Cli, AFailedWriteIsAnError) {
  for (const char* arguments : {"list", "show gfx942 --json", "--help"})
    EXPECT_EQ(run({"sh", "-c", std::string("\"$0\" ") + arguments + " >/dev/full", builtProgram("archdb")}).status, 2);
}

TEST(Cli, EveryCommandHasHelpAndJson) {
  const Json commands = jsonOf({"complete", "archdb", ""});
  ASSERT_GT(commands.size(), 10U);
  for (const Json& command : commands) {
    // ctest-run prints nothing of its own.
    EXPECT_THAT(runArchdb({command, "--help"}).out, HasSubstr(command == "ctest-run" ? "Usage" : "--json")) << command;
    EXPECT_THAT(readText(sourcePath("docs/cli.md")), HasSubstr("`" + command.get<std::string>())) << command;
  }
}

TEST(Cli, JsonKeepsItsOrderAndSurvivesAnyBytes) {
  const std::string text = runArchdb({"validate", "--json", "a\"\\\n\xff.yaml"}).out;
  const auto result = nlohmann::ordered_json::parse(text).at(0);
  EXPECT_EQ(result["file"], "a\"\\\n\uFFFD.yaml");
  Words keys;
  for (const auto& entry : result.items())
    keys.push_back(entry.key());
  EXPECT_EQ(join(keys), "file, valid, processor, error");
}

} // namespace
} // namespace archdb::test
