// What all of the API shares: error codes, Result, lists of names and enums.

#include "model/processor_file.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"
#include "testing/sample.hpp"

#include <archdb/archdb.hpp>

#include <gmock/gmock.h>

#include <set>

namespace archdb::test {
namespace {

using enum ErrorCode;

static_assert(enumValues<FeatureSetting>() ==
              std::array{FeatureSetting::Unspecified, FeatureSetting::Off, FeatureSetting::On});
static_assert(enumValues<ErrorCode>().back() == Internal && toString(enumValues<Family>().front()) == "unknown");

TEST(Errors, HaveTheCodeOfTheirCause) {
  const TempDir folder;
  EXPECT_EQ(Arch::tryLoad("gfx942").code(), std::nullopt);
  EXPECT_EQ(Arch::tryLoad("gfx90a:xnack").code(), InvalidArgument);
  EXPECT_EQ(tryLoadProduct("mi50").code(), InvalidArgument);
  EXPECT_EQ(tryDiscoverDevices({.topology = sourcePath("tests/device/topologies/desktop"), .selector = "gpu"}).code(),
            InvalidArgument);
  EXPECT_EQ(Arch::tryLoad("gfx9999").code(), UnknownName);
  EXPECT_EQ(tryExpandTargetList("cdna9").code(), UnknownName);
  EXPECT_EQ(tryLoadProduct("mi301x").code(), UnknownName);
  EXPECT_EQ(Arch::tryLoad("gfx1100:xnack+").code(), Unsupported);
  EXPECT_EQ(tryDiscoverDevices({.topology = folder / "missing"}).code(), Io);
  folder.write("empty/nodes/0/properties", "cpu_cores_count 8\nsimd_count 0\n");
  EXPECT_EQ(tryExpandTargetList("native", {.topology = folder / "empty"}).code(), ErrorCode::Device);
  EXPECT_EQ(attempt([] { throw std::bad_alloc(); }).code(), Internal);
}

TEST(Errors, OfQueriesAndFilesHaveTheCodeOfTheirCause) {
  const Arch arch = Arch::load("gfx942");
  EXPECT_EQ(arch.tryHas("mfam").code(), UnknownName);
  EXPECT_EQ(arch.tryHasFeature("mai-inst").code(), UnknownName);
  EXPECT_EQ(Database::embedded().trySelect({"v_mov_b65"}).code(), UnknownName);
  EXPECT_EQ(tryWaitText(arch, WaitCounter::Loadcnt).code(), Unsupported);
  EXPECT_EQ(tryWaitText(arch, WaitCounter::Vmcnt, 64).code(), Unsupported);

  const TempDir folder;
  const std::string text = model::writeProcessorFile(smallProcessor());
  EXPECT_EQ(Database::loadFile(folder.write("few.yaml", text)).tryHas("fp8_fnuz").code(), UnknownFact);
  EXPECT_EQ(Database::tryLoadFile(folder.write("cut.yaml", text.substr(0, text.size() / 2))).code(), BadFile);
  EXPECT_EQ(Database::tryLoadFile(folder / "missing.yaml").code(), Io);
  EXPECT_EQ(Database::tryOpen(folder / "missing").code(), Io);
  folder.write("gpu/nodes/0/properties", "simd_count many\n");
  EXPECT_EQ(tryDiscoverDevices({.topology = folder / "gpu"}).code(), BadFile);
}

TEST(Errors, KeepTheirCodeThroughAResult) {
  EXPECT_EQ(Error("plain").code(), InvalidArgument);
  const Result<Arch> failed = Arch::tryLoad("gfx1100:xnack+");
  const Result<void> passedOn = failed.failure();
  const Result<void> rethrown = attempt([&] { passedOn.value(); });
  EXPECT_FALSE(rethrown);
  EXPECT_EQ(rethrown.code(), Unsupported);
  EXPECT_EQ(rethrown.error(), failed.error());
  EXPECT_EQ(attempt([&] { return *failed; }).code(), Unsupported);
}

TEST(Errors, ACallWithoutAValueGivesAResultOfVoid) {
  const TempDir folder;
  const DeviceQuery query{.topology = sourcePath("tests/device/topologies/desktop")};
  const Result<void> first = tryRecordDevices(folder / "copy", query);
  EXPECT_TRUE(first);
  EXPECT_EQ(first.error(), "");
  EXPECT_NO_THROW(first.value());
  EXPECT_EQ(tryRecordDevices(folder / "copy", query).code(), Io);
}

std::string processorsWith(const NameList& names) {
  std::vector<std::string_view> processors;
  for (const Arch& arch : Database::embedded().select(names))
    processors.push_back(arch.processor());
  return join(processors, " ");
}

TEST(NameLists, TakeBracesAndAnyRangeOfText) {
  const std::string expected = "gfx942 gfx9-4-generic gfx950";
  const std::string strings[] = {"mfma", "v_mov_b64"};
  const char* const literals[] = {"mfma", "v_mov_b64"};
  EXPECT_EQ(processorsWith({"mfma", "v_mov_b64"}), expected);
  EXPECT_EQ(processorsWith({strings[0], "v_mov_b64"}), expected);
  EXPECT_EQ(processorsWith(strings), expected);
  EXPECT_EQ(processorsWith(literals), expected);
  EXPECT_EQ(processorsWith(std::span<const std::string>(strings)), expected);
  EXPECT_EQ(processorsWith(std::set<std::string_view>{"mfma", "v_mov_b64"}), expected);
  EXPECT_EQ(Database::embedded().select({}).size(), SupportedArchitectures.size());

  const auto targets = parseTargetList("gfx90a gfx942 gfx950 gfx1100");
  EXPECT_EQ(toString(filterTargets(targets, {"mfma"}, {"v_mov_b64"}), " "), "gfx90a");
  EXPECT_EQ(cover(targets).size(), 3U);
  EXPECT_EQ(cover(targets, {"fp8"}).size(), 4U);
}

} // namespace
} // namespace archdb::test
