#pragma once

#include <archdb/difference.hpp>

#include <functional>

namespace archdb::detail {

using DifferenceVisitor = std::function<void(const Difference&)>;

/// As differences(), one at a time. Distant processors have thousands, which take longer to keep than to find.
void visitDifferences(const Arch& first, const Arch& second, const DifferenceVisitor& visit);

} // namespace archdb::detail
