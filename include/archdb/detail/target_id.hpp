#pragma once

#include <archdb/detail/ascii.hpp>
#include <archdb/feature_setting.hpp>
#include <archdb/processor_name.hpp>

#include <cstddef>
#include <string_view>

// The one parser of target IDs, by the grammar of clang's parseTargetID. It knows no data, so the generator uses it
// too. HIP device code calls it, so it avoids what could throw or call the C library.

namespace archdb::detail {

/// The parts of a target ID. The views point into the parsed text.
struct TargetId {
  /// Without the white space around it and the triple in front.
  std::string_view text;
  /// What stands before the first colon.
  std::string_view processor;
  /// UNKNOWN if `processor` is an alias, or no name at all.
  GPUArchitectureGFX gfx = {};
  /// Every setting that could be read, also after a bad one.
  struct {
    FeatureSetting sramecc = FeatureSetting::Unspecified;
    FeatureSetting xnack = FeatureSetting::Unspecified;
  } features;
  /// Whether a word between the colons is no setting or repeats one, and the first such word.
  bool hasBadWord = false;
  std::string_view badWord;

  constexpr bool isWellFormed() const { return gfx != GPUArchitectureGFX{} && !hasBadWord; }
};

constexpr std::string_view withoutSpaceAndTriple(std::string_view text) {
  const auto isSpace = [](char character) { return character == ' ' || (character >= '\t' && character <= '\r'); };
  while (!text.empty() && isSpace(text.front()))
    text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back()))
    text.remove_suffix(1);
  constexpr std::string_view triple = "amdgcn-amd-amdhsa--";
  if (text.size() >= triple.size() && equalsLowerCase({text.data(), triple.size()}, triple))
    text.remove_prefix(triple.size());
  return text;
}

/// Takes what stands before the first colon off `text`.
constexpr std::string_view takeUpToColon(std::string_view& text) {
  std::size_t size = 0;
  while (size < text.size() && text[size] != ':')
    ++size;
  const std::string_view word(text.data(), size);
  text.remove_prefix(size);
  return word;
}

/// Takes `name+` or `name-` off `text`, if that is its next word and `setting` has no value yet.
template <std::size_t Size>
constexpr bool takeSetting(std::string_view& text, const char (&name)[Size], FeatureSetting& setting) {
  constexpr std::size_t sign = Size - 1;
  if (text.size() <= sign || (text[sign] != '+' && text[sign] != '-') || (text.size() > Size && text[Size] != ':') ||
      setting != FeatureSetting::Unspecified)
    return false;
  // The names have only letters, whose cases differ in this one bit.
  for (std::size_t index = 0; index < sign; ++index)
    if ((text[index] | 0x20) != name[index])
      return false;
  setting = text[sign] == '+' ? FeatureSetting::On : FeatureSetting::Off;
  text.remove_prefix(Size);
  return true;
}

/// Reads any text, in any letter case. The caller decides what a bad part means.
constexpr TargetId parseTargetId(std::string_view text) noexcept {
  TargetId id;
  id.text = text = withoutSpaceAndTriple(text);
  id.processor = takeUpToColon(text);
  id.gfx = processorOfName(id.processor);
  // Like clang, this lets one colon trail.
  while (text.size() > 1) {
    text.remove_prefix(1);
    if (takeSetting(text, "xnack", id.features.xnack) || takeSetting(text, "sramecc", id.features.sramecc))
      continue;
    const std::string_view word = takeUpToColon(text);
    if (!id.hasBadWord)
      id.badWord = word;
    id.hasBadWord = true;
  }
  return id;
}

} // namespace archdb::detail
