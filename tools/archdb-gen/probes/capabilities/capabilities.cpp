// Answers the rules of data/spec/capabilities.yaml. A "no" must be a real one: a rule that no processor meets is a
// typing mistake, which would otherwise read as "no" everywhere.
#include "probe.hpp"
#include "probes/capabilities/capability_spec.hpp"
#include "probes/identity/identity_spec.hpp"
#include "llvm/assembler.hpp"
#include "llvm/processors.hpp"

#include <fmt/core.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/TargetParser/TargetParser.h>

#include <list>
#include <set>

namespace archdb::gen {
namespace {

constexpr std::string_view specFile = "capabilities.yaml";

/// Empty when this LLVM, or data/spec, can't tell.
using Answer = std::optional<bool>;

/// The assemblers of all processors, each made when first needed.
class AllProcessors {
public:
  AllProcessors() {
    // The newest of each ISA line come first: a few of them meet nearly every rule.
    std::set<std::pair<unsigned, unsigned>> lines;
    std::vector<std::string> rest;
    const std::vector<std::string> names = llvmProcessors();
    for (const std::string& name : llvm::reverse(names)) {
      const llvm::AMDGPU::IsaVersion isa = llvm::AMDGPU::getIsaVersion(name);
      const bool leads = !isGeneric(processorOfName(name)) && lines.emplace(isa.Major, isa.Minor).second;
      (leads ? names_ : rest).push_back(name);
    }
    llvm::append_range(names_, rest);
  }

  bool any(llvm::function_ref<bool(Assembler&)> holds) {
    if (llvm::any_of(assemblers_, holds))
      return true;
    while (assemblers_.size() < names_.size())
      if (holds(assemblers_.emplace_back(names_[assemblers_.size()])))
        return true;
    return false;
  }

private:
  std::vector<std::string> names_;
  std::list<Assembler> assemblers_;
};

class Judge {
public:
  Judge(const Spec& spec, const model::Processor& facts)
      : spec_(spec), facts_(facts), assembler_(facts.processor), llvmIsOlder_(llvmIsOlder(spec)) {}

  Answer answer(std::string_view name, const CapabilitySpec& rule) {
    name_ = name;
    if (rule.fact)
      return holds(*rule.fact, facts_, facts_.limits);
    if (!rule.features.empty())
      return featuresHold(rule.features);
    if (!rule.mnemonics.empty())
      return anyOf(rule.mnemonics, [this](const std::string& mnemonic) { return hasMnemonic(mnemonic); });
    if (!rule.assembles.empty())
      return anyOf(rule.assembles, [&](const std::string& line) { return assembles(line, rule.refusals); });
    return documentedForFamily(rule);
  }

private:
  /// A fault in the rule, unless this LLVM is just too old for it.
  Answer faulty(const std::string& message) const {
    if (!llvmIsOlder_)
      spec_.raiseAt(specFile, name_, message);
    return std::nullopt;
  }

  /// Every alternative is tried, so that each is checked. Those that an older LLVM has never heard of belong to newer
  /// processors, and leave the answer to the others.
  static Answer anyOf(const CapabilitySpec::Words& alternatives, llvm::function_ref<Answer(const std::string&)> ask) {
    Answer best;
    for (const std::string& alternative : alternatives)
      best = std::max(best, ask(alternative));
    return best;
  }

  Answer featuresHold(const CapabilitySpec::Words& features) {
    for (const std::string& feature : features)
      if (!assembler_.target().findFeature(feature.substr(1)))
        return faulty(fmt::format("LLVM {} has no feature {}", LLVM_VERSION_STRING, quote(feature.substr(1))));
    const auto holds = [&features](Assembler& assembler) {
      return llvm::all_of(features, [&assembler](std::string_view feature) {
        return assembler.target().findFeature(feature.substr(1)) == feature.starts_with('+');
      });
    };
    if (holds(assembler_))
      return true;
    return all_.any(holds) ? Answer(false) : faulty(fmt::format("no processor has {}", quote(join(features, ","))));
  }

  Answer hasMnemonic(const std::string& mnemonic) {
    const auto isNamed = [&mnemonic](const model::Instruction& instruction) {
      return instruction.mnemonic == mnemonic || llvm::is_contained(instruction.aliases, mnemonic);
    };
    if (llvm::any_of(facts_.instructions, isNamed))
      return true;
    // Another processor has it, or it only assembles here.
    if (assembler_.assemble(mnemonic).status != AsmStatus::InvalidInstruction)
      return false;
    return faulty(fmt::format("no processor has the mnemonic {}", quote(mnemonic)));
  }

  Answer assembles(const std::string& line, const CapabilitySpec::Words& refusals) {
    const AsmResult result = assembler_.assemble(line);
    if (result)
      return true;
    if (result.status == AsmStatus::InvalidInstruction ||
        !all_.any([&line](Assembler& assembler) { return static_cast<bool>(assembler.assemble(line)); }))
      return faulty(fmt::format("no processor assembles {}; {} says {}", quote(line), facts_.processor.view(),
                                quote(result.message)));
    if (result.status == AsmStatus::NotSupported || result.message.ends_with("not supported on this GPU") ||
        llvm::is_contained(refusals, result.message))
      return false;
    return faulty(fmt::format("{} refuses {} with {}; correct the line, or list the message under refusals if it "
                              "means \"not supported\"",
                              facts_.processor.view(), quote(line), quote(result.message)));
  }

  Answer documentedForFamily(const CapabilitySpec& rule) const {
    Answer found;
    for (const bool present : {false, true})
      for (const std::string& family : present ? rule.families : rule.notInFamilies) {
        requireFamily(spec_, specFile, name_, family);
        if (facts_.family && facts_.family->view() == family)
          found = present;
      }
    return found;
  }

  const Spec& spec_;
  const model::Processor& facts_;
  Assembler assembler_;
  AllProcessors all_;
  bool llvmIsOlder_;
  std::string_view name_;
};

} // namespace

model::Keyed<std::string> addedCapabilities(const Spec& spec) {
  static const auto shipped = Spec().read<model::Node>(specFile);
  model::Keyed<std::string> added;
  for (const auto& [name, rule] : spec.read<model::Keyed<CapabilitySpec>>(specFile))
    if (shipped.find(name) == nullptr)
      added.emplace_back(name, rule.meaning);
  return added;
}

Probed<model::Keyed<bool>> probeCapabilities(const Spec& spec, const model::Processor& facts) {
  Judge judge(spec, facts);
  Probed<model::Keyed<bool>> found;
  for (const auto& [name, rule] : spec.read<model::Keyed<CapabilitySpec>>(specFile)) {
    const Answer answer = judge.answer(name, rule);
    if (answer)
      found.value.emplace_back(name, *answer);
    if (answer && rule.source)
      found.sources.emplace("capabilities." + name, *rule.source);
  }
  return found;
}

} // namespace archdb::gen
