#pragma once

#include <cstddef>

// The part of HIP's binary interface that archdb uses, so that it builds without HIP's headers. The tests hold the
// HIP 5 figures against the real headers.

namespace archdb::device {

inline constexpr int hipStatusSuccess = 0;
inline constexpr int hipStatusNoDevice = 100;

/// Byte offsets in hipDeviceProp_t, and the function that fills in that layout. With the other layout's function they
/// would give garbage.
struct HipLayout {
  const char* function;
  std::size_t size;
  std::size_t name;
  std::size_t gcnArchName;
  std::size_t totalGlobalMem;
  std::size_t sharedMemPerBlock;
  std::size_t warpSize;
  std::size_t clockRate;
  std::size_t multiProcessorCount;
  std::size_t l2CacheSize;
  std::size_t integrated;
};

inline constexpr std::size_t hipTextBytes = 256;
inline constexpr HipLayout hip5Layout{"hipGetDeviceProperties", 792, 0, 396, 256, 264, 276, 308, 336, 340, 652};
/// HIP 7 keeps this one. Both still export HIP 5's function too, with HIP 5's layout.
inline constexpr HipLayout hip6Layout{"hipGetDevicePropertiesR0600", 1472, 0, 1160, 288, 296, 308, 348, 388, 616, 396};

} // namespace archdb::device
