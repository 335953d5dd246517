#pragma once

#include <archdb/error.hpp>
#include <archdb/processor.hpp>
#include <archdb/target_features.hpp>

#include <array>
#include <compare>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace archdb {

/// The key to the database: a processor and its feature settings. The order is for sorting only; whether code for
/// one target runs on another is the question of <archdb/compatibility.hpp>.
struct ARCHDB_API GPUArchitectureTarget {
  GPUArchitectureGFX gfx = GPUArchitectureGFX::UNKNOWN;
  GPUArchitectureFeatures features = {};

  /// Parses a target ID as clang's -mcpu does, in any letter case, with or without white space around it and
  /// "amdgcn-amd-amdhsa--" in front. Throws Error, also if archdb has no data for the processor.
  static GPUArchitectureTarget fromString(std::string_view text);
  static Result<GPUArchitectureTarget> tryFromString(std::string_view text);

  /// The canonical target ID: "gfx90a:sramecc+:xnack-".
  std::string toString() const;
  /// The family's display name: "AMD CDNA 3".
  std::string name() const { return std::string(familyName(family())); }

  /// The family of a shipped processor; Family::Unknown for any other. Arch::family also knows those on ARCHDB_PATH.
  constexpr Family family() const { return familyOf(gfx); }

  constexpr bool isCDNA1GPU() const { return family() == Family::Cdna1; }
  constexpr bool isCDNA2GPU() const { return family() == Family::Cdna2; }
  constexpr bool isCDNA3GPU() const { return family() == Family::Cdna3; }
  constexpr bool isCDNA4GPU() const { return family() == Family::Cdna4; }
  /// rocRoller's name for CDNA 4.
  constexpr bool isCDNA35GPU() const { return isCDNA4GPU(); }
  constexpr bool isRDNA1GPU() const { return family() == Family::Rdna1; }
  constexpr bool isRDNA2GPU() const { return family() == Family::Rdna2; }
  /// RDNA 3 or RDNA 3.5.
  constexpr bool isRDNA3GPU() const { return isOfLine("rdna3"); }
  constexpr bool isRDNA4GPU() const { return family() == Family::Rdna4; }
  constexpr bool isCDNAGPU() const { return isOfLine("cdna"); }
  constexpr bool isRDNAGPU() const { return isOfLine("rdna"); }
  constexpr bool isGFX9GPU() const { return generationOf(gfx) == 9; }
  constexpr bool isGFX10GPU() const { return generationOf(gfx) == 10; }
  constexpr bool isGFX11GPU() const { return generationOf(gfx) == 11; }
  constexpr bool isGFX12GPU() const { return generationOf(gfx) == 12; }

  constexpr auto operator<=>(const GPUArchitectureTarget&) const = default;

private:
  /// Whether the family's key starts so. Device code can't call std::string_view::starts_with.
  constexpr bool isOfLine(std::string_view line) const {
    const std::string_view key = archdb::toString(family());
    return key.size() >= line.size() && detail::equalsLowerCase({key.data(), line.size()}, line);
  }
};

/// The key that a well-formed target ID spells; nothing for any other text. It reads no data, so unlike fromString it
/// takes processors that archdb does not know (gfx940) and settings that a processor lacks.
constexpr std::optional<GPUArchitectureTarget> parseTarget(std::string_view text) noexcept {
  const detail::TargetId id = detail::parseTargetIdOrAlias(text);
  if (!id.isWellFormed())
    return std::nullopt;
  return GPUArchitectureTarget{id.gfx, {id.features.sramecc, id.features.xnack}};
}

/// Every shipped processor, in order, with its features unspecified.
inline constexpr auto SupportedArchitectures = [] { // NOLINT(readability-identifier-naming): a fixed public name
  std::array<GPUArchitectureTarget, detail::processorFamilies.size()> targets;
  for (std::size_t index = 0; index < targets.size(); ++index)
    targets[index].gfx = detail::processorFamilies[index].gfx;
  return targets;
}();

/// The canonical name: "gfx90a".
inline std::string toString(GPUArchitectureGFX gfx) { return std::string(processorName(gfx).view()); }
inline std::string toString(const GPUArchitectureTarget& target) { return target.toString(); }

ARCHDB_API std::ostream& operator<<(std::ostream& stream, GPUArchitectureGFX gfx);
ARCHDB_API std::ostream& operator<<(std::ostream& stream, const GPUArchitectureTarget& target);
/// Reads one word. If it is no valid target ID, sets failbit and leaves `target` as it was.
ARCHDB_API std::istream& operator>>(std::istream& stream, GPUArchitectureTarget& target);

} // namespace archdb

template <>
struct std::hash<archdb::GPUArchitectureTarget> {
  constexpr std::size_t operator()(const archdb::GPUArchitectureTarget& target) const noexcept {
    return static_cast<std::size_t>(target.gfx) << 4U | static_cast<std::size_t>(target.features.sramecc) << 2U |
           static_cast<std::size_t>(target.features.xnack);
  }
};
