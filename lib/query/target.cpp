#include <archdb/target.hpp>

#include "target/target_id.hpp"

#include <ostream>

// Printing the key. It is not in lib/target, because its header needs the enumerators that data/ gives.

namespace archdb {

std::string GPUArchitectureTarget::toString() const { return detail::targetIdText(processorName(gfx), features); }

std::ostream& operator<<(std::ostream& stream, GPUArchitectureGFX gfx) { return stream << toString(gfx); }

std::ostream& operator<<(std::ostream& stream, const GPUArchitectureTarget& target) {
  return stream << target.toString();
}

} // namespace archdb
