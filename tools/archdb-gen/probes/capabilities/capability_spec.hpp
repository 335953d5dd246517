// The records of data/spec/capabilities.yaml, which says what each kind of rule means.
#pragma once

#include "model/consistency.hpp"
#include "spec.hpp"

#include <array>

namespace archdb::gen {

struct CapabilitySpec {
  using Words = std::vector<std::string>;

  std::string meaning;
  Words features;
  Words mnemonics;
  Words assembles;
  Words refusals;
  std::optional<model::Fact> fact;
  Words families;
  Words notInFamilies;
  std::optional<std::string> source;
};

constexpr auto fieldsOf(model::Tag<CapabilitySpec>) {
  using model::field;
  using R = CapabilitySpec;
  return std::tuple{
      field("meaning", &R::meaning, "One line."),
      field("features", &R::features, "LLVM features that must be on (+) or off (-).").omitDefault(),
      field("mnemonics", &R::mnemonics, "Mnemonics, of which the processor has one.").omitDefault(),
      field("assembles", &R::assembles, "Lines, of which the assembler accepts one.").omitDefault(),
      field("refusals", &R::refusals, "Further messages of the assembler that mean no.").omitDefault(),
      field("fact", &R::fact, "A value that another probe found."),
      field("families", &R::families, "The families that are documented to have it.").omitDefault(),
      field("not_in_families", &R::notInFamilies, "The families that are documented to lack it.").omitDefault(),
      field("source", &R::source, "Where it is documented."),
  };
}

inline void checkRecord(model::Tag<CapabilitySpec>, const CapabilitySpec& spec) {
  const std::array rules{!spec.features.empty(), !spec.mnemonics.empty(), !spec.assembles.empty(),
                         spec.fact.has_value(), !spec.families.empty()};
  if (std::ranges::count(rules, true) != 1)
    throw Error("a capability needs exactly one of features, mnemonics, assembles, fact and families");
  if (spec.meaning.empty() || spec.meaning.find('\n') != std::string::npos)
    throw Error("a capability's meaning is one line");
  if (!spec.refusals.empty() && spec.assembles.empty())
    throw Error("refusals belong with assembles");
  if ((!spec.families.empty() && !spec.source) || (!spec.notInFamilies.empty() && spec.families.empty()))
    throw Error("families need a source, and not_in_families needs families");
  for (const std::string& feature : spec.features)
    if (!feature.starts_with('+') && !feature.starts_with('-'))
      throw Error("the feature " + quote(feature) + " needs + or - in front");
}

} // namespace archdb::gen
