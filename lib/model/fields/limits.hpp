#pragma once

#include "tree/field.hpp"

#include <archdb/limits.hpp>

namespace archdb::model {

// These bounds keep every product in the occupancy arithmetic within 32 bits, and every divisor above zero.
inline constexpr std::int64_t mostUnits = 1024;
inline constexpr std::int64_t mostRegisters = 65536;
inline constexpr std::int64_t mostLdsBytes = std::int64_t{1} << 30U;

constexpr auto fieldsOf(Tag<VgprFile>) {
  using R = VgprFile;
  return std::tuple{
      field("vgprs_per_simd", &R::vgprsPerSimd, "VGPRs that the waves of a SIMD share.").range(1, mostRegisters),
      field("allocation_granule_vgprs", &R::allocationGranuleVgprs, "A wave is given a multiple of this.")
          .range(1, mostUnits),
      field("encoding_granule_vgprs", &R::encodingGranuleVgprs, "The kernel descriptor counts in blocks of this.")
          .range(1, mostUnits),
  };
}

constexpr auto fieldsOf(Tag<SgprStep>) {
  return std::tuple{
      field("max_sgprs", &SgprStep::maxSgprs, "SGPRs at most, special ones included.").range(1, mostRegisters),
      field("waves_per_simd", &SgprStep::wavesPerSimd, "Waves that a SIMD then holds.").range(1, mostUnits),
  };
}

constexpr auto fieldsOf(Tag<Limits>) {
  using R = Limits;
  const auto units = [](auto... arguments) { return field(arguments...).range(1, mostUnits); };
  const auto registers = [](auto... arguments) { return field(arguments...).range(1, mostRegisters); };
  const auto bytes = [](auto... arguments) { return field(arguments...).range(1, mostLdsBytes); };
  return std::tuple{
      units("default_wave_size", &R::defaultWaveSize, "Lanes in a wave, unless the compiler is told otherwise."),
      field("max_threads_per_workgroup", &R::maxThreadsPerWorkgroup, "Threads in a workgroup at most.").range(1, 65536),
      units("max_waves_per_simd", &R::maxWavesPerSimd, "Waves that one SIMD holds at most."),
      units("simds_per_cu", &R::simdsPerCu, "SIMDs in a CU."),
      units("simds_per_wgp", &R::simdsPerWgp, "SIMDs in a WGP; absent without WGP mode.").orNone(),
      units("max_multi_wave_workgroups_per_cu", &R::maxMultiWaveWorkgroupsPerCu,
            "Workgroups of two or more waves that a CU holds at most."),
      units("max_multi_wave_workgroups_per_wgp", &R::maxMultiWaveWorkgroupsPerWgp,
            "Workgroups of two or more waves that a WGP holds at most; absent without WGP mode.")
          .orNone(),
      bytes("lds_bytes_per_workgroup", &R::ldsBytesPerWorkgroup, "LDS that one workgroup may use."),
      bytes("lds_bytes_per_cu", &R::ldsBytesPerCu, "LDS that the workgroups of a CU share."),
      bytes("lds_bytes_per_wgp", &R::ldsBytesPerWgp, "LDS that the workgroups of a WGP share; absent without WGP mode.")
          .orNone(),
      bytes("lds_allocation_granule_bytes", &R::ldsAllocationGranuleBytes, "A workgroup is given a multiple of this."),
      units("lds_banks", &R::ldsBanks, "Banks of the LDS."),
      field("wave32", &R::wave32, "The VGPR file for waves of 32 lanes; absent if they cannot run.").orNone(),
      field("wave64", &R::wave64, "The VGPR file for waves of 64 lanes; absent if they cannot run.").orNone(),
      registers("max_vgprs_per_wave", &R::maxVgprsPerWave, "VGPRs that a wave can address."),
      units("vgpr_tuple_alignment", &R::vgprTupleAlignment, "A range of VGPRs or AGPRs starts at a multiple of this."),
      field("agpr_file", &R::agprFile, "Whether AGPRs have a file of their own or share the VGPRs'."),
      field("max_agprs_per_wave", &R::maxAgprsPerWave, "AGPRs that a wave can address.").range(0, mostRegisters),
      units("agpr_offset_granule_vgprs", &R::agprOffsetGranuleVgprs,
            "In a unified file, the AGPRs start at a multiple of this.")
          .orNone(),
      registers("max_sgprs_per_wave", &R::maxSgprsPerWave, "Numbered SGPRs that a wave can address."),
      registers("max_total_sgprs_per_wave", &R::maxTotalSgprsPerWave,
                "SGPRs of a wave at most, with VCC, FLAT_SCRATCH and XNACK_MASK."),
      registers("sgprs_per_simd", &R::sgprsPerSimd,
                "SGPRs that the waves of a SIMD share; absent where every wave has a full set.")
          .orNone(),
      units("sgpr_allocation_granule_sgprs", &R::sgprAllocationGranuleSgprs, "A wave is given a multiple of this.")
          .orNone(),
      units("sgpr_encoding_granule_sgprs", &R::sgprEncodingGranuleSgprs,
            "The kernel descriptor counts in blocks of this; absent where it holds no SGPR count.")
          .orNone(),
      units("sgpr_pair_alignment", &R::sgprPairAlignment, "Two SGPRs start at a multiple of this."),
      units("sgpr_tuple_alignment", &R::sgprTupleAlignment, "Four or more SGPRs start at a multiple of this."),
      field("sgpr_steps", &R::sgprSteps, "How a kernel's SGPR count limits the waves on a SIMD, in ascending order."),
  };
}

void checkRecord(Tag<Limits>, const Limits& limits);

} // namespace archdb::model
