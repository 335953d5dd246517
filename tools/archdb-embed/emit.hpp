#pragma once

#include "model/processor_file.hpp"
#include "tree/node.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace archdb::embed {

/// What the build compiles into the library.
struct Input {
  /// The path of data/spec.
  std::string specFolder;
  /// The maps in families.yaml and capabilities.yaml.
  model::Node families;
  model::Node capabilities;
  model::Vocabulary vocabulary;
  /// In order.
  std::vector<model::Processor> processors;
};

/// The processors of a folder, in order. An overlay's base may also be a shipped file. `input` has its vocabulary.
std::vector<model::Processor> readProcessors(const std::string& folder, const Input& input);

/// A C++ string literal that holds exactly these bytes, whatever they are.
std::string stringLiteral(std::string_view text);
/// `packed_fp32` as `PackedFp32`. Throws Error unless `key` is snake_case.
std::string enumeratorOf(std::string_view key);
/// `gfx11-generic` as `GFX11_GENERIC`.
std::string enumeratorOf(GPUArchitectureGFX gfx);

// Each gives the text of one generated file; main.cpp and CMakeLists.txt name the files.
std::string emitProcessors(const Input& input);
std::string emitCapabilities(const Input& input);
std::string emitStaticTables(const Input& input);
std::string emitImage(const Input& input);
std::string emitProducts(const Input& input);

} // namespace archdb::embed
