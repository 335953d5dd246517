// tests/consumers/llvm19.sh runs this on the files that it generates.
#include "testing/as_safe.hpp"

#include <cstdlib>

namespace archdb::test {
namespace {

TEST(OlderLlvm, GivesNoAnswerThatIsLessSafe) {
  const char* folder = std::getenv("ARCHDB_OLDER_DATA"); // NOLINT(concurrency-mt-unsafe): no other thread runs.
  if (folder == nullptr)
    GTEST_SKIP() << "ARCHDB_OLDER_DATA names no folder of files from an older LLVM";
  const std::vector<Arch> all = Database::open(folder).select();
  ASSERT_FALSE(all.empty());
  for (const Arch& arch : all)
    if (Database::embedded().contains(arch.target().gfx))
      expectAsSafeAsShipped(arch);
}

} // namespace
} // namespace archdb::test
