#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "tree/encode.hpp"

#include <archdb/build_targets.hpp>

namespace archdb::cli {

tool::Action targetsCommand(tool::Arguments& arguments) {
  arguments.describe("Check, expand and filter a list of build targets",
                     "Example: archdb targets \"cdna;GFX1100\" --with mfma --separator ,\n"
                     "Exits with 1 if no target is left, and with 2 for a bad target or a conflict.");
  const auto& words =
      arguments.list("TARGET", "Target IDs, families (cdna3, rdna), generations (gfx11), `native` or `all`",
                     tool::both(tool::targetIds, tool::familyNames), tool::Need::Required);
  const auto& with = arguments.list("--with", "Keep only those with this capability, mnemonic or +llvm-feature",
                                    tool::namesOf<Capability>);
  const auto& without = arguments.list("--without", "Keep only those without it", tool::namesOf<Capability>);
  const auto& separator = arguments.text("--separator", "What to print between targets (default: a new line)");
  const auto& topology = arguments.text("--topology", "Take `native` from a recorded KFD topology");
  const bool& json = arguments.json();
  return [&] {
    const std::vector<std::string> names =
        selectBuildTargets(expandTargetList(join(words, " "), {.topology = topology}), with, without).names();
    if (names.empty())
      tool::note(with.empty() && without.empty() ? "the list holds no GPU target" : "no target passes the filter");
    if (json)
      tool::printJson(model::encode(names));
    else if (!names.empty())
      tool::print(join(names, separator.value_or("\n")) + '\n');
    return names.empty() ? tool::exitNo : tool::exitYes;
  };
}

} // namespace archdb::cli
