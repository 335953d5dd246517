// Hazards, read from what LLVM's hazard recogniser inserts between two instructions.
#include "model/hazards/relations.hpp"
#include "probe.hpp"
#include "probes/hazards/kinds.hpp"
#include "probes/instructions/dual_issue.hpp"

#include <fmt/core.h>
#include <llvm/MC/MCSubtargetInfo.h>

#include <list>
#include <set>

namespace archdb::gen {
namespace {

/// The recogniser goes by features and the scheduling model, and a generic target has the bugs of all its members. So
/// one member stands for all that add the same features under the same model, and one that adds nothing needs no probe.
std::vector<std::string_view> membersThatDiffer(const Identity& identity) {
  const McTarget generic(identity.processor);
  const auto differenceOf = [&generic](const McTarget& target) {
    return std::pair(target.subtarget().getFeatureBits() & ~generic.subtarget().getFeatureBits(),
                     &target.subtarget().getSchedModel());
  };
  std::vector<std::string_view> members;
  std::vector seen(1, differenceOf(generic));
  for (const ProcessorName& member : identity.members) {
    if (const auto difference = differenceOf(McTarget(member.view())); !llvm::is_contained(seen, difference)) {
      seen.push_back(difference);
      members.push_back(member.view());
    }
  }
  return members;
}

/// A line of a probe that stops assembling would otherwise drop its pair without a word.
void requireEveryPair(const Identity& identity, const Limits& limits, Instructions instructions, NeedsByKind& found) {
  EnumSet<HazardProducer> kinds;
  EnumSet<HazardUse> uses;
  for (const model::Instruction& instruction : instructions) {
    kinds |= instruction.form.hazardProducers;
    uses |= instruction.form.hazardUses;
  }
  for (const HazardProducer kind : kinds) {
    for (const HazardUse use : model::usesAfter(kind)) {
      if (!uses.contains(use) || found[kind].contains(use))
        continue;
      // Where AGPRs have a file of their own, memory can't reach it and matrix results can't leave it.
      if (limits.agprFile != AgprFile::Separate || !model::vectorUses.contains(use))
        throw Error(fmt::format("{} has {} and {}, but takes no line of the probe for that pair; add one in "
                                "probes/hazards, or correct data/spec/traits.yaml",
                                identity.processor.view(), toString(kind), toString(use)));
      found[kind].try_emplace(use);
    }
  }
}

/// The kinds of an instruction come from rules, so LLVM is asked about the result of each VALU instruction itself, also
/// where op_sel aims it at the high half.
void requireKindsSuffice(Backend& backend, const InstructionSet& set, const NeedsByKind& found) {
  constexpr std::array uses{HazardUse::ValuRead, HazardUse::ValuWrite};
  const auto needsAnything = [&uses](const NeedsByKind::value_type& entry) {
    return model::usesAfter(entry.first).contains(HazardUse::LdsRead) && llvm::any_of(uses, [&](HazardUse use) {
             return entry.second.contains(use) && !entry.second.at(use).fixes().empty();
           });
  };
  if (llvm::none_of(found, needsAnything))
    return;

  HazardQuestions questions(backend);
  std::list<std::pair<const model::Instruction*, Needs>> asked;
  for (const model::Instruction& instruction : set.instructions) {
    const InstructionForm& form = instruction.form;
    if (instruction.instructionClass != InstructionClass::Valu || isDualIssue(instruction.mnemonic) ||
        form.operands.empty() || !form.operands[0].isWritten() || !form.operands[0].takes(OperandKind::Vgpr))
      continue;
    std::vector variants{pseudoOf(set.table.byMnemonic.at(instruction.mnemonic).example)};
    const std::string high = form.operands.size() == 3 ? " op_sel:[0,0,1]" : " op_sel:[0,0,0,1]";
    if (const llvm::MCInst* inst = form.e64 ? nullptr : backend.parse(instruction.example + high))
      variants.push_back(*inst);
    Needs& needs = asked.emplace_back(&instruction, Needs()).second;
    for (const llvm::MCInst& inst : variants)
      for (const HazardUse use : uses)
        questions.ask(needs, {inst}, use, consumersOf(use).first(1), "v0");
  }
  questions.answer();

  std::set<std::string_view> needier;
  for (const auto& [instruction, needs] : asked) {
    for (const auto& [use, need] : needs) {
      model::Need byKinds;
      for (const HazardProducer kind : instruction->form.hazardProducers)
        if (const Needs& ofKind = found.at(kind); ofKind.contains(use))
          byKinds.cover(ofKind.at(use));
      if (byKinds.cover(need))
        needier.insert(instruction->mnemonic);
    }
  }
  if (!needier.empty())
    throw Error(fmt::format("on {}, LLVM {} inserts more after {} than their kinds need; give them the right traits in "
                            "data/spec/traits.yaml",
                            backend.assembler().target().processor(), LLVM_VERSION_STRING, join(needier)));
}

/// An LLVM that has no pass for them inserts nothing, which must not read as "none needed".
void forgetScalarHazards(NeedsByKind& found) {
  using P = HazardProducer;
  for (const HazardProducer kind : {P::ValuWriteSgpr, P::ValuWriteVcc, P::SaluWriteSgpr})
    found.erase(kind);
}

} // namespace

std::vector<Hazard> probeHazards(const Identity& identity, const Limits& limits, const InstructionSet& set) {
  const bool knowsScalars = knowsScalarHazards();
  const std::string_view features = identity.xnackSelectable ? "-xnack" : "";
  Backend backend(identity.processor, features);
  MatrixHazards matrix(backend, set);
  NeedsByKind found = probeKinds(identity, limits, backend, matrix);
  requireEveryPair(identity, limits, set.instructions, found);
  requireKindsSuffice(backend, set, found);

  // A generic target's code runs on every member, but LLVM gives it the waits of one.
  for (const std::string_view member : membersThatDiffer(identity)) {
    Backend memberBackend(member, features);
    MatrixHazards memberMatrix(memberBackend, set);
    NeedsByKind onMember = probeKinds(identity, limits, memberBackend, memberMatrix);
    matrix.coverAlso(memberMatrix);
    for (auto& [kind, needs] : found)
      coverKnownUses(needs, onMember[kind]);
  }
  if (!knowsScalars && backend.assembler().target().hasFeature("gfx12-insts"))
    forgetScalarHazards(found);

  model::HazardTable table;
  for (auto& [kind, needs] : found)
    if (!needs.empty())
      table[std::string(toString(kind))][model::anyInputBits] = std::move(needs);
  matrix.addTo(table);
  return toRecords(table);
}

} // namespace archdb::gen
