#pragma once

#include "tree/node.hpp"

#include <archdb/difference.hpp>

#include <functional>

namespace archdb::detail {

using DifferenceVisitor = std::function<void(const Difference&)>;

/// As differences(), one at a time. Distant processors have thousands, which take longer to keep than to find.
void visitDifferences(const Arch& first, const Arch& second, const DifferenceVisitor& visit);

/// The facts of a target that are compared as one tree.
model::Node comparedSummary(const Arch& arch);
/// What tells a matrix instruction or a hazard from the others of its processor, in a key.
std::string labelOf(const MatrixInstruction& matrix);
std::string labelOf(const Hazard& hazard);

} // namespace archdb::detail
