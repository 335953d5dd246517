// How a rule of data/spec says which instructions it is about.
#pragma once

#include "model/processor.hpp"

#include <span>

namespace archdb::model {

using Words = std::vector<std::string>;

/// What an instruction can read or write, with any operands.
enum class Place : std::uint8_t { Vgpr, Agpr, Sgpr, Vcc, Exec, M0, Memory };
constexpr auto enumNames(Place) {
  return std::to_array<std::string_view>({"vgpr", "agpr", "sgpr", "vcc", "exec", "m0", "memory"});
}

/// Conditions that must all hold. One that is left out does.
struct Selector {
  Words features;
  Words mnemonics;
  Words except;
  EnumSet<InstructionClass> classes;
  EnumSet<Trait> traits;
  EnumSet<Trait> withoutTraits;
  EnumSet<Encoding> encodings;
  EnumSet<Place> reads;
  EnumSet<Place> writes;
  EnumSet<Place> withoutWrites;
  std::optional<std::uint16_t> minSourceBits;
  std::optional<std::uint16_t> minLatencyCycles;
  std::optional<std::uint16_t> maxLatencyCycles;

  /// Whether `features` holds for a processor with these features on.
  bool holdsFor(std::span<const std::string> enabled) const;
  /// Whether the other conditions hold.
  bool selects(const Instruction& instruction) const;
};

constexpr auto fieldsOf(Tag<Selector>) {
  using R = Selector;
  return std::tuple{
      field("features", &R::features, "LLVM features that must be on (+) or off (-).").omitDefault(),
      field("mnemonics", &R::mnemonics, "Patterns, of which the mnemonic matches one.").omitDefault(),
      field("except", &R::except, "Patterns, of which it matches none.").omitDefault(),
      field("class", &R::classes, "Classes, of which it has one.").omitDefault(),
      field("traits", &R::traits, "Traits, of which it has one.").omitDefault(),
      field("without_traits", &R::withoutTraits, "Traits, of which it has none.").omitDefault(),
      field("encodings", &R::encodings, "Encodings, of which it has one.").omitDefault(),
      field("reads", &R::reads, "Places, of which it can read one.").omitDefault(),
      field("writes", &R::writes, "Places, of which it can write one.").omitDefault(),
      field("without_writes", &R::withoutWrites, "Places, of which it can write none.").omitDefault(),
      field("min_source_bits", &R::minSourceBits, "It reads a tuple of VGPRs that is at least this wide."),
      field("min_latency_cycles", &R::minLatencyCycles, "Its latency is known, and at least this."),
      field("max_latency_cycles", &R::maxLatencyCycles, "Its latency is known, and at most this."),
  };
}

void checkRecord(Tag<Selector>, const Selector& selector);

/// Whether the name matches a pattern with *, ? and [...].
bool matches(const std::string& pattern, const std::string& name);
bool matchesAny(const Words& patterns, const std::string& name);

} // namespace archdb::model
