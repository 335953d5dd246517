#include "common/arguments.hpp"
#include "common/output.hpp"
#include "support/parallel.hpp"
#include "tree/encode.hpp"

#include <archdb/database.hpp>

#include <algorithm>

namespace archdb::cli {

tool::Action validateCommand(tool::Arguments& arguments) {
  arguments.describe("Check processor files",
                     "Example: archdb validate data/*.yaml\n"
                     "Exits with 1 if a file is invalid, naming its line and the cause, and with 2 if one is missing.");
  const auto& files =
      arguments.list("FILE", "A YAML file written by archdb-gen, or an overlay", {}, tool::Need::Required);
  const bool& json = arguments.json();
  return [&] {
    model::Node results = model::Node::list();
    int status = tool::exitYes;
    std::vector<Result<Arch>> archs(files.size(), Failure());
    forEachInParallel(files.size(), [&](std::size_t index) { archs[index] = Database::tryLoadFile(files[index]); });
    for (std::size_t index = 0; const std::string& file : files) {
      const Result<Arch>& arch = archs[index++];
      if (!arch)
        status = std::max(status, arch.failure().code == ErrorCode::Io ? tool::exitError : tool::exitNo);
      model::Node result = model::Node::map();
      result.add("file", model::encode(file)).add("valid", model::encode(static_cast<bool>(arch)));
      result.add("processor", arch ? model::encode(arch->processor()) : model::Node());
      result.add("error", arch ? model::Node() : model::encode(arch.error()));
      results.add(std::move(result));
      if (!arch)
        tool::note(arch.error());
      else if (!json)
        tool::print(printable(file) + ": valid\n");
    }
    if (json)
      tool::printJson(results);
    return status;
  };
}

} // namespace archdb::cli
