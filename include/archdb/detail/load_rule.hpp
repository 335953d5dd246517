#pragma once

#include <archdb/feature_setting.hpp>
#include <archdb/mismatch.hpp>
#include <archdb/processor_name.hpp>

// Which code loads on which device: the rule of isCodeObjectCompatibleWithDevice in ROCm/clr,
// hipamd/src/hip_code_object.cpp. A `Target` is a GPUArchitectureTarget or a TargetId. The rule knows no data, so the
// caller's `isMember(gfx, generic)` tells which processors a generic target covers.

namespace archdb::detail {

/// Whether `code` is a generic target that could have `device` among its members.
constexpr bool mayCover(GPUArchitectureGFX code, GPUArchitectureGFX device) {
  return isGeneric(code) && generationOf(code) == generationOf(device);
}

template <class IsMember>
constexpr bool processorRuns(GPUArchitectureGFX code, GPUArchitectureGFX device, IsMember isMember) {
  if (code == device)
    return code != GPUArchitectureGFX{};
  return mayCover(code, device) && isMember(device, code);
}

constexpr bool settingRuns(FeatureSetting code, FeatureSetting device) {
  return code == FeatureSetting::Unspecified || code == device;
}

template <class Target, class IsMember>
constexpr Mismatch findMismatch(const Target& code, const Target& device, IsMember isMember) {
  if (!processorRuns(code.gfx, device.gfx, isMember))
    return Mismatch::Processor;
  if (!settingRuns(code.features.sramecc, device.features.sramecc))
    return Mismatch::Sramecc;
  return settingRuns(code.features.xnack, device.features.xnack) ? Mismatch::None : Mismatch::Xnack;
}

/// Of the code objects that load, the first with the highest preference is taken: specific before generic, then the
/// one that pins more features. It is always above 0.
template <class Target>
constexpr int preference(const Target& code) {
  const auto pinned = [](FeatureSetting setting) { return setting == FeatureSetting::Unspecified ? 0 : 1; };
  return (isGeneric(code.gfx) ? 1 : 4) + pinned(code.features.sramecc) + pinned(code.features.xnack);
}

/// Picks among the code objects that are offered to it one by one.
template <class Target, class IsMember>
class CodeChoice {
public:
  constexpr CodeChoice(const Target& device, IsMember isMember) : device_(device), isMember_(isMember) {}

  /// Whether `code` loads and is the best so far.
  constexpr bool offer(const Target& code) {
    // Whether a generic target loads costs a lookup, so that is asked last.
    if ((best_ != 0 && preference(code) <= best_) || findMismatch(code, device_, isMember_) != Mismatch::None)
      return false;
    best_ = preference(code);
    return true;
  }

private:
  Target device_;
  IsMember isMember_;
  int best_ = 0;
};

} // namespace archdb::detail
