#include "testing/files.hpp"
#include "testing/process.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <regex>

namespace archdb::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using Words = std::vector<std::string>;

Words completeInBash(const std::string& line) {
  const char* script = R"(PATH=$0:$PATH; source "$1"; COMP_LINE=$2; COMP_POINT=${#2}; _archdb
                          for word in "${COMPREPLY[@]}"; do printf '%s\n' "$word"; done)";
  return linesOf(
      run({"bash", "-c", script, buildPath("bin"), sourcePath("tools/archdb/completion/archdb.bash"), line}).out);
}

Words completeInZsh(const std::string& line) {
  const char* script = R"(PATH=$0:$PATH; compadd() { for word in ${(P)2}; print -r -- $word }
                          words=("${(@s: :)2}"); CURRENT=$#words; source $1)";
  return linesOf(
      run({"zsh", "-c", script, buildPath("bin"), sourcePath("tools/archdb/completion/archdb.zsh"), line}).out);
}

TEST(Completion, KnowsCommandsOptionsAndValues) {
  const std::pair<const char*, const char*> cases[] = {
      {"archdb sh", "show"},
      {"archdb --v", "--version"},
      {"archdb show gfx95", "gfx950"},
      {"archdb show mi300x", "mi300x"},
      {"archdb list --w", "--with"},
      {"archdb list --with smf", "smfmac"},
      {"archdb list --with mfma --with smf", "smfmac"},
      {"archdb targets gfx942 cdna3", "cdna3"},
      {"archdb inst gfx942 v_mov_b6", "v_mov_b64"},
      {"archdb inst --json 'gfx942' 'v_mov_b6", "v_mov_b64"},
      {"archdb occupancy --vgprs 100 gfx95", "gfx950"},
      {"archdb get gfx942 limits.max_waves_per_s", "limits.max_waves_per_simd"},
      {"archdb diff gfx942 gfx950 --only limits.max_waves_per_s", "limits.max_waves_per_simd"},
      {"archdb diff gfx942 gfx950 --only instructions.v_mov_b6", "instructions.v_mov_b64"},
      {"archdb flags gfx942 --for h", "hip"},
      {"archdb devices --source k", "kfd"},
      {"archdb matrix gfx942 --accumulator fp3", "fp32"},
      {"archdb wait gfx942 vmc", "vmcnt"},
  };
  for (const auto complete : {completeInBash, completeInZsh})
    for (const auto& [line, word] : cases)
      EXPECT_EQ(complete(line), Words{word}) << line;
}

TEST(Completion, LeavesOtherWordsToTheShell) {
  for (const auto complete : {completeInBash, completeInZsh})
    for (const char* line : {"archdb validate ", "archdb report -o ", "archdb show gfx942 ", "archdb shwo ",
                             "archdb inst gfx943 v_", "archdb occupancy gfx942 --vgprs ", "archdb ctest-run ./test "})
      EXPECT_THAT(complete(line), IsEmpty()) << line;
}

TEST(Completion, BashGetsOnlyWhatFollowsAWordBreak) {
  EXPECT_EQ(completeInBash("archdb show gfx900:"), (Words{"xnack+", "xnack-"}));
  EXPECT_EQ(completeInZsh("archdb show gfx900:"), (Words{"gfx900:xnack+", "gfx900:xnack-"}));
  EXPECT_EQ(completeInBash("archdb flags gfx942 --for=h"), Words{"hip"});
  EXPECT_EQ(completeInZsh("archdb flags gfx942 --for=h"), Words{"--for=hip"});
}

TEST(Completion, OffersEveryOptionOfTheHelp) {
  const std::regex option(R"(^  (?:-\w,)?(--[\w-]+))");
  const Words commands = completeInBash("archdb ");
  ASSERT_THAT(commands, Contains("occupancy"));
  for (const std::string& command : commands) {
    Words options;
    for (const std::string& line : linesOf(runArchdb({command, "--help"}).out))
      if (std::smatch match; std::regex_search(line, match, option))
        options.push_back(match[1]);
    EXPECT_EQ(completeInBash("archdb " + command + " --"), options) << command;
  }
}

TEST(Completion, TheOtherProgramsAnswerForThemselves) {
  if (!std::filesystem::exists(builtProgram("archdb-inspect")))
    GTEST_SKIP() << "needs the programs that link LLVM";
  for (const auto complete : {completeInBash, completeInZsh}) {
    EXPECT_EQ(complete("archdb-gen --no-devices gfx95"), Words{"gfx950"});
    EXPECT_EQ(complete("archdb-gen --no-d"), Words{"--no-devices"});
    EXPECT_EQ(complete("archdb-inspect lib.so --for gfx95"), Words{"gfx950"});
    EXPECT_THAT(complete("archdb-inspect "), IsEmpty());
  }
  EXPECT_EQ(runArchdb({"complete", "--", "archdb-gen", "gfx95"}).out, "gfx950\n");
}

} // namespace
} // namespace archdb::test
