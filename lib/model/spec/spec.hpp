// The written facts and rules: the files of data/spec.
#pragma once

#include "tree/decode.hpp"

#include <map>
#include <mutex>
#include <string>
#include <string_view>

namespace archdb::model {

/// The files of data/spec, which are compiled in. Whoever reads a file declares its records. Thread-safe.
class Spec {
public:
  Spec() = default;
  /// The files that `folder` holds take the place of those that were compiled in.
  explicit Spec(const std::string& folder);

  /// The content of a file such as "matrix.yaml". An Error names the file and the line.
  template <class T>
  T read(std::string_view name) const {
    const File& file = find(name);
    return inFile(file.path, [&file] { return decode<T>(file.root); });
  }

  /// Throws an Error that points at the top-level `key` of a file.
  [[noreturn]] void raiseAt(std::string_view name, std::string_view key, std::string_view message) const;

private:
  struct File {
    std::string path;
    Node root;
  };

  static File parse(std::string path, std::string_view text);
  const File& find(std::string_view name) const;

  mutable std::mutex mutex_;
  /// A compiled file is parsed when it is first asked for.
  mutable std::map<std::string, File, std::less<>> files_;
};

} // namespace archdb::model
