#include "common/process.hpp"

#include "support/text.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace archdb::tool {

void replaceProcess(std::vector<std::string> command) {
  std::vector<char*> argv(command.size() + 1);
  std::ranges::transform(command, argv.begin(), [](std::string& word) { return word.data(); });
  ::execvp(command.front().c_str(), argv.data());
  const std::string cause = std::generic_category().message(errno);
  throw Error(fmt::format("cannot run {}: {}", quote(command.front()), cause));
}

} // namespace archdb::tool
