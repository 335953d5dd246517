#pragma once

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

} // namespace archdb::model
