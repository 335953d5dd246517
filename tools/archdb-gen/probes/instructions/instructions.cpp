// Every instruction of a processor: each mnemonic that LLVM has for any processor is put to this one's assembler.
#include "probe.hpp"
#include "probes/instructions/aliases.hpp"
#include "probes/instructions/describer.hpp"
#include "probes/instructions/inline_constants.hpp"
#include "spec.hpp"
#include "llvm/instruction_table.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>

#include <set>

namespace archdb::gen {
namespace {

constexpr std::string_view rulesFile = "instructions.yaml";

using Mnemonics = std::vector<const MnemonicOpcodes*>;

/// The settings, besides the default, that give the processor more mnemonics.
std::vector<std::string_view> otherModes(const McTarget& target) {
  std::vector<std::string_view> modes;
  if (target.waveSize() == 32 && !target.hasFeature("gfx1250-insts"))
    modes.emplace_back("+wavefrontsize64");
  if (target.hasFeature("true16"))
    modes.emplace_back(target.hasFeature("real-true16") ? "-real-true16" : "+real-true16");
  return modes;
}

class InstructionProbe {
public:
  InstructionProbe(const Spec& spec, const Identity& identity) : spec_(spec), identity_(identity) {}

  Probed<InstructionSet> run() {
    Mnemonics open;
    for (const MnemonicOpcodes& entry : allMnemonics())
      if (!isDualIssue(entry.mnemonic))
        open.push_back(&entry);

    Assembler assembler(identity_.processor.view());
    open = probeMode(assembler, {}, open);
    for (const std::string_view features : otherModes(assembler.target())) {
      Assembler other(identity_.processor.view(), features);
      open = probeMode(other, features, open);
    }
    checkComplete();
    for (const auto& [alias, mnemonic] : aliases_)
      instructions_.at(mnemonic).aliases.push_back(alias);

    Probed<InstructionSet> found{{.inlineConstants = probeInlineConstants(assembler)}};
    for (auto& [mnemonic, instruction] : instructions_)
      found.value.instructions.push_back(std::move(instruction));
    applyRules(assembler.target(), found);
    for (const ProcessorName& member : identity_.members)
      keepCyclesSharedWith(McTarget(member.view()), found.value.instructions);
    found.value.table = std::move(table_);
    return found;
  }

private:
  /// Records what the assembler has of `mnemonics`, and returns the others.
  Mnemonics probeMode(Assembler& assembler, std::string_view features, const Mnemonics& mnemonics) {
    ExampleFinder finder(assembler);
    InstructionDescriber describer(assembler, finder, rules_);
    Mnemonics rest;
    for (const MnemonicOpcodes* entry : mnemonics) {
      const AsmStatus status = assembler.assemble(entry->mnemonic).status;
      // LLVM prints a few opcodes of its own that no assembler takes.
      if (status == AsmStatus::InvalidInstruction)
        continue;
      const bool isKnown = status == AsmStatus::Ok || status == AsmStatus::OperandError;
      const std::optional<Example> example = isKnown ? finder.find(*entry) : std::nullopt;
      if (!example) {
        if (isKnown)
          unexplained_.insert(entry->mnemonic);
        rest.push_back(entry);
      } else if (const std::string_view actual = mnemonicOf(example->inst.getOpcode()); actual != entry->mnemonic) {
        aliases_.emplace(entry->mnemonic, actual);
      } else {
        const auto& instruction = add(describer.describeInstruction(*entry, *example), features, example->inst);
        addOtherSpellings(assembler, *example);
        if (instruction.load || instruction.store)
          table_.byMnemonic[instruction.mnemonic].variants = finder.findVariants(*entry, *example);
      }
    }
    if (features.empty())
      for (const auto& [mnemonic, half] : findDualHalves(assembler))
        add(describer.describeHalf(half), features, half.example.inst);
    return rest;
  }

  void addOtherSpellings(Assembler& assembler, const Example& example) {
    for (std::string& spelling : otherSpellings(example.line.mnemonic, declaredAliases_)) {
      AsmLine line = example.line;
      line.mnemonic = spelling;
      if (const auto other = prove(assembler, line); other && other->inst.getOpcode() == example.inst.getOpcode())
        aliases_.emplace(std::move(spelling), example.line.mnemonic);
    }
  }

  void applyRules(const McTarget& target, Probed<InstructionSet>& found) const {
    const std::vector<std::string> features = target.features();
    for (const auto& [name, rule] : rules_) {
      if (rule.source.empty())
        spec_.raiseAt(rulesFile, name, "a rule needs a source");
      // The describer has applied the classes.
      model::InstructionChange change = rule.then;
      if (std::exchange(change.instructionClass, std::nullopt))
        found.sources["instructions.class"] = rule.source;
      for (model::Instruction* instruction : select(rule.where, features, found.value.instructions)) {
        found.value.usedRules.insert(name);
        apply(change, *instruction,
              [&](const std::string& key, const std::string&) { found.sources[key] = rule.source; });
      }
    }
  }

  /// LLVM gives a generic target the scheduling model of one of its members.
  void keepCyclesSharedWith(const McTarget& member, std::vector<model::Instruction>& instructions) const {
    const TimingModel timing(member);
    std::vector<model::Instruction> theirs = instructions;
    for (model::Instruction& instruction : theirs) {
      instruction.form.latencyCycles = instruction.form.issueCycles = std::nullopt;
      timing.describeTiming(table_.byMnemonic.at(instruction.mnemonic).example.getOpcode(),
                            instruction.instructionClass, instruction.form);
    }
    apply(rules_, member.features(), theirs);
    for (auto [own, other] : llvm::zip_equal(instructions, theirs))
      for (const auto cycles : {&InstructionForm::latencyCycles, &InstructionForm::issueCycles})
        if (own.form.*cycles != other.form.*cycles)
          (own.form.*cycles).reset();
  }

  /// A mnemonic that the assembler knows must not go missing without a word.
  void checkComplete() const {
    for (const std::string_view mnemonic : unexplained_)
      if (!instructions_.contains(mnemonic) && !aliases_.contains(mnemonic))
        throw Error(fmt::format("the assembler of {} knows {}, but took none of the operands that were tried; add what "
                                "it needs to probes/instructions/examples.cpp",
                                identity_.processor.view(), mnemonic));
  }

  const model::Instruction& add(model::Instruction instruction, std::string_view features, const llvm::MCInst& inst) {
    instruction.exampleFeatures = features;
    const std::string mnemonic = instruction.mnemonic;
    table_.byMnemonic[mnemonic].example = inst;
    return instructions_[mnemonic] = std::move(instruction);
  }

  const Spec& spec_;
  const Identity& identity_;
  InstructionTable table_;
  model::InstructionRules rules_ = spec_.read<model::InstructionRules>(rulesFile);
  model::Keyed<std::string> declaredAliases_ = spec_.read<Documented<model::Keyed<std::string>>>("aliases.yaml").values;
  std::map<std::string, model::Instruction, std::less<>> instructions_;
  /// From each alias to its canonical mnemonic.
  std::map<std::string, std::string, std::less<>> aliases_;
  std::set<std::string_view> unexplained_;
};

} // namespace

Probed<InstructionSet> probeInstructions(const Spec& spec, const Identity& identity) {
  return InstructionProbe(spec, identity).run();
}

} // namespace archdb::gen
