#include <archdb/difference.hpp>

#include <algorithm>

namespace archdb {

CommonGround commonGround(std::span<const Arch> targets) {
  CommonGround common;
  if (targets.empty())
    return common;
  const auto allHave = [targets](const auto& has) { return std::ranges::all_of(targets, has); };

  for (const Capability capability : enumValues<Capability>())
    if (allHave([capability](const Arch& arch) { return arch.capability(capability) == true; }))
      common.capabilities.push_back(capability);

  common.features.assign(targets.front().features().begin(), targets.front().features().end());
  for (const Arch& arch : targets.subspan(1)) {
    const std::vector<std::string_view> before = std::move(common.features);
    common.features.clear();
    std::ranges::set_intersection(before, arch.features(), std::back_inserter(common.features));
  }

  const auto allTake = [&](std::string_view name) {
    return allHave([name](const Arch& arch) { return arch.instruction(name).has_value(); });
  };
  for (const Instruction instruction : targets.front().instructions()) {
    const List<std::string_view> aliases = instruction.aliases();
    if (allTake(instruction.mnemonic()))
      common.mnemonics.push_back(instruction.mnemonic());
    else if (const auto alias = std::ranges::find_if(aliases, allTake); alias != aliases.end())
      common.mnemonics.push_back(*alias);
  }
  std::ranges::sort(common.mnemonics);
  return common;
}

} // namespace archdb
