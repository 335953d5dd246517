#pragma once

#include "bundle.hpp"
#include "metadata.hpp"

#include <archdb/target.hpp>

#include <optional>
#include <string>

namespace archdb::inspect {

/// Relocatable code and bitcode wait for a device link; SPIR-V is compiled by the runtime.
enum class CodeFormat : std::uint8_t { Executable, Relocatable, Bitcode, Spirv, Other };
constexpr auto enumNames(CodeFormat) {
  return std::to_array<std::string_view>({"executable", "relocatable", "bitcode", "spirv", "other"});
}

struct CodeObject {
  /// Canonical where `key` is known; otherwise as the file has it, such as "amdgcnspirv" or "sm_80".
  std::string target;
  std::optional<GPUArchitectureTarget> key;
  std::string offloadKind;
  CodeFormat format = CodeFormat::Other;
  std::optional<std::uint32_t> version; ///< The code object version.
  std::uint64_t sizeBytes = 0;
  /// Why it loads nowhere, though it is for an AMD GPU; empty if nothing is wrong.
  std::string problem;
  /// Whether `problem` only says that the code is newer than archdb, so that it may load after all.
  bool undecided = false;
  /// Read only on request, and only from an ELF file of version 3 or later.
  std::optional<std::vector<Kernel>> kernels;

  bool hasKernelMetadata() const { return version >= 3U; }
};

bool isAmdgpuElf(llvm::StringRef bytes);

/// Whether this is a generic target whose members archdb does not know.
bool isUnknownGeneric(GPUArchitectureGFX gfx);

/// What the entry's label and ELF header say. It reads no further, unless neither names the processor.
CodeObject describe(const BundleEntry& entry);

} // namespace archdb::inspect
