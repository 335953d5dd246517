#include "command_list.hpp"

namespace archdb::cli {

tool::Action declareProgram(tool::Arguments& arguments) {
  arguments.describe("What each AMD GPU can do.",
                     "Every query takes --json and --help. Exit status: 0 yes, 1 no, 2 error.\n"
                     "ARCHDB_PATH lists folders whose <processor>.yaml files take precedence over the built-in data.");
  arguments.commands(commands);
  return {};
}

} // namespace archdb::cli

int main(int argc, char** argv) { return archdb::tool::runProgram("archdb", argc, argv, archdb::cli::declareProgram); }
