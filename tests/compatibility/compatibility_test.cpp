#include "support/text.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"

#include <archdb/compatibility.hpp>
#include <archdb/cover.hpp>
#include <archdb/database.hpp>
#include <archdb/dispatch.hpp>
#include <archdb/target_list.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

namespace archdb {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using GFX = GPUArchitectureGFX;

Compatibility check(std::string_view code, std::string_view device) {
  return checkCompatibility(GPUArchitectureTarget::fromString(code), GPUArchitectureTarget::fromString(device));
}

std::vector<GPUArchitectureTarget> settingsOf(GFX gfx) {
  std::vector<GPUArchitectureTarget> targets;
  for (const char* sramecc : {"", ":sramecc+", ":sramecc-"})
    for (const char* xnack : {"", ":xnack+", ":xnack-"})
      if (const auto target = GPUArchitectureTarget::tryFromString(toString(gfx) + sramecc + xnack))
        targets.push_back(*target);
  return targets;
}

TEST(Compatibility, FeatureLeftOutMatchesEitherSetting) {
  EXPECT_TRUE(check("gfx90c", "gfx90c:xnack-"));
  EXPECT_TRUE(check("gfx90c", "gfx90c:xnack+"));
  EXPECT_TRUE(check("gfx9-generic:xnack-", "gfx906:sramecc+:xnack-"));
}

TEST(Compatibility, NamesTheCause) {
  const std::vector<std::tuple<const char*, const char*, Mismatch, const char*>> cases = {
      {"gfx90a:xnack+", "gfx90a:sramecc+:xnack-", Mismatch::Xnack, "needs xnack on, and the device has it off"},
      {"gfx90a:sramecc-", "gfx90a:sramecc+:xnack-", Mismatch::Sramecc, "needs sramecc off, and the device has it on"},
      {"gfx90a:xnack-", "gfx90a", Mismatch::Xnack, "does not state its setting"},
      {"gfx1030", "gfx1031", Mismatch::Processor, "runs on no other processor"},
      {"gfx9-generic", "gfx90a", Mismatch::Processor, "covers only gfx900, gfx902"},
      {"gfx1100", "gfx11-generic", Mismatch::Processor, "runs on no other processor"},
  };
  for (const auto& [code, device, mismatch, reason] : cases) {
    EXPECT_EQ(check(code, device).mismatch, mismatch) << code << " on " << device;
    EXPECT_THAT(check(code, device).reason(), HasSubstr(reason));
  }
}

TEST(Compatibility, UnknownIsNeverYes) {
  EXPECT_FALSE(checkCompatibility({}, {}));
  EXPECT_TRUE(checkCompatibility({parseProcessor("gfx941")}, {parseProcessor("gfx941")}));
  EXPECT_THAT(tryCheckCompatibility({parseProcessor("gfx12-5-generic")}, {GFX::GFX1250}).error(),
              HasSubstr("gfx12-5-generic"));
}

// The bundler applies the same rule to choose an entry for a device, but knows nothing of generic targets.
TEST(Compatibility, AgreesWithClangsBundlerOnFeatures) {
  const test::TempDir folder;
  const auto all = settingsOf(GFX::GFX90A);
  const auto id = [](GPUArchitectureTarget target) { return "hipv4-amdgcn-amd-amdhsa--" + target.toString(); };
  for (const GPUArchitectureTarget code : all) {
    const auto made = test::run({"clang-offload-bundler-22", "--type=bc", "--targets=" + id(code),
                                 "--input=" + folder.write("code", "x"), "--output=" + folder / "bundle"});
    ASSERT_EQ(made.status, 0) << made.err;
    for (const char* name : {"gfx90a", "gfx90a:xnack+", "gfx90a:sramecc+:xnack-", "gfx90a:sramecc-:xnack+"}) {
      const auto device = GPUArchitectureTarget::fromString(name);
      const auto found = test::run({"clang-offload-bundler-22", "--type=bc", "--unbundle", "--targets=" + id(device),
                                    "--input=" + folder / "bundle", "--output=" + folder / "out"});
      EXPECT_EQ(static_cast<bool>(checkCompatibility(code, device)), found.status == 0) << code << " on " << device;
    }
  }
}

TEST(GenericTargets, Membership) {
  for (const GFX alone : {GFX::GFX803, GFX::GFX908, GFX::GFX90A, GFX::GFX1250, GFX::GFX11_GENERIC})
    EXPECT_EQ(genericTargetOf(alone), std::nullopt) << alone;
  EXPECT_EQ(genericTargetOf(GFX::GFX90C), GFX::GFX9_GENERIC);
  EXPECT_EQ(genericTargetOf(GFX::GFX950), GFX::GFX9_4_GENERIC);
  EXPECT_EQ(genericTargetOf(GFX::GFX1013), GFX::GFX10_1_GENERIC);
  EXPECT_EQ(genericTargetOf(GFX::GFX1036), GFX::GFX10_3_GENERIC);
  EXPECT_EQ(genericTargetOf(GFX::GFX1153), GFX::GFX11_GENERIC);
  EXPECT_EQ(genericTargetOf(GFX::GFX1201), GFX::GFX12_GENERIC);
  EXPECT_EQ(generationOf(GFX::GFX11_GENERIC), 11U);
  EXPECT_THAT(Arch::load("gfx11-generic").identity().codeObjectVersions, ElementsAre(6));
}

// Membership is documented, and instructions are probed: each checks the other.
TEST(GenericTargets, EveryMemberHasEveryInstructionOfItsGenericTarget) {
  std::size_t members = 0;
  for (const Arch& generic : Database::embedded().select()) {
    for (const GFX gfx : generic.members()) {
      ++members;
      const Arch member = Arch::load(gfx);
      ASSERT_GT(generic.instructions().size(), 500U);
      std::vector<std::string_view> missing;
      for (const Instruction instruction : generic.instructions())
        if (!member.instruction(instruction.mnemonic()))
          missing.push_back(instruction.mnemonic());
      EXPECT_THAT(missing, IsEmpty()) << generic.processor() << " on " << gfx;
      EXPECT_LE(generic.limits().ldsBytesPerWorkgroup, member.limits().ldsBytesPerWorkgroup);
      EXPECT_EQ(genericTargetOf(gfx), generic.target().gfx);
    }
  }
  EXPECT_GE(members, 29U);
}

TEST(BestCodeObject, SpecificBeforeGenericThenMorePinned) {
  const auto device = GPUArchitectureTarget::fromString("gfx942:sramecc+:xnack-");
  auto code = parseTargetList("gfx942:xnack+ gfx9-4-generic gfx9-4-generic:sramecc+:xnack- gfx942 gfx942:xnack- "
                              "gfx942:sramecc+:xnack-");
  for (std::size_t best = code.size() - 1; best != 0; --best) {
    EXPECT_EQ(bestCodeObject(code, device), best);
    const std::vector reversed(code.rbegin(), code.rend());
    EXPECT_EQ(bestCodeObject(reversed, device), 0U);
    code.pop_back();
  }
  EXPECT_EQ(bestCodeObject(code, device), std::nullopt);
  EXPECT_EQ(bestCodeObject(parseTargetList("gfx942:xnack- gfx942:sramecc+"), device), 0U);
}

TEST(BestCodeObject, TheHeaderOnlyFormAgrees) {
  std::vector<GPUArchitectureTarget> pool;
  for (const GFX gfx : {GFX::GFX906, GFX::GFX90A, GFX::GFX942, GFX::GFX950, GFX::GFX1100, GFX::GFX9_GENERIC,
                        GFX::GFX9_4_GENERIC, GFX::GFX11_GENERIC})
    std::ranges::copy(settingsOf(gfx), std::back_inserter(pool));
  std::mt19937 random(5); // NOLINT(cert-msc*,bugprone-random-generator-seed): the same cases on every run
  for (int round = 0; round < 100; ++round) {
    std::vector<GPUArchitectureTarget> built;
    std::ranges::sample(pool, std::back_inserter(built), 8, random);
    std::ranges::shuffle(built, random);
    for (const GPUArchitectureTarget device : pool) {
      const auto best = bestCodeObject(built, device);
      ASSERT_EQ(loadedProcessor(toString(built, ";"), device.toString()), best ? built[*best].gfx : GFX::UNKNOWN)
          << toString(built, ";") << " on " << device;
    }
  }
}

std::string coverOf(std::string_view fleet, const std::vector<std::string>& keep = {}) {
  std::vector<GPUArchitectureTarget> targets;
  for (const CoveringTarget& entry : cover(parseTargetList(fleet), keep))
    targets.push_back(entry.target);
  return toString(targets, " ");
}

TEST(Cover, UsesGenericTargetsOnlyWhereTheySaveABuild) {
  EXPECT_EQ(coverOf("gfx1100 gfx1151 gfx90a:xnack+ gfx90a:xnack- gfx908 gfx1030"),
            "gfx908 gfx90a gfx1030 gfx11-generic");
  EXPECT_EQ(coverOf("gfx942 gfx950"), "gfx9-4-generic");
  EXPECT_EQ(coverOf("gfx942 gfx950", {"fp8"}), "gfx942 gfx950");
  EXPECT_EQ(coverOf("gfx1100 gfx1101 gfx1151", {"s_add_f32"}), "gfx1151 gfx11-generic");
  EXPECT_EQ(coverOf("gfx12-generic"), "gfx12-generic");
  EXPECT_THAT(tryCover(parseTargetList("gfx90a"), std::vector<std::string>{"mfmma"}).error(), HasSubstr("mfmma"));
}

TEST(Cover, ServesEveryProcessorAndNeedsEachOfItsTargets) {
  std::vector<GPUArchitectureTarget> targets;
  for (const CoveringTarget& entry : cover(SupportedArchitectures))
    targets.push_back(entry.target);
  for (const GPUArchitectureTarget device : SupportedArchitectures)
    EXPECT_EQ(std::ranges::count_if(targets, [&](auto code) { return bool(checkCompatibility(code, device)); }), 1)
        << device;
}

// The restrictions are those that AMDGPUUsage lists for each generic target.
TEST(Cover, SaysWhatIsGivenUp) {
  const auto instinct = cover(parseTargetList("gfx942 gfx950")).at(0).covers;
  EXPECT_THAT(instinct.at(0).lostCapabilities, ::testing::Contains(Capability::Fp8));
  EXPECT_EQ(instinct.at(0).lostLdsBytesPerWorkgroup, 0U);
  EXPECT_EQ(instinct.at(1).lostLdsBytesPerWorkgroup, 163840U - 65536U);
  EXPECT_THAT(cover(parseTargetList("gfx900 gfx906")).at(0).covers.at(1).lostInstructions,
              ::testing::IsSupersetOf({"v_fmac_f32", "v_xnor_b32", "v_dot4_i32_i8"}));
  EXPECT_THAT(cover(parseTargetList("gfx1030 gfx1031")).at(0).covers.at(0).lostInstructions, IsEmpty());
}

TEST(Cover, SaysWhichProcessorsAreCompiledForFewerVgprs) {
  std::vector<std::uint32_t> lost;
  for (const CoveringTarget& entry : cover(parseTargetList("gfx942 gfx950 gfx1100 gfx1101 gfx1102 gfx1150 gfx1151")))
    for (const CoveredProcessor& processor : entry.covers)
      lost.push_back(processor.lostVgprsPerSimd);
  EXPECT_THAT(lost, ::testing::ElementsAre(0, 0, 1536 - 1024, 1536 - 1024, 0, 0, 1536 - 1024));
  EXPECT_THAT(test::runArchdb({"cover", "gfx1100", "gfx1102"}).out, HasSubstr("512 VGPRs per SIMD"));
  const auto list = nlohmann::json::parse(test::runArchdb({"cover", "gfx1100", "gfx1102", "--json"}).out);
  EXPECT_EQ(list[0]["covers"][0]["lost_vgprs_per_simd"], 512);
}

TEST(CompatCommand, ExitStatusAndReason) {
  EXPECT_EQ(test::runArchdb({"compat", "gfx90c", "gfx90c:xnack-"}).status, 0);
  const auto no = test::runArchdb({"compat", "gfx90a:xnack+", "gfx90a:sramecc+:xnack-"});
  EXPECT_EQ(no.status, 1);
  EXPECT_THAT(no.out, HasSubstr("needs xnack on"));
  EXPECT_EQ(test::runArchdb({"compat", "gfx1100:xnack+", "gfx1100"}).status, 2);
  EXPECT_EQ(test::runArchdb({"compat", ";", "gfx1100"}).status, 2);
  const auto best =
      nlohmann::json::parse(test::runArchdb({"compat", "gfx11-generic,gfx1100", "gfx1100", "--json"}).out);
  EXPECT_EQ(best["best"], "gfx1100");
}

TEST(CompatCommand, NeedsNoFileForAWellFormedId) {
  EXPECT_EQ(test::runArchdb({"compat", "gfx940", "gfx940"}).status, 0);
  EXPECT_EQ(test::runArchdb({"compat", "gfx942,gfx940:xnack+", "gfx940:xnack-"}).status, 1);
  const auto typo = test::runArchdb({"compat", "gfx924", "gfx942"});
  EXPECT_EQ(typo.status, 1);
  EXPECT_THAT(typo.out, HasSubstr("archdb has no data for gfx924"));
  // Only its file can tell a generic target's members.
  EXPECT_EQ(test::runArchdb({"compat", "gfx13-generic", "gfx13-generic"}).status, 0);
  EXPECT_EQ(test::runArchdb({"compat", "gfx13-generic", "gfx1300"}).status, 2);
}

TEST(TargetsCommand, AFamilyHasTheProcessorsOfTheSearchPath) {
  const test::TempDir folder;
  const std::string shipped = test::readText(test::sourcePath("data/gfx942.yaml"));
  folder.write("gfx940.yaml", test::replaced(shipped, "processor: gfx942", "processor: gfx940"));
  EXPECT_EQ(
      test::runArchdb({"targets", "cdna3", "--separator", ","}, {.environment = {"ARCHDB_PATH=" + folder.path()}}).out,
      "gfx940,gfx942\n");
}

TEST(CoverCommand, PrintsTargetsAndLosses) {
  const auto list = nlohmann::json::parse(test::runArchdb({"cover", "gfx90a,gfx942", "cdna4", "--json"}).out);
  ASSERT_EQ(list.size(), 2U);
  EXPECT_EQ(list[1]["target"], "gfx9-4-generic");
  EXPECT_THAT(list[1]["covers"][0]["lost_capabilities"].dump(), HasSubstr("\"fp8\""));
  EXPECT_EQ(test::runArchdb({"cover", "gfx000"}).status, 2);
}

} // namespace
} // namespace archdb
