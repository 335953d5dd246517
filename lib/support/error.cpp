#include <archdb/error.hpp>
#include <archdb/inline_storage.hpp>

#include <fmt/core.h>

namespace archdb::detail {

void raise(const Failure& failure) { throw Error(failure.code, failure.message); }

void raiseOverCapacity(std::size_t capacity) {
  throw Error(fmt::format("a name or list is longer than its limit of {}", capacity));
}

} // namespace archdb::detail
