#pragma once

#include "tree/field.hpp"

#include <archdb/occupancy.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<KernelLaunch>) {
  using R = KernelLaunch;
  return std::tuple{
      field("workgroup_threads", &R::workgroupThreads, "Threads in a workgroup."),
      field("wave_size", &R::waveSize, "32 or 64; the processor's default if there is none.").orNone(),
      field("cu_mode", &R::cuMode, "Whether it is compiled with -mcumode."),
  };
}

constexpr auto fieldsOf(Tag<KernelUsage>) {
  using R = KernelUsage;
  return std::tuple{
      field("vgprs", &R::vgprs, "NumVgprs: without the AGPRs."),
      field("agprs", &R::agprs, "NumAgprs."),
      field("sgprs", &R::sgprs, "TotalNumSgprs: with VCC, FLAT_SCRATCH and XNACK_MASK."),
      field("lds_bytes", &R::ldsBytes, "For one workgroup, static and dynamic together."),
      field("launch", &R::launch, "How the kernel is compiled and launched."),
  };
}

constexpr auto fieldsOf(Tag<Occupancy>) {
  using R = Occupancy;
  return std::tuple{
      field("waves_per_simd", &R::wavesPerSimd, "The waves that a SIMD holds."),
      field("limited_by", &R::limitedBy, "What keeps a SIMD from holding more."),
      field("wgp_mode", &R::wgpMode, "Whether workgroups spread over a WGP."),
      field("resident_workgroups", &R::residentWorkgroups, "Whole workgroups on one WGP if wgp_mode, else on one CU."),
      field("workgroups_per_cu", &R::workgroupsPerCu, "Whole workgroups on one CU, unless wgp_mode.").orNone(),
      field("workgroups_per_wgp", &R::workgroupsPerWgp, "Whole workgroups on one WGP, if wgp_mode.").orNone(),
      field("waves_per_workgroup", &R::wavesPerWorkgroup, "Waves in one workgroup."),
      field("allocated_vgprs", &R::allocatedVgprs, "What a wave is given, with the AGPRs of a unified file."),
      field("allocated_lds_bytes", &R::allocatedLdsBytes, "What a workgroup is given."),
  };
}

constexpr auto fieldsOf(Tag<OccupancyBudget>) {
  using R = OccupancyBudget;
  return std::tuple{
      field("vgprs", &R::vgprs, "VGPRs of a wave."),
      field("agprs", &R::agprs, "AGPRs of a wave."),
      field("unified_vgprs", &R::unifiedVgprs, "With a unified file, the VGPRs (rounded up) and AGPRs together.")
          .orNone(),
      field("sgprs", &R::sgprs, "SGPRs of a wave, special ones included."),
      field("lds_bytes", &R::ldsBytes, "LDS of a workgroup."),
  };
}

} // namespace archdb::model
