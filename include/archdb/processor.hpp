#pragma once

#include <archdb/detail/target_alias.hpp>
#include <archdb/generated/processors.hpp>
#include <archdb/processor_name.hpp>

#include <string_view>

// What is known about a processor at compile time. All of it is header-only.

namespace archdb {

/// The lenient parser, for names that devices and compilers report. It ignores all after the first colon and gives
/// UNKNOWN for what is no processor's name. A well-formed name gets its value even if archdb has no data for it.
constexpr GPUArchitectureGFX parseProcessor(std::string_view text) noexcept {
  const detail::TargetId id = detail::parseTargetIdOrAlias(text);
  // __amdgcn_processor__ spells generic targets with underscores.
  return id.gfx != GPUArchitectureGFX::UNKNOWN ? id.gfx : processorOfName(id.processor, '_');
}

/// The family of a shipped processor; Family::Unknown for any other.
constexpr Family familyOf(GPUArchitectureGFX gfx) noexcept {
  for (const detail::ProcessorFamily& entry : detail::processorFamilies)
    if (entry.gfx == gfx)
      return entry.family;
  return Family::Unknown;
}

/// A family's display name, such as "AMD CDNA 3".
constexpr std::string_view familyName(Family family) noexcept {
  return detail::familyNames[toString(family).empty() ? 0 : static_cast<std::size_t>(family)];
}

} // namespace archdb
