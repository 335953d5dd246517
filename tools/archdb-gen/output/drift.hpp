#pragma once

#include <string>
#include <string_view>

namespace archdb::gen {

/// One line that names the keys at which a YAML or JSON file differs from the text that it should have.
std::string describeDrift(std::string_view found, std::string_view expected);

} // namespace archdb::gen
