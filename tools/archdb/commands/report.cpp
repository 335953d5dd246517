#include "report/report.hpp"
#include "common/arguments.hpp"
#include "common/output.hpp"
#include "support/file.hpp"

#include <archdb/database.hpp>

namespace archdb::cli {

tool::Action reportCommand(tool::Arguments& arguments) {
  arguments.describe("Write one self-contained HTML page for browsing every processor",
                     "Example: archdb report > archdb.html\n"
                     "The page needs no network. It covers the processors on ARCHDB_PATH too.");
  const auto& output = arguments.output("-o,--output");
  const bool& json = arguments.json();
  return [&] {
    const model::Node data = report::describe(Database::standard().select());
    writeFileAtomically(output, json ? tool::toJson(data) : report::toPage(data));
    return tool::exitYes;
  };
}

} // namespace archdb::cli
