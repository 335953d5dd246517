// Which processor this is: its names, version and family, and how its code objects are labelled.
#include "probe.hpp"
#include "probes/identity/identity_spec.hpp"
#include "llvm/compat.hpp"
#include "llvm/processors.hpp"
#include "llvm/target.hpp"

#include <fmt/core.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/MC/MCAsmBackend.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCObjectWriter.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/TargetParser/TargetParser.h>

#include <cstddef>

namespace archdb::gen {
namespace {

using Families = model::Keyed<FamilySpec>;

/// No installed header maps a processor to its number, so this assembles an empty file and reads the ELF header.
std::uint32_t elfMachineOf(const std::string& processor) {
  McTarget mc(processor);
  const llvm::Target& target = amdgpuTarget();
  llvm::SmallString<1024> object;
  llvm::raw_svector_ostream stream(object);
  std::unique_ptr<llvm::MCAsmBackend> backend(target.createMCAsmBackend(mc.subtarget(), registerInfo(), mc.options()));
  std::unique_ptr<llvm::MCObjectWriter> writer = backend->createObjectWriter(stream);
  const std::unique_ptr<llvm::MCStreamer> streamer(target.createMCObjectStreamer(
      amdgpuTriple(), mc.context(), std::move(backend), std::move(writer),
      std::unique_ptr<llvm::MCCodeEmitter>(target.createMCCodeEmitter(instrInfo(), mc.context())), mc.subtarget()));
  mc.sources().AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(""), {});
  const std::unique_ptr<llvm::MCAsmParser> parser(
      llvm::createMCAsmParser(mc.sources(), mc.context(), *streamer, mc.asmInfo()));
  const std::unique_ptr<llvm::MCTargetAsmParser> targetParser(
      target.createMCAsmParser(mc.subtarget(), *parser, instrInfo(), mc.options()));
  parser->setTargetParser(*targetParser);
  if (parser->Run(/*NoInitialTextSection=*/false) || object.size() < sizeof(llvm::ELF::Elf64_Ehdr))
    throw Error(fmt::format("LLVM {} writes no object file for {}", LLVM_VERSION_STRING, processor));
  return llvm::support::endian::read32le(&object[offsetof(llvm::ELF::Elf64_Ehdr, e_flags)]) & llvm::ELF::EF_AMDGPU_MACH;
}

void findFamily(const Spec& spec, Identity& identity, Sources& sources) {
  const IsaVersion isa = identity.isaVersion;
  const std::string version = fmt::format("{}.{}.{}.", isa.major, isa.minor, isa.stepping);
  std::size_t longest = 0;
  std::string source;
  for (const auto& [key, family] : spec.read<Families>("families.yaml"))
    for (const std::string& prefix : family.isaVersions)
      if (prefix.size() > longest && version.starts_with(prefix + ".")) {
        longest = prefix.size();
        identity.family.emplace(key);
        source = family.source;
      }
  if (identity.family)
    sources.emplace("family", source);
}

void findMembers(const IdentitySpec& spec, Identity& identity, Sources& sources) {
  const auto* members = lookUp(spec.genericMembers.values, identity.processor);
  if (members == nullptr)
    return;
  // An older LLVM can't have built its generic code for a processor that it has never heard of.
  for (const ProcessorName& member : *members)
    if (llvm::AMDGPU::parseArchAMDGCN(member.view()) != llvm::AMDGPU::GK_NONE)
      identity.members.push_back(member);
  sources.emplace("members", spec.genericMembers.source);
}

/// A generic target is of every kind that its members are.
std::optional<ProductKind> kindOf(const Identity& identity, const model::Keyed<ProductKind>& kinds) {
  if (const ProductKind* own = lookUp(kinds, identity.processor))
    return *own;
  std::optional<ProductKind> shared;
  for (const ProcessorName& member : identity.members) {
    const ProductKind* kind = lookUp(kinds, member);
    if (kind == nullptr)
      return std::nullopt;
    shared = shared.value_or(*kind) == *kind ? *kind : ProductKind::Both;
  }
  return shared;
}

void findFp8Format(const Spec& files, const IdentitySpec& spec, Identity& identity, Sources& sources) {
  const Fp8Format* format = forFamily(files, identity, "identity.yaml", "fp8_formats", spec.fp8Formats.values);
  if (!McTarget(identity.processor).hasFeature("fp8-conversion-insts")) {
    identity.fp8Format = Fp8Format::None;
  } else if (format != nullptr) {
    identity.fp8Format = *format;
    sources.emplace("fp8_format", spec.fp8Formats.source);
  }
}

} // namespace

void requireFamily(const Spec& spec, std::string_view file, std::string_view key, std::string_view family) {
  if (lookUp(spec.read<Families>("families.yaml"), family) == nullptr)
    spec.raiseAt(file, key, fmt::format("families.yaml has no family {}", quote(family)));
}

bool llvmIsOlder(const Spec& spec) { return LLVM_VERSION_MAJOR < spec.read<IdentitySpec>("identity.yaml").llvmMajor; }

Probed<Identity> probeIdentity(const Spec& files, const std::string& processor) {
  const auto spec = files.read<IdentitySpec>("identity.yaml");
  Identity identity;
  Sources sources;
  identity.processor = processor;
  for (const std::string& alias : aliasesOf(processor))
    identity.aliases.push_back(ProcessorName(alias));
  const llvm::AMDGPU::IsaVersion isa = llvm::AMDGPU::getIsaVersion(processor);
  identity.isaVersion = {static_cast<std::uint8_t>(isa.Major), static_cast<std::uint8_t>(isa.Minor),
                         static_cast<std::uint8_t>(isa.Stepping)};
  identity.elfMachine = elfMachineOf(processor);
  identity.srameccSelectable = isSelectable(processor, "sramecc");
  identity.xnackSelectable = isSelectable(processor, "xnack");
  identity.llvmVersion = LLVM_VERSION_STRING;

  findFamily(files, identity, sources);
  findMembers(spec, identity, sources);
  findFp8Format(files, spec, identity, sources);
  identity.kind = kindOf(identity, spec.kinds.values);
  if (identity.kind)
    sources.emplace("kind", spec.kinds.source);
  for (const std::uint8_t version : spec.codeObjectVersions.values)
    if (version >= 6 || !McTarget(processor).hasFeature("requires-cov6"))
      identity.codeObjectVersions.push_back(version);
  sources.emplace("code_object_versions", spec.codeObjectVersions.source);
  return {identity, sources};
}

} // namespace archdb::gen
