#pragma once

#include <cstddef>
#include <functional>

namespace archdb {

/// Calls `work` with each number below `count`, on every core, and waits. If calls throw, so does this, with the
/// exception of the lowest number.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace archdb
