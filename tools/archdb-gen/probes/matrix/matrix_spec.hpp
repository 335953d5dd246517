// The records of data/spec/matrix.yaml.
#pragma once

#include "spec.hpp"

#include <archdb/matrix_instruction.hpp>

namespace archdb::gen {

struct MatrixKindSpec {
  bool sparse = false;
  bool multiBlock = false;
  bool resultApart = false;
  std::optional<std::uint8_t> scaleBlockElements;
};

constexpr auto fieldsOf(model::Tag<MatrixKindSpec>) {
  using model::field;
  using R = MatrixKindSpec;
  return std::tuple{
      field("sparse", &R::sparse, "Whether A holds two of every four elements.").omitDefault(),
      field("multi_block", &R::multiBlock, "Whether spare registers mean further products.").omitDefault(),
      field("result_apart", &R::resultApart, "Whether D may overlap no input but exactly C.").omitDefault(),
      field("scale_block_elements", &R::scaleBlockElements, "Elements that share a factor.").range(1, 255),
  };
}

struct MixedFormatSpec {
  std::string spelling;
  std::vector<ElementType> types;
  model::Keyed<std::vector<std::string>> modifiers;
};

constexpr auto fieldsOf(model::Tag<MixedFormatSpec>) {
  using model::field;
  return std::tuple{
      field("spelling", &MixedFormatSpec::spelling, "How mnemonics spell the inputs."),
      field("types", &MixedFormatSpec::types, "The types, by their number."),
      field("modifiers", &MixedFormatSpec::modifiers, "The modifiers for A and B, by the mnemonic's beginning."),
  };
}

inline void checkRecord(model::Tag<MixedFormatSpec>, const MixedFormatSpec& spec) {
  for (const auto& [prefix, names] : spec.modifiers)
    if (names.size() != 2)
      throw Error(quote(prefix) + " needs two modifiers: one for A and one for B");
}

struct MatrixCyclesSpec {
  std::optional<std::uint8_t> perLatencyUnit;
  model::Keyed<std::uint16_t> byInputType;
  std::string source;
};

constexpr auto fieldsOf(model::Tag<MatrixCyclesSpec>) {
  using model::field;
  using R = MatrixCyclesSpec;
  return std::tuple{
      field("per_latency_unit", &R::perLatencyUnit, "Cycles in a unit of LLVM's latency.").range(1, 64),
      field("by_input_type", &R::byInputType, "Cycles, by the type of A.").range(1, 65535).omitDefault(),
      field("source", &R::source, "Where that is stated."),
  };
}

inline void checkRecord(model::Tag<MatrixCyclesSpec>, const MatrixCyclesSpec& spec) {
  if (spec.perLatencyUnit.has_value() != spec.byInputType.empty())
    throw Error("give either per_latency_unit or by_input_type");
  for (const auto& [type, cycles] : spec.byInputType)
    requireEnum<ElementType>("element type", type);
}

struct MatrixSpec {
  Documented<model::Keyed<MatrixKindSpec>> kinds;
  model::Keyed<std::vector<ElementType>> types;
  Documented<MixedFormatSpec> mixedFormats;
  Documented<std::string> signedInputs;
  model::Keyed<MatrixCyclesSpec> cycles;
};

constexpr auto fieldsOf(model::Tag<MatrixSpec>) {
  using model::field;
  return std::tuple{
      field("kinds", &MatrixSpec::kinds, "The instructions, by how their mnemonics begin."),
      field("types", &MatrixSpec::types, "How mnemonics spell types."),
      field("mixed_formats", &MatrixSpec::mixedFormats, "The instructions whose modifiers choose the types."),
      field("signed_inputs", &MatrixSpec::signedInputs, "The modifier that makes iu8 and iu4 signed."),
      field("cycles", &MatrixSpec::cycles, "How to find the cycles, by family."),
  };
}

} // namespace archdb::gen
