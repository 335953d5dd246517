#pragma once

#include "tree/node.hpp"

#include <archdb/arch.hpp>

#include <string>
#include <vector>

namespace archdb::report {

/// Everything that the page shows. page/data.js describes the tree.
model::Node describe(std::vector<Arch> archs);

/// The HTML page for what describe() gave.
std::string toPage(const model::Node& data);

} // namespace archdb::report
