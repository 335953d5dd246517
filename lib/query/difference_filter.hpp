#pragma once

#include <archdb/arch.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace archdb::detail {

/// The keys of a target at the level where `prefix` ends: those of the limits for "limits.lds".
std::vector<std::string> differenceKeysNear(const Arch& arch, std::string_view prefix);

/// Selects the differences of two targets by how their keys start. An instruction goes by each of its spellings.
class DifferenceFilter {
public:
  /// No prefixes select every key. Throws Error for a prefix that fits no key of any processor, since "no
  /// differences" would hide the typo.
  DifferenceFilter(const Arch& first, const Arch& second, std::span<const std::string> prefixes);

  bool selects(std::string_view key) const;
  /// The prefixes that fit only keys of other processors.
  const std::vector<std::string>& foreignPrefixes() const { return foreign_; }

private:
  bool fits(std::string_view key) const;

  Arch first_;
  Arch second_;
  std::span<const std::string> prefixes_;
  std::vector<std::string> foreign_;
};

} // namespace archdb::detail
