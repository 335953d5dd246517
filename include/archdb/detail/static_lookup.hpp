#pragma once

#include <archdb/generated/capabilities.hpp>
#include <archdb/generated/static_tables.hpp>

#include <cstdint>
#include <optional>

namespace archdb::detail {

// These return values: under UBSan, g++ can't compare the address of a table with null in a constant expression.
constexpr std::optional<StaticFacts> staticFactsOf(GPUArchitectureGFX gfx) noexcept {
  for (const StaticFacts& facts : staticFacts)
    if (facts.gfx == gfx)
      return facts;
  return std::nullopt;
}

constexpr bool isKnownAs(GPUArchitectureGFX gfx, Capability which, bool present) noexcept {
  const std::optional<StaticFacts> facts = staticFactsOf(gfx);
  const auto index = static_cast<std::uint8_t>(which);
  return facts && facts->capabilities.isKnown(index) && facts->capabilities.isPresent(index) == present;
}

/// Whether `generic` is the generic target that covers `gfx`.
constexpr bool isCoveredBy(GPUArchitectureGFX gfx, GPUArchitectureGFX generic) noexcept {
  const std::optional<StaticFacts> facts = isGeneric(generic) ? staticFactsOf(gfx) : std::nullopt;
  return facts && facts->generic == generic;
}

} // namespace archdb::detail
