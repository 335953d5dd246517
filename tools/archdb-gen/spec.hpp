// The written inputs of the generator: the files of data/spec.
#pragma once

#include "tree/decode.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace archdb::gen {

/// The parsed files of data/spec. Each probe declares the records of its own file. Thread-safe.
class Spec {
public:
  /// The files that were compiled in. Those that `folder` holds take their place.
  explicit Spec(const std::optional<std::string>& folder);

  /// The content of a file such as "matrix.yaml". An Error names the file and the line.
  template <class T>
  T read(std::string_view name) const {
    const File& file = find(name);
    return model::inFile(file.path, [&file] { return model::decode<T>(file.root); });
  }

  /// Throws an Error that points at the top-level `key` of a file.
  [[noreturn]] void raiseAt(std::string_view name, std::string_view key, std::string_view message) const;

private:
  struct File {
    std::string path;
    model::Node root;
  };

  const File& find(std::string_view name) const;

  std::map<std::string, File, std::less<>> files_;
};

/// The value that a map of data/spec has for `key`; null if it has none.
template <class T>
const T* lookUp(const model::Keyed<T>& map, std::string_view key) {
  const auto found = std::ranges::find(map, key, &model::Keyed<T>::value_type::first);
  return found != map.end() ? &found->second : nullptr;
}

/// Values that LLVM can't tell, and the document that does.
template <class T>
struct Documented {
  T values;
  std::string source;
};

template <class T>
constexpr auto fieldsOf(model::Tag<Documented<T>>) {
  return std::tuple{model::field("values", &Documented<T>::values, "The values."),
                    model::field("source", &Documented<T>::source, "Where they are stated.")};
}

} // namespace archdb::gen
