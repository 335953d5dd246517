#include "support/attempt.hpp"

#include <archdb/arch.hpp>
#include <archdb/compatibility.hpp>
#include <archdb/cover.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace archdb {
namespace {

std::set<GPUArchitectureGFX> processorsOf(std::span<const GPUArchitectureTarget> fleet) {
  std::set<GPUArchitectureGFX> processors;
  for (const GPUArchitectureTarget device : fleet) {
    const Arch arch = Arch::load(device);
    if (isGeneric(device.gfx))
      processors.insert(arch.members().begin(), arch.members().end());
    else
      processors.insert(device.gfx);
  }
  return processors;
}

/// The generic target that may serve `gfx`, or else `gfx`.
GPUArchitectureGFX widestTarget(GPUArchitectureGFX gfx, const NameList& keep) {
  const Arch own = Arch::load(gfx);
  const Arch widest = Arch::load(genericTargetOf(gfx).value_or(gfx));
  // Counting asks about every name, so a misspelt one is always an error.
  const auto lost = std::ranges::count_if(keep, [&](const auto& name) { return own.has(name) && !widest.has(name); });
  return lost == 0 ? widest.target().gfx : gfx;
}

std::uint32_t vgprsPerSimd(const Limits& limits) {
  return limits.wave32.value_or(limits.wave64.value_or(VgprFile{})).vgprsPerSimd;
}

CoveredProcessor lossOf(const Arch& own, const Arch& built) {
  CoveredProcessor loss{own.target().gfx};
  if (own == built)
    return loss;
  for (const Capability which : enumValues<Capability>())
    if (own.capability(which).value_or(false) && !built.capability(which).value_or(false))
      loss.lostCapabilities.push_back(which);
  for (const Instruction instruction : own.instructions())
    if (!built.instruction(instruction.mnemonic()))
      loss.lostInstructions.push_back(instruction.mnemonic());
  const std::uint32_t lds = own.limits().ldsBytesPerWorkgroup;
  loss.lostLdsBytesPerWorkgroup = lds - std::min(lds, built.limits().ldsBytesPerWorkgroup);
  const std::uint32_t vgprs = vgprsPerSimd(own.limits());
  loss.lostVgprsPerSimd = vgprs - std::min(vgprs, vgprsPerSimd(built.limits()));
  return loss;
}

} // namespace

// No processor belongs to two generic targets, so taking each group by itself gives the minimum.
std::vector<CoveringTarget> cover(std::span<const GPUArchitectureTarget> fleet, const NameList& keep) {
  std::map<GPUArchitectureGFX, std::vector<GPUArchitectureGFX>> groups;
  for (const GPUArchitectureGFX gfx : processorsOf(fleet))
    groups[widestTarget(gfx, keep)].push_back(gfx);

  std::vector<CoveringTarget> targets;
  for (const auto& [widest, processors] : groups) {
    const Arch built = Arch::load(processors.size() == 1 ? processors.front() : widest);
    CoveringTarget& entry = targets.emplace_back(CoveringTarget{built.target()});
    for (const GPUArchitectureGFX gfx : processors)
      entry.covers.push_back(lossOf(Arch::load(gfx), built));
  }
  std::ranges::sort(targets, {}, &CoveringTarget::target);
  return targets;
}

Result<std::vector<CoveringTarget>> tryCover(std::span<const GPUArchitectureTarget> fleet, const NameList& keep) {
  return attempt([&] { return cover(fleet, keep); });
}

} // namespace archdb
