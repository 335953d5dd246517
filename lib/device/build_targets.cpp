// Lives beside the devices because `native` asks them.

#include "query/target_list.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"

#include <archdb/build_targets.hpp>
#include <archdb/database.hpp>
#include <archdb/detail/list_words.hpp>

#include <fmt/core.h>

#include <set>

namespace archdb {
namespace {

/// Without features, as clang's own --offload-arch=native: xnack is a mode of each process, not of the machine.
std::vector<GPUArchitectureTarget> nativeTargets(const DeviceQuery& query) {
  const DeviceList found = discoverDevices(query);
  if (found.devices.empty())
    throw Error(
        ErrorCode::Device,
        fmt::format("\"native\" found no GPU ({}); name the targets instead, such as \"gfx942\"", found.reason));
  std::vector<GPUArchitectureTarget> targets;
  targets.reserve(found.devices.size());
  for (const Device& device : found.devices)
    targets.push_back({device.arch().target().gfx});
  return targets;
}

/// "rdna" for "rdna3_5".
std::string_view lineOf(std::string_view family) { return family.substr(0, family.find_first_of("0123456789")); }

/// The processors that `word` names as a group; none if it names no group.
std::vector<GPUArchitectureTarget> groupTargets(std::string_view word) {
  std::vector<Family> families;
  for (const Family family : enumValues<Family>())
    if (family != Family::Unknown && (word == toString(family) || word == lineOf(toString(family))))
      families.push_back(family);
  std::vector<GPUArchitectureTarget> targets;
  // Only a family needs the processors' files.
  for (const GPUArchitectureGFX gfx : Database::standard().processors())
    if (!isGeneric(gfx) && (word == "all" || word == fmt::format("gfx{}", generationOf(gfx)) ||
                            (!families.empty() && std::ranges::count(families, Arch::load(gfx).family()) != 0)))
      targets.push_back({gfx});
  return targets;
}

GPUArchitectureTarget parseListedTarget(std::string_view word) {
  const Result<GPUArchitectureTarget> target = GPUArchitectureTarget::tryFromString(word);
  if (target || parseProcessor(word) != GPUArchitectureGFX::UNKNOWN)
    return *target;
  std::vector<std::string_view> families = choicesOf<Family>();
  std::erase(families, toString(Family::Unknown));
  throw Error(target.failure().code,
              fmt::format("{}\nA list may also hold native, all, {}, a generation such as gfx11, and the families {}",
                          target.error(), detail::spirvTargetName, join(families)));
}

} // namespace

std::vector<std::string> BuildTargets::names() const {
  std::vector<std::string> result;
  result.reserve(targets.size() + 1);
  for (const GPUArchitectureTarget target : targets)
    result.push_back(target.toString());
  if (spirv)
    result.emplace_back(detail::spirvTargetName);
  return result;
}

BuildTargets expandTargetList(std::string_view text, const DeviceQuery& native) {
  BuildTargets build;
  std::set<std::string> seen;
  for (const std::string_view word : targetWords(text)) {
    const auto [name, isNew] = seen.insert(lowerCase(word));
    if (!isNew)
      continue;
    if (*name == detail::spirvTargetName) {
      build.spirv = true;
      continue;
    }
    std::vector<GPUArchitectureTarget> targets;
    if (parseProcessor(word) == GPUArchitectureGFX::UNKNOWN)
      targets = *name == "native" ? nativeTargets(native) : groupTargets(*name);
    if (targets.empty())
      targets.push_back(parseListedTarget(word));
    for (const GPUArchitectureTarget target : targets)
      addOnce(build.targets, target);
  }
  return build;
}

BuildTargets selectBuildTargets(BuildTargets build, const NameList& with, const NameList& without) {
  if (const std::optional<TargetConflict> conflict = findConflict(build.targets))
    throw Error(conflict->reason());
  if (with.empty() && without.empty())
    return build;
  if (build.spirv)
    throw Error("amdgcnspirv can't be filtered, since its capabilities are those of the device that it is later "
                "compiled for; take it out of the list first");
  build.targets = filterTargets(build.targets, with, without);
  return build;
}

Result<BuildTargets> trySelectBuildTargets(const BuildTargets& build, const NameList& with, const NameList& without) {
  return attempt([&] { return selectBuildTargets(build, with, without); });
}

Result<BuildTargets> tryExpandTargetList(std::string_view text, const DeviceQuery& native) {
  return attempt([&] { return expandTargetList(text, native); });
}

} // namespace archdb
