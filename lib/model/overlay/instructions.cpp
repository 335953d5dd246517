#include "model/overlay/instructions.hpp"

#include "model/fields/processor.hpp"
#include "model/overlay/entry.hpp"

#include <fmt/core.h>

#include <set>

namespace archdb::model {
namespace {

auto placeOf(auto& instructions, std::string_view mnemonic) {
  return std::ranges::lower_bound(instructions, mnemonic, std::less(), &Instruction::mnemonic);
}

class InstructionPatch {
public:
  InstructionPatch(std::vector<Instruction>& instructions, const Node* forms, ChangedKeys& changed)
      : instructions_(instructions), base_(instructions), forms_(forms), changed_(changed) {
    if (forms != nullptr)
      expectKind(*forms, forms->key, Node::Kind::Map);
    std::ranges::copy(keysOf<InstructionForm>(), std::back_inserter(keys_));
    keys_.insert(keys_.end(), {"form", "like", "remove"});
  }

  InstructionEdits edits;

  void apply(const Node& line) {
    const Entry entry(line);
    expectKeys(entry.fields, keys_);
    const std::string key = "instructions." + line.key;
    const auto place = placeOf(instructions_, line.key);
    if (place == instructions_.end() || place->mnemonic != line.key) {
      rejectAlias(line, line.key, instructions_);
      if (entry.removes)
        raiseNothingToRemove(line, line.key, mnemonics());
      instructions_.insert(place, create(line.key, entry.fields));
    } else if (entry.removes) {
      instructions_.erase(place);
      edits.removed.push_back(line.key);
    } else {
      change(*place, entry.fields, changed_);
      return;
    }
    changed_.push_back(key);
  }

  /// In a whole file a form changes every instruction that shares it, which an overlay can't see.
  void checkFormsAreUsed() const {
    if (forms_ != nullptr)
      for (const Node& form : forms_->items)
        if (!usedForms_.contains(form.key))
          throw LineError(form.line, fmt::format("no line under this file's `instructions` has the form {}; to change "
                                                 "an instruction's detail, write the keys on its line there",
                                                 quote(form.key)));
  }

private:
  std::vector<std::string_view> mnemonics() const {
    std::vector<std::string_view> all;
    all.reserve(base_.size());
    for (const Instruction& instruction : base_)
      all.emplace_back(instruction.mnemonic);
    return all;
  }

  static void rejectAlias(const Node& node, const std::string& name, const std::vector<Instruction>& instructions) {
    for (const Instruction& instruction : instructions)
      if (std::ranges::count(instruction.aliases, name) != 0)
        throw LineError(node.line, fmt::format("{} is an alias in the base; write {}", name, instruction.mnemonic));
  }

  const Instruction& named(const Node& reference) const {
    const auto name = decode<std::string>(reference, reference.key);
    const auto found = placeOf(base_, name);
    if (found != base_.end() && found->mnemonic == name)
      return *found;
    rejectAlias(reference, name, base_);
    throw LineError(reference.line, fmt::format("`{}` names {}, which is no instruction of the base{}", reference.key,
                                                quote(name), didYouMean(name, mnemonics())));
  }

  /// The form that a line names: one of the overlay's, or else that of an instruction of the base.
  std::optional<InstructionForm> formOf(const std::string& mnemonic, const Node& fields) {
    const Node* reference = fields.find("form");
    const std::string name = reference != nullptr ? decode<std::string>(*reference, reference->key) : mnemonic;
    if (const Node* own = forms_ != nullptr ? forms_->find(name) : nullptr) {
      usedForms_.insert(name);
      return decode<InstructionForm>(*own, name);
    }
    return reference != nullptr ? std::optional(named(*reference).form) : std::nullopt;
  }

  void change(Instruction& instruction, const Node& fields, ChangedKeys& changed) {
    const std::string prefix = "instructions." + instruction.mnemonic + '.';
    const auto replace = [&]<class T>(T& part, const T& value) {
      part = value;
      for (const std::string_view key : keysOf<T>())
        changed.push_back(prefix + std::string(key));
    };
    if (const Node* like = fields.find("like")) {
      const Instruction& model = named(*like);
      replace(static_cast<InstructionTraits&>(instruction), static_cast<const InstructionTraits&>(model));
      replace(instruction.form, model.form);
      if (instruction.instructionClass != InstructionClass::Matrix && model.mnemonic != instruction.mnemonic)
        edits.copied.emplace_back(instruction.mnemonic, model.mnemonic);
    }
    if (const std::optional<InstructionForm> form = formOf(instruction.mnemonic, fields))
      replace(instruction.form, *form);
    patchFields<InstructionFacts>(instruction, fields, prefix, changed);
    patchFields(instruction.form, fields, prefix, changed);
    checkRecordAt<InstructionFacts>(fields, instruction);
    checkRecordAt(fields, instruction.form);
  }

  Instruction create(const std::string& mnemonic, const Node& fields) {
    if (fields.find("example") == nullptr)
      raiseIncomplete(fields, mnemonic, "example", didYouMean(mnemonic, mnemonics()));
    if (fields.find("like") == nullptr && !formOf(mnemonic, fields))
      expectComplete<InstructionForm>(fields, mnemonic, ", or `like:` and the mnemonic of a similar instruction");
    Instruction instruction;
    instruction.mnemonic = mnemonic;
    ChangedKeys withinNew;
    change(instruction, fields, withinNew);
    return instruction;
  }

  std::vector<Instruction>& instructions_;
  const std::vector<Instruction> base_;
  const Node* forms_;
  ChangedKeys& changed_;
  std::vector<std::string_view> keys_ = keysOf<InstructionFacts>();
  std::set<std::string> usedForms_;
};

} // namespace

InstructionEdits patchInstructions(std::vector<Instruction>& instructions, const Node& root, ChangedKeys& changed) {
  const Node* lines = root.find("instructions");
  const Node* forms = root.find("forms");
  if (lines == nullptr && forms == nullptr)
    return {};
  InstructionPatch instructionPatch(instructions, forms, changed);
  if (lines != nullptr) {
    expectKind(*lines, lines->key, Node::Kind::Map);
    for (const Node& line : lines->items)
      instructionPatch.apply(line);
  }
  instructionPatch.checkFormsAreUsed();
  return std::move(instructionPatch.edits);
}

} // namespace archdb::model
