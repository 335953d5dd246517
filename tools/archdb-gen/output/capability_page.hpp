#pragma once

#include "spec.hpp"

#include <string>

namespace archdb::gen {

/// The text of docs/capabilities.md.
std::string capabilityPage(const Spec& spec);

} // namespace archdb::gen
