#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "model/fields/results/difference.hpp"
#include "query/difference_filter.hpp"
#include "tree/encode.hpp"

#include <archdb/database.hpp>

#include <fmt/core.h>

namespace archdb::cli {
namespace {

/// No target ID holds a dot or a slash.
Arch loadTargetOrFile(const std::string& name) {
  return name.find_first_of("./") == std::string::npos ? Arch::load(name) : Database::loadFile(name);
}

std::string textOf(const std::vector<Difference>& found) {
  std::string text;
  for (const auto& [key, first, second] : found) {
    text +=
        printable(first && second ? fmt::format("  {}: {} -> {}", key, *first, *second) : (first ? "- " : "+ ") + key);
    text += '\n';
  }
  return text;
}

} // namespace

tool::Action diffCommand(tool::Arguments& arguments) {
  arguments.describe("Show how two targets or processor files differ",
                     "Example: archdb diff gfx942 gfx950 --only limits --only capabilities\n"
                     "A line that starts with - is in A alone, and one with + in B alone.");
  const std::string& first = arguments.required("A", "A target ID, or the path of a YAML file", tool::targetIds);
  const std::string& second = arguments.required("B", "A target ID, or the path of a YAML file", tool::targetIds);
  const auto& prefixes =
      arguments.list("--only", "Only the keys that start with this", [&first](std::string_view typed) {
        return detail::differenceKeysNear(loadTargetOrFile(first), typed);
      });
  const bool& exitCode = arguments.flag("--exit-code", "Exit with 1 if they differ");
  const bool& json = arguments.json();
  return [&] {
    const Arch firstArch = loadTargetOrFile(first);
    const Arch secondArch = loadTargetOrFile(second);
    const detail::DifferenceFilter filter(firstArch, secondArch, prefixes);
    for (const std::string& prefix : filter.foreignPrefixes())
      tool::note("only other processors have a key that starts with " + quote(prefix));
    std::vector<Difference> found = differences(firstArch, secondArch);
    std::erase_if(found, [&](const Difference& difference) { return !filter.selects(difference.key); });
    tool::print(json ? tool::toJson(model::encode(found)) : textOf(found));
    if (found.empty() && !json)
      tool::note(prefixes.empty() ? "no differences" : "no differences in keys that start with " + join(prefixes));
    return exitCode && !found.empty() ? tool::exitNo : tool::exitYes;
  };
}

} // namespace archdb::cli
