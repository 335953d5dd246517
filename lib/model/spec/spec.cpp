#include "model/spec/spec.hpp"

#include "support/file.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace archdb::model {
namespace {

struct CompiledFile {
  std::string_view name;
  std::string_view text;
};

constexpr CompiledFile compiledFiles[] = {
#include "spec_files.inc"
};

} // namespace

Spec::Spec(const std::string& folder) {
  std::vector<std::string_view> names;
  for (const CompiledFile& file : compiledFiles)
    names.push_back(file.name);
  std::error_code error;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder, error)) {
    if (path.extension() != ".yaml" && path.extension() != ".yml")
      continue;
    const std::string name = path.filename();
    if (std::ranges::find(names, name) == names.end())
      throw Error(
          fmt::format("--spec {}: {} is none of {}; rename or remove it", quote(folder), quote(name), join(names)));
    files_.emplace(name, parse(path, readFile(path, maxYamlBytes)));
  }
  if (files_.empty())
    throw Error(fmt::format("--spec {}: not a folder that holds any of {}", quote(folder), join(names)));
}

Spec::File Spec::parse(std::string path, std::string_view text) {
  Node root = inFile(path, [text] { return parseYaml(text); });
  return {std::move(path), std::move(root)};
}

const Spec::File& Spec::find(std::string_view name) const {
  const std::scoped_lock lock(mutex_);
  if (const auto found = files_.find(name); found != files_.end())
    return found->second;
  const CompiledFile* const compiled = std::ranges::find(compiledFiles, name, &CompiledFile::name);
  if (compiled == std::end(compiledFiles))
    throw Error(fmt::format("archdb was built without data/spec/{}", name));
  return files_.emplace(name, parse(fmt::format("data/spec/{}", name), compiled->text)).first->second;
}

void Spec::raiseAt(std::string_view name, std::string_view key, std::string_view message) const {
  const File& file = find(name);
  const Node* entry = file.root.find(key);
  raiseInFile(file.path, entry != nullptr ? entry->line : 0, fmt::format("{}: {}", key, message));
}

} // namespace archdb::model
