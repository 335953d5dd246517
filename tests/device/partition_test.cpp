#include "device/topology.hpp"

#include <archdb/partition.hpp>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <bit>

namespace archdb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::uint32_t> maskOf(const ComputeResource& resource) {
  return {resource.mask().begin(), resource.mask().end()};
}

TEST(Partition, CountsCusAndMasksWgps) {
  const ComputeResource card = computeResource(loadProduct("rx7900xt"));
  EXPECT_EQ(card, computeResource(listOf(fixture("desktop")).devices.at(1)));
  EXPECT_EQ(card.computeUnits(), 84U);
  EXPECT_EQ(card.multiprocessors(), 42U);
  EXPECT_EQ(card.alignment(), 2U);
  EXPECT_EQ(card.minPartitionComputeUnits(), 2U);
  EXPECT_THAT(maskOf(card), ElementsAre(0xffffffff, 0x3ff));
  EXPECT_THAT(maskOf(computeResource(loadProduct("rx7900xt"), false)), ElementsAre(0xffffffff, 0xffffffff, 0xfffff));
  EXPECT_EQ(computeResource(loadProduct("mi300x")).alignment(), 1U);
  EXPECT_EQ(computeResource(loadProduct("mi250x")).computeUnits(), 110U);
}

TEST(Partition, RoundsTheMinimumUp) {
  const ComputeResource card = ComputeResource::whole(42, true);
  const ComputeSplit split = splitByCount(card, 39);
  ASSERT_EQ(split.parts.size(), 2U);
  EXPECT_THAT(maskOf(split.parts[0]), ElementsAre(0xfffff, 0));
  EXPECT_THAT(maskOf(split.parts[1]), ElementsAre(0xfff00000, 0xff));
  EXPECT_THAT(maskOf(split.remainder.value()), ElementsAre(0, 0x300));
  EXPECT_EQ(splitByCount(card, 39, 1).remainder.value().computeUnits(), 44U);
  EXPECT_EQ(splitByCount(card, 42).remainder, std::nullopt);
  EXPECT_EQ(countGroups(card, 39), 2U);
  EXPECT_EQ(countGroups(card, 0), 42U);
  EXPECT_EQ(countGroups(card, UINT32_MAX), 0U);
}

TEST(Partition, RefusesWhatDoesNotFit) {
  const ComputeResource card = ComputeResource::whole(42, true);
  EXPECT_THAT(trySplitBySizes(card, {4, 3}).error(), HasSubstr("3 CUs: sizes are positive multiples of the alignment"));
  EXPECT_THAT(trySplitBySizes(card, {0}).error(), HasSubstr("use 2"));
  EXPECT_THAT(trySplitBySizes(card, {}).error(), HasSubstr("no sizes"));
  EXPECT_THAT(trySplitBySizes(card, {44, 42}).error(), HasSubstr("add up to 86 CUs, but there are 84"));
  EXPECT_THAT(trySplitBySizes(card, {UINT32_MAX - 1, 4}).error(), HasSubstr("add up to 4294967298"));
  EXPECT_THAT(trySplitByCount(card, UINT32_MAX).error(), HasSubstr("does not fit"));
  EXPECT_THAT(trySplitByCount(card, 40, 3).error(), HasSubstr("1 to 2 parts"));
  EXPECT_THAT(trySplitByCount(card, 40, 0).error(), HasSubstr("1 to 2 parts"));
  EXPECT_THAT(ComputeResource::tryWhole(0, false).error(), HasSubstr("1 to 2048"));
  EXPECT_THAT(ComputeResource::tryWhole(2049, false).error(), HasSubstr("1 to 2048"));
  EXPECT_THAT(ComputeResource::tryFromMask(std::vector<std::uint32_t>(2), false).error(), HasSubstr("empty"));
  EXPECT_THAT(ComputeResource::tryFromMask(std::vector<std::uint32_t>(65, 1), false).error(), HasSubstr("at most 64"));
}

TEST(Partition, PartsOfPartsAreDisjointAndAddUp) {
  EXPECT_TRUE(rc::check([](bool wgpMode, std::vector<std::uint32_t> mask) {
    mask.resize(12);
    mask.back() |= 1U;
    ComputeResource whole = ComputeResource::fromMask(mask, wgpMode);
    for (int depth = 0; depth < 3; ++depth) {
      const std::uint32_t minimum = *rc::gen::inRange(0U, whole.computeUnits() + 1);
      ComputeSplit split = splitByCount(whole, minimum);
      RC_ASSERT(split.parts.size() == countGroups(whole, minimum));
      RC_ASSERT(split.parts.back().computeUnits() >= minimum);
      if (split.remainder)
        split.parts.push_back(*split.remainder);

      std::vector<std::uint32_t> covered(mask.size());
      for (const ComputeResource& part : split.parts) {
        std::uint32_t bits = 0;
        for (std::size_t word = 0; word < covered.size(); ++word) {
          RC_ASSERT((covered[word] & part.mask()[word]) == 0U);
          covered[word] |= part.mask()[word];
          bits += static_cast<std::uint32_t>(std::popcount(part.mask()[word]));
        }
        RC_ASSERT(part.computeUnits() == bits * (wgpMode ? 2 : 1));
      }
      RC_ASSERT(covered == maskOf(whole));
      whole = split.parts[*rc::gen::inRange<std::size_t>(0, split.parts.size())];
    }
  }));
}

TEST(Products, GoByTheirUsualNames) {
  const std::pair<const char*, const char*> rows[] = {
      {"mi300x", "Instinct MI300X"},
      {"AMD Instinct MI300X", "Instinct MI300X"},
      {"mi250", "Instinct MI250"},
      {"mi50-16gb", "Instinct MI50 (16GB)"},
      {"rx7900xt", "Radeon RX 7900 XT"},
      {"7900 XTX", "Radeon RX 7900 XTX"},
      {"rx9050", "Radeon RX 9050"},
      {"radeon vii", "Radeon VII"},
      {"r9700", "Radeon AI PRO R9700"},
      {"8060s", "Ryzen AI Max+ PRO 395 (Radeon 8060S)"},
      {"Ryzen 7 7840U", "Ryzen 7 7840U (Radeon 780M)"},
  };
  for (const auto& [name, product] : rows)
    EXPECT_EQ(loadProduct(name).name, product);
  for (const char* name : {"", "amd", "radeon", "mi50", "mi300", "16gb", "gfx942", "780m"})
    EXPECT_EQ(findProduct(name), std::nullopt) << name;
  EXPECT_THAT(tryLoadProduct("mi50").error(), HasSubstr(R"x("Instinct MI50 (32GB)" or "Instinct MI50 (16GB)")x"));
  EXPECT_THAT(tryLoadProduct("mi301x").error(), HasSubstr("did you mean \"mi300x\""));
}

TEST(Products, AgreeWithTheirProcessors) {
  for (const Product& product : products()) {
    SCOPED_TRACE(product.name);
    EXPECT_EQ(findProduct(product.name), product);
    EXPECT_NE(Arch::load(product.processor).identity().kind,
              product.integrated ? ProductKind::Discrete : ProductKind::Apu);
    EXPECT_EQ(computeResource(product).computeUnits() * product.devices, product.computeUnits);
  }
}

// The cache tables of Linux's kfd_crat.c: vega10, aldebaran, navi14, sienna_cichlid, navy_flounder and
// dimgrey_cavefish. Its vega20 table is left out, since ROCm's documentation and Mesa both contradict it.
TEST(Products, HaveTheL2OfTheKernelsTables) {
  const std::pair<std::string_view, std::uint32_t> mibPerDie[] = {{"gfx900", 4},  {"gfx90a", 8},  {"gfx1012", 2},
                                                                  {"gfx1030", 4}, {"gfx1031", 3}, {"gfx1032", 2}};
  for (const auto& [processor, mib] : mibPerDie) {
    std::vector<Product> built;
    std::ranges::copy_if(products(), std::back_inserter(built),
                         [name = processor](const Product& each) { return each.processor == name; });
    EXPECT_FALSE(built.empty()) << processor;
    for (const Product& product : built)
      EXPECT_EQ(product.l2Mib, mib * product.dies) << product.name.view();
  }
}

TEST(Products, AgreeWithTheReference) {
  const std::string path = referencePath("tables/products.csv");
  if (path.empty())
    GTEST_SKIP() << "ARCHDB_REFERENCE_DIR is not set";
  const auto text = [](std::optional<std::uint32_t> figure) { return figure ? std::to_string(*figure) : ""; };
  const auto rows = readCsv(path);
  EXPECT_EQ(rows.size(), products().size());
  for (const auto& row : rows) {
    SCOPED_TRACE(row.at("product"));
    const Product product = loadProduct(row.at("product"));
    EXPECT_EQ(product.processor, row.at("gfx_target"));
    EXPECT_EQ(text(product.computeUnits), row.at("cus"));
    EXPECT_EQ(product.dies > 1 ? text(product.computeUnits / product.dies) : "", row.at("cus_per_die"));
    EXPECT_EQ(text(product.memoryGib), product.name == "Radeon RX 9070 GRE" ? "" : row.at("vram_gib"));
    EXPECT_EQ(text(product.vectorCacheKibPerCu), row.at("vector_cache_kib"));
    EXPECT_EQ(text(product.l2Mib), product.name == "Radeon Pro W5500" ? "2" : row.at("l2_mib"));
    EXPECT_EQ(text(product.l3Mib), row.at("l3_or_infinity_mib"));
  }
}

} // namespace
} // namespace archdb::test
