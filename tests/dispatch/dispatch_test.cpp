#include "table.hpp"

#include "support/text.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"

#include <archdb/database.hpp>
#include <archdb/dispatch.hpp>

#include <gmock/gmock.h>

#include <map>
#include <memory>

namespace archdb {
namespace {

using test::table;
using ::testing::HasSubstr;
using GFX = GPUArchitectureGFX;

static_assert(deviceProcessor() == GFX::UNKNOWN);
static_assert(table<float>.select(GFX::GFX1102).threads == 192, "a processor comes before its family");
static_assert(table<float>.select(GFX::GFX1100).threads == 512);
static_assert(table<float>.select(GFX::GFX900).threads == 256 && table<double>.select(GFX::GFX900).threads == 128);
static_assert(table<float>.select(GFX::UNKNOWN).threads == 256);
static_assert(table<float>.select(GFX::GFX1102, TuningMode::Fixed).threads == 256);

static_assert(leastCommonGridSize({{256, 1}, {512, 2}, {512, 7}}) == 7168U);
static_assert(leastCommonGridSize(table<float>.configs()) == 1024U * 3 * 5 * 7);
static_assert(!leastCommonGridSize({{256, 1}, {0, 2}}));
static_assert(!leastCommonGridSize({{1ULL << 32U, 1ULL << 32U}}));
static_assert(!leastCommonGridSize({{1ULL << 63U, 1}, {3, 1}}));

static_assert(loadedProcessor("gfx942;gfx11-generic", "gfx1100") == GFX::GFX11_GENERIC);
static_assert(loadedProcessor("gfx942:xnack+ gfx9-4-generic", "gfx942:sramecc+:xnack-") == GFX::GFX9_4_GENERIC);
static_assert(loadedProcessor("gfx942,amdgcnspirv", "gfx1100") == GFX::UNKNOWN);

TEST(StaticFacts, EqualTheLibrarys) {
  for (const Arch& arch : Database::embedded().select()) {
    const GFX gfx = arch.target().gfx;
    EXPECT_TRUE(limitsOf(gfx) == arch.limits()) << gfx;
    for (const Capability which : enumValues<Capability>()) {
      EXPECT_EQ(knownToHave(gfx, which), arch.has(which)) << gfx << ' ' << toString(which);
      EXPECT_EQ(knownToLack(gfx, which), !arch.has(which)) << gfx << ' ' << toString(which);
    }
  }
}

TEST(Dispatch, GivesTheProcessorAsAConstant) {
  const auto constant = [](auto gfx) { return decltype(gfx)::value; };
  for (const GPUArchitectureTarget target : SupportedArchitectures)
    EXPECT_EQ(dispatch(target.gfx, constant), target.gfx);
  EXPECT_EQ(dispatch(parseProcessor("gfx941"), constant), GFX::UNKNOWN);

  const auto among = [&](GFX gfx) { return dispatch<GFX::GFX11_GENERIC, GFX::GFX1100>(gfx, constant); };
  EXPECT_EQ(among(GFX::GFX1100), GFX::GFX1100);
  EXPECT_EQ(among(GFX::GFX1151), GFX::GFX11_GENERIC);
  EXPECT_EQ(among(GFX::GFX942), GFX::UNKNOWN);
}

TEST(Dispatch, PassesReferencesAndMoveOnlyFunctions) {
  int value = 0;
  dispatch(GFX::GFX942, [&value, owned = std::make_unique<int>()](auto) mutable -> int& { return value; }) = 7;
  EXPECT_EQ(value, 7);
}

test::Outcome clang(const std::vector<std::string>& arguments) {
  std::vector<std::string> command = {"clang++-22",
                                      "-x",
                                      "hip",
                                      "-std=c++20",
                                      "-nogpulib",
                                      "-nogpuinc",
                                      "-Wall",
                                      "-Wextra",
                                      "-Wconversion",
                                      "-Werror",
                                      "-I" + test::sourcePath("include"),
                                      "-I" + test::buildPath("generated/include")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return test::run(command);
}

const std::string& kernelSource() {
  static const std::string path = test::sourcePath("tests/dispatch/kernels.hip");
  return path;
}

struct Compiled {
  /// By kernel.
  std::map<std::string, unsigned> threads;
  unsigned waveSize = 0;
};

/// Compiles the kernels, and has llvm-readelf read the code object.
Compiled compile(const std::string& target, const std::string& flag = "-O1") {
  const test::TempDir folder;
  const auto built = clang({"--cuda-device-only", "--no-gpu-bundle-output", "--offload-arch=" + target, flag, "-c",
                            kernelSource(), "-o", folder / "code"});
  EXPECT_EQ(built.status, 0) << built.err;
  Compiled compiled;
  unsigned threads = 0;
  for (const std::string& line : test::linesOf(test::run({"llvm-readelf-22", "--notes", folder / "code"}).out)) {
    const std::string value(trim(split(line, ":").back()));
    if (line.starts_with("    .max_flat_workgroup_size:"))
      threads = std::stoul(value);
    else if (line.starts_with("    .name:"))
      compiled.threads[value] = threads;
    else if (line.starts_with("    .wavefront_size:"))
      compiled.waveSize = std::stoul(value);
  }
  return compiled;
}

TEST(DeviceCode, ChoosesAsTheHostDoesOnEveryProcessor) {
  for (const Arch& arch : Database::embedded().select()) {
    const std::string name(arch.processor());
    SCOPED_TRACE(name);
    auto [threads, waveSize] = compile(name);
    const GFX gfx = parseProcessor(name);
    EXPECT_EQ((threads["major"] - 1) << 16U | (threads["minor"] - 1) << 8U | (threads["stepping"] - 1),
              static_cast<unsigned>(gfx));
    EXPECT_EQ(threads["tuned"], table<float>.select(gfx).threads);
    EXPECT_EQ(threads["tunedForDoubles"], table<double>.select(gfx).threads);
    EXPECT_EQ(threads["fixed"], 256U);
    EXPECT_EQ(threads["oneWave"], waveSize);
    EXPECT_EQ(threads["mfma"] == 2, arch.has(Capability::Mfma));
    EXPECT_EQ(threads["ldsKib"] * 1024, arch.limits().ldsBytesPerWorkgroup);
  }
}

TEST(DeviceCode, CanAskWithinAFunction) {
  const auto built = clang({"--cuda-device-only", "--offload-arch=gfx11-generic", "-O0", "-S", "-o-",
                            test::sourcePath("tests/dispatch/in_a_body.hip")});
  EXPECT_EQ(built.status, 0) << built.err;
}

TEST(DeviceCode, WaveSizeFollowsTheFlag) {
  auto [threads, waveSize] = compile("gfx1100", "-mwavefrontsize64");
  EXPECT_EQ(waveSize, 64U);
  EXPECT_EQ(threads["oneWave"], 64U);
}

TEST(DeviceCode, ProcessorIsUnknownInTheHostPassAndForSpirv) {
  const auto host = clang({"--cuda-host-only", "--offload-arch=gfx942", "-fsyntax-only", kernelSource()});
  EXPECT_EQ(host.status, 0) << host.err;
  const auto spirv = clang({"--cuda-device-only", "--offload-arch=amdgcnspirv", "-fsyntax-only", kernelSource()});
  EXPECT_EQ(spirv.status, 0) << spirv.err;
}

TEST(TuningTable, ARepeatedOrUnknownKeyDoesNotCompile) {
  const test::TempDir folder;
  const std::string source = folder.write("bad.hip", R"(#include <archdb/dispatch.hpp>
    using namespace archdb;
    constexpr auto twice = TuningTable(1).with(Family::Cdna3, 2).with(Family::Cdna3, 3);
    constexpr auto typo = TuningTable(1).with(parseProcessor("gxf942"), 2);)");
  const auto built = clang({"--cuda-host-only", "-fsyntax-only", source});
  EXPECT_THAT(built.err, HasSubstr("tuningTableHasThisOverrideAlready"));
  EXPECT_THAT(built.err, HasSubstr("tuningTableOverrideNeedsAKnownProcessorOrFamily"));
}

} // namespace
} // namespace archdb
