#pragma once

#include <string>

namespace archdb::gen {

class Spec;

/// The text of docs/capabilities.md.
std::string capabilityPage(const Spec& spec);

} // namespace archdb::gen
