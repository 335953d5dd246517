#pragma once

#include <archdb/detail/target_id.hpp>
#include <archdb/generated/processors.hpp>

namespace archdb::detail {

/// parseTargetId, with the shipped processors' other names ("fiji") looked up.
constexpr TargetId parseTargetIdOrAlias(std::string_view text) noexcept {
  TargetId id = parseTargetId(text);
  if (id.gfx == GPUArchitectureGFX::UNKNOWN)
    for (const ProcessorAlias& alias : processorAliases)
      if (equalsLowerCase(id.processor, alias.name))
        id.gfx = alias.gfx;
  return id;
}

} // namespace archdb::detail
