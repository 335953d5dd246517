#pragma once

#include "device/kfd/partitions.hpp"

#include <span>
#include <string_view>

// data/spec/cards.yaml, which the build compiles in.

namespace archdb::device {

std::span<const DivisibleCard> divisibleCards();

/// The words that a product's name can do without, in lower case.
std::span<const std::string_view> brandWords();

} // namespace archdb::device
