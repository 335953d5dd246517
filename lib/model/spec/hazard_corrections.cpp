#include "model/spec/hazard_corrections.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace archdb::model {
namespace {

/// The kinds that the table has, and the mnemonics of the processor.
Words producersOf(const HazardCorrection& correction, std::span<const Instruction> instructions,
                  const HazardTable& table) {
  Words producers;
  const auto consider = [&](const std::string& name) {
    if (matchesAny(correction.producers, name) && !matchesAny(correction.except, name))
      producers.push_back(name);
  };
  EnumSet<HazardProducer> kinds;
  for (const Instruction& instruction : instructions) {
    consider(instruction.mnemonic);
    kinds |= instruction.form.hazardProducers;
  }
  for (const HazardProducer kind : enumValues<HazardProducer>())
    if (kinds.contains(kind) || table.contains(toString(kind)))
      consider(std::string(toString(kind)));
  return producers;
}

/// Gives the inputs just below `bits` a row of their own, so that a change from `bits` on leaves them alone.
void splitBelow(NeedsByInputBits& rows, std::uint8_t bits) {
  const auto narrower = static_cast<std::uint8_t>(bits - 2);
  rows.try_emplace(narrower, std::prev(rows.upper_bound(narrower))->second);
}

void raise(const HazardCorrection& correction, const std::string& producer, HazardUse use, Needs& needs,
           const ChangeLog& log) {
  Need wanted;
  if (correction.atLeast)
    wanted.cover({*correction.atLeast, correction.filler, correction.condition});
  else if (const auto model = needs.find(*correction.asMuchAs); model != needs.end())
    wanted = model->second;
  else
    return;
  const auto [entry, isNew] = needs.try_emplace(use);
  const Need before = entry->second;
  if (correction.insteadOf)
    entry->second.remove(*correction.insteadOf);
  entry->second.cover(wanted);
  if (isNew || entry->second != before)
    log(fmt::format("hazards.{}.{}", producer, fieldOf(use).key), isNew ? "unknown" : before.text());
}

} // namespace

bool apply(const HazardCorrection& correction, std::span<const Instruction> instructions, HazardTable& table,
           const ChangeLog& log) {
  EnumSet<HazardUse> possible;
  for (const Instruction& instruction : instructions)
    possible |= instruction.form.hazardUses;
  const Words producers = producersOf(correction, instructions, table);
  if (producers.empty() || !possible.intersects(correction.uses))
    return false;

  for (const std::string& producer : producers) {
    NeedsByInputBits& rows = table[producer];
    rows.try_emplace(anyInputBits);
    if (correction.minInputBits)
      splitBelow(rows, *correction.minInputBits);
    for (auto& [inputBits, needs] : rows)
      for (const HazardUse use : correction.uses)
        if (inputBits >= correction.minInputBits.value_or(0) && possible.contains(use))
          raise(correction, producer, use, needs, log);
  }
  return true;
}

} // namespace archdb::model
