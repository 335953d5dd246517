#include "model/fields/results/cover.hpp"
#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "tree/encode.hpp"

#include <archdb/build_targets.hpp>
#include <archdb/cover.hpp>

#include <fmt/core.h>

namespace archdb::cli {
namespace {

std::string lossText(const CoveredProcessor& processor) {
  std::vector<std::string> parts;
  if (!processor.lostCapabilities.empty())
    parts.push_back(join(processor.lostCapabilities));
  if (const std::size_t count = processor.lostInstructions.size(); count != 0)
    parts.push_back(fmt::format("{} instruction{}", count, count == 1 ? "" : "s"));
  if (processor.lostLdsBytesPerWorkgroup != 0)
    parts.push_back(fmt::format("{} bytes of LDS per workgroup", processor.lostLdsBytesPerWorkgroup));
  if (processor.lostVgprsPerSimd != 0)
    parts.push_back(fmt::format("{} VGPRs per SIMD", processor.lostVgprsPerSimd));
  return parts.empty() ? "-" : join(parts, "; ");
}

} // namespace

tool::Action coverCommand(tool::Arguments& arguments) {
  arguments.describe("Find the fewest build targets for a fleet of GPUs",
                     "Example: archdb cover gfx90a gfx942 gfx950 rdna3 --keep fp8\n"
                     "Generic targets need code object version 6. --json names the instructions that are given up.");
  const auto& words = arguments.list("TARGET", "Devices' targets, families or `native`",
                                     tool::both(tool::targetIds, tool::familyNames), tool::Need::Required);
  const auto& keep = arguments.list("--keep", "A capability, mnemonic or +llvm-feature that no GPU may give up",
                                    tool::namesOf<Capability>);
  const bool& json = arguments.json();
  return [&] {
    const BuildTargets fleet = expandTargetList(join(words, " "));
    if (fleet.spirv || fleet.targets.empty())
      throw Error(quote(join(words, " ")) + " is no list of GPUs; give targets such as \"gfx942\"");
    const std::vector<CoveringTarget> builds = cover(fleet.targets, keep);
    tool::Table table({"TARGET", "COVERS", "GIVES UP"});
    for (const CoveringTarget& entry : builds)
      for (const CoveredProcessor& processor : entry.covers)
        table.add({&processor == entry.covers.data() ? entry.target.toString() : "", toString(processor.gfx),
                   lossText(processor)});
    tool::print(json ? tool::toJson(model::encode(builds)) : table.text());
    return tool::exitYes;
  };
}

} // namespace archdb::cli
