#include "llvm/processors.hpp"

#include "model/processor_file.hpp"
#include "support/text.hpp"
#include "target/target_id.hpp"
#include "llvm/compat.hpp"

#include <fmt/core.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/TargetParser/TargetParser.h>

#include <filesystem>

namespace archdb::gen {
namespace {

namespace amdgpu = llvm::AMDGPU;

std::vector<std::string_view> allNames() {
  llvm::SmallVector<llvm::StringRef, 0> names;
  amdgpu::fillValidArchListAMDGCN(names);
  llvm::erase_if(names, compat::isUnfinished);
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
  const detail::TargetId id = detail::parseTargetId(target);
  const std::string name = lowerCase(id.processor);
  const std::string_view processor = canonicalName(name);
  if (processor.empty())
    throw Error(ErrorCode::UnknownName,
                fmt::format("LLVM {} has no processor {} (`archdb-gen --list` names those that it has){}",
                            LLVM_VERSION_STRING, quote(name), didYouMean(name, allNames())));
  if (compat::isUnfinished(processor))
    throw Error(ErrorCode::UnknownName, fmt::format("LLVM {} has wrong limits and no hazards for {}; use LLVM 22",
                                                    LLVM_VERSION_STRING, processor));

  // One file serves every setting, but a target ID that clang would refuse is a mistake.
  Identity identity;
  identity.processor = processor;
  identity.srameccSelectable = isSelectable(processor, "sramecc");
  identity.xnackSelectable = isSelectable(processor, "xnack");
  detail::checkSettings(detail::requireFeatures(id), identity);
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
