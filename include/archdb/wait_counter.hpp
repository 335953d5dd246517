#pragma once

#include <archdb/enum.hpp>
#include <archdb/inline_storage.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace archdb {

/// A hardware counter of operations in flight.
enum class WaitCounter : std::uint8_t {
  Vmcnt,
  Expcnt,
  Lgkmcnt,
  Vscnt,
  Loadcnt,
  Storecnt,
  Samplecnt,
  Bvhcnt,
  Dscnt,
  Kmcnt,
  Xcnt,
  Asynccnt,
  Tensorcnt,
};
constexpr auto enumNames(WaitCounter) {
  return std::to_array<std::string_view>({"vmcnt", "expcnt", "lgkmcnt", "vscnt", "loadcnt", "storecnt", "samplecnt",
                                          "bvhcnt", "dscnt", "kmcnt", "xcnt", "asynccnt", "tensorcnt"});
}

/// How a wait on a counter is written.
enum class WaitSyntax : std::uint8_t {
  Field,    ///< `s_waitcnt vmcnt(N)`; several counters share one instruction.
  Register, ///< `s_waitcnt_vscnt null, N`
  Mnemonic, ///< `s_wait_loadcnt N`
};
constexpr auto enumNames(WaitSyntax) { return std::to_array<std::string_view>({"field", "register", "mnemonic"}); }

/// What an operation keeps hold of until its counter has fallen.
enum class Guarded : std::uint8_t {
  Results, ///< They can be neither read nor overwritten.
  Sources, ///< They can't be overwritten.
  Exec,    ///< It can't be overwritten.
};
constexpr auto enumNames(Guarded) { return std::to_array<std::string_view>({"results", "sources", "exec"}); }

/// The path by which a load's data reaches its VGPRs.
enum class WriteOrder : std::uint8_t { Plain, Sampler, Bvh };
constexpr auto enumNames(WriteOrder) { return std::to_array<std::string_view>({"plain", "sampler", "bvh"}); }

/// A counter that a processor has.
struct WaitCounterInfo {
  WaitCounter counter = {};
  WaitSyntax syntax = {};
  /// The largest count that the counter holds and a wait can name; nothing if that is unknown.
  std::optional<std::uint16_t> maxCount;
  /// The registers that the operations on this counter keep hold of; nothing if that is unknown.
  std::optional<EnumSet<Guarded>> guards;

  constexpr bool operator==(const WaitCounterInfo&) const = default;
};

/// An atomic's counters where they differ from `counters`, and those with each modifier that can be added.
struct CountersByForm {
  std::optional<EnumSet<WaitCounter>> returning;
  std::optional<EnumSet<WaitCounter>> notReturning;
  std::optional<EnumSet<WaitCounter>> gds;
  std::optional<EnumSet<WaitCounter>> lds;

  constexpr bool operator==(const CountersByForm&) const = default;
};

/// Lines of assembly with a newline between them and none at the end, held in place.
using AssemblyText = InlineText<255>;

} // namespace archdb
