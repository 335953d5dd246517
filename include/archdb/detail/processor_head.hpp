#pragma once

#include <archdb/detail/capability_bits.hpp>
#include <archdb/limits.hpp>

namespace archdb::detail {

/// The start of a processor's record in the image: what the inline queries read.
struct ProcessorHead {
  CapabilityBits capabilities;
  Limits limits;
};

} // namespace archdb::detail
