#pragma once

#include "model/fields/hazard.hpp"
#include "model/fields/identity.hpp"
#include "model/fields/inline_constant.hpp"
#include "model/fields/instruction.hpp"
#include "model/fields/limits.hpp"
#include "model/fields/matrix.hpp"
#include "model/fields/recorded_device.hpp"
#include "model/fields/wait_counter.hpp"
#include "model/processor.hpp"

namespace archdb::model {

constexpr auto fieldsOf(Tag<InstructionFacts>) {
  using R = InstructionFacts;
  return std::tuple_cat(
      fieldsOf(Tag<InstructionTraits>{}),
      std::tuple{
          field("aliases", &R::aliases, "Other mnemonics that the assembler takes for it.").omitDefault(),
          field("example", &R::example, "A line that the assembler accepted."),
          field("example_features", &R::exampleFeatures, "The -mattr that the example needs.").omitDefault(),
      });
}

constexpr auto fieldsOf(Tag<AppliedCorrection>) {
  using R = AppliedCorrection;
  return std::tuple{
      field("reason", &R::reason, "Why LLVM's value is wrong."),
      field("source", &R::source, "The document that the right value is taken from."),
      field("llvm", &R::llvm, "For each dotted key that was changed, the value that LLVM gave."),
  };
}

constexpr auto fieldsOf(Tag<ProcessorFacts>) {
  using R = ProcessorFacts;
  return std::tuple_cat(
      fieldsOf(Tag<Identity>{}),
      std::tuple{
          field("limits", &R::limits, "The sizes of the processor's resources."),
          field("inline_constants", &R::inlineConstants, "The constants that need no literal."),
          field("wait_counters", &R::waitCounters, "The counters of operations in flight."),
          field("sources", &R::sources, "The source of each value that is documented rather than probed."),
          field("corrections", &R::corrections, "The corrections to what LLVM gave, by name.").omitDefault(),
          field("devices", &R::devices, "The GPUs that the generator saw.").omitDefault(),
          field("capabilities", &R::capabilities, "Named capabilities; one that is not listed is unknown."),
          field("features", &R::features, "LLVM's subtarget features that are on."),
          field("absent_features", &R::absentFeatures, "LLVM's subtarget features that are off."),
          field("matrix_instructions", &R::matrixInstructions, "Matrix instructions, by wave size and format."),
          field("hazards", &R::hazards, "The wait states that software must insert."),
      });
}

} // namespace archdb::model
