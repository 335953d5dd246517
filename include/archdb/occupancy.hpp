#pragma once

#include <archdb/arch.hpp>

namespace archdb {

/// How a kernel is compiled and launched.
struct KernelLaunch {
  std::uint32_t workgroupThreads = 256;
  /// 32 or 64; the processor's default if empty.
  std::optional<std::uint32_t> waveSize;
  /// Keeps each workgroup on one CU (`-mcumode`). Processors without WGP mode always do.
  bool cuMode = false;

  constexpr bool operator==(const KernelLaunch&) const = default;
};

/// What a kernel uses, counted as the compiler prints it.
struct KernelUsage {
  std::uint32_t vgprs = 0;    ///< `NumVgprs`: without the AGPRs.
  std::uint32_t agprs = 0;    ///< `NumAgprs`.
  std::uint32_t sgprs = 0;    ///< `TotalNumSgprs`: with VCC, FLAT_SCRATCH and XNACK_MASK.
  std::uint32_t ldsBytes = 0; ///< For one workgroup, static and dynamic together.
  KernelLaunch launch;

  constexpr bool operator==(const KernelUsage&) const = default;
};

/// What keeps a SIMD from holding more waves.
enum class OccupancyLimit : std::uint8_t {
  WaveSlots,     ///< The SIMD is full.
  Vgprs,         ///< The VGPR file; if it is unified, VGPRs and AGPRs together.
  Agprs,         ///< A separate AGPR file.
  Sgprs,         ///< The SGPR file.
  Lds,           ///< No further workgroup's LDS fits.
  WorkgroupSize, ///< No further workgroup of this size finds wave slots, or a barrier.
};
constexpr auto enumNames(OccupancyLimit) {
  return std::to_array<std::string_view>({"wave_slots", "vgprs", "agprs", "sgprs", "lds", "workgroup_size"});
}

/// How much of a kernel is resident at once, when nothing else runs.
struct Occupancy {
  /// The compiler's `Occupancy`, but with LDS and SGPRs allocated as the hardware does.
  std::uint32_t wavesPerSimd = 0;
  /// Of several limits that are reached together, the first in OccupancyLimit's order.
  OccupancyLimit limitedBy = OccupancyLimit::WaveSlots;
  /// Whether workgroups spread over a WGP.
  bool wgpMode = false;
  /// Whole workgroups on one WGP if `wgpMode`, else on one CU.
  std::uint32_t residentWorkgroups = 0;
  std::uint32_t wavesPerWorkgroup = 0;
  /// What the hardware sets aside: VGPRs of a wave (with the AGPRs of a unified file), and LDS of a workgroup.
  std::uint32_t allocatedVgprs = 0;
  std::uint32_t allocatedLdsBytes = 0;

  /// `residentWorkgroups` under the name of its scope; nothing in the other mode.
  constexpr std::optional<std::uint32_t> workgroupsPerCu() const {
    return wgpMode ? std::nullopt : std::optional(residentWorkgroups);
  }
  constexpr std::optional<std::uint32_t> workgroupsPerWgp() const {
    return wgpMode ? std::optional(residentWorkgroups) : std::nullopt;
  }

  constexpr bool operator==(const Occupancy&) const = default;
};

/// The most of each resource that a kernel may use for a given occupancy. All the limits can be reached at once,
/// except as `unifiedVgprs` says.
struct OccupancyBudget {
  std::uint32_t vgprs = 0;
  std::uint32_t agprs = 0;
  /// With a unified file: the most that the VGPRs, rounded up to `agprOffsetGranuleVgprs`, and the AGPRs may add up to.
  std::optional<std::uint32_t> unifiedVgprs;
  std::uint32_t sgprs = 0;
  std::uint32_t ldsBytes = 0;

  constexpr bool operator==(const OccupancyBudget&) const = default;
};

/// Throws Error, naming the limit, for a kernel that cannot launch.
ARCHDB_API Occupancy occupancy(const Arch& arch, const KernelUsage& usage);
ARCHDB_API Result<Occupancy> tryOccupancy(const Arch& arch, const KernelUsage& usage);

/// What a kernel may use and still have `wavesPerSimd` waves or more on a SIMD. Throws Error, naming the limit, if no
/// kernel that is launched this way has so many.
ARCHDB_API OccupancyBudget occupancyBudget(const Arch& arch, std::uint32_t wavesPerSimd,
                                           const KernelLaunch& launch = {});
ARCHDB_API Result<OccupancyBudget> tryOccupancyBudget(const Arch& arch, std::uint32_t wavesPerSimd,
                                                      const KernelLaunch& launch = {});

/// `usage`, with each resource cut just enough for at least one more wave on a SIMD; nothing if no cut gives one. In a
/// unified file, the larger of the VGPRs and the AGPRs is cut first. Throws as occupancy() does.
ARCHDB_API std::optional<KernelUsage> cutForOneMoreWave(const Arch& arch, const KernelUsage& usage);
ARCHDB_API Result<std::optional<KernelUsage>> tryCutForOneMoreWave(const Arch& arch, const KernelUsage& usage);

} // namespace archdb
