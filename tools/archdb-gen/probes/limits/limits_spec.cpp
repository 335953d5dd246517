#include "probes/limits/limits_spec.hpp"

#include "llvm/target.hpp"

#include <fmt/format.h>

namespace archdb::gen {
namespace {

using model::field;
using model::Tag;

struct Rule {
  std::optional<std::string> feature;
  std::optional<uint32_t> ldsBytesPerWorkgroup;
  std::optional<uint32_t> maxIsaMajor;
  uint32_t value = 0;
  std::string source;

  friend constexpr auto fieldsOf(Tag<Rule> /*tag*/) {
    return std::tuple{
        field("feature", &Rule::feature, "An LLVM feature that must be on."),
        field("lds_bytes_per_workgroup", &Rule::ldsBytesPerWorkgroup, "What the probe must have found."),
        field("max_isa_major", &Rule::maxIsaMajor, "The last generation that the rule covers."),
        field("value", &Rule::value, "The figure.").range(1, 65536),
        field("source", &Rule::source, "The document that gives it."),
    };
  }
};

struct DocumentedLimits {
  std::vector<Rule> ldsAllocationGranuleBytes;
  std::vector<Rule> ldsBanks;
  std::vector<Rule> sgprsPerSimd;
  std::vector<Rule> sgprAllocationGranuleSgprs;

  friend constexpr auto fieldsOf(Tag<DocumentedLimits> /*tag*/) {
    using R = DocumentedLimits;
    return std::tuple{
        field("lds_allocation_granule_bytes", &R::ldsAllocationGranuleBytes, "Rules for that limit."),
        field("lds_banks", &R::ldsBanks, "Rules for that limit."),
        field("sgprs_per_simd", &R::sgprsPerSimd, "Rules for that limit."),
        field("sgpr_allocation_granule_sgprs", &R::sgprAllocationGranuleSgprs, "Rules for that limit."),
    };
  }
};

} // namespace

Sources addDocumentedLimits(const Spec& spec, const Identity& identity, Limits& limits) {
  const McTarget target(identity.processor);
  Sources sources;
  const auto apply = [&](std::string_view key, const std::vector<Rule>& rules) -> std::optional<uint32_t> {
    for (const Rule& rule : rules)
      if (rule.feature && !isFeatureName(*rule.feature))
        spec.raiseAt("limits.yaml", key,
                     fmt::format("LLVM {} has no feature {}", LLVM_VERSION_STRING, quote(*rule.feature)));
    for (const Rule& rule : rules) {
      if ((rule.feature && !target.findFeature(*rule.feature).value_or(false)) ||
          (rule.ldsBytesPerWorkgroup && *rule.ldsBytesPerWorkgroup != limits.ldsBytesPerWorkgroup) ||
          (rule.maxIsaMajor && *rule.maxIsaMajor < identity.isaVersion.major))
        continue;
      sources.emplace(fmt::format("limits.{}", key), rule.source);
      return rule.value;
    }
    return std::nullopt;
  };

  const auto rules = spec.read<DocumentedLimits>("limits.yaml");
  const std::optional<uint32_t> granule = apply("lds_allocation_granule_bytes", rules.ldsAllocationGranuleBytes);
  if (!granule)
    throw Error(fmt::format("no rule gives the LDS granule of {}, which has {} bytes for a workgroup; add one to "
                            "data/spec/limits.yaml",
                            identity.processor.view(), limits.ldsBytesPerWorkgroup));
  limits.ldsAllocationGranuleBytes = *granule;
  limits.ldsBanks = apply("lds_banks", rules.ldsBanks);
  limits.sgprsPerSimd = apply("sgprs_per_simd", rules.sgprsPerSimd);
  limits.sgprAllocationGranuleSgprs = apply("sgpr_allocation_granule_sgprs", rules.sgprAllocationGranuleSgprs);
  return sources;
}

} // namespace archdb::gen
