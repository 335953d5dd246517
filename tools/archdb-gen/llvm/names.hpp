// Every name of LLVM's that the generator's code relies on. LLVM answers an unknown name with "off", or with nothing,
// so a name that is not listed here does not compile, and one that this LLVM lacks stops the generator.
#pragma once

#include <llvm/Config/llvm-config.h>

#include <algorithm>
#include <string_view>

namespace archdb::gen {

struct LlvmName {
  std::string_view text;
  /// An earlier LLVM has no processor that the name is about, or the probe that uses it answers "unknown" there.
  int sinceLlvm = 0;

  constexpr bool isExpected() const { return LLVM_VERSION_MAJOR >= sinceLlvm; }
};

/// These include the features that data/spec names and an older LLVM lacks.
inline constexpr LlvmName featureNames[] = {
    {"cumode"},
    {"dpp"},
    {"dpp8"},
    {"fp8-conversion-insts"},
    {"gcn3-encoding"},
    {"gfx10-insts"},
    {"gfx12-insts"},
    {"gfx1250-insts", 21},
    {"gfx9-insts"},
    {"gfx950-insts", 20},
    {"mai-insts"},
    {"real-true16"},
    {"requires-cov6"},
    {"sdwa"},
    {"sgpr-init-bug"},
    {"true16"},
    {"wavefrontsize32"},
    {"wavefrontsize64"},
    {"xnack"},
};

inline constexpr LlvmName passNames[] = {
    {"amdgpu-wait-sgpr-hazards", 21},
    {"post-RA-hazard-rec"},
    {"si-insert-waitcnts"},
};

/// Opcodes that are looked up by name, and one for each convention by which names are put together or taken apart.
inline constexpr LlvmName opcodeNames[] = {
    {"BUFFER_LOAD_DWORD_LDS_OFFSET"},
    {"DS_WRITE_B32_gfx9"},
    {"IMAGE_ATOMIC_ADD_NORTN_V1_V1_gfx10", 22},
    {"SI_RETURN"},
    {"S_WAITCNT_VSCNT_soft"},
    {"S_WAITCNT_soft"},
    {"S_WAIT_LOADCNT_soft"},
    {"V_MFMA_F32_4X4X1F32_vgprcd_e64"},
    {"V_MOV_B32_dpp"},
    {"V_MOV_B32_sdwa"},
    {"V_WMMA_F32_16X16X16_F16_twoaddr_w32"},
};

/// A name from one of these lists.
template <const auto& Names>
struct Listed : LlvmName {
  consteval Listed(const char* name) : LlvmName(*std::ranges::find(Names, name, &LlvmName::text)) {}
};

using FeatureName = Listed<featureNames>;
using PassName = Listed<passNames>;
using OpcodeName = Listed<opcodeNames>;

/// Throws Error, with the names, if this LLVM lacks any that it is expected to have.
void requireLlvmNames();

/// Whether a feature that data/spec names is one of this LLVM's, or is listed as one of a later LLVM's.
bool isFeatureName(std::string_view name);

} // namespace archdb::gen
