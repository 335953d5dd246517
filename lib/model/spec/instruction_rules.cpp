#include "model/spec/instruction_rules.hpp"

#include "model/fields/instruction.hpp"
#include "tree/encode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace archdb::model {
namespace {

using Counters = EnumSet<WaitCounter>;

class Editor {
public:
  Editor(const Instruction& instruction, const ChangeLog& log) : instruction_(instruction), log_(log) {}

  template <class T>
  void set(std::string_view key, T& member, const std::type_identity_t<T>& value) const {
    if (log_ && member != value)
      log_(fmt::format("instructions.{}.{}", instruction_.mnemonic, key), toText(encode(member)));
    member = value;
  }

private:
  const Instruction& instruction_;
  const ChangeLog& log_;
};

void changeSignature(const InstructionChange& change, Signature& signature, const Editor& editor) {
  if (change.firstOperand && !signature.operands.empty())
    editor.set("operands.0.role", signature.operands[0].role, *change.firstOperand);
  editor.set("implicit_reads", signature.implicitReads, signature.implicitReads | change.implicitReads);
  editor.set("implicit_writes", signature.implicitWrites, signature.implicitWrites | change.implicitWrites);
}

void changeOffset(const InstructionChange& change, std::optional<OffsetRange>& offset, const Editor& editor) {
  if (change.noOffset)
    editor.set("offset", offset, std::nullopt);
  if (!offset)
    return;
  editor.set("offset.min", offset->min, std::max(offset->min, change.minOffset.value_or(offset->min)));
  editor.set("offset.max", offset->max, std::min(offset->max, change.maxOffset.value_or(offset->max)));
  editor.set("offset.unit_bytes", offset->unitBytes, change.offsetUnitBytes.value_or(offset->unitBytes));
}

/// A counter that the instruction lacks is added to each of its forms.
void addCounters(Counters wanted, InstructionTraits& traits, const Editor& editor) {
  const Counters own = traits.counters.value_or(Counters());
  Counters added;
  for (const WaitCounter counter : wanted)
    if (!own.contains(counter))
      added.insert(counter);
  if (added.empty())
    return;
  editor.set("unordered", traits.unorderedCounters, traits.unorderedCounters | added);
  editor.set("counters", traits.counters, own | added);
  CountersByForm byForm = traits.countersByForm;
  for (std::optional<Counters>* counters : {&byForm.returning, &byForm.notReturning, &byForm.gds, &byForm.lds})
    if (*counters)
      **counters |= added;
  editor.set("counters_by_form", traits.countersByForm, byForm);
}

} // namespace

std::vector<Instruction*> select(std::span<const Selector> selectors, std::span<const std::string> features,
                                 std::span<Instruction> instructions) {
  std::vector<const Selector*> active;
  for (const Selector& selector : selectors)
    if (selector.holdsFor(features))
      active.push_back(&selector);
  std::vector<Instruction*> selected;
  for (Instruction& instruction : instructions)
    if (std::ranges::any_of(active, [&instruction](const Selector* each) { return each->selects(instruction); }))
      selected.push_back(&instruction);
  return selected;
}

void apply(const InstructionChange& change, Instruction& instruction, const ChangeLog& log) {
  const Editor editor(instruction, log);
  editor.set("class", instruction.instructionClass, change.instructionClass.value_or(instruction.instructionClass));
  editor.set("branch", instruction.branch, change.branch.value_or(instruction.branch));
  editor.set("store", instruction.store, change.store.value_or(instruction.store));
  editor.set("traits", instruction.traits, instruction.traits | change.traits);
  addCounters(change.counters, instruction, editor);
  if (instruction.writeOrder && (change.writeOrder || change.unorderedWrites))
    editor.set("write_order", instruction.writeOrder, change.writeOrder);

  InstructionForm& form = instruction.form;
  changeSignature(change, form, editor);
  // What holds for one encoding holds for the other, and is noted once.
  if (form.e64)
    changeSignature(change, *form.e64, Editor(instruction, {}));
  changeOffset(change, form.offset, editor);
  if (change.unknownCycles) {
    editor.set("latency_cycles", form.latencyCycles, std::nullopt);
    editor.set("issue_cycles", form.issueCycles, std::nullopt);
  }
  editor.set("hazard_producers", form.hazardProducers, form.hazardProducers | change.hazardProducers);
  editor.set("hazard_uses", form.hazardUses, form.hazardUses | change.hazardUses);
}

RuleNames apply(const InstructionRules& rules, std::span<const std::string> features,
                std::span<Instruction> instructions) {
  RuleNames used;
  for (const auto& [name, rule] : rules) {
    const std::vector<Instruction*> selected = select(rule.where, features, instructions);
    for (Instruction* instruction : selected)
      apply(rule.then, *instruction);
    if (!selected.empty())
      used.insert(name);
  }
  return used;
}

} // namespace archdb::model
