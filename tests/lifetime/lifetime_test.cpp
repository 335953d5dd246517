// Each test here is about what a process does first or last, so each runs in a fresh one.

#include "model/processor_file.hpp"
#include "testing/files.hpp"
#include "testing/sample.hpp"

#include <archdb/database.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <latch>
#include <thread>

namespace archdb::test {
namespace {

class FreshProcess : public testing::Test {
protected:
  void SetUp() override { GTEST_FLAG_SET(death_test_style, "threadsafe"); }
};

/// Puts a gfx940, which no shipped file describes, on ARCHDB_PATH, and a gfx941 that extends it.
void addGfx940ToSearchPath() {
  static const TempDir folder;
  model::Processor processor = smallProcessor();
  processor.processor = "gfx940";
  processor.isaVersion.stepping = 0;
  folder.write("gfx940.yaml", model::writeProcessorFile(processor));
  folder.write("gfx941.yaml", "extends: gfx940");
  setenv("ARCHDB_PATH", folder.path().c_str(), 1);
}

[[noreturn]] void raceOnFirstLoad(const char* target) {
  constexpr int threadCount = 16;
  std::latch start(threadCount);
  std::vector<std::optional<Arch>> loaded(threadCount);
  std::vector<std::thread> threads;
  threads.reserve(threadCount);
  for (std::optional<Arch>& arch : loaded)
    threads.emplace_back([&start, &arch, target] {
      start.arrive_and_wait();
      if (const Arch first = Arch::load(target); first.has("mfma") && first.family() == Family::Cdna3)
        arch = first;
    });
  for (std::thread& thread : threads)
    thread.join();
  std::exit(loaded[0] && std::ranges::count(loaded, loaded[0]) == threadCount ? 0 : 1);
}

TEST_F(FreshProcess, ThreadsRaceOnTheEmbeddedData) {
  EXPECT_EXIT(raceOnFirstLoad("gfx942"), testing::ExitedWithCode(0), "");
}

TEST_F(FreshProcess, ThreadsRaceOnTheSearchPath) {
  EXPECT_EXIT((addGfx940ToSearchPath(), raceOnFirstLoad("gfx940:xnack+")), testing::ExitedWithCode(0), "");
  EXPECT_EXIT((addGfx940ToSearchPath(), raceOnFirstLoad("gfx941")), testing::ExitedWithCode(0), "");
}

[[noreturn]] void askAtExit() {
  addGfx940ToSearchPath();
  // Registered before archdb's first use, so it runs after anything of archdb's would be destroyed.
  std::atexit([] { std::fputs(Arch::load("gfx940").instruction("s_nop") ? "answered" : "", stderr); });
  std::exit(Arch::load("gfx940").has("mfma") ? 0 : 1);
}

TEST_F(FreshProcess, AnswersAtExit) { EXPECT_EXIT(askAtExit(), testing::ExitedWithCode(0), "answered"); }

// The fresh processes above must make their own first load.
const bool isChild = [] {
  const std::string arguments = readText("/proc/self/cmdline");
  return arguments.find("--gtest_internal_run_death_test") != std::string::npos;
}();
const std::optional<Arch> loadedBeforeMain = isChild ? std::nullopt : std::optional(Arch::load("gfx90a"));

TEST(Lifetime, AnswersInAStaticInitialiser) { EXPECT_TRUE(loadedBeforeMain.value().has(Capability::Mfma)); }

} // namespace
} // namespace archdb::test
