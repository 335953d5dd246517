#include "target/target_id.hpp"

#include "support/text.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>

#include <ostream>

namespace archdb {
namespace {

char signOf(FeatureSetting setting) { return setting == FeatureSetting::On ? '+' : '-'; }

} // namespace

void detail::raiseBadWord(std::string_view badWord, std::string_view targetId) {
  const std::string word = lowerCase(badWord);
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

void detail::raiseNoSuchSetting(GPUArchitectureFeatures features, const Identity& identity) {
  GPUArchitectureFeatures valid = features;
  std::vector<std::string_view> lacking;
  const auto drop = [&lacking](std::string_view name, FeatureSetting& setting, bool selectable) {
    if (setting > FeatureSetting::On)
      throw Error(fmt::format("the {} setting is no FeatureSetting", name));
    if (!selectable && setting != FeatureSetting::Unspecified) {
      lacking.push_back(name);
      setting = FeatureSetting::Unspecified;
    }
  };
  drop("sramecc", valid.sramecc, identity.srameccSelectable);
  drop("xnack", valid.xnack, identity.xnackSelectable);
  throw Error(ErrorCode::Unsupported,
              fmt::format(R"({} has no {} setting (in "{}"); use "{}")", identity.processor.view(),
                          join(lacking, " or "), targetIdText(identity.processor, features),
                          targetIdText(identity.processor, valid)));
}

std::string detail::targetIdText(std::string_view processor, GPUArchitectureFeatures features) {
  std::string text(processor);
  if (features != GPUArchitectureFeatures())
    text.append(":").append(features.toString());
  return text;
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

std::ostream& operator<<(std::ostream& stream, const GPUArchitectureFeatures& features) {
  return stream << features.toString();
}

} // namespace archdb
