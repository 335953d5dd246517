#pragma once

#include "model/fields/hazard.hpp"
#include "model/fields/identity.hpp"
#include "model/fields/inline_constant.hpp"
#include "model/fields/instruction.hpp"
#include "model/fields/limits.hpp"
#include "model/fields/matrix.hpp"
#include "model/fields/recorded_device.hpp"
#include "model/fields/wait_counter.hpp"
#include "model/section.hpp"

#include <string>
#include <vector>

namespace archdb::model {

/// What an instruction's line in a file states, besides its mnemonic and its form.
struct InstructionFacts : InstructionTraits {
  std::vector<std::string> aliases;
  std::string example;
  std::string exampleFeatures;

  bool operator==(const InstructionFacts&) const = default;
};

struct Instruction : InstructionFacts {
  std::string mnemonic;
  InstructionForm form;

  bool operator==(const Instruction&) const = default;
};

/// The rate of a matrix instruction with every SIMD busy; nothing if its cycles are unknown.
inline std::optional<std::uint32_t> opsPerCuPerCycle(const MatrixInstruction& entry, const Limits& limits) {
  return entry.cycles ? std::optional(static_cast<std::uint32_t>(entry.ops() * limits.simdsPerCu / *entry.cycles))
                      : std::nullopt;
}

/// What one entry of data/spec changed in a processor's probed facts.
struct AppliedCorrection {
  std::string reason;
  std::string source;
  /// For each dotted key that it changed, the value that LLVM gave.
  Keyed<std::string> llvm;

  bool operator==(const AppliedCorrection&) const = default;
};

/// All that a file states but its instructions. Each member is a section, and has a line in `sections` below.
struct ProcessorFacts : Identity {
  Limits limits;
  InlineConstants inlineConstants;
  std::vector<WaitCounterInfo> waitCounters;
  /// A capability that is not listed is unknown.
  Keyed<bool> capabilities;
  /// The meaning of each capability that data/spec does not declare.
  Keyed<std::string> addedCapabilities;
  Keyed<FlagOrNumber> custom;
  /// LLVM's subtarget features that are on, and those that are off.
  std::vector<std::string> features;
  std::vector<std::string> absentFeatures;
  /// For each value that was not probed: its dotted key, and the document that it is taken from.
  Keyed<std::string> sources;
  /// By the name of the correction.
  Keyed<AppliedCorrection> corrections;
  std::vector<RecordedDevice> devices;
  std::vector<MatrixInstruction> matrixInstructions;
  std::vector<Hazard> hazards;

  bool operator==(const ProcessorFacts&) const = default;
};

std::string variantOf(Tag<MatrixInstruction>, const MatrixInstruction& matrix);
std::string variantOf(Tag<Hazard>, const Hazard& hazard);

/// The one list that reading, writing, the schema, the counts, the name checks, packing, overlays, provenance, `show`,
/// `get` and `diff` all walk. It is in the order of the file. A new section is `omitDefault`, so that older files open.
constexpr auto sections() {
  using R = ProcessorFacts;
  using enum Shown;
  return std::tuple{
      section(AsFact, field("limits", &R::limits, "The sizes of the processor's resources.")),
      section(AsFact, field("inline_constants", &R::inlineConstants, "The constants that need no literal.")),
      section(AsFact, field("wait_counters", &R::waitCounters, "The counters of operations in flight.")),
      section(AsNote, field("sources", &R::sources, "The source of each value that is documented rather than probed.")),
      section(AsNote,
              field("corrections", &R::corrections, "The corrections to what LLVM gave, by name.").omitDefault()),
      section(AsObservation, field("devices", &R::devices, "The GPUs that the generator saw.").omitDefault()),
      section(AsFact,
              field("capabilities", &R::capabilities, "Named capabilities; one that is not listed is unknown.")),
      section(AsNote, field("added_capabilities", &R::addedCapabilities,
                            "The meaning of each capability that archdb does not ship.")
                          .omitDefault()),
      section(AsFact, field("custom", &R::custom, "Flags and numbers of the user's own.").omitDefault()),
      section(AsFact, field("features", &R::features, "LLVM's subtarget features that are on.")),
      section(Never, field("absent_features", &R::absentFeatures, "LLVM's subtarget features that are off.")),
      section(OnRequest,
              field("matrix_instructions", &R::matrixInstructions, "Matrix instructions, by wave size and format."))
          .withVariants({"wave_size", "a.type", "b.type"}),
      section(OnRequest, field("hazards", &R::hazards, "The wait states that software must insert."))
          .withVariants({"input_bits", "filler", "condition"})
          .byMnemonicOr<HazardProducer>()
          .implying("wait_states"),
  };
}

inline constexpr std::size_t sectionCount = std::tuple_size_v<decltype(sections())>;

template <class Visit>
constexpr void forEachSection(const Visit& visit) {
  constexpr auto all = sections();
  std::apply([&visit](const auto&... each) { (visit(each), ...); }, all);
}

constexpr auto fieldsOf(Tag<ProcessorFacts>) { return std::tuple_cat(fieldsOf(Tag<Identity>{}), sections()); }

/// One YAML file.
struct Processor : ProcessorFacts {
  /// Sorted by mnemonic.
  std::vector<Instruction> instructions;

  // Whoever loads a processor sets these two; no file states them.
  /// The files that it was made from, overlays first.
  std::vector<std::string> files = {};
  /// For each dotted key that an overlay set, that file. The last to be applied comes first.
  Keyed<std::string> overlaid = {};

  bool operator==(const Processor&) const = default;
};

} // namespace archdb::model
