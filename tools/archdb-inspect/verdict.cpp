#include "verdict.hpp"

#include "support/text.hpp"

#include <archdb/compatibility.hpp>
#include <archdb/detail/list_words.hpp>
#include <archdb/detail/load_rule.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace archdb::inspect {
namespace {

constexpr std::array features{&GPUArchitectureFeatures::sramecc, &GPUArchitectureFeatures::xnack};
using Feature = decltype(features)::value_type;

bool pins(const CodeObject& code, Feature feature) {
  return code.key && code.key->features.*feature != FeatureSetting::Unspecified;
}

/// Whether the rule of compatibility applies to the code's target.
bool isCandidate(const CodeObject& code) {
  return code.problem.empty() || (code.undecided && code.key && !isUnknownGeneric(code.key->gfx));
}

/// As the runtime: machine code first, and SPIR-V, which it compiles, only failing that. The choice may be
/// undecided code.
const CodeObject* choose(const DescribedBundle& bundle, GPUArchitectureTarget device) {
  std::vector<GPUArchitectureTarget> targets;
  const CodeObject* spirv = nullptr;
  for (const CodeObject& code : bundle.codeObjects) {
    targets.push_back(isCandidate(code) ? code.key.value_or(GPUArchitectureTarget{}) : GPUArchitectureTarget{});
    if (code.target == detail::spirvTargetName && code.problem.empty())
      spirv = &code;
  }
  const std::optional<std::size_t> best = bestCodeObject(targets, device);
  if (best)
    return &bundle.codeObjects[*best];
  if (spirv != nullptr)
    return spirv;
  const auto maySuit = std::ranges::find_if(bundle.codeObjects, [&](const CodeObject& code) {
    return code.undecided &&
           (!code.key || (isUnknownGeneric(code.key->gfx) && detail::mayCover(code.key->gfx, device.gfx)));
  });
  return maySuit == bundle.codeObjects.end() ? nullptr : &*maySuit;
}

void explain(const DescribedBundle& bundle, Verdict& verdict) {
  const GPUArchitectureTarget device = verdict.device;
  GPUArchitectureTarget missing{device.gfx};
  std::vector<std::string_view> others;
  for (const CodeObject& code : bundle.codeObjects) {
    if (!code.problem.empty() && !code.undecided) {
      verdict.reasons.push_back(fmt::format("{} is of no use: {}", code.target, code.problem));
    } else if (code.key && suitsProcessor(code, device.gfx)) {
      verdict.reasons.push_back(checkCompatibility(*code.key, device).reason());
      // Clang refuses the new target beside this one unless both pin the same features.
      for (const Feature feature : features)
        if (code.key->gfx == device.gfx && pins(code, feature))
          missing.features.*feature = device.features.*feature;
    } else {
      others.push_back(code.target);
    }
  }
  if (verdict.reasons.empty()) {
    const std::optional<GPUArchitectureGFX> generic = genericTargetOf(device.gfx);
    verdict.reasons.push_back(fmt::format("there is no code for {}{}, only for {}", toString(device.gfx),
                                          generic ? " or " + toString(*generic) : "", join(others)));
  }
  verdict.offloadArch = missing;
}

Verdict judgeMode(const Inventory& inventory, GPUArchitectureTarget device) {
  Verdict verdict{device};
  std::vector<std::string> doubts = inventory.skipped;
  const CodeObject* undecided = nullptr;
  for (const DescribedBundle& bundle : inventory.bundles) {
    const CodeObject* code = choose(bundle, device);
    if (code == nullptr && !verdict.firstWithoutCode) {
      verdict.firstWithoutCode = verdict.chosen.size();
      explain(bundle, verdict);
    }
    if (code != nullptr && code->undecided)
      undecided = std::exchange(code, nullptr);
    verdict.chosen.push_back(code);
  }
  if (undecided != nullptr)
    doubts.push_back(fmt::format("{}: {}", undecided->target, undecided->problem));

  if (verdict.firstWithoutCode) {
    verdict.loads = false;
  } else if (!doubts.empty()) {
    verdict.reasons = std::move(doubts);
  } else if (inventory.bundles.empty()) {
    verdict.loads = false;
    verdict.reasons.emplace_back("no GPU code was found in the file");
    verdict.offloadArch = GPUArchitectureTarget{device.gfx};
  } else {
    verdict.loads = true;
  }
  return verdict;
}

bool dependsOn(const Inventory& inventory, GPUArchitectureGFX gfx, Feature feature) {
  return std::ranges::any_of(inventory.bundles, [&](const DescribedBundle& bundle) {
    return std::ranges::any_of(
        bundle.codeObjects, [&](const CodeObject& code) { return pins(code, feature) && suitsProcessor(code, gfx); });
  });
}

} // namespace

std::size_t Verdict::bundlesWithCode() const {
  return chosen.size() - static_cast<std::size_t>(std::ranges::count(chosen, nullptr));
}

bool suitsProcessor(const CodeObject& code, GPUArchitectureGFX gfx) {
  return code.key && isCandidate(code) && checkCompatibility({code.key->gfx}, {gfx});
}

std::vector<Verdict> judge(const Inventory& inventory, GPUArchitectureTarget device) {
  std::vector<GPUArchitectureTarget> modes{device};
  for (const Feature feature : features) {
    if (device.features.*feature != FeatureSetting::Unspecified || !dependsOn(inventory, device.gfx, feature))
      continue;
    for (GPUArchitectureTarget mode : std::exchange(modes, {})) {
      for (const FeatureSetting setting : {FeatureSetting::Off, FeatureSetting::On}) {
        mode.features.*feature = setting;
        modes.push_back(mode);
      }
    }
  }
  std::vector<Verdict> verdicts;
  verdicts.reserve(modes.size());
  for (const GPUArchitectureTarget mode : modes)
    verdicts.push_back(judgeMode(inventory, mode));
  return verdicts;
}

} // namespace archdb::inspect
