#include "model/folder.hpp"

#include "model/processor_file.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace archdb::model {

std::map<GPUArchitectureGFX, std::string> processorFilesIn(const std::string& folder) {
  std::map<GPUArchitectureGFX, std::string> files;
  try {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      const GPUArchitectureGFX gfx = processorOfFileName(entry.path().native());
      if (gfx != GPUArchitectureGFX{} && !files.emplace(gfx, entry.path()).second)
        throw Error(ErrorCode::BadFile,
                    fmt::format("{} and {} are both files for {}; remove one", printable(files[gfx]),
                                printable(entry.path().native()), processorName(gfx).view()));
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw Error(ErrorCode::Io,
                fmt::format("{}: cannot list the folder: {}", printable(folder), error.code().message()));
  }
  return files;
}

} // namespace archdb::model
