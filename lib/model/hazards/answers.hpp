// The answer to every question about hazards, worked out from the records before any is asked.
#pragma once

#include "model/hazards/table.hpp"
#include "model/processor.hpp"

#include <array>

namespace archdb::model {

/// The fix for one pair. These records have no padding and no pointer, so that they can lie in the image.
struct HazardAnswer {
  static constexpr std::uint8_t unknown = UINT8_MAX;

  std::uint8_t waitStates = unknown;
  HazardCondition condition = HazardCondition::Always;
  /// A position in HazardAnswers::fillers.
  std::uint16_t filler = 0;
};

struct HazardRow {
  /// The widest input elements for which it holds.
  std::uint32_t inputBits = anyInputBits;
  /// By HazardUse.
  std::array<HazardAnswer, enumNames(HazardUse{}).size()> answers;
};

struct HazardAnswers {
  std::vector<std::string> fillers;
  /// For each mnemonic with records of its own, its rows from the widest inputs down.
  Keyed<std::vector<HazardRow>> byMnemonic;
  /// Each kind that has records, alone, and each set of kinds that an instruction has; and a row for each of these.
  std::vector<EnumSet<HazardProducer>> kindSets;
  std::vector<HazardRow> kindRows;
};

/// An instruction needs the worst of what its own records and each of its kinds need, and a use needs at least what
/// its wider uses do. `moreKindSets` get rows although none of these instructions has them.
HazardAnswers answerHazards(std::span<const Hazard> records, std::span<const Instruction> instructions,
                            std::span<const EnumSet<HazardProducer>> moreKindSets = {});

} // namespace archdb::model
