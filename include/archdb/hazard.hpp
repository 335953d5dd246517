#pragma once

#include <archdb/arch.hpp>
#include <archdb/hazard_record.hpp>
#include <archdb/wait_counter.hpp>

namespace archdb {

/// What must stand between a producer and a use.
struct ARCHDB_API HazardFix {
  /// 0 only if the pair needs nothing.
  std::uint8_t waitStates = 0;
  /// The instruction that provides one wait state. In place of `s_nop` any instruction counts, and in place of `v_nop`
  /// any independent VALU instruction. Another filler is to be written as it stands, once for each wait state.
  std::string_view filler = scalarNop;
  HazardCondition condition = HazardCondition::Always;

  /// The lines to insert where nothing else stands between the two; empty if the pair needs nothing.
  AssemblyText text() const;

  bool operator==(const HazardFix&) const = default;
};

/// The fix between an instruction and a use; nothing if the processor has no such use, or its file does not say. Where
/// it depends on operands or on the second instruction, it is the worst case. `inputBits`, the width of the elements of
/// A or of B, whichever is wider, selects the exact case for an `f8f6f4` producer. Throws Error if it is no such width.
ARCHDB_API std::optional<HazardFix> hazard(const Arch& arch, const Instruction& producer, HazardUse use,
                                           std::optional<std::uint32_t> inputBits = std::nullopt);

/// As above, with the instruction that makes the use, so that a chain of one matrix instruction needs only what
/// HazardUse::MatrixChain does, and a read by `v_readlane_b32` what HazardUse::LaneAccess does. Throws Error if
/// `second` can't make that use.
ARCHDB_API std::optional<HazardFix> hazard(const Arch& arch, const Instruction& producer, const Instruction& second,
                                           HazardUse use, std::optional<std::uint32_t> inputBits = std::nullopt);

/// The fix between a kind of instruction and a use.
ARCHDB_API std::optional<HazardFix> hazard(const Arch& arch, HazardProducer producer, HazardUse use);

/// As above, for the name of a HazardProducer, or for a mnemonic or alias as LLVM prints it: `v_add_f32_sdwa` is
/// another producer than `v_add_f32_e32`. Throws Error for any other name.
ARCHDB_API std::optional<HazardFix> hazard(const Arch& arch, std::string_view producer, HazardUse use,
                                           std::optional<std::uint32_t> inputBits = std::nullopt);

/// As above, with the mnemonic of the instruction that makes the use.
ARCHDB_API std::optional<HazardFix> hazard(const Arch& arch, std::string_view producer, std::string_view second,
                                           HazardUse use, std::optional<std::uint32_t> inputBits = std::nullopt);

ARCHDB_API Result<std::optional<HazardFix>> tryHazard(const Arch& arch, std::string_view producer,
                                                      std::string_view second, HazardUse use,
                                                      std::optional<std::uint32_t> inputBits = std::nullopt);
ARCHDB_API Result<std::optional<HazardFix>> tryHazard(const Arch& arch, std::string_view producer, HazardUse use,
                                                      std::optional<std::uint32_t> inputBits = std::nullopt);
ARCHDB_API Result<std::optional<HazardFix>> tryHazard(const Arch& arch, const Instruction& producer,
                                                      const Instruction& second, HazardUse use,
                                                      std::optional<std::uint32_t> inputBits = std::nullopt);

/// The uses that can reach a register of the producer's, and any other that needs a fix of its own after it.
ARCHDB_API EnumSet<HazardUse> usesAfter(const Arch& arch, std::string_view producer);

} // namespace archdb
