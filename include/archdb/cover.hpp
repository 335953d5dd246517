#pragma once

#include <archdb/generated/capabilities.hpp>
#include <archdb/name_list.hpp>
#include <archdb/target.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace archdb {

/// A processor of the fleet, and what it gives up by running its build target's code in place of its own.
struct CoveredProcessor {
  GPUArchitectureGFX gfx = GPUArchitectureGFX::UNKNOWN;
  std::vector<Capability> lostCapabilities;
  /// Mnemonics, sorted. The views stay valid for the life of the process.
  std::vector<std::string_view> lostInstructions;
  std::uint32_t lostLdsBytesPerWorkgroup = 0;
  /// VGPRs that the compiler does not count on when it plans occupancy; in wave32, if the processor has that.
  std::uint32_t lostVgprsPerSimd = 0;
};

/// One --offload-arch and the processors that it serves.
struct CoveringTarget {
  GPUArchitectureTarget target;
  std::vector<CoveredProcessor> covers;
};

/// The fewest build targets whose code loads on every device of `fleet`, in order. A generic target is used only where
/// it serves two or more processors, and no feature is pinned. A processor whose generic target lacks something that
/// it has and `keep` names (as Arch::has takes names) gets its own target. A generic target in `fleet` stands for its
/// members. Throws Error for an unknown processor or name.
ARCHDB_API std::vector<CoveringTarget> cover(std::span<const GPUArchitectureTarget> fleet, const NameList& keep = {});
ARCHDB_API Result<std::vector<CoveringTarget>> tryCover(std::span<const GPUArchitectureTarget> fleet,
                                                        const NameList& keep = {});

} // namespace archdb
