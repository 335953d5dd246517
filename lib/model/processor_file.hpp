#pragma once

#include "model/processor.hpp"
#include "tree/node.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace archdb::model {

inline constexpr int formatVersion = 2;

/// The names that data/spec declares, each list in the order of its enumerators.
struct Vocabulary {
  std::vector<std::string_view> families;
  std::vector<std::string_view> capabilities;
};

/// Reads the text of a processor's whole file. Errors start with `path` and the line. If the file is named after a
/// processor, it must describe that one.
Processor parseProcessorFile(std::string_view text, const std::string& path, const Vocabulary& vocabulary);
Processor readProcessorFile(const std::string& path, const Vocabulary& vocabulary);

/// The text of a processor's file; the same facts always give the same bytes.
std::string writeProcessorFile(const Processor& processor);

/// The JSON Schema of a processor's file.
Node jsonSchema();

bool isYamlOrJsonName(std::string_view path);
/// The processor that a path such as `data/gfx942.yaml` is named after; UNKNOWN if none.
GPUArchitectureGFX processorOfFileName(std::string_view path);

} // namespace archdb::model
