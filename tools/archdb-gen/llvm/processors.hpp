// The processors that this LLVM knows, and the ways in which a user can name one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace archdb::gen {

/// Every canonical name, in LLVM's order: by ISA version, then the generic targets.
std::vector<std::string> llvmProcessors();

/// The other names of a processor, such as "fiji".
std::vector<std::string> aliasesOf(std::string_view processor);

/// Whether a target ID of the processor may pin a feature: "sramecc" or "xnack".
bool isSelectable(std::string_view processor, std::string_view feature);

/// The canonical processor of a name, an alias or a target ID. Throws Error.
std::string resolveProcessor(std::string_view target);

/// The processor that a file is named after, if it is named after one. Throws Error if this LLVM does not know it,
/// or if a YAML file is named after an alias.
std::optional<std::string> processorOfPath(const std::string& path);

} // namespace archdb::gen
