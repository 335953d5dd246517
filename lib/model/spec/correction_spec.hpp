// The records of data/spec/corrections.yaml, which says what each part means.
#pragma once

#include "model/fields/hazard.hpp"
#include "model/spec/instruction_rules.hpp"

namespace archdb::model {

struct HazardCorrection {
  Words producers;
  Words except;
  std::optional<std::uint8_t> minInputBits;
  EnumSet<HazardUse> uses;
  std::optional<std::uint8_t> atLeast;
  std::optional<HazardUse> asMuchAs;
  std::string filler{scalarNop};
  std::optional<std::string> insteadOf;
  HazardCondition condition = HazardCondition::Always;
};

constexpr auto fieldsOf(Tag<HazardCorrection>) {
  using R = HazardCorrection;
  return std::tuple{
      field("producers", &R::producers, "Patterns for kinds and mnemonics."),
      field("except", &R::except, "Patterns for those to leave out.").omitDefault(),
      field("min_input_bits", &R::minInputBits, "Only where A or B has elements at least this wide.").range(6, 8),
      field("uses", &R::uses, "The uses."),
      field("at_least", &R::atLeast, "The wait states.").range(1, maxWaitStates),
      field("as_much_as", &R::asMuchAs, "The use of the same producer whose fix they need too."),
      field("filler", &R::filler, "What provides one wait state.").omitDefault(),
      field("instead_of", &R::insteadOf, "A filler of LLVM's that this one replaces."),
      field("condition", &R::condition, "When the hazard arises.").omitDefault(),
  };
}

inline void checkRecord(Tag<HazardCorrection>, const HazardCorrection& correction) {
  if (correction.atLeast.has_value() == correction.asMuchAs.has_value())
    throw Error("give either at_least or as_much_as");
}

struct CyclesCorrection {
  Words mnemonics;
  std::optional<std::uint8_t> maxInputBits;
  std::optional<std::uint16_t> cycles;
};

constexpr auto fieldsOf(Tag<CyclesCorrection>) {
  using R = CyclesCorrection;
  return std::tuple{
      field("mnemonics", &R::mnemonics, "Patterns for matrix instructions."),
      field("max_input_bits", &R::maxInputBits, "Only where neither A nor B has wider elements."),
      field("cycles", &R::cycles, "The cycles; unknown if left out.").range(1, 65535),
  };
}

struct CorrectionSpec {
  std::string reason;
  std::string source;
  Words processors;
  std::optional<std::uint8_t> knownSinceLlvm;
  Words absent;
  std::vector<InstructionRule> instructions;
  std::vector<HazardCorrection> hazards;
  Keyed<std::uint32_t> limitsAtMost;
  std::optional<std::uint32_t> reservedSgprs;
  Keyed<std::uint32_t> limits;
  std::optional<ProductKind> kind;
  std::vector<CyclesCorrection> matrixCycles;
};

constexpr auto fieldsOf(Tag<CorrectionSpec>) {
  using R = CorrectionSpec;
  return std::tuple{
      field("reason", &R::reason, "What is true of the hardware, in one sentence."),
      field("source", &R::source, "Where that is stated."),
      field("processors", &R::processors, "Patterns for the processors."),
      field("known_since_llvm", &R::knownSinceLlvm, "The first LLVM that needs no correction."),
      field("absent", &R::absent, "Patterns for instructions that only assemble.").omitDefault(),
      field("instructions", &R::instructions, "Rules as in instructions.yaml.").omitDefault(),
      field("hazards", &R::hazards, "Pairs that need more.").omitDefault(),
      field("limits_at_most", &R::limitsAtMost, "Limits that are no higher.").range(1, 1 << 30).omitDefault(),
      field("reserved_sgprs", &R::reservedSgprs, "SGPRs that each wave takes beyond its own.").range(0, 128),
      field("limits", &R::limits, "Limits that have another value.").range(1, 1 << 30).omitDefault(),
      field("kind", &R::kind, "APU or discrete."),
      field("matrix_cycles", &R::matrixCycles, "Cycles; the last that selects an entry holds.").omitDefault(),
  };
}

/// Throws Error for a key that is no limit.
void checkRecord(Tag<CorrectionSpec>, const CorrectionSpec& correction);

using Corrections = Keyed<CorrectionSpec>;

} // namespace archdb::model
