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
  explicit Judge(const Probe& probe)
      : probe_(probe), assembler_(probe.processor),
        llvmIsOlder_(LLVM_VERSION_MAJOR < probe.spec.read<IdentitySpec>("identity.yaml").llvmMajor) {}

  Answer answer(std::string_view name, const CapabilitySpec& rule) {
    name_ = name;
    if (rule.fact)
      return factHolds(*rule.fact);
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
      probe_.spec.raiseAt(specFile, name_, message);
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

  Answer factHolds(Fact fact) const {
    const model::Processor& facts = probe_.facts;
    switch (fact) {
    case Fact::Wave32:
      return facts.limits.supportsWaveSize(32);
    case Fact::Wave64:
      return facts.limits.supportsWaveSize(64);
    case Fact::WgpMode:
      return facts.limits.hasWgpMode();
    case Fact::Xnack:
      return facts.xnackSelectable;
    case Fact::Sramecc:
      return facts.srameccSelectable;
    case Fact::Fp8Fnuz:
    case Fact::Fp8Ocp:
      break;
    }
    const Fp8Format wanted = fact == Fact::Fp8Fnuz ? Fp8Format::Fnuz : Fp8Format::Ocp;
    return facts.fp8Format ? Answer(facts.fp8Format == wanted) : std::nullopt;
  }

  Answer featuresHold(const CapabilitySpec::Words& features) {
    for (const std::string& feature : features)
      if (!probe_.hasFeature(feature.substr(1)) && !llvm::is_contained(probe_.facts.absentFeatures, feature.substr(1)))
        return faulty(fmt::format("LLVM {} has no feature {}", LLVM_VERSION_STRING, quote(feature.substr(1))));
    const auto holds = [&features](Assembler& assembler) {
      return llvm::all_of(features, [&assembler](std::string_view feature) {
        return assembler.target().hasFeature(feature.substr(1)) == feature.starts_with('+');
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
    if (llvm::any_of(probe_.facts.instructions, isNamed))
      return true;
    // The assembler says this only of a mnemonic that another processor has.
    if (assembler_.assemble(mnemonic).status == AsmStatus::NotSupported)
      return false;
    return faulty(fmt::format("no processor has the mnemonic {}", quote(mnemonic)));
  }

  Answer assembles(const std::string& line, const CapabilitySpec::Words& refusals) {
    const AsmResult result = assembler_.assemble(line);
    if (result)
      return true;
    if (result.status == AsmStatus::InvalidInstruction ||
        !all_.any([&line](Assembler& assembler) { return static_cast<bool>(assembler.assemble(line)); }))
      return faulty(
          fmt::format("no processor assembles {}; {} says {}", quote(line), probe_.processor, quote(result.message)));
    if (result.status == AsmStatus::NotSupported || result.message.ends_with("not supported on this GPU") ||
        llvm::is_contained(refusals, result.message))
      return false;
    return faulty(fmt::format("{} refuses {} with {}; correct the line, or list the message under refusals if it "
                              "means \"not supported\"",
                              probe_.processor, quote(line), quote(result.message)));
  }

  Answer documentedForFamily(const CapabilitySpec& rule) const {
    Answer found;
    for (const bool present : {false, true})
      for (const std::string& family : present ? rule.families : rule.notInFamilies) {
        requireFamily(probe_.spec, specFile, name_, family);
        if (probe_.facts.family && probe_.facts.family->view() == family)
          found = present;
      }
    return found;
  }

  const Probe& probe_;
  Assembler assembler_;
  AllProcessors all_;
  bool llvmIsOlder_;
  std::string_view name_;
};

} // namespace

void probeCapabilities(Probe& probe) {
  Judge judge(probe);
  for (const auto& [name, rule] : probe.spec.read<model::Keyed<CapabilitySpec>>(specFile)) {
    const Answer answer = judge.answer(name, rule);
    if (answer)
      probe.facts.capabilities.emplace_back(name, *answer);
    if (answer && rule.source)
      probe.document("capabilities." + name, *rule.source);
  }
}

} // namespace archdb::gen
