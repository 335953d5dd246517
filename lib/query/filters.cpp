#include "query/filters.hpp"

#include "support/text.hpp"

#include <archdb/database.hpp>

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <set>
#include <unordered_set>

namespace archdb::detail {
namespace {

std::unordered_set<std::string_view> everySpelling() {
  std::unordered_set<std::string_view> spellings;
  for (const Arch& arch : Database::standard().select()) {
    for (const Instruction instruction : arch.instructions()) {
      spellings.insert(instruction.mnemonic());
      spellings.insert(instruction.aliases().begin(), instruction.aliases().end());
    }
  }
  return spellings;
}

/// Suggests text that mnemonics do hold in place of the pattern's longest stretch without a wildcard.
std::string suggestPattern(std::string_view pattern, const std::unordered_set<std::string_view>& spellings) {
  const std::string_view text = std::ranges::max(split(pattern, "*?[]"), {}, &std::string_view::size);
  const std::size_t start = pattern.find(text);
  std::set<std::string_view> stretches;
  for (const std::string_view name : spellings)
    for (std::size_t at = 0; at + text.size() <= name.size() && (at == 0 || start != 0); ++at)
      stretches.insert(name.substr(at, text.size()));
  if (stretches.contains(text))
    return {};
  std::vector<std::string> patterns;
  patterns.reserve(stretches.size());
  for (const std::string_view stretch : stretches)
    patterns.push_back(std::string(pattern).replace(start, text.size(), stretch));
  return didYouMean(pattern, {patterns.begin(), patterns.end()});
}

void requireAmong(std::string_view what, const std::string& value, const std::set<std::string>& existing) {
  if (!existing.contains(value))
    throw Error(ErrorCode::UnknownName,
                fmt::format("no processor has a matrix instruction with a {} of {}; use one of: {}", what, value,
                            join(existing)));
}

} // namespace

std::string describeUnmatchedPattern(const Arch& arch, const std::string& pattern) {
  const auto spellings = everySpelling();
  const auto fits = [&](std::string_view name) { return fnmatch(pattern.c_str(), std::string(name).c_str(), 0) == 0; };
  if (std::ranges::any_of(spellings, fits))
    return fmt::format("no instruction matches {} on {}; only other processors have one", quote(pattern),
                       arch.processor());
  const std::string hint = suggestPattern(pattern, spellings);
  throw Error(ErrorCode::UnknownName,
              fmt::format("no instruction of any processor matches {}{}", quote(pattern),
                          hint.empty() ? "; a pattern must fit the whole mnemonic, as \"*mfma*\" does" : hint));
}

void requireExistingShape(const MatrixRequest& request) {
  std::set<std::string> tiles;
  std::set<std::string> scaleBlocks;
  for (const Arch& arch : Database::standard().select()) {
    for (const MatrixInstruction& entry : arch.matrixInstructions()) {
      tiles.insert(fmt::format("{}x{}", entry.m, entry.n));
      if (entry.scale)
        scaleBlocks.insert(std::to_string(entry.scale->blockElements));
    }
  }
  if (request.m && request.n)
    requireAmong("tile", fmt::format("{}x{}", *request.m, *request.n), tiles);
  if (request.scaleBlockElements)
    requireAmong("scale block", std::to_string(*request.scaleBlockElements), scaleBlocks);
}

} // namespace archdb::detail
