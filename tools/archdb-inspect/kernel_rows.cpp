#include "kernel_rows.hpp"

#include <algorithm>
#include <set>

namespace archdb::inspect {
namespace {

/// `totalVgprs` covers the AGPRs: it is the sum of both kinds in a unified file, and the larger count otherwise.
Result<Occupancy> occupancyWith(const Arch& arch, const Kernel& kernel, std::uint32_t totalVgprs) {
  const Limits& limits = arch.limits();
  KernelUsage usage{.vgprs = totalVgprs,
                    .sgprs = kernel.sgprs,
                    .ldsBytes = kernel.ldsBytesPerWorkgroup,
                    .launch = {kernel.maxThreadsPerWorkgroup, kernel.waveSize, !kernel.wgpMode}};
  if (limits.agprFile == AgprFile::Unified) {
    usage.vgprs = std::min(totalVgprs, limits.maxVgprsPerWave);
    usage.agprs = totalVgprs - usage.vgprs;
  } else if (limits.agprFile == AgprFile::Separate && kernel.agprs == totalVgprs) {
    std::swap(usage.vgprs, usage.agprs);
  }
  return tryOccupancy(arch, usage);
}

/// The compiler pads the descriptor's VGPRs up to the occupancy that it expects, also where LDS sets that. So the
/// padding is named as the limit only where it costs a wave.
Result<Occupancy> occupancyOf(const Arch& arch, const Kernel& kernel) {
  Result<Occupancy> used = occupancyWith(arch, kernel, kernel.vgprs);
  const VgprFile* file = arch.limits().vgprFile(kernel.waveSize);
  if (!used || file == nullptr)
    return used;
  Result<Occupancy> padded = occupancyWith(arch, kernel, kernel.vgprBlocks * file->encodingGranuleVgprs);
  return padded && padded->wavesPerSimd >= used->wavesPerSimd ? used : padded;
}

void addRows(KernelRows& result, const CodeObject& code, std::size_t bundle, GPUArchitectureGFX processor) {
  if (!code.kernels) {
    ++result.unreadCodeObjects;
    return;
  }
  const Result<Arch> arch = Arch::tryLoad(processor);
  for (const Kernel& kernel : *code.kernels)
    result.rows.push_back({&kernel, &code, bundle, processor, arch ? occupancyOf(*arch, kernel) : arch.failure()});
}

} // namespace

KernelRows listKernels(const Inventory& inventory, std::span<const Verdict> verdicts) {
  KernelRows result;
  for (std::size_t bundle = 0; bundle < inventory.bundles.size(); ++bundle) {
    if (verdicts.empty())
      for (const CodeObject& code : inventory.bundles[bundle].codeObjects)
        addRows(result, code, bundle, code.key.value_or(GPUArchitectureTarget{}).gfx);
    std::set<std::pair<const CodeObject*, GPUArchitectureGFX>> seen;
    for (const Verdict& verdict : verdicts)
      if (const CodeObject* code = verdict.chosen[bundle];
          code != nullptr && seen.emplace(code, verdict.device.gfx).second)
        addRows(result, *code, bundle, verdict.device.gfx);
  }
  std::ranges::stable_sort(result.rows, {},
                           [](const KernelRow& row) { return row.occupancy ? row.occupancy->wavesPerSimd : 0; });
  return result;
}

} // namespace archdb::inspect
