#include "command_list.hpp"
#include "common/completion.hpp"
#include "common/process.hpp"

#include <filesystem>

namespace archdb::cli {

tool::Action completeCommand(tool::Arguments& arguments) {
  arguments.describe("Suggest the next word, for shell completion", "Example: archdb complete -- archdb show gfx94");
  const tool::Completion completion(arguments, declareProgram);
  return [completion] {
    // The programs that are installed beside this one know their own arguments.
    const std::string name = std::filesystem::path(completion.words().front()).filename();
    if (!name.starts_with("archdb-"))
      return completion();
    tool::Words command{std::filesystem::read_symlink("/proc/self/exe").replace_filename(name),
                        std::string(tool::completeOption)};
    if (completion.json())
      command.emplace_back("--json");
    command.emplace_back("--");
    command.insert(command.end(), completion.words().begin(), completion.words().end());
    tool::replaceProcess(command);
  };
}

} // namespace archdb::cli
