#include "output/capability_page.hpp"

#include "probes/capabilities/capability_spec.hpp"

#include <fmt/core.h>

namespace archdb::gen {
namespace {

constexpr std::string_view introduction = R"(# Named capabilities

<!-- Written by `archdb-gen --capability-page` from data/spec/capabilities.yaml. -->

A capability keeps its name when LLVM renames a feature or an instruction. `packed_fp32` is
`arch.has(Capability::PackedFp32)` in C++, `archdb has TARGET packed_fp32` in a script, and
`archdb list --with packed_fp32` lists the processors that have it. [The generator's page](generator.md) says how to add
one.

| Name | Meaning | True where |
|---|---|---|
)";

std::string codeList(const CapabilitySpec::Words& words, std::string_view conjunction) {
  return "`" + join(words, fmt::format("` {} `", conjunction)) + "`";
}

std::string ruleOf(const CapabilitySpec& rule) {
  if (rule.fact)
    return "the processor's identity or limits say so";
  if (!rule.features.empty())
    return "LLVM's features are " + codeList(rule.features, "and");
  if (!rule.mnemonics.empty())
    return "it has " + codeList(rule.mnemonics, "or");
  if (!rule.assembles.empty())
    return codeList(rule.assembles, "or") + " assembles";
  return "the family is one of: " + join(rule.families);
}

} // namespace

std::string capabilityPage(const Spec& spec) {
  std::string page(introduction);
  for (const auto& [name, rule] : spec.read<model::Keyed<CapabilitySpec>>("capabilities.yaml"))
    page += fmt::format("| `{}` | {} | {}{} |\n", name, rule.meaning, ruleOf(rule),
                        rule.source ? " (" + *rule.source + ")" : "");
  return page;
}

} // namespace archdb::gen
