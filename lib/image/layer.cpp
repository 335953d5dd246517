#include "image/layer.hpp"

#include "image/pack.hpp"
#include "support/attempt.hpp"
#include "tree/decode.hpp"

#include <set>

namespace archdb::detail {
namespace {

using Instructions = std::vector<model::Instruction>;

model::Processor unpackFacts(const ProcessorRecord& record) {
  model::Processor processor;
  static_cast<Identity&>(processor) = record.identity;
  record.forEachSection([&](const auto& section, auto content) { processor.*section.member = content.unpack(); });
  processor.files = record.files().unpack();
  processor.overlaid = record.overlaid().unpack();
  return processor;
}

Instructions unpack(std::vector<PlacedInstruction> chosen) {
  std::ranges::sort(chosen, {}, &PlacedInstruction::mnemonic);
  chosen.erase(std::ranges::unique(chosen, {}, &PlacedInstruction::record).begin(), chosen.end());
  Instructions instructions;
  instructions.reserve(chosen.size());
  for (const auto [image, record] : chosen) {
    model::Instruction& instruction = instructions.emplace_back();
    static_cast<InstructionTraits&>(instruction) = record->traits;
    for (const Text alias : (*image)[record->aliases])
      instruction.aliases.emplace_back((*image)[alias]);
    instruction.example = (*image)[record->example];
    instruction.exampleFeatures = (*image)[record->exampleFeatures];
    instruction.mnemonic = (*image)[record->mnemonic];
    instruction.form = (*image)[record->form].front();
  }
  return instructions;
}

Instructions allInstructions(const ProcessorRecord& record) {
  std::vector<PlacedInstruction> all;
  for (const Id id : record.image()[record.instructions])
    all.push_back(record.image().instruction(id));
  return unpack(std::move(all));
}

/// The instructions that the overlay names, and those with rows in a table that it changes.
Instructions namedInstructions(const ProcessorRecord& record, const model::Overlay& overlay) {
  std::vector<std::string_view> names = overlay.words();
  record.forEachSection([&names]<class T>(const auto& section, Packed<T> rows) {
    if constexpr (model::NamedTable<T>)
      if (std::ranges::count(names, section.key) != 0)
        for (const auto& row : *rows)
          if (const std::string_view name = model::rowName(row); name != names.back() && section.needsInstruction(name))
            names.push_back(name);
  });
  std::vector<PlacedInstruction> named;
  for (const std::string_view name : names)
    if (const PlacedInstruction found = record.findInstruction(name); found.record != nullptr)
      named.push_back(found);
  return unpack(std::move(named));
}

bool keepsCounters(const ProcessorRecord& base, const model::Processor& processor) {
  return std::ranges::all_of(*base.section<&model::ProcessorFacts::waitCounters>(), [&](const WaitCounterInfo& each) {
    return std::ranges::count(processor.waitCounters, each.counter, &WaitCounterInfo::counter) != 0;
  });
}

/// The instructions of `list` that `other` does not have exactly so. Both are sorted.
std::vector<const model::Instruction*> differing(const Instructions& list, const Instructions& other) {
  std::vector<const model::Instruction*> found;
  for (const model::Instruction& instruction : list) {
    const auto match = std::ranges::lower_bound(other, instruction.mnemonic, {}, &model::Instruction::mnemonic);
    if (match == other.end() || *match != instruction)
      found.push_back(&instruction);
  }
  return found;
}

/// The producers whose records an overlay changed.
std::set<std::string_view> changedProducers(std::span<const Hazard> before, std::span<const Hazard> after) {
  std::set<std::string_view> changed;
  if (!std::ranges::equal(before, after))
    for (const auto& [list, other] : {std::pair(before, after), std::pair(after, before)})
      for (const Hazard& record : list)
        if (std::ranges::find(other, record) == other.end())
          changed.insert(record.producer);
  return changed;
}

/// Answers only for the instructions that are the overlay's own, or whose records or kinds' records it changed.
model::HazardAnswers changedHazards(const model::Processor& processor, const Layer& layer) {
  using Kinds = EnumSet<HazardProducer>;
  const auto changed = changedProducers(*layer.base->section<&model::ProcessorFacts::hazards>(), processor.hazards);
  if (changed.empty() && layer.own.empty())
    return {};
  const auto isChanged = [&changed](Kinds kinds) {
    return std::ranges::any_of(kinds, [&changed](HazardProducer kind) { return changed.contains(toString(kind)); });
  };
  std::vector<Kinds> kindSets;
  for (const ProcessorRecord* record = layer.base; record != nullptr; record = record->image().base)
    std::ranges::copy_if(record->image()[record->hazards.kindSets], std::back_inserter(kindSets), isChanged);
  Instructions instructions;
  std::ranges::copy_if(processor.instructions, std::back_inserter(instructions), [&](const model::Instruction& each) {
    return changed.contains(each.mnemonic) || isChanged(each.form.hazardProducers) ||
           std::ranges::binary_search(layer.own, &each);
  });

  std::set<std::string_view> producers;
  // The SDWA encoding of an instruction has this kind too.
  Kinds kinds = {HazardProducer::ValuWritePartialVgpr};
  for (const Kinds each : kindSets)
    kinds |= each;
  for (const model::Instruction& instruction : instructions) {
    producers.insert(instruction.mnemonic);
    kinds |= instruction.form.hazardProducers;
  }
  std::vector<Hazard> records;
  std::ranges::copy_if(processor.hazards, std::back_inserter(records), [&](const Hazard& record) {
    const std::optional<HazardProducer> kind = parseEnum<HazardProducer>(record.producer);
    return kind ? kinds.contains(*kind) || isChanged({*kind}) : producers.contains(record.producer);
  });
  model::HazardAnswers answers = model::answerHazards(records, instructions, kindSets);
  for (const auto& [mnemonic, rows] : answers.byMnemonic)
    producers.erase(mnemonic);
  for (const std::string_view mnemonic : producers)
    answers.byMnemonic.emplace_back(mnemonic, 0);
  return answers;
}

} // namespace

std::string packOverlay(const model::Overlay& overlay, const std::string& name, const ProcessorRecord& base,
                        const model::Vocabulary& vocabulary) {
  Instructions before = namedInstructions(base, overlay);
  const auto apply = [&] {
    model::Processor processor = unpackFacts(base);
    processor.instructions = before;
    return overlay.applyTo(std::move(processor), name, vocabulary);
  };
  Result<model::Processor> applied = attempt(apply);
  // Any instruction may have a counter that is gone, or be the one that a misspelt name meant.
  if (!applied || !keepsCounters(base, *applied)) {
    before = allInstructions(base);
    applied = apply();
  }
  Layer layer{&base, differing(applied->instructions, before), differing(before, applied->instructions)};
  layer.hazards = changedHazards(*applied, layer);
  return model::inFile(overlay.path(),
                       [&] { return model::atLine({}, [&] { return packImage({&*applied, 1}, vocabulary, layer); }); });
}

} // namespace archdb::detail
