// Occupancy against what llc prints, and where a correction applies, against the sources of that.
#include "random_kernels.hpp"
#include "support/text.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>

namespace archdb::test {
namespace {

using Figures = std::map<std::string, std::uint32_t>;

/// The numbers in each kernel's "Kernel info" comments.
std::vector<Figures> compile(const Arch& arch, const std::string& module, const std::string& level) {
  const Outcome llc = run({"llc-22", level, "-mtriple=amdgcn-amd-amdhsa", fmt::format("-mcpu={}", arch.processor())},
                          {.input = module});
  EXPECT_EQ(llc.status, 0) << llc.err;
  std::vector<Figures> kernels;
  for (const std::string_view line : split(llc.out, "\n")) {
    const std::size_t colon = line.find(": ");
    if (line == "; Kernel info:")
      kernels.emplace_back();
    else if (!kernels.empty() && line.starts_with("; ") && colon != std::string_view::npos)
      if (const auto value = parseInteger<std::uint32_t>(line.substr(colon + 2)))
        kernels.back()[std::string(line.substr(2, colon - 2))] = *value;
  }
  return kernels;
}

std::string attributesOf(const KernelUsage& usage) {
  return fmt::format(R"("amdgpu-flat-work-group-size"="{0},{0}" "amdgpu-lds-size"="{1}" )"
                     R"("target-features"="+wavefrontsize{2}{3}")",
                     usage.launch.workgroupThreads, usage.ldsBytes, usage.launch.waveSize.value(),
                     usage.launch.cuMode ? ",+cumode" : "");
}

/// A kernel that uses about as much as `usage` says.
std::string kernelFor(const Limits& limits, KernelUsage usage, std::size_t index) {
  // The one deliberate difference: llc does not round LDS up, so it is given the rounded size.
  const std::uint32_t granule = limits.ldsAllocationGranuleBytes;
  usage.ldsBytes = (usage.ldsBytes + granule - 1) / granule * granule;
  // llc adds up to six special SGPRs, and inline assembly names no VGPR past v255.
  std::string clobbers = fmt::format("~{{v{}}},~{{s{}}}", std::clamp(usage.vgprs, 1U, 256U) - 1,
                                     std::clamp(usage.sgprs, 7U, limits.maxTotalSgprsPerWave) - 7);
  if (usage.agprs != 0)
    clobbers += fmt::format(",~{{a{}}}", usage.agprs - 1);
  return fmt::format(R"(define amdgpu_kernel void @k{}() {} {{ call void asm sideeffect "", "{}"() ret void }} )",
                     index, attributesOf(usage), clobbers);
}

/// llc's figure, lowered for the trap handler's SGPRs. Nothing where another correction bears on the kernel: those are
/// in tests/corrections.
std::optional<std::uint32_t> correctedWaves(const Arch& arch, const KernelUsage& usage, std::uint32_t waves) {
  const unsigned major = arch.identity().isaVersion.major;
  const bool hasFewWaves = usage.launch.workgroupThreads > 32 && usage.launch.workgroupThreads <= 96;
  if ((major == 6 && usage.ldsBytes > 0) || arch.processor() == "gfx803" ||
      (arch.processor().starts_with("gfx125") && hasFewWaves))
    return std::nullopt;
  if (major >= 10)
    return waves;
  // ROCm/rocm-systems PR 10618 and LLVM's PR 201342. Two processors give every kernel 96 SGPRs.
  const std::uint32_t sgprs = arch.hasFeature("sgpr-init-bug") ? 96 : usage.sgprs;
  return std::min(waves, major >= 8 ? 800 / ((sgprs + 15) / 16 * 16 + 16) : 512 / ((sgprs + 7) / 8 * 8 + 16));
}

/// Compares, with the register counts that llc printed. Returns what limits the kernel, if it can launch.
std::optional<OccupancyLimit> expectAgreement(const Arch& arch, KernelUsage usage, Figures figures) {
  usage.vgprs = figures.at("NumVgprs");
  usage.agprs = figures["NumAgprs"];
  usage.sgprs = figures.at("TotalNumSgprs");
  SCOPED_TRACE(
      fmt::format("{} v{} a{} s{} {}", arch.processor(), usage.vgprs, usage.agprs, usage.sgprs, attributesOf(usage)));
  const Limits& limits = arch.limits();
  const std::uint32_t simds = usage.launch.cuMode ? limits.simdsPerCu : limits.simdsPerWgp.value_or(limits.simdsPerCu);
  const std::optional<std::uint32_t> waves = correctedWaves(arch, usage, figures.at("Occupancy"));
  if (!waves)
    return OccupancyLimit::WaveSlots;
  const bool fits = usage.launch.workgroupThreads <= *waves * simds * usage.launch.waveSize.value();

  const Result<Occupancy> result = tryOccupancy(arch, usage);
  EXPECT_EQ(static_cast<bool>(result), fits) << result.error();
  if (!result)
    return std::nullopt;
  EXPECT_EQ(result->wavesPerSimd, *waves);
  return result->limitedBy;
}

TEST(OccupancyAgainstLlc, RandomKernelsOnEveryProcessorAndMode) {
  constexpr int kernelsPerMode = 40;
  std::map<std::optional<OccupancyLimit>, int> outcomes;
  for (const GPUArchitectureTarget target : SupportedArchitectures) {
    const Arch arch = Arch::load(target);
    RandomKernels random(arch);
    std::vector<KernelUsage> usages;
    std::string module;
    for (const KernelLaunch& mode : modesOf(arch))
      for (int count = 0; count < kernelsPerMode; ++count) {
        usages.push_back(random.next(mode));
        module += kernelFor(arch.limits(), usages.back(), usages.size());
      }
    const std::vector<Figures> kernels = compile(arch, module, "-O0");
    ASSERT_EQ(kernels.size(), usages.size()) << arch.processor();
    for (std::size_t index = 0; index < usages.size(); ++index)
      ++outcomes[expectAgreement(arch, usages[index], kernels[index])];
  }
  // Every limit was met, and so were kernels that cannot launch.
  EXPECT_EQ(outcomes.size(), enumNames(OccupancyLimit{}).size() + 1);
}

TEST(OccupancyAgainstLlc, KernelsWithMoreThan256Vgprs) {
  const Arch arch = Arch::load("gfx1250");
  const KernelUsage usage{.launch = {.workgroupThreads = 32, .waveSize = 32}};
  std::string module;
  for (const int vectors : {9, 12, 17}) {
    // All the loads come before the first store, so all the values are live together.
    std::string loads;
    std::string stores;
    for (int index = 0; index < vectors; ++index) {
      loads += fmt::format("%v{} = load volatile <32 x i32>, ptr addrspace(3) %p\n", index);
      stores += fmt::format("store volatile <32 x i32> %v{}, ptr addrspace(3) %p\n", index);
    }
    module += fmt::format("define amdgpu_kernel void @k{}(ptr addrspace(3) %p) {} {{\n{}{}ret void }}\n", vectors,
                          attributesOf(usage), loads, stores);
  }
  const std::vector<Figures> kernels = compile(arch, module, "-O1");
  ASSERT_EQ(kernels.size(), 3U);
  for (const Figures& figures : kernels) {
    EXPECT_GT(figures.at("NumVgprs"), 256U);
    EXPECT_EQ(expectAgreement(arch, usage, figures), OccupancyLimit::Vgprs);
  }
}

TEST(OccupancyAgainstLlc, OnlyArchdbRoundsLdsUp) {
  // Three times 21,845 bytes fit in 64 KiB; three times 22,016, the next multiple of 512, do not.
  const Arch arch = Arch::load("gfx942");
  const KernelUsage usage{.ldsBytes = 21'845, .launch = {.waveSize = 64}};
  const std::string module = fmt::format("define amdgpu_kernel void @k() {} {{ ret void }}", attributesOf(usage));
  EXPECT_EQ(compile(arch, module, "-O0").at(0).at("Occupancy"), 3U);
  EXPECT_EQ(occupancy(arch, usage).wavesPerSimd, 2U);
}

} // namespace
} // namespace archdb::test
