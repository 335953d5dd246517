#include "query/names.hpp"

#include "query/access.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

// Questions by name. A name that means nothing anywhere is an error: answering "no" would hide the typo.

namespace archdb {
namespace {

using detail::Access;
using detail::Image;
using detail::NameTable;
using detail::noId;

/// An image read at run time holds one processor, so the embedded one tells what the others have.
bool isKnown(const Arch& arch, NameTable Image::* table, std::string_view name) {
  const auto holds = [&](const Image& image) { return image.find(image.*table, name) != noId; };
  return holds(Access::record(arch).image()) || holds(detail::embeddedImage());
}

std::string suggest(const Arch& arch, std::initializer_list<NameTable Image::*> tables, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Image* image : {&Access::record(arch).image(), &detail::embeddedImage()})
    for (const auto table : tables)
      for (const detail::Text text : (*image)[(image->*table).names])
        names.push_back((*image)[text]);
  return didYouMean(name, names);
}

[[noreturn]] void raiseUnknownFeature(const Arch& arch, std::string_view feature) {
  throw Error(ErrorCode::UnknownName,
              fmt::format("unknown LLVM feature {}{}", quote(feature), suggest(arch, {&Image::features}, feature)));
}

std::optional<bool> featureAnswer(const Arch& arch, std::string_view feature) {
  if (feature.starts_with('+'))
    feature.remove_prefix(1);
  const Image& image = Access::record(arch).image();
  const detail::Id id = image.find(image.features, feature);
  const auto state = id == noId ? detail::FeatureState::Unknown : image[Access::features(arch).states][id];
  if (state != detail::FeatureState::Unknown)
    return state == detail::FeatureState::On;
  if (!isKnown(arch, &Image::features, feature))
    raiseUnknownFeature(arch, feature);
  return std::nullopt;
}

[[noreturn]] void raiseSilent(const Identity& identity, std::string_view name) {
  throw Error(ErrorCode::UnknownFact,
              fmt::format("whether {} has {} is unknown: its file, generated with LLVM {}, does not say; generate it "
                          "again with a newer archdb-gen or LLVM",
                          identity.processor.view(), quote(name), printable(identity.llvmVersion)));
}

} // namespace

bool detail::isMeaningful(const Arch& arch, std::string_view name) {
  if (name.starts_with('+'))
    return isKnown(arch, &Image::features, name.substr(1));
  return isKnown(arch, &Image::capabilities, name) || isKnown(arch, &Image::mnemonics, name);
}

void detail::raiseMeaningless(const Arch& arch, std::string_view name) {
  if (name.starts_with('+'))
    raiseUnknownFeature(arch, name.substr(1));
  std::string hint;
  const std::string_view stem = name.substr(0, name.rfind('_'));
  if (isKnown(arch, &Image::features, name))
    hint = fmt::format("; for the LLVM feature write \"+{}\"", name);
  else
    hint = suggest(arch, {&Image::capabilities, &Image::mnemonics}, name);
  if (hint.empty() && isKnown(arch, &Image::mnemonics, stem))
    hint = didYouMean(stem, {stem});
  throw Error(ErrorCode::UnknownName, fmt::format("unknown capability or mnemonic {}{}", quote(name), hint));
}

std::optional<bool> detail::answerFor(const Arch& arch, std::string_view name) {
  if (name.starts_with('+'))
    return featureAnswer(arch, name);
  const Image& image = Access::record(arch).image();
  if (const Id id = image.find(image.capabilities, name); id != noId)
    return arch.capability(static_cast<Capability>(id));
  if (arch.instruction(name))
    return true;
  if (!isKnown(arch, &Image::mnemonics, name))
    raiseMeaningless(arch, name);
  return false;
}

std::string detail::describeMissingInstruction(const Arch& arch, std::string_view mnemonic) {
  if (isKnown(arch, &Image::mnemonics, mnemonic))
    return fmt::format("{} has no instruction {}; `archdb list --with {}` shows which processors do", arch.processor(),
                       quote(mnemonic), mnemonic);
  throw Error(ErrorCode::UnknownName,
              fmt::format("unknown mnemonic {}{}", quote(mnemonic), suggest(arch, {&Image::mnemonics}, mnemonic)));
}

Instruction detail::requireInstruction(const Arch& arch, std::string_view mnemonic) {
  if (const std::optional<Instruction> instruction = arch.instruction(mnemonic))
    return *instruction;
  throw Error(ErrorCode::Unsupported, describeMissingInstruction(arch, mnemonic));
}

void Arch::raiseUnknown(const detail::ProcessorHead* head, Capability which) {
  raiseSilent(Access::record(head).identity, toString(which));
}

bool Arch::has(std::string_view name) const {
  const std::optional<bool> answer = detail::answerFor(*this, name);
  if (!answer)
    raiseSilent(identity(), name);
  return *answer;
}

bool Arch::hasFeature(std::string_view feature) const {
  const std::optional<bool> answer = featureAnswer(*this, feature);
  if (!answer)
    raiseSilent(identity(), feature);
  return *answer;
}

Result<bool> Arch::tryHas(std::string_view name) const {
  return attempt([&] { return has(name); });
}

Result<bool> Arch::tryHasFeature(std::string_view feature) const {
  return attempt([&] { return hasFeature(feature); });
}

} // namespace archdb
