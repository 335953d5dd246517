#pragma once

#include "tree/field.hpp"

#include <archdb/hazard_record.hpp>

#include <algorithm>

namespace archdb::model {

/// As many `v_nop` lines as this fit an AssemblyText.
inline constexpr std::int64_t maxWaitStates = 40;

constexpr auto fieldsOf(Tag<WaitStatesByUse>) {
  using R = WaitStatesByUse;
  constexpr auto use = [](std::string_view key, R::Count R::* member, std::string_view meaning) {
    return field(key, member, meaning).range(0, maxWaitStates);
  };
  return std::tuple{
      use("valu_read", &R::valuRead, "A VALU instruction reads the register, in a way that has no name of its own."),
      use("valu_write", &R::valuWrite, "A VALU instruction overwrites it."),
      use("agpr_write", &R::agprWrite, "v_accvgpr_write_b32 reads it."),
      use("memory_read", &R::memoryRead, "A vector memory instruction reads it, as a store does."),
      use("memory_write", &R::memoryWrite, "A vector memory or LDS load overwrites it."),
      use("lds_read", &R::ldsRead, "An LDS instruction reads it."),
      use("matrix_read_ab", &R::matrixReadAb, "A matrix instruction reads it as A or B."),
      use("matrix_read_c", &R::matrixReadC, "A matrix instruction's C overlaps it in any way."),
      use("matrix_read_same_c", &R::matrixReadSameC, "Any matrix instruction has exactly it as C."),
      use("matrix_read_index", &R::matrixReadIndex, "A matrix instruction reads it as a sparsity index or a scale."),
      use("valu_write_ab", &R::valuWriteAb, "A VALU instruction overwrites the producer's A, B or sparsity index."),
      use("valu_write_c", &R::valuWriteC, "A VALU instruction overwrites the producer's C."),
      use("matrix", &R::matrix, "Any matrix instruction runs."),
      use("salu_read", &R::saluRead, "A SALU instruction reads it."),
      use("salu_write", &R::saluWrite, "A SALU instruction or a scalar load overwrites it."),
      use("scalar_memory_read", &R::scalarMemoryRead, "A scalar memory instruction reads it."),
      use("dpp", &R::dpp, "A DPP instruction reads it."),
      use("permlane", &R::permlane, "A v_permlane instruction reads it."),
      use("lane_access", &R::laneAccess, "v_readlane, v_readfirstlane or v_writelane reads it, not as lane select."),
      use("lane_select", &R::laneSelect, "v_readlane or v_writelane reads it as lane select."),
      use("div_fmas", &R::divFmas, "v_div_fmas reads it."),
      use("fma_f64", &R::fmaF64, "v_fma_f64 or v_fmac_f64 runs, on other registers."),
      use("getreg", &R::getreg, "s_getreg reads the same hardware register."),
      use("setreg", &R::setreg, "s_setreg writes the same hardware register."),
      use("rfe", &R::rfe, "s_rfe_b64 returns from a trap."),
      use("denorm_mode", &R::denormMode, "s_denorm_mode runs."),
      use("sendmsg", &R::sendmsg, "s_sendmsg or s_ttracedata reads it."),
      use("gds", &R::gds, "A GDS instruction reads it."),
      use("movrel", &R::movrel, "s_movrels or s_movreld reads it."),
      use("lds_dma", &R::ldsDma, "A load from memory to LDS reads it."),
      use("lds_addtid", &R::ldsAddtid, "ds_read_addtid or ds_write_addtid reads it."),
      use("lds_direct", &R::ldsDirect, "An instruction with the src_lds_direct operand reads it."),
      use("interp", &R::interp, "v_interp_p1, v_interp_p2 or v_interp_mov reads it."),
      use("matrix_chain", &R::matrixChain, "The same matrix instruction, on the same formats, has exactly it as C."),
      use("matrix_write", &R::matrixWrite, "A matrix instruction overwrites it, or any operand of a matrix producer."),
      use("memory_write_ab", &R::memoryWriteAb, "A load overwrites the producer's A, B or sparsity index."),
      use("memory_write_c", &R::memoryWriteC, "A load overwrites the producer's C."),
      use("zero_flag_read", &R::zeroFlagRead, "A VALU instruction reads vccz or execz as data."),
      use("param_load", &R::paramLoad, "A parameter load or a direct load from LDS overwrites it."),
      use("buffer_offset", &R::bufferOffset, "A buffer instruction with an immediate offset runs."),
      use("image_address_list", &R::imageAddressList, "An image instruction with a list of address registers runs."),
      use("scalar_store", &R::scalarStore, "A scalar store, atomic or cache operation runs."),
      use("tensor_copy", &R::tensorCopy, "A tensor copy between memory and LDS starts."),
      use("set_vgpr_msb", &R::setVgprMsb, "s_set_vgpr_msb runs."),
      use("vcc_branch", &R::vccBranch, "s_cbranch_vccz or s_cbranch_vccnz tests it."),
      use("vector", &R::vector, "Any VALU, matrix, vector memory, LDS or export instruction runs."),
      use("any", &R::any, "Any instruction runs."),
  };
}

/// The field of each HazardUse.
inline constexpr auto useFields =
    std::apply([](auto... each) { return std::array{each...}; }, fieldsOf(Tag<WaitStatesByUse>{}));
static_assert(std::ranges::equal(useFields, enumNames(HazardUse{}), [](const auto& field, std::string_view name) {
  return std::ranges::equal(field.key, name, [](char key, char text) { return key == (text == '-' ? '_' : text); });
}));

constexpr const auto& fieldOf(HazardUse use) { return useFields.at(static_cast<std::size_t>(use)); }

constexpr auto fieldsOf(Tag<Hazard>) {
  using R = Hazard;
  return std::tuple{
      field("producer", &R::producer, "What comes first: a mnemonic, or a kind such as valu-write-sgpr."),
      field("input_bits", &R::inputBits, "The record holds only where A and B have elements of at most this width.")
          .range(1, 64)
          .orNone(),
      field("filler", &R::filler, "The instruction that provides one wait state; s_nop if left out.").omitDefault(),
      field("condition", &R::condition, "When the hazard arises; always if left out.").omitDefault(),
      field("wait_states", &R::waitStates, "The wait states before each use; one that is left out is unknown."),
  };
}

/// Throws Error for a filler that is not one instruction, or whose repetitions do not fit an AssemblyText.
void checkRecord(Tag<Hazard>, const Hazard& hazard);

} // namespace archdb::model
