#pragma once

#include <archdb/enum.hpp>

#include <array>
#include <cstdint>

namespace archdb {

/// What the first instruction of a hazard does; a matrix product goes by its mnemonic. docs/hazards.md has an example
/// of each.
enum class HazardProducer : std::uint8_t {
  ValuWriteSgpr,
  ValuWriteVcc,
  ValuWriteExec,
  ValuWriteVgpr, ///< A whole VGPR, by an instruction that is none of the next five kinds.
  ValuWritePartialVgpr,
  TransWriteVgpr,
  DotWriteVgpr,
  ValuWriteAgpr,
  ValuReadAgpr, ///< `v_accvgpr_read_b32`; the hazard is on the VGPR that it writes.
  TransReadVgpr,
  SaluWriteSgpr,
  SaluWriteM0,
  SaluReadExec,
  MemoryReadSgpr,
  ScalarMemoryReadSgpr,
  WideStore,
  FloatAtomic,
  MatrixF64,
  Setreg,
  SaluWriteExec,
  ValuReadVgpr,
  MemoryReadVgpr,
  MemoryWriteVgpr,
  MemoryReadExec,
  ScalarMemoryWriteSgpr,
  ScalarStore,
  ImageAddressList,
};
constexpr auto enumNames(HazardProducer) {
  return std::to_array<std::string_view>(
      {"valu-write-sgpr",  "valu-write-vcc",    "valu-write-exec",   "valu-write-vgpr",  "valu-write-partial-vgpr",
       "trans-write-vgpr", "dot-write-vgpr",    "valu-write-agpr",   "valu-read-agpr",   "trans-read-vgpr",
       "salu-write-sgpr",  "salu-write-m0",     "salu-read-exec",    "memory-read-sgpr", "scalar-memory-read-sgpr",
       "wide-store",       "float-atomic",      "matrix-f64",        "setreg",           "salu-write-exec",
       "valu-read-vgpr",   "memory-read-vgpr",  "memory-write-vgpr", "memory-read-exec", "scalar-memory-write-sgpr",
       "scalar-store",     "image-address-list"});
}

/// What the second instruction of a hazard does with the producer's register: for a matrix instruction, its result.
enum class HazardUse : std::uint8_t {
  ValuRead, ///< A VALU instruction reads it, other than in one of the ways that have their own name.
  ValuWrite,
  AgprWrite,       ///< `v_accvgpr_write_b32` reads it.
  MemoryRead,      ///< A vector memory instruction reads it, as a store does.
  MemoryWrite,     ///< A vector memory or LDS load overwrites it.
  LdsRead,         ///< An LDS instruction reads it.
  MatrixReadAb,    ///< A matrix instruction reads it as A or B.
  MatrixReadC,     ///< A matrix instruction's C overlaps it in any way.
  MatrixReadSameC, ///< Any matrix instruction has exactly these registers as its C.
  MatrixReadIndex, ///< A matrix instruction reads it as a sparsity index or a scale.
  ValuWriteAb,     ///< A VALU instruction overwrites the matrix producer's A, B or sparsity index.
  ValuWriteC,      ///< A VALU instruction overwrites the matrix producer's C.
  Matrix,          ///< Any matrix instruction runs.
  SaluRead,
  SaluWrite,
  ScalarMemoryRead,
  Dpp,
  Permlane,
  LaneAccess, ///< `v_readlane_b32`, `v_readfirstlane_b32` or `v_writelane_b32` reads it, other than as lane select.
  LaneSelect,
  DivFmas,
  FmaF64,
  Getreg,
  Setreg,
  Rfe,
  DenormMode,
  Sendmsg,
  Gds,
  Movrel,
  LdsDma,
  LdsAddtid,
  LdsDirect,
  Interp,
  MatrixChain,      ///< The same matrix instruction, on the same formats, has exactly the result as its C.
  MatrixWrite,      ///< A matrix instruction overwrites it, or any operand of the matrix producer.
  MemoryWriteAb,    ///< A load overwrites the matrix producer's A, B or sparsity index.
  MemoryWriteC,     ///< A load overwrites the matrix producer's C.
  ZeroFlagRead,     ///< A VALU instruction reads `vccz` or `execz` as data.
  ParamLoad,        ///< A parameter load or a direct load from LDS overwrites it.
  BufferOffset,     ///< A buffer instruction with an immediate offset runs.
  ImageAddressList, ///< An image instruction whose addresses are a list of registers runs.
  ScalarStore,
  TensorCopy,
  SetVgprMsb,
  VccBranch, ///< `s_cbranch_vccz` or `s_cbranch_vccnz` tests it.
  Vector,    ///< Any instruction of the vector units runs: VALU, matrix, vector memory, LDS or export.
  Any,
};
constexpr auto enumNames(HazardUse) {
  return std::to_array<std::string_view>({"valu-read",
                                          "valu-write",
                                          "agpr-write",
                                          "memory-read",
                                          "memory-write",
                                          "lds-read",
                                          "matrix-read-ab",
                                          "matrix-read-c",
                                          "matrix-read-same-c",
                                          "matrix-read-index",
                                          "valu-write-ab",
                                          "valu-write-c",
                                          "matrix",
                                          "salu-read",
                                          "salu-write",
                                          "scalar-memory-read",
                                          "dpp",
                                          "permlane",
                                          "lane-access",
                                          "lane-select",
                                          "div-fmas",
                                          "fma-f64",
                                          "getreg",
                                          "setreg",
                                          "rfe",
                                          "denorm-mode",
                                          "sendmsg",
                                          "gds",
                                          "movrel",
                                          "lds-dma",
                                          "lds-addtid",
                                          "lds-direct",
                                          "interp",
                                          "matrix-chain",
                                          "matrix-write",
                                          "memory-write-ab",
                                          "memory-write-c",
                                          "zero-flag-read",
                                          "param-load",
                                          "buffer-offset",
                                          "image-address-list",
                                          "scalar-store",
                                          "tensor-copy",
                                          "set-vgpr-msb",
                                          "vcc-branch",
                                          "vector",
                                          "any"});
}

} // namespace archdb
