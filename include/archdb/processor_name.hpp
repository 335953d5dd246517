#pragma once

#include <archdb/detail/ascii.hpp>
#include <archdb/inline_storage.hpp>

#include <cstdint>
#include <string_view>

// HIP device code calls these functions, so they avoid what could throw, such as std::string_view::substr.

namespace archdb {

/// A processor. The value spells its name (gfx90a is 0x09000a), so it never changes, sorts by ISA version, and can
/// stand for a processor that has no enumerator. <archdb/processor.hpp> has the enumerators; UNKNOWN is 0.
enum class GPUArchitectureGFX : std::uint32_t;

/// The name of a processor.
using ProcessorName = InlineText<22>;

namespace detail {

/// The minor version or stepping that a generic target leaves open.
inline constexpr std::uint32_t anyVersion = 0xff;

constexpr GPUArchitectureGFX compose(std::uint32_t major, std::uint32_t minor, std::uint32_t stepping) {
  return static_cast<GPUArchitectureGFX>(major == 0 ? 0 : major << 16U | minor << 8U | stepping);
}

} // namespace detail

/// The processor of an ISA version: 9, 0, 10 is gfx90a. UNKNOWN if no name spells that version.
constexpr GPUArchitectureGFX processorOfVersion(std::uint32_t major, std::uint32_t minor, std::uint32_t stepping) {
  return detail::compose(major < 100 && minor < 10 && stepping < 16 ? major : 0, minor, stepping);
}

/// The processor that a name such as `gfx90a` or `gfx10-3-generic` spells, in any letter case, whether or not archdb
/// has data for it. UNKNOWN for any other text. `separator` is what stands for the hyphens.
constexpr GPUArchitectureGFX processorOfName(std::string_view name, char separator = '-') {
  using namespace detail;
  if (name.size() < 6 || !equalsLowerCase({name.data(), 3}, "gfx"))
    return {};
  name.remove_prefix(3);
  if (name.size() <= 4)
    return processorOfVersion(majorValue({name.data(), name.size() - 2}), digitValue(name[name.size() - 2]),
                              digitValue(name.back()));

  constexpr std::string_view generic = "generic";
  if (name.size() < generic.size() + 2 ||
      !equalsLowerCase({name.data() + name.size() - generic.size(), generic.size()}, generic))
    return {};
  name.remove_suffix(generic.size());
  if (name.back() != separator)
    return {};
  name.remove_suffix(1);
  if (name.size() <= 2)
    return compose(majorValue(name), anyVersion, anyVersion);
  if (name[name.size() - 2] != separator || digitValue(name.back()) > 9)
    return {};
  return compose(majorValue({name.data(), name.size() - 2}), digitValue(name.back()), anyVersion);
}

/// The major ISA version: 9 for gfx950, 11 for gfx11-generic, 0 for UNKNOWN.
constexpr std::uint32_t generationOf(GPUArchitectureGFX gfx) { return static_cast<std::uint32_t>(gfx) >> 16U; }

/// Whether this is a generic target, such as gfx11-generic.
constexpr bool isGeneric(GPUArchitectureGFX gfx) {
  return (static_cast<std::uint32_t>(gfx) & 0xffU) == detail::anyVersion;
}

/// The canonical name, such as "gfx90a"; "unknown" for UNKNOWN.
constexpr ProcessorName processorName(GPUArchitectureGFX gfx) {
  const std::uint32_t major = generationOf(gfx);
  if (major == 0)
    return ProcessorName("unknown");
  ProcessorName name("gfx");
  const auto appendDigit = [&name](std::uint32_t digit) { name.append({&"0123456789abcdef"[digit & 0xfU], 1}); };
  const std::uint32_t minor = static_cast<std::uint32_t>(gfx) >> 8U & 0xffU;
  if (major >= 10)
    appendDigit(major / 10);
  appendDigit(major % 10);
  if (minor != detail::anyVersion) {
    name.append(isGeneric(gfx) ? "-" : "");
    appendDigit(minor);
  }
  if (isGeneric(gfx))
    name.append("-generic");
  else
    appendDigit(static_cast<std::uint32_t>(gfx));
  return name;
}

} // namespace archdb
