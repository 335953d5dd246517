#pragma once

#include <archdb/device.hpp>
#include <archdb/target_list.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace archdb {

/// The values of --offload-arch for one build.
struct ARCHDB_API BuildTargets {
  std::vector<GPUArchitectureTarget> targets;
  /// Whether `amdgcnspirv` is one of them. It stands for no processor: the runtime compiles it for the device.
  bool spirv = false;

  /// Every value, canonical, with `amdgcnspirv` last.
  std::vector<std::string> names() const;
};

/// As parseTargetList, with more words: `native` (the GPUs that the query finds), `all`, a family (`cdna3`), a line of
/// families
/// (`rdna`), a generation (`gfx11`) and `amdgcnspirv`. Groups give processors, never generic targets.
/// Throws Error also for `native` without a GPU.
ARCHDB_API BuildTargets expandTargetList(std::string_view text, const DeviceQuery& native = {});
ARCHDB_API Result<BuildTargets> tryExpandTargetList(std::string_view text, const DeviceQuery& native = {});

/// The targets of `build` that have all of `with` and none of `without`, ready for a compiler. Throws Error if clang
/// would refuse the list, and for a filter on `amdgcnspirv`, whose capabilities are not known before it runs.
ARCHDB_API BuildTargets selectBuildTargets(BuildTargets build, const NameList& with = {}, const NameList& without = {});
ARCHDB_API Result<BuildTargets> trySelectBuildTargets(const BuildTargets& build, const NameList& with = {},
                                                      const NameList& without = {});

} // namespace archdb
