#pragma once

#include <cstddef>
#include <string>

namespace archdb::device {

/// What HIP_VISIBLE_DEVICES must say for a child of this process to see only the device `index`, of the `devices` that
/// are visible now. Throws Error if the present list does not tell.
std::string hipListForOnly(int index, std::size_t devices);

} // namespace archdb::device
