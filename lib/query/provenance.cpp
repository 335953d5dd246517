// Where a target's values come from.

#include "model/dotted_key.hpp"
#include "query/access.hpp"
#include "query/keys.hpp"
#include "support/attempt.hpp"

namespace archdb {
namespace {

using detail::Access;
using model::AppliedCorrection;
using model::DottedKey;
using model::ProcessorFacts;

using Corrections = detail::Packed<model::Keyed<AppliedCorrection>>;

Correction correctionAt(Corrections corrections, std::size_t position, std::size_t keyPosition) {
  const auto correction = corrections.values()[position];
  const auto llvm = correction.get<&AppliedCorrection::llvm>();
  return {*corrections.keys()[position], *correction.get<&AppliedCorrection::reason>(),
          *correction.get<&AppliedCorrection::source>(), *llvm.keys()[keyPosition], *llvm.values()[keyPosition]};
}

std::size_t keyCount(Corrections corrections, std::size_t position) {
  return corrections.values()[position].get<&AppliedCorrection::llvm>().keys().size();
}

/// A key that was asked about, and whether one of the target's own keys spelt it so far.
class Question {
public:
  Question(const Arch& arch, std::string_view text) : text_(text), key_(DottedKey::parse(text)) {
    if (const std::optional<Instruction> instruction = arch.instruction(key_.row))
      key_.row = instruction->mnemonic();
  }

  bool isCoveredBy(std::string_view stated) {
    isStated_ = isStated_ || stated == text_;
    return stated.starts_with(key_.section) && DottedKey::parse(stated).covers(key_);
  }
  /// Unlike a source, an overlay answers for a group of values if it set any of them.
  bool isTouchedBy(std::string_view stated) {
    isStated_ = isStated_ || stated == text_;
    return stated.starts_with(key_.section) && DottedKey::parse(stated).overlaps(key_);
  }
  bool isStated() const { return isStated_; }
  std::string_view section() const { return key_.section; }

private:
  std::string_view text_;
  DottedKey key_;
  bool isStated_ = false;
};

Provenance answer(const detail::ProcessorRecord& record, Question& question) {
  std::optional<Provenance> found;
  const auto overlaid = record.overlaid();
  for (std::size_t position = 0; position < overlaid.keys().size(); ++position)
    if (question.isTouchedBy(*overlaid.keys()[position]) && !found)
      found = {Origin::Overlay, *overlaid.values()[position]};
  model::forEachSection([&](const auto& section) {
    if (!found && section.shown == model::Shown::AsObservation && section.key == question.section())
      found = {Origin::Device, {}};
  });
  const Corrections corrections = record.section<&ProcessorFacts::corrections>();
  for (std::size_t position = 0; position < corrections.keys().size() && !found; ++position) {
    const auto keys = corrections.values()[position].get<&AppliedCorrection::llvm>().keys();
    for (std::size_t key = 0; key < keys.size() && !found; ++key) {
      if (question.isCoveredBy(*keys[key])) {
        const Correction correction = correctionAt(corrections, position, key);
        found = {Origin::Corrected, correction.source, correction.llvmValue};
      }
    }
  }
  const auto sources = record.section<&ProcessorFacts::sources>();
  for (std::size_t position = 0; position < sources.keys().size(); ++position)
    if (question.isCoveredBy(*sources.keys()[position]) && !found)
      found = {Origin::Documented, *sources.values()[position]};
  return found.value_or(Provenance());
}

} // namespace

template <>
Correction List<Correction>::operator[](std::size_t index) const {
  const Corrections corrections =
      static_cast<const detail::ProcessorRecord*>(items_)->section<&ProcessorFacts::corrections>();
  std::size_t position = 0;
  for (; index >= keyCount(corrections, position); ++position)
    index -= keyCount(corrections, position);
  return correctionAt(corrections, position, index);
}

List<Correction> Arch::corrections() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  const Corrections all = record.section<&ProcessorFacts::corrections>();
  std::size_t size = 0;
  for (std::size_t position = 0; position < all.keys().size(); ++position)
    size += keyCount(all, position);
  return Access::list<Correction>(record.image(), &record, size);
}

List<std::string_view> Arch::documentedKeys() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  return Access::list(record.image(), record.section<&ProcessorFacts::sources>().keys());
}

List<std::string_view> Arch::files() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  return Access::list(record.image(), record.files());
}

Provenance Arch::provenance(std::string_view key) const {
  Question question(*this, key);
  const Provenance found = answer(Access::record(*this), question);
  if (!question.isStated() && !detail::isKey(*this, key))
    detail::raiseUnknownKey(*this, key);
  return found;
}

Result<Provenance> Arch::tryProvenance(std::string_view key) const {
  return attempt([&] { return provenance(key); });
}

} // namespace archdb
