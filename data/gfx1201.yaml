# Written by archdb-gen. schema.json describes each key.
format_version: 2
processor: gfx1201
isa_version: {major: 12, minor: 0, stepping: 1}
family: rdna4
kind: discrete
elf_machine: 78
sramecc_selectable: false
xnack_selectable: false
code_object_versions: [4, 5, 6]
fp8_format: ocp
llvm_version: "22.1.8"
limits:
  default_wave_size: 32
  max_threads_per_workgroup: 1024
  max_waves_per_simd: 16
  simds_per_cu: 2
  simds_per_wgp: 4
  max_multi_wave_workgroups_per_cu: 16
  max_multi_wave_workgroups_per_wgp: 32
  lds_bytes_per_workgroup: 65536
  lds_bytes_per_cu: 65536
  lds_bytes_per_wgp: 131072
  lds_allocation_granule_bytes: 1024
  lds_banks: 32
  wave32: {vgprs_per_simd: 1536, allocation_granule_vgprs: 24, encoding_granule_vgprs: 8}
  wave64: {vgprs_per_simd: 768, allocation_granule_vgprs: 12, encoding_granule_vgprs: 4}
  max_vgprs_per_wave: 256
  vgpr_tuple_alignment: 1
  agpr_file: none
  max_agprs_per_wave: 0
  max_sgprs_per_wave: 106
  max_total_sgprs_per_wave: 108
  sgpr_allocation_granule_sgprs: 128
  sgpr_pair_alignment: 2
  sgpr_tuple_alignment: 4
  sgpr_steps: [{max_sgprs: 108, waves_per_simd: 16}]
inline_constants:
  min_integer: -16
  max_integer: 64
  f16: [0.5, -0.5, 1, -1, 2, -2, 4, -4, 0.15917969]
  f32: [0.5, -0.5, 1, -1, 2, -2, 4, -4, 0.15915494]
  f64: [0.5, -0.5, 1, -1, 2, -2, 4, -4, 0.15915494309189532]
wait_counters:
  - {counter: expcnt, syntax: mnemonic, max_count: 7, guards: [sources, exec]}
  - {counter: loadcnt, syntax: mnemonic, max_count: 63, guards: [results]}
  - {counter: storecnt, syntax: mnemonic, max_count: 63, guards: []}
  - {counter: samplecnt, syntax: mnemonic, max_count: 63, guards: [results]}
  - {counter: bvhcnt, syntax: mnemonic, max_count: 7, guards: [results]}
  - {counter: dscnt, syntax: mnemonic, max_count: 63, guards: [results]}
  - {counter: kmcnt, syntax: mnemonic, max_count: 31, guards: [results]}
sources:
  capabilities.buffer_bounds_select: "LLVM 22 SIInstrInfo::getDefaultRsrcDataFormat"
  capabilities.buffer_partial_bounds: "ROCm/rocm-libraries 03bbe8df, rocisa hardware_caps.hpp: HasPartialOOB, which is stricter than the CDNA 5 guide, 9.4.1"
  capabilities.d16_loads_may_clear: "LLVM 22 GCNSubtarget::d16PreservesUnusedBits"
  capabilities.wmma_arbitration_control: "ROCm/rocm-libraries 03bbe8df, rocisa hardware_caps.hpp: HasWmmaArbStallBit"
  code_object_versions: "clang 22, checkAMDGPUCodeObjectVersion; LLVM 22 AMDGPUUsage, ELF Code Object"
  family: "LLVM 22 AMDGPUUsage, Processors: GFX12 (RDNA 4)"
  fp8_format: "MLIR's AMDGPU dialect, Chipset.h (hasOcpFp8); AMD Matrix Instruction Calculator 1.3.2"
  instructions.buffer_load_d16_format_x.operands.0.role: "AMD's ISA guides, D16 instructions: an odd number of packed components fills half of the last register"
  instructions.buffer_load_d16_format_xyz.operands.0.role: "AMD's ISA guides, D16 instructions: an odd number of packed components fills half of the last register"
  instructions.buffer_load_d16_hi_format_x.operands.0.role: "AMD's ISA guides, D16 instructions: an odd number of packed components fills half of the last register"
  instructions.class: "The prefixes of mnemonics in AMD's ISA guides"
  instructions.ds_load_2addr_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_load_2addr_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_load_2addr_stride64_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_load_2addr_stride64_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_store_2addr_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_store_2addr_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_store_2addr_stride64_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_store_2addr_stride64_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_storexchg_2addr_rtn_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_storexchg_2addr_rtn_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_storexchg_2addr_stride64_rtn_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_storexchg_2addr_stride64_rtn_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_swizzle_b32.offset: "AMD's ISA guides, DS_SWIZZLE_B32: its offset field is a pattern of lanes"
  instructions.hazard_producers: "The rules of data/spec/traits.yaml"
  instructions.hazard_uses: "The rules of data/spec/traits.yaml"
  instructions.s_buffer_prefetch_data.store: "RDNA 4 ISA guide, 8.5: a prefetch writes nothing, though LLVM marks it as a store"
  instructions.s_cmov_b32.operands.0.role: "AMD's ISA guides, the pseudocode of these instructions"
  instructions.s_cmov_b64.operands.0.role: "AMD's ISA guides, the pseudocode of these instructions"
  instructions.s_cmovk_i32.operands.0.role: "AMD's ISA guides, the pseudocode of these instructions"
  instructions.s_movreld_b32.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  instructions.s_movreld_b64.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  instructions.s_prefetch_data.store: "RDNA 4 ISA guide, 8.5: a prefetch writes nothing, though LLVM marks it as a store"
  instructions.s_prefetch_data_pc_rel.store: "RDNA 4 ISA guide, 8.5: a prefetch writes nothing, though LLVM marks it as a store"
  instructions.s_prefetch_inst.store: "RDNA 4 ISA guide, 8.5: a prefetch writes nothing, though LLVM marks it as a store"
  instructions.s_prefetch_inst_pc_rel.store: "RDNA 4 ISA guide, 8.5: a prefetch writes nothing, though LLVM marks it as a store"
  instructions.s_rfe_b64.branch: "AMD's ISA guides, the entries of fork, join and the return from a trap"
  instructions.tbuffer_load_d16_format_x.operands.0.role: "AMD's ISA guides, D16 instructions: an odd number of packed components fills half of the last register"
  instructions.tbuffer_load_d16_format_xyz.operands.0.role: "AMD's ISA guides, D16 instructions: an odd number of packed components fills half of the last register"
  instructions.traits: "The rules of data/spec/traits.yaml"
  instructions.v_movreld_b32.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  instructions.v_movrelsd_2_b32.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  instructions.v_movrelsd_b32.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  instructions.v_pk_fmac_f16.operands.0.role: "AMD's ISA guides, the pseudocode of these instructions"
  kind: "LLVM 19 and 22 AMDGPUUsage, Processors"
  limits.lds_allocation_granule_bytes: "LLVM 00e98613 GCNFeatures.td, FeatureLDSAllocGranularity1024"
  limits.lds_banks: "LLVM 22 AMDGPU.td, FeatureLDSBankCount32"
  limits.sgpr_allocation_granule_sgprs: "LLVM 22 AMDGPUUsage, GRANULATED_WAVEFRONT_SGPR_COUNT"
  matrix_instructions.cycles: "AMD Matrix Instruction Calculator 1.3.2"
  matrix_instructions.result_apart: "AMD Matrix Instruction Calculator 1.3.2; MLIR's AMDGPU dialect, scaled_wmma; rocRoller 826b8ba2, HasBlockScaling32; LLVM 22 VOP3PInstructions.td, the constraints on vdst"
corrections:
  permlane-filler: {reason: "Any VALU instruction but v_nop will do between v_cmpx and a permlane; LLVM's copies a register that may be in use", source: "LLVM 22 GCNHazardRecognizer.cpp, fixVcmpxPermlaneHazards", llvm: {hazards.valu-write-exec.permlane: "1 x v_mov_b32_e32 v0, v0"}}
  parameter-loads-on-rdna4: {reason: "A parameter load can overtake what still uses its register; LLVM waits in a field of the load", source: "RDNA 3, 3.5 and 4 guides, 12.2.1.2", llvm: &llvm1 {hazards.v_swmmac_bf16_16x16x32_bf16.param_load: "0", hazards.v_swmmac_f16_16x16x32_f16.param_load: "0", hazards.v_swmmac_f32_16x16x32_bf16.param_load: "0", hazards.v_swmmac_f32_16x16x32_bf8_bf8.param_load: "0", hazards.v_swmmac_f32_16x16x32_bf8_fp8.param_load: "0", hazards.v_swmmac_f32_16x16x32_f16.param_load: "0", hazards.v_swmmac_f32_16x16x32_fp8_bf8.param_load: "0", hazards.v_swmmac_f32_16x16x32_fp8_fp8.param_load: "0", hazards.v_swmmac_i32_16x16x32_iu4.param_load: "0", hazards.v_swmmac_i32_16x16x32_iu8.param_load: "0", hazards.v_swmmac_i32_16x16x64_iu4.param_load: "0", hazards.v_wmma_bf16_16x16x16_bf16.param_load: "0", hazards.v_wmma_f16_16x16x16_f16.param_load: "0", hazards.v_wmma_f32_16x16x16_bf16.param_load: "0", hazards.v_wmma_f32_16x16x16_bf8_bf8.param_load: "0", hazards.v_wmma_f32_16x16x16_bf8_fp8.param_load: "0", hazards.v_wmma_f32_16x16x16_f16.param_load: "0", hazards.v_wmma_f32_16x16x16_fp8_bf8.param_load: "0", hazards.v_wmma_f32_16x16x16_fp8_fp8.param_load: "0", hazards.v_wmma_i32_16x16x16_iu4.param_load: "0", hazards.v_wmma_i32_16x16x16_iu8.param_load: "0", hazards.v_wmma_i32_16x16x32_iu4.param_load: "0", hazards.valu-write-vgpr.param_load: "0", hazards.valu-write-partial-vgpr.param_load: "0", hazards.trans-write-vgpr.param_load: "0", hazards.dot-write-vgpr.param_load: "0", hazards.trans-read-vgpr.param_load: "0", hazards.valu-read-vgpr.param_load: "0", hazards.wide-store.param_load: "0", hazards.memory-read-vgpr.param_load: "0", hazards.memory-write-vgpr.param_load: "0"}}
  getreg-after-a-change-of-state: {reason: "s_getreg does not see the effect of s_sethalt or s_setprio at once", source: "RDNA 4 and CDNA 5 guides, 5.7.2", llvm: {hazards.s_sethalt.getreg: unknown, hazards.s_setprio.getreg: unknown}}
  rdna4-named-barriers: {reason: "RDNA 4 has no named barriers", source: "RDNA 4 guide, 5.6; AMD's machine-readable ISA, by way of ROCm/rocRoller 826b8ba2", llvm: {instructions.s_barrier_init: present, instructions.s_barrier_join: present, instructions.s_barrier_leave: present}}
  results-that-keep-a-half: {reason: "From gfx10 on, every 16-bit result keeps the other half of its register", source: "RDNA 3 and 4 and CDNA 5 guides, 7.4; LLVM 22 GCNSubtarget::zeroesHigh16BitsOfDest", llvm: &llvm2 {instructions.v_add_f16.operands.0.role: write, instructions.v_add_nc_i16.operands.0.role: write, instructions.v_add_nc_u16.operands.0.role: write, instructions.v_and_b16.operands.0.role: write, instructions.v_ashrrev_i16.operands.0.role: write, instructions.v_ceil_f16.operands.0.role: write, instructions.v_cndmask_b16.operands.0.role: write, instructions.v_cos_f16.operands.0.role: write, instructions.v_cvt_f16_f32.operands.0.role: write, instructions.v_cvt_f16_i16.operands.0.role: write, instructions.v_cvt_f16_u16.operands.0.role: write, instructions.v_cvt_i16_f16.operands.0.role: write, instructions.v_cvt_norm_i16_f16.operands.0.role: write, instructions.v_cvt_norm_u16_f16.operands.0.role: write, instructions.v_cvt_u16_f16.operands.0.role: write, instructions.v_div_fixup_f16.operands.0.role: write, instructions.v_dot2_bf16_bf16.operands.0.role: write, instructions.v_dot2_f16_f16.operands.0.role: write, instructions.v_exp_f16.operands.0.role: write, instructions.v_floor_f16.operands.0.role: write, instructions.v_fma_f16.operands.0.role: write, instructions.v_fmaak_f16.operands.0.role: write, instructions.v_fmamk_f16.operands.0.role: write, instructions.v_fract_f16.operands.0.role: write, instructions.v_frexp_exp_i16_f16.operands.0.role: write, instructions.v_frexp_mant_f16.operands.0.role: write, instructions.v_interp_p2_f16_f32.operands.0.role: write, instructions.v_interp_p2_rtz_f16_f32.operands.0.role: write, instructions.v_ldexp_f16.operands.0.role: write, instructions.v_log_f16.operands.0.role: write, instructions.v_lshlrev_b16.operands.0.role: write, instructions.v_lshrrev_b16.operands.0.role: write, instructions.v_mad_i16.operands.0.role: write, instructions.v_mad_u16.operands.0.role: write, instructions.v_max3_i16.operands.0.role: write, instructions.v_max3_num_f16.operands.0.role: write, instructions.v_max3_u16.operands.0.role: write, instructions.v_max_i16.operands.0.role: write, instructions.v_max_num_f16.operands.0.role: write, instructions.v_max_u16.operands.0.role: write, instructions.v_maximum3_f16.operands.0.role: write, instructions.v_maximum_f16.operands.0.role: write, instructions.v_maximumminimum_f16.operands.0.role: write, instructions.v_maxmin_num_f16.operands.0.role: write, instructions.v_med3_i16.operands.0.role: write, instructions.v_med3_num_f16.operands.0.role: write, instructions.v_med3_u16.operands.0.role: write, instructions.v_min3_i16.operands.0.role: write, instructions.v_min3_num_f16.operands.0.role: write, instructions.v_min3_u16.operands.0.role: write, instructions.v_min_i16.operands.0.role: write, instructions.v_min_num_f16.operands.0.role: write, instructions.v_min_u16.operands.0.role: write, instructions.v_minimum3_f16.operands.0.role: write, instructions.v_minimum_f16.operands.0.role: write, instructions.v_minimummaximum_f16.operands.0.role: write, instructions.v_minmax_num_f16.operands.0.role: write, instructions.v_mov_b16.operands.0.role: write, instructions.v_mul_f16.operands.0.role: write, instructions.v_mul_lo_u16.operands.0.role: write, instructions.v_not_b16.operands.0.role: write, instructions.v_or_b16.operands.0.role: write, instructions.v_rcp_f16.operands.0.role: write, instructions.v_rndne_f16.operands.0.role: write, instructions.v_rsq_f16.operands.0.role: write, instructions.v_sat_pk_u8_i16.operands.0.role: write, instructions.v_sin_f16.operands.0.role: write, instructions.v_sqrt_f16.operands.0.role: write, instructions.v_sub_f16.operands.0.role: write, instructions.v_sub_nc_i16.operands.0.role: write, instructions.v_sub_nc_u16.operands.0.role: write, instructions.v_subrev_f16.operands.0.role: write, instructions.v_trunc_f16.operands.0.role: write, instructions.v_xor_b16.operands.0.role: write}}
  block-loads: {reason: "A block load keeps the registers whose bit in M0 is clear", source: "RDNA 4 guide, 16.20.3", llvm: {instructions.global_load_block.operands.0.role: write, instructions.scratch_load_block.operands.0.role: write}}
  relative-moves-read-exec: {reason: "These move only the active lanes", source: "RDNA 4 guide, their entries; CDNA 5 guide, 15.8", llvm: {instructions.v_movrelsd_2_b32.implicit_reads: m0, instructions.v_swaprel_b32.implicit_reads: m0}}
  message-payload: {reason: "A message that returns a value takes its payload from M0, like any other", source: "CDNA 5 guide, 3.4.4 and 5.4", llvm: {instructions.s_sendmsg_rtn_b32.implicit_reads: "", instructions.s_sendmsg_rtn_b64.implicit_reads: ""}}
capabilities:
  mfma: false
  smfmac: false
  wmma: true
  swmmac: true
  agprs: false
  wave32: true
  wave64: true
  wgp_mode: true
  fp8: true
  xnack: false
  sramecc: false
  packed_fp32: false
  fp8_fnuz: false
  fp8_ocp: true
  fp16: true
  packed_fp16: true
  scalar_float: true
  dot2_fp16_accumulate: false
  dot2_bf16_accumulate: false
  mfma_fp64: false
  mfma_fp8: false
  mfma_xf32: false
  mfma_vgpr_accumulator: false
  mfma_constant_accumulator: false
  wmma_fp8: true
  wmma_replicated_inputs: false
  wmma_packed_16x16x16: true
  matrix_f8f6f4: false
  matrix_block_scaling: false
  wmma_arbitration_control: false
  unified_vgprs: false
  unaligned_vgpr_tuples: true
  extended_vgprs: false
  cmpx_writes_sgpr: false
  sdwa: false
  dpp: true
  dpp8: true
  dual_issue: true
  vop3_literal: true
  byte_select: true
  flat_memory: true
  global_memory: true
  scalar_stores: false
  atomic_add_fp32: true
  buffer_load_to_lds: false
  buffer_load_to_lds_b128: false
  tensor_load_to_lds: false
  buffer_constant_soffset: false
  buffer_bounds_select: true
  buffer_partial_bounds: true
  d16_loads_may_clear: false
  lds_transpose_load_b16: false
  lds_transpose_load_b8: false
  lds_transpose_load_b6: false
  lds_transpose_load_b4: false
  global_transpose_load_b16: true
  global_transpose_load_b8: true
  glc_modifier: false
  dlc_modifier: false
  sc_modifiers: false
  nt_modifier: false
  scope_modifier: true
  export_counter: true
  vscnt_counter: false
  split_wait_counters: true
  split_barriers: true
  scheduling_mode: true
  packed_workitem_ids: true
  workgroup_ids_in_ttmps: true
  architected_flat_scratch: true
  kernarg_preload: false
  padded_user_sgprs: false
  dot2_fp16: true
  dot4_int8: true
  dot8_int4: true
  ray_tracing: true
  dot4_int8_signed: false
  dot4_int8_mixed_sign: true
  xnack_may_be_on: false
features:
  - "16-bit-insts"
  - a16
  - add-no-carry-insts
  - addressablelocalmemorysize65536
  - agent-scope-fine-grained-remote-memory-atomics
  - allocate1_5xvgprs
  - aperture-regs
  - architected-flat-scratch
  - architected-sgprs
  - atomic-buffer-global-pk-add-f16-insts
  - atomic-buffer-pk-add-bf16-inst
  - atomic-ds-pk-add-16-insts
  - atomic-fadd-no-rtn-insts
  - atomic-fadd-rtn-insts
  - atomic-flat-pk-add-16-insts
  - atomic-fmin-fmax-flat-f32
  - atomic-fmin-fmax-global-f32
  - atomic-global-pk-add-bf16-inst
  - back-off-barrier
  - bvh-dual-bvh-8-insts
  - ci-insts
  - cube-insts
  - cvt-norm-insts
  - cvt-pknorm-vop2-insts
  - cvt-pknorm-vop3-insts
  - d16-write-vgpr32
  - default-component-broadcast
  - dl-insts
  - dot10-insts
  - dot11-insts
  - dot12-insts
  - dot7-insts
  - dot8-insts
  - dot9-insts
  - dpp
  - dpp-src1-sgpr
  - dpp8
  - extended-image-insts
  - fast-denormal-f32
  - fast-fmaf
  - flat-address-space
  - flat-atomic-fadd-f32-inst
  - flat-global-insts
  - flat-inst-offsets
  - flat-scratch-insts
  - fma-mix-insts
  - fp64
  - fp8-conversion-insts
  - g16
  - gfx10-3-insts
  - gfx10-insts
  - gfx10_a-encoding
  - gfx10_b-encoding
  - gfx11-insts
  - gfx12
  - gfx12-insts
  - gfx8-insts
  - gfx9-insts
  - ieee-minimum-maximum-insts
  - image-insts
  - int-clamp-insts
  - inv-2pi-inline-imm
  - ldsbankcount32
  - lerp-inst
  - max-hard-clause-length-32
  - memory-atomic-fadd-f32-denormal-support
  - mimg-r128
  - minimum3-maximum3-f16
  - minimum3-maximum3-f32
  - movrel
  - no-data-dep-hazard
  - no-sdst-cmpx
  - nsa-encoding
  - packed-tid
  - partial-nsa-encoding
  - pk-fmac-f16-inst
  - pseudo-scalar-trans
  - qsad-insts
  - restricted-soffset
  - sad-insts
  - salu-float
  - scalar-dwordx3-loads
  - shader-cycles-hi-lo-registers
  - true16
  - unaligned-buffer-access
  - unaligned-ds-access
  - unaligned-scratch-access
  - vcmpx-permlane-hazard
  - vop3-literal
  - vop3p
  - vopd
  - vscnt
  - waits-before-system-scope-stores
  - wavefrontsize32
absent_features:
  - "1024-addressable-vgprs"
  - "45-bit-num-records-buffer-resource"
  - "64-bit-literals"
  - "DumpCode"
  - add-min-max-insts
  - add-sub-u64-insts
  - addressablelocalmemorysize163840
  - addressablelocalmemorysize32768
  - addressablelocalmemorysize327680
  - ashr-pk-insts
  - assembler-permissive-wavesize
  - atomic-buffer-global-pk-add-f16-no-rtn-insts
  - atomic-csub-no-rtn-insts
  - atomic-fmin-fmax-flat-f64
  - atomic-fmin-fmax-global-f64
  - auto-waitcnt-before-barrier
  - bf16-cvt-insts
  - bf16-pk-insts
  - bf16-trans-insts
  - bf8-cvt-scale-insts
  - bitop3-insts
  - block-vgpr-csr
  - clusters
  - cumode
  - cvt-fp8-vop1-bug
  - cvt-pk-f16-f32-inst
  - default-component-zero
  - dot1-insts
  - dot13-insts
  - dot2-insts
  - dot3-insts
  - dot4-insts
  - dot5-insts
  - dot6-insts
  - dpp-64bit
  - ds-src2-insts
  - dumpcode
  - emulated-system-scope-atomics
  - enable-ds128
  - enable-flat-scratch
  - enable-prt-strict-null
  - f16bf16-to-fp6bf6-cvt-scale-insts
  - f32-to-f16bf16-cvt-sr-insts
  - flat-buffer-global-fadd-f64-inst
  - flat-for-global
  - flat-gvs-mode
  - flat-segment-offset-bug
  - fma-mix-bf16-insts
  - fmacf64-inst
  - fmaf
  - fp4-cvt-scale-insts
  - fp6bf6-cvt-scale-insts
  - fp8-cvt-scale-insts
  - fp8-insts
  - fp8e5m3-insts
  - full-rate-64-ops
  - gcn3-encoding
  - gds
  - get-wave-id-inst
  - gfx10
  - gfx11
  - gfx1250-insts
  - gfx7-gfx8-gfx9-insts
  - gfx9
  - gfx90a-insts
  - gfx940-insts
  - gfx950-insts
  - globally-addressable-scratch
  - gws
  - half-rate-64-ops
  - image-gather4-d16-bug
  - image-store-d16-bug
  - inst-fwd-prefetch-bug
  - kernarg-preload
  - lds-barrier-arrive-atomic
  - lds-branch-vmem-war-hazard
  - lds-misaligned-bug
  - ldsbankcount16
  - load-store-opt
  - lshl-add-u64-inst
  - mad-intra-fwd-bug
  - mad-mac-f32-insts
  - mad-mix-insts
  - mad-u32-inst
  - mai-insts
  - max-hard-clause-length-63
  - max-private-element-size-16
  - max-private-element-size-4
  - max-private-element-size-8
  - mcast-load-insts
  - mfma-inline-literal-bug
  - min3-max3-pkf16
  - minimum3-maximum3-pkf16
  - msaa-load-dst-sel-bug
  - negative-scratch-offset-bug
  - negative-unaligned-scratch-offset-bug
  - nsa-clause-bug
  - nsa-to-vmem-bug
  - offset-3f-bug
  - packed-fp32-ops
  - permlane16-swap
  - permlane32-swap
  - pk-add-min-max-insts
  - point-sample-accel
  - precise-memory
  - priv-enabled-trap2-nop-bug
  - prng-inst
  - promote-alloca
  - r128-a16
  - real-true16
  - relaxed-buffer-oob-mode
  - required-export-priority
  - requires-cov6
  - s-memrealtime
  - s-memtime-inst
  - s-wakeup-barrier-inst
  - safe-cu-prefetch
  - safe-smem-prefetch
  - scalar-atomics
  - scalar-flat-scratch-insts
  - scalar-stores
  - sdwa
  - sdwa-mav
  - sdwa-omod
  - sdwa-out-mods-vopc
  - sdwa-scalar
  - sdwa-sdst
  - sea-islands
  - setprio-inc-wg-inst
  - setreg-vgpr-msb-fixup
  - sgpr-init-bug
  - shader-cycles-register
  - si-scheduler
  - smem-to-vector-write-hazard
  - southern-islands
  - sramecc
  - sramecc-support
  - tanh-insts
  - tensor-cvt-lut-insts
  - tgsplit
  - transpose-load-f4f6-insts
  - trap-handler
  - trig-reduced-range
  - unaligned-access-mode
  - unpacked-d16-vmem
  - unsafe-ds-offset-folding
  - user-sgpr-init16-bug
  - valu-trans-use-hazard
  - vcmpx-exec-war-hazard
  - vgpr-align2
  - vgpr-index-mode
  - vmem-pref-insts
  - vmem-to-lds-load-insts
  - vmem-to-scalar-write-hazard
  - vmem-write-vgpr-in-order
  - volcanic-islands
  - wait-xcnt
  - wavefrontsize16
  - wavefrontsize64
  - xf32-insts
  - xnack
  - xnack-support
matrix_instructions:
  - {mnemonic: v_swmmac_bf16_16x16x32_bf16, wave_size: 32, m: 16, n: 16, k: 32, a: {type: bf16, registers: 4}, b: {type: bf16, registers: 8}, c: {type: bf16, registers: 4}, d: {type: bf16, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_swmmac_bf16_16x16x32_bf16, wave_size: 64, m: 16, n: 16, k: 32, a: {type: bf16, registers: 2}, b: {type: bf16, registers: 4}, c: {type: bf16, registers: 2}, d: {type: bf16, registers: 2}, sparse: true, index_registers: 1, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_swmmac_f16_16x16x32_f16, wave_size: 32, m: 16, n: 16, k: 32, a: {type: fp16, registers: 4}, b: {type: fp16, registers: 8}, c: {type: fp16, registers: 4}, d: {type: fp16, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_swmmac_f16_16x16x32_f16, wave_size: 64, m: 16, n: 16, k: 32, a: {type: fp16, registers: 2}, b: {type: fp16, registers: 4}, c: {type: fp16, registers: 2}, d: {type: fp16, registers: 2}, sparse: true, index_registers: 1, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_swmmac_f32_16x16x32_bf16, wave_size: 32, m: 16, n: 16, k: 32, a: {type: bf16, registers: 4}, b: {type: bf16, registers: 8}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_swmmac_f32_16x16x32_bf16, wave_size: 64, m: 16, n: 16, k: 32, a: {type: bf16, registers: 2}, b: {type: bf16, registers: 4}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_swmmac_f32_16x16x32_bf8_bf8, wave_size: 32, m: 16, n: 16, k: 32, a: {type: bf8_ocp, registers: 2}, b: {type: bf8_ocp, registers: 4}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096}
  - {mnemonic: v_swmmac_f32_16x16x32_bf8_bf8, wave_size: 64, m: 16, n: 16, k: 32, a: {type: bf8_ocp, registers: 1}, b: {type: bf8_ocp, registers: 2}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096}
  - {mnemonic: v_swmmac_f32_16x16x32_bf8_fp8, wave_size: 32, m: 16, n: 16, k: 32, a: {type: bf8_ocp, registers: 2}, b: {type: fp8_ocp, registers: 4}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096}
  - {mnemonic: v_swmmac_f32_16x16x32_bf8_fp8, wave_size: 64, m: 16, n: 16, k: 32, a: {type: bf8_ocp, registers: 1}, b: {type: fp8_ocp, registers: 2}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096}
  - {mnemonic: v_swmmac_f32_16x16x32_f16, wave_size: 32, m: 16, n: 16, k: 32, a: {type: fp16, registers: 4}, b: {type: fp16, registers: 8}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_swmmac_f32_16x16x32_f16, wave_size: 64, m: 16, n: 16, k: 32, a: {type: fp16, registers: 2}, b: {type: fp16, registers: 4}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_swmmac_f32_16x16x32_fp8_bf8, wave_size: 32, m: 16, n: 16, k: 32, a: {type: fp8_ocp, registers: 2}, b: {type: bf8_ocp, registers: 4}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096}
  - {mnemonic: v_swmmac_f32_16x16x32_fp8_bf8, wave_size: 64, m: 16, n: 16, k: 32, a: {type: fp8_ocp, registers: 1}, b: {type: bf8_ocp, registers: 2}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096}
  - {mnemonic: v_swmmac_f32_16x16x32_fp8_fp8, wave_size: 32, m: 16, n: 16, k: 32, a: {type: fp8_ocp, registers: 2}, b: {type: fp8_ocp, registers: 4}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096}
  - {mnemonic: v_swmmac_f32_16x16x32_fp8_fp8, wave_size: 64, m: 16, n: 16, k: 32, a: {type: fp8_ocp, registers: 1}, b: {type: fp8_ocp, registers: 2}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096}
  - {mnemonic: v_swmmac_i32_16x16x32_iu4, wave_size: 32, m: 16, n: 16, k: 32, a: {type: iu4, registers: 1}, b: {type: iu4, registers: 2}, c: {type: int32, registers: 8}, d: {type: int32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_swmmac_i32_16x16x32_iu4, wave_size: 64, m: 16, n: 16, k: 32, a: {type: iu4, registers: 1}, b: {type: iu4, registers: 1}, c: {type: int32, registers: 4}, d: {type: int32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_swmmac_i32_16x16x32_iu8, wave_size: 32, m: 16, n: 16, k: 32, a: {type: iu8, registers: 2}, b: {type: iu8, registers: 4}, c: {type: int32, registers: 8}, d: {type: int32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_swmmac_i32_16x16x32_iu8, wave_size: 64, m: 16, n: 16, k: 32, a: {type: iu8, registers: 1}, b: {type: iu8, registers: 2}, c: {type: int32, registers: 4}, d: {type: int32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_swmmac_i32_16x16x64_iu4, wave_size: 32, m: 16, n: 16, k: 64, a: {type: iu4, registers: 2}, b: {type: iu4, registers: 4}, c: {type: int32, registers: 8}, d: {type: int32, registers: 8}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 8192, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_swmmac_i32_16x16x64_iu4, wave_size: 64, m: 16, n: 16, k: 64, a: {type: iu4, registers: 1}, b: {type: iu4, registers: 2}, c: {type: int32, registers: 4}, d: {type: int32, registers: 4}, sparse: true, index_registers: 1, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 8192, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_wmma_bf16_16x16x16_bf16, wave_size: 32, m: 16, n: 16, k: 16, a: {type: bf16, registers: 4}, b: {type: bf16, registers: 4}, c: {type: bf16, registers: 4}, d: {type: bf16, registers: 4}, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 1024}
  - {mnemonic: v_wmma_bf16_16x16x16_bf16, wave_size: 64, m: 16, n: 16, k: 16, a: {type: bf16, registers: 2}, b: {type: bf16, registers: 2}, c: {type: bf16, registers: 2}, d: {type: bf16, registers: 2}, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 1024}
  - {mnemonic: v_wmma_f16_16x16x16_f16, wave_size: 32, m: 16, n: 16, k: 16, a: {type: fp16, registers: 4}, b: {type: fp16, registers: 4}, c: {type: fp16, registers: 4}, d: {type: fp16, registers: 4}, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 1024}
  - {mnemonic: v_wmma_f16_16x16x16_f16, wave_size: 64, m: 16, n: 16, k: 16, a: {type: fp16, registers: 2}, b: {type: fp16, registers: 2}, c: {type: fp16, registers: 2}, d: {type: fp16, registers: 2}, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 1024}
  - {mnemonic: v_wmma_f32_16x16x16_bf16, wave_size: 32, m: 16, n: 16, k: 16, a: {type: bf16, registers: 4}, b: {type: bf16, registers: 4}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 1024}
  - {mnemonic: v_wmma_f32_16x16x16_bf16, wave_size: 64, m: 16, n: 16, k: 16, a: {type: bf16, registers: 2}, b: {type: bf16, registers: 2}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 1024}
  - {mnemonic: v_wmma_f32_16x16x16_bf8_bf8, wave_size: 32, m: 16, n: 16, k: 16, a: {type: bf8_ocp, registers: 2}, b: {type: bf8_ocp, registers: 2}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_wmma_f32_16x16x16_bf8_bf8, wave_size: 64, m: 16, n: 16, k: 16, a: {type: bf8_ocp, registers: 1}, b: {type: bf8_ocp, registers: 1}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_wmma_f32_16x16x16_bf8_fp8, wave_size: 32, m: 16, n: 16, k: 16, a: {type: bf8_ocp, registers: 2}, b: {type: fp8_ocp, registers: 2}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_wmma_f32_16x16x16_bf8_fp8, wave_size: 64, m: 16, n: 16, k: 16, a: {type: bf8_ocp, registers: 1}, b: {type: fp8_ocp, registers: 1}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_wmma_f32_16x16x16_f16, wave_size: 32, m: 16, n: 16, k: 16, a: {type: fp16, registers: 4}, b: {type: fp16, registers: 4}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 1024}
  - {mnemonic: v_wmma_f32_16x16x16_f16, wave_size: 64, m: 16, n: 16, k: 16, a: {type: fp16, registers: 2}, b: {type: fp16, registers: 2}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, result_apart: true, cycles: 16, ops_per_cu_per_cycle: 1024}
  - {mnemonic: v_wmma_f32_16x16x16_fp8_bf8, wave_size: 32, m: 16, n: 16, k: 16, a: {type: fp8_ocp, registers: 2}, b: {type: bf8_ocp, registers: 2}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_wmma_f32_16x16x16_fp8_bf8, wave_size: 64, m: 16, n: 16, k: 16, a: {type: fp8_ocp, registers: 1}, b: {type: bf8_ocp, registers: 1}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_wmma_f32_16x16x16_fp8_fp8, wave_size: 32, m: 16, n: 16, k: 16, a: {type: fp8_ocp, registers: 2}, b: {type: fp8_ocp, registers: 2}, c: {type: fp32, registers: 8}, d: {type: fp32, registers: 8}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_wmma_f32_16x16x16_fp8_fp8, wave_size: 64, m: 16, n: 16, k: 16, a: {type: fp8_ocp, registers: 1}, b: {type: fp8_ocp, registers: 1}, c: {type: fp32, registers: 4}, d: {type: fp32, registers: 4}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048}
  - {mnemonic: v_wmma_i32_16x16x16_iu4, wave_size: 32, m: 16, n: 16, k: 16, a: {type: iu4, registers: 1}, b: {type: iu4, registers: 1}, c: {type: int32, registers: 8}, d: {type: int32, registers: 8}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_wmma_i32_16x16x16_iu4, wave_size: 64, m: 16, n: 16, k: 16, a: {type: iu4, registers: 1}, b: {type: iu4, registers: 1}, c: {type: int32, registers: 4}, d: {type: int32, registers: 4}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_wmma_i32_16x16x16_iu8, wave_size: 32, m: 16, n: 16, k: 16, a: {type: iu8, registers: 2}, b: {type: iu8, registers: 2}, c: {type: int32, registers: 8}, d: {type: int32, registers: 8}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_wmma_i32_16x16x16_iu8, wave_size: 64, m: 16, n: 16, k: 16, a: {type: iu8, registers: 1}, b: {type: iu8, registers: 1}, c: {type: int32, registers: 4}, d: {type: int32, registers: 4}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 2048, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_wmma_i32_16x16x32_iu4, wave_size: 32, m: 16, n: 16, k: 32, a: {type: iu4, registers: 2}, b: {type: iu4, registers: 2}, c: {type: int32, registers: 8}, d: {type: int32, registers: 8}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096, modifiers: "neg_lo:[1,1,0]"}
  - {mnemonic: v_wmma_i32_16x16x32_iu4, wave_size: 64, m: 16, n: 16, k: 32, a: {type: iu4, registers: 1}, b: {type: iu4, registers: 1}, c: {type: int32, registers: 4}, d: {type: int32, registers: 4}, result_apart: true, cycles: 8, ops_per_cu_per_cycle: 4096, modifiers: "neg_lo:[1,1,0]"}
hazards:
  - {producer: valu-write-sgpr, filler: "s_wait_alu depctr_va_sdst(0)", condition: after-valu-read, wait_states: &wait_states3 {valu_read: 1, valu_write: 0, memory_read: 0, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 1, lane_select: 1}}
  - {producer: valu-write-vcc, filler: "s_wait_alu depctr_va_vcc(0)", condition: after-valu-read, wait_states: &wait_states4 {valu_read: 1, valu_write: 0, memory_read: 0, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 1, lane_select: 1, div_fmas: 1}}
  - {producer: valu-write-exec, filler: "v_cmp_eq_u32_e64 null, 0, 0", wait_states: &wait_states5 {valu_read: 0, valu_write: 0, memory_read: 0, lds_read: 0, matrix: 0, salu_read: 0, salu_write: 0, dpp: 0, permlane: 1, lane_access: 0, image_address_list: 0}}
  - {producer: valu-write-vgpr, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: &wait_states6 {valu_read: 0, valu_write: 0, memory_read: 0, memory_write: 0, lds_read: 0, matrix_read_ab: 0, matrix_read_c: 0, matrix_read_same_c: 0, matrix_read_index: 0, dpp: 0, permlane: 0, lane_access: 0, matrix_write: 0, param_load: 1}}
  - {producer: valu-write-partial-vgpr, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: *wait_states6}
  - {producer: trans-write-vgpr, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: *wait_states6}
  - {producer: dot-write-vgpr, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: *wait_states6}
  - {producer: trans-read-vgpr, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {valu_write: 0, memory_write: 0, matrix_write: 0, param_load: 1}}
  - {producer: salu-write-sgpr, filler: "s_wait_alu depctr_sa_sdst(0)", condition: after-valu-read, wait_states: &wait_states7 {valu_read: 1, valu_write: 0, memory_read: 0, salu_read: 1, salu_write: 0, scalar_memory_read: 0, lane_access: 1, lane_select: 1, div_fmas: 1}}
  - {producer: salu-write-m0, wait_states: &wait_states8 {valu_read: 0, memory_read: 0, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 0, lane_select: 0, sendmsg: 0, movrel: 0, lds_addtid: 0}}
  - {producer: salu-read-exec, wait_states: {valu_write: 0, salu_write: 0}}
  - {producer: memory-read-sgpr, wait_states: {valu_write: 0, salu_write: 0}}
  - {producer: scalar-memory-read-sgpr, wait_states: {valu_write: 0, salu_write: 0}}
  - {producer: wide-store, filler: "s_wait_alu depctr_vm_vsrc(0)", wait_states: {valu_write: 0, memory_write: 0, matrix_write: 0, param_load: 1}}
  - {producer: float-atomic, wait_states: {denorm_mode: 0}}
  - {producer: setreg, wait_states: {getreg: 0, setreg: 0, rfe: 0, vector: 0}}
  - {producer: salu-write-exec, wait_states: &wait_states9 {valu_read: 0, valu_write: 0, memory_read: 0, lds_read: 0, matrix: 0, salu_read: 0, salu_write: 0, dpp: 0, permlane: 0, lane_access: 0, image_address_list: 0}}
  - {producer: valu-read-vgpr, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {valu_write: 0, memory_write: 0, matrix_write: 0, param_load: 1}}
  - {producer: memory-read-vgpr, filler: "s_wait_alu depctr_vm_vsrc(0)", wait_states: {valu_write: 0, memory_write: 0, matrix_write: 0, param_load: 1}}
  - {producer: memory-write-vgpr, filler: "s_wait_alu depctr_vm_vsrc(0)", wait_states: *wait_states6}
  - {producer: memory-read-exec, wait_states: {valu_write: 0, salu_write: 0}}
  - {producer: scalar-memory-write-sgpr, wait_states: &wait_states10 {valu_read: 0, valu_write: 0, memory_read: 0, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 0, lane_select: 0, scalar_store: 0}}
  - {producer: scalar-store, wait_states: {scalar_memory_read: 0}}
  - {producer: image-address-list, wait_states: {buffer_offset: 0}}
  - {producer: s_sethalt, wait_states: {getreg: 1}}
  - {producer: s_setprio, wait_states: {getreg: 1}}
  - {producer: v_swmmac_bf16_16x16x32_bf16, filler: v_nop, wait_states: &wait_states11 {valu_read: 0, valu_write: 0, memory_read: 0, memory_write: 0, lds_read: 0, matrix_read_ab: 1, matrix_read_c: 0, matrix_read_same_c: 0, matrix_read_index: 1, valu_write_ab: 0, valu_write_c: 0, matrix_chain: 0, matrix_write: 0, memory_write_ab: 0, memory_write_c: 0}}
  - {producer: v_swmmac_bf16_16x16x32_bf16, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_f16_16x16x32_f16, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_f16_16x16x32_f16, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_f32_16x16x32_bf16, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_f32_16x16x32_bf16, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_f32_16x16x32_bf8_bf8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_f32_16x16x32_bf8_bf8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_f32_16x16x32_bf8_fp8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_f32_16x16x32_bf8_fp8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_f32_16x16x32_f16, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_f32_16x16x32_f16, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_f32_16x16x32_fp8_bf8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_f32_16x16x32_fp8_bf8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_f32_16x16x32_fp8_fp8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_f32_16x16x32_fp8_fp8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_i32_16x16x32_iu4, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_i32_16x16x32_iu4, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_i32_16x16x32_iu8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_i32_16x16x32_iu8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_swmmac_i32_16x16x64_iu4, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_swmmac_i32_16x16x64_iu4, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_bf16_16x16x16_bf16, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_bf16_16x16x16_bf16, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_f16_16x16x16_f16, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_f16_16x16x16_f16, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_f32_16x16x16_bf16, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_f32_16x16x16_bf16, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_f32_16x16x16_bf8_bf8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_f32_16x16x16_bf8_bf8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_f32_16x16x16_bf8_fp8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_f32_16x16x16_bf8_fp8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_f32_16x16x16_f16, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_f32_16x16x16_f16, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_f32_16x16x16_fp8_bf8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_f32_16x16x16_fp8_bf8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_f32_16x16x16_fp8_fp8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_f32_16x16x16_fp8_fp8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_i32_16x16x16_iu4, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_i32_16x16x16_iu4, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_i32_16x16x16_iu8, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_i32_16x16x16_iu8, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
  - {producer: v_wmma_i32_16x16x32_iu4, filler: v_nop, wait_states: *wait_states11}
  - {producer: v_wmma_i32_16x16x32_iu4, filler: "s_wait_alu depctr_va_vdst(0)", wait_states: {param_load: 1}}
forms:
  buffer_atomic_add_f32: {size_bytes: 12, operands: [{}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_atomic_or_b32: {size_bytes: 12, operands: [{}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_atomic_or_b64: {size_bytes: 12, operands: [{bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_atomic_cmpswap_b64: {size_bytes: 12, operands: [{bits: 128}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_b128: {size_bytes: 12, operands: [{role: write, bits: 128}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_i8: {size_bytes: 12, operands: [{role: write}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_b64: {size_bytes: 12, operands: [{role: write, bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_b96: {size_bytes: 12, operands: [{role: write, bits: 96}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_d16_i8: {size_bytes: 12, operands: [{role: read_write}, {kinds: [keyword], bits: null}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_d16_format_x: {size_bytes: 12, operands: [{role: read_write}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_d16_format_xyz: {size_bytes: 12, operands: [{role: read_write, bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_store_b128: {size_bytes: 12, operands: [{bits: 128}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  buffer_store_b8: {size_bytes: 12, operands: [{}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  buffer_store_b64: {size_bytes: 12, operands: [{bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  buffer_store_b96: {size_bytes: 12, operands: [{bits: 96}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr]}], implicit_reads: [exec], offset: {min: 0, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  ds_or_b32: {size_bytes: 8, operands: [{}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_or_rtn_b32: {size_bytes: 8, operands: [{role: write}, {}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_or_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {bits: 64}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_or_b64: {size_bytes: 8, operands: [{}, {bits: 64}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_append: {size_bytes: 8, operands: [{role: write}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_bpermute_fi_b32: {size_bytes: 8, operands: [{role: write}, {}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_bvh_stack_push4_pop1_rtn_b32: {size_bytes: 8, operands: [{role: write}, {role: read_write}, {}, {bits: 128}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_bvh_stack_push8_pop1_rtn_b32: {size_bytes: 8, operands: [{role: write}, {role: read_write}, {}, {bits: 256}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_bvh_stack_push8_pop2_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 64}, {role: read_write}, {}, {bits: 256}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_mskor_b32: {size_bytes: 8, operands: [{}, {}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_mskor_b64: {size_bytes: 8, operands: [{}, {bits: 64}, {bits: 64}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_mskor_rtn_b32: {size_bytes: 8, operands: [{role: write}, {}, {}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_mskor_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {bits: 64}, {bits: 64}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_direct_load: {size_bytes: 4, operands: [{role: write}], implicit_reads: [exec, m0], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, param-load, vector, any]}
  ds_load_2addr_b32: {size_bytes: 8, operands: [{role: write, bits: 64}, {}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_load_2addr_b64: {size_bytes: 8, operands: [{role: write, bits: 128}, {}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 8}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_load_2addr_stride64_b32: {size_bytes: 8, operands: [{role: write, bits: 64}, {}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 256}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_load_2addr_stride64_b64: {size_bytes: 8, operands: [{role: write, bits: 128}, {}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 512}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_load_addtid_b32: {size_bytes: 8, operands: [{role: write}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, lds-addtid, memory-write-ab, memory-write-c, vector, any]}
  ds_load_b128: {size_bytes: 8, operands: [{role: write, bits: 128}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_load_i8: {size_bytes: 8, operands: [{role: write}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_load_b64: {size_bytes: 8, operands: [{role: write, bits: 64}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_load_b96: {size_bytes: 8, operands: [{role: write, bits: 96}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_load_i8_d16: {size_bytes: 8, operands: [{role: read_write}, {}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_nop: {size_bytes: 8, implicit_reads: [exec, m0], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_param_load: {size_bytes: 4, operands: [{role: write}, {kinds: [keyword], bits: null}], implicit_reads: [exec, m0], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, param-load, vector, any]}
  ds_store_2addr_b32: {size_bytes: 8, operands: [{}, {}, {}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_store_2addr_b64: {size_bytes: 8, operands: [{}, {bits: 64}, {bits: 64}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 8}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_store_2addr_stride64_b32: {size_bytes: 8, operands: [{}, {}, {}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 256}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_store_2addr_stride64_b64: {size_bytes: 8, operands: [{}, {bits: 64}, {bits: 64}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 512}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_store_addtid_b32: {size_bytes: 8, operands: [{}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, lds-addtid, vector, any]}
  ds_store_b128: {size_bytes: 8, operands: [{}, {bits: 128}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_store_b96: {size_bytes: 8, operands: [{}, {bits: 96}], implicit_reads: [exec], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, vector, any]}
  ds_storexchg_2addr_rtn_b32: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {}, {}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_storexchg_2addr_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 128}, {}, {bits: 64}, {bits: 64}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 8}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_storexchg_2addr_stride64_rtn_b32: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {}, {}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 256}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_storexchg_2addr_stride64_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 128}, {}, {bits: 64}, {bits: 64}], implicit_reads: [exec], offset: {min: 0, max: 255, unit_bytes: 512}, hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  ds_swizzle_b32: {size_bytes: 8, operands: [{role: write}, {}], implicit_reads: [exec], hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, memory-write-ab, memory-write-c, vector, any]}
  export: {size_bytes: 8, operands: [{kinds: [keyword], bits: null}, {}, {}, {}, {}], implicit_reads: [exec], hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  flat_atomic_add_f32: {size_bytes: 12, operands: [{bits: 64}, {}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_atomic_or_b32: {size_bytes: 12, operands: [{bits: 64}, {}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_atomic_or_b64: {size_bytes: 12, operands: [{bits: 64}, {bits: 64}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_atomic_cmpswap_b64: {size_bytes: 12, operands: [{bits: 64}, {bits: 128}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_b128: {size_bytes: 12, operands: [{role: write, bits: 128}, {bits: 64}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_i8: {size_bytes: 12, operands: [{role: write}, {bits: 64}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_b64: {size_bytes: 12, operands: [{role: write, bits: 64}, {bits: 64}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_b96: {size_bytes: 12, operands: [{role: write, bits: 96}, {bits: 64}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_d16_i8: {size_bytes: 12, operands: [{role: read_write}, {bits: 64}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_store_b128: {size_bytes: 12, operands: [{bits: 64}, {bits: 128}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  flat_store_b8: {size_bytes: 12, operands: [{bits: 64}, {}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  flat_store_b64: {size_bytes: 12, operands: [{bits: 64}, {bits: 64}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  flat_store_b96: {size_bytes: 12, operands: [{bits: 64}, {bits: 96}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  global_atomic_add_f32: {size_bytes: 12, operands: [{bits: 64}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_atomic_or_b32: {size_bytes: 12, operands: [{bits: 64}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_atomic_or_b64: {size_bytes: 12, operands: [{bits: 64}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_atomic_cmpswap_b64: {size_bytes: 12, operands: [{bits: 64}, {bits: 128}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_wb: {size_bytes: 12, implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  global_load_addtid_b32: {size_bytes: 12, operands: [{role: write}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_load_b128: {size_bytes: 12, operands: [{role: write, bits: 128}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_load_i8: {size_bytes: 12, operands: [{role: write}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_load_b64: {size_bytes: 12, operands: [{role: write, bits: 64}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_load_b96: {size_bytes: 12, operands: [{role: write, bits: 96}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_load_block: {size_bytes: 12, operands: [{role: read_write, bits: 1024}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec, m0], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_load_d16_i8: {size_bytes: 12, operands: [{role: read_write}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  global_store_addtid_b32: {size_bytes: 12, operands: [{}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  global_store_b128: {size_bytes: 12, operands: [{bits: 64}, {bits: 128}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  global_store_b8: {size_bytes: 12, operands: [{bits: 64}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  global_store_b64: {size_bytes: 12, operands: [{bits: 64}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  global_store_b96: {size_bytes: 12, operands: [{bits: 64}, {bits: 96}, {kinds: [keyword], bits: null}], implicit_reads: [exec], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  global_store_block: {size_bytes: 12, operands: [{bits: 64}, {bits: 1024}, {kinds: [keyword], bits: null}], implicit_reads: [exec, m0], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  image_atomic_add_flt: {size_bytes: 12, operands: [{role: read_write}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_atomic_or: {size_bytes: 12, operands: [{role: read_write}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_atomic_cmpswap: {size_bytes: 12, operands: [{role: read_write, bits: 64}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_atomic_swap: {size_bytes: 12, operands: [{role: read_write}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_bvh64_intersect_ray: {size_bytes: 12, operands: [{role: write, bits: 128}, {bits: 64}, {}, {bits: 96}, {bits: 96}, {bits: 96}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_bvh8_intersect_ray: {size_bytes: 12, operands: [{role: write, bits: 320}, {bits: 64}, {bits: 64}, {role: read_write, bits: 96}, {role: read_write, bits: 96}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_bvh_dual_intersect_ray: {size_bytes: 12, operands: [{role: write, bits: 320}, {bits: 64}, {bits: 64}, {role: read_write, bits: 96}, {role: read_write, bits: 96}, {bits: 64}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_bvh_intersect_ray: {size_bytes: 12, operands: [{role: write, bits: 128}, {}, {}, {bits: 96}, {bits: 96}, {bits: 96}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_gather4: {size_bytes: 12, operands: [{role: write, bits: 128}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_gather4_b: {size_bytes: 12, operands: [{role: write, bits: 128}, {}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_gather4_c_b: {size_bytes: 12, operands: [{role: write, bits: 128}, {}, {}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_gather4_c_b_cl: {size_bytes: 12, operands: [{role: write, bits: 128}, {}, {}, {}, {bits: 64}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_sample: {size_bytes: 12, operands: [{role: write}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_get_resinfo: {size_bytes: 12, operands: [{role: write}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_load: {size_bytes: 12, operands: [{role: write}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_load_mip: {size_bytes: 12, operands: [{role: write}, {}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_msaa_load: {size_bytes: 12, operands: [{role: write, bits: 128}, {}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_sample_b: {size_bytes: 12, operands: [{role: write}, {}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_sample_b_o: {size_bytes: 12, operands: [{role: write}, {}, {}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_sample_c_b_o: {size_bytes: 12, operands: [{role: write}, {}, {}, {}, {bits: 64}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_sample_d: {size_bytes: 12, operands: [{role: write}, {}, {}, {}, {bits: 96}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_sample_c_d: {size_bytes: 12, operands: [{role: write}, {}, {}, {}, {bits: 128}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_sample_c_d_o: {size_bytes: 12, operands: [{role: write}, {}, {}, {}, {bits: 160}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_sample_c_d_cl_o: {size_bytes: 12, operands: [{role: write}, {}, {}, {}, {bits: 192}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, image-address-list, vector, any]}
  image_store: {size_bytes: 12, operands: [{}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, image-address-list, vector, any]}
  image_store_mip: {size_bytes: 12, operands: [{}, {}, {}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec, image-address-list], hazard_uses: [memory-read, image-address-list, vector, any]}
  s_abs_i32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_or_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_add_co_ci_u32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [scc], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_add_f16: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [mode], latency_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_mul_u64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_addk_co_i32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_alloc_vgpr: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_or_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_or_saveexec_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [exec], implicit_writes: [exec, scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_or_saveexec_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], implicit_writes: [exec, scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bfe_i64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_atc_probe: {size_bytes: 8, operands: [{kinds: [immediate], bits: 5}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 24}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-store], hazard_uses: [scalar-memory-read, scalar-store, any]}
  s_atc_probe_buffer: {size_bytes: 8, operands: [{kinds: [immediate], bits: 5}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 23}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-store], hazard_uses: [scalar-memory-read, scalar-store, any]}
  s_barrier_signal: {size_bytes: 4, operands: [{kinds: [immediate]}], hazard_uses: [any]}
  s_barrier_signal_isfirst: {size_bytes: 4, operands: [{kinds: [immediate]}], implicit_reads: [scc], implicit_writes: [scc], hazard_uses: [any]}
  s_nop: {size_bytes: 4, operands: [{kinds: [immediate], bits: 16}], hazard_uses: [any]}
  s_bcnt0_i32_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bfm_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bfm_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmp_eq_i32: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_bitcmp0_b64: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_bitreplicate_b64_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bitset0_b32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bitset0_b64: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_branch: {size_bytes: 4, operands: [{kinds: [label], bits: 16}], hazard_uses: [any]}
  s_cls_i32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_mov_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_buffer_load_b128: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 23}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_b256: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 23}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_i8: {size_bytes: 8, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 23}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_b512: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 512, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 23}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_b64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 23}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_b96: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 96, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 23}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_prefetch_data: {size_bytes: 8, operands: [{kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [immediate], bits: 23}, {kinds: [sgpr]}, {kinds: [immediate], bits: 5}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-store], hazard_uses: [scalar-memory-read, scalar-store, any]}
  s_call_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [label], bits: 16}], hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, any]}
  s_cbranch_execz: {size_bytes: 4, operands: [{kinds: [label], bits: 16}], implicit_reads: [exec], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_cbranch_scc0: {size_bytes: 4, operands: [{kinds: [label], bits: 16}], implicit_reads: [scc], hazard_uses: [any]}
  s_cbranch_vccz: {size_bytes: 4, operands: [{kinds: [label], bits: 16}], implicit_reads: [vcc], hazard_uses: [salu-read, vcc-branch, any]}
  s_ceil_f16: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [mode], latency_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cls_i32_i64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmov_b32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmov_b64: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmovk_i32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], implicit_reads: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmp_o_f16: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [mode], implicit_writes: [scc], latency_cycles: 4, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_cmp_eq_u64: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_endpgm: {size_bytes: 4, hazard_uses: [any]}
  s_cselect_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cselect_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_dcache_inv: {size_bytes: 8, hazard_producers: [scalar-memory-read-sgpr, scalar-store], hazard_uses: [scalar-memory-read, scalar-store, any]}
  s_denorm_mode: {size_bytes: 4, operands: [{kinds: [immediate], bits: 16}], implicit_reads: [mode], implicit_writes: [mode], latency_cycles: 2, issue_cycles: 1, hazard_uses: [denorm-mode, any]}
  s_fmaak_f32: {size_bytes: 8, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline]}, {kinds: [sgpr, inline]}, {kinds: [immediate]}], implicit_reads: [mode], latency_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_fmac_f16: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [mode], latency_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_fmamk_f32: {size_bytes: 8, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline]}, {kinds: [immediate]}, {kinds: [sgpr, inline]}], implicit_reads: [mode], latency_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_get_barrier_state: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [immediate]}], hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, any]}
  s_getpc_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, any]}
  s_getreg_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], implicit_reads: [mode], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, getreg, any]}
  s_load_b128: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 24}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_b256: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 24}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_i8: {size_bytes: 8, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 24}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_b512: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 512, scalar_alignment: 4}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 24}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_b64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 24}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_b96: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 96, scalar_alignment: 4}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 24}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_maximum_f16: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_movk_i32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, any]}
  s_movreld_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [m0], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, movrel, any]}
  s_movreld_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [m0], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, movrel, any]}
  s_movrels_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr]}], implicit_reads: [m0], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, movrel, any]}
  s_movrels_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}], implicit_reads: [m0], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, movrel, any]}
  s_mulk_i32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_not_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_writes: [scc], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_prefetch_data: {size_bytes: 8, operands: [{kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [immediate], bits: 24}, {kinds: [sgpr]}, {kinds: [immediate], bits: 5}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-store], hazard_uses: [scalar-memory-read, scalar-store, any]}
  s_prefetch_data_pc_rel: {size_bytes: 8, operands: [{kinds: [immediate], bits: 24}, {kinds: [sgpr]}, {kinds: [immediate], bits: 5}], offset: {min: 0, max: 8388607}, hazard_producers: [scalar-memory-read-sgpr, scalar-store], hazard_uses: [scalar-memory-read, scalar-store, any]}
  s_rfe_b64: {size_bytes: 4, operands: [{kinds: [sgpr], bits: 64, scalar_alignment: 2}], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, rfe, any]}
  s_round_mode: {size_bytes: 4, operands: [{kinds: [immediate], bits: 16}], implicit_reads: [mode], implicit_writes: [mode], latency_cycles: 2, issue_cycles: 1, hazard_uses: [any]}
  s_sendmsg: {size_bytes: 4, operands: [{kinds: [immediate], bits: 16}], implicit_reads: [exec, m0], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, sendmsg, any]}
  s_sendmsg_rtn_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [immediate], bits: 8}], implicit_reads: [m0], hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, sendmsg, any]}
  s_sendmsg_rtn_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [immediate], bits: 8}], implicit_reads: [m0], hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, sendmsg, any]}
  s_setpc_b64: {size_bytes: 4, operands: [{kinds: [sgpr], bits: 64, scalar_alignment: 2}], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_setreg_b32: {size_bytes: 4, operands: [{kinds: [immediate], bits: 16}, {kinds: [sgpr]}], implicit_reads: [mode], implicit_writes: [mode], latency_cycles: 2, issue_cycles: 1, hazard_producers: [salu-read-exec, setreg], hazard_uses: [salu-read, setreg, any]}
  s_setreg_imm32_b32: {size_bytes: 8, operands: [{kinds: [immediate], bits: 16}, {kinds: [immediate]}], implicit_reads: [mode], implicit_writes: [mode], latency_cycles: 2, issue_cycles: 1, hazard_producers: [setreg], hazard_uses: [setreg, any]}
  s_sleep_var: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal]}], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_swappc_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_ttracedata: {size_bytes: 4, implicit_reads: [m0], hazard_uses: [salu-read, sendmsg, any]}
  scratch_load_b128: {size_bytes: 12, operands: [{role: write, bits: 128}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  scratch_load_i8: {size_bytes: 12, operands: [{role: write}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  scratch_load_b64: {size_bytes: 12, operands: [{role: write, bits: 64}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  scratch_load_b96: {size_bytes: 12, operands: [{role: write, bits: 96}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  scratch_load_block: {size_bytes: 12, operands: [{role: read_write, bits: 1024}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec, m0, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  scratch_load_d16_i8: {size_bytes: 12, operands: [{role: read_write}, {kinds: [keyword], bits: null}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  scratch_store_b128: {size_bytes: 12, operands: [{}, {bits: 128}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  scratch_store_b8: {size_bytes: 12, operands: [{}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  scratch_store_b64: {size_bytes: 12, operands: [{}, {bits: 64}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  scratch_store_b96: {size_bytes: 12, operands: [{}, {bits: 96}, {kinds: [keyword], bits: null}], implicit_reads: [exec, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  scratch_store_block: {size_bytes: 12, operands: [{}, {bits: 1024}, {kinds: [keyword], bits: null}], implicit_reads: [exec, m0, flat_scratch], offset: {min: -8388608, max: 8388607}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  v_sad_u8: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_add_co_ci_u32: {size_bytes: 4, operands: [{role: write}, {role: write, kinds: [vcc], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {}, {kinds: [vcc], lane_mask: true}], implicit_reads: [exec, vcc], implicit_writes: [vcc], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [sgpr], lane_mask: true}], implicit_reads: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_add_co_u32: {size_bytes: 8, operands: [{role: write}, {role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_add_f16: {size_bytes: 4, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_add_f32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_add_f64: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_or_b16: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_bfm_b32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_or_b32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_ashrrev_i64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], encodings: [e64], latency_cycles: 6, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_cls_i32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_ceil_f16: {size_bytes: 4, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_ceil_f32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_ceil_f64: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_cmp_eq_i16: {size_bytes: 4, operands: [{role: write, kinds: [vcc], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec], implicit_writes: [vcc], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, dpp, vector, any]}
  v_cmp_class_f64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {}], implicit_reads: [exec], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec]}, latency_cycles: 38, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, vector, any]}
  v_cmp_o_f16: {size_bytes: 4, operands: [{role: write, kinds: [vcc], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], implicit_writes: [vcc], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, dpp, vector, any]}
  v_cmp_o_f64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec, mode], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 38, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, vector, any]}
  v_cmp_eq_i64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec]}, latency_cycles: 6, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, vector, any]}
  v_cmpx_eq_i16: {size_bytes: 4, operands: [{kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec], implicit_writes: [exec], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], implicit_writes: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, dpp, vector, any]}
  v_cmpx_class_f64: {size_bytes: 4, operands: [{kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {}], implicit_reads: [exec], implicit_writes: [exec], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], implicit_writes: [exec]}, latency_cycles: 6, hazard_producers: [valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, vector, any]}
  v_cmpx_o_f16: {size_bytes: 4, operands: [{kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], implicit_writes: [exec], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], implicit_writes: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, dpp, vector, any]}
  v_cmpx_o_f64: {size_bytes: 4, operands: [{kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec, mode], implicit_writes: [exec], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], implicit_writes: [exec]}, latency_cycles: 6, hazard_producers: [valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, vector, any]}
  v_cmpx_eq_i64: {size_bytes: 4, operands: [{kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec], implicit_writes: [exec], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], implicit_writes: [exec]}, latency_cycles: 6, hazard_producers: [valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, vector, any]}
  v_cndmask_b16: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [sgpr], lane_mask: true}], implicit_reads: [exec], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_cndmask_b32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {}, {kinds: [vcc], lane_mask: true}], implicit_reads: [exec, vcc], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [sgpr], lane_mask: true}], implicit_reads: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_cos_f16: {size_bytes: 4, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 10, hazard_producers: [valu-write-partial-vgpr, trans-write-vgpr, trans-read-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_cos_f32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 10, hazard_producers: [trans-write-vgpr, trans-read-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_fma_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_cvt_f32_f64: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_cvt_f64_f32: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_cvt_pk_bf8_f32: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_cvt_pk_f32_bf8: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_ldexp_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_fma_f16: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_pk_fma_f16: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_div_fixup_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_div_fmas_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, vcc, mode], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, div-fmas, vector, any]}
  v_div_fmas_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, vcc, mode], encodings: [e64], latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, div-fmas, vector, any]}
  v_div_scale_f32: {size_bytes: 8, operands: [{role: write}, {role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_div_scale_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 38, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dot2_f16_f16: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-partial-vgpr, dot-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_dot2_f32_f16: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [dot-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_dot4_u32_u8: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [dot-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dual_add_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [dual_x, dual_y], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dual_and_b32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec], encodings: [dual_y], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dual_cndmask_b32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, vcc], encodings: [dual_x, dual_y], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dual_dot2acc_f32_f16: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [dual_x, dual_y], latency_cycles: 5, issue_cycles: 1, hazard_producers: [dot-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dual_fmaak_f32: {size_bytes: 12, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {}, {kinds: [immediate]}], implicit_reads: [exec, mode], encodings: [dual_x, dual_y], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dual_fmac_f32: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [dual_x, dual_y], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dual_fmamk_f32: {size_bytes: 12, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [immediate]}, {}], implicit_reads: [exec, mode], encodings: [dual_x, dual_y], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_dual_mov_b32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [dual_x, dual_y], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_fma_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, fma-f64, vector, any]}
  v_fmaak_f16: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline]}, {}, {kinds: [immediate], bits: 16}], implicit_reads: [exec, mode], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_fmaak_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {}, {kinds: [immediate]}], implicit_reads: [exec, mode], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_fmac_f32: {size_bytes: 4, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_fmamk_f16: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [immediate], bits: 16}, {}], implicit_reads: [exec, mode], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_fmamk_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [immediate]}, {}], implicit_reads: [exec, mode], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_illegal: {size_bytes: 4, implicit_reads: [exec], encodings: [e32], latency_cycles: 5, issue_cycles: 1, hazard_uses: [vector, any]}
  v_interp_p2_f32: {size_bytes: 8, operands: [{role: write}, {}, {}, {}], implicit_reads: [exec, m0, mode], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_interp_p10_rtz_f16_f32: {size_bytes: 8, operands: [{role: write}, {}, {}, {}], implicit_reads: [exec, m0], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_interp_p2_f16_f32: {size_bytes: 8, operands: [{role: read_write}, {}, {}, {}], implicit_reads: [exec, m0, mode], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_interp_p2_rtz_f16_f32: {size_bytes: 8, operands: [{role: read_write}, {}, {}, {}], implicit_reads: [exec, m0], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_ldexp_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_lshlrev_b64: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal]}, {bits: 64}], implicit_reads: [exec], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec]}, latency_cycles: 6, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_mad_co_i64_i32: {size_bytes: 8, operands: [{role: write, bits: 64}, {role: write, kinds: [sgpr], lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], encodings: [e64], latency_cycles: 8, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_mad_i16: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64, e64_dpp, e64_dpp8], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_maximum_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], encodings: [e64], latency_cycles: 38, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_mov_b16: {size_bytes: 4, operands: [{role: read_write, bits: 16}, {kinds: [vgpr, sgpr, inline, literal], bits: 16}], implicit_reads: [exec], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: read_write, bits: 16}, {kinds: [vgpr, sgpr, inline, literal], bits: 16}], implicit_reads: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_movreld_b32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, m0], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, m0]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_movrels_b32: {size_bytes: 4, operands: [{role: write}, {}], implicit_reads: [exec, m0], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: write}, {}], implicit_reads: [exec, m0]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_mqsad_pk_u16_u8: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_mqsad_u32_u8: {size_bytes: 8, operands: [{role: write, bits: 128}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal]}, {bits: 128}], implicit_reads: [exec], encodings: [e64], latency_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_mul_hi_i32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64], latency_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_nop: {size_bytes: 4, implicit_reads: [exec], encodings: [e32, e64], e64: {size_bytes: 8, implicit_reads: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_uses: [vector, any]}
  v_not_b16: {size_bytes: 4, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e32, e64, dpp, dpp8, e64_dpp, e64_dpp8], e64: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec]}, latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, dpp, vector, any]}
  v_permlane16_b32: {size_bytes: 8, operands: [{role: read_write}, {}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, permlane, vector, any]}
  v_permlane16_var_b32: {size_bytes: 8, operands: [{role: read_write}, {}, {}], implicit_reads: [exec], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, permlane, vector, any]}
  v_permlane64_b32: {size_bytes: 4, operands: [{role: write}, {}], implicit_reads: [exec], encodings: [e32], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, permlane, vector, any]}
  v_pk_add_f16: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_pk_add_i16: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_pk_fmac_f16: {size_bytes: 4, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [e32], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_pk_mad_i16: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e64], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_qsad_pk_u16_u8: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline, literal]}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], encodings: [e64], latency_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_rcp_f64: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 40, hazard_producers: [trans-write-vgpr, trans-read-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_readfirstlane_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {}], implicit_reads: [exec], encodings: [e32], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lane-access, vector, any]}
  v_readlane_b32: {size_bytes: 8, operands: [{role: write, kinds: [sgpr]}, {}, {kinds: [sgpr, inline]}], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lane-access, lane-select, vector, any]}
  v_s_exp_f16: {size_bytes: 8, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 7, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec], hazard_uses: [valu-read, valu-write, vector, any]}
  v_swap_b16: {size_bytes: 4, operands: [{role: read_write, bits: 16}, {role: read_write, bits: 16}], implicit_reads: [exec], encodings: [e32], latency_cycles: 6, hazard_producers: [valu-write-vgpr, valu-write-partial-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_swap_b32: {size_bytes: 4, operands: [{role: read_write}, {role: read_write}], implicit_reads: [exec], encodings: [e32], latency_cycles: 6, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_swaprel_b32: {size_bytes: 4, operands: [{role: read_write}, {role: read_write}], implicit_reads: [exec, m0], encodings: [e32], latency_cycles: 6, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_swmmac_f16_16x16x32_f16: {size_bytes: 8, operands: [{role: read_write, bits: 128}, {bits: 128}, {bits: 256}, {}], implicit_reads: [exec], encodings: [e64], hazard_uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix-read-index, matrix, matrix-chain, matrix-write, vector, any]}
  v_swmmac_f32_16x16x32_f16: {size_bytes: 8, operands: [{role: read_write, bits: 256}, {bits: 128}, {bits: 256}, {}], implicit_reads: [exec], encodings: [e64], hazard_uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix-read-index, matrix, matrix-chain, matrix-write, vector, any]}
  v_swmmac_i32_16x16x32_iu8: {size_bytes: 8, operands: [{role: read_write, bits: 256}, {bits: 64}, {bits: 128}, {}], implicit_reads: [exec], encodings: [e64], hazard_uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix-read-index, matrix, matrix-chain, matrix-write, vector, any]}
  v_swmmac_i32_16x16x32_iu4: {size_bytes: 8, operands: [{role: read_write, bits: 256}, {}, {bits: 64}, {}], implicit_reads: [exec], encodings: [e64], hazard_uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix-read-index, matrix, matrix-chain, matrix-write, vector, any]}
  v_wmma_f16_16x16x16_f16: {size_bytes: 8, operands: [{role: write, bits: 128}, {bits: 128}, {bits: 128}, {kinds: [vgpr, inline], bits: 128}], implicit_reads: [exec], encodings: [e64], hazard_uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix, matrix-chain, matrix-write, vector, any]}
  v_wmma_f32_16x16x16_f16: {size_bytes: 8, operands: [{role: write, bits: 256}, {bits: 128}, {bits: 128}, {kinds: [vgpr, inline], bits: 256}], implicit_reads: [exec], encodings: [e64], hazard_uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix, matrix-chain, matrix-write, vector, any]}
  v_wmma_i32_16x16x16_iu8: {size_bytes: 8, operands: [{role: write, bits: 256}, {bits: 64}, {bits: 64}, {kinds: [vgpr, inline], bits: 256}], implicit_reads: [exec], encodings: [e64], hazard_uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix, matrix-chain, matrix-write, vector, any]}
  v_wmma_i32_16x16x16_iu4: {size_bytes: 8, operands: [{role: write, bits: 256}, {}, {}, {kinds: [vgpr, inline], bits: 256}], implicit_reads: [exec], encodings: [e64], hazard_uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix, matrix-chain, matrix-write, vector, any]}
  v_writelane_b32: {size_bytes: 8, operands: [{role: read_write}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline]}], latency_cycles: 5, issue_cycles: 1, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lane-access, lane-select, vector, any]}
instructions:
  buffer_atomic_add_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "buffer_atomic_add_f32 v0, v1, s[0:3], s4 offen"}
  buffer_atomic_add_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_add], example: "buffer_atomic_add_u32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_add_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_add_x2], example: "buffer_atomic_add_u64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_and_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_and], example: "buffer_atomic_and_b32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_and_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_and_x2], example: "buffer_atomic_and_b64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_cmpswap_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_cmpswap], example: "buffer_atomic_cmpswap_b32 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_cmpswap_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_cmpswap_x2], example: "buffer_atomic_cmpswap_b64 v[0:3], v4, s[0:3], s4 offen"}
  buffer_atomic_cond_sub_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "buffer_atomic_cond_sub_u32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_dec_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_dec], example: "buffer_atomic_dec_u32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_dec_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_dec_x2], example: "buffer_atomic_dec_u64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_inc_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_inc], example: "buffer_atomic_inc_u32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_inc_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_inc_x2], example: "buffer_atomic_inc_u64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_max_i32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_smax], example: "buffer_atomic_max_i32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_max_i64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_smax_x2], example: "buffer_atomic_max_i64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_max_num_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_fmax, buffer_atomic_max_f32], example: "buffer_atomic_max_num_f32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_add_f32}
  buffer_atomic_max_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_umax], example: "buffer_atomic_max_u32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_max_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_umax_x2], example: "buffer_atomic_max_u64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_min_i32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_smin], example: "buffer_atomic_min_i32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_min_i64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_smin_x2], example: "buffer_atomic_min_i64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_min_num_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_fmin, buffer_atomic_min_f32], example: "buffer_atomic_min_num_f32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_add_f32}
  buffer_atomic_min_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_umin], example: "buffer_atomic_min_u32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_min_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_umin_x2], example: "buffer_atomic_min_u64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_or_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_or], example: "buffer_atomic_or_b32 v0, v1, s[0:3], s4 offen"}
  buffer_atomic_or_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_or_x2], example: "buffer_atomic_or_b64 v[0:1], v2, s[0:3], s4 offen"}
  buffer_atomic_pk_add_bf16: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "buffer_atomic_pk_add_bf16 v0, v1, s[0:3], s4 offen", form: buffer_atomic_add_f32}
  buffer_atomic_pk_add_f16: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "buffer_atomic_pk_add_f16 v0, v1, s[0:3], s4 offen", form: buffer_atomic_add_f32}
  buffer_atomic_sub_clamp_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_csub, buffer_atomic_csub_u32], example: "buffer_atomic_sub_clamp_u32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_sub_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_sub], example: "buffer_atomic_sub_u32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_sub_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_sub_x2], example: "buffer_atomic_sub_u64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_swap_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_swap], example: "buffer_atomic_swap_b32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_swap_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_swap_x2], example: "buffer_atomic_swap_b64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_atomic_xor_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_xor], example: "buffer_atomic_xor_b32 v0, v1, s[0:3], s4 offen", form: buffer_atomic_or_b32}
  buffer_atomic_xor_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [buffer_atomic_xor_x2], example: "buffer_atomic_xor_b64 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_b64}
  buffer_load_b128: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_dwordx4], example: "buffer_load_b128 v[0:3], v4, s[0:3], s4 offen"}
  buffer_load_b32: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_dword], example: "buffer_load_b32 v0, v1, s[0:3], s4 offen", form: buffer_load_i8}
  buffer_load_b64: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_dwordx2], example: "buffer_load_b64 v[0:1], v2, s[0:3], s4 offen"}
  buffer_load_b96: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_dwordx3], example: "buffer_load_b96 v[0:2], v3, s[0:3], s4 offen"}
  buffer_load_d16_b16: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_short_d16], example: "buffer_load_d16_b16 v0, off, s[0:3], s4", form: buffer_load_d16_i8}
  buffer_load_d16_format_x: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_format_d16_x], example: "buffer_load_d16_format_x v0, v1, s[0:3], s4 offen"}
  buffer_load_d16_format_xy: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_format_d16_xy], example: "buffer_load_d16_format_xy v0, v1, s[0:3], s4 offen", form: buffer_load_i8}
  buffer_load_d16_format_xyz: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_format_d16_xyz], example: "buffer_load_d16_format_xyz v[0:1], v2, s[0:3], s4 offen"}
  buffer_load_d16_format_xyzw: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_format_d16_xyzw], example: "buffer_load_d16_format_xyzw v[0:1], v2, s[0:3], s4 offen", form: buffer_load_b64}
  buffer_load_d16_hi_b16: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_short_d16_hi], example: "buffer_load_d16_hi_b16 v0, off, s[0:3], s4", form: buffer_load_d16_i8}
  buffer_load_d16_hi_format_x: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_format_d16_hi_x], example: "buffer_load_d16_hi_format_x v0, v1, s[0:3], s4 offen", form: buffer_load_d16_format_x}
  buffer_load_d16_hi_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_sbyte_d16_hi], example: "buffer_load_d16_hi_i8 v0, off, s[0:3], s4", form: buffer_load_d16_i8}
  buffer_load_d16_hi_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_ubyte_d16_hi], example: "buffer_load_d16_hi_u8 v0, off, s[0:3], s4", form: buffer_load_d16_i8}
  buffer_load_d16_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_sbyte_d16], example: "buffer_load_d16_i8 v0, off, s[0:3], s4"}
  buffer_load_d16_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_ubyte_d16], example: "buffer_load_d16_u8 v0, off, s[0:3], s4", form: buffer_load_d16_i8}
  buffer_load_format_x: {class: vmem, load: true, counters: [loadcnt], example: "buffer_load_format_x v0, v1, s[0:3], s4 offen", form: buffer_load_i8}
  buffer_load_format_xy: {class: vmem, load: true, counters: [loadcnt], example: "buffer_load_format_xy v[0:1], v2, s[0:3], s4 offen", form: buffer_load_b64}
  buffer_load_format_xyz: {class: vmem, load: true, counters: [loadcnt], example: "buffer_load_format_xyz v[0:2], v3, s[0:3], s4 offen", form: buffer_load_b96}
  buffer_load_format_xyzw: {class: vmem, load: true, counters: [loadcnt], example: "buffer_load_format_xyzw v[0:3], v4, s[0:3], s4 offen", form: buffer_load_b128}
  buffer_load_i16: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_sshort], example: "buffer_load_i16 v0, v1, s[0:3], s4 offen", form: buffer_load_i8}
  buffer_load_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_sbyte], example: "buffer_load_i8 v0, v1, s[0:3], s4 offen"}
  buffer_load_u16: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_ushort], example: "buffer_load_u16 v0, v1, s[0:3], s4 offen", form: buffer_load_i8}
  buffer_load_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [buffer_load_ubyte], example: "buffer_load_u8 v0, v1, s[0:3], s4 offen", form: buffer_load_i8}
  buffer_store_b128: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_dwordx4], example: "buffer_store_b128 v[0:3], v4, s[0:3], s4 offen"}
  buffer_store_b16: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_short], example: "buffer_store_b16 v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  buffer_store_b32: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_dword], example: "buffer_store_b32 v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  buffer_store_b64: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_dwordx2], example: "buffer_store_b64 v[0:1], v2, s[0:3], s4 offen"}
  buffer_store_b8: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_byte], example: "buffer_store_b8 v0, v1, s[0:3], s4 offen"}
  buffer_store_b96: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_dwordx3], example: "buffer_store_b96 v[0:2], v3, s[0:3], s4 offen"}
  buffer_store_d16_format_x: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_format_d16_x], example: "buffer_store_d16_format_x v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  buffer_store_d16_format_xy: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_format_d16_xy], example: "buffer_store_d16_format_xy v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  buffer_store_d16_format_xyz: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_format_d16_xyz], example: "buffer_store_d16_format_xyz v[0:1], v2, s[0:3], s4 offen", form: buffer_store_b64}
  buffer_store_d16_format_xyzw: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_format_d16_xyzw], example: "buffer_store_d16_format_xyzw v[0:1], v2, s[0:3], s4 offen", form: buffer_store_b64}
  buffer_store_d16_hi_b16: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_short_d16_hi], example: "buffer_store_d16_hi_b16 v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  buffer_store_d16_hi_b8: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_byte_d16_hi], example: "buffer_store_d16_hi_b8 v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  buffer_store_d16_hi_format_x: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [buffer_store_format_d16_hi_x], example: "buffer_store_d16_hi_format_x v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  buffer_store_format_x: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "buffer_store_format_x v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  buffer_store_format_xy: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "buffer_store_format_xy v[0:1], v2, s[0:3], s4 offen", form: buffer_store_b64}
  buffer_store_format_xyz: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "buffer_store_format_xyz v[0:2], v3, s[0:3], s4 offen", form: buffer_store_b96}
  buffer_store_format_xyzw: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "buffer_store_format_xyzw v[0:3], v4, s[0:3], s4 offen", form: buffer_store_b128}
  ds_add_f32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_add_f32 v0, v1", form: ds_or_b32}
  ds_add_rtn_f32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_add_rtn_f32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_add_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_add_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_add_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_add_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_add_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_add_u32 v0, v1", form: ds_or_b32}
  ds_add_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_add_u64 v0, v[2:3]", form: ds_or_b64}
  ds_and_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_and_b32 v0, v1", form: ds_or_b32}
  ds_and_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_and_b64 v0, v[2:3]", form: ds_or_b64}
  ds_and_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_and_rtn_b32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_and_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_and_rtn_b64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_append: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_append v0"}
  ds_bpermute_b32: {class: lds, counters: [dscnt], example: "ds_bpermute_b32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_bpermute_fi_b32: {class: lds, counters: [dscnt], example: "ds_bpermute_fi_b32 v0, v1, v2"}
  ds_bvh_stack_push4_pop1_rtn_b32: {class: lds, load: true, store: true, counters: [dscnt], aliases: [ds_bvh_stack_rtn_b32], example: "ds_bvh_stack_push4_pop1_rtn_b32 v0, v1, v2, v[4:7]"}
  ds_bvh_stack_push8_pop1_rtn_b32: {class: lds, load: true, store: true, counters: [dscnt], example: "ds_bvh_stack_push8_pop1_rtn_b32 v0, v1, v2, v[4:11]"}
  ds_bvh_stack_push8_pop2_rtn_b64: {class: lds, load: true, store: true, counters: [dscnt], example: "ds_bvh_stack_push8_pop2_rtn_b64 v[0:1], v2, v3, v[4:11]"}
  ds_cmpstore_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_cmpstore_b32 v0, v1, v2", form: ds_mskor_b32}
  ds_cmpstore_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_cmpstore_b64 v0, v[2:3], v[4:5]", form: ds_mskor_b64}
  ds_cmpstore_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_cmpstore_rtn_b32 v0, v1, v2, v3", form: ds_mskor_rtn_b32}
  ds_cmpstore_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_cmpstore_rtn_b64 v[0:1], v2, v[4:5], v[6:7]", form: ds_mskor_rtn_b64}
  ds_cond_sub_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_cond_sub_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_cond_sub_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_cond_sub_u32 v0, v1", form: ds_or_b32}
  ds_condxchg32_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_condxchg32_rtn_b64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_consume: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_consume v0", form: ds_append}
  ds_dec_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_dec_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_dec_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_dec_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_dec_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_dec_u32 v0, v1", form: ds_or_b32}
  ds_dec_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_dec_u64 v0, v[2:3]", form: ds_or_b64}
  ds_direct_load: {class: lds, load: true, counters: [expcnt], unordered: [expcnt], aliases: [lds_direct_load], example: "ds_direct_load v0"}
  ds_inc_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_inc_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_inc_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_inc_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_inc_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_inc_u32 v0, v1", form: ds_or_b32}
  ds_inc_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_inc_u64 v0, v[2:3]", form: ds_or_b64}
  ds_load_2addr_b32: {class: lds, load: true, counters: [dscnt], aliases: [ds_read2_b32], example: "ds_load_2addr_b32 v[0:1], v2"}
  ds_load_2addr_b64: {class: lds, load: true, counters: [dscnt], aliases: [ds_read2_b64], example: "ds_load_2addr_b64 v[0:3], v4"}
  ds_load_2addr_stride64_b32: {class: lds, load: true, counters: [dscnt], aliases: [ds_read2st64_b32], example: "ds_load_2addr_stride64_b32 v[0:1], v2"}
  ds_load_2addr_stride64_b64: {class: lds, load: true, counters: [dscnt], aliases: [ds_read2st64_b64], example: "ds_load_2addr_stride64_b64 v[0:3], v4"}
  ds_load_addtid_b32: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_addtid_b32], example: "ds_load_addtid_b32 v0"}
  ds_load_b128: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_b128], example: "ds_load_b128 v[0:3], v4"}
  ds_load_b32: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_b32], example: "ds_load_b32 v0, v1", form: ds_load_i8}
  ds_load_b64: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_b64], example: "ds_load_b64 v[0:1], v2"}
  ds_load_b96: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_b96], example: "ds_load_b96 v[0:2], v3"}
  ds_load_i16: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_i16], example: "ds_load_i16 v0, v1", form: ds_load_i8}
  ds_load_i8: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_i8], example: "ds_load_i8 v0, v1"}
  ds_load_i8_d16: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_i8_d16], example: "ds_load_i8_d16 v0, v1"}
  ds_load_i8_d16_hi: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_i8_d16_hi], example: "ds_load_i8_d16_hi v0, v1", form: ds_load_i8_d16}
  ds_load_u16: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_u16], example: "ds_load_u16 v0, v1", form: ds_load_i8}
  ds_load_u16_d16: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_u16_d16], example: "ds_load_u16_d16 v0, v1", form: ds_load_i8_d16}
  ds_load_u16_d16_hi: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_u16_d16_hi], example: "ds_load_u16_d16_hi v0, v1", form: ds_load_i8_d16}
  ds_load_u8: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_u8], example: "ds_load_u8 v0, v1", form: ds_load_i8}
  ds_load_u8_d16: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_u8_d16], example: "ds_load_u8_d16 v0, v1", form: ds_load_i8_d16}
  ds_load_u8_d16_hi: {class: lds, load: true, counters: [dscnt], aliases: [ds_read_u8_d16_hi], example: "ds_load_u8_d16_hi v0, v1", form: ds_load_i8_d16}
  ds_max_i32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_max_i32 v0, v1", form: ds_or_b32}
  ds_max_i64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_max_i64 v0, v[2:3]", form: ds_or_b64}
  ds_max_num_f32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], aliases: [ds_max_f32], example: "ds_max_num_f32 v0, v1", form: ds_or_b32}
  ds_max_num_f64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], aliases: [ds_max_f64], example: "ds_max_num_f64 v0, v[2:3]", form: ds_or_b64}
  ds_max_num_rtn_f32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_max_rtn_f32], example: "ds_max_num_rtn_f32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_max_num_rtn_f64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_max_rtn_f64], example: "ds_max_num_rtn_f64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_max_rtn_i32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_max_rtn_i32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_max_rtn_i64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_max_rtn_i64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_max_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_max_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_max_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_max_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_max_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_max_u32 v0, v1", form: ds_or_b32}
  ds_max_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_max_u64 v0, v[2:3]", form: ds_or_b64}
  ds_min_i32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_min_i32 v0, v1", form: ds_or_b32}
  ds_min_i64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_min_i64 v0, v[2:3]", form: ds_or_b64}
  ds_min_num_f32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], aliases: [ds_min_f32], example: "ds_min_num_f32 v0, v1", form: ds_or_b32}
  ds_min_num_f64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], aliases: [ds_min_f64], example: "ds_min_num_f64 v0, v[2:3]", form: ds_or_b64}
  ds_min_num_rtn_f32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_min_rtn_f32], example: "ds_min_num_rtn_f32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_min_num_rtn_f64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_min_rtn_f64], example: "ds_min_num_rtn_f64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_min_rtn_i32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_min_rtn_i32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_min_rtn_i64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_min_rtn_i64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_min_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_min_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_min_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_min_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_min_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_min_u32 v0, v1", form: ds_or_b32}
  ds_min_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_min_u64 v0, v[2:3]", form: ds_or_b64}
  ds_mskor_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_mskor_b32 v0, v1, v2"}
  ds_mskor_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_mskor_b64 v0, v[2:3], v[4:5]"}
  ds_mskor_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_mskor_rtn_b32 v0, v1, v2, v3"}
  ds_mskor_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_mskor_rtn_b64 v[0:1], v2, v[4:5], v[6:7]"}
  ds_nop: {class: lds, counters: [dscnt], example: ds_nop}
  ds_or_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_or_b32 v0, v1"}
  ds_or_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_or_b64 v0, v[2:3]"}
  ds_or_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_or_rtn_b32 v0, v1, v2"}
  ds_or_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_or_rtn_b64 v[0:1], v2, v[4:5]"}
  ds_param_load: {class: lds, load: true, counters: [expcnt], unordered: [expcnt], aliases: [lds_param_load], example: "ds_param_load v0, attr0.x"}
  ds_permute_b32: {class: lds, counters: [dscnt], example: "ds_permute_b32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_pk_add_bf16: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_pk_add_bf16 v0, v1", form: ds_or_b32}
  ds_pk_add_f16: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_pk_add_f16 v0, v1", form: ds_or_b32}
  ds_pk_add_rtn_bf16: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_pk_add_rtn_bf16 v0, v1, v2", form: ds_or_rtn_b32}
  ds_pk_add_rtn_f16: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_pk_add_rtn_f16 v0, v1, v2", form: ds_or_rtn_b32}
  ds_rsub_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_subrev_rtn_u32], example: "ds_rsub_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_rsub_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_subrev_rtn_u64], example: "ds_rsub_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_rsub_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], aliases: [ds_subrev_u32], example: "ds_rsub_u32 v0, v1", form: ds_or_b32}
  ds_rsub_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], aliases: [ds_subrev_u64], example: "ds_rsub_u64 v0, v[2:3]", form: ds_or_b64}
  ds_store_2addr_b32: {class: lds, store: true, counters: [dscnt], aliases: [ds_write2_b32], example: "ds_store_2addr_b32 v0, v1, v2"}
  ds_store_2addr_b64: {class: lds, store: true, counters: [dscnt], aliases: [ds_write2_b64], example: "ds_store_2addr_b64 v0, v[2:3], v[4:5]"}
  ds_store_2addr_stride64_b32: {class: lds, store: true, counters: [dscnt], aliases: [ds_write2st64_b32], example: "ds_store_2addr_stride64_b32 v0, v1, v2"}
  ds_store_2addr_stride64_b64: {class: lds, store: true, counters: [dscnt], aliases: [ds_write2st64_b64], example: "ds_store_2addr_stride64_b64 v0, v[2:3], v[4:5]"}
  ds_store_addtid_b32: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_addtid_b32], example: "ds_store_addtid_b32 v0"}
  ds_store_b128: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_b128], example: "ds_store_b128 v0, v[2:5]"}
  ds_store_b16: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_b16], example: "ds_store_b16 v0, v1", form: ds_or_b32}
  ds_store_b16_d16_hi: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_b16_d16_hi], example: "ds_store_b16_d16_hi v0, v1", form: ds_or_b32}
  ds_store_b32: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_b32], example: "ds_store_b32 v0, v1", form: ds_or_b32}
  ds_store_b64: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_b64], example: "ds_store_b64 v0, v[2:3]", form: ds_or_b64}
  ds_store_b8: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_b8], example: "ds_store_b8 v0, v1", form: ds_or_b32}
  ds_store_b8_d16_hi: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_b8_d16_hi], example: "ds_store_b8_d16_hi v0, v1", form: ds_or_b32}
  ds_store_b96: {class: lds, store: true, counters: [dscnt], aliases: [ds_write_b96], example: "ds_store_b96 v0, v[2:4]"}
  ds_storexchg_2addr_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_wrxchg2_rtn_b32], example: "ds_storexchg_2addr_rtn_b32 v[0:1], v2, v3, v4"}
  ds_storexchg_2addr_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_wrxchg2_rtn_b64], example: "ds_storexchg_2addr_rtn_b64 v[0:3], v4, v[6:7], v[8:9]"}
  ds_storexchg_2addr_stride64_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_wrxchg2st64_rtn_b32], example: "ds_storexchg_2addr_stride64_rtn_b32 v[0:1], v2, v3, v4"}
  ds_storexchg_2addr_stride64_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_wrxchg2st64_rtn_b64], example: "ds_storexchg_2addr_stride64_rtn_b64 v[0:3], v4, v[6:7], v[8:9]"}
  ds_storexchg_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_wrxchg_rtn_b32], example: "ds_storexchg_rtn_b32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_storexchg_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], aliases: [ds_wrxchg_rtn_b64], example: "ds_storexchg_rtn_b64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_sub_clamp_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_sub_clamp_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_sub_clamp_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_sub_clamp_u32 v0, v1", form: ds_or_b32}
  ds_sub_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_sub_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_sub_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_sub_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_sub_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_sub_u32 v0, v1", form: ds_or_b32}
  ds_sub_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_sub_u64 v0, v[2:3]", form: ds_or_b64}
  ds_swizzle_b32: {class: lds, counters: [dscnt], example: "ds_swizzle_b32 v0, v1"}
  ds_xor_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_xor_b32 v0, v1", form: ds_or_b32}
  ds_xor_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [dscnt], example: "ds_xor_b64 v0, v[2:3]", form: ds_or_b64}
  ds_xor_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_xor_rtn_b32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_xor_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [dscnt], example: "ds_xor_rtn_b64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  export: {class: export, counters: [expcnt], unordered: [expcnt], aliases: [exp], example: "export mrt0 v0, v1, v2, v3"}
  flat_atomic_add_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, example: "flat_atomic_add_f32 v[0:1], v2"}
  flat_atomic_add_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_add], example: "flat_atomic_add_u32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_add_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_add_x2], example: "flat_atomic_add_u64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_and_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_and], example: "flat_atomic_and_b32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_and_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_and_x2], example: "flat_atomic_and_b64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_cmpswap_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_cmpswap], example: "flat_atomic_cmpswap_b32 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_cmpswap_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_cmpswap_x2], example: "flat_atomic_cmpswap_b64 v[0:1], v[2:5]"}
  flat_atomic_cond_sub_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, example: "flat_atomic_cond_sub_u32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_dec_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_dec], example: "flat_atomic_dec_u32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_dec_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_dec_x2], example: "flat_atomic_dec_u64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_inc_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_inc], example: "flat_atomic_inc_u32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_inc_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_inc_x2], example: "flat_atomic_inc_u64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_max_i32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_smax], example: "flat_atomic_max_i32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_max_i64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_smax_x2], example: "flat_atomic_max_i64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_max_num_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_fmax, flat_atomic_max_f32], example: "flat_atomic_max_num_f32 v[0:1], v2", form: flat_atomic_add_f32}
  flat_atomic_max_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_umax], example: "flat_atomic_max_u32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_max_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_umax_x2], example: "flat_atomic_max_u64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_min_i32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_smin], example: "flat_atomic_min_i32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_min_i64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_smin_x2], example: "flat_atomic_min_i64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_min_num_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_fmin, flat_atomic_min_f32], example: "flat_atomic_min_num_f32 v[0:1], v2", form: flat_atomic_add_f32}
  flat_atomic_min_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_umin], example: "flat_atomic_min_u32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_min_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_umin_x2], example: "flat_atomic_min_u64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_or_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_or], example: "flat_atomic_or_b32 v[0:1], v2"}
  flat_atomic_or_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_or_x2], example: "flat_atomic_or_b64 v[0:1], v[2:3]"}
  flat_atomic_pk_add_bf16: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, example: "flat_atomic_pk_add_bf16 v[0:1], v2", form: flat_atomic_add_f32}
  flat_atomic_pk_add_f16: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, example: "flat_atomic_pk_add_f16 v[0:1], v2", form: flat_atomic_add_f32}
  flat_atomic_sub_clamp_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_csub_u32], example: "flat_atomic_sub_clamp_u32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_sub_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_sub], example: "flat_atomic_sub_u32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_sub_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_sub_x2], example: "flat_atomic_sub_u64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_swap_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_swap], example: "flat_atomic_swap_b32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_swap_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_swap_x2], example: "flat_atomic_swap_b64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_atomic_xor_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_xor], example: "flat_atomic_xor_b32 v[0:1], v2", form: flat_atomic_or_b32}
  flat_atomic_xor_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt, dscnt], unordered: [storecnt], counters_by_form: {return: [loadcnt, dscnt], no_return: [storecnt, dscnt]}, aliases: [flat_atomic_xor_x2], example: "flat_atomic_xor_b64 v[0:1], v[2:3]", form: flat_atomic_or_b64}
  flat_load_b128: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_dwordx4], example: "flat_load_b128 v[0:3], v[4:5]"}
  flat_load_b32: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_dword], example: "flat_load_b32 v0, v[2:3]", form: flat_load_i8}
  flat_load_b64: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_dwordx2], example: "flat_load_b64 v[0:1], v[2:3]"}
  flat_load_b96: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_dwordx3], example: "flat_load_b96 v[0:2], v[4:5]"}
  flat_load_d16_b16: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_short_d16], example: "flat_load_d16_b16 v0, v[2:3]", form: flat_load_d16_i8}
  flat_load_d16_hi_b16: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_short_d16_hi], example: "flat_load_d16_hi_b16 v0, v[2:3]", form: flat_load_d16_i8}
  flat_load_d16_hi_i8: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_sbyte_d16_hi], example: "flat_load_d16_hi_i8 v0, v[2:3]", form: flat_load_d16_i8}
  flat_load_d16_hi_u8: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_ubyte_d16_hi], example: "flat_load_d16_hi_u8 v0, v[2:3]", form: flat_load_d16_i8}
  flat_load_d16_i8: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_sbyte_d16], example: "flat_load_d16_i8 v0, v[2:3]"}
  flat_load_d16_u8: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_ubyte_d16], example: "flat_load_d16_u8 v0, v[2:3]", form: flat_load_d16_i8}
  flat_load_i16: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_sshort], example: "flat_load_i16 v0, v[2:3]", form: flat_load_i8}
  flat_load_i8: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_sbyte], example: "flat_load_i8 v0, v[2:3]"}
  flat_load_u16: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_ushort], example: "flat_load_u16 v0, v[2:3]", form: flat_load_i8}
  flat_load_u8: {class: vmem, load: true, counters: [loadcnt, dscnt], aliases: [flat_load_ubyte], example: "flat_load_u8 v0, v[2:3]", form: flat_load_i8}
  flat_store_b128: {class: vmem, store: true, counters: [storecnt, dscnt], unordered: [storecnt], aliases: [flat_store_dwordx4], example: "flat_store_b128 v[0:1], v[2:5]"}
  flat_store_b16: {class: vmem, store: true, counters: [storecnt, dscnt], unordered: [storecnt], aliases: [flat_store_short], example: "flat_store_b16 v[0:1], v2", form: flat_store_b8}
  flat_store_b32: {class: vmem, store: true, counters: [storecnt, dscnt], unordered: [storecnt], aliases: [flat_store_dword], example: "flat_store_b32 v[0:1], v2", form: flat_store_b8}
  flat_store_b64: {class: vmem, store: true, counters: [storecnt, dscnt], unordered: [storecnt], aliases: [flat_store_dwordx2], example: "flat_store_b64 v[0:1], v[2:3]"}
  flat_store_b8: {class: vmem, store: true, counters: [storecnt, dscnt], unordered: [storecnt], aliases: [flat_store_byte], example: "flat_store_b8 v[0:1], v2"}
  flat_store_b96: {class: vmem, store: true, counters: [storecnt, dscnt], unordered: [storecnt], aliases: [flat_store_dwordx3], example: "flat_store_b96 v[0:1], v[2:4]"}
  flat_store_d16_hi_b16: {class: vmem, store: true, counters: [storecnt, dscnt], unordered: [storecnt], aliases: [flat_store_short_d16_hi], example: "flat_store_d16_hi_b16 v[0:1], v2", form: flat_store_b8}
  flat_store_d16_hi_b8: {class: vmem, store: true, counters: [storecnt, dscnt], unordered: [storecnt], aliases: [flat_store_byte_d16_hi], example: "flat_store_d16_hi_b8 v[0:1], v2", form: flat_store_b8}
  global_atomic_add_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "global_atomic_add_f32 v[0:1], v2, off"}
  global_atomic_add_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_add], example: "global_atomic_add_u32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_add_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_add_x2], example: "global_atomic_add_u64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_and_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_and], example: "global_atomic_and_b32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_and_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_and_x2], example: "global_atomic_and_b64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_cmpswap_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_cmpswap], example: "global_atomic_cmpswap_b32 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_cmpswap_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_cmpswap_x2], example: "global_atomic_cmpswap_b64 v[0:1], v[2:5], off"}
  global_atomic_cond_sub_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "global_atomic_cond_sub_u32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_dec_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_dec], example: "global_atomic_dec_u32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_dec_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_dec_x2], example: "global_atomic_dec_u64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_inc_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_inc], example: "global_atomic_inc_u32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_inc_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_inc_x2], example: "global_atomic_inc_u64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_max_i32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_smax], example: "global_atomic_max_i32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_max_i64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_smax_x2], example: "global_atomic_max_i64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_max_num_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_fmax, global_atomic_max_f32], example: "global_atomic_max_num_f32 v[0:1], v2, off", form: global_atomic_add_f32}
  global_atomic_max_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_umax], example: "global_atomic_max_u32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_max_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_umax_x2], example: "global_atomic_max_u64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_min_i32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_smin], example: "global_atomic_min_i32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_min_i64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_smin_x2], example: "global_atomic_min_i64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_min_num_f32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_fmin, global_atomic_min_f32], example: "global_atomic_min_num_f32 v[0:1], v2, off", form: global_atomic_add_f32}
  global_atomic_min_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_umin], example: "global_atomic_min_u32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_min_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_umin_x2], example: "global_atomic_min_u64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_or_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_or], example: "global_atomic_or_b32 v[0:1], v2, off"}
  global_atomic_or_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_or_x2], example: "global_atomic_or_b64 v[0:1], v[2:3], off"}
  global_atomic_ordered_add_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "global_atomic_ordered_add_b64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_pk_add_bf16: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "global_atomic_pk_add_bf16 v[0:1], v2, off", form: global_atomic_add_f32}
  global_atomic_pk_add_f16: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "global_atomic_pk_add_f16 v[0:1], v2, off", form: global_atomic_add_f32}
  global_atomic_sub_clamp_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_csub, global_atomic_csub_u32], example: "global_atomic_sub_clamp_u32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_sub_u32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_sub], example: "global_atomic_sub_u32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_sub_u64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_sub_x2], example: "global_atomic_sub_u64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_swap_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_swap], example: "global_atomic_swap_b32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_swap_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_swap_x2], example: "global_atomic_swap_b64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_atomic_xor_b32: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_xor], example: "global_atomic_xor_b32 v[0:1], v2, off", form: global_atomic_or_b32}
  global_atomic_xor_b64: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [global_atomic_xor_x2], example: "global_atomic_xor_b64 v[0:1], v[2:3], off", form: global_atomic_or_b64}
  global_inv: {class: vmem, counters: [loadcnt], example: global_inv, form: global_wb}
  global_load_addtid_b32: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_dword_addtid], example: "global_load_addtid_b32 v0, off"}
  global_load_b128: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_dwordx4], example: "global_load_b128 v[0:3], v[4:5], off"}
  global_load_b32: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_dword], example: "global_load_b32 v0, v[2:3], off", form: global_load_i8}
  global_load_b64: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_dwordx2], example: "global_load_b64 v[0:1], v[2:3], off"}
  global_load_b96: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_dwordx3], example: "global_load_b96 v[0:2], v[4:5], off"}
  global_load_block: {class: vmem, load: true, counters: [loadcnt], example: "global_load_block v[0:31], v[32:33], off"}
  global_load_d16_b16: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_short_d16], example: "global_load_d16_b16 v0, v[2:3], off", form: global_load_d16_i8}
  global_load_d16_hi_b16: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_short_d16_hi], example: "global_load_d16_hi_b16 v0, v[2:3], off", form: global_load_d16_i8}
  global_load_d16_hi_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_sbyte_d16_hi], example: "global_load_d16_hi_i8 v0, v[2:3], off", form: global_load_d16_i8}
  global_load_d16_hi_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_ubyte_d16_hi], example: "global_load_d16_hi_u8 v0, v[2:3], off", form: global_load_d16_i8}
  global_load_d16_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_sbyte_d16], example: "global_load_d16_i8 v0, v[2:3], off"}
  global_load_d16_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_ubyte_d16], example: "global_load_d16_u8 v0, v[2:3], off", form: global_load_d16_i8}
  global_load_i16: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_sshort], example: "global_load_i16 v0, v[2:3], off", form: global_load_i8}
  global_load_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_sbyte], example: "global_load_i8 v0, v[2:3], off"}
  global_load_tr_b128: {class: vmem, load: true, counters: [loadcnt], example: "global_load_tr_b128 v[0:3], v[4:5], off", form: global_load_b128}
  global_load_tr_b64: {class: vmem, load: true, counters: [loadcnt], example: "global_load_tr_b64 v[0:1], v[2:3], off", form: global_load_b64}
  global_load_u16: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_ushort], example: "global_load_u16 v0, v[2:3], off", form: global_load_i8}
  global_load_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [global_load_ubyte], example: "global_load_u8 v0, v[2:3], off", form: global_load_i8}
  global_store_addtid_b32: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_dword_addtid], example: "global_store_addtid_b32 v0, off"}
  global_store_b128: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_dwordx4], example: "global_store_b128 v[0:1], v[2:5], off"}
  global_store_b16: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_short], example: "global_store_b16 v[0:1], v2, off", form: global_store_b8}
  global_store_b32: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_dword], example: "global_store_b32 v[0:1], v2, off", form: global_store_b8}
  global_store_b64: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_dwordx2], example: "global_store_b64 v[0:1], v[2:3], off"}
  global_store_b8: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_byte], example: "global_store_b8 v[0:1], v2, off"}
  global_store_b96: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_dwordx3], example: "global_store_b96 v[0:1], v[2:4], off"}
  global_store_block: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "global_store_block v[0:1], v[2:33], off"}
  global_store_d16_hi_b16: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_short_d16_hi], example: "global_store_d16_hi_b16 v[0:1], v2, off", form: global_store_b8}
  global_store_d16_hi_b8: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [global_store_byte_d16_hi], example: "global_store_d16_hi_b8 v[0:1], v2, off", form: global_store_b8}
  global_wb: {class: vmem, counters: [storecnt], unordered: [storecnt], example: global_wb}
  global_wbinv: {class: vmem, counters: [storecnt], unordered: [storecnt], example: global_wbinv, form: global_wb}
  image_atomic_add_flt: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "image_atomic_add_flt v0, [v1, v2], s[0:7] dmask:0x1 dim:2D"}
  image_atomic_add_uint: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_add], example: "image_atomic_add_uint v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_and: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "image_atomic_and v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_cmpswap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "image_atomic_cmpswap v[0:1], [v2, v3], s[0:7] dmask:0x3 dim:2D"}
  image_atomic_dec_uint: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_dec], example: "image_atomic_dec_uint v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_inc_uint: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_inc], example: "image_atomic_inc_uint v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_max_flt: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_fmax, image_atomic_max_num_flt], example: "image_atomic_max_flt v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_add_flt}
  image_atomic_max_int: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_smax], example: "image_atomic_max_int v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_max_uint: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_umax], example: "image_atomic_max_uint v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_min_flt: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_fmin, image_atomic_min_num_flt], example: "image_atomic_min_flt v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_add_flt}
  image_atomic_min_int: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_smin], example: "image_atomic_min_int v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_min_uint: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_umin], example: "image_atomic_min_uint v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_or: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "image_atomic_or v0, [v1, v2], s[0:7] dmask:0x1 dim:2D"}
  image_atomic_pk_add_bf16: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "image_atomic_pk_add_bf16 v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_add_flt}
  image_atomic_pk_add_f16: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "image_atomic_pk_add_f16 v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_add_flt}
  image_atomic_sub_uint: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, aliases: [image_atomic_sub], example: "image_atomic_sub_uint v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_atomic_swap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "image_atomic_swap v0, [v1, v2], s[0:7] dmask:0x1 dim:2D"}
  image_atomic_xor: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [loadcnt, storecnt], unordered: [storecnt], counters_by_form: {return: [loadcnt], no_return: [storecnt]}, example: "image_atomic_xor v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_atomic_or}
  image_bvh64_intersect_ray: {class: vmem, load: true, counters: [bvhcnt], aliases: [bvh64_intersect_ray], example: "image_bvh64_intersect_ray v[0:3], [v[4:5], v6, v[8:10], v[12:14], v[16:18]], s[0:3]"}
  image_bvh8_intersect_ray: {class: vmem, load: true, counters: [bvhcnt], aliases: [bvh8_intersect_ray], example: "image_bvh8_intersect_ray v[0:9], [v[18:19], v[20:21], v[10:12], v[14:16], v22], s[0:3]"}
  image_bvh_dual_intersect_ray: {class: vmem, load: true, counters: [bvhcnt], aliases: [bvh_dual_intersect_ray], example: "image_bvh_dual_intersect_ray v[0:9], [v[18:19], v[20:21], v[10:12], v[14:16], v[22:23]], s[0:3]"}
  image_bvh_intersect_ray: {class: vmem, load: true, counters: [bvhcnt], aliases: [bvh_intersect_ray], example: "image_bvh_intersect_ray v[0:3], [v4, v5, v[6:8], v[10:12], v[14:16]], s[0:3]"}
  image_gather4: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4 v[0:3], [v4, v5], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_gather4_b: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_b v[0:3], [v4, v5, v6], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_gather4_b_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_b_cl v[0:3], [v4, v5, v6, v7], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_c_b}
  image_gather4_c: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_c v[0:3], [v4, v5, v6], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_b}
  image_gather4_c_b: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_c_b v[0:3], [v4, v5, v6, v7], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_gather4_c_b_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_c_b_cl v[0:3], [v4, v5, v6, v[8:9]], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_gather4_c_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_c_cl v[0:3], [v4, v5, v6, v7], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_c_b}
  image_gather4_c_l: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_c_l v[0:3], [v4, v5, v6, v7], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_c_b}
  image_gather4_c_lz: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_c_lz v[0:3], [v4, v5, v6], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_b}
  image_gather4_c_lz_o: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_c_lz_o v[0:3], [v4, v5, v6, v7], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_c_b}
  image_gather4_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_cl v[0:3], [v4, v5, v6], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_b}
  image_gather4_l: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_l v[0:3], [v4, v5, v6], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_b}
  image_gather4_lz: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_lz v[0:3], [v4, v5], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4}
  image_gather4_lz_o: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_lz_o v[0:3], [v4, v5, v6], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_b}
  image_gather4_o: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4_o v[0:3], [v4, v5, v6], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4_b}
  image_gather4h: {class: vmem, load: true, counters: [samplecnt], example: "image_gather4h v[0:3], [v4, v5], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_gather4}
  image_get_lod: {class: vmem, counters: [samplecnt], example: "image_get_lod v0, [v1, v2], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample}
  image_get_resinfo: {class: vmem, counters: [loadcnt], example: "image_get_resinfo v0, v1, s[0:7] dmask:0x1 dim:2D"}
  image_load: {class: vmem, load: true, counters: [loadcnt], example: "image_load v0, [v1, v2], s[0:7] dmask:0x1 dim:2D"}
  image_load_mip: {class: vmem, load: true, counters: [loadcnt], example: "image_load_mip v0, [v1, v2, v3], s[0:7] dmask:0x1 dim:2D"}
  image_load_mip_pck: {class: vmem, load: true, counters: [loadcnt], example: "image_load_mip_pck v0, [v1, v2, v3], s[0:7] dmask:0x1 dim:2D", form: image_load_mip}
  image_load_mip_pck_sgn: {class: vmem, load: true, counters: [loadcnt], example: "image_load_mip_pck_sgn v0, [v1, v2, v3], s[0:7] dmask:0x1 dim:2D", form: image_load_mip}
  image_load_pck: {class: vmem, load: true, counters: [loadcnt], example: "image_load_pck v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_load}
  image_load_pck_sgn: {class: vmem, load: true, counters: [loadcnt], example: "image_load_pck_sgn v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_load}
  image_msaa_load: {class: vmem, load: true, counters: [samplecnt], example: "image_msaa_load v[0:3], [v4, v5, v6], s[0:7] dmask:0x1 dim:2D_MSAA"}
  image_sample: {class: vmem, load: true, counters: [samplecnt], example: "image_sample v0, [v1, v2], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_sample_b: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_b v0, [v1, v2, v3], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_sample_b_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_b_cl v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_b_cl_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_b_cl_o v0, [v1, v2, v3, v[4:5]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_b_o}
  image_sample_b_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_b_o v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_sample_c: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c v0, [v1, v2, v3], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b}
  image_sample_c_b: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_b v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_c_b_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_b_cl v0, [v1, v2, v3, v[4:5]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_b_o}
  image_sample_c_b_cl_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_b_cl_o v0, [v1, v2, v3, v[4:6]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_d}
  image_sample_c_b_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_b_o v0, [v1, v2, v3, v[4:5]], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_sample_c_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_cl v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_c_cl_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_cl_o v0, [v1, v2, v3, v[4:5]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_b_o}
  image_sample_c_d: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_d v0, [v1, v2, v3, v[4:7]], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_sample_c_d_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_d_cl v0, [v1, v2, v3, v[4:8]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_d_o}
  image_sample_c_d_cl_g16: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_d_cl_g16 v0, [v1, v2, v3, v[4:6]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_d}
  image_sample_c_d_cl_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_d_cl_o v0, [v1, v2, v3, v[4:9]], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_sample_c_d_cl_o_g16: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_d_cl_o_g16 v0, [v1, v2, v3, v[4:7]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_d}
  image_sample_c_d_g16: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_d_g16 v0, [v1, v2, v3, v[4:5]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_b_o}
  image_sample_c_d_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_d_o v0, [v1, v2, v3, v[4:8]], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_sample_c_d_o_g16: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_d_o_g16 v0, [v1, v2, v3, v[4:6]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_d}
  image_sample_c_l: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_l v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_c_l_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_l_o v0, [v1, v2, v3, v[4:5]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_b_o}
  image_sample_c_lz: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_lz v0, [v1, v2, v3], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b}
  image_sample_c_lz_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_lz_o v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_c_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_c_o v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_cl v0, [v1, v2, v3], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b}
  image_sample_cl_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_cl_o v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_d: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_d v0, [v1, v2, v3, v[4:6]], s[0:7], s[8:11] dmask:0x1 dim:2D"}
  image_sample_d_cl: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_d_cl v0, [v1, v2, v3, v[4:7]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_d}
  image_sample_d_cl_g16: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_d_cl_g16 v0, [v1, v2, v3, v[4:5]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_b_o}
  image_sample_d_cl_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_d_cl_o v0, [v1, v2, v3, v[4:8]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_d_o}
  image_sample_d_cl_o_g16: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_d_cl_o_g16 v0, [v1, v2, v3, v[4:6]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_d}
  image_sample_d_g16: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_d_g16 v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_d_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_d_o v0, [v1, v2, v3, v[4:7]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_d}
  image_sample_d_o_g16: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_d_o_g16 v0, [v1, v2, v3, v[4:5]], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_c_b_o}
  image_sample_l: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_l v0, [v1, v2, v3], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b}
  image_sample_l_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_l_o v0, [v1, v2, v3, v4], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b_o}
  image_sample_lz: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_lz v0, [v1, v2], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample}
  image_sample_lz_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_lz_o v0, [v1, v2, v3], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b}
  image_sample_o: {class: vmem, load: true, counters: [samplecnt], example: "image_sample_o v0, [v1, v2, v3], s[0:7], s[8:11] dmask:0x1 dim:2D", form: image_sample_b}
  image_store: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "image_store v0, [v1, v2], s[0:7] dmask:0x1 dim:2D"}
  image_store_mip: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "image_store_mip v0, [v1, v2, v3], s[0:7] dmask:0x1 dim:2D"}
  image_store_mip_pck: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "image_store_mip_pck v0, [v1, v2, v3], s[0:7] dmask:0x1 dim:2D", form: image_store_mip}
  image_store_pck: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "image_store_pck v0, [v1, v2], s[0:7] dmask:0x1 dim:2D", form: image_store}
  s_abs_i32: {class: salu, example: "s_abs_i32 s0, s1"}
  s_absdiff_i32: {class: salu, example: "s_absdiff_i32 s0, s1, s2", form: s_or_b32}
  s_add_co_ci_u32: {class: salu, aliases: [s_addc_u32], example: "s_add_co_ci_u32 s0, s1, s2"}
  s_add_co_i32: {class: salu, aliases: [s_add_i32], example: "s_add_co_i32 s0, s1, s2", form: s_or_b32}
  s_add_co_u32: {class: salu, aliases: [s_add_u32], example: "s_add_co_u32 s0, s1, s2", form: s_or_b32}
  s_add_f16: {class: salu, example: "s_add_f16 s0, s1, s2"}
  s_add_f32: {class: salu, example: "s_add_f32 s0, s1, s2", form: s_add_f16}
  s_add_nc_u64: {class: salu, aliases: [s_add_u64], example: "s_add_nc_u64 s[0:1], s[2:3], s[4:5]", form: s_mul_u64}
  s_addk_co_i32: {class: salu, aliases: [s_addk_i32], example: "s_addk_co_i32 s0, 0x0"}
  s_alloc_vgpr: {class: salu, example: "s_alloc_vgpr s0"}
  s_and_b32: {class: salu, example: "s_and_b32 s0, s1, s2", form: s_or_b32}
  s_and_b64: {class: salu, example: "s_and_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_and_not0_saveexec_b32: {class: salu, aliases: [s_andn1_saveexec_b32], example: "s_and_not0_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_and_not0_saveexec_b64: {class: salu, aliases: [s_andn1_saveexec_b64], example: "s_and_not0_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_and_not0_wrexec_b32: {class: salu, aliases: [s_andn1_wrexec_b32], example: "s_and_not0_wrexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_and_not0_wrexec_b64: {class: salu, aliases: [s_andn1_wrexec_b64], example: "s_and_not0_wrexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_and_not1_b32: {class: salu, aliases: [s_andn2_b32], example: "s_and_not1_b32 s0, s1, s2", form: s_or_b32}
  s_and_not1_b64: {class: salu, aliases: [s_andn2_b64], example: "s_and_not1_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_and_not1_saveexec_b32: {class: salu, aliases: [s_andn2_saveexec_b32], example: "s_and_not1_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_and_not1_saveexec_b64: {class: salu, aliases: [s_andn2_saveexec_b64], example: "s_and_not1_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_and_not1_wrexec_b32: {class: salu, aliases: [s_andn2_wrexec_b32], example: "s_and_not1_wrexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_and_not1_wrexec_b64: {class: salu, aliases: [s_andn2_wrexec_b64], example: "s_and_not1_wrexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_and_saveexec_b32: {class: salu, example: "s_and_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_and_saveexec_b64: {class: salu, example: "s_and_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_ashr_i32: {class: salu, example: "s_ashr_i32 s0, s1, s2", form: s_or_b32}
  s_ashr_i64: {class: salu, example: "s_ashr_i64 s[0:1], s[2:3], s4", form: s_bfe_i64}
  s_atc_probe: {class: smem, counters: [kmcnt], unordered: [kmcnt], example: "s_atc_probe 0, s[0:1], 0x0"}
  s_atc_probe_buffer: {class: smem, counters: [kmcnt], unordered: [kmcnt], example: "s_atc_probe_buffer 0, s[0:3], 0x0"}
  s_barrier_signal: {class: control, example: "s_barrier_signal 0"}
  s_barrier_signal_isfirst: {class: control, counters: [kmcnt], unordered: [kmcnt], example: "s_barrier_signal_isfirst 0"}
  s_barrier_wait: {class: control, example: "s_barrier_wait 0", form: s_nop}
  s_bcnt0_i32_b32: {class: salu, example: "s_bcnt0_i32_b32 s0, s1", form: s_abs_i32}
  s_bcnt0_i32_b64: {class: salu, example: "s_bcnt0_i32_b64 s0, s[2:3]"}
  s_bcnt1_i32_b32: {class: salu, example: "s_bcnt1_i32_b32 s0, s1", form: s_abs_i32}
  s_bcnt1_i32_b64: {class: salu, example: "s_bcnt1_i32_b64 s0, s[2:3]", form: s_bcnt0_i32_b64}
  s_bfe_i32: {class: salu, example: "s_bfe_i32 s0, s1, s2", form: s_or_b32}
  s_bfe_i64: {class: salu, example: "s_bfe_i64 s[0:1], s[2:3], s4"}
  s_bfe_u32: {class: salu, example: "s_bfe_u32 s0, s1, s2", form: s_or_b32}
  s_bfe_u64: {class: salu, example: "s_bfe_u64 s[0:1], s[2:3], s4", form: s_bfe_i64}
  s_bfm_b32: {class: salu, example: "s_bfm_b32 s0, s1, s2"}
  s_bfm_b64: {class: salu, example: "s_bfm_b64 s[0:1], s2, s3"}
  s_bitcmp0_b32: {class: salu, example: "s_bitcmp0_b32 s0, s1", form: s_cmp_eq_i32}
  s_bitcmp0_b64: {class: salu, example: "s_bitcmp0_b64 s[0:1], s2"}
  s_bitcmp1_b32: {class: salu, example: "s_bitcmp1_b32 s0, s1", form: s_cmp_eq_i32}
  s_bitcmp1_b64: {class: salu, example: "s_bitcmp1_b64 s[0:1], s2", form: s_bitcmp0_b64}
  s_bitreplicate_b64_b32: {class: salu, example: "s_bitreplicate_b64_b32 s[0:1], s2"}
  s_bitset0_b32: {class: salu, example: "s_bitset0_b32 s0, s1"}
  s_bitset0_b64: {class: salu, example: "s_bitset0_b64 s[0:1], s2"}
  s_bitset1_b32: {class: salu, example: "s_bitset1_b32 s0, s1", form: s_bitset0_b32}
  s_bitset1_b64: {class: salu, example: "s_bitset1_b64 s[0:1], s2", form: s_bitset0_b64}
  s_branch: {class: control, branch: true, example: "s_branch 0"}
  s_brev_b32: {class: salu, example: "s_brev_b32 s0, s1", form: s_cls_i32}
  s_brev_b64: {class: salu, example: "s_brev_b64 s[0:1], s[2:3]", form: s_mov_b64}
  s_buffer_load_b128: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_buffer_load_dwordx4], example: "s_buffer_load_b128 s[0:3], s[4:7], 0x0"}
  s_buffer_load_b256: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_buffer_load_dwordx8], example: "s_buffer_load_b256 s[0:7], s[8:11], 0x0"}
  s_buffer_load_b32: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_buffer_load_dword], example: "s_buffer_load_b32 s0, s[4:7], 0x0", form: s_buffer_load_i8}
  s_buffer_load_b512: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_buffer_load_dwordx16], example: "s_buffer_load_b512 s[0:15], s[16:19], 0x0"}
  s_buffer_load_b64: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_buffer_load_dwordx2], example: "s_buffer_load_b64 s[0:1], s[4:7], 0x0"}
  s_buffer_load_b96: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_buffer_load_b96 s[0:2], s[4:7], 0x0"}
  s_buffer_load_i16: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_buffer_load_i16 s0, s[4:7], 0x0", form: s_buffer_load_i8}
  s_buffer_load_i8: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_buffer_load_i8 s0, s[4:7], 0x0"}
  s_buffer_load_u16: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_buffer_load_u16 s0, s[4:7], 0x0", form: s_buffer_load_i8}
  s_buffer_load_u8: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_buffer_load_u8 s0, s[4:7], 0x0", form: s_buffer_load_i8}
  s_buffer_prefetch_data: {class: smem, load: true, traits: [prefetch], counters: [kmcnt], unordered: [kmcnt], example: "s_buffer_prefetch_data s[0:3], 0x0, s4, 0"}
  s_call_b64: {class: control, branch: true, example: "s_call_b64 s[0:1], 0"}
  s_cbranch_execnz: {class: control, branch: true, example: "s_cbranch_execnz 0", form: s_cbranch_execz}
  s_cbranch_execz: {class: control, branch: true, example: "s_cbranch_execz 0"}
  s_cbranch_scc0: {class: control, branch: true, example: "s_cbranch_scc0 0"}
  s_cbranch_scc1: {class: control, branch: true, example: "s_cbranch_scc1 0", form: s_cbranch_scc0}
  s_cbranch_vccnz: {class: control, branch: true, example: "s_cbranch_vccnz 0", form: s_cbranch_vccz}
  s_cbranch_vccz: {class: control, branch: true, example: "s_cbranch_vccz 0"}
  s_ceil_f16: {class: salu, example: "s_ceil_f16 s0, s1"}
  s_ceil_f32: {class: salu, example: "s_ceil_f32 s0, s1", form: s_ceil_f16}
  s_clause: {class: control, example: "s_clause 0x0", form: s_nop}
  s_cls_i32: {class: salu, aliases: [s_flbit_i32], example: "s_cls_i32 s0, s1"}
  s_cls_i32_i64: {class: salu, aliases: [s_flbit_i32_i64], example: "s_cls_i32_i64 s0, s[2:3]"}
  s_clz_i32_u32: {class: salu, aliases: [s_flbit_i32_b32], example: "s_clz_i32_u32 s0, s1", form: s_cls_i32}
  s_clz_i32_u64: {class: salu, aliases: [s_flbit_i32_b64], example: "s_clz_i32_u64 s0, s[2:3]", form: s_cls_i32_i64}
  s_cmov_b32: {class: salu, example: "s_cmov_b32 s0, s1"}
  s_cmov_b64: {class: salu, example: "s_cmov_b64 s[0:1], s[2:3]"}
  s_cmovk_i32: {class: salu, example: "s_cmovk_i32 s0, 0x0"}
  s_cmp_eq_f16: {class: salu, example: "s_cmp_eq_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_eq_f32: {class: salu, example: "s_cmp_eq_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_eq_i32: {class: salu, example: "s_cmp_eq_i32 s0, s1"}
  s_cmp_eq_u32: {class: salu, example: "s_cmp_eq_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_eq_u64: {class: salu, example: "s_cmp_eq_u64 s[0:1], s[2:3]"}
  s_cmp_ge_f16: {class: salu, example: "s_cmp_ge_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_ge_f32: {class: salu, example: "s_cmp_ge_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_ge_i32: {class: salu, example: "s_cmp_ge_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_ge_u32: {class: salu, example: "s_cmp_ge_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_gt_f16: {class: salu, example: "s_cmp_gt_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_gt_f32: {class: salu, example: "s_cmp_gt_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_gt_i32: {class: salu, example: "s_cmp_gt_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_gt_u32: {class: salu, example: "s_cmp_gt_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_le_f16: {class: salu, example: "s_cmp_le_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_le_f32: {class: salu, example: "s_cmp_le_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_le_i32: {class: salu, example: "s_cmp_le_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_le_u32: {class: salu, example: "s_cmp_le_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_lg_f16: {class: salu, example: "s_cmp_lg_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_lg_f32: {class: salu, example: "s_cmp_lg_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_lg_i32: {class: salu, example: "s_cmp_lg_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_lg_u32: {class: salu, example: "s_cmp_lg_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_lg_u64: {class: salu, example: "s_cmp_lg_u64 s[0:1], s[2:3]", form: s_cmp_eq_u64}
  s_cmp_lt_f16: {class: salu, example: "s_cmp_lt_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_lt_f32: {class: salu, example: "s_cmp_lt_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_lt_i32: {class: salu, example: "s_cmp_lt_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_lt_u32: {class: salu, example: "s_cmp_lt_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_neq_f16: {class: salu, example: "s_cmp_neq_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_neq_f32: {class: salu, example: "s_cmp_neq_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_nge_f16: {class: salu, example: "s_cmp_nge_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_nge_f32: {class: salu, example: "s_cmp_nge_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_ngt_f16: {class: salu, example: "s_cmp_ngt_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_ngt_f32: {class: salu, example: "s_cmp_ngt_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_nle_f16: {class: salu, example: "s_cmp_nle_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_nle_f32: {class: salu, example: "s_cmp_nle_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_nlg_f16: {class: salu, example: "s_cmp_nlg_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_nlg_f32: {class: salu, example: "s_cmp_nlg_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_nlt_f16: {class: salu, example: "s_cmp_nlt_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_nlt_f32: {class: salu, example: "s_cmp_nlt_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_o_f16: {class: salu, example: "s_cmp_o_f16 s0, s1"}
  s_cmp_o_f32: {class: salu, example: "s_cmp_o_f32 s0, s1", form: s_cmp_o_f16}
  s_cmp_u_f16: {class: salu, example: "s_cmp_u_f16 s0, s1", form: s_cmp_o_f16}
  s_cmp_u_f32: {class: salu, example: "s_cmp_u_f32 s0, s1", form: s_cmp_o_f16}
  s_code_end: {class: control, example: s_code_end, form: s_endpgm}
  s_cselect_b32: {class: salu, example: "s_cselect_b32 s0, s1, s2"}
  s_cselect_b64: {class: salu, example: "s_cselect_b64 s[0:1], s[2:3], s[4:5]"}
  s_ctz_i32_b32: {class: salu, aliases: [s_ff1_i32_b32], example: "s_ctz_i32_b32 s0, s1", form: s_cls_i32}
  s_ctz_i32_b64: {class: salu, aliases: [s_ff1_i32_b64], example: "s_ctz_i32_b64 s0, s[2:3]", form: s_cls_i32_i64}
  s_cvt_f16_f32: {class: salu, example: "s_cvt_f16_f32 s0, s1", form: s_ceil_f16}
  s_cvt_f32_f16: {class: salu, example: "s_cvt_f32_f16 s0, s1", form: s_ceil_f16}
  s_cvt_f32_i32: {class: salu, example: "s_cvt_f32_i32 s0, s1", form: s_ceil_f16}
  s_cvt_f32_u32: {class: salu, example: "s_cvt_f32_u32 s0, s1", form: s_ceil_f16}
  s_cvt_hi_f32_f16: {class: salu, example: "s_cvt_hi_f32_f16 s0, s1", form: s_ceil_f16}
  s_cvt_i32_f32: {class: salu, example: "s_cvt_i32_f32 s0, s1", form: s_ceil_f16}
  s_cvt_pk_rtz_f16_f32: {class: salu, example: "s_cvt_pk_rtz_f16_f32 s0, s1, s2", form: s_add_f16}
  s_cvt_u32_f32: {class: salu, example: "s_cvt_u32_f32 s0, s1", form: s_ceil_f16}
  s_dcache_inv: {class: smem, counters: [kmcnt], unordered: [kmcnt], example: s_dcache_inv}
  s_decperflevel: {class: control, example: "s_decperflevel 0", form: s_nop}
  s_delay_alu: {class: control, example: "s_delay_alu 0", form: s_nop}
  s_denorm_mode: {class: salu, example: "s_denorm_mode 0"}
  s_endpgm: {class: control, example: s_endpgm}
  s_endpgm_saved: {class: control, example: s_endpgm_saved, form: s_endpgm}
  s_floor_f16: {class: salu, example: "s_floor_f16 s0, s1", form: s_ceil_f16}
  s_floor_f32: {class: salu, example: "s_floor_f32 s0, s1", form: s_ceil_f16}
  s_fmaak_f32: {class: salu, example: "s_fmaak_f32 s0, s1, s2, 0x0"}
  s_fmac_f16: {class: salu, example: "s_fmac_f16 s0, s1, s2"}
  s_fmac_f32: {class: salu, example: "s_fmac_f32 s0, s1, s2", form: s_fmac_f16}
  s_fmamk_f32: {class: salu, example: "s_fmamk_f32 s0, s1, 0x0, s2"}
  s_get_barrier_state: {class: control, counters: [kmcnt], unordered: [kmcnt], example: "s_get_barrier_state s0, 0"}
  s_getpc_b64: {class: salu, example: "s_getpc_b64 s[0:1]"}
  s_getreg_b32: {class: salu, example: "s_getreg_b32 s0, hwreg(HW_REG_MODE)"}
  s_icache_inv: {class: control, example: s_icache_inv, form: s_endpgm}
  s_incperflevel: {class: control, example: "s_incperflevel 0", form: s_nop}
  s_load_b128: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_load_dwordx4], example: "s_load_b128 s[0:3], s[4:5], 0x0"}
  s_load_b256: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_load_dwordx8], example: "s_load_b256 s[0:7], s[8:9], 0x0"}
  s_load_b32: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_load_dword], example: "s_load_b32 s0, s[2:3], 0x0", form: s_load_i8}
  s_load_b512: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_load_dwordx16], example: "s_load_b512 s[0:15], s[16:17], 0x0"}
  s_load_b64: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], aliases: [s_load_dwordx2], example: "s_load_b64 s[0:1], s[2:3], 0x0"}
  s_load_b96: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_load_b96 s[0:2], s[4:5], 0x0"}
  s_load_i16: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_load_i16 s0, s[2:3], 0x0", form: s_load_i8}
  s_load_i8: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_load_i8 s0, s[2:3], 0x0"}
  s_load_u16: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_load_u16 s0, s[2:3], 0x0", form: s_load_i8}
  s_load_u8: {class: smem, load: true, counters: [kmcnt], unordered: [kmcnt], example: "s_load_u8 s0, s[2:3], 0x0", form: s_load_i8}
  s_lshl1_add_u32: {class: salu, example: "s_lshl1_add_u32 s0, s1, s2", form: s_or_b32}
  s_lshl2_add_u32: {class: salu, example: "s_lshl2_add_u32 s0, s1, s2", form: s_or_b32}
  s_lshl3_add_u32: {class: salu, example: "s_lshl3_add_u32 s0, s1, s2", form: s_or_b32}
  s_lshl4_add_u32: {class: salu, example: "s_lshl4_add_u32 s0, s1, s2", form: s_or_b32}
  s_lshl_b32: {class: salu, example: "s_lshl_b32 s0, s1, s2", form: s_or_b32}
  s_lshl_b64: {class: salu, example: "s_lshl_b64 s[0:1], s[2:3], s4", form: s_bfe_i64}
  s_lshr_b32: {class: salu, example: "s_lshr_b32 s0, s1, s2", form: s_or_b32}
  s_lshr_b64: {class: salu, example: "s_lshr_b64 s[0:1], s[2:3], s4", form: s_bfe_i64}
  s_max_i32: {class: salu, example: "s_max_i32 s0, s1, s2", form: s_or_b32}
  s_max_num_f16: {class: salu, aliases: [s_max_f16], example: "s_max_num_f16 s0, s1, s2", form: s_add_f16}
  s_max_num_f32: {class: salu, aliases: [s_max_f32], example: "s_max_num_f32 s0, s1, s2", form: s_add_f16}
  s_max_u32: {class: salu, example: "s_max_u32 s0, s1, s2", form: s_or_b32}
  s_maximum_f16: {class: salu, example: "s_maximum_f16 s0, s1, s2"}
  s_maximum_f32: {class: salu, example: "s_maximum_f32 s0, s1, s2", form: s_maximum_f16}
  s_min_i32: {class: salu, example: "s_min_i32 s0, s1, s2", form: s_or_b32}
  s_min_num_f16: {class: salu, aliases: [s_min_f16], example: "s_min_num_f16 s0, s1, s2", form: s_add_f16}
  s_min_num_f32: {class: salu, aliases: [s_min_f32], example: "s_min_num_f32 s0, s1, s2", form: s_add_f16}
  s_min_u32: {class: salu, example: "s_min_u32 s0, s1, s2", form: s_or_b32}
  s_minimum_f16: {class: salu, example: "s_minimum_f16 s0, s1, s2", form: s_maximum_f16}
  s_minimum_f32: {class: salu, example: "s_minimum_f32 s0, s1, s2", form: s_maximum_f16}
  s_mov_b32: {class: salu, example: "s_mov_b32 s0, s1", form: s_cls_i32}
  s_mov_b64: {class: salu, example: "s_mov_b64 s[0:1], s[2:3]"}
  s_movk_i32: {class: salu, example: "s_movk_i32 s0, 0x0"}
  s_movreld_b32: {class: salu, example: "s_movreld_b32 s0, s1"}
  s_movreld_b64: {class: salu, example: "s_movreld_b64 s[0:1], s[2:3]"}
  s_movrels_b32: {class: salu, example: "s_movrels_b32 s0, s1"}
  s_movrels_b64: {class: salu, example: "s_movrels_b64 s[0:1], s[2:3]"}
  s_movrelsd_2_b32: {class: salu, example: "s_movrelsd_2_b32 s0, s1", form: s_movreld_b32}
  s_mul_f16: {class: salu, example: "s_mul_f16 s0, s1, s2", form: s_add_f16}
  s_mul_f32: {class: salu, example: "s_mul_f32 s0, s1, s2", form: s_add_f16}
  s_mul_hi_i32: {class: salu, example: "s_mul_hi_i32 s0, s1, s2", form: s_bfm_b32}
  s_mul_hi_u32: {class: salu, example: "s_mul_hi_u32 s0, s1, s2", form: s_bfm_b32}
  s_mul_i32: {class: salu, example: "s_mul_i32 s0, s1, s2", form: s_bfm_b32}
  s_mul_u64: {class: salu, example: "s_mul_u64 s[0:1], s[2:3], s[4:5]"}
  s_mulk_i32: {class: salu, example: "s_mulk_i32 s0, 0x0"}
  s_nand_b32: {class: salu, example: "s_nand_b32 s0, s1, s2", form: s_or_b32}
  s_nand_b64: {class: salu, example: "s_nand_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_nand_saveexec_b32: {class: salu, example: "s_nand_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_nand_saveexec_b64: {class: salu, example: "s_nand_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_nop: {class: control, example: "s_nop 0"}
  s_nor_b32: {class: salu, example: "s_nor_b32 s0, s1, s2", form: s_or_b32}
  s_nor_b64: {class: salu, example: "s_nor_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_nor_saveexec_b32: {class: salu, example: "s_nor_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_nor_saveexec_b64: {class: salu, example: "s_nor_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_not_b32: {class: salu, example: "s_not_b32 s0, s1", form: s_abs_i32}
  s_not_b64: {class: salu, example: "s_not_b64 s[0:1], s[2:3]"}
  s_or_b32: {class: salu, example: "s_or_b32 s0, s1, s2"}
  s_or_b64: {class: salu, example: "s_or_b64 s[0:1], s[2:3], s[4:5]"}
  s_or_not0_saveexec_b32: {class: salu, aliases: [s_orn1_saveexec_b32], example: "s_or_not0_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_or_not0_saveexec_b64: {class: salu, aliases: [s_orn1_saveexec_b64], example: "s_or_not0_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_or_not1_b32: {class: salu, aliases: [s_orn2_b32], example: "s_or_not1_b32 s0, s1, s2", form: s_or_b32}
  s_or_not1_b64: {class: salu, aliases: [s_orn2_b64], example: "s_or_not1_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_or_not1_saveexec_b32: {class: salu, aliases: [s_orn2_saveexec_b32], example: "s_or_not1_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_or_not1_saveexec_b64: {class: salu, aliases: [s_orn2_saveexec_b64], example: "s_or_not1_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_or_saveexec_b32: {class: salu, example: "s_or_saveexec_b32 s0, s1"}
  s_or_saveexec_b64: {class: salu, example: "s_or_saveexec_b64 s[0:1], s[2:3]"}
  s_pack_hh_b32_b16: {class: salu, example: "s_pack_hh_b32_b16 s0, s1, s2", form: s_bfm_b32}
  s_pack_hl_b32_b16: {class: salu, example: "s_pack_hl_b32_b16 s0, s1, s2", form: s_bfm_b32}
  s_pack_lh_b32_b16: {class: salu, example: "s_pack_lh_b32_b16 s0, s1, s2", form: s_bfm_b32}
  s_pack_ll_b32_b16: {class: salu, example: "s_pack_ll_b32_b16 s0, s1, s2", form: s_bfm_b32}
  s_prefetch_data: {class: smem, load: true, traits: [prefetch], counters: [kmcnt], unordered: [kmcnt], example: "s_prefetch_data s[0:1], 0x0, s2, 0"}
  s_prefetch_data_pc_rel: {class: smem, load: true, traits: [prefetch], counters: [kmcnt], unordered: [kmcnt], example: "s_prefetch_data_pc_rel 0x0, s0, 0"}
  s_prefetch_inst: {class: smem, load: true, traits: [prefetch], counters: [kmcnt], unordered: [kmcnt], example: "s_prefetch_inst s[0:1], 0x0, s2, 0", form: s_prefetch_data}
  s_prefetch_inst_pc_rel: {class: smem, load: true, traits: [prefetch], counters: [kmcnt], unordered: [kmcnt], example: "s_prefetch_inst_pc_rel 0x0, s0, 0", form: s_prefetch_data_pc_rel}
  s_quadmask_b32: {class: salu, example: "s_quadmask_b32 s0, s1", form: s_abs_i32}
  s_quadmask_b64: {class: salu, example: "s_quadmask_b64 s[0:1], s[2:3]", form: s_not_b64}
  s_rfe_b64: {class: control, branch: true, example: "s_rfe_b64 s[0:1]"}
  s_rndne_f16: {class: salu, example: "s_rndne_f16 s0, s1", form: s_ceil_f16}
  s_rndne_f32: {class: salu, example: "s_rndne_f32 s0, s1", form: s_ceil_f16}
  s_round_mode: {class: salu, example: "s_round_mode 0x0"}
  s_sendmsg: {class: control, counters: [kmcnt], example: "s_sendmsg sendmsg(MSG_INTERRUPT)"}
  s_sendmsg_rtn_b32: {class: control, counters: [kmcnt], example: "s_sendmsg_rtn_b32 s0, sendmsg(MSG_RTN_GET_REALTIME)"}
  s_sendmsg_rtn_b64: {class: control, counters: [kmcnt], example: "s_sendmsg_rtn_b64 s[0:1], sendmsg(MSG_RTN_GET_REALTIME)"}
  s_sendmsghalt: {class: control, counters: [kmcnt], example: "s_sendmsghalt sendmsg(MSG_INTERRUPT)", form: s_sendmsg}
  s_sethalt: {class: control, example: "s_sethalt 0", form: s_nop}
  s_setkill: {class: control, example: "s_setkill 0", form: s_nop}
  s_setpc_b64: {class: control, branch: true, example: "s_setpc_b64 s[0:1]"}
  s_setprio: {class: control, example: "s_setprio 0", form: s_nop}
  s_setreg_b32: {class: salu, example: "s_setreg_b32 hwreg(HW_REG_MODE), s0"}
  s_setreg_imm32_b32: {class: salu, example: "s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0"}
  s_sext_i32_i16: {class: salu, example: "s_sext_i32_i16 s0, s1", form: s_cls_i32}
  s_sext_i32_i8: {class: salu, example: "s_sext_i32_i8 s0, s1", form: s_cls_i32}
  s_sleep: {class: control, example: "s_sleep 0", form: s_nop}
  s_sleep_var: {class: control, example: "s_sleep_var s0"}
  s_sub_co_ci_u32: {class: salu, aliases: [s_subb_u32], example: "s_sub_co_ci_u32 s0, s1, s2", form: s_add_co_ci_u32}
  s_sub_co_i32: {class: salu, aliases: [s_sub_i32], example: "s_sub_co_i32 s0, s1, s2", form: s_or_b32}
  s_sub_co_u32: {class: salu, aliases: [s_sub_u32], example: "s_sub_co_u32 s0, s1, s2", form: s_or_b32}
  s_sub_f16: {class: salu, example: "s_sub_f16 s0, s1, s2", form: s_add_f16}
  s_sub_f32: {class: salu, example: "s_sub_f32 s0, s1, s2", form: s_add_f16}
  s_sub_nc_u64: {class: salu, aliases: [s_sub_u64], example: "s_sub_nc_u64 s[0:1], s[2:3], s[4:5]", form: s_mul_u64}
  s_swappc_b64: {class: control, branch: true, example: "s_swappc_b64 s[0:1], s[2:3]"}
  s_trap: {class: control, example: "s_trap 0", form: s_nop}
  s_trunc_f16: {class: salu, example: "s_trunc_f16 s0, s1", form: s_ceil_f16}
  s_trunc_f32: {class: salu, example: "s_trunc_f32 s0, s1", form: s_ceil_f16}
  s_ttracedata: {class: control, example: s_ttracedata}
  s_ttracedata_imm: {class: control, example: "s_ttracedata_imm 0x0", form: s_nop}
  s_version: {class: control, example: "s_version 0x0", form: s_nop}
  s_wait_alu: {class: control, aliases: [s_waitcnt_depctr], example: "s_wait_alu depctr_hold_cnt(0)", form: s_nop}
  s_wait_bvhcnt: {class: control, example: "s_wait_bvhcnt 0x0", form: s_nop}
  s_wait_dscnt: {class: control, example: "s_wait_dscnt 0x0", form: s_nop}
  s_wait_event: {class: control, example: "s_wait_event 0x0", form: s_nop}
  s_wait_expcnt: {class: control, example: "s_wait_expcnt 0x0", form: s_nop}
  s_wait_idle: {class: control, example: s_wait_idle, form: s_endpgm}
  s_wait_kmcnt: {class: control, example: "s_wait_kmcnt 0x0", form: s_nop}
  s_wait_loadcnt: {class: control, example: "s_wait_loadcnt 0x0", form: s_nop}
  s_wait_loadcnt_dscnt: {class: control, example: "s_wait_loadcnt_dscnt 0x0", form: s_nop}
  s_wait_samplecnt: {class: control, example: "s_wait_samplecnt 0x0", form: s_nop}
  s_wait_storecnt: {class: control, example: "s_wait_storecnt 0x0", form: s_nop}
  s_wait_storecnt_dscnt: {class: control, example: "s_wait_storecnt_dscnt 0x0", form: s_nop}
  s_waitcnt: {class: control, example: "s_waitcnt vmcnt(0)", form: s_nop}
  s_wakeup: {class: control, example: s_wakeup, form: s_endpgm}
  s_wqm_b32: {class: salu, example: "s_wqm_b32 s0, s1", form: s_abs_i32}
  s_wqm_b64: {class: salu, example: "s_wqm_b64 s[0:1], s[2:3]", form: s_not_b64}
  s_xnor_b32: {class: salu, example: "s_xnor_b32 s0, s1, s2", form: s_or_b32}
  s_xnor_b64: {class: salu, example: "s_xnor_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_xnor_saveexec_b32: {class: salu, example: "s_xnor_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_xnor_saveexec_b64: {class: salu, example: "s_xnor_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_xor_b32: {class: salu, example: "s_xor_b32 s0, s1, s2", form: s_or_b32}
  s_xor_b64: {class: salu, example: "s_xor_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_xor_saveexec_b32: {class: salu, example: "s_xor_saveexec_b32 s0, s1", form: s_or_saveexec_b32}
  s_xor_saveexec_b64: {class: salu, example: "s_xor_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  scratch_load_b128: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_dwordx4], example: "scratch_load_b128 v[0:3], v4, off"}
  scratch_load_b32: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_dword], example: "scratch_load_b32 v0, v1, off", form: scratch_load_i8}
  scratch_load_b64: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_dwordx2], example: "scratch_load_b64 v[0:1], v2, off"}
  scratch_load_b96: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_dwordx3], example: "scratch_load_b96 v[0:2], v3, off"}
  scratch_load_block: {class: vmem, load: true, counters: [loadcnt], example: "scratch_load_block v[0:31], v32, off"}
  scratch_load_d16_b16: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_short_d16], example: "scratch_load_d16_b16 v0, off, off", form: scratch_load_d16_i8}
  scratch_load_d16_hi_b16: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_short_d16_hi], example: "scratch_load_d16_hi_b16 v0, off, off", form: scratch_load_d16_i8}
  scratch_load_d16_hi_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_sbyte_d16_hi], example: "scratch_load_d16_hi_i8 v0, off, off", form: scratch_load_d16_i8}
  scratch_load_d16_hi_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_ubyte_d16_hi], example: "scratch_load_d16_hi_u8 v0, off, off", form: scratch_load_d16_i8}
  scratch_load_d16_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_sbyte_d16], example: "scratch_load_d16_i8 v0, off, off"}
  scratch_load_d16_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_ubyte_d16], example: "scratch_load_d16_u8 v0, off, off", form: scratch_load_d16_i8}
  scratch_load_i16: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_sshort], example: "scratch_load_i16 v0, v1, off", form: scratch_load_i8}
  scratch_load_i8: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_sbyte], example: "scratch_load_i8 v0, v1, off"}
  scratch_load_u16: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_ushort], example: "scratch_load_u16 v0, v1, off", form: scratch_load_i8}
  scratch_load_u8: {class: vmem, load: true, counters: [loadcnt], aliases: [scratch_load_ubyte], example: "scratch_load_u8 v0, v1, off", form: scratch_load_i8}
  scratch_store_b128: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [scratch_store_dwordx4], example: "scratch_store_b128 v4, v[0:3], off"}
  scratch_store_b16: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [scratch_store_short], example: "scratch_store_b16 v1, v0, off", form: scratch_store_b8}
  scratch_store_b32: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [scratch_store_dword], example: "scratch_store_b32 v1, v0, off", form: scratch_store_b8}
  scratch_store_b64: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [scratch_store_dwordx2], example: "scratch_store_b64 v2, v[0:1], off"}
  scratch_store_b8: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [scratch_store_byte], example: "scratch_store_b8 v1, v0, off"}
  scratch_store_b96: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [scratch_store_dwordx3], example: "scratch_store_b96 v3, v[0:2], off"}
  scratch_store_block: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "scratch_store_block v32, v[0:31], off"}
  scratch_store_d16_hi_b16: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [scratch_store_short_d16_hi], example: "scratch_store_d16_hi_b16 v1, v0, off", form: scratch_store_b8}
  scratch_store_d16_hi_b8: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [scratch_store_byte_d16_hi], example: "scratch_store_d16_hi_b8 v1, v0, off", form: scratch_store_b8}
  tbuffer_load_d16_format_x: {class: vmem, load: true, counters: [loadcnt], aliases: [tbuffer_load_format_d16_x], example: "tbuffer_load_d16_format_x v0, v1, s[0:3], s4 offen", form: buffer_load_d16_format_x}
  tbuffer_load_d16_format_xy: {class: vmem, load: true, counters: [loadcnt], aliases: [tbuffer_load_format_d16_xy], example: "tbuffer_load_d16_format_xy v0, v1, s[0:3], s4 offen", form: buffer_load_i8}
  tbuffer_load_d16_format_xyz: {class: vmem, load: true, counters: [loadcnt], aliases: [tbuffer_load_format_d16_xyz], example: "tbuffer_load_d16_format_xyz v[0:1], v2, s[0:3], s4 offen", form: buffer_load_d16_format_xyz}
  tbuffer_load_d16_format_xyzw: {class: vmem, load: true, counters: [loadcnt], aliases: [tbuffer_load_format_d16_xyzw], example: "tbuffer_load_d16_format_xyzw v[0:1], v2, s[0:3], s4 offen", form: buffer_load_b64}
  tbuffer_load_format_x: {class: vmem, load: true, counters: [loadcnt], example: "tbuffer_load_format_x v0, v1, s[0:3], s4 offen", form: buffer_load_i8}
  tbuffer_load_format_xy: {class: vmem, load: true, counters: [loadcnt], example: "tbuffer_load_format_xy v[0:1], v2, s[0:3], s4 offen", form: buffer_load_b64}
  tbuffer_load_format_xyz: {class: vmem, load: true, counters: [loadcnt], example: "tbuffer_load_format_xyz v[0:2], v3, s[0:3], s4 offen", form: buffer_load_b96}
  tbuffer_load_format_xyzw: {class: vmem, load: true, counters: [loadcnt], example: "tbuffer_load_format_xyzw v[0:3], v4, s[0:3], s4 offen", form: buffer_load_b128}
  tbuffer_store_d16_format_x: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [tbuffer_store_format_d16_x], example: "tbuffer_store_d16_format_x v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  tbuffer_store_d16_format_xy: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [tbuffer_store_format_d16_xy], example: "tbuffer_store_d16_format_xy v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  tbuffer_store_d16_format_xyz: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [tbuffer_store_format_d16_xyz], example: "tbuffer_store_d16_format_xyz v[0:1], v2, s[0:3], s4 offen", form: buffer_store_b64}
  tbuffer_store_d16_format_xyzw: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], aliases: [tbuffer_store_format_d16_xyzw], example: "tbuffer_store_d16_format_xyzw v[0:1], v2, s[0:3], s4 offen", form: buffer_store_b64}
  tbuffer_store_format_x: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "tbuffer_store_format_x v0, v1, s[0:3], s4 offen", form: buffer_store_b8}
  tbuffer_store_format_xy: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "tbuffer_store_format_xy v[0:1], v2, s[0:3], s4 offen", form: buffer_store_b64}
  tbuffer_store_format_xyz: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "tbuffer_store_format_xyz v[0:2], v3, s[0:3], s4 offen", form: buffer_store_b96}
  tbuffer_store_format_xyzw: {class: vmem, store: true, counters: [storecnt], unordered: [storecnt], example: "tbuffer_store_format_xyzw v[0:3], v4, s[0:3], s4 offen", form: buffer_store_b128}
  v_add3_u32: {aliases: [v_add3_nc_u32], example: "v_add3_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_add_co_ci_u32: {example: "v_add_co_ci_u32 v0, vcc_lo, v1, v2, vcc_lo"}
  v_add_co_u32: {example: "v_add_co_u32 v0, s0, v1, v2"}
  v_add_f16: {traits: [partial_write], example: "v_add_f16 v0, v1, v2"}
  v_add_f32: {example: "v_add_f32 v0, v1, v2"}
  v_add_f64: {example: "v_add_f64 v[0:1], v[2:3], v[4:5]"}
  v_add_lshl_u32: {example: "v_add_lshl_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_add_nc_i16: {traits: [partial_write], example: "v_add_nc_i16 v0, v1, v2", form: v_or_b16}
  v_add_nc_i32: {aliases: [v_add_i32], example: "v_add_nc_i32 v0, v1, v2", form: v_bfm_b32}
  v_add_nc_u16: {traits: [partial_write], example: "v_add_nc_u16 v0, v1, v2", form: v_or_b16}
  v_add_nc_u32: {aliases: [v_add_u32], example: "v_add_nc_u32 v0, v1, v2", form: v_or_b32}
  v_alignbit_b32: {example: "v_alignbit_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_alignbyte_b32: {example: "v_alignbyte_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_and_b16: {traits: [partial_write], example: "v_and_b16 v0, v1, v2", form: v_or_b16}
  v_and_b32: {example: "v_and_b32 v0, v1, v2", form: v_or_b32}
  v_and_or_b32: {example: "v_and_or_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_ashrrev_i16: {traits: [partial_write], example: "v_ashrrev_i16 v0, v1, v2", form: v_or_b16}
  v_ashrrev_i32: {example: "v_ashrrev_i32 v0, v1, v2", form: v_or_b32}
  v_ashrrev_i64: {example: "v_ashrrev_i64 v[0:1], v2, v[4:5]"}
  v_bcnt_u32_b32: {example: "v_bcnt_u32_b32 v0, v1, v2", form: v_bfm_b32}
  v_bfe_i32: {example: "v_bfe_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_bfe_u32: {example: "v_bfe_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_bfi_b32: {example: "v_bfi_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_bfm_b32: {example: "v_bfm_b32 v0, v1, v2"}
  v_bfrev_b32: {example: "v_bfrev_b32 v0, v1", form: v_cls_i32}
  v_ceil_f16: {traits: [partial_write], example: "v_ceil_f16 v0, v1"}
  v_ceil_f32: {example: "v_ceil_f32 v0, v1"}
  v_ceil_f64: {example: "v_ceil_f64 v[0:1], v[2:3]"}
  v_cls_i32: {aliases: [v_ffbh_i32], example: "v_cls_i32 v0, v1"}
  v_clz_i32_u32: {aliases: [v_ffbh_u32], example: "v_clz_i32_u32 v0, v1", form: v_cls_i32}
  v_cmp_class_f16: {example: "v_cmp_class_f16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_class_f32: {example: "v_cmp_class_f32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_class_f64: {example: "v_cmp_class_f64 vcc_lo, v[0:1], v2"}
  v_cmp_eq_f16: {example: "v_cmp_eq_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_eq_f32: {example: "v_cmp_eq_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_eq_f64: {example: "v_cmp_eq_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_eq_i16: {example: "v_cmp_eq_i16 vcc_lo, v0, v1"}
  v_cmp_eq_i32: {example: "v_cmp_eq_i32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_eq_i64: {example: "v_cmp_eq_i64 vcc_lo, v[0:1], v[2:3]"}
  v_cmp_eq_u16: {example: "v_cmp_eq_u16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_eq_u32: {example: "v_cmp_eq_u32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_eq_u64: {example: "v_cmp_eq_u64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_ge_f16: {example: "v_cmp_ge_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_ge_f32: {example: "v_cmp_ge_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_ge_f64: {example: "v_cmp_ge_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_ge_i16: {example: "v_cmp_ge_i16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_ge_i32: {example: "v_cmp_ge_i32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_ge_i64: {example: "v_cmp_ge_i64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_ge_u16: {example: "v_cmp_ge_u16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_ge_u32: {example: "v_cmp_ge_u32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_ge_u64: {example: "v_cmp_ge_u64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_gt_f16: {example: "v_cmp_gt_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_gt_f32: {example: "v_cmp_gt_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_gt_f64: {example: "v_cmp_gt_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_gt_i16: {example: "v_cmp_gt_i16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_gt_i32: {example: "v_cmp_gt_i32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_gt_i64: {example: "v_cmp_gt_i64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_gt_u16: {example: "v_cmp_gt_u16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_gt_u32: {example: "v_cmp_gt_u32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_gt_u64: {example: "v_cmp_gt_u64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_le_f16: {example: "v_cmp_le_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_le_f32: {example: "v_cmp_le_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_le_f64: {example: "v_cmp_le_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_le_i16: {example: "v_cmp_le_i16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_le_i32: {example: "v_cmp_le_i32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_le_i64: {example: "v_cmp_le_i64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_le_u16: {example: "v_cmp_le_u16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_le_u32: {example: "v_cmp_le_u32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_le_u64: {example: "v_cmp_le_u64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_lg_f16: {example: "v_cmp_lg_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_lg_f32: {example: "v_cmp_lg_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_lg_f64: {example: "v_cmp_lg_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_lt_f16: {example: "v_cmp_lt_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_lt_f32: {example: "v_cmp_lt_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_lt_f64: {example: "v_cmp_lt_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_lt_i16: {example: "v_cmp_lt_i16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_lt_i32: {example: "v_cmp_lt_i32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_lt_i64: {example: "v_cmp_lt_i64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_lt_u16: {example: "v_cmp_lt_u16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_lt_u32: {example: "v_cmp_lt_u32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_lt_u64: {example: "v_cmp_lt_u64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_ne_i16: {example: "v_cmp_ne_i16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_ne_i32: {example: "v_cmp_ne_i32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_ne_i64: {example: "v_cmp_ne_i64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_ne_u16: {example: "v_cmp_ne_u16 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_ne_u32: {example: "v_cmp_ne_u32 vcc_lo, v0, v1", form: v_cmp_eq_i16}
  v_cmp_ne_u64: {example: "v_cmp_ne_u64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_eq_i64}
  v_cmp_neq_f16: {example: "v_cmp_neq_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_neq_f32: {example: "v_cmp_neq_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_neq_f64: {example: "v_cmp_neq_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_nge_f16: {example: "v_cmp_nge_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_nge_f32: {example: "v_cmp_nge_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_nge_f64: {example: "v_cmp_nge_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_ngt_f16: {example: "v_cmp_ngt_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_ngt_f32: {example: "v_cmp_ngt_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_ngt_f64: {example: "v_cmp_ngt_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_nle_f16: {example: "v_cmp_nle_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_nle_f32: {example: "v_cmp_nle_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_nle_f64: {example: "v_cmp_nle_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_nlg_f16: {example: "v_cmp_nlg_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_nlg_f32: {example: "v_cmp_nlg_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_nlg_f64: {example: "v_cmp_nlg_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_nlt_f16: {example: "v_cmp_nlt_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_nlt_f32: {example: "v_cmp_nlt_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_nlt_f64: {example: "v_cmp_nlt_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmp_o_f16: {example: "v_cmp_o_f16 vcc_lo, v0, v1"}
  v_cmp_o_f32: {example: "v_cmp_o_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_o_f64: {example: "v_cmp_o_f64 vcc_lo, v[0:1], v[2:3]"}
  v_cmp_u_f16: {example: "v_cmp_u_f16 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_u_f32: {example: "v_cmp_u_f32 vcc_lo, v0, v1", form: v_cmp_o_f16}
  v_cmp_u_f64: {example: "v_cmp_u_f64 vcc_lo, v[0:1], v[2:3]", form: v_cmp_o_f64}
  v_cmpx_class_f16: {example: "v_cmpx_class_f16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_class_f32: {example: "v_cmpx_class_f32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_class_f64: {example: "v_cmpx_class_f64 v[0:1], v2"}
  v_cmpx_eq_f16: {example: "v_cmpx_eq_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_eq_f32: {example: "v_cmpx_eq_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_eq_f64: {example: "v_cmpx_eq_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_eq_i16: {example: "v_cmpx_eq_i16 v0, v1"}
  v_cmpx_eq_i32: {example: "v_cmpx_eq_i32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_eq_i64: {example: "v_cmpx_eq_i64 v[0:1], v[2:3]"}
  v_cmpx_eq_u16: {example: "v_cmpx_eq_u16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_eq_u32: {example: "v_cmpx_eq_u32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_eq_u64: {example: "v_cmpx_eq_u64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_ge_f16: {example: "v_cmpx_ge_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_ge_f32: {example: "v_cmpx_ge_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_ge_f64: {example: "v_cmpx_ge_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_ge_i16: {example: "v_cmpx_ge_i16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_ge_i32: {example: "v_cmpx_ge_i32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_ge_i64: {example: "v_cmpx_ge_i64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_ge_u16: {example: "v_cmpx_ge_u16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_ge_u32: {example: "v_cmpx_ge_u32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_ge_u64: {example: "v_cmpx_ge_u64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_gt_f16: {example: "v_cmpx_gt_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_gt_f32: {example: "v_cmpx_gt_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_gt_f64: {example: "v_cmpx_gt_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_gt_i16: {example: "v_cmpx_gt_i16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_gt_i32: {example: "v_cmpx_gt_i32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_gt_i64: {example: "v_cmpx_gt_i64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_gt_u16: {example: "v_cmpx_gt_u16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_gt_u32: {example: "v_cmpx_gt_u32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_gt_u64: {example: "v_cmpx_gt_u64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_le_f16: {example: "v_cmpx_le_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_le_f32: {example: "v_cmpx_le_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_le_f64: {example: "v_cmpx_le_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_le_i16: {example: "v_cmpx_le_i16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_le_i32: {example: "v_cmpx_le_i32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_le_i64: {example: "v_cmpx_le_i64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_le_u16: {example: "v_cmpx_le_u16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_le_u32: {example: "v_cmpx_le_u32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_le_u64: {example: "v_cmpx_le_u64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_lg_f16: {example: "v_cmpx_lg_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_lg_f32: {example: "v_cmpx_lg_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_lg_f64: {example: "v_cmpx_lg_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_lt_f16: {example: "v_cmpx_lt_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_lt_f32: {example: "v_cmpx_lt_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_lt_f64: {example: "v_cmpx_lt_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_lt_i16: {example: "v_cmpx_lt_i16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_lt_i32: {example: "v_cmpx_lt_i32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_lt_i64: {example: "v_cmpx_lt_i64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_lt_u16: {example: "v_cmpx_lt_u16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_lt_u32: {example: "v_cmpx_lt_u32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_lt_u64: {example: "v_cmpx_lt_u64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_ne_i16: {example: "v_cmpx_ne_i16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_ne_i32: {example: "v_cmpx_ne_i32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_ne_i64: {example: "v_cmpx_ne_i64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_ne_u16: {example: "v_cmpx_ne_u16 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_ne_u32: {example: "v_cmpx_ne_u32 v0, v1", form: v_cmpx_eq_i16}
  v_cmpx_ne_u64: {example: "v_cmpx_ne_u64 v[0:1], v[2:3]", form: v_cmpx_eq_i64}
  v_cmpx_neq_f16: {example: "v_cmpx_neq_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_neq_f32: {example: "v_cmpx_neq_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_neq_f64: {example: "v_cmpx_neq_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_nge_f16: {example: "v_cmpx_nge_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_nge_f32: {example: "v_cmpx_nge_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_nge_f64: {example: "v_cmpx_nge_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_ngt_f16: {example: "v_cmpx_ngt_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_ngt_f32: {example: "v_cmpx_ngt_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_ngt_f64: {example: "v_cmpx_ngt_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_nle_f16: {example: "v_cmpx_nle_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_nle_f32: {example: "v_cmpx_nle_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_nle_f64: {example: "v_cmpx_nle_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_nlg_f16: {example: "v_cmpx_nlg_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_nlg_f32: {example: "v_cmpx_nlg_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_nlg_f64: {example: "v_cmpx_nlg_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_nlt_f16: {example: "v_cmpx_nlt_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_nlt_f32: {example: "v_cmpx_nlt_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_nlt_f64: {example: "v_cmpx_nlt_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cmpx_o_f16: {example: "v_cmpx_o_f16 v0, v1"}
  v_cmpx_o_f32: {example: "v_cmpx_o_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_o_f64: {example: "v_cmpx_o_f64 v[0:1], v[2:3]"}
  v_cmpx_u_f16: {example: "v_cmpx_u_f16 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_u_f32: {example: "v_cmpx_u_f32 v0, v1", form: v_cmpx_o_f16}
  v_cmpx_u_f64: {example: "v_cmpx_u_f64 v[0:1], v[2:3]", form: v_cmpx_o_f64}
  v_cndmask_b16: {traits: [partial_write], example: "v_cndmask_b16 v0, v1, v2, s0"}
  v_cndmask_b32: {example: "v_cndmask_b32 v0, v1, v2, vcc_lo"}
  v_cos_f16: {traits: [transcendental, partial_write], example: "v_cos_f16 v0, v1"}
  v_cos_f32: {traits: [transcendental], example: "v_cos_f32 v0, v1"}
  v_ctz_i32_b32: {aliases: [v_ffbl_b32], example: "v_ctz_i32_b32 v0, v1", form: v_cls_i32}
  v_cubeid_f32: {example: "v_cubeid_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cubema_f32: {example: "v_cubema_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cubesc_f32: {example: "v_cubesc_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cubetc_f32: {example: "v_cubetc_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cvt_f16_f32: {traits: [partial_write], example: "v_cvt_f16_f32 v0, v1", form: v_ceil_f16}
  v_cvt_f16_i16: {traits: [partial_write], example: "v_cvt_f16_i16 v0, v1", form: v_ceil_f16}
  v_cvt_f16_u16: {traits: [partial_write], example: "v_cvt_f16_u16 v0, v1", form: v_ceil_f16}
  v_cvt_f32_bf8: {example: "v_cvt_f32_bf8 v0, v1", form: v_ceil_f32}
  v_cvt_f32_f16: {example: "v_cvt_f32_f16 v0, v1", form: v_ceil_f32}
  v_cvt_f32_f64: {example: "v_cvt_f32_f64 v0, v[2:3]"}
  v_cvt_f32_fp8: {example: "v_cvt_f32_fp8 v0, v1", form: v_ceil_f32}
  v_cvt_f32_i32: {example: "v_cvt_f32_i32 v0, v1", form: v_ceil_f32}
  v_cvt_f32_u32: {example: "v_cvt_f32_u32 v0, v1", form: v_ceil_f32}
  v_cvt_f32_ubyte0: {example: "v_cvt_f32_ubyte0 v0, v1", form: v_cls_i32}
  v_cvt_f32_ubyte1: {example: "v_cvt_f32_ubyte1 v0, v1", form: v_cls_i32}
  v_cvt_f32_ubyte2: {example: "v_cvt_f32_ubyte2 v0, v1", form: v_cls_i32}
  v_cvt_f32_ubyte3: {example: "v_cvt_f32_ubyte3 v0, v1", form: v_cls_i32}
  v_cvt_f64_f32: {example: "v_cvt_f64_f32 v[0:1], v2"}
  v_cvt_f64_i32: {example: "v_cvt_f64_i32 v[0:1], v2", form: v_cvt_f64_f32}
  v_cvt_f64_u32: {example: "v_cvt_f64_u32 v[0:1], v2", form: v_cvt_f64_f32}
  v_cvt_floor_i32_f32: {aliases: [v_cvt_flr_i32_f32], example: "v_cvt_floor_i32_f32 v0, v1", form: v_cls_i32}
  v_cvt_i16_f16: {traits: [partial_write], example: "v_cvt_i16_f16 v0, v1", form: v_ceil_f16}
  v_cvt_i32_f32: {example: "v_cvt_i32_f32 v0, v1", form: v_ceil_f32}
  v_cvt_i32_f64: {example: "v_cvt_i32_f64 v0, v[2:3]", form: v_cvt_f32_f64}
  v_cvt_i32_i16: {example: "v_cvt_i32_i16 v0, v1", form: v_cls_i32}
  v_cvt_nearest_i32_f32: {aliases: [v_cvt_rpi_i32_f32], example: "v_cvt_nearest_i32_f32 v0, v1", form: v_cls_i32}
  v_cvt_norm_i16_f16: {traits: [partial_write], example: "v_cvt_norm_i16_f16 v0, v1", form: v_ceil_f16}
  v_cvt_norm_u16_f16: {traits: [partial_write], example: "v_cvt_norm_u16_f16 v0, v1", form: v_ceil_f16}
  v_cvt_off_f32_i4: {example: "v_cvt_off_f32_i4 v0, v1", form: v_cls_i32}
  v_cvt_pk_bf8_f32: {traits: [partial_write], example: "v_cvt_pk_bf8_f32 v0, v1, v2"}
  v_cvt_pk_f32_bf8: {example: "v_cvt_pk_f32_bf8 v[0:1], v2"}
  v_cvt_pk_f32_fp8: {example: "v_cvt_pk_f32_fp8 v[0:1], v2", form: v_cvt_pk_f32_bf8}
  v_cvt_pk_fp8_f32: {traits: [partial_write], example: "v_cvt_pk_fp8_f32 v0, v1, v2", form: v_cvt_pk_bf8_f32}
  v_cvt_pk_i16_f32: {example: "v_cvt_pk_i16_f32 v0, v1, v2", form: v_ldexp_f32}
  v_cvt_pk_i16_i32: {example: "v_cvt_pk_i16_i32 v0, v1, v2", form: v_bfm_b32}
  v_cvt_pk_norm_i16_f16: {aliases: [v_cvt_pknorm_i16_f16], example: "v_cvt_pk_norm_i16_f16 v0, v1, v2", form: v_ldexp_f32}
  v_cvt_pk_norm_i16_f32: {aliases: [v_cvt_pknorm_i16_f32], example: "v_cvt_pk_norm_i16_f32 v0, v1, v2", form: v_bfm_b32}
  v_cvt_pk_norm_u16_f16: {aliases: [v_cvt_pknorm_u16_f16], example: "v_cvt_pk_norm_u16_f16 v0, v1, v2", form: v_ldexp_f32}
  v_cvt_pk_norm_u16_f32: {aliases: [v_cvt_pknorm_u16_f32], example: "v_cvt_pk_norm_u16_f32 v0, v1, v2", form: v_bfm_b32}
  v_cvt_pk_rtz_f16_f32: {aliases: [v_cvt_pkrtz_f16_f32], example: "v_cvt_pk_rtz_f16_f32 v0, v1, v2", form: v_add_f32}
  v_cvt_pk_u16_f32: {example: "v_cvt_pk_u16_f32 v0, v1, v2", form: v_ldexp_f32}
  v_cvt_pk_u16_u32: {example: "v_cvt_pk_u16_u32 v0, v1, v2", form: v_bfm_b32}
  v_cvt_pk_u8_f32: {example: "v_cvt_pk_u8_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cvt_sr_bf8_f32: {traits: [partial_write], example: "v_cvt_sr_bf8_f32 v0, v1, v2", form: v_cvt_pk_bf8_f32}
  v_cvt_sr_fp8_f32: {traits: [partial_write], example: "v_cvt_sr_fp8_f32 v0, v1, v2", form: v_cvt_pk_bf8_f32}
  v_cvt_u16_f16: {traits: [partial_write], example: "v_cvt_u16_f16 v0, v1", form: v_ceil_f16}
  v_cvt_u32_f32: {example: "v_cvt_u32_f32 v0, v1", form: v_ceil_f32}
  v_cvt_u32_f64: {example: "v_cvt_u32_f64 v0, v[2:3]", form: v_cvt_f32_f64}
  v_cvt_u32_u16: {example: "v_cvt_u32_u16 v0, v1", form: v_cls_i32}
  v_div_fixup_f16: {traits: [partial_write], example: "v_div_fixup_f16 v0, v1, v2, v3", form: v_fma_f16}
  v_div_fixup_f32: {example: "v_div_fixup_f32 v0, v1, v2, v3", form: v_pk_fma_f16}
  v_div_fixup_f64: {example: "v_div_fixup_f64 v[0:1], v[2:3], v[4:5], v[6:7]"}
  v_div_fmas_f32: {example: "v_div_fmas_f32 v0, v1, v2, v3"}
  v_div_fmas_f64: {example: "v_div_fmas_f64 v[0:1], v[2:3], v[4:5], v[6:7]"}
  v_div_scale_f32: {example: "v_div_scale_f32 v0, s0, v1, v2, v3"}
  v_div_scale_f64: {example: "v_div_scale_f64 v[0:1], s0, v[2:3], v[4:5], v[6:7]"}
  v_dot2_bf16_bf16: {traits: [dot, partial_write], example: "v_dot2_bf16_bf16 v0, v1, v2, v3", form: v_dot2_f16_f16}
  v_dot2_f16_f16: {traits: [dot, partial_write], example: "v_dot2_f16_f16 v0, v1, v2, v3"}
  v_dot2_f32_bf16: {traits: [dot], example: "v_dot2_f32_bf16 v0, v1, v2, v3", form: v_dot2_f32_f16}
  v_dot2_f32_f16: {traits: [dot], example: "v_dot2_f32_f16 v0, v1, v2, v3"}
  v_dot4_f32_bf8_bf8: {traits: [dot], example: "v_dot4_f32_bf8_bf8 v0, v1, v2, v3", form: v_dot2_f32_f16}
  v_dot4_f32_bf8_fp8: {traits: [dot], example: "v_dot4_f32_bf8_fp8 v0, v1, v2, v3", form: v_dot2_f32_f16}
  v_dot4_f32_fp8_bf8: {traits: [dot], example: "v_dot4_f32_fp8_bf8 v0, v1, v2, v3", form: v_dot2_f32_f16}
  v_dot4_f32_fp8_fp8: {traits: [dot], example: "v_dot4_f32_fp8_fp8 v0, v1, v2, v3", form: v_dot2_f32_f16}
  v_dot4_i32_iu8: {traits: [dot], aliases: [v_dot4_i32_i8], example: "v_dot4_i32_iu8 v0, v1, v2, v3", form: v_dot4_u32_u8}
  v_dot4_u32_u8: {traits: [dot], example: "v_dot4_u32_u8 v0, v1, v2, v3"}
  v_dot8_i32_iu4: {traits: [dot], aliases: [v_dot8_i32_i4], example: "v_dot8_i32_iu4 v0, v1, v2, v3", form: v_dot4_u32_u8}
  v_dot8_u32_u4: {traits: [dot], example: "v_dot8_u32_u4 v0, v1, v2, v3", form: v_dot4_u32_u8}
  v_dual_add_f32: {example: "v_dual_add_f32 v0, v2, v3 :: v_dual_mov_b32 v1, v4"}
  v_dual_add_nc_u32: {example: "v_dual_mov_b32 v0, v2 :: v_dual_add_nc_u32 v1, v3, v4", form: v_dual_and_b32}
  v_dual_and_b32: {example: "v_dual_mov_b32 v0, v2 :: v_dual_and_b32 v1, v3, v4"}
  v_dual_cndmask_b32: {example: "v_dual_cndmask_b32 v0, v2, v3 :: v_dual_mov_b32 v1, v4"}
  v_dual_dot2acc_f32_bf16: {traits: [dot], example: "v_dual_dot2acc_f32_bf16 v0, v2, v3 :: v_dual_mov_b32 v1, v4", form: v_dual_dot2acc_f32_f16}
  v_dual_dot2acc_f32_f16: {traits: [dot], example: "v_dual_dot2acc_f32_f16 v0, v2, v3 :: v_dual_mov_b32 v1, v4"}
  v_dual_fmaak_f32: {example: "v_dual_fmaak_f32 v0, v2, v3, 0x0 :: v_dual_mov_b32 v1, v4"}
  v_dual_fmac_f32: {example: "v_dual_fmac_f32 v0, v2, v3 :: v_dual_mov_b32 v1, v4"}
  v_dual_fmamk_f32: {example: "v_dual_fmamk_f32 v0, v2, 0x0, v3 :: v_dual_mov_b32 v1, v4"}
  v_dual_lshlrev_b32: {example: "v_dual_mov_b32 v0, v2 :: v_dual_lshlrev_b32 v1, v3, v4", form: v_dual_and_b32}
  v_dual_max_num_f32: {example: "v_dual_max_num_f32 v0, v2, v3 :: v_dual_mov_b32 v1, v4", form: v_dual_add_f32}
  v_dual_min_num_f32: {example: "v_dual_min_num_f32 v0, v2, v3 :: v_dual_mov_b32 v1, v4", form: v_dual_add_f32}
  v_dual_mov_b32: {example: "v_dual_mov_b32 v0, v2 :: v_dual_mov_b32 v1, v3"}
  v_dual_mul_dx9_zero_f32: {example: "v_dual_mul_dx9_zero_f32 v0, v2, v3 :: v_dual_mov_b32 v1, v4", form: v_dual_add_f32}
  v_dual_mul_f32: {example: "v_dual_mul_f32 v0, v2, v3 :: v_dual_mov_b32 v1, v4", form: v_dual_add_f32}
  v_dual_sub_f32: {example: "v_dual_sub_f32 v0, v2, v3 :: v_dual_mov_b32 v1, v4", form: v_dual_add_f32}
  v_dual_subrev_f32: {example: "v_dual_subrev_f32 v0, v2, v3 :: v_dual_mov_b32 v1, v4", form: v_dual_add_f32}
  v_exp_f16: {traits: [transcendental, partial_write], example: "v_exp_f16 v0, v1", form: v_cos_f16}
  v_exp_f32: {traits: [transcendental], example: "v_exp_f32 v0, v1", form: v_cos_f32}
  v_floor_f16: {traits: [partial_write], example: "v_floor_f16 v0, v1", form: v_ceil_f16}
  v_floor_f32: {example: "v_floor_f32 v0, v1", form: v_ceil_f32}
  v_floor_f64: {example: "v_floor_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_fma_dx9_zero_f32: {aliases: [v_fma_legacy_f32], example: "v_fma_dx9_zero_f32 v0, v1, v2, v3", form: v_pk_fma_f16}
  v_fma_f16: {traits: [partial_write], example: "v_fma_f16 v0, v1, v2, v3"}
  v_fma_f32: {example: "v_fma_f32 v0, v1, v2, v3"}
  v_fma_f64: {example: "v_fma_f64 v[0:1], v[2:3], v[4:5], v[6:7]"}
  v_fma_mix_f32: {example: "v_fma_mix_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_fma_mixhi_f16: {traits: [partial_write], example: "v_fma_mixhi_f16 v0, v1, v2, v3", form: v_fma_f16}
  v_fma_mixlo_f16: {traits: [partial_write], example: "v_fma_mixlo_f16 v0, v1, v2, v3", form: v_fma_f16}
  v_fmaak_f16: {traits: [partial_write], example: "v_fmaak_f16 v0, v1, v2, 0x0"}
  v_fmaak_f32: {example: "v_fmaak_f32 v0, v1, v2, 0x0"}
  v_fmac_f16: {traits: [partial_write], example: "v_fmac_f16 v0, v1, v2", form: v_add_f16}
  v_fmac_f32: {example: "v_fmac_f32 v0, v1, v2"}
  v_fmamk_f16: {traits: [partial_write], example: "v_fmamk_f16 v0, v1, 0x0, v2"}
  v_fmamk_f32: {example: "v_fmamk_f32 v0, v1, 0x0, v2"}
  v_fract_f16: {traits: [partial_write], example: "v_fract_f16 v0, v1", form: v_ceil_f16}
  v_fract_f32: {example: "v_fract_f32 v0, v1", form: v_ceil_f32}
  v_fract_f64: {example: "v_fract_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_frexp_exp_i16_f16: {traits: [partial_write], example: "v_frexp_exp_i16_f16 v0, v1", form: v_ceil_f16}
  v_frexp_exp_i32_f32: {example: "v_frexp_exp_i32_f32 v0, v1", form: v_ceil_f32}
  v_frexp_exp_i32_f64: {example: "v_frexp_exp_i32_f64 v0, v[2:3]", form: v_cvt_f32_f64}
  v_frexp_mant_f16: {traits: [partial_write], example: "v_frexp_mant_f16 v0, v1", form: v_ceil_f16}
  v_frexp_mant_f32: {example: "v_frexp_mant_f32 v0, v1", form: v_ceil_f32}
  v_frexp_mant_f64: {example: "v_frexp_mant_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_illegal: {example: v_illegal}
  v_interp_p10_f16_f32: {traits: [interpolation], example: "v_interp_p10_f16_f32 v0, v1, v2, v3", form: v_interp_p2_f32}
  v_interp_p10_f32: {traits: [interpolation], example: "v_interp_p10_f32 v0, v1, v2, v3", form: v_interp_p2_f32}
  v_interp_p10_rtz_f16_f32: {traits: [interpolation], example: "v_interp_p10_rtz_f16_f32 v0, v1, v2, v3"}
  v_interp_p2_f16_f32: {traits: [interpolation, partial_write], example: "v_interp_p2_f16_f32 v0, v1, v2, v3"}
  v_interp_p2_f32: {traits: [interpolation], aliases: [v_interp_p2_new_f32], example: "v_interp_p2_f32 v0, v1, v2, v3"}
  v_interp_p2_rtz_f16_f32: {traits: [interpolation, partial_write], example: "v_interp_p2_rtz_f16_f32 v0, v1, v2, v3"}
  v_ldexp_f16: {traits: [partial_write], example: "v_ldexp_f16 v0, v1, v2", form: v_add_f16}
  v_ldexp_f32: {example: "v_ldexp_f32 v0, v1, v2"}
  v_ldexp_f64: {example: "v_ldexp_f64 v[0:1], v[2:3], v4"}
  v_lerp_u8: {example: "v_lerp_u8 v0, v1, v2, v3", form: v_sad_u8}
  v_log_f16: {traits: [transcendental, partial_write], example: "v_log_f16 v0, v1", form: v_cos_f16}
  v_log_f32: {traits: [transcendental], example: "v_log_f32 v0, v1", form: v_cos_f32}
  v_lshl_add_u32: {example: "v_lshl_add_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_lshl_or_b32: {example: "v_lshl_or_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_lshlrev_b16: {traits: [partial_write], example: "v_lshlrev_b16 v0, v1, v2", form: v_or_b16}
  v_lshlrev_b32: {example: "v_lshlrev_b32 v0, v1, v2", form: v_or_b32}
  v_lshlrev_b64: {example: "v_lshlrev_b64 v[0:1], v2, v[4:5]"}
  v_lshrrev_b16: {traits: [partial_write], example: "v_lshrrev_b16 v0, v1, v2", form: v_or_b16}
  v_lshrrev_b32: {example: "v_lshrrev_b32 v0, v1, v2", form: v_or_b32}
  v_lshrrev_b64: {example: "v_lshrrev_b64 v[0:1], v2, v[4:5]", form: v_ashrrev_i64}
  v_mad_co_i64_i32: {aliases: [v_mad_i64_i32], example: "v_mad_co_i64_i32 v[0:1], s0, v2, v3, v[4:5]"}
  v_mad_co_u64_u32: {aliases: [v_mad_u64_u32], example: "v_mad_co_u64_u32 v[0:1], s0, v2, v3, v[4:5]", form: v_mad_co_i64_i32}
  v_mad_i16: {traits: [partial_write], example: "v_mad_i16 v0, v1, v2, v3"}
  v_mad_i32_i16: {example: "v_mad_i32_i16 v0, v1, v2, v3", form: v_sad_u8}
  v_mad_i32_i24: {example: "v_mad_i32_i24 v0, v1, v2, v3", form: v_sad_u8}
  v_mad_u16: {traits: [partial_write], example: "v_mad_u16 v0, v1, v2, v3", form: v_mad_i16}
  v_mad_u32_u16: {example: "v_mad_u32_u16 v0, v1, v2, v3", form: v_sad_u8}
  v_mad_u32_u24: {example: "v_mad_u32_u24 v0, v1, v2, v3", form: v_sad_u8}
  v_max3_i16: {traits: [partial_write], example: "v_max3_i16 v0, v1, v2, v3", form: v_mad_i16}
  v_max3_i32: {example: "v_max3_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_max3_num_f16: {traits: [partial_write], aliases: [v_max3_f16], example: "v_max3_num_f16 v0, v1, v2, v3", form: v_fma_f16}
  v_max3_num_f32: {aliases: [v_max3_f32], example: "v_max3_num_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_max3_u16: {traits: [partial_write], example: "v_max3_u16 v0, v1, v2, v3", form: v_mad_i16}
  v_max3_u32: {example: "v_max3_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_max_i16: {traits: [partial_write], example: "v_max_i16 v0, v1, v2", form: v_or_b16}
  v_max_i32: {example: "v_max_i32 v0, v1, v2", form: v_or_b32}
  v_max_num_f16: {traits: [partial_write], aliases: [v_max_f16], example: "v_max_num_f16 v0, v1, v2", form: v_add_f16}
  v_max_num_f32: {aliases: [v_max_f32], example: "v_max_num_f32 v0, v1, v2", form: v_add_f32}
  v_max_num_f64: {aliases: [v_max_f64], example: "v_max_num_f64 v[0:1], v[2:3], v[4:5]", form: v_add_f64}
  v_max_u16: {traits: [partial_write], example: "v_max_u16 v0, v1, v2", form: v_or_b16}
  v_max_u32: {example: "v_max_u32 v0, v1, v2", form: v_or_b32}
  v_maximum3_f16: {traits: [partial_write], example: "v_maximum3_f16 v0, v1, v2, v3", form: v_mad_i16}
  v_maximum3_f32: {example: "v_maximum3_f32 v0, v1, v2, v3", form: v_sad_u8}
  v_maximum_f16: {traits: [partial_write], example: "v_maximum_f16 v0, v1, v2", form: v_or_b16}
  v_maximum_f32: {example: "v_maximum_f32 v0, v1, v2", form: v_bfm_b32}
  v_maximum_f64: {example: "v_maximum_f64 v[0:1], v[2:3], v[4:5]"}
  v_maximumminimum_f16: {traits: [partial_write], example: "v_maximumminimum_f16 v0, v1, v2, v3", form: v_mad_i16}
  v_maximumminimum_f32: {example: "v_maximumminimum_f32 v0, v1, v2, v3", form: v_sad_u8}
  v_maxmin_i32: {example: "v_maxmin_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_maxmin_num_f16: {traits: [partial_write], aliases: [v_maxmin_f16], example: "v_maxmin_num_f16 v0, v1, v2, v3", form: v_fma_f16}
  v_maxmin_num_f32: {aliases: [v_maxmin_f32], example: "v_maxmin_num_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_maxmin_u32: {example: "v_maxmin_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_mbcnt_hi_u32_b32: {example: "v_mbcnt_hi_u32_b32 v0, v1, v2", form: v_bfm_b32}
  v_mbcnt_lo_u32_b32: {example: "v_mbcnt_lo_u32_b32 v0, v1, v2", form: v_bfm_b32}
  v_med3_i16: {traits: [partial_write], example: "v_med3_i16 v0, v1, v2, v3", form: v_mad_i16}
  v_med3_i32: {example: "v_med3_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_med3_num_f16: {traits: [partial_write], aliases: [v_med3_f16], example: "v_med3_num_f16 v0, v1, v2, v3", form: v_fma_f16}
  v_med3_num_f32: {aliases: [v_med3_f32], example: "v_med3_num_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_med3_u16: {traits: [partial_write], example: "v_med3_u16 v0, v1, v2, v3", form: v_mad_i16}
  v_med3_u32: {example: "v_med3_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_min3_i16: {traits: [partial_write], example: "v_min3_i16 v0, v1, v2, v3", form: v_mad_i16}
  v_min3_i32: {example: "v_min3_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_min3_num_f16: {traits: [partial_write], aliases: [v_min3_f16], example: "v_min3_num_f16 v0, v1, v2, v3", form: v_fma_f16}
  v_min3_num_f32: {aliases: [v_min3_f32], example: "v_min3_num_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_min3_u16: {traits: [partial_write], example: "v_min3_u16 v0, v1, v2, v3", form: v_mad_i16}
  v_min3_u32: {example: "v_min3_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_min_i16: {traits: [partial_write], example: "v_min_i16 v0, v1, v2", form: v_or_b16}
  v_min_i32: {example: "v_min_i32 v0, v1, v2", form: v_or_b32}
  v_min_num_f16: {traits: [partial_write], aliases: [v_min_f16], example: "v_min_num_f16 v0, v1, v2", form: v_add_f16}
  v_min_num_f32: {aliases: [v_min_f32], example: "v_min_num_f32 v0, v1, v2", form: v_add_f32}
  v_min_num_f64: {aliases: [v_min_f64], example: "v_min_num_f64 v[0:1], v[2:3], v[4:5]", form: v_add_f64}
  v_min_u16: {traits: [partial_write], example: "v_min_u16 v0, v1, v2", form: v_or_b16}
  v_min_u32: {example: "v_min_u32 v0, v1, v2", form: v_or_b32}
  v_minimum3_f16: {traits: [partial_write], example: "v_minimum3_f16 v0, v1, v2, v3", form: v_mad_i16}
  v_minimum3_f32: {example: "v_minimum3_f32 v0, v1, v2, v3", form: v_sad_u8}
  v_minimum_f16: {traits: [partial_write], example: "v_minimum_f16 v0, v1, v2", form: v_or_b16}
  v_minimum_f32: {example: "v_minimum_f32 v0, v1, v2", form: v_bfm_b32}
  v_minimum_f64: {example: "v_minimum_f64 v[0:1], v[2:3], v[4:5]", form: v_maximum_f64}
  v_minimummaximum_f16: {traits: [partial_write], example: "v_minimummaximum_f16 v0, v1, v2, v3", form: v_mad_i16}
  v_minimummaximum_f32: {example: "v_minimummaximum_f32 v0, v1, v2, v3", form: v_sad_u8}
  v_minmax_i32: {example: "v_minmax_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_minmax_num_f16: {traits: [partial_write], aliases: [v_minmax_f16], example: "v_minmax_num_f16 v0, v1, v2, v3", form: v_fma_f16}
  v_minmax_num_f32: {aliases: [v_minmax_f32], example: "v_minmax_num_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_minmax_u32: {example: "v_minmax_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_mov_b16: {traits: [partial_write], example: "v_mov_b16 v0.l, v1.l", example_features: "+real-true16"}
  v_mov_b32: {example: "v_mov_b32 v0, v1", form: v_cls_i32}
  v_movreld_b32: {example: "v_movreld_b32 v0, v1"}
  v_movrels_b32: {example: "v_movrels_b32 v0, v1"}
  v_movrelsd_2_b32: {example: "v_movrelsd_2_b32 v0, v1", form: v_movrels_b32}
  v_movrelsd_b32: {example: "v_movrelsd_b32 v0, v1", form: v_movrels_b32}
  v_mqsad_pk_u16_u8: {example: "v_mqsad_pk_u16_u8 v[0:1], v[2:3], v4, v[6:7]"}
  v_mqsad_u32_u8: {example: "v_mqsad_u32_u8 v[0:3], v[4:5], v6, v[8:11]"}
  v_msad_u8: {example: "v_msad_u8 v0, v1, v2, v3", form: v_sad_u8}
  v_mul_dx9_zero_f32: {aliases: [v_mul_legacy_f32], example: "v_mul_dx9_zero_f32 v0, v1, v2", form: v_add_f32}
  v_mul_f16: {traits: [partial_write], example: "v_mul_f16 v0, v1, v2", form: v_add_f16}
  v_mul_f32: {example: "v_mul_f32 v0, v1, v2", form: v_add_f32}
  v_mul_f64: {example: "v_mul_f64 v[0:1], v[2:3], v[4:5]", form: v_add_f64}
  v_mul_hi_i32: {example: "v_mul_hi_i32 v0, v1, v2"}
  v_mul_hi_i32_i24: {example: "v_mul_hi_i32_i24 v0, v1, v2", form: v_or_b32}
  v_mul_hi_u32: {example: "v_mul_hi_u32 v0, v1, v2", form: v_mul_hi_i32}
  v_mul_hi_u32_u24: {example: "v_mul_hi_u32_u24 v0, v1, v2", form: v_or_b32}
  v_mul_i32_i24: {example: "v_mul_i32_i24 v0, v1, v2", form: v_or_b32}
  v_mul_lo_u16: {traits: [partial_write], example: "v_mul_lo_u16 v0, v1, v2", form: v_or_b16}
  v_mul_lo_u32: {example: "v_mul_lo_u32 v0, v1, v2", form: v_mul_hi_i32}
  v_mul_u32_u24: {example: "v_mul_u32_u24 v0, v1, v2", form: v_or_b32}
  v_mullit_f32: {example: "v_mullit_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_nop: {example: v_nop}
  v_not_b16: {traits: [partial_write], example: "v_not_b16 v0, v1"}
  v_not_b32: {example: "v_not_b32 v0, v1", form: v_cls_i32}
  v_or3_b32: {example: "v_or3_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_or_b16: {traits: [partial_write], example: "v_or_b16 v0, v1, v2"}
  v_or_b32: {example: "v_or_b32 v0, v1, v2"}
  v_pack_b32_f16: {example: "v_pack_b32_f16 v0, v1, v2", form: v_ldexp_f32}
  v_perm_b32: {example: "v_perm_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_permlane16_b32: {traits: [permlane], example: "v_permlane16_b32 v0, v1, s0, s1"}
  v_permlane16_var_b32: {traits: [permlane], example: "v_permlane16_var_b32 v0, v1, v2"}
  v_permlane64_b32: {traits: [permlane], example: "v_permlane64_b32 v0, v1"}
  v_permlanex16_b32: {traits: [permlane], example: "v_permlanex16_b32 v0, v1, s0, s1", form: v_permlane16_b32}
  v_permlanex16_var_b32: {traits: [permlane], example: "v_permlanex16_var_b32 v0, v1, v2", form: v_permlane16_var_b32}
  v_pipeflush: {example: v_pipeflush, form: v_nop}
  v_pk_add_f16: {example: "v_pk_add_f16 v0, v1, v2"}
  v_pk_add_i16: {example: "v_pk_add_i16 v0, v1, v2"}
  v_pk_add_u16: {example: "v_pk_add_u16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_ashrrev_i16: {example: "v_pk_ashrrev_i16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_fma_f16: {example: "v_pk_fma_f16 v0, v1, v2, v3"}
  v_pk_fmac_f16: {example: "v_pk_fmac_f16 v0, v1, v2"}
  v_pk_lshlrev_b16: {example: "v_pk_lshlrev_b16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_lshrrev_b16: {example: "v_pk_lshrrev_b16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_mad_i16: {example: "v_pk_mad_i16 v0, v1, v2, v3"}
  v_pk_mad_u16: {example: "v_pk_mad_u16 v0, v1, v2, v3", form: v_pk_mad_i16}
  v_pk_max_i16: {example: "v_pk_max_i16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_max_num_f16: {aliases: [v_pk_max_f16], example: "v_pk_max_num_f16 v0, v1, v2", form: v_pk_add_f16}
  v_pk_max_u16: {example: "v_pk_max_u16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_maximum_f16: {example: "v_pk_maximum_f16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_min_i16: {example: "v_pk_min_i16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_min_num_f16: {aliases: [v_pk_min_f16], example: "v_pk_min_num_f16 v0, v1, v2", form: v_pk_add_f16}
  v_pk_min_u16: {example: "v_pk_min_u16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_minimum_f16: {example: "v_pk_minimum_f16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_mul_f16: {example: "v_pk_mul_f16 v0, v1, v2", form: v_pk_add_f16}
  v_pk_mul_lo_u16: {example: "v_pk_mul_lo_u16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_sub_i16: {example: "v_pk_sub_i16 v0, v1, v2", form: v_pk_add_i16}
  v_pk_sub_u16: {example: "v_pk_sub_u16 v0, v1, v2", form: v_pk_add_i16}
  v_qsad_pk_u16_u8: {example: "v_qsad_pk_u16_u8 v[0:1], v[2:3], v4, v[6:7]"}
  v_rcp_f16: {traits: [transcendental, partial_write], example: "v_rcp_f16 v0, v1", form: v_cos_f16}
  v_rcp_f32: {traits: [transcendental], example: "v_rcp_f32 v0, v1", form: v_cos_f32}
  v_rcp_f64: {traits: [transcendental], example: "v_rcp_f64 v[0:1], v[2:3]"}
  v_rcp_iflag_f32: {traits: [transcendental], example: "v_rcp_iflag_f32 v0, v1", form: v_cos_f32}
  v_readfirstlane_b32: {traits: [lane_access], example: "v_readfirstlane_b32 s0, v0"}
  v_readlane_b32: {traits: [lane_access], example: "v_readlane_b32 s0, v0, s1"}
  v_rndne_f16: {traits: [partial_write], example: "v_rndne_f16 v0, v1", form: v_ceil_f16}
  v_rndne_f32: {example: "v_rndne_f32 v0, v1", form: v_ceil_f32}
  v_rndne_f64: {example: "v_rndne_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_rsq_f16: {traits: [transcendental, partial_write], example: "v_rsq_f16 v0, v1", form: v_cos_f16}
  v_rsq_f32: {traits: [transcendental], example: "v_rsq_f32 v0, v1", form: v_cos_f32}
  v_rsq_f64: {traits: [transcendental], example: "v_rsq_f64 v[0:1], v[2:3]", form: v_rcp_f64}
  v_s_exp_f16: {traits: [transcendental], example: "v_s_exp_f16 s0, s1"}
  v_s_exp_f32: {traits: [transcendental], example: "v_s_exp_f32 s0, s1", form: v_s_exp_f16}
  v_s_log_f16: {traits: [transcendental], example: "v_s_log_f16 s0, s1", form: v_s_exp_f16}
  v_s_log_f32: {traits: [transcendental], example: "v_s_log_f32 s0, s1", form: v_s_exp_f16}
  v_s_rcp_f16: {traits: [transcendental], example: "v_s_rcp_f16 s0, s1", form: v_s_exp_f16}
  v_s_rcp_f32: {traits: [transcendental], example: "v_s_rcp_f32 s0, s1", form: v_s_exp_f16}
  v_s_rsq_f16: {traits: [transcendental], example: "v_s_rsq_f16 s0, s1", form: v_s_exp_f16}
  v_s_rsq_f32: {traits: [transcendental], example: "v_s_rsq_f32 s0, s1", form: v_s_exp_f16}
  v_s_sqrt_f16: {traits: [transcendental], example: "v_s_sqrt_f16 s0, s1", form: v_s_exp_f16}
  v_s_sqrt_f32: {traits: [transcendental], example: "v_s_sqrt_f32 s0, s1", form: v_s_exp_f16}
  v_sad_hi_u8: {example: "v_sad_hi_u8 v0, v1, v2, v3", form: v_sad_u8}
  v_sad_u16: {example: "v_sad_u16 v0, v1, v2, v3", form: v_sad_u8}
  v_sad_u32: {example: "v_sad_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_sad_u8: {example: "v_sad_u8 v0, v1, v2, v3"}
  v_sat_pk_u8_i16: {traits: [partial_write], example: "v_sat_pk_u8_i16 v0, v1", form: v_not_b16}
  v_sin_f16: {traits: [transcendental, partial_write], example: "v_sin_f16 v0, v1", form: v_cos_f16}
  v_sin_f32: {traits: [transcendental], example: "v_sin_f32 v0, v1", form: v_cos_f32}
  v_sqrt_f16: {traits: [transcendental, partial_write], example: "v_sqrt_f16 v0, v1", form: v_cos_f16}
  v_sqrt_f32: {traits: [transcendental], example: "v_sqrt_f32 v0, v1", form: v_cos_f32}
  v_sqrt_f64: {traits: [transcendental], example: "v_sqrt_f64 v[0:1], v[2:3]", form: v_rcp_f64}
  v_sub_co_ci_u32: {example: "v_sub_co_ci_u32 v0, vcc_lo, v1, v2, vcc_lo", form: v_add_co_ci_u32}
  v_sub_co_u32: {example: "v_sub_co_u32 v0, s0, v1, v2", form: v_add_co_u32}
  v_sub_f16: {traits: [partial_write], example: "v_sub_f16 v0, v1, v2", form: v_add_f16}
  v_sub_f32: {example: "v_sub_f32 v0, v1, v2", form: v_add_f32}
  v_sub_nc_i16: {traits: [partial_write], example: "v_sub_nc_i16 v0, v1, v2", form: v_or_b16}
  v_sub_nc_i32: {aliases: [v_sub_i32], example: "v_sub_nc_i32 v0, v1, v2", form: v_bfm_b32}
  v_sub_nc_u16: {traits: [partial_write], example: "v_sub_nc_u16 v0, v1, v2", form: v_or_b16}
  v_sub_nc_u32: {aliases: [v_sub_u32], example: "v_sub_nc_u32 v0, v1, v2", form: v_or_b32}
  v_subrev_co_ci_u32: {example: "v_subrev_co_ci_u32 v0, vcc_lo, v1, v2, vcc_lo", form: v_add_co_ci_u32}
  v_subrev_co_u32: {example: "v_subrev_co_u32 v0, s0, v1, v2", form: v_add_co_u32}
  v_subrev_f16: {traits: [partial_write], example: "v_subrev_f16 v0, v1, v2", form: v_add_f16}
  v_subrev_f32: {example: "v_subrev_f32 v0, v1, v2", form: v_add_f32}
  v_subrev_nc_u32: {aliases: [v_subrev_u32], example: "v_subrev_nc_u32 v0, v1, v2", form: v_or_b32}
  v_swap_b16: {traits: [partial_write], example: "v_swap_b16 v0.l, v1.l", example_features: "+real-true16"}
  v_swap_b32: {example: "v_swap_b32 v0, v1"}
  v_swaprel_b32: {example: "v_swaprel_b32 v0, v1"}
  v_swmmac_bf16_16x16x32_bf16: {class: matrix, example: "v_swmmac_bf16_16x16x32_bf16 v[0:3], v[4:7], v[8:15], v16", form: v_swmmac_f16_16x16x32_f16}
  v_swmmac_f16_16x16x32_f16: {class: matrix, example: "v_swmmac_f16_16x16x32_f16 v[0:3], v[4:7], v[8:15], v16"}
  v_swmmac_f32_16x16x32_bf16: {class: matrix, example: "v_swmmac_f32_16x16x32_bf16 v[0:7], v[8:11], v[12:19], v20", form: v_swmmac_f32_16x16x32_f16}
  v_swmmac_f32_16x16x32_bf8_bf8: {class: matrix, example: "v_swmmac_f32_16x16x32_bf8_bf8 v[0:7], v[8:9], v[10:13], v14", form: v_swmmac_i32_16x16x32_iu8}
  v_swmmac_f32_16x16x32_bf8_fp8: {class: matrix, example: "v_swmmac_f32_16x16x32_bf8_fp8 v[0:7], v[8:9], v[10:13], v14", form: v_swmmac_i32_16x16x32_iu8}
  v_swmmac_f32_16x16x32_f16: {class: matrix, example: "v_swmmac_f32_16x16x32_f16 v[0:7], v[8:11], v[12:19], v20"}
  v_swmmac_f32_16x16x32_fp8_bf8: {class: matrix, example: "v_swmmac_f32_16x16x32_fp8_bf8 v[0:7], v[8:9], v[10:13], v14", form: v_swmmac_i32_16x16x32_iu8}
  v_swmmac_f32_16x16x32_fp8_fp8: {class: matrix, example: "v_swmmac_f32_16x16x32_fp8_fp8 v[0:7], v[8:9], v[10:13], v14", form: v_swmmac_i32_16x16x32_iu8}
  v_swmmac_i32_16x16x32_iu4: {class: matrix, example: "v_swmmac_i32_16x16x32_iu4 v[0:7], v8, v[10:11], v12"}
  v_swmmac_i32_16x16x32_iu8: {class: matrix, example: "v_swmmac_i32_16x16x32_iu8 v[0:7], v[8:9], v[10:13], v14"}
  v_swmmac_i32_16x16x64_iu4: {class: matrix, example: "v_swmmac_i32_16x16x64_iu4 v[0:7], v[8:9], v[10:13], v14", form: v_swmmac_i32_16x16x32_iu8}
  v_trig_preop_f64: {example: "v_trig_preop_f64 v[0:1], v[2:3], v4", form: v_ldexp_f64}
  v_trunc_f16: {traits: [partial_write], example: "v_trunc_f16 v0, v1", form: v_ceil_f16}
  v_trunc_f32: {example: "v_trunc_f32 v0, v1", form: v_ceil_f32}
  v_trunc_f64: {example: "v_trunc_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_wmma_bf16_16x16x16_bf16: {class: matrix, example: "v_wmma_bf16_16x16x16_bf16 v[0:3], v[4:7], v[8:11], v[12:15]", form: v_wmma_f16_16x16x16_f16}
  v_wmma_f16_16x16x16_f16: {class: matrix, example: "v_wmma_f16_16x16x16_f16 v[0:3], v[4:7], v[8:11], v[12:15]"}
  v_wmma_f32_16x16x16_bf16: {class: matrix, example: "v_wmma_f32_16x16x16_bf16 v[0:7], v[8:11], v[12:15], v[16:23]", form: v_wmma_f32_16x16x16_f16}
  v_wmma_f32_16x16x16_bf8_bf8: {class: matrix, example: "v_wmma_f32_16x16x16_bf8_bf8 v[0:7], v[8:9], v[10:11], v[12:19]", form: v_wmma_i32_16x16x16_iu8}
  v_wmma_f32_16x16x16_bf8_fp8: {class: matrix, example: "v_wmma_f32_16x16x16_bf8_fp8 v[0:7], v[8:9], v[10:11], v[12:19]", form: v_wmma_i32_16x16x16_iu8}
  v_wmma_f32_16x16x16_f16: {class: matrix, example: "v_wmma_f32_16x16x16_f16 v[0:7], v[8:11], v[12:15], v[16:23]"}
  v_wmma_f32_16x16x16_fp8_bf8: {class: matrix, example: "v_wmma_f32_16x16x16_fp8_bf8 v[0:7], v[8:9], v[10:11], v[12:19]", form: v_wmma_i32_16x16x16_iu8}
  v_wmma_f32_16x16x16_fp8_fp8: {class: matrix, example: "v_wmma_f32_16x16x16_fp8_fp8 v[0:7], v[8:9], v[10:11], v[12:19]", form: v_wmma_i32_16x16x16_iu8}
  v_wmma_i32_16x16x16_iu4: {class: matrix, example: "v_wmma_i32_16x16x16_iu4 v[0:7], v8, v9, v[10:17]"}
  v_wmma_i32_16x16x16_iu8: {class: matrix, example: "v_wmma_i32_16x16x16_iu8 v[0:7], v[8:9], v[10:11], v[12:19]"}
  v_wmma_i32_16x16x32_iu4: {class: matrix, example: "v_wmma_i32_16x16x32_iu4 v[0:7], v[8:9], v[10:11], v[12:19]", form: v_wmma_i32_16x16x16_iu8}
  v_writelane_b32: {traits: [lane_access], example: "v_writelane_b32 v0, s0, s1"}
  v_xad_u32: {aliases: [v_xor_add_u32], example: "v_xad_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_xnor_b32: {example: "v_xnor_b32 v0, v1, v2", form: v_or_b32}
  v_xor3_b32: {example: "v_xor3_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_xor_b16: {traits: [partial_write], example: "v_xor_b16 v0, v1, v2", form: v_or_b16}
  v_xor_b32: {example: "v_xor_b32 v0, v1, v2", form: v_or_b32}
counts: {wait_counters: 7, matrix_instructions: 44, hazards: 70, instructions: 1267}
