// Keeps the rules of data/spec honest: one that is mistyped, or that LLVM has outgrown, must not pass in silence.
#pragma once

#include "model/spec/corrections.hpp"
#include "spec.hpp"

#include <mutex>

namespace archdb::gen {

/// Thread-safe. An LLVM older than the one that data/spec is written against may lack what a rule names.
class RuleCheck {
public:
  /// Throws Error for a name or pattern in a rule that means nothing to this LLVM.
  explicit RuleCheck(const Spec& spec);

  /// Applies the corrections. Throws Error if one that names the processor finds nothing to apply to, and reports each
  /// that LLVM has caught up with.
  void correct(model::Processor& processor) const;

  void noteUse(std::string_view file, const model::RuleNames& rules);
  /// Throws Error for a rule that has selected nothing. Call it once every processor has been generated.
  void requireAllUsed() const;

private:
  const Spec& spec_;
  bool llvmIsOlder_;
  model::Corrections corrections_;
  mutable std::mutex mutex_;
  /// By file.
  std::map<std::string, model::RuleNames, std::less<>> unused_;
};

} // namespace archdb::gen
