// Facts that a file states twice, in different sections.
#pragma once

#include "model/processor.hpp"

#include <array>

namespace archdb::model {

/// The capabilities that restate another value, each under its own name.
enum class Fact : std::uint8_t { Wave32, Wave64, WgpMode, Xnack, Sramecc, Fp8Fnuz, Fp8Ocp, Fp8, Agprs };
constexpr auto enumNames(Fact) {
  return std::to_array<std::string_view>(
      {"wave32", "wave64", "wgp_mode", "xnack", "sramecc", "fp8_fnuz", "fp8_ocp", "fp8", "agprs"});
}

/// What the identity and the limits say; nothing if they don't.
std::optional<bool> holds(Fact fact, const Identity& identity, const Limits& limits);

/// An entry of a section that says otherwise than the identity or the limits.
struct Contradiction {
  std::string_view section;
  std::string_view name;
  /// The dotted key of the value that it contradicts.
  std::string_view otherKey;
  std::string message;
};

/// The first capability or matrix entry that is one.
std::optional<Contradiction> findContradiction(const Processor& processor);

} // namespace archdb::model
