#include "llvm/names.hpp"

#include "support/text.hpp"
#include "llvm/machine_code.hpp"
#include "llvm/processors.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>

#include <span>

namespace archdb::gen {
namespace {

bool llvmHasFeature(std::string_view name) {
  // Every processor has the same table.
  static const McTarget target(llvmProcessors().front());
  return target.findFeature(name).has_value();
}

} // namespace

void requireLlvmNames() {
  std::vector<std::string> missing;
  const auto check = [&missing](std::string_view what, std::span<const LlvmName> names, auto exists) {
    for (const LlvmName& name : names)
      if (name.isExpected() && !exists(name.text))
        missing.push_back(fmt::format("the {} {}", what, name.text));
  };
  check("feature", featureNames, llvmHasFeature);
  check("pass", passNames, hasPass);
  check("opcode", opcodeNames, [](std::string_view name) { return findPseudo(name) || findEncodable(name); });
  if (!missing.empty())
    throw Error(fmt::format("LLVM {} lacks {}, so its answers can't be trusted; use another LLVM, or adapt the code "
                            "that tools/archdb-gen/llvm/names.hpp lists them for",
                            LLVM_VERSION_STRING, join(missing)));
}

bool isFeatureName(std::string_view name) {
  return llvmHasFeature(name) || std::ranges::count(featureNames, name, &LlvmName::text) > 0;
}

} // namespace archdb::gen
