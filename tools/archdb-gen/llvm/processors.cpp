#include "llvm/processors.hpp"

#include "model/processor_file.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/TargetParser/TargetParser.h>

#include <filesystem>
#include <set>

namespace archdb::gen {
namespace {

namespace amdgpu = llvm::AMDGPU;

std::vector<std::string_view> allNames() {
  llvm::SmallVector<llvm::StringRef, 0> names;
  amdgpu::fillValidArchListAMDGCN(names);
  return {names.begin(), names.end()};
}

/// Empty for a name that LLVM does not know.
std::string_view canonicalName(std::string_view name) {
  return amdgpu::getArchNameAMDGCN(amdgpu::parseArchAMDGCN(name));
}

} // namespace

std::vector<std::string> llvmProcessors() {
  std::vector<std::string> processors;
  for (const std::string_view name : allNames())
    if (canonicalName(name) == name)
      processors.emplace_back(name);
  return processors;
}

std::vector<std::string> aliasesOf(std::string_view processor) {
  std::vector<std::string> aliases;
  for (const std::string_view name : allNames())
    if (name != processor && canonicalName(name) == processor)
      aliases.emplace_back(name);
  return aliases;
}

bool isSelectable(std::string_view processor, std::string_view feature) {
  const unsigned attributes = amdgpu::getArchAttrAMDGCN(amdgpu::parseArchAMDGCN(processor));
  return (feature == "sramecc" && (attributes & amdgpu::FEATURE_SRAMECC) != 0) ||
         (feature == "xnack" && (attributes & amdgpu::FEATURE_XNACK) != 0);
}

std::string resolveProcessor(std::string_view target) {
  const std::string lowered = lowerCase(trim(target));
  llvm::StringRef id = lowered;
  id.consume_front("amdgcn-amd-amdhsa--");
  const std::vector<std::string_view> parts = split(id, ":");
  const std::string_view name = parts.empty() ? std::string_view() : parts.front();
  const std::string_view processor = canonicalName(name);
  if (processor.empty())
    throw Error(fmt::format("LLVM {} has no processor {} (`archdb-gen --list` names those that it has){}",
                            LLVM_VERSION_STRING, quote(name), didYouMean(name, allNames())));

  std::set<std::string_view> seen;
  for (const std::string_view setting : llvm::ArrayRef(parts).drop_front()) {
    const std::string_view feature = setting.substr(0, setting.size() - 1);
    const bool hasSign = setting.ends_with('+') || setting.ends_with('-');
    if (!hasSign || !isSelectable(processor, feature) || !seen.insert(feature).second)
      throw Error(fmt::format(R"({0} can't take the setting {1} (in {2}); use "{0}", whose file serves every setting)",
                              processor, quote(setting), quote(target)));
  }
  return std::string(processor);
}

std::optional<std::string> processorOfPath(const std::string& path) {
  const std::string stem = lowerCase(std::filesystem::path(path).stem().string());
  if (canonicalName(stem).empty() && model::processorOfFileName(path) == GPUArchitectureGFX{})
    return std::nullopt;
  std::string processor = resolveProcessor(stem);
  const std::string extension = lowerCase(std::filesystem::path(path).extension().string());
  if (processor != stem && (extension == ".yaml" || extension == ".yml"))
    throw Error(fmt::format("{} is named after an alias, so archdb would not find it in a folder; write to {}.yaml",
                            printable(path), processor));
  return processor;
}

} // namespace archdb::gen
