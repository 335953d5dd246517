#include <archdb/database.hpp>

#include "query/access.hpp"
#include "query/folders.hpp"
#include "query/names.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"
#include "target/target_id.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <istream>

namespace archdb {
namespace {

using detail::Access;
using detail::Folders;
using detail::ProcessorRecord;

/// A Database without the shared ownership, which Arch::load should not pay for.
struct Sources {
  const Folders* folders;
  bool useEmbedded;

  static Sources standard() { return {Folders::searchPath(), true}; }

  const ProcessorRecord* find(GPUArchitectureGFX gfx) const {
    if (folders != nullptr) [[unlikely]]
      if (const ProcessorRecord* record = folders->find(gfx))
        return record;
    return useEmbedded ? detail::embeddedImage().find(gfx) : nullptr;
  }

  std::vector<GPUArchitectureGFX> processors() const {
    std::vector<GPUArchitectureGFX> all;
    if (folders != nullptr)
      for (const auto& [gfx, position] : folders->processors())
        all.push_back(gfx);
    if (useEmbedded)
      for (const GPUArchitectureTarget target : SupportedArchitectures)
        if (folders == nullptr || !folders->contains(target.gfx))
          all.push_back(target.gfx);
    std::ranges::sort(all);
    return all;
  }

  [[noreturn]] void raiseUnknown(std::string_view name, std::string_view targetId) const {
    if (name.empty())
      throw Error(fmt::format("the target ID {} names no processor; write one such as \"gfx942\"", quote(targetId)));
    std::vector<std::string> names;
    for (const GPUArchitectureGFX gfx : processors())
      names.push_back(toString(gfx));
    for (const detail::ProcessorAlias& alias : detail::processorAliases)
      if (useEmbedded)
        names.emplace_back(alias.name);

    std::string message = "unknown processor " + quote(name);
    if (name != targetId)
      message += fmt::format(" (in {})", quote(targetId));
    if (!useEmbedded)
      message += fmt::format(": {} has no file for it", printable(join(folders->folders())));
    std::string hint = didYouMean(name, {names.begin(), names.end()});
    if (hint.empty())
      hint = didYouMean("gfx" + std::string(name), {names.begin(), names.end()});
    throw Error(ErrorCode::UnknownName, message + (hint.empty() ? "; `archdb list` shows the known ones" : hint));
  }

  static Arch resolve(const ProcessorRecord& record, GPUArchitectureFeatures features) {
    const GPUArchitectureTarget target{record.gfx, features};
    detail::checkSettings(features, record.identity);
    return Access::arch(record, target);
  }

  Arch load(GPUArchitectureTarget target) const {
    const ProcessorRecord* record = find(target.gfx);
    if (record == nullptr)
      raiseUnknown(toString(target.gfx), target.toString());
    return resolve(*record, target.features);
  }

  Arch load(std::string_view text) const {
    const detail::TargetId id = detail::parseTargetIdOrAlias(text);
    const ProcessorRecord* record = find(id.gfx);
    if (record == nullptr)
      raiseUnknown(id.processor, id.text);
    return resolve(*record, detail::requireFeatures(id));
  }
};

} // namespace

Arch Arch::load(std::string_view targetId) { return Sources::standard().load(targetId); }

Arch Arch::load(GPUArchitectureTarget target) { return Sources::standard().load(target); }

Result<Arch> Arch::tryLoad(std::string_view targetId) {
  return attempt([&] { return load(targetId); });
}

Result<Arch> Arch::tryLoad(GPUArchitectureTarget target) {
  return attempt([&] { return load(target); });
}

// Which target IDs are valid is a fact of the database, so these members of the key are defined here.

GPUArchitectureTarget GPUArchitectureTarget::fromString(std::string_view text) { return Arch::load(text).target(); }

Result<GPUArchitectureTarget> GPUArchitectureTarget::tryFromString(std::string_view text) {
  return attempt([&] { return fromString(text); });
}

std::istream& operator>>(std::istream& stream, GPUArchitectureTarget& target) {
  if (std::string word; stream >> word) {
    if (const auto parsed = GPUArchitectureTarget::tryFromString(word))
      target = *parsed;
    else
      stream.setstate(std::ios::failbit);
  }
  return stream;
}

Database Database::standard() { return {{std::shared_ptr<void>(), Folders::searchPath()}, true}; }

Database Database::open(const std::string& folder) {
  const auto folders = std::make_shared<Folders>();
  folders->add(folder);
  return {folders, false};
}

Arch Database::loadFile(const std::string& path) { return Sources::resolve(Folders::readFile(path), {}); }

Arch Database::load(std::string_view targetId) const { return Sources{folders_.get(), useEmbedded_}.load(targetId); }

Arch Database::load(GPUArchitectureTarget target) const { return Sources{folders_.get(), useEmbedded_}.load(target); }

bool Database::contains(GPUArchitectureGFX gfx) const {
  return (folders_ && folders_->contains(gfx)) || (useEmbedded_ && detail::embeddedImage().find(gfx) != nullptr);
}

std::vector<GPUArchitectureGFX> Database::processors() const {
  return Sources{folders_.get(), useEmbedded_}.processors();
}

std::vector<Arch> Database::select(const NameList& names) const {
  if (folders_)
    folders_->readAll();
  std::vector<Arch> all;
  for (const GPUArchitectureGFX gfx : processors())
    all.push_back(load(GPUArchitectureTarget{gfx}));
  return detail::selectByNames(all, names, {});
}

Result<Database> Database::tryStandard() { return attempt(standard); }

Result<Database> Database::tryOpen(const std::string& folder) {
  return attempt([&] { return open(folder); });
}

Result<Arch> Database::tryLoadFile(const std::string& path) {
  return attempt([&] { return loadFile(path); });
}

Result<Arch> Database::tryLoad(std::string_view targetId) const {
  return attempt([&] { return load(targetId); });
}

Result<Arch> Database::tryLoad(GPUArchitectureTarget target) const {
  return attempt([&] { return load(target); });
}

Result<std::vector<Arch>> Database::trySelect(const NameList& names) const {
  return attempt([&] { return select(names); });
}

} // namespace archdb
