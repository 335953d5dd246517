#pragma once

#include <archdb/enum.hpp>
#include <archdb/hazard_kind.hpp>
#include <archdb/inline_storage.hpp>
#include <archdb/operand.hpp>
#include <archdb/wait_counter.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace archdb {

/// The unit that executes an instruction.
enum class InstructionClass : std::uint8_t { Salu, Valu, Matrix, Smem, Vmem, Lds, Export, Control };
constexpr auto enumNames(InstructionClass) {
  return std::to_array<std::string_view>({"salu", "valu", "matrix", "smem", "vmem", "lds", "export", "control"});
}

/// What sets an instruction apart from the others of its class.
enum class Trait : std::uint8_t {
  Transcendental, ///< It runs on the unit for reciprocals, roots, logarithms and the like.
  Dot,
  Atomic,
  Returning,    ///< An atomic that has a form which returns the old value.
  NonReturning, ///< An atomic that has a form which returns nothing.
  LaneAccess,   ///< It moves a value between one lane and an SGPR.
  Permlane,
  Interpolation,
  PartialWrite, ///< A modifier of its own encodings can put the result into the upper part of a register.
  Prefetch,
  LdsDma, ///< It always copies between memory and LDS, with no register for the data.
};
constexpr auto enumNames(Trait) {
  return std::to_array<std::string_view>({"transcendental", "dot", "atomic", "returning", "non_returning",
                                          "lane_access", "permlane", "interpolation", "partial_write", "prefetch",
                                          "lds_dma"});
}

/// What each instruction states for itself.
struct InstructionTraits {
  InstructionClass instructionClass = InstructionClass::Valu;
  bool load = false;
  bool store = false;
  bool branch = false;
  /// Loads with the same value here write their VGPRs in the order of issue; nothing if no order is known.
  std::optional<WriteOrder> writeOrder;
  EnumSet<Trait> traits;
  /// The counters that it increments; nothing if that is unknown.
  std::optional<EnumSet<WaitCounter>> counters = EnumSet<WaitCounter>();
  /// counterUse() in <archdb/wait.hpp> reads these two.
  EnumSet<WaitCounter> unorderedCounters;
  CountersByForm countersByForm;

  constexpr bool operator==(const InstructionTraits&) const = default;
};

/// An encoding of an instruction. The first seven are chosen by a suffix on the mnemonic.
enum class Encoding : std::uint8_t {
  E32,     ///< `_e32`
  E64,     ///< `_e64`
  Sdwa,    ///< `_sdwa`
  Dpp,     ///< `_dpp`, with a control such as `quad_perm:[...]`
  Dpp8,    ///< `_dpp`, with `dpp8:[...]`
  E64Dpp,  ///< `_e64_dpp`, with a control such as `quad_perm:[...]`
  E64Dpp8, ///< `_e64_dpp`, with `dpp8:[...]`
  DualX,   ///< Before the `::` of a dual-issue pair.
  DualY,   ///< After it.
  Fixed,   ///< The instruction has one encoding, and no suffix names it.
};
constexpr auto enumNames(Encoding) {
  return std::to_array<std::string_view>(
      {"e32", "e64", "sdwa", "dpp", "dpp8", "e64_dpp", "e64_dpp8", "dual_x", "dual_y", "fixed"});
}

/// The values that a memory instruction's immediate offset can hold.
struct OffsetRange {
  std::int64_t min = 0;
  std::int64_t max = 0;
  /// The bytes that one step of the offset stands for.
  std::uint16_t unitBytes = 1;

  /// Whether the offset can stand for this many bytes.
  constexpr bool holdsBytes(std::int64_t bytes) const {
    return unitBytes != 0 && bytes % unitBytes == 0 && bytes / unitBytes >= min && bytes / unitBytes <= max;
  }
  constexpr bool operator==(const OffsetRange&) const = default;
};

/// What one encoding of an instruction takes, and what else it touches.
struct Signature {
  /// In the order of the assembly text. Modifiers such as `offset:` and `clamp` are not operands.
  InlineList<Operand, 8> operands;
  EnumSet<ImplicitRegister> implicitReads;
  EnumSet<ImplicitRegister> implicitWrites;
  /// Without a literal that an operand adds.
  std::uint8_t sizeBytes = 0;

  constexpr bool operator==(const Signature&) const = default;
};

/// The detail that many instructions have in common. Its own Signature is that of the example.
struct InstructionForm : Signature {
  EnumSet<Encoding> encodings = {Encoding::Fixed};
  /// The `_e64` encoding, where the example is in `_e32`.
  std::optional<Signature> e64;
  /// Nothing if the instruction has no immediate offset.
  std::optional<OffsetRange> offset;
  /// Clock cycles from its issue until its result can be used, by LLVM's scheduling model.
  std::optional<std::uint16_t> latencyCycles;
  /// Clock cycles for which one wave of the default size keeps the unit busy, by the same model.
  std::optional<std::uint16_t> issueCycles;
  /// Every kind of producer that it can be, and every use that it can make, whatever its operands.
  EnumSet<HazardProducer> hazardProducers;
  EnumSet<HazardUse> hazardUses;

  constexpr bool operator==(const InstructionForm&) const = default;
};

} // namespace archdb
