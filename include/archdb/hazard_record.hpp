#pragma once

#include <archdb/hazard_kind.hpp>
#include <archdb/inline_storage.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace archdb {

/// When a hazard arises. Applying its fix in other cases too is safe.
enum class HazardCondition : std::uint8_t {
  Always,
  AfterValuRead,       ///< Only if a VALU instruction has read the SGPR, or the other one of its pair, before.
  AfterWave64MaskRead, ///< Only in wave64, if a VALU instruction has read the register as a lane mask before.
  XnackOn,             ///< Only if the code may run with XNACK on.
  VccByNumber,         ///< Only if one of the two names VCC, and the other names the SGPR that holds it.
  VskipWritten,        ///< Only if the bits that are written include MODE.vskip.
  HalfRegister,        ///< Only if the two write different halves of the register.
};
constexpr auto enumNames(HazardCondition) {
  return std::to_array<std::string_view>({"always", "after-valu-read", "after-wave64-mask-read", "xnack-on",
                                          "vcc-by-number", "vskip-written", "half-register"});
}

/// The wait states before each HazardUse, in that order; nothing for a use that was not probed.
struct WaitStatesByUse {
  using Count = std::optional<std::uint8_t>;
  Count valuRead, valuWrite, agprWrite, memoryRead, memoryWrite, ldsRead;
  Count matrixReadAb, matrixReadC, matrixReadSameC, matrixReadIndex, valuWriteAb, valuWriteC, matrix;
  Count saluRead, saluWrite, scalarMemoryRead;
  Count dpp, permlane, laneAccess, laneSelect, divFmas, fmaF64;
  Count getreg, setreg, rfe, denormMode;
  Count sendmsg, gds, movrel, ldsDma, ldsAddtid, ldsDirect, interp;
  Count matrixChain, matrixWrite, memoryWriteAb, memoryWriteC, zeroFlagRead, paramLoad;
  Count bufferOffset, imageAddressList, scalarStore, tensorCopy, setVgprMsb, vccBranch, vector, any;

  constexpr bool operator==(const WaitStatesByUse&) const = default;
};

/// The filler whose wait states any instruction provides.
inline constexpr std::string_view scalarNop = "s_nop";

/// The hazards after one producer that share a filler and a condition. hazard() in <archdb/hazard.hpp> reads these.
struct Hazard {
  /// A canonical mnemonic, or the name of a HazardProducer.
  InlineText<46> producer;
  /// If set, the record holds only where neither A nor B has elements wider than this.
  std::optional<std::uint8_t> inputBits;
  /// The instruction that provides one wait state.
  InlineText<46> filler{scalarNop};
  HazardCondition condition = HazardCondition::Always;
  WaitStatesByUse waitStates;

  constexpr bool operator==(const Hazard&) const = default;
};

} // namespace archdb
