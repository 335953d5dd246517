#pragma once

#include "model/processor.hpp"
#include "rule_check.hpp"

#include <string>

namespace archdb::gen {

/// Runs every probe of LLVM on the processor with this canonical name, and corrects the results. Thread-safe.
model::Processor generate(const Spec& spec, RuleCheck& rules, const std::string& processor);

} // namespace archdb::gen
