#include "output/notice.hpp"

#include "common/output.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <sys/stat.h>
#include <unistd.h>

namespace archdb::gen {
namespace {

bool stderrJoinsStdout() {
  struct stat out{};
  struct stat err{};
  return ::fstat(STDOUT_FILENO, &out) == 0 && ::fstat(STDERR_FILENO, &err) == 0 && out.st_dev == err.st_dev &&
         out.st_ino == err.st_ino && ::isatty(STDOUT_FILENO) == 0;
}

} // namespace

void notice(std::string_view message) {
  tool::note(fmt::format("{}archdb-gen: {}", stderrJoinsStdout() ? "# " : "", printable(message)));
}

} // namespace archdb::gen
