#include "support/attempt.hpp"
#include "support/text.hpp"

#include <archdb/compatibility.hpp>
#include <archdb/database.hpp>
#include <archdb/detail/load_rule.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace archdb {
namespace {

constexpr auto isMember = [](GPUArchitectureGFX gfx, GPUArchitectureGFX generic) {
  const auto members = Arch::load(generic).members();
  return std::ranges::find(members, gfx) != members.end();
};

/// A well-formed name may be a typo, and "does not load" alone would hide that.
std::string remarkOnUnknown(GPUArchitectureGFX code, GPUArchitectureGFX device) {
  const Result<Database> database = Database::tryStandard();
  std::vector<GPUArchitectureGFX> unknown;
  for (const GPUArchitectureGFX gfx : {code, device})
    if (database && gfx != GPUArchitectureGFX::UNKNOWN && !database->contains(gfx))
      unknown.push_back(gfx);
  return unknown.empty() ? "" : fmt::format(" (archdb has no data for {})", join(unknown, " or "));
}

std::string processorReason(GPUArchitectureGFX code, GPUArchitectureGFX device) {
  if (code == GPUArchitectureGFX::UNKNOWN || device == GPUArchitectureGFX::UNKNOWN)
    return "the processor is unknown";
  if (!isGeneric(code))
    return fmt::format("code for {} runs on no other processor", toString(code));
  const Result<Arch> generic = Arch::tryLoad(code);
  return generic ? fmt::format("{} covers only {}", toString(code), join(generic->members()))
                 : fmt::format("{} is of another generation", toString(code));
}

std::string featureReason(Mismatch feature, FeatureSetting code, FeatureSetting device) {
  return fmt::format("the code needs {} {}, and the device {}", toString(feature), toString(code),
                     device == FeatureSetting::Unspecified ? "does not state its setting"
                                                           : fmt::format("has it {}", toString(device)));
}

std::string cause(const Compatibility& answer) {
  const auto& [code, device, mismatch] = answer;
  switch (mismatch) {
  case Mismatch::Processor:
    return processorReason(code.gfx, device.gfx) + remarkOnUnknown(code.gfx, device.gfx);
  case Mismatch::Sramecc:
    return featureReason(mismatch, code.features.sramecc, device.features.sramecc);
  case Mismatch::Xnack:
    return featureReason(mismatch, code.features.xnack, device.features.xnack);
  case Mismatch::None:
    break;
  }
  return fmt::format("{}, and the code pins no feature to another setting",
                     code.gfx == device.gfx ? "the processor is the same" : "the generic target covers the processor");
}

} // namespace

std::string Compatibility::reason() const {
  return fmt::format("{} {} on {}: {}", code.toString(), *this ? "loads" : "does not load", device.toString(),
                     cause(*this));
}

Compatibility checkCompatibility(GPUArchitectureTarget code, GPUArchitectureTarget device) {
  return {code, device, detail::findMismatch(code, device, isMember)};
}

std::optional<std::size_t> bestCodeObject(std::span<const GPUArchitectureTarget> codeObjects,
                                          GPUArchitectureTarget device) {
  detail::CodeChoice choice(device, isMember);
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < codeObjects.size(); ++index)
    if (choice.offer(codeObjects[index]))
      best = index;
  return best;
}

std::optional<GPUArchitectureGFX> genericTargetOf(GPUArchitectureGFX gfx) {
  if (isGeneric(gfx) || gfx == GPUArchitectureGFX::UNKNOWN)
    return std::nullopt;
  // Trying each name that a generic target of this generation can have allocates nothing, unlike listing the database.
  const Database database = Database::standard();
  for (std::uint32_t minor = 0; minor <= 10; ++minor) {
    const GPUArchitectureGFX generic =
        detail::compose(generationOf(gfx), minor == 10 ? detail::anyVersion : minor, detail::anyVersion);
    if (database.contains(generic) && isMember(gfx, generic))
      return generic;
  }
  return std::nullopt;
}

Result<Compatibility> tryCheckCompatibility(GPUArchitectureTarget code, GPUArchitectureTarget device) {
  return attempt([&] { return checkCompatibility(code, device); });
}

Result<std::optional<std::size_t>> tryBestCodeObject(std::span<const GPUArchitectureTarget> codeObjects,
                                                     GPUArchitectureTarget device) {
  return attempt([&] { return bestCodeObject(codeObjects, device); });
}

Result<std::optional<GPUArchitectureGFX>> tryGenericTargetOf(GPUArchitectureGFX gfx) {
  return attempt([&] { return genericTargetOf(gfx); });
}

} // namespace archdb
