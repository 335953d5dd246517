#include "query/names.hpp"

#include "query/access.hpp"
#include "query/folders.hpp"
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
using Table = NameTable Image::*;

constexpr std::string_view customPrefix = "custom.";

/// The names of all processors, as one of them sees them. An image that was read at run time holds only its own.
class AllNames {
public:
  explicit AllNames(const Arch& arch, std::span<const Arch> peers = {}) : arch_(arch), peers_(peers) {}

  /// The first of the tables that holds the name; null if none does.
  Table find(std::initializer_list<Table> tables, std::string_view name) const {
    Table found = nullptr;
    anyImage([&](const Image& image) {
      for (const Table table : tables)
        if (found == nullptr && image.find(image.*table, name) != noId)
          found = table;
      return found != nullptr;
    });
    return found;
  }

  std::string suggest(std::initializer_list<Table> tables, std::string_view name) const {
    std::vector<std::string_view> names;
    anyImage([&](const Image& image) {
      for (const Table table : tables)
        for (const detail::Text text : image[(image.*table).names])
          names.push_back(image[text]);
      return false;
    });
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return didYouMean(name, names);
  }

private:
  /// The files on ARCHDB_PATH come last, so that only a name that nothing else explains makes archdb read them all.
  template <class Test>
  bool anyImage(const Test& test) const {
    const auto anyLayer = [&test](const detail::ProcessorRecord* record) {
      while (record != nullptr && !test(record->image()))
        record = record->image().base;
      return record != nullptr;
    };
    if (anyLayer(&Access::record(arch_)) || test(detail::embeddedImage()) ||
        std::ranges::any_of(peers_, [&](const Arch& peer) { return anyLayer(&Access::record(peer)); }))
      return true;
    const detail::Folders* const path = detail::Folders::searchPath();
    if (path == nullptr)
      return false;
    path->readAll();
    return std::ranges::any_of(path->processors(),
                               [&](const auto& entry) { return anyLayer(path->find(entry.first)); });
  }

  const Arch& arch_;
  std::span<const Arch> peers_;
};

[[noreturn]] void raiseUnknownName(std::string_view what, std::string_view name, std::string_view hint) {
  throw Error(ErrorCode::UnknownName, fmt::format("unknown {} {}{}", what, quote(name), hint));
}

[[noreturn]] void raiseMeaningless(const AllNames& names, std::string_view name) {
  std::string hint;
  const std::string_view stem = name.substr(0, name.rfind('_'));
  if (names.find({&Image::features}, name) != nullptr)
    hint = fmt::format("; for the LLVM feature write \"+{}\"", name);
  else if (names.find({&Image::customNames}, name) != nullptr)
    hint = fmt::format("; for the custom value write \"{}{}\"", customPrefix, name);
  else
    hint = names.suggest({&Image::capabilities, &Image::mnemonics}, name);
  if (hint.empty() && names.find({&Image::mnemonics}, stem) != nullptr)
    hint = didYouMean(stem, {stem});
  raiseUnknownName("capability or mnemonic", name, hint);
}

[[noreturn]] void raiseSilent(const Identity& identity, std::string_view name) {
  throw Error(ErrorCode::UnknownFact,
              fmt::format("whether {} has {} is unknown: its file, generated with LLVM {}, does not say; generate it "
                          "again with a newer archdb-gen or LLVM, or state it in an overlay",
                          identity.processor.view(), quote(name), printable(identity.llvmVersion)));
}

bool requireAnswer(const Arch& arch, std::string_view name, std::optional<bool> answer) {
  if (!answer)
    raiseSilent(arch.identity(), name);
  return *answer;
}

std::optional<bool> featureAnswer(const Arch& arch, std::string_view feature, std::span<const Arch> peers = {}) {
  if (feature.starts_with('+'))
    feature.remove_prefix(1);
  const Image& image = Access::record(arch).image();
  const detail::Id id = image.find(image.features, feature);
  const auto state = id == noId ? detail::FeatureState::Unknown : image[Access::features(arch).states][id];
  if (state != detail::FeatureState::Unknown)
    return state == detail::FeatureState::On;
  if (const AllNames names(arch, peers); names.find({&Image::features}, feature) == nullptr)
    raiseUnknownName("LLVM feature", feature, names.suggest({&Image::features}, feature));
  return std::nullopt;
}

/// Only the user's files know these flags, so a processor that has no line for one lacks it.
bool customAnswer(const Arch& arch, std::string_view name, std::span<const Arch> peers) {
  const std::optional<model::FlagOrNumber> value = detail::customValue(arch, name, peers);
  if (value && !value->isFlag)
    throw Error(fmt::format("{0}{1} is a number on {2}, not true or false; `archdb get {2} {0}{1}` prints it",
                            customPrefix, name, arch.processor()));
  return value && value->number != 0;
}

} // namespace

std::optional<model::FlagOrNumber> detail::customValue(const Arch& arch, std::string_view name,
                                                       std::span<const Arch> peers) {
  if (const auto value = Access::record(arch).section<&model::ProcessorFacts::custom>().find(name))
    return **value;
  if (const AllNames names(arch, peers); names.find({&Image::customNames}, name) == nullptr) {
    const std::string hint = names.suggest({&Image::customNames}, name);
    raiseUnknownName("custom value", name, hint.empty() ? "; no file on ARCHDB_PATH has it under `custom`" : hint);
  }
  return std::nullopt;
}

std::optional<bool> detail::answerFor(const Arch& arch, std::string_view name, std::span<const Arch> peers) {
  if (name.starts_with('+'))
    return featureAnswer(arch, name, peers);
  const Image& image = Access::record(arch).image();
  if (const Id id = image.find(image.capabilities, name); id != noId)
    return arch.capability(static_cast<Capability>(id));
  if (arch.instruction(name))
    return true;
  if (name.starts_with(customPrefix))
    return customAnswer(arch, name.substr(customPrefix.size()), peers);
  const AllNames names(arch, peers);
  const Table table = names.find({&Image::mnemonics, &Image::capabilities}, name);
  if (table == nullptr)
    raiseMeaningless(names, name);
  return table == &Image::mnemonics ? std::optional(false) : std::nullopt;
}

std::vector<Arch> detail::selectByNames(std::span<const Arch> archs, const NameList& with, const NameList& without) {
  // Every name is asked about, so a misspelt one is an error whatever the others answer.
  const auto passes = [&](const Arch& arch) {
    bool all = true;
    for (const std::string& name : with)
      all = answerFor(arch, name, archs).value_or(false) && all;
    for (const std::string& name : without) {
      const std::optional<bool> answer = answerFor(arch, name, archs);
      all = !archs.empty() && !requireAnswer(arch, name, answer) && all;
    }
    return all;
  };
  if (archs.empty()) {
    const ProcessorRecord& any = embeddedImage()[embeddedImage().processors].back();
    passes(Access::arch(any, {any.gfx}));
  }
  std::vector<Arch> selected;
  std::ranges::copy_if(archs, std::back_inserter(selected), passes);
  return selected;
}

std::string detail::describeMissingInstruction(const Arch& arch, std::string_view mnemonic) {
  if (const AllNames names(arch); names.find({&Image::mnemonics}, mnemonic) == nullptr)
    raiseUnknownName("mnemonic", mnemonic, names.suggest({&Image::mnemonics}, mnemonic));
  return fmt::format("{} has no instruction {}; `archdb list --with {}` shows which processors do", arch.processor(),
                     quote(mnemonic), mnemonic);
}

Instruction detail::requireInstruction(const Arch& arch, std::string_view mnemonic) {
  if (const std::optional<Instruction> instruction = arch.instruction(mnemonic))
    return *instruction;
  throw Error(ErrorCode::Unsupported, describeMissingInstruction(arch, mnemonic));
}

void Arch::raiseUnknown(const detail::ProcessorHead* head, Capability which) {
  raiseSilent(Access::record(head).identity, toString(which));
}

bool Arch::has(std::string_view name) const { return requireAnswer(*this, name, detail::answerFor(*this, name)); }

bool Arch::hasFeature(std::string_view feature) const {
  return requireAnswer(*this, feature, featureAnswer(*this, feature));
}

std::optional<double> Arch::custom(std::string_view name) const {
  const std::optional<model::FlagOrNumber> value = detail::customValue(*this, name);
  return value ? std::optional(value->number) : std::nullopt;
}

List<std::string_view> Arch::customNames() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  return Access::list(record.image(), record.section<&model::ProcessorFacts::custom>().keys());
}

Result<bool> Arch::tryHas(std::string_view name) const {
  return attempt([&] { return has(name); });
}

Result<bool> Arch::tryHasFeature(std::string_view feature) const {
  return attempt([&] { return hasFeature(feature); });
}

Result<std::optional<double>> Arch::tryCustom(std::string_view name) const {
  return attempt([&] { return custom(name); });
}

} // namespace archdb
