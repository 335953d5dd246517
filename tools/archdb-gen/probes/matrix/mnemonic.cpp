#include "probes/matrix/mnemonic.hpp"

#include <fmt/core.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

namespace archdb::gen {
namespace {

[[noreturn]] void raiseUnexplained(std::string_view mnemonic, std::string_view part) {
  throw Error(
      fmt::format("data/spec/matrix.yaml does not say what {} means in {}; add it there", quote(part), mnemonic));
}

bool isFp8Of(ElementType type, Fp8Format format) { return toString(type).ends_with(toString(format)); }

/// The one or two types that a part of a mnemonic spells, such as "fp8_bf8" or "bf16f32". A single one is repeated.
/// Empty for 8-bit floats of an unknown format.
std::optional<std::pair<ElementType, ElementType>> typesOf(const MatrixSpec& spec, std::string_view mnemonic,
                                                           llvm::StringRef text, std::optional<Fp8Format> fp8) {
  llvm::SmallVector<ElementType, 2> types;
  while (!text.empty()) {
    const auto spelt = std::ranges::find_if(spec.types, [&](const auto& type) { return text.starts_with(type.first); });
    if (spelt == spec.types.end() || spelt->first.empty() || spelt->second.empty() || types.size() == 2)
      raiseUnexplained(mnemonic, text);
    const std::vector<ElementType>& meanings = spelt->second;
    const auto meant = std::ranges::find_if(
        meanings, [&](ElementType type) { return meanings.size() == 1 || (fp8 && isFp8Of(type, *fp8)); });
    if (meant == meanings.end())
      return std::nullopt;
    types.push_back(*meant);
    text = text.drop_front(spelt->first.size()).ltrim('_');
  }
  return std::pair(types.front(), types.back());
}

std::vector<MatrixDraft> withEachFormat(const MixedFormatSpec& mixed, MatrixDraft draft) {
  const std::string_view mnemonic = draft.entry.mnemonic;
  const auto names =
      std::ranges::find_if(mixed.modifiers, [&](const auto& entry) { return mnemonic.starts_with(entry.first); });
  if (names == mixed.modifiers.end())
    raiseUnexplained(mnemonic, mixed.spelling);
  const auto modifier = [&](std::size_t operand, std::size_t number) {
    return number == 0 ? "" : fmt::format("{}:{}", names->second[operand], number);
  };
  std::vector<MatrixDraft> drafts;
  for (std::size_t a = 0; a < mixed.types.size(); ++a)
    for (std::size_t b = 0; b < mixed.types.size(); ++b) {
      draft.entry.a.type = mixed.types[a];
      draft.entry.b.type = mixed.types[b];
      draft.entry.modifiers = trim(modifier(0, a) + " " + modifier(1, b));
      drafts.push_back(draft);
    }
  return drafts;
}

} // namespace

std::vector<MatrixDraft> draftsOf(const MatrixSpec& spec, std::string_view mnemonic, std::optional<Fp8Format> fp8) {
  // v_mfma_f32_32x32x4_2b_f16, v_mfma_f32_32x32x4bf16_1k, v_wmma_scale_f32_16x16x128_f8f6f4
  static const llvm::Regex pattern("^(.+)_([^_]+)_([0-9]+)x([0-9]+)x([0-9]+)(_[0-9]+b)?_?([a-z].*)$");
  enum Group : std::uint8_t { Kind = 1, Result, M, N, K, Blocks, Inputs };
  llvm::SmallVector<llvm::StringRef, 8> parts;
  if (!pattern.match(mnemonic, &parts))
    raiseUnexplained(mnemonic, "the shape");
  const MatrixKindSpec* kind = lookUp(spec.kinds.values, parts[Kind]);
  if (kind == nullptr)
    raiseUnexplained(mnemonic, parts[Kind]);

  MatrixDraft draft{.kind = *kind};
  MatrixInstruction& entry = draft.entry;
  entry.mnemonic = mnemonic;
  entry.sparse = kind->sparse;
  entry.resultApart = kind->resultApart;
  entry.m = parseInteger<std::uint16_t>(parts[M]).value_or(0);
  entry.n = parseInteger<std::uint16_t>(parts[N]).value_or(0);
  entry.k = parseInteger<std::uint16_t>(parts[K]).value_or(0);
  const auto results = typesOf(spec, mnemonic, parts[Result], fp8);
  if (!results)
    return {};
  std::tie(entry.d.type, entry.c.type) = *results;

  parts[Inputs].consume_back("_1k");
  if (parts[Inputs] == spec.mixedFormats.values.spelling)
    return withEachFormat(spec.mixedFormats.values, draft);
  const auto inputs = typesOf(spec, mnemonic, parts[Inputs], fp8);
  if (!inputs)
    return {};
  std::tie(entry.a.type, entry.b.type) = *inputs;
  if (entry.a.type == ElementType::Iu8 || entry.a.type == ElementType::Iu4)
    entry.modifiers = spec.signedInputs.values;
  return {draft};
}

} // namespace archdb::gen
