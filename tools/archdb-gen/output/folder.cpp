#include "output/folder.hpp"

#include "common/output.hpp"
#include "model/folder.hpp"
#include "model/processor_file.hpp"
#include "output/drift.hpp"
#include "support/file.hpp"
#include "support/text.hpp"
#include "tree/yaml.hpp"
#include "llvm/processors.hpp"

#include <fmt/core.h>
#include <llvm/Support/ThreadPool.h>

#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>

namespace archdb::gen {
namespace {

namespace fs = std::filesystem;

/// A line on a terminal that counts the finished processors, and is wiped at the end.
class Progress {
public:
  explicit Progress(std::size_t total) : total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { show(""); }

  void finished(const std::string& processor) {
    const std::scoped_lock lock(mutex_);
    show(fmt::format("[{}/{}] {}", ++done_, total_, processor).c_str());
  }

private:
  static void show(const char* text) {
    if (::isatty(STDERR_FILENO) != 0)
      std::fprintf(stderr, "\r\033[K%s", text);
  }

  std::mutex mutex_;
  std::size_t done_ = 0;
  std::size_t total_;
};

} // namespace

Files makeFiles(const FileMaker& make) {
  const std::vector<std::string> processors = llvmProcessors();
  Progress progress(processors.size());
  std::atomic<bool> abandoned = false;
  llvm::StdThreadPool pool;
  std::vector<std::future<std::string>> texts;
  for (const std::string& processor : processors) {
    // A packaged task keeps exceptions out of the pool, which is built without them.
    const auto task = std::make_shared<std::packaged_task<std::string()>>([&] {
      std::string text = abandoned ? "" : make(processor);
      progress.finished(processor);
      return text;
    });
    texts.push_back(task->get_future());
    pool.async([task] { (*task)(); });
  }

  Files files{{"schema.json", tool::toJson(model::jsonSchema())}};
  try {
    for (std::size_t index = 0; index < processors.size(); ++index)
      files.emplace(processors[index] + ".yaml", texts[index].get());
  } catch (...) {
    abandoned = true;
    throw;
  }
  return files;
}

void writeFolder(const std::string& folder, const std::function<Files()>& make) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw Error(fmt::format("cannot create the folder {}: {}", quote(folder), error.message()));
  for (const auto& [name, text] : make())
    writeFileAtomically(fs::path(folder) / name, text);
}

bool checkFolder(const std::string& folder, const std::function<Files()>& make) {
  const auto onDisk = model::processorFilesIn(folder);
  const Files files = make();
  std::map<std::string, std::string> drift;
  for (const auto& [name, expected] : files) {
    const std::string path = fs::path(folder) / name;
    if (!fs::exists(path))
      drift[path] = "the file is missing";
    else if (const std::string found = readFile(path, model::maxYamlBytes); found != expected)
      drift[path] = describeDrift(found, expected);
  }
  for (const auto& [gfx, path] : onDisk)
    if (!files.contains(fs::path(path).filename()))
      drift[path] = "this LLVM generates no such file";

  for (const auto& [path, cause] : drift)
    tool::print(printable(path + ": " + cause) + "\n");
  if (drift.empty())
    tool::note(fmt::format("archdb-gen: all {} files are current", files.size()));
  else
    tool::note(
        fmt::format("archdb-gen: {} file(s) drifted; run `archdb-gen --no-devices --all {}`", drift.size(), folder));
  return drift.empty();
}

} // namespace archdb::gen
