#pragma once

#include "tree/encode.hpp"

#include <archdb/arch.hpp>

#include <algorithm>
#include <span>
#include <string>

namespace archdb::report {

/// The key and the meaning of each single value: identity, limits, inline constants and wait counters.
model::Node describeFactKeys();
/// Those values by key, each with its origin. One that does not apply to the processor is left out.
model::Node describeFacts(const Arch& arch);
/// Waves per SIMD against VGPRs, for each wave size, mode and common workgroup size.
model::Node describeOccupancy(const Arch& arch);
/// The entries `mnemonics` and `instruction_details`.
model::Node describeInstructions(std::span<const Arch> archs);

/// One character for each processor: y (yes), n (no) or ? (unknown).
template <class Ask>
model::Node answersOf(std::span<const Arch> archs, const Ask& ask) {
  std::string answers;
  for (const Arch& arch : archs) {
    const std::optional<bool> answer = ask(arch);
    answers += answer ? "ny"[*answer ? 1 : 0] : '?';
  }
  return model::encode(answers);
}

} // namespace archdb::report
