#include "query/folders.hpp"

#include "image/pack.hpp"
#include "model/folder.hpp"
#include "query/access.hpp"
#include "support/text.hpp"

#include <cstdlib>
#include <filesystem>
#include <memory>
#include <unordered_set>

namespace archdb::detail {
namespace {

const Folders* readSearchPath() {
  // secure_getenv gives nothing in a set-uid program, whose caller must not choose the files that it parses.
  const char* const path = secure_getenv("ARCHDB_PATH");
  if (path == nullptr)
    return nullptr;
  auto folders = std::make_unique<Folders>();
  try {
    for (const std::string_view folder : split(path, ":"))
      if (!folder.empty())
        folders->add(std::string(folder));
  } catch (const Error& error) {
    throw Error(error.code(), std::string(error.what()) + " (named by ARCHDB_PATH)");
  }
  // Never destroyed, so that archdb still answers while the program exits.
  return folders->folders().empty() ? nullptr : folders.release();
}

} // namespace

model::Vocabulary builtInVocabulary() {
  model::Vocabulary vocabulary{choicesOf<Family>(), choicesOf<Capability>()};
  std::erase(vocabulary.families, toString(Family::Unknown));
  return vocabulary;
}

const ProcessorRecord& keepProcessor(const model::Processor& processor) {
  struct Kept {
    std::mutex mutex;
    std::unordered_set<std::string> images;
  };
  static Kept& kept = *new Kept;

  std::string bytes = packImage({&processor, 1}, builtInVocabulary());
  const std::scoped_lock lock(kept.mutex);
  const auto& image = *reinterpret_cast<const Image*>(kept.images.insert(std::move(bytes)).first->data());
  return image[image.processors].front();
}

const ProcessorRecord& keepProcessorFile(const std::string& path) {
  const model::Processor processor = model::readProcessorFile(path, builtInVocabulary());
  try {
    return keepProcessor(processor);
  } catch (const Error& error) {
    model::raiseInFile(path, 0, error.what());
  }
}

void Folders::add(const std::string& folder) {
  // Files are read later, when the program may have changed its working directory.
  for (const auto& [gfx, path] : model::processorFilesIn(folder))
    if (!contains(gfx))
      files_[gfx].path = std::filesystem::absolute(path);
  folders_.push_back(folder);
}

const Folders* Folders::searchPath() {
  static const Folders* const folders = readSearchPath();
  return folders;
}

const ProcessorRecord* Folders::find(GPUArchitectureGFX gfx) const {
  const auto found = files_.find(gfx);
  if (found == files_.end())
    return nullptr;
  const File& file = found->second;
  if (file.record == nullptr) {
    const std::scoped_lock lock(file.reading);
    if (file.record == nullptr)
      file.record = &keepProcessorFile(file.path);
  }
  return file.record;
}

std::vector<GPUArchitectureGFX> Folders::processors() const {
  std::vector<GPUArchitectureGFX> processors;
  processors.reserve(files_.size());
  for (const auto& [gfx, file] : files_)
    processors.push_back(gfx);
  return processors;
}

} // namespace archdb::detail
