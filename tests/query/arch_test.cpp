#include "query/access.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"
#include "testing/sample.hpp"

#include <archdb/database.hpp>
#include <archdb/difference.hpp>

#include <gmock/gmock.h>
#include <yaml-cpp/yaml.h>

#include <filesystem>

namespace archdb::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Strings = std::vector<std::string>;

static_assert(std::is_trivially_copyable_v<Arch> && sizeof(Arch) <= 16);
static_assert(std::ranges::forward_range<List<Instruction>>);

template <class Range>
Strings stringsOf(const Range& range) {
  return Strings(range.begin(), range.end());
}

// yaml-cpp's own tree is the oracle: it shares no code with archdb's reader or packer.
TEST(Arch, EmbeddedAnswersEqualTheShippedFiles) {
  for (const GPUArchitectureTarget target : SupportedArchitectures) {
    SCOPED_TRACE(target.toString());
    const YAML::Node file = YAML::LoadFile(sourcePath("data/" + target.toString() + ".yaml"));
    const Arch arch = Arch::load(target);
    EXPECT_EQ(toString(arch.family()), file["family"].Scalar());
    EXPECT_EQ(arch.family(), target.family());
    EXPECT_EQ(arch.limits().ldsBytesPerWorkgroup, file["limits"]["lds_bytes_per_workgroup"].as<std::uint32_t>());
    ASSERT_EQ(file["capabilities"].size(), enumNames(Capability{}).size());
    for (const auto& entry : file["capabilities"]) {
      EXPECT_EQ(arch.has(entry.first.Scalar()), entry.second.as<bool>());
      EXPECT_EQ(arch.has(*parseEnum<Capability>(entry.first.Scalar())), entry.second.as<bool>());
    }
    EXPECT_EQ(stringsOf(arch.features()), file["features"].as<Strings>());
    for (const auto& feature : file["absent_features"])
      EXPECT_FALSE(arch.hasFeature(feature.Scalar()));
    ASSERT_EQ(arch.instructions().size(), file["instructions"].size());
    for (const auto& entry : file["instructions"]) {
      const auto instruction = arch.instruction(entry.first.Scalar());
      ASSERT_TRUE(instruction && instruction->mnemonic() == entry.first.Scalar()) << entry.first;
      ASSERT_EQ(instruction->example(), entry.second["example"].Scalar());
      for (const auto& alias : entry.second["aliases"])
        ASSERT_EQ(arch.instruction(alias.Scalar()).value().mnemonic(), entry.first.Scalar());
    }
  }
}

TEST(Arch, EmbeddedDataIsAtMostThreeMegabytes) { EXPECT_LE(detail::embeddedSize, 3'000'000U); }

TEST(Arch, AppliesTheTargetsSettings) {
  const Arch pinned = Arch::load("gfx950:sramecc+:xnack+");
  EXPECT_TRUE(pinned.hasFeature("xnack") && pinned.has("+sramecc"));
  EXPECT_THAT(stringsOf(pinned.features()), Contains("xnack"));
  EXPECT_FALSE(Arch::load("gfx950:xnack-").hasFeature("xnack"));
  EXPECT_THAT(Arch::tryLoad({GPUArchitectureGFX::GFX1100, {.xnack = FeatureSetting::On}}).error(),
              HasSubstr("no xnack setting"));
  EXPECT_FALSE(Arch::tryLoad({GPUArchitectureGFX::GFX942, {.xnack = FeatureSetting{3}}}));
  EXPECT_FALSE(Arch::tryLoad(GPUArchitectureGFX::UNKNOWN));
}

TEST(Arch, AMisspeltNameIsAnErrorAndAMissingThingIsNo) {
  const Arch arch = Arch::load("gfx90c");
  EXPECT_FALSE(arch.has("mfma") || arch.has("v_mov_b64") || arch.hasFeature("mai-insts"));
  EXPECT_FALSE(arch.instruction("") || arch.instruction("v_add_f3") || arch.instruction(std::string(1000, 'v')));
  EXPECT_THAT(arch.tryHas("mfam").error(), HasSubstr(R"(did you mean "mfma"?)"));
  EXPECT_THAT(arch.tryHas("v_add_f32_e32").error(), HasSubstr(R"("v_add_f32")"));
  EXPECT_THAT(arch.tryHas("mai-insts").error(), HasSubstr(R"(write "+mai-insts")"));
  EXPECT_THAT(arch.tryHasFeature("mai-inst").error(), HasSubstr(R"(did you mean "mai-insts"?)"));
  EXPECT_THROW(arch.has(""), Error);
  EXPECT_THROW(arch.has(Capability{255}), Error);
}

TEST(Arch, TellsWhereAValueComesFrom) {
  const Arch arch = Arch::load("gfx942");
  EXPECT_EQ(arch.provenance("family").origin, Origin::Documented);
  EXPECT_THAT(arch.provenance("family").source, Not(IsEmpty()));
  EXPECT_EQ(arch.provenance("limits.max_waves_per_simd").origin, Origin::Probed);
  EXPECT_EQ(arch.provenance("devices.0.name").origin, Origin::Device);
}

TEST(Arch, ACorrectedValueComesWithLlvmsAndIsNoDifference) {
  const TempDir folder;
  model::Processor processor = smallProcessor();
  processor.corrections = {};
  const Arch plain = Database::loadFile(folder.write("a", model::writeProcessorFile(processor)));
  processor.sources = {{"kind", "a list of products"}};
  processor.corrections = {
      {"apu", {"It is an APU too.", "a guide", {{"kind", "discrete"}, {"instructions.s_x", "present"}}}}};
  const Arch arch = Database::loadFile(folder.write("b", model::writeProcessorFile(processor)));
  const Provenance kind = arch.provenance("kind");
  EXPECT_THAT(kind, testing::FieldsAre(Origin::Corrected, "a guide", "discrete"));
  ASSERT_EQ(arch.corrections().size(), 2U);
  EXPECT_THAT(arch.corrections()[1],
              testing::FieldsAre("apu", "It is an APU too.", "a guide", "instructions.s_x", "present"));
  EXPECT_THAT(differences(plain, arch), IsEmpty());
}

TEST(Database, AFolderGivesTheSameAnswersAsTheEmbeddedData) {
  const Database folder = Database::open(sourcePath("data"));
  EXPECT_EQ(folder.processors(), Database::embedded().processors());
  for (const char* id : {"fiji", "gfx942:xnack+", "gfx1250", "gfx11-generic"}) {
    EXPECT_NE(folder.load(id), Arch::load(id));
    EXPECT_THAT(differences(folder.load(id), Arch::load(id)), IsEmpty()) << id;
  }
}

TEST(Database, WhatAFileDoesNotSayIsUnknown) {
  const TempDir folder;
  const Arch arch = Database::loadFile(folder.write("old.yaml", model::writeProcessorFile(smallProcessor())));
  EXPECT_TRUE(arch.has(Capability::Mfma));
  EXPECT_EQ(arch.capability(Capability::Wave64), std::nullopt);
  EXPECT_THROW(arch.has(Capability::Wave64), Error);
  EXPECT_THAT(arch.tryHasFeature("dpp").error(), HasSubstr("is unknown"));
  EXPECT_FALSE(arch.has("v_wmma_f32_16x16x16_f16"));
}

TEST(Database, NeverFallsBack) {
  const TempDir folder;
  folder.write("gfx942.yaml", model::writeProcessorFile(smallProcessor()).substr(0, 1000));
  const Database database = Database::open(folder.path());
  EXPECT_THAT(database.tryLoad("gfx942").error(), HasSubstr(folder / "gfx942.yaml:"));
  EXPECT_THAT(database.tryLoad("gfx950").error(), HasSubstr("has no file for it"));
  EXPECT_THAT(Database::tryOpen(folder / "none").error(), HasSubstr("No such file"));
  folder.write("GFX942.yml", "");
  EXPECT_THAT(Database::tryOpen(folder.path()).error(), HasSubstr("both files for gfx942"));
}

TEST(Database, ATargetNameCannotLeaveTheFolder) {
  const TempDir folder;
  folder.write("inner/readme", "");
  folder.write("gfx942.yaml", model::writeProcessorFile(smallProcessor()));
  for (const std::string& name : {std::string("../gfx942"), folder / "gfx942"})
    EXPECT_THAT(Database::open(folder / "inner").tryLoad(name).error(), HasSubstr("unknown processor"));
}

TEST(Database, AnArchOutlivesItsDatabaseAndItsFile) {
  const TempDir folder;
  const std::string path = folder.write("gfx942.yaml", model::writeProcessorFile(smallProcessor()));
  const Arch arch = Database::open(folder.path()).load("gfx942");
  EXPECT_EQ(arch, Database::loadFile(path)) << "equal files share one image";
  std::filesystem::remove(path);
  EXPECT_EQ(arch.instructions()[1].mnemonic(), "s_nop");
}

TEST(Difference, FindsExactlyWhatWasEdited) {
  const TempDir folder;
  model::Processor original = smallProcessor();
  original.matrixInstructions.clear();
  model::Processor edited = original;
  edited.limits.maxThreadsPerWorkgroup = 512;
  edited.features.emplace_back("new-feature");
  edited.instructions[0].store = true;
  edited.instructions[1].aliases = {"s_nop"};
  edited.instructions[1].mnemonic = "s_pause";
  edited.instructions.pop_back();
  EXPECT_THAT(differences(Database::loadFile(folder.write("a", model::writeProcessorFile(original))),
                          Database::loadFile(folder.write("b", model::writeProcessorFile(edited)))),
              ElementsAre(Difference{"limits.max_threads_per_workgroup", "1024", "512"},
                          Difference{"features.new-feature", std::nullopt, "present"},
                          Difference{"instructions.flat_load_dword.store", "false", "true"},
                          Difference{"instructions.s_nop.mnemonic", "s_nop", "s_pause"},
                          Difference{"instructions.v_mfma_f32_32x32x8_f16", "present", std::nullopt}));
}

TEST(CommonGround, KeepsWhatAllHaveUnderASpellingThatAllTake) {
  const Arch targets[] = {Arch::load("gfx1200"), Arch::load("gfx90a"), Arch::load("gfx942")};
  const CommonGround common = commonGround(targets);
  EXPECT_THAT(common.capabilities, testing::AllOf(Contains(Capability::Wave64), Not(Contains(Capability::Mfma))));
  EXPECT_THAT(common.features, testing::AllOf(Contains("dpp"), Not(Contains("mai-insts"))));
  EXPECT_THAT(common.mnemonics, testing::AllOf(Contains("ds_read_b32"), Not(Contains("ds_load_b32"))));
  EXPECT_THAT(commonGround({}).mnemonics, IsEmpty());
}

} // namespace
} // namespace archdb::test
