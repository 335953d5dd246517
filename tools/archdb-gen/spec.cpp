#include "spec.hpp"

#include "support/file.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace archdb::gen {
namespace {

constexpr std::pair<std::string_view, std::string_view> compiledFiles[] = {
#include "spec_files.inc"
};

} // namespace

Spec::Spec(const std::optional<std::string>& folder) {
  std::vector<std::string_view> names;
  bool anyReplaced = false;
  for (const auto& [name, compiledText] : compiledFiles) {
    names.push_back(name);
    std::string path = std::filesystem::path(folder.value_or("data/spec")) / name;
    const bool replaced = folder && std::filesystem::exists(path);
    anyReplaced |= replaced;
    const std::string text = replaced ? readFile(path, model::maxYamlBytes) : std::string(compiledText);
    if (!replaced)
      path = fmt::format("data/spec/{}", name);
    files_.emplace(name, File{path, model::inFile(path, [&text] { return model::parseYaml(text); })});
  }
  if (folder && !anyReplaced)
    throw Error(fmt::format("--spec {}: not a folder that holds any of {}", quote(*folder), join(names)));
}

const Spec::File& Spec::find(std::string_view name) const {
  const auto found = files_.find(name);
  if (found == files_.end())
    throw Error(fmt::format("this archdb-gen was built without data/spec/{}", name));
  return found->second;
}

void Spec::raiseAt(std::string_view name, std::string_view key, std::string_view message) const {
  const File& file = find(name);
  const model::Node* entry = file.root.find(key);
  model::raiseInFile(file.path, entry != nullptr ? entry->line : 0, fmt::format("{}: {}", key, message));
}

} // namespace archdb::gen
