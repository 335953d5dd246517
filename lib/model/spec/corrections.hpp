// Applies data/spec/corrections.yaml to a processor's facts.
#pragma once

#include "model/spec/correction_spec.hpp"

namespace archdb::model {

enum class CorrectionScope : std::uint8_t {
  All,
  /// Only what makes an answer safer. That is what a generic target takes from a member, and what is done to a file
  /// as it is read, where any other value may be one that the user chose.
  Stricter,
};

/// What became of a correction that names the processor.
struct CorrectionOutcome {
  std::string_view name;
  /// Its first part that found nothing to apply to; empty if all did.
  std::string unmatched;
  bool changed = false;
};

/// Applies each correction that names the processor or a member of it, and that it does not list yet. Those that change
/// a value are added to its `corrections`.
std::vector<CorrectionOutcome> correct(Processor& processor, const Corrections& corrections, CorrectionScope scope);

} // namespace archdb::model
