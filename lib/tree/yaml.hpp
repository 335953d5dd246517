#pragma once

#include "tree/node.hpp"

#include <string>
#include <string_view>

namespace archdb::model {

/// What a YAML file may hold. docs/yaml.md states the same.
inline constexpr std::size_t maxYamlBytes = std::size_t{8} << 20U;
inline constexpr std::size_t maxYamlValues = 500'000;
inline constexpr std::size_t maxYamlDepth = 32;

/// Parses one YAML document, with aliases expanded. Bad syntax, a duplicate key, an empty document and input past the
/// limits throw LineError: see inFile().
Node parseYaml(std::string_view bytes);

/// Writes a map, with one line for each item of its collections.
std::string emitYaml(const Node& root, std::string_view comment);

} // namespace archdb::model
