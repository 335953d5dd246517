#include "query/difference_filter.hpp"
#include "support/text.hpp"
#include "testing/process.hpp"

#include <archdb/difference.hpp>

#include <gmock/gmock.h>

#include <set>

namespace archdb::test {
namespace {

using testing::HasSubstr;

Outcome ask(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " ");
  return runArchdb({words.begin(), words.end()});
}

TEST(Filter, OneThatCanNeverMatchIsAnError) {
  const std::pair<const char*, const char*> cases[] = {
      {"diff gfx942 gfx950 --only limts --exit-code", "did you mean \"limits\""},
      {"diff gfx942 gfx942 --only limits --only capabilites.mfma --json", "did you mean \"capabilities\""},
      {"diff gfx942 gfx950 --only limits.lds_bites", "did you mean \"lds_bytes\""},
      {"diff gfx942 gfx950 --only instructions.v_mov_b32.sise_bytes", "did you mean \"size_bytes\""},
      {"diff gfx942 gfx950 --only instructions.v_mov_b32.example", "mnemonic"},
      {"diff gfx942 gfx950 --only sources", "a key starts with one of: "},
      {"diff gfx942 gfx950 --only limits,features", "a key starts with one of: "},
      {"inst gfx942 v_mfam_*", "did you mean \"v_mfma_*\""},
      {"inst gfx942 *mfam* --json", "\"*mfma*\""},
      {"inst gfx942 mfma*", "of any processor"},
      {"inst gfx942 v_mov_b33", "\"v_mov_b32\""},
      {"matrix gfx942 --input fp16 --accumulator fp32 --tile 16x61", "16x16"},
      {"matrix gfx950 --input fp4 --accumulator fp32 --scale-block 23", "32"},
      {"list --with mfam", "\"mfma\""},
      {"targets gfx900 --with wmma --without mfam", "\"mfma\""},
      {"cover gfx942 --keep mfam", "\"mfma\""},
      {"common gfx942 gfx943", "\"gfx942\""},
      {"products gfx943", "\"gfx942\""},
      {"devices --source kfd --select hpi:0", "hip"},
      {"ctest-resources --source kfd --select hip:gpus", "gpu, cpu"},
  };
  for (const auto& [line, hint] : cases) {
    const Outcome outcome = ask(line);
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_EQ(outcome.out, "") << line;
    EXPECT_THAT(outcome.err, HasSubstr(hint)) << line;
  }
}

TEST(Filter, OneThatMatchesNothingHereIsAnAnswer) {
  const std::pair<const char*, int> cases[] = {
      {"diff gfx942 gfx950 --exit-code --only limits.default_wave_size", 0},
      {"diff gfx942 gfx942 --exit-code --only limits. --only hazards --only instructions.v_mov_b32.operands.0", 0},
      {"diff gfx900 gfx906 --exit-code --only matrix_instructions --only features.mai-insts", 0},
      {"inst gfx942 v_wmma_*", 1},
      {"matrix gfx1100 --input fp16 --accumulator fp32 --tile 32x32", 1},
      {"products gfx600", 1},
  };
  for (const auto& [line, status] : cases) {
    const Outcome outcome = ask(line);
    EXPECT_EQ(outcome.status, status) << line;
    EXPECT_NE(outcome.err, "") << line;
  }
  EXPECT_THAT(ask("products gfx11-generic").out, HasSubstr("7900 XTX"));
}

TEST(Filter, DiffSeesAKeyWithinAnEntryThatOneSideLacks) {
  for (const std::string key : {"limits.wave32.vgprs_per_simd", "instructions.v_mov_b64.size_bytes"})
    EXPECT_EQ(ask("diff gfx942 gfx1100 --exit-code --only " + key).status, 1) << key;
}

TEST(Filter, DiffTakesEitherNameOfARenamedInstruction) {
  const Outcome byOldName = ask("diff gfx942 gfx1100 --exit-code --only instructions.ds_read_b32.");
  EXPECT_THAT(byOldName.out, HasSubstr("ds_read_b32 -> ds_load_b32"));
  EXPECT_EQ(ask("diff gfx942 gfx1100 --exit-code --only instructions.ds_load_b32.").out, byOldName.out);
}

TEST(Filter, DiffTakesTheKeysThatItPrints) {
  const Arch first = Arch::load("gfx942");
  for (const char* other : {"gfx950", "gfx1250", "gfx9-4-generic"}) {
    const Arch second = Arch::load(other);
    // One key of each shape: the same section, depth and last word.
    std::set<std::tuple<std::string, std::size_t, std::string>> shapes;
    std::vector<std::string> keys;
    for (const Difference& difference : differences(first, second)) {
      const std::vector<std::string_view> words = split(difference.key, ".");
      if (shapes.emplace(words.front(), words.size(), words.size() > 2 ? words.back() : "").second)
        keys.push_back(difference.key);
    }
    ASSERT_GT(keys.size(), 5U);
    EXPECT_THAT(detail::DifferenceFilter(first, second, keys).foreignPrefixes(), testing::IsEmpty());
  }
}

} // namespace
} // namespace archdb::test
