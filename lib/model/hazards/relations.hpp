// Which kinds and uses have to do with each other, on any processor.
#pragma once

#include <archdb/hazard_kind.hpp>

namespace archdb::model {

using HazardUses = EnumSet<HazardUse>;

/// The uses that only a matrix producer can be followed by.
inline constexpr HazardUses matrixOperandUses{HazardUse::ValuWriteAb, HazardUse::ValuWriteC, HazardUse::MemoryWriteAb,
                                              HazardUse::MemoryWriteC, HazardUse::MatrixChain};

/// The uses of a vector register.
inline constexpr HazardUses vectorWrites{HazardUse::ValuWrite, HazardUse::MemoryWrite, HazardUse::MatrixWrite,
                                         HazardUse::ParamLoad};
inline constexpr HazardUses vectorUses =
    vectorWrites | HazardUses{HazardUse::ValuRead,     HazardUse::MemoryRead,  HazardUse::LdsRead,
                              HazardUse::MatrixReadAb, HazardUse::MatrixReadC, HazardUse::MatrixReadSameC};

/// The uses that the data must state after a matrix instruction.
inline constexpr HazardUses usesAfterMatrix = vectorUses | matrixOperandUses | HazardUses{HazardUse::MatrixReadIndex};

/// The uses that the data must state after a kind: those that can reach what it touches. Where one of these is missing,
/// the pair is unknown. Any other use needs only what its widerUse() does.
constexpr HazardUses usesAfter(HazardProducer producer) {
  using enum HazardUse;
  using P = HazardProducer;
  constexpr HazardUses ofVgpr = vectorUses | HazardUses{MatrixReadIndex, AgprWrite, Dpp, Permlane, LaneAccess};
  constexpr HazardUses scalarWrites{ValuWrite, SaluWrite};
  constexpr HazardUses scalarReads{ValuRead, MemoryRead, SaluRead, ScalarMemoryRead, LaneAccess, LaneSelect};
  constexpr HazardUses ofSgpr = scalarWrites | scalarReads;
  constexpr HazardUses ofExec =
      scalarWrites | HazardUses{ValuRead, SaluRead, AgprWrite,  MemoryRead,   LdsRead,         Matrix,
                                Dpp,      Permlane, LaneAccess, ZeroFlagRead, ImageAddressList};
  switch (producer) {
  case P::ValuWriteSgpr:
    return ofSgpr;
  case P::ValuWriteVcc:
  case P::SaluWriteSgpr:
    return ofSgpr | HazardUses{DivFmas, ZeroFlagRead};
  case P::ScalarMemoryWriteSgpr:
    return ofSgpr | HazardUses{ScalarStore};
  case P::ValuWriteExec:
  case P::SaluWriteExec:
    return ofExec;
  case P::ValuWriteVgpr:
  case P::ValuWritePartialVgpr:
  case P::TransWriteVgpr:
  case P::DotWriteVgpr:
  case P::ValuReadAgpr:
  case P::MemoryWriteVgpr:
    return ofVgpr;
  case P::ValuWriteAgpr:
    return vectorUses;
  case P::TransReadVgpr:
  case P::ValuReadVgpr:
  case P::MemoryReadVgpr:
  case P::WideStore:
    return vectorWrites;
  case P::SaluWriteM0:
    return scalarReads | HazardUses{SaluWrite, Sendmsg, Gds, Movrel, LdsDma, LdsAddtid, LdsDirect, Interp};
  case P::SaluReadExec:
  case P::MemoryReadSgpr:
  case P::MemoryReadExec:
  case P::ScalarMemoryReadSgpr:
    return scalarWrites;
  case P::FloatAtomic:
    return {DenormMode};
  case P::MatrixF64:
    return {FmaF64};
  case P::Setreg:
    return {Getreg, Setreg, Rfe, SetVgprMsb, Vector};
  case P::ScalarStore:
    return {ScalarMemoryRead};
  case P::ImageAddressList:
    return {BufferOffset};
  }
  return {};
}

/// The reads that an instruction which can make them always makes, in place of a plain ValuRead.
inline constexpr HazardUses namedReads{HazardUse::AgprWrite,  HazardUse::Permlane, HazardUse::LaneAccess,
                                       HazardUse::LaneSelect, HazardUse::DivFmas,  HazardUse::Interp};

/// The use that every instruction which makes `use` makes as well, so that `use` needs at least as much. Any has none
/// but itself.
constexpr HazardUse widerUse(HazardUse use) {
  using enum HazardUse;
  switch (use) {
  case AgprWrite:
  case Dpp:
  case Permlane:
  case LaneAccess:
  case LaneSelect:
  case DivFmas:
  case LdsDirect:
  case Interp:
  case ZeroFlagRead:
    return ValuRead;
  case MatrixReadSameC:
    return MatrixReadC;
  case MatrixReadAb:
  case MatrixReadC:
  case MatrixReadIndex:
  case MatrixChain:
  case MatrixWrite:
    return Matrix;
  case Gds:
  case LdsAddtid:
    return LdsRead;
  case LdsDma:
  case BufferOffset:
  case ImageAddressList:
  case TensorCopy:
    return MemoryRead;
  case ScalarStore:
    return ScalarMemoryRead;
  case Movrel:
  case Setreg:
  case Rfe:
  case VccBranch:
    return SaluRead;
  case ValuRead:
  case ValuWrite:
  case ValuWriteAb:
  case ValuWriteC:
  case FmaF64:
  case Matrix:
  case MemoryRead:
  case MemoryWrite:
  case MemoryWriteAb:
  case MemoryWriteC:
  case LdsRead:
  case ParamLoad:
    return Vector;
  case SaluRead:
  case SaluWrite:
  case ScalarMemoryRead:
  case Getreg:
  case DenormMode:
  case Sendmsg:
  case SetVgprMsb:
  case Vector:
  case Any:
    break;
  }
  return Any;
}

} // namespace archdb::model
