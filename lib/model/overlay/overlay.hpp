#pragma once

#include "model/processor_file.hpp"

#include <variant>

namespace archdb::model {

/// A file that states only how a processor differs from another.
class Overlay {
public:
  /// `root` has the key `extends`. Throws LineError if that, or `processor`, is no processor's name.
  Overlay(Node root, std::string path);

  GPUArchitectureGFX base() const { return base_; }
  /// The one that it or its file's name gives, or else the base.
  GPUArchitectureGFX processor() const { return processor_; }
  const std::string& path() const { return path_; }
  /// Every key and value in it. Of the base's instructions, it can read or change only those that these name.
  std::vector<std::string_view> words() const;

  /// The base with the changes made, and checked as a whole file is. `name` is what the result calls this file.
  Processor applyTo(Processor base, const std::string& name, const Vocabulary& vocabulary) const;

  /// Throws an Error that points at the line of `extends`.
  [[noreturn]] void raiseAtBase(std::string_view message) const;

private:
  Node root_;
  std::string path_;
  GPUArchitectureGFX base_;
  GPUArchitectureGFX processor_;
};

using FileContent = std::variant<Processor, Overlay>;

/// As parseProcessorFile() and readProcessorFile(), for a file that may be an overlay.
FileContent parseFileContent(std::string_view text, const std::string& path, const Vocabulary& vocabulary);
FileContent readFileContent(const std::string& path, const Vocabulary& vocabulary);

} // namespace archdb::model
