#include "query/target_list.hpp"

#include "query/names.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"
#include "target/target_id.hpp"

#include <archdb/database.hpp>
#include <archdb/detail/list_words.hpp>
#include <archdb/target_list.hpp>

#include <fmt/core.h>

#include <map>

namespace archdb {
namespace {

bool pinsMore(FeatureSetting setting, FeatureSetting other) {
  return setting != FeatureSetting::Unspecified && other == FeatureSetting::Unspecified;
}

std::vector<GPUArchitectureTarget> parseEach(std::string_view text, GPUArchitectureTarget (*parse)(std::string_view)) {
  std::vector<GPUArchitectureTarget> targets;
  for (const std::string_view word : targetWords(text))
    addOnce(targets, parse(word));
  return targets;
}

} // namespace

std::vector<std::string_view> targetWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = detail::takeWord(text); !word.empty(); word = detail::takeWord(text))
    if (!detail::equalsLowerCase(word, "gfx000"))
      words.push_back(word);
  return words;
}

std::vector<GPUArchitectureTarget> parseTargetList(std::string_view text) {
  return parseEach(text, GPUArchitectureTarget::fromString);
}

GPUArchitectureTarget parseAnyTarget(std::string_view text) {
  const detail::TargetId id = detail::parseTargetIdOrAlias(text);
  if (id.gfx == GPUArchitectureGFX::UNKNOWN || Database::standard().contains(id.gfx))
    return GPUArchitectureTarget::fromString(text);
  return {id.gfx, detail::requireFeatures(id)};
}

std::vector<GPUArchitectureTarget> parseAnyTargetList(std::string_view text) { return parseEach(text, parseAnyTarget); }

std::string toString(std::span<const GPUArchitectureTarget> targets, std::string_view separator) {
  return join(targets, separator);
}

std::string TargetConflict::reason() const {
  const bool sramecc = pinsMore(second.features.sramecc, first.features.sramecc);
  return fmt::format("{} and {} conflict: clang wants {} pinned in all of a processor's targets or in none; remove one "
                     "of the two, or pin it in both",
                     first.toString(), second.toString(), sramecc ? "sramecc" : "xnack");
}

// As getConflictTargetIDCombination in clang 22: of a processor's IDs in the order of their text, none may pin a
// feature that the first does not. So gfx90a:sramecc+:xnack- beside gfx90a:xnack+ passes.
std::optional<TargetConflict> findConflict(std::span<const GPUArchitectureTarget> targets) {
  std::map<std::string, GPUArchitectureTarget> byText;
  for (const GPUArchitectureTarget target : targets)
    byText.emplace(target.toString(), target);
  std::map<GPUArchitectureGFX, GPUArchitectureTarget> firsts;
  for (const auto& [text, target] : byText) {
    const GPUArchitectureTarget first = firsts.emplace(target.gfx, target).first->second;
    if (pinsMore(target.features.sramecc, first.features.sramecc) ||
        pinsMore(target.features.xnack, first.features.xnack))
      return TargetConflict{first, target};
  }
  return std::nullopt;
}

std::vector<GPUArchitectureTarget> filterTargets(std::span<const GPUArchitectureTarget> targets, const NameList& with,
                                                 const NameList& without) {
  std::vector<Arch> archs;
  archs.reserve(targets.size());
  for (const GPUArchitectureTarget target : targets)
    archs.push_back(Arch::load(target));
  std::vector<GPUArchitectureTarget> kept;
  for (const Arch& arch : detail::selectByNames(archs, with, without))
    kept.push_back(arch.target());
  return kept;
}

Result<std::vector<GPUArchitectureTarget>> tryParseTargetList(std::string_view text) {
  return attempt([&] { return parseTargetList(text); });
}

Result<GPUArchitectureTarget> tryParseAnyTarget(std::string_view text) {
  return attempt([&] { return parseAnyTarget(text); });
}

Result<std::vector<GPUArchitectureTarget>> tryParseAnyTargetList(std::string_view text) {
  return attempt([&] { return parseAnyTargetList(text); });
}

Result<std::vector<GPUArchitectureTarget>> tryFilterTargets(std::span<const GPUArchitectureTarget> targets,
                                                            const NameList& with, const NameList& without) {
  return attempt([&] { return filterTargets(targets, with, without); });
}

} // namespace archdb
