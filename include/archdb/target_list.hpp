#pragma once

#include <archdb/name_list.hpp>
#include <archdb/target.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace archdb {

/// Parses target IDs with commas, semicolons or white space between them. Order is kept; repeats and `gfx000`, which
/// rocm_agent_enumerator prints for the CPU, are left out. Throws Error for a bad ID.
ARCHDB_API std::vector<GPUArchitectureTarget> parseTargetList(std::string_view text);
ARCHDB_API Result<std::vector<GPUArchitectureTarget>> tryParseTargetList(std::string_view text);

/// As fromString and parseTargetList, for targets that are only to be compared: these also take a well-formed ID of a
/// processor that archdb has no data for, such as gfx940.
ARCHDB_API GPUArchitectureTarget parseAnyTarget(std::string_view text);
ARCHDB_API Result<GPUArchitectureTarget> tryParseAnyTarget(std::string_view text);
ARCHDB_API std::vector<GPUArchitectureTarget> parseAnyTargetList(std::string_view text);
ARCHDB_API Result<std::vector<GPUArchitectureTarget>> tryParseAnyTargetList(std::string_view text);

/// The canonical IDs with `separator` between them.
ARCHDB_API std::string toString(std::span<const GPUArchitectureTarget> targets, std::string_view separator);

/// Two targets that clang refuses in one compilation.
struct ARCHDB_API TargetConflict {
  GPUArchitectureTarget first;
  GPUArchitectureTarget second;

  /// The cause and the way out, as a sentence.
  std::string reason() const;
};

/// The pair for which clang 22 refuses this --offload-arch list: one processor, with a feature both pinned and not.
ARCHDB_API std::optional<TargetConflict> findConflict(std::span<const GPUArchitectureTarget> targets);

/// The targets that have all of `with` and none of `without`, each a name as Arch::has takes it. Throws Error for a
/// name that means nothing, even if `targets` is empty. A target whose data is silent about a name of `with` is left
/// out; for a name of `without` that is an Error.
ARCHDB_API std::vector<GPUArchitectureTarget> filterTargets(std::span<const GPUArchitectureTarget> targets,
                                                            const NameList& with, const NameList& without = {});
ARCHDB_API Result<std::vector<GPUArchitectureTarget>>
tryFilterTargets(std::span<const GPUArchitectureTarget> targets, const NameList& with, const NameList& without = {});

} // namespace archdb
