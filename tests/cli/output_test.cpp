#include "testing/files.hpp"
#include "testing/process.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace archdb::test {
namespace {

using testing::HasSubstr;

/// Runs a shell script in `folder`, with this build's programs on the path.
Outcome shell(const TempDir& folder, const std::string& script) {
  return run({"bash", "-c", "PATH=$0:$PATH; " + script, buildPath("bin")}, {.directory = folder.path()});
}

bool hasGenerator() { return std::filesystem::exists(builtProgram("archdb-gen")); }

const std::string resources =
    "archdb ctest-resources --topology '" + sourcePath("tests/device/topologies/desktop") + "'";

void expectLogKept(const std::string& command, const std::string& option, std::initializer_list<const char*> paths) {
  const TempDir folder;
  const std::string expected = "before\n" + shell(folder, command).out + "after\n";
  ASSERT_GT(expected.size(), 100U) << command;
  ASSERT_EQ(shell(folder, "ln -s /dev/stdout near && ln -s near far").status, 0);
  for (const char* path : paths) {
    std::string script = "{ echo before; ";
    script.append(command).append(option).append(path).append(" || exit; echo after; } >job.log 3>&1");
    EXPECT_EQ(shell(folder, script).status, 0) << script;
    EXPECT_TRUE(readText(folder / "job.log") == expected) << script;
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "-"));
}

TEST(Output, AnOpenStreamIsWrittenWhereItStands) {
  expectLogKept(resources, " ",
                {"-", "/dev/stdout", "/dev/stderr 2>&1 >/dev/null", "/dev/fd/3 >/dev/null", "/proc/self/fd/1",
                 "/proc/thread-self/fd/3 >/dev/null", "/proc/$$/fd/1", "far", "job.log"});
  expectLogKept("archdb report", " -o ", {"/dev/stdout"});
  if (hasGenerator())
    expectLogKept("archdb-gen gfx600 --no-devices", " -o ", {"/dev/stdout", "-"});
}

TEST(Output, AnotherProcessKeepsItsLog) {
  const TempDir folder;
  shell(folder, "exec 5>>job.log; echo before >&5; " + resources + " /proc/$$/fd/5 5>&-; echo after >&5");
  EXPECT_EQ(readText(folder / "job.log"), "before\n" + shell(folder, resources).out + "after\n");
}

TEST(Output, AStreamThatTakesNothingIsAnError) {
  const TempDir folder;
  folder.write("input", "kept");
  for (const char* path : {"/dev/stdin <input", "/dev/fd/9 9>&-", "- >/dev/full"})
    EXPECT_THAT(shell(folder, resources + " " + path).err, HasSubstr("cannot write")) << path;
  EXPECT_EQ(readText(folder / "input"), "kept");
  EXPECT_THAT(shell(folder, "archdb devices --record -").err, HasSubstr("name a folder"));
}

TEST(Output, ALinkToANewFileStaysALink) {
  const TempDir folder;
  EXPECT_EQ(shell(folder, "ln -s new link && " + resources + " link").status, 0);
  EXPECT_THAT(readText(folder / "new"), HasSubstr("gpus"));
  EXPECT_EQ(shell(folder, "ln -s loop loop && " + resources + " loop").status, 2);
}

TEST(Output, TheBuildSaysHowToRestoreABrokenDataFile) {
  if (!hasGenerator())
    GTEST_SKIP() << "needs archdb-gen";
  const TempDir folder;
  const std::string whole = readText(sourcePath("data/gfx600.yaml"));
  const std::string file = folder.write("data/gfx600.yaml", whole);
  std::filesystem::copy(sourcePath("data/spec"), folder / "data/spec", std::filesystem::copy_options::recursive);
  folder.write("run", "exec \"$@\"\n");
  ASSERT_EQ(shell(folder, "chmod +x run && git init -q && git add data").status, 0);
  const std::string embed = "archdb-embed $PWD/data/spec $PWD/data generated";
  const std::pair<std::size_t, std::string> cases[] = {{0, "./run archdb-gen -o data/gfx600.yaml"},
                                                       {whole.size() / 2, "git restore data/gfx600.yaml"}};
  for (const auto& [size, remedy] : cases) {
    std::filesystem::resize_file(file, size);
    const Outcome stopped = shell(folder, embed);
    EXPECT_EQ(stopped.status, 2);
    EXPECT_THAT(linesOf(stopped.err), testing::Contains("  " + remedy));
    EXPECT_EQ(shell(folder, remedy).status, 0);
    EXPECT_EQ(shell(folder, embed).err, "");
  }
}

} // namespace
} // namespace archdb::test
