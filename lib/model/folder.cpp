#include "model/folder.hpp"

#include "model/overlay/overlay.hpp"
#include "model/processor_layout.hpp"
#include "support/file.hpp"
#include "support/text.hpp"
#include "tree/decode.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace archdb::model {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> dataFilesIn(const std::string& folder) {
  std::vector<fs::path> paths;
  try {
    for (const auto& entry : fs::directory_iterator(folder))
      if (isYamlOrJsonName(entry.path().native()))
        paths.push_back(entry.path());
  } catch (const fs::filesystem_error& error) {
    throw Error(ErrorCode::Io,
                fmt::format("{}: cannot list the folder: {}", printable(folder), error.code().message()));
  }
  std::ranges::sort(paths);
  return paths;
}

bool startsLikeProcessor(std::string_view text) { return lowerCase(text).starts_with("gfx"); }

/// Other programs' files have keys such as `extends` and `limits` too, so one key alone does not tell.
bool describesProcessor(const Node& root, bool hasProcessorsName) {
  for (const Node& entry : root.items) {
    const std::string key = lowerCase(entry.key);
    if (key.starts_with("extends:gfx"))
      return true;
    if (startsLikeProcessor(entry.text) &&
        (key == "extends" || key == "processor" || !didYouMean(key, {"extends"}).empty()))
      return true;
  }
  const auto isSection = [](const Node& entry) {
    return entry.key == "extends" || hasField<ProcessorLayout>(entry.key);
  };
  const auto sectionsFound = std::ranges::count_if(root.items, isSection);
  const bool isMarked = hasProcessorsName || root.find("extends") != nullptr || root.find("format_version") != nullptr;
  return isMarked && sectionsFound >= (hasProcessorsName ? 1 : 2);
}

/// The content of a file that is not named after a processor, if it describes one or, being broken, seems meant to.
std::optional<Node> readIfAboutProcessor(const fs::path& path) {
  const bool hasProcessorsName = startsLikeProcessor(path.filename().native());
  std::error_code unreadable;
  if (!fs::is_regular_file(path, unreadable) || (!hasProcessorsName && fs::file_size(path, unreadable) > maxYamlBytes))
    return std::nullopt;
  const std::string text = readFile(path, maxYamlBytes);
  const auto holds = [&text](std::string_view word) { return text.find(word) != std::string::npos; };
  if (holds(schemaTitle))
    return std::nullopt;
  try {
    Node root = parseYaml(text);
    if (root.isScalar() && root.text.starts_with("extends:gfx"))
      throw LineError(root.line, "write a space after `extends:`");
    return describesProcessor(root, hasProcessorsName) ? std::optional(std::move(root)) : std::nullopt;
  } catch (const LineError&) {
    if (hasProcessorsName || (holds("gfx") && (holds("extends") || holds("processor"))))
      throw;
    return std::nullopt;
  }
}

struct Listed : ProcessorFile {
  /// Whether it is an overlay for its own processor, under another name than that processor's.
  bool isAddition = false;
};

Listed identify(Node root, const fs::path& path) {
  checkVersion(root);
  if (root.find("extends") == nullptr) {
    checkIsWhole(root);
    const Node* name = root.find("processor");
    if (name == nullptr)
      raiseMissingKey(root, "the file", "processor");
    return {{decodeProcessor(*name), path}};
  }
  const Overlay overlay(std::move(root), path);
  const std::string name = lowerCase(path.filename().native());
  if (name.find(":xnack") != std::string::npos || name.find(":sramecc") != std::string::npos)
    throw LineError(0, fmt::format("an overlay holds for every xnack and sramecc setting of {0}, whatever its name "
                                   "says; rename it to {0}.yaml",
                                   processorName(overlay.processor()).view()));
  return {{overlay.processor(), path}, overlay.processor() == overlay.base()};
}

} // namespace

std::vector<ProcessorFile> processorFilesIn(const std::string& folder) {
  std::vector<Listed> files;
  for (const fs::path& path : dataFilesIn(folder)) {
    if (const GPUArchitectureGFX gfx = processorOfFileName(path.native()); gfx != GPUArchitectureGFX{})
      files.push_back({{gfx, path}});
    else
      inFile(path.native(), [&] {
        if (std::optional<Node> root = readIfAboutProcessor(path))
          files.push_back(identify(std::move(*root), path));
      });
  }
  const auto rank = [](const Listed& file) { return std::pair(file.gfx, !file.isAddition); };
  std::ranges::stable_sort(files, {}, rank);
  if (const auto twice = std::ranges::adjacent_find(files, {}, rank); twice != files.end())
    throw Error(ErrorCode::BadFile,
                fmt::format("{} and {} are both files for {}; remove one, or move it to a folder of its own",
                            printable(twice[0].path), printable(twice[1].path), processorName(twice->gfx).view()));
  return {files.begin(), files.end()};
}

std::vector<ProcessorFile> filesNamedAfterProcessors(const std::string& folder) {
  std::vector<ProcessorFile> files;
  for (const fs::path& path : dataFilesIn(folder))
    if (const GPUArchitectureGFX gfx = processorOfFileName(path.native()); gfx != GPUArchitectureGFX{})
      files.push_back({gfx, path});
  return files;
}

} // namespace archdb::model
