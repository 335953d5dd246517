// Figures that LLVM never prints, found from the occupancy that it reports for well-chosen kernels.
#pragma once

#include "probes/limits/kernels.hpp"

#include <archdb/limits.hpp>

namespace archdb::gen {

/// What the workgroups of one CU, or of one WGP, share.
struct WorkgroupPool {
  uint32_t simds = 0;
  uint32_t ldsBytes = 0;
  uint32_t multiWaveWorkgroups = 0;
};

/// The VGPR file under these features. Reads `maxWavesPerSimd` and `maxVgprsPerWave` of `known`.
VgprFile fitVgprFile(KernelCompiler& compiler, const std::string& features, const Limits& known);

/// The pool under these features. Reads the default wave size and the per-SIMD and per-workgroup figures of `known`.
WorkgroupPool fitWorkgroupPool(KernelCompiler& compiler, const std::string& features, const Limits& known);

/// The SGPR counts at which the occupancy falls, up to that of `greediest`. Reads `maxSgprsPerWave` of `known`.
std::vector<SgprStep> findSgprSteps(KernelCompiler& compiler, const KernelFigures& greediest, const Limits& known);

} // namespace archdb::gen
