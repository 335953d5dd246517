// Every way to give archdb a target ID reads it as clang does. The tests of devices and of the inspector hold HIP's
// names and a bundle's labels against the same list.

#include "testing/files.hpp"
#include "testing/target_ids.hpp"

#include <archdb/database.hpp>
#include <archdb/dispatch.hpp>
#include <archdb/target_list.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace archdb::test {
namespace {

using GFX = GPUArchitectureGFX;
using Target = GPUArchitectureTarget;
using Text = std::optional<std::string>;
using testing::HasSubstr;

static_assert(parseTarget(" amdgcn-amd-amdhsa--GFX90A:XNACK+:") == Target{GFX::GFX90A, {.xnack = FeatureSetting::On}});
static_assert(parseTarget("gfx940:sramecc-") == Target{parseProcessor("gfx940"), {.sramecc = FeatureSetting::Off}});
static_assert(!parseTarget("gfx940:sramecc") && !parseTarget("") && !parseTarget("amdgcnspirv"));

template <class Parsed>
Text textOf(const Parsed& parsed) {
  return parsed ? Text(parsed->toString()) : std::nullopt;
}

class EntryPoints : public testing::TestWithParam<const char*> {
protected:
  const std::string id = GetParam();
  const Text expected = clangsTargetId(id);
};

TEST_P(EntryPoints, Library) {
  EXPECT_EQ(textOf(parseTarget(id)), expected);
  EXPECT_EQ(textOf(Target::tryFromString(id)), expected);
  EXPECT_EQ(textOf(tryParseAnyTarget(id)), expected);
  const auto list = tryParseTargetList(id);
  EXPECT_EQ(list ? Text(toString(*list, ",")) : std::nullopt, expected);
}

TEST_P(EntryPoints, Dispatch) {
  const GFX gfx = expected ? parseProcessor(*expected) : GFX::UNKNOWN;
  EXPECT_EQ(loadedProcessor(id, expected.value_or("gfx90a:sramecc+:xnack+")), gfx);
  EXPECT_EQ(loadedProcessor(expected.value_or(""), id), gfx);
}

TEST_P(EntryPoints, Command) {
  const Outcome outcome = runArchdb({"compat", id, id, "--json"});
  ASSERT_EQ(outcome.status, expected ? 0 : 2) << outcome.err;
  if (expected) {
    EXPECT_EQ(nlohmann::json::parse(outcome.out).at("device"), *expected);
  }
}

TEST_P(EntryPoints, Generator) {
  if (!std::filesystem::exists(builtProgram("archdb-gen")))
    GTEST_SKIP() << "this build has no generator";
  // The file's name contradicts every ID, so the generator stops and says which processor it has read.
  const TempDir folder;
  const Outcome outcome = run({builtProgram("archdb-gen"), "--no-devices", id, "-o", folder / "gfx600.yaml"});
  const Result<Target> library = Target::tryFromString(id);
  if (expected)
    EXPECT_THAT(outcome.err, HasSubstr("write to " + expected->substr(0, expected->find(':')) + ".yaml"));
  else
    EXPECT_THAT(outcome.err, HasSubstr(id.starts_with("gfx90a:") ? library.error() : "has no processor"));
}

INSTANTIATE_TEST_SUITE_P(Corners, EntryPoints, testing::ValuesIn(cornerTargetIds));

TEST(AnyTarget, NeedsNoFileButIsCheckedAgainstOne) {
  EXPECT_EQ(toString(parseAnyTargetList("GFX940:xnack+, fiji gfx940:xnack+"), " "), "gfx940:xnack+ gfx803");
  EXPECT_EQ(Target::tryFromString("gfx940").code(), ErrorCode::UnknownName);
  EXPECT_THAT(tryParseAnyTarget("gfx940:xnak+").error(), HasSubstr(R"(did you mean "xnack"?)"));
  EXPECT_EQ(tryParseAnyTarget("gfx1100:xnack+").code(), ErrorCode::Unsupported);
  EXPECT_EQ(tryParseAnyTargetList("gfx942,mi300").code(), ErrorCode::UnknownName);
}

TEST(KeyDeathTest, TakesNoFamilyFromTheSearchPathButArchDoes) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto answers = [] {
    const TempDir folder;
    folder.write("gfx940.yaml",
                 replaced(readText(sourcePath("data/gfx942.yaml")), "processor: gfx942", "processor: gfx940"));
    folder.write("gfx941.yaml", "broken");
    setenv("ARCHDB_PATH", folder.path().c_str(), 1); // NOLINT(concurrency-mt-unsafe): a process of its own
    const Target broken = parseTarget("gfx941").value_or(Target{GFX::GFX942});
    const Arch added = Arch::load("gfx940");
    return broken.family() == Family::Unknown && !broken.isCDNAGPU() && broken.isGFX9GPU() &&
           added.target().family() == Family::Unknown && added.family() == Family::Cdna3;
  };
  EXPECT_EXIT(std::_Exit(answers() ? 0 : 1), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace archdb::test
