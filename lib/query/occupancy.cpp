#include "support/attempt.hpp"
#include "support/rounding.hpp"

#include <archdb/occupancy.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>

// Each input is compared with its limit before any arithmetic, and the reader bounds the limits, so nothing wraps.

namespace archdb {
namespace {

using std::uint32_t;

/// Out of line, to keep formatting off the fast path. The message follows the processor's name.
template <class... Arguments>
[[noreturn, gnu::cold, gnu::noinline]] void refuse(const Arch& arch, fmt::format_string<Arguments...> message,
                                                   Arguments... arguments) {
  throw Error(ErrorCode::Unsupported,
              fmt::format("{} {}", arch.processor(), fmt::vformat(message, fmt::make_format_args(arguments...))));
}

void requireAtMost(const Arch& arch, uint32_t used, uint32_t most, const char* what, const char* key) {
  if (used > most)
    refuse(arch, "allows {} {} ({}), but the kernel has {}; use no more than that", most, what, key, used);
}

/// The CU or WGP that the workgroups of a launch share.
struct Site {
  const VgprFile& file;
  bool isWgp;
  uint32_t waveSize;
  uint32_t simds;
  uint32_t ldsBytes;
  uint32_t wavesPerWorkgroup;
  /// As many as find wave slots and barriers.
  uint32_t maxWorkgroups;

  /// On the fullest SIMD, with the waves spread evenly.
  uint32_t wavesPerSimd(uint32_t workgroups) const { return divideUp(workgroups * wavesPerWorkgroup, simds); }
  const char* name() const { return isWgp ? "WGP" : "CU"; }
};

[[gnu::always_inline]] inline Site siteOf(const Arch& arch, const KernelLaunch& launch) {
  const Limits& limits = arch.limits();
  const uint32_t waveSize = launch.waveSize.value_or(limits.defaultWaveSize);
  const VgprFile* const file = limits.vgprFile(waveSize);
  if (file == nullptr)
    refuse(arch, "has no wave size {}; use {}", waveSize,
           limits.wave32 && limits.wave64 ? "32 or 64" : (limits.wave32 ? "32" : "64"));
  if (launch.workgroupThreads == 0)
    refuse(arch, "cannot launch a workgroup of 0 threads; use 1 to {}", limits.maxThreadsPerWorkgroup);
  requireAtMost(arch, launch.workgroupThreads, limits.maxThreadsPerWorkgroup, "threads in a workgroup",
                "max_threads_per_workgroup");

  const bool isWgp = !launch.cuMode && limits.hasWgpMode();
  const uint32_t simds = isWgp ? limits.simdsPerWgp.value_or(1) : limits.simdsPerCu;
  const uint32_t barriers =
      isWgp ? limits.maxMultiWaveWorkgroupsPerWgp.value_or(1) : limits.maxMultiWaveWorkgroupsPerCu;
  const uint32_t waves = (launch.workgroupThreads + waveSize - 1) >> std::countr_zero(waveSize);
  const uint32_t slots = simds * limits.maxWavesPerSimd;
  if (waves > slots)
    refuse(arch, "has {} wave slots for a workgroup (max_waves_per_simd), but {} threads are {} waves; use fewer",
           slots, launch.workgroupThreads, waves);
  return {.file = *file,
          .isWgp = isWgp,
          .waveSize = waveSize,
          .simds = simds,
          .ldsBytes = isWgp ? limits.ldsBytesPerWgp.value_or(0) : limits.ldsBytesPerCu,
          .wavesPerWorkgroup = waves,
          .maxWorkgroups = waves == 1 ? slots : std::min(slots / waves, barriers)};
}

/// How much of the VGPR file a wave needs.
uint32_t vgprsNeeded(const Limits& limits, const KernelUsage& usage) {
  if (usage.agprs != 0 && limits.agprOffsetGranuleVgprs)
    return roundUp(usage.vgprs, *limits.agprOffsetGranuleVgprs) + usage.agprs;
  return std::max({usage.vgprs, usage.agprs, 1U});
}

uint32_t wavesBySgprs(const Limits& limits, uint32_t sgprs) {
  uint32_t waves = 0;
  for (const SgprStep& step : limits.sgprSteps)
    waves = std::max(waves, sgprs <= step.maxSgprs ? step.wavesPerSimd : 0);
  return waves;
}

uint32_t sgprsForWaves(const Limits& limits, uint32_t waves) {
  uint32_t sgprs = 0;
  for (const SgprStep& step : limits.sgprSteps)
    if (step.wavesPerSimd >= waves)
      sgprs = step.maxSgprs;
  return sgprs;
}

uint32_t vgprsForWaves(const VgprFile& file, uint32_t waves) {
  return roundDown(file.vgprsPerSimd / waves, file.allocationGranuleVgprs);
}

/// The occupancy of a kernel that uses nothing.
uint32_t mostWaves(const Arch& arch, const KernelLaunch& launch) {
  return occupancy(arch, {.launch = launch}).wavesPerSimd;
}

} // namespace

Occupancy occupancy(const Arch& arch, const KernelUsage& usage) {
  const Limits& limits = arch.limits();
  const Site site = siteOf(arch, usage.launch);
  if (usage.agprs != 0 && limits.agprFile == AgprFile::None)
    refuse(arch, "has no AGPRs, but the kernel has {}; keep accumulators in VGPRs", usage.agprs);
  requireAtMost(arch, usage.vgprs, limits.maxVgprsPerWave, "VGPRs in a wave", "max_vgprs_per_wave");
  requireAtMost(arch, usage.agprs, limits.maxAgprsPerWave, "AGPRs in a wave", "max_agprs_per_wave");
  requireAtMost(arch, usage.sgprs, limits.maxTotalSgprsPerWave, "SGPRs in a wave", "max_total_sgprs_per_wave");
  requireAtMost(arch, usage.ldsBytes, limits.ldsBytesPerWorkgroup, "bytes of LDS for a workgroup",
                "lds_bytes_per_workgroup");

  const uint32_t vgprs = roundUp(vgprsNeeded(limits, usage), site.file.allocationGranuleVgprs);
  const uint32_t ldsBytes = roundUp(usage.ldsBytes, limits.ldsAllocationGranuleBytes);
  const uint32_t byVgprs = site.file.vgprsPerSimd / vgprs;
  const uint32_t bySgprs = wavesBySgprs(limits, usage.sgprs);
  const uint32_t byRegisters = std::min(byVgprs, bySgprs);
  const uint32_t fitLds = ldsBytes == 0 ? UINT32_MAX : site.ldsBytes / ldsBytes;
  const uint32_t fitRegisters = byRegisters * site.simds / site.wavesPerWorkgroup;
  const bool agprsLead = limits.agprFile == AgprFile::Separate && usage.agprs > usage.vgprs;

  if (fitLds == 0)
    refuse(arch, "has {} bytes of LDS in a {}, but a workgroup takes {}; use less", site.ldsBytes, site.name(),
           ldsBytes);
  if (fitRegisters == 0) {
    const uint32_t needed = site.wavesPerSimd(1);
    const bool vector = byVgprs < needed;
    refuse(arch,
           "cannot launch a workgroup of {} threads: it puts {} waves on a SIMD, whose {} hold only {} of this kernel; "
           "use at most {} of them in a wave, or at most {} threads",
           usage.launch.workgroupThreads, needed, vector ? (agprsLead ? "AGPRs" : "VGPRs") : "SGPRs", byRegisters,
           vector ? vgprsForWaves(site.file, needed) : sgprsForWaves(limits, needed),
           byRegisters * site.simds * site.waveSize);
  }

  const uint32_t workgroups = std::min(site.maxWorkgroups, fitLds);
  const uint32_t waves = std::min(byRegisters, site.wavesPerSimd(workgroups));
  // From the last in order to the first, which the compiler can do without branches.
  OccupancyLimit limit = fitLds <= site.maxWorkgroups ? OccupancyLimit::Lds : OccupancyLimit::WorkgroupSize;
  if (waves == bySgprs)
    limit = OccupancyLimit::Sgprs;
  if (waves == byVgprs)
    limit = agprsLead ? OccupancyLimit::Agprs : OccupancyLimit::Vgprs;
  if (waves == limits.maxWavesPerSimd)
    limit = OccupancyLimit::WaveSlots;
  return {.wavesPerSimd = waves,
          .limitedBy = limit,
          .wgpMode = site.isWgp,
          .residentWorkgroups = std::min(workgroups, fitRegisters),
          .wavesPerWorkgroup = site.wavesPerWorkgroup,
          .allocatedVgprs = vgprs,
          .allocatedLdsBytes = ldsBytes};
}

OccupancyBudget occupancyBudget(const Arch& arch, uint32_t wavesPerSimd, const KernelLaunch& launch) {
  const Limits& limits = arch.limits();
  const Occupancy best = occupancy(arch, {.launch = launch});
  if (wavesPerSimd == 0 || wavesPerSimd > best.wavesPerSimd)
    refuse(arch, "cannot have {} waves on a SIMD: with workgroups of {} threads the limit ({}) is {}; ask for 1 to {}",
           wavesPerSimd, launch.workgroupThreads, toString(best.limitedBy), best.wavesPerSimd, best.wavesPerSimd);

  const Site site = siteOf(arch, launch);
  // However few waves are asked for, one whole workgroup must fit.
  const uint32_t waves = std::max(wavesPerSimd, site.wavesPerSimd(1));
  const uint32_t workgroups = (waves - 1) * site.simds / site.wavesPerWorkgroup + 1;
  const uint32_t vgprs = vgprsForWaves(site.file, waves);
  return {.vgprs = std::min(vgprs, limits.maxVgprsPerWave),
          .agprs = std::min(vgprs, limits.maxAgprsPerWave),
          .unifiedVgprs = limits.agprFile == AgprFile::Unified ? std::optional(vgprs) : std::nullopt,
          .sgprs = sgprsForWaves(limits, waves),
          .ldsBytes = std::min(roundDown(site.ldsBytes / workgroups, limits.ldsAllocationGranuleBytes),
                               limits.ldsBytesPerWorkgroup)};
}

std::optional<KernelUsage> cutForOneMoreWave(const Arch& arch, const KernelUsage& usage) {
  const uint32_t waves = occupancy(arch, usage).wavesPerSimd;
  if (waves == mostWaves(arch, usage.launch))
    return std::nullopt;

  const OccupancyBudget budget = occupancyBudget(arch, waves + 1, usage.launch);
  KernelUsage cut = usage;
  cut.sgprs = std::min(usage.sgprs, budget.sgprs);
  cut.ldsBytes = std::min(usage.ldsBytes, budget.ldsBytes);
  cut.vgprs = std::min(usage.vgprs, budget.vgprs);
  cut.agprs = std::min(usage.agprs, budget.agprs);
  if (budget.unifiedVgprs && vgprsNeeded(arch.limits(), cut) > *budget.unifiedVgprs) {
    const uint32_t total = *budget.unifiedVgprs;
    const uint32_t granule = arch.limits().agprOffsetGranuleVgprs.value_or(1);
    cut.vgprs = std::min(cut.vgprs, roundDown(std::max(total - cut.agprs, total / 2), granule));
    cut.agprs = std::min(cut.agprs, total - roundUp(cut.vgprs, granule));
  }
  return cut;
}

Result<Occupancy> tryOccupancy(const Arch& arch, const KernelUsage& usage) {
  return attempt([&] { return occupancy(arch, usage); });
}

Result<OccupancyBudget> tryOccupancyBudget(const Arch& arch, uint32_t wavesPerSimd, const KernelLaunch& launch) {
  return attempt([&] { return occupancyBudget(arch, wavesPerSimd, launch); });
}

Result<std::optional<KernelUsage>> tryCutForOneMoreWave(const Arch& arch, const KernelUsage& usage) {
  return attempt([&] { return cutForOneMoreWave(arch, usage); });
}

} // namespace archdb
