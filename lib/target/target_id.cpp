#include "target/target_id.hpp"

#include "support/text.hpp"

#include <fmt/core.h>

#include <ostream>

namespace archdb {
namespace {

char signOf(FeatureSetting setting) { return setting == FeatureSetting::On ? '+' : '-'; }

[[noreturn]] void raiseBadFeature(std::string_view suffix, std::string_view targetId) {
  const std::string word = lowerCase(detail::processorPart(suffix));
  const std::string where = fmt::format("(in {})", quote(targetId));
  if (word.empty())
    throw Error(fmt::format("a feature is empty {}; remove the extra colon", where));
  if (word.starts_with('+') || word.starts_with('-'))
    throw Error(fmt::format("the sign of {} comes first {}; write it last, as in \"xnack+\"", quote(word), where));
  const std::string name = word.substr(0, word.find_first_of("+-"));
  if (name != "sramecc" && name != "xnack")
    throw Error(fmt::format("unknown feature {} {}: a target ID has only sramecc and xnack{}", quote(name), where,
                            didYouMean(name, {"sramecc", "xnack"})));
  if (word.size() == name.size() + 1)
    throw Error(fmt::format("{} is given twice {}; give it once", name, where));
  throw Error(fmt::format(R"({0} must end in one sign, + or - {1}; use "{0}+" or "{0}-", with a colon before each )"
                          "feature",
                          name, where));
}

/// Consumes `name+` or `name-` if `suffix` starts with it and `setting` has no value yet.
inline bool takeSetting(std::string_view& suffix, std::string_view name, FeatureSetting& setting) {
  const std::size_t size = name.size();
  if (suffix.size() <= size || (suffix.size() > size + 1 && suffix[size + 1] != ':'))
    return false;
  const std::string_view head(suffix.data(), size);
  if ((head != name && !detail::equalsLowerCase(head, name)) || (suffix[size] != '+' && suffix[size] != '-') ||
      setting != FeatureSetting::Unspecified)
    return false;
  setting = suffix[size] == '+' ? FeatureSetting::On : FeatureSetting::Off;
  suffix.remove_prefix(size + 1);
  return true;
}

} // namespace

GPUArchitectureFeatures detail::parseFeatureSuffix(std::string_view suffix, std::string_view targetId) {
  GPUArchitectureFeatures features;
  // Like clang, this lets one colon trail.
  while (suffix.size() > 1) {
    suffix.remove_prefix(1);
    if (!takeSetting(suffix, "xnack", features.xnack) && !takeSetting(suffix, "sramecc", features.sramecc))
      raiseBadFeature(suffix, targetId);
  }
  return features;
}

void detail::raiseNoSuchSetting(GPUArchitectureTarget target, const Identity& identity) {
  GPUArchitectureTarget valid = target;
  std::vector<std::string_view> lacking;
  const auto drop = [&lacking](std::string_view name, FeatureSetting& setting, bool selectable) {
    if (setting > FeatureSetting::On)
      throw Error(fmt::format("the {} setting is no FeatureSetting", name));
    if (!selectable && setting != FeatureSetting::Unspecified) {
      lacking.push_back(name);
      setting = FeatureSetting::Unspecified;
    }
  };
  drop("sramecc", valid.features.sramecc, identity.srameccSelectable);
  drop("xnack", valid.features.xnack, identity.xnackSelectable);
  throw Error(ErrorCode::Unsupported,
              fmt::format(R"({} has no {} setting (in "{}"); use "{}")", identity.processor.view(),
                          join(lacking, " or "), target.toString(), valid.toString()));
}

std::string GPUArchitectureFeatures::toString() const {
  std::string text;
  if (sramecc != FeatureSetting::Unspecified)
    text.append("sramecc").push_back(signOf(sramecc));
  if (xnack != FeatureSetting::Unspecified)
    text.append(text.empty() ? "xnack" : ":xnack").push_back(signOf(xnack));
  return text;
}

std::string GPUArchitectureFeatures::toLLVMString() const {
  std::string text;
  if (xnack != FeatureSetting::Unspecified)
    text.append(1, signOf(xnack)).append("xnack");
  if (sramecc != FeatureSetting::Unspecified)
    text.append(text.empty() ? "" : ",").append(1, signOf(sramecc)).append("sramecc");
  return text;
}

std::string GPUArchitectureTarget::toString() const {
  std::string text = archdb::toString(gfx);
  if (features != GPUArchitectureFeatures())
    text.append(":").append(features.toString());
  return text;
}

std::ostream& operator<<(std::ostream& stream, GPUArchitectureGFX gfx) { return stream << toString(gfx); }

std::ostream& operator<<(std::ostream& stream, const GPUArchitectureFeatures& features) {
  return stream << features.toString();
}

std::ostream& operator<<(std::ostream& stream, const GPUArchitectureTarget& target) {
  return stream << target.toString();
}

} // namespace archdb
