#include "code_object.hpp"

#include "bytes.hpp"

#include <archdb/database.hpp>
#include <archdb/detail/list_words.hpp>
#include <archdb/detail/load_rule.hpp>

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/ELFTypes.h>

#include <algorithm>
#include <map>

namespace archdb::inspect {
namespace {

namespace elf = llvm::ELF;
using ElfHeader = llvm::object::ELF64LE::Ehdr;

const std::map<std::uint32_t, Arch>& processorsByMachine() {
  static const auto processors = [] {
    std::map<std::uint32_t, Arch> result;
    // An overlay that adds a processor may have inherited its number, which still means the shipped one.
    for (const bool shipped : {true, false})
      for (const Arch& arch : Database::standard().select())
        if (Database::embedded().contains(arch.target().gfx) == shipped)
          result.emplace(arch.identity().elfMachine, arch);
    return result;
  }();
  return processors;
}

/// The fields are those of AMDGPUUsage, "ELF Code Object". Before version 4 a feature is on or off, never open.
std::optional<GPUArchitectureTarget> targetOfFlags(std::uint32_t flags, std::uint32_t version) {
  const auto found = processorsByMachine().find(flags & elf::EF_AMDGPU_MACH);
  if (found == processorsByMachine().end())
    return std::nullopt;
  const auto setting = [&](bool selectable, std::uint32_t oldBit, std::uint32_t off, std::uint32_t on) {
    if (version < 4 && selectable)
      return (flags & oldBit) != 0 ? FeatureSetting::On : FeatureSetting::Off;
    if (version < 4 || (flags & off) == 0)
      return FeatureSetting::Unspecified;
    return (flags & on) == on ? FeatureSetting::On : FeatureSetting::Off;
  };
  const Identity& identity = found->second.identity();
  return GPUArchitectureTarget{found->second.target().gfx,
                               {setting(identity.srameccSelectable, elf::EF_AMDGPU_FEATURE_SRAMECC_V3,
                                        elf::EF_AMDGPU_FEATURE_SRAMECC_OFF_V4, elf::EF_AMDGPU_FEATURE_SRAMECC_ON_V4),
                                setting(identity.xnackSelectable, elf::EF_AMDGPU_FEATURE_XNACK_V3,
                                        elf::EF_AMDGPU_FEATURE_XNACK_OFF_V4, elf::EF_AMDGPU_FEATURE_XNACK_ON_V4)}};
}

/// The runtime picks code by its label and then loads it by its header, so a device must satisfy both.
void requireBoth(CodeObject& code, GPUArchitectureTarget built) {
  const GPUArchitectureTarget label = code.key.value_or(built);
  GPUArchitectureTarget both = label;
  bool agree = label.gfx == built.gfx;
  for (const auto feature : {&GPUArchitectureFeatures::sramecc, &GPUArchitectureFeatures::xnack}) {
    const FeatureSetting labelled = label.features.*feature;
    if (detail::settingRuns(labelled, built.features.*feature))
      both.features.*feature = built.features.*feature;
    else
      agree = agree && detail::settingRuns(built.features.*feature, labelled);
  }
  if (agree)
    code.key = both;
  else
    code.problem = fmt::format("its ELF header says {}", built.toString());
}

std::uint32_t newestKnownVersion() {
  static const std::uint32_t newest = [] {
    std::uint32_t result = 0;
    for (const auto& [machine, arch] : processorsByMachine())
      for (const std::uint32_t version : arch.identity().codeObjectVersions)
        result = std::max(result, version);
    return result;
  }();
  return newest;
}

/// Why a version that archdb knows can't hold the code of the header's processor; empty if it can.
std::string versionProblem(std::uint32_t flags, std::uint32_t version) {
  const auto found = processorsByMachine().find(flags & elf::EF_AMDGPU_MACH);
  if (found == processorsByMachine().end())
    return {};
  const bool generic = isGeneric(found->second.target().gfx);
  const auto& versions = found->second.identity().codeObjectVersions;
  // The list has only what LLVM still writes, and older compilers wrote versions 2 and 3.
  if ((generic || version >= 4) && !versions.empty() && std::ranges::count(versions, version) == 0)
    return fmt::format("code object version {} can't hold code for this target", version);
  if (generic && (flags & elf::EF_AMDGPU_GENERIC_VERSION) == 0)
    return "its ELF header lacks the generic target's version";
  return {};
}

void checkHeader(const ElfHeader& header, CodeObject& code) {
  if (header.getDataEncoding() != elf::ELFDATA2LSB) {
    code.problem = "its ELF header does not say little-endian";
  } else if (header.e_type != elf::ET_REL && header.e_type != elf::ET_DYN) {
    code.format = CodeFormat::Other;
    code.problem =
        fmt::format("its ELF type is {}, neither a shared nor a relocatable object", unsigned{header.e_type});
  } else if (!code.version) {
    code.problem = "it is built for another system than amdhsa";
  } else if (*code.version > newestKnownVersion()) {
    code.problem = fmt::format("code object version {} is newer than archdb knows", *code.version);
    code.undecided = true;
  } else if (code.problem.empty()) {
    code.problem = versionProblem(header.e_flags, *code.version);
  }
}

void describeElf(llvm::StringRef bytes, CodeObject& code) {
  const auto header = recordAt<ElfHeader>(bytes, 0, "the code object's header");
  if (header.getFileClass() != elf::ELFCLASS64)
    throw Error(ErrorCode::BadFile, "the code object is not 64-bit: it is for an R600 GPU, or damaged");
  // The section table comes last, so this finds a cut without reading the code.
  slice(bytes, header.e_shoff, std::uint64_t{header.e_shnum} * header.e_shentsize, "the code object");

  code.format = header.e_type == elf::ET_REL ? CodeFormat::Relocatable : CodeFormat::Executable;
  if (header.e_ident[elf::EI_OSABI] == elf::ELFOSABI_AMDGPU_HSA)
    code.version = header.e_ident[elf::EI_ABIVERSION] + 2U;

  if (const auto built = targetOfFlags(header.e_flags, code.version.value_or(3)))
    requireBoth(code, *built);
  else if (!code.key && code.hasKernelMetadata())
    code.key = parseTarget(readMetadata(bytes).target);
  if (!code.key && code.target.empty())
    code.target = fmt::format("unknown (ELF machine {:#x})", header.e_flags & elf::EF_AMDGPU_MACH);
  checkHeader(header, code);
}

} // namespace

bool isAmdgpuElf(llvm::StringRef bytes) {
  constexpr std::size_t machineOffset = offsetof(elf::Elf64_Ehdr, e_machine);
  return bytes.starts_with(elf::ElfMagic) && bytes.size() >= machineOffset + 2 &&
         llvm::support::endian::read16le(bytes.data() + machineOffset) == elf::EM_AMDGPU;
}

bool isUnknownGeneric(GPUArchitectureGFX gfx) { return isGeneric(gfx) && !Database::standard().contains(gfx); }

CodeObject describe(const BundleEntry& entry) {
  CodeObject code{.target = (entry.target.empty() ? entry.architecture : entry.target).str(),
                  .key = parseTarget(entry.target),
                  .offloadKind = entry.offloadKind.str(),
                  .sizeBytes = entry.bytes.size()};
  const llvm::file_magic magic = llvm::identify_magic(entry.bytes);
  if (isAmdgpuElf(entry.bytes))
    describeElf(entry.bytes, code);
  else if (magic == llvm::file_magic::bitcode)
    code.format = CodeFormat::Bitcode;
  else if (magic == llvm::file_magic::spirv_object)
    code.format = CodeFormat::Spirv;
  else if (code.key || code.target == detail::spirvTargetName)
    code.problem = entry.bytes.empty() ? "it is empty" : "its bytes are no AMD GPU code";

  if (code.key) {
    code.target = code.key->toString();
    if (code.problem.empty() && isUnknownGeneric(code.key->gfx)) {
      code.problem = "archdb does not know which processors this generic target covers; add its file to ARCHDB_PATH";
      code.undecided = true;
    }
  }
  return code;
}

} // namespace archdb::inspect
