#include "model/hazards/answers.hpp"

#include "model/hazards/relations.hpp"

#include <algorithm>

namespace archdb::model {
namespace {

using Kinds = EnumSet<HazardProducer>;

/// What each use needs; nothing where that is unknown.
using Row = std::array<std::optional<Need>, enumNames(HazardUse{}).size()>;

/// `stated` are the uses that `needs` must have to be known.
std::optional<Need> needOf(const Needs& needs, HazardUses stated, HazardUse use) {
  const auto own = needs.find(use);
  if (own == needs.end() && stated.contains(use))
    return std::nullopt;
  std::optional<Need> wider = use == HazardUse::Any ? Need() : needOf(needs, stated, widerUse(use));
  if (own == needs.end())
    return wider;
  Need need = own->second;
  if (wider)
    need.cover(*wider);
  return need;
}

Row rowOf(const Needs& needs, HazardUses stated) {
  Row row;
  for (const HazardUse use : enumValues<HazardUse>())
    row[static_cast<std::size_t>(use)] = needOf(needs, stated, use);
  return row;
}

class Answerer {
public:
  explicit Answerer(std::span<const Hazard> records) : table_(toTable(records)) {
    for (const HazardProducer kind : enumValues<HazardProducer>())
      if (widestOf(toString(kind)) != nullptr)
        addKinds({kind});
  }

  void add(const Instruction& instruction) {
    const Kinds kinds = instruction.form.hazardProducers;
    const bool isMatrix = instruction.instructionClass == InstructionClass::Matrix;
    if (!isMatrix)
      addKinds(kinds);
    if (instruction.form.encodings.contains(Encoding::Sdwa))
      addKinds(kinds | Kinds{HazardProducer::ValuWritePartialVgpr});
    const auto own = table_.find(instruction.mnemonic);
    if (own == table_.end())
      return;
    std::vector<HazardRow>& rows = answers_.byMnemonic.emplace_back(own->first, 0).second;
    for (const auto& [inputBits, needs] : own->second) {
      rows.push_back(finish(rowOf(needs, isMatrix ? usesAfterMatrix : matrixOperandUses), kinds));
      rows.back().inputBits = inputBits;
    }
  }

  void addKinds(Kinds kinds) {
    if (std::ranges::find(answers_.kindSets, kinds) != answers_.kindSets.end())
      return;
    answers_.kindSets.push_back(kinds);
    answers_.kindRows.push_back(finish(rowOf({}, matrixOperandUses), kinds));
  }

  HazardAnswers take() { return std::move(answers_); }

private:
  const Needs* widestOf(std::string_view producer) const {
    const auto found = table_.find(producer);
    return found != table_.end() ? &found->second.begin()->second : nullptr;
  }

  const Row& rowOfKind(HazardProducer kind) {
    auto row = byKind_.find(kind);
    if (row == byKind_.end()) {
      const Needs* needs = widestOf(toString(kind));
      row = byKind_.emplace(kind, rowOf(needs != nullptr ? *needs : Needs(), usesAfter(kind))).first;
    }
    return row->second;
  }

  HazardRow finish(Row row, Kinds kinds) {
    HazardRow finished;
    for (std::size_t use = 0; use < row.size(); ++use) {
      std::optional<Need>& need = row[use];
      for (const HazardProducer kind : kinds) {
        if (const std::optional<Need>& more = rowOfKind(kind)[use]; need && more)
          need->cover(*more);
        else
          need.reset();
      }
      if (need)
        finished.answers[use] = toAnswer(need->combined());
    }
    return finished;
  }

  HazardAnswer toAnswer(const Fix& fix) {
    std::vector<std::string>& fillers = answers_.fillers;
    auto filler = std::ranges::find(fillers, fix.filler);
    if (filler == fillers.end())
      filler = fillers.insert(filler, fix.filler);
    return {fix.waitStates, fix.condition, static_cast<std::uint16_t>(filler - fillers.begin())};
  }

  HazardTable table_;
  std::map<HazardProducer, Row> byKind_;
  HazardAnswers answers_;
};

} // namespace

HazardAnswers answerHazards(std::span<const Hazard> records, std::span<const Instruction> instructions,
                            std::span<const Kinds> moreKindSets) {
  Answerer answerer(records);
  for (const Kinds kinds : moreKindSets)
    answerer.addKinds(kinds);
  for (const Instruction& instruction : instructions)
    answerer.add(instruction);
  return answerer.take();
}

} // namespace archdb::model
