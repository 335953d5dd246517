#pragma once

#include <archdb/detail/target_id.hpp>
#include <archdb/identity.hpp>
#include <archdb/target_features.hpp>

// The errors of target IDs, worded once for the library and the generator.

namespace archdb::detail {

[[noreturn]] void raiseBadWord(std::string_view badWord, std::string_view targetId);
[[noreturn]] void raiseNoSuchSetting(GPUArchitectureFeatures features, const Identity& identity);

/// The settings of a target ID. Throws Error if one is malformed.
inline GPUArchitectureFeatures requireFeatures(const TargetId& id) {
  if (id.hasBadWord) [[unlikely]]
    raiseBadWord(id.badWord, id.text);
  return {id.features.sramecc, id.features.xnack};
}

/// Throws Error if `features` pins one that the processor lacks.
inline void checkSettings(GPUArchitectureFeatures features, const Identity& identity) {
  const auto highest = [](bool selectable) { return selectable ? FeatureSetting::On : FeatureSetting::Unspecified; };
  if (features.sramecc > highest(identity.srameccSelectable) || features.xnack > highest(identity.xnackSelectable))
      [[unlikely]]
    raiseNoSuchSetting(features, identity);
}

/// The canonical target ID.
std::string targetIdText(std::string_view processor, GPUArchitectureFeatures features);

} // namespace archdb::detail
