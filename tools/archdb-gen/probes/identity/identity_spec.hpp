// The records of data/spec/identity.yaml and families.yaml.
#pragma once

#include "spec.hpp"

#include <archdb/identity.hpp>

namespace archdb::gen {

struct FamilySpec {
  std::string name;
  std::vector<std::string> isaVersions;
  std::string source;
};

constexpr auto fieldsOf(model::Tag<FamilySpec>) {
  using model::field;
  return std::tuple{
      field("name", &FamilySpec::name, "The display name."),
      field("isa_versions", &FamilySpec::isaVersions, "The prefixes of its members' ISA versions."),
      field("source", &FamilySpec::source, "Where that is stated."),
  };
}

struct IdentitySpec {
  std::uint32_t llvmMajor = 0;
  Documented<std::vector<std::uint8_t>> codeObjectVersions;
  Documented<model::Keyed<ProductKind>> kinds;
  Documented<model::Keyed<std::vector<ProcessorName>>> genericMembers;
  Documented<model::Keyed<Fp8Format>> fp8Formats;
};

constexpr auto fieldsOf(model::Tag<IdentitySpec>) {
  using model::field;
  using R = IdentitySpec;
  return std::tuple{
      field("llvm_major", &R::llvmMajor, "The LLVM that data/spec is written against."),
      field("code_object_versions", &R::codeObjectVersions, "The versions that LLVM can emit."),
      field("kinds", &R::kinds, "APU or discrete, by processor."),
      field("generic_members", &R::genericMembers, "The processors that run a generic target's code."),
      field("fp8_formats", &R::fp8Formats, "The FP8 format, by family."),
  };
}

/// Whether this LLVM is older than the one that data/spec is written against, and so may lack names that rules use.
bool llvmIsOlder(const Spec& spec);

/// Throws an Error at `key` of `file` unless families.yaml declares the family.
void requireFamily(const Spec& spec, std::string_view file, std::string_view key, std::string_view family);

/// The processor's entry in a map by family, which stands at `key` of `file`; null if it has none.
template <class T>
const T* forFamily(const Spec& spec, const Identity& identity, std::string_view file, std::string_view key,
                   const model::Keyed<T>& map) {
  for (const auto& entry : map)
    requireFamily(spec, file, key, entry.first);
  return identity.family ? lookUp(map, *identity.family) : nullptr;
}

} // namespace archdb::gen
