#include "rule_check.hpp"

#include "model/fields/limits.hpp"
#include "output/notice.hpp"
#include "probes/identity/identity_spec.hpp"
#include "probes/instructions/opcodes.hpp"
#include "probes/instructions/registers.hpp"
#include "tree/decode.hpp"
#include "tree/encode.hpp"
#include "llvm/assembler.hpp"
#include "llvm/names.hpp"
#include "llvm/processors.hpp"

#include <fmt/core.h>
#include <llvm/Config/llvm-config.h>

namespace archdb::gen {
namespace {

using model::Words;

constexpr std::string_view correctionsFile = "corrections.yaml";

/// Checks the names in the rules of one file.
class NameCheck {
public:
  NameCheck(const Spec& spec, bool llvmIsOlder)
      : spec_(spec), llvmIsOlder_(llvmIsOlder), processors_(llvmProcessors()) {
    for (const MnemonicOpcodes& entry : allMnemonics())
      mnemonics_.emplace_back(entry.mnemonic);
    producers_ = mnemonics_;
    llvm::append_range(producers_,
                       llvm::map_range(enumNames(HazardProducer{}), [](auto name) { return std::string(name); }));
  }

  void check(std::string_view file, std::string_view name, const model::InstructionRule& rule) const {
    for (const model::Selector& selector : rule.where) {
      for (const std::string& feature : selector.features)
        if (!isFeatureName(feature.substr(1)))
          spec_.raiseAt(file, name,
                        fmt::format("LLVM {} has no feature {}", LLVM_VERSION_STRING, quote(feature.substr(1))));
      require(file, name, selector.mnemonics, mnemonics_, "mnemonic");
      require(file, name, selector.except, mnemonics_, "mnemonic");
    }
  }

  void check(std::string_view name, const model::CorrectionSpec& correction) const {
    require(correctionsFile, name, correction.processors, processors_, "processor");
    require(correctionsFile, name, correction.absent, mnemonics_, "mnemonic");
    for (const model::InstructionRule& rule : correction.instructions)
      check(correctionsFile, name, rule);
    for (const model::HazardCorrection& hazard : correction.hazards) {
      require(correctionsFile, name, hazard.producers, producers_, "kind or mnemonic");
      require(correctionsFile, name, hazard.except, producers_, "kind or mnemonic");
    }
    for (const model::CyclesCorrection& cycles : correction.matrixCycles)
      require(correctionsFile, name, cycles.mnemonics, mnemonics_, "mnemonic");
  }

private:
  void require(std::string_view file, std::string_view name, const Words& patterns, const Words& known,
               std::string_view what) const {
    for (const std::string& pattern : patterns)
      if (!llvmIsOlder_ && llvm::none_of(known, std::bind_front(model::matches, std::cref(pattern))))
        spec_.raiseAt(file, name,
                      fmt::format("{} matches no {} of LLVM {}", quote(pattern), what, LLVM_VERSION_STRING));
  }

  const Spec& spec_;
  bool llvmIsOlder_;
  Words processors_;
  Words mnemonics_;
  Words producers_;
};

/// A filler goes between any two instructions of a user's, where no numbered register is free.
void requireUsableFillers(const model::Processor& processor) {
  std::set<std::string_view> fillers;
  for (const Hazard& record : processor.hazards)
    fillers.insert(record.filler.view());
  fillers.erase(scalarNop);
  Assembler assembler(processor.processor);
  for (const std::string_view filler : fillers) {
    const bool touches = llvm::any_of(split(filler, " ,"), [](auto word) { return parseRegister(word).has_value(); });
    if (touches || !assembler.assemble(filler))
      throw Error(fmt::format("a hazard of {} is filled with {}, which {}; give another filler in data/spec/{}",
                              processor.processor.view(), quote(filler),
                              touches ? "touches a register" : "does not assemble", correctionsFile));
  }
}

} // namespace

RuleCheck::RuleCheck(const Spec& spec)
    : spec_(spec), llvmIsOlder_(llvmIsOlder(spec)), corrections_(spec.read<model::Corrections>(correctionsFile)) {
  requireLlvmNames();
  const NameCheck names(spec, llvmIsOlder_);
  for (const char* file : {"instructions.yaml", "traits.yaml"}) {
    for (const auto& [name, rule] : spec.read<model::InstructionRules>(file)) {
      names.check(file, name, rule);
      unused_[file].insert(name);
    }
  }
  for (const auto& [name, correction] : corrections_)
    names.check(name, correction);
}

void RuleCheck::correct(model::Processor& processor) const {
  const bool isGeneric = !processor.members.empty();
  const auto scope = isGeneric ? model::CorrectionScope::Stricter : model::CorrectionScope::All;
  for (const model::CorrectionOutcome& outcome : model::correct(processor, corrections_, scope)) {
    // A generic target has only what its members share.
    if (isGeneric)
      continue;
    const std::optional<std::uint8_t> knownSince = lookUp(corrections_, outcome.name)->knownSinceLlvm;
    if (!outcome.unmatched.empty() && !llvmIsOlder_)
      spec_.raiseAt(correctionsFile, outcome.name,
                    fmt::format("{} matches nothing on {}; correct it, or take that processor out", outcome.unmatched,
                                processor.processor.view()));
    if (outcome.unmatched.empty() && !outcome.changed && !knownSince && !llvmIsOlder_)
      notice(fmt::format("LLVM {} has caught up with the correction {} on {}; remove it from data/spec/{}, or give it "
                         "known_since_llvm",
                         LLVM_VERSION_STRING, outcome.name, processor.processor.view(), correctionsFile));
  }
  requireUsableFillers(processor);
  // The library would refuse limits that contradict each other.
  model::inFile(std::string(correctionsFile),
                [&] { return model::decode<Limits>(model::encode(processor.limits), "limits"); });
}

void RuleCheck::noteUse(std::string_view file, const model::RuleNames& rules) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(unused_.find(file)->second, [&rules](const std::string& name) { return rules.contains(name); });
}

void RuleCheck::requireAllUsed() const {
  const std::scoped_lock lock(mutex_);
  for (const auto& [file, rules] : unused_)
    if (!rules.empty() && !llvmIsOlder_)
      spec_.raiseAt(file, *rules.begin(), "the rule selects nothing on any processor; correct or remove it");
}

} // namespace archdb::gen
