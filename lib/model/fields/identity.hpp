#pragma once

#include "tree/field.hpp"

#include <archdb/identity.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<IsaVersion>) {
  return std::tuple{
      field("major", &IsaVersion::major, "The generation.").range(1, 99),
      field("minor", &IsaVersion::minor, "The minor version."),
      field("stepping", &IsaVersion::stepping, "The stepping; a name spells it as one hexadecimal digit."),
  };
}

// xnack_selectable sorts after every other key of a file. Where a tool has sorted the keys, a cut therefore always
// takes a required value with it.
constexpr auto fieldsOf(Tag<Identity>) {
  using R = Identity;
  return std::tuple{
      field("processor", &R::processor, "The canonical name."),
      field("aliases", &R::aliases, "Other names that compilers accept.").omitDefault(),
      field("isa_version", &R::isaVersion, "The version of the instruction set."),
      field("family", &R::family, "The architecture family."),
      field("kind", &R::kind, "Whether it is built into discrete GPUs, APUs or both."),
      field("members", &R::members, "For a generic target, the processors that run its code.").omitDefault(),
      field("elf_machine", &R::elfMachine, "The EF_AMDGPU_MACH part of a code object's e_flags.").range(1, 255),
      field("sramecc_selectable", &R::srameccSelectable, "Whether a target ID may pin sramecc."),
      field("xnack_selectable", &R::xnackSelectable, "Whether a target ID may pin xnack."),
      field("code_object_versions", &R::codeObjectVersions, "The code object versions that can hold its code."),
      field("fp8_format", &R::fp8Format, "How its 8-bit floats are encoded."),
      field("llvm_version", &R::llvmVersion, "The LLVM that was asked."),
  };
}

} // namespace archdb::model
