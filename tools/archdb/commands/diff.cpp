#include "common/arguments.hpp"
#include "common/output.hpp"
#include "query/difference.hpp"
#include "query/difference_filter.hpp"
#include "tree/encode.hpp"

#include <archdb/database.hpp>

namespace archdb::cli {
namespace {

/// No target ID holds a dot or a slash.
Arch loadTargetOrFile(const std::string& name) {
  return name.find_first_of("./") == std::string::npos ? Arch::load(name) : Database::loadFile(name);
}

void addLine(tool::BlockPrinter& out, const Difference& difference) {
  if (difference.first && difference.second) {
    out.pending.append("  ").append(printable(difference.key)).append(": ");
    out.pending.append(printable(*difference.first)).append(" -> ").append(printable(*difference.second));
  } else {
    out.pending.append(difference.first ? "- " : "+ ").append(printable(difference.key));
  }
  out.pending += '\n';
  out.printIfFull();
}

model::Node describe(const Difference& difference) {
  model::Node entry = model::Node::map();
  entry.items.reserve(3);
  entry.add("key", model::encode(difference.key));
  entry.add("a", model::encode(difference.first)).add("b", model::encode(difference.second));
  return entry;
}

} // namespace

tool::Action diffCommand(tool::Arguments& arguments) {
  arguments.describe("Show how two targets or processor files differ",
                     "Example: archdb diff gfx942 gfx950 --only limits --only capabilities\n"
                     "A line that starts with - is in A alone, and one with + in B alone.");
  const std::string& first = arguments.required("A", "A target ID, or the path of a YAML file");
  const std::string& second = arguments.required("B", "A target ID, or the path of a YAML file");
  const auto& prefixes = arguments.list("--only", "Only the keys that start with this");
  const bool& exitCode = arguments.flag("--exit-code", "Exit with 1 if they differ");
  const bool& json = arguments.json();
  return [&] {
    const Arch firstArch = loadTargetOrFile(first);
    const Arch secondArch = loadTargetOrFile(second);
    const detail::DifferenceFilter filter(firstArch, secondArch, prefixes);
    for (const std::string& prefix : filter.foreignPrefixes())
      tool::note("only other processors have a key that starts with " + quote(prefix));
    tool::BlockPrinter lines;
    tool::JsonListPrinter list;
    bool differ = false;
    detail::visitDifferences(firstArch, secondArch, [&](const Difference& difference) {
      if (!filter.selects(difference.key))
        return;
      differ = true;
      if (json)
        list.add(describe(difference));
      else
        addLine(lines, difference);
    });
    if (json)
      list.finish();
    else if (differ)
      tool::print(lines.pending);
    else
      tool::note(prefixes.empty() ? "no differences" : "no differences in keys that start with " + join(prefixes));
    return exitCode && differ ? tool::exitNo : tool::exitYes;
  };
}

} // namespace archdb::cli
