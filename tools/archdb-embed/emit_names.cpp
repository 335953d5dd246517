#include "emit.hpp"

#include "tree/decode.hpp"

#include <archdb/detail/capability_bits.hpp>

#include <fmt/core.h>

namespace archdb::embed {
namespace {

/// The text under `key` of an entry of data/spec.
std::string textAt(const model::Node& entry, std::string_view key) {
  const model::Node* text = entry.find(key);
  if (text == nullptr)
    throw Error(fmt::format("{} in data/spec lacks its {}", quote(entry.key), key));
  return model::decode<std::string>(*text, key);
}

/// A string_view with its size spelt out: counting characters at compile time slows every user of the header.
std::string viewOf(std::string_view text) { return fmt::format("{{{}, {}}}", stringLiteral(text), text.size()); }

/// The enumerators for the entries of a file of data/spec, with their keys and one text of each.
struct Names {
  std::string enumerators;
  std::string keys;
  std::string texts;

  void add(std::string_view key, std::string_view text) {
    // printable() leaves no line break, and the full stop keeps a final backslash from joining the next line.
    enumerators += fmt::format("  /// {}.\n  {},\n", printable(text), enumeratorOf(key));
    keys += fmt::format("    {},\n", viewOf(key));
    texts += fmt::format("    {},\n", stringLiteral(text));
  }
};

} // namespace

std::string emitProcessors(const Input& input) {
  Names families;
  families.add("unknown", "unknown AMD GPU");
  for (const model::Node& family : input.families.items)
    families.add(family.key, textAt(family, "name"));

  std::string enumerators;
  std::string table;
  std::string aliases;
  std::size_t aliasCount = 0;
  for (const model::Processor& processor : input.processors) {
    const GPUArchitectureGFX gfx = processorOfName(processor.processor);
    enumerators += fmt::format("  {} = {:#08x},\n", enumeratorOf(gfx), static_cast<std::uint32_t>(gfx));
    table += fmt::format("    {{GPUArchitectureGFX::{}, Family::{}}},\n", enumeratorOf(gfx),
                         enumeratorOf(processor.family ? lowerCase(*processor.family) : "unknown"));
    for (const ProcessorName& alias : processor.aliases)
      aliases += fmt::format("    {{{}, GPUArchitectureGFX::{}}},\n", viewOf(lowerCase(alias)), enumeratorOf(gfx));
    aliasCount += processor.aliases.size();
  }

  return fmt::format(R"(#pragma once

#include <archdb/enum.hpp>
#include <archdb/processor_name.hpp>

#include <array>

namespace archdb {{

enum class GPUArchitectureGFX : std::uint32_t {{
  UNKNOWN = 0,
{}}};

/// An architecture family.
enum class Family : std::uint8_t {{
{}}};

namespace detail {{

inline constexpr std::array<std::string_view, {}> familyKeys = {{{{
{}}}}};
inline constexpr const char* familyNames[] = {{
{}}};

struct ProcessorFamily {{
  GPUArchitectureGFX gfx;
  Family family;
}};
inline constexpr std::array<ProcessorFamily, {}> processorFamilies = {{{{
{}}}}};

struct ProcessorAlias {{
  std::string_view name;
  GPUArchitectureGFX gfx;
}};
inline constexpr std::array<ProcessorAlias, {}> processorAliases = {{{{
{}}}}};

}} // namespace detail

constexpr const auto& enumNames(Family) {{ return detail::familyKeys; }}

}} // namespace archdb
)",
                     enumerators, families.enumerators, input.families.items.size() + 1, families.keys, families.texts,
                     input.processors.size(), table, aliasCount, aliases);
}

std::string emitCapabilities(const Input& input) {
  if (input.capabilities.items.size() > detail::CapabilityBits::capacity)
    throw Error("data/spec declares more capabilities than CapabilityBits holds; raise its capacity");
  Names capabilities;
  for (const model::Node& capability : input.capabilities.items)
    capabilities.add(capability.key, textAt(capability, "meaning"));
  return fmt::format(R"(#pragma once

#include <archdb/enum.hpp>

#include <array>

namespace archdb {{

/// A named capability. Names and values stay the same across LLVM versions.
enum class Capability : std::uint8_t {{
{}}};

namespace detail {{
inline constexpr std::array<std::string_view, {}> capabilityKeys = {{{{
{}}}}};
inline constexpr const char* capabilityMeanings[] = {{
{}}};
}} // namespace detail

constexpr const auto& enumNames(Capability) {{ return detail::capabilityKeys; }}

/// What a capability stands for, in one line.
constexpr std::string_view meaningOf(Capability capability) {{
  return toString(capability).empty() ? "" : detail::capabilityMeanings[static_cast<std::size_t>(capability)];
}}

}} // namespace archdb
)",
                     capabilities.enumerators, input.capabilities.items.size(), capabilities.keys, capabilities.texts);
}

} // namespace archdb::embed
