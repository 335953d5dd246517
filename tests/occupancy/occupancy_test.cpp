#include "random_kernels.hpp"
#include "testing/process.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace archdb::test {
namespace {

using testing::HasSubstr;

constexpr std::array resources{&KernelUsage::vgprs, &KernelUsage::agprs, &KernelUsage::sgprs, &KernelUsage::ldsBytes};

/// 0 for a kernel that cannot launch.
std::uint32_t wavesOf(const Arch& arch, const KernelUsage& usage) {
  const Result<Occupancy> result = tryOccupancy(arch, usage);
  return result ? result->wavesPerSimd : 0;
}

/// Calls `check` with seeded random kernels for every processor and mode.
template <class Check>
void forRandomKernels(int perMode, const Check& check) {
  for (const GPUArchitectureTarget target : SupportedArchitectures) {
    const Arch arch = Arch::load(target);
    SCOPED_TRACE(arch.processor());
    RandomKernels random(arch);
    for (const KernelLaunch& mode : modesOf(arch))
      for (int count = 0; count < perMode && !testing::Test::HasFailure(); ++count)
        check(arch, random.next(mode));
  }
}

TEST(Occupancy, NamesTheLimitAndCountsWholeWorkgroups) {
  struct Case {
    const char* target;
    KernelUsage usage;
    std::uint32_t waves;
    OccupancyLimit limit;
    std::uint32_t workgroups;
  };
  using enum OccupancyLimit;
  const Case cases[] = {
      {"gfx942", {.vgprs = 64}, 8, WaveSlots, 8},
      {"gfx942", {.vgprs = 65}, 7, Vgprs, 7},
      {"gfx942", {.vgprs = 125, .agprs = 1}, 3, Vgprs, 3},
      {"gfx908", {.vgprs = 125, .agprs = 1}, 2, Vgprs, 2},
      {"gfx908", {.vgprs = 8, .agprs = 64}, 4, Agprs, 4},
      {"gfx906", {.sgprs = 101}, 6, Sgprs, 6},
      {"gfx802", {}, 7, Sgprs, 7},
      {"gfx950", {.ldsBytes = 32'768}, 4, Lds, 4},
      {"gfx906", {.launch = {128}}, 8, WorkgroupSize, 16},
      {"gfx906", {.launch = {64}}, 10, WaveSlots, 40},
      {"gfx906", {.launch = {1024}}, 8, WorkgroupSize, 2},
      // Seven waves on each of four SIMDs hold only one workgroup of sixteen.
      {"gfx942", {.vgprs = 65, .launch = {1024}}, 7, Vgprs, 1},
      {"gfx1100", {.vgprs = 97}, 12, Vgprs, 6},
      {"gfx1100", {.vgprs = 97, .launch = {.cuMode = true}}, 12, Vgprs, 3},
      {"gfx1100", {.vgprs = 97, .launch = {.waveSize = 64}}, 7, Vgprs, 7},
      {"gfx1100", {.ldsBytes = 40'000}, 6, Lds, 3},
      {"gfx1100", {.ldsBytes = 40'000, .launch = {.cuMode = true}}, 4, Lds, 1},
  };
  for (const Case& each : cases) {
    SCOPED_TRACE(&each - cases);
    const Occupancy result = occupancy(Arch::load(each.target), each.usage);
    EXPECT_EQ(result.wavesPerSimd, each.waves);
    EXPECT_EQ(result.limitedBy, each.limit);
    EXPECT_EQ(result.residentWorkgroups, each.workgroups);
  }
}

TEST(Occupancy, AKernelThatCannotLaunchIsAnErrorThatNamesTheLimit) {
  constexpr std::uint32_t most = UINT32_MAX;
  const std::tuple<const char*, KernelUsage, const char*> cases[] = {
      {"gfx942", {.vgprs = 257}, "gfx942 allows 256 VGPRs in a wave (max_vgprs_per_wave), but the kernel has 257"},
      {"gfx942", {.vgprs = most, .agprs = 1}, "max_vgprs_per_wave"},
      {"gfx942", {.vgprs = 4, .agprs = most}, "max_agprs_per_wave"},
      {"gfx1100", {.agprs = 1}, "gfx1100 has no AGPRs"},
      {"gfx942", {.sgprs = 109}, "108 SGPRs"},
      {"gfx942", {.ldsBytes = 65'537}, "65536 bytes of LDS"},
      {"gfx1100", {.ldsBytes = 65'537}, "65536 bytes of LDS"},
      {"gfx950", {.ldsBytes = most}, "lds_bytes_per_workgroup"},
      {"gfx942", {.launch = {0}}, "0 threads; use 1 to 1024"},
      {"gfx942", {.launch = {1025}}, "max_threads_per_workgroup"},
      {"gfx942", {.launch = {most}}, "max_threads_per_workgroup"},
      {"gfx942", {.launch = {.waveSize = 32}}, "no wave size 32; use 64"},
      {"gfx1250", {.launch = {.waveSize = 64}}, "no wave size 64; use 32"},
      {"gfx1100", {.launch = {.waveSize = 0}}, "no wave size 0; use 32 or 64"},
      {"gfx942", {.vgprs = 129, .launch = {1024}}, "whose VGPRs hold only 3"},
      {"gfx942", {.vgprs = 129, .launch = {1024}}, "at most 128 of them in a wave, or at most 768 threads"},
      {"gfx908", {.agprs = 65, .launch = {1024}}, "whose AGPRs hold only 3"},
  };
  for (const auto& [target, usage, message] : cases) {
    EXPECT_THAT(tryOccupancy(Arch::load(target), usage).error(), HasSubstr(message));
    EXPECT_THAT(tryCutForOneMoreWave(Arch::load(target), usage).error(), HasSubstr(message));
  }
}

TEST(Occupancy, ResidentWorkgroupsFitAndOneMoreDoesNot) {
  forRandomKernels(200, [](const Arch& arch, const KernelUsage& usage) {
    const Result<Occupancy> result = tryOccupancy(arch, usage);
    if (!result)
      return;
    const Limits& limits = arch.limits();
    const bool wgp = result->wgpMode;
    const auto fit = [&](std::uint32_t workgroups) {
      return workgroups * result->wavesPerWorkgroup <=
                 result->wavesPerSimd * (wgp ? limits.simdsPerWgp : limits.simdsPerCu).value() &&
             workgroups * result->allocatedLdsBytes <= (wgp ? limits.ldsBytesPerWgp : limits.ldsBytesPerCu) &&
             (result->wavesPerWorkgroup == 1 ||
              workgroups <= (wgp ? limits.maxMultiWaveWorkgroupsPerWgp : limits.maxMultiWaveWorkgroupsPerCu));
    };
    EXPECT_GE(result->residentWorkgroups, 1U);
    EXPECT_TRUE(fit(result->residentWorkgroups));
    EXPECT_FALSE(fit(result->residentWorkgroups + 1));
  });
}

TEST(OccupancyBudget, IsEnoughAndOneMoreOfAnythingIsNot) {
  forRandomKernels(4, [](const Arch& arch, const KernelUsage& sample) {
    const KernelLaunch& launch = sample.launch;
    const std::uint32_t best = wavesOf(arch, {.launch = launch});
    for (std::uint32_t waves = 1; waves <= best; ++waves) {
      const OccupancyBudget budget = occupancyBudget(arch, waves, launch);
      const std::uint32_t agprs = budget.unifiedVgprs ? *budget.unifiedVgprs - budget.vgprs : budget.agprs;
      const KernelUsage full{budget.vgprs, agprs, budget.sgprs, budget.ldsBytes, launch};
      EXPECT_GE(wavesOf(arch, full), waves);
      EXPECT_GE(wavesOf(arch, {.agprs = budget.agprs, .launch = launch}), waves);
      EXPECT_LT(wavesOf(arch, {.agprs = budget.agprs + 1, .launch = launch}), waves);
      for (const auto resource : resources) {
        KernelUsage more = full;
        ++(more.*resource);
        EXPECT_LT(wavesOf(arch, more), waves);
      }
    }
    for (const std::uint32_t waves : {0U, best + 1, UINT32_MAX})
      EXPECT_THAT(tryOccupancyBudget(arch, waves, launch).error(), HasSubstr("ask for 1 to " + std::to_string(best)));
  });
}

TEST(CutForOneMoreWave, GivesOneAndCutsNoMoreThanThat) {
  forRandomKernels(100, [](const Arch& arch, const KernelUsage& usage) {
    const std::uint32_t waves = wavesOf(arch, usage);
    if (waves == 0)
      return;
    const std::optional<KernelUsage> cut = cutForOneMoreWave(arch, usage);
    ASSERT_EQ(cut.has_value(), wavesOf(arch, {.launch = usage.launch}) > waves);
    if (!cut)
      return;
    EXPECT_GT(wavesOf(arch, *cut), waves);
    for (const auto resource : resources) {
      KernelUsage milder = *cut;
      EXPECT_LE(milder.*resource, usage.*resource);
      if ((milder.*resource)++ < usage.*resource) {
        EXPECT_EQ(wavesOf(arch, milder), waves);
      }
    }
  });
}

TEST(CutForOneMoreWave, SharesTheCutInAUnifiedFile) {
  const Arch arch = Arch::load("gfx942");
  EXPECT_EQ(cutForOneMoreWave(arch, {.vgprs = 256, .agprs = 256}), (KernelUsage{.vgprs = 128, .agprs = 128}));
  EXPECT_EQ(cutForOneMoreWave(arch, {.vgprs = 30, .agprs = 256}), (KernelUsage{.vgprs = 30, .agprs = 224}));
}

nlohmann::json occupancyJson(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"occupancy", "--json"});
  const Outcome outcome = runArchdb(arguments);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return nlohmann::json::parse(outcome.out);
}

TEST(OccupancyCommand, ReportsOccupancyAndAdvice) {
  const auto cdna =
      occupancyJson({"gfx942:xnack-", "--vgprs", "100", "--agprs", "32", "--sgprs", "40", "--lds", "100"});
  EXPECT_EQ(cdna["waves_per_simd"], 3);
  EXPECT_EQ(cdna["limited_by"], "vgprs");
  EXPECT_EQ(cdna["workgroups_per_cu"], 3);
  EXPECT_EQ(cdna["one_more_wave"]["vgprs"], 96);

  const auto rdna = occupancyJson({"gfx1100", "--vgprs", "8", "--wave", "64", "--workgroup", "64", "--cu-mode"});
  EXPECT_EQ(rdna["limited_by"], "wave_slots");
  EXPECT_EQ(rdna["workgroups_per_cu"], 32);
  EXPECT_EQ(rdna["workgroups_per_wgp"], nullptr);
  EXPECT_EQ(rdna["one_more_wave"], nullptr);
}

TEST(OccupancyCommand, ReportsABudget) {
  const auto budget = occupancyJson({"gfx942", "--budget", "3"});
  EXPECT_EQ(budget["max_unified_vgprs"], 168);
  EXPECT_EQ(budget["max_lds_bytes"], 21'504);
}

TEST(OccupancyCommand, RefusesBadInput) {
  const std::pair<std::vector<std::string>, const char*> cases[] = {
      {{}, "give --vgprs N"},
      {{"--vgprs", "8", "--budget", "2"}, "leave out --vgprs"},
      {{"--vgprs", "-1"}, "--vgprs"},
      {{"--vgprs", "4294967304"}, "--vgprs"},
      {{"--vgprs", "300"}, "max_vgprs_per_wave"},
      {{"--budget", "9"}, "ask for 1 to 8"},
  };
  for (auto [arguments, message] : cases) {
    arguments.insert(arguments.begin(), {"occupancy", "gfx942"});
    const Outcome outcome = runArchdb(arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

} // namespace
} // namespace archdb::test
