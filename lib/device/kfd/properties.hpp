#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// The `properties` files of the KFD topology: lines of a key and a decimal number. Keys come and go between kernels,
// so an unknown one is skipped. The parsers throw model::LineError for a known key whose value makes no sense.

namespace archdb::device {

using Property = std::optional<std::uint64_t>;

/// Of one node.
inline constexpr std::size_t maxKfdCaches = 65536;

/// A recording's own key: the errno that kept the machine from using the node.
inline constexpr std::string_view recordedErrnoKey = "archdb_errno";

/// All but uniqueId fit 32 bits.
struct NodeProperties {
  Property cpuCores, simds, simdsPerCu, xccs, gfxTargetVersion, capability;
  Property waveSize, maxWavesPerSimd, ldsKib, clockMhz, memoryBanks, caches;
  Property uniqueId, deviceId, domain, locationId, renderMinor, recordedErrno;

  bool isGpu() const { return simds.value_or(0) != 0; }
};

struct MemoryProperties {
  Property heapType, bytes;
};

struct CacheProperties {
  Property level, kib, type;
};

/// A GPU that this returns has a simdsPerCu that is neither 0 nor above simds.
NodeProperties parseNodeProperties(std::string_view text);
MemoryProperties parseMemoryProperties(std::string_view text);
CacheProperties parseCacheProperties(std::string_view text);

} // namespace archdb::device
