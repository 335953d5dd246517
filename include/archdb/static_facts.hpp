#pragma once

#include <archdb/detail/static_lookup.hpp>

#include <optional>

// The shipped data as constant expressions. Header-only; part of <archdb/dispatch.hpp>. ARCHDB_PATH has no say here.

namespace archdb {

/// Both are false for UNKNOWN and for a processor that is not shipped, so guard a fast path with the first, and a
/// static_assert with `!` and the second.
constexpr bool knownToHave(GPUArchitectureGFX gfx, Capability which) noexcept {
  return detail::isKnownAs(gfx, which, true);
}
constexpr bool knownToLack(GPUArchitectureGFX gfx, Capability which) noexcept {
  return detail::isKnownAs(gfx, which, false);
}

/// A shipped processor's limits; nothing for any other.
constexpr std::optional<Limits> limitsOf(GPUArchitectureGFX gfx) noexcept {
  const std::optional<detail::StaticFacts> facts = detail::staticFactsOf(gfx);
  return facts ? std::optional(detail::staticLimits[facts->limitsIndex]) : std::nullopt;
}

} // namespace archdb
