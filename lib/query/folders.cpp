#include "query/folders.hpp"

#include "image/layer.hpp"
#include "image/pack.hpp"
#include "query/access.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

#include <archdb/database.hpp>

#include <cstdlib>
#include <filesystem>
#include <memory>
#include <unordered_set>

namespace archdb::detail {
namespace {

namespace fs = std::filesystem;

const ProcessorRecord& keep(std::string bytes) {
  struct Kept {
    std::mutex mutex;
    std::unordered_set<std::string> images;
  };
  static Kept& kept = *new Kept;

  const std::scoped_lock lock(kept.mutex);
  const auto& image = *reinterpret_cast<const Image*>(kept.images.insert(std::move(bytes)).first->data());
  return image[image.processors].front();
}

const ProcessorRecord& keepWhole(model::Processor processor, const std::string& path) {
  processor.files = {fs::absolute(path)};
  try {
    return keep(packImage({&processor, 1}, builtInVocabulary()));
  } catch (const Error& error) {
    model::raiseInFile(path, 0, error.what());
  }
}

/// Files are read later, when the program may have changed its working directory.
std::vector<model::ProcessorFile> withAbsolutePaths(std::vector<model::ProcessorFile> files) {
  for (model::ProcessorFile& file : files)
    file.path = fs::absolute(file.path);
  return files;
}

/// An overlay, and the files beside it that it could extend. What else lies in a folder that the user did not name
/// must not get in the way, so those are only the ones that are named after a processor.
std::vector<model::ProcessorFile> withNeighbours(const model::Overlay& overlay) {
  const fs::path path = fs::absolute(overlay.path());
  std::vector<model::ProcessorFile> files = {{overlay.processor(), path}};
  for (model::ProcessorFile& file : model::filesNamedAfterProcessors(path.parent_path()))
    if (file.gfx != model::processorOfFileName(overlay.path()))
      files.push_back(std::move(file));
  return files;
}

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

void Folders::add(const std::string& folder) {
  order_.add(withAbsolutePaths(model::processorFilesIn(folder)));
  states_.resize(order_.files().size());
  folders_.push_back(folder);
}

const Folders* Folders::searchPath() {
  static const Folders* const folders = readSearchPath();
  return folders;
}

const ProcessorRecord& Folders::readFile(const std::string& path) {
  model::FileContent content = model::readFileContent(path, builtInVocabulary());
  auto* const overlay = std::get_if<model::Overlay>(&content);
  if (overlay == nullptr)
    return keepWhole(std::get<model::Processor>(std::move(content)), path);

  const model::SearchOrder standard = searchPath() != nullptr ? searchPath()->order_ : model::SearchOrder();
  const auto listed = std::ranges::find_if(standard.files(), [&](const model::ProcessorFile& file) {
    std::error_code gone;
    return file.gfx == overlay->processor() && fs::equivalent(file.path, path, gone);
  });
  const bool isListed = listed != standard.files().end();
  const auto position = static_cast<std::size_t>(isListed ? listed - standard.files().begin() : 0);
  Folders around;
  if (!isListed)
    around.order_.add(withNeighbours(*overlay));
  around.order_.add(standard);
  around.states_.resize(around.order_.files().size());
  around.states_[position].overlay = std::move(*overlay);
  return around.read(position);
}

const ProcessorRecord& Folders::read(std::size_t position, model::SearchOrder::Chain chain) const {
  State& state = states_[position];
  const std::string& path = order_.files()[position].path;
  {
    const std::scoped_lock lock(state.reading);
    if (state.record == nullptr && !state.overlay) {
      model::FileContent content = model::readFileContent(path, builtInVocabulary());
      if (auto* const whole = std::get_if<model::Processor>(&content))
        state.record = &keepWhole(std::move(*whole), path);
      else
        state.overlay = std::get<model::Overlay>(std::move(content));
    }
  }
  if (state.record == nullptr) {
    const model::Overlay& overlay = state.overlay.value();
    chain.push_back(position);
    const std::optional<std::size_t> file = order_.baseOf(overlay, chain);
    const ProcessorRecord* base = file ? &read(*file, chain) : embeddedImage().find(overlay.base());
    if (base == nullptr)
      order_.raiseNoBase(overlay, Database::embedded().processors());
    state.record = &keep(packOverlay(overlay, path, *base, builtInVocabulary()));
  }
  return *state.record;
}

const ProcessorRecord* Folders::find(GPUArchitectureGFX gfx) const {
  const auto found = processors().find(gfx);
  if (found == processors().end())
    return nullptr;
  const ProcessorRecord* record = states_[found->second].record;
  return record != nullptr ? record : &read(found->second);
}

void Folders::readAll() const {
  std::vector<std::size_t> unread;
  for (const auto& [gfx, position] : processors())
    if (states_[position].record == nullptr)
      unread.push_back(position);
  forEachInParallel(unread.size(), [&](std::size_t index) { read(unread[index]); });
}

} // namespace archdb::detail
