# Written by archdb-gen. schema.json describes each key.
format_version: 2
processor: gfx701
aliases: [hawaii]
isa_version: {major: 7, minor: 0, stepping: 1}
family: gcn2
kind: discrete
elf_machine: 35
sramecc_selectable: false
xnack_selectable: false
code_object_versions: [4, 5, 6]
fp8_format: none
llvm_version: "22.1.8"
limits:
  default_wave_size: 64
  max_threads_per_workgroup: 1024
  max_waves_per_simd: 10
  simds_per_cu: 4
  max_multi_wave_workgroups_per_cu: 16
  lds_bytes_per_workgroup: 65536
  lds_bytes_per_cu: 65536
  lds_allocation_granule_bytes: 512
  lds_banks: 32
  wave64: {vgprs_per_simd: 256, allocation_granule_vgprs: 4, encoding_granule_vgprs: 4}
  max_vgprs_per_wave: 256
  vgpr_tuple_alignment: 1
  agpr_file: none
  max_agprs_per_wave: 0
  max_sgprs_per_wave: 104
  max_total_sgprs_per_wave: 104
  sgprs_per_simd: 512
  sgpr_allocation_granule_sgprs: 8
  sgpr_encoding_granule_sgprs: 8
  sgpr_pair_alignment: 2
  sgpr_tuple_alignment: 4
  sgpr_steps: [{max_sgprs: 32, waves_per_simd: 10}, {max_sgprs: 40, waves_per_simd: 9}, {max_sgprs: 48, waves_per_simd: 8}, {max_sgprs: 56, waves_per_simd: 7}, {max_sgprs: 64, waves_per_simd: 6}, {max_sgprs: 80, waves_per_simd: 5}, {max_sgprs: 104, waves_per_simd: 4}]
inline_constants:
  min_integer: -16
  max_integer: 64
  f16: []
  f32: [0.5, -0.5, 1, -1, 2, -2, 4, -4]
  f64: [0.5, -0.5, 1, -1, 2, -2, 4, -4]
wait_counters:
  - {counter: vmcnt, syntax: field, max_count: 15, guards: [results]}
  - {counter: expcnt, syntax: field, max_count: 7, guards: [sources, exec]}
  - {counter: lgkmcnt, syntax: field, max_count: 15, guards: [results]}
sources:
  capabilities.buffer_bounds_select: "LLVM 22 SIInstrInfo::getDefaultRsrcDataFormat"
  capabilities.buffer_partial_bounds: "ROCm/rocm-libraries 03bbe8df, rocisa hardware_caps.hpp: HasPartialOOB, which is stricter than the CDNA 5 guide, 9.4.1"
  capabilities.d16_loads_may_clear: "LLVM 22 GCNSubtarget::d16PreservesUnusedBits"
  capabilities.wmma_arbitration_control: "ROCm/rocm-libraries 03bbe8df, rocisa hardware_caps.hpp: HasWmmaArbStallBit"
  code_object_versions: "clang 22, checkAMDGPUCodeObjectVersion; LLVM 22 AMDGPUUsage, ELF Code Object"
  family: "LLVM 22 AMDGPUUsage, Processors: GFX7 (Sea Islands)"
  instructions.class: "The prefixes of mnemonics in AMD's ISA guides"
  instructions.ds_read2_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_read2_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_read2st64_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_read2st64_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_swizzle_b32.offset: "AMD's ISA guides, DS_SWIZZLE_B32: its offset field is a pattern of lanes"
  instructions.ds_write2_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_write2_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_write2st64_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_write2st64_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_wrxchg2_rtn_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_wrxchg2_rtn_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_wrxchg2st64_rtn_b32.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.ds_wrxchg2st64_rtn_b64.offset.unit_bytes: "LLVM 22 SILoadStoreOptimizer.cpp"
  instructions.hazard_producers: "The rules of data/spec/traits.yaml"
  instructions.hazard_uses: "The rules of data/spec/traits.yaml"
  instructions.s_buffer_load_dword.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_buffer_load_dwordx16.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_buffer_load_dwordx2.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_buffer_load_dwordx4.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_buffer_load_dwordx8.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_cbranch_g_fork.branch: "AMD's ISA guides, the entries of fork, join and the return from a trap"
  instructions.s_cbranch_i_fork.branch: "AMD's ISA guides, the entries of fork, join and the return from a trap"
  instructions.s_cbranch_join.branch: "AMD's ISA guides, the entries of fork, join and the return from a trap"
  instructions.s_cmov_b32.operands.0.role: "AMD's ISA guides, the pseudocode of these instructions"
  instructions.s_cmov_b64.operands.0.role: "AMD's ISA guides, the pseudocode of these instructions"
  instructions.s_cmovk_i32.operands.0.role: "AMD's ISA guides, the pseudocode of these instructions"
  instructions.s_load_dword.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_load_dwordx16.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_load_dwordx2.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_load_dwordx4.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_load_dwordx8.offset.unit_bytes: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
  instructions.s_movreld_b32.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  instructions.s_movreld_b64.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  instructions.s_rfe_b64.branch: "AMD's ISA guides, the entries of fork, join and the return from a trap"
  instructions.traits: "The rules of data/spec/traits.yaml"
  instructions.v_cvt_pkaccum_u8_f32.operands.0.role: "AMD's ISA guides, the pseudocode of these instructions"
  instructions.v_movreld_b32.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  instructions.v_movrelsd_b32.operands.0.role: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
  kind: "LLVM 19 and 22 AMDGPUUsage, Processors"
  limits.lds_allocation_granule_bytes: "LLVM 22 AMDGPUUsage, GRANULATED_LDS_SIZE"
  limits.lds_banks: "LLVM 22 AMDGPU.td, FeatureLDSBankCount32"
  limits.sgpr_allocation_granule_sgprs: "LLVM 22 AMDGPUBaseInfo.cpp, getSGPRAllocGranule"
  limits.sgprs_per_simd: "LLVM 22 AMDGPUBaseInfo.cpp, getTotalNumSGPRs"
corrections:
  exec-as-lane-select: {reason: "EXEC is as late as any SGPR that a VALU instruction writes, when it selects a lane", source: "Vega and CDNA 1 to 4 guides, 4.5", llvm: {hazards.valu-write-exec.lane_select: unknown}}
  wave-sync-waits: {reason: "A wait for every counter must follow a global wave sync instruction at once", source: "CDNA 1 to 3 guides, GWS Programming Restriction; LLVM 22 SITargetLowering::bundleInstWithWaitcnt", llvm: {hazards.ds_gws_barrier.any: unknown, hazards.ds_gws_init.any: unknown, hazards.ds_gws_sema_br.any: unknown, hazards.ds_gws_sema_p.any: unknown, hazards.ds_gws_sema_release_all.any: unknown, hazards.ds_gws_sema_v.any: unknown}}
  zero-flags-as-data: {reason: "VCCZ and EXECZ follow a VALU write of VCC or EXEC late", source: "Vega and CDNA 1 to 4 guides, 4.5", llvm: {hazards.valu-write-vcc.zero_flag_read: "0", hazards.valu-write-exec.zero_flag_read: "0"}}
  vskip: {reason: "A change of MODE.vskip takes effect late", source: "Vega and CDNA 1 to 4 guides, 4.5; Mesa 1ff3711c, aco_insert_NOPs.cpp", llvm: {hazards.setreg.vector: "0", hazards.s_setvskip.getreg: unknown}}
  overwriting-store-data: {reason: "Nothing may overwrite the data of a store of more than 64 bits at once, not even a load", source: "Vega and CDNA 1 to 4 guides, 4.5; Mesa 1ff3711c, aco_insert_NOPs.cpp", llvm: {hazards.wide-store.memory_write: "0"}}
  scalar-store-clauses: {reason: "A scalar store or cache operation must not be in a clause with another scalar memory instruction", source: "Mesa 1ff3711c, aco_insert_NOPs.cpp", llvm: {hazards.scalar-store.scalar_memory_read: "0", hazards.scalar-memory-read-sgpr.scalar_store: unknown, hazards.scalar-memory-write-sgpr.scalar_store: "0"}}
  gfx6-and-gfx7-like-gfx8: {reason: "These hazards of gfx8 exist on gfx6 and gfx7 too", source: "Mesa 1ff3711c, aco_insert_NOPs.cpp", llvm: {hazards.valu-write-sgpr.memory_read: "0", hazards.valu-write-vcc.memory_read: "0", hazards.salu-write-m0.sendmsg: "0", hazards.salu-write-m0.gds: "0", hazards.setreg.setreg: "1"}}
  trap-handler-sgprs: {reason: "A wave takes its SGPRs in whole granules, and 16 more for the trap handler", source: "ROCm/rocm-systems PR 10618 (measured on gfx942); PR 201342; Vega guide, 3.6.2", llvm: {limits.sgpr_steps: "{max_sgprs: 48, waves_per_simd: 10}, {max_sgprs: 56, waves_per_simd: 9}, {max_sgprs: 64, waves_per_simd: 8}, {max_sgprs: 72, waves_per_simd: 7}, {max_sgprs: 80, waves_per_simd: 6}, {max_sgprs: 104, waves_per_simd: 5}"}}
  fork-and-join: {reason: "Fork and join change EXEC and the stack pointer in MODE, and s_setvskip changes MODE", source: "CDNA 4 guide, 4.6 and 12.4", llvm: {instructions.s_cbranch_g_fork.implicit_reads: "", instructions.s_cbranch_g_fork.implicit_writes: "", instructions.s_cbranch_i_fork.implicit_reads: "", instructions.s_cbranch_i_fork.implicit_writes: "", instructions.s_cbranch_join.implicit_reads: "", instructions.s_cbranch_join.implicit_writes: "", instructions.s_setvskip.implicit_writes: scc}}
capabilities:
  mfma: false
  smfmac: false
  wmma: false
  swmmac: false
  agprs: false
  wave32: false
  wave64: true
  wgp_mode: false
  fp8: false
  xnack: false
  sramecc: false
  packed_fp32: false
  fp8_fnuz: false
  fp8_ocp: false
  fp16: false
  packed_fp16: false
  scalar_float: false
  dot2_fp16_accumulate: false
  dot2_bf16_accumulate: false
  mfma_fp64: false
  mfma_fp8: false
  mfma_xf32: false
  mfma_vgpr_accumulator: false
  mfma_constant_accumulator: false
  wmma_fp8: false
  wmma_replicated_inputs: false
  wmma_packed_16x16x16: false
  matrix_f8f6f4: false
  matrix_block_scaling: false
  wmma_arbitration_control: false
  unified_vgprs: false
  unaligned_vgpr_tuples: true
  extended_vgprs: false
  cmpx_writes_sgpr: true
  sdwa: false
  dpp: false
  dpp8: false
  dual_issue: false
  vop3_literal: false
  byte_select: false
  flat_memory: true
  global_memory: false
  scalar_stores: false
  atomic_add_fp32: false
  buffer_load_to_lds: true
  buffer_load_to_lds_b128: false
  tensor_load_to_lds: false
  buffer_constant_soffset: true
  buffer_bounds_select: false
  buffer_partial_bounds: true
  d16_loads_may_clear: false
  lds_transpose_load_b16: false
  lds_transpose_load_b8: false
  lds_transpose_load_b6: false
  lds_transpose_load_b4: false
  global_transpose_load_b16: false
  global_transpose_load_b8: false
  glc_modifier: true
  dlc_modifier: false
  sc_modifiers: false
  nt_modifier: false
  scope_modifier: false
  export_counter: true
  vscnt_counter: false
  split_wait_counters: false
  split_barriers: false
  scheduling_mode: false
  packed_workitem_ids: false
  workgroup_ids_in_ttmps: false
  architected_flat_scratch: false
  kernarg_preload: false
  padded_user_sgprs: false
  dot2_fp16: false
  dot4_int8: false
  dot8_int4: false
  ray_tracing: false
  dot4_int8_signed: false
  dot4_int8_mixed_sign: false
  xnack_may_be_on: false
features:
  - addressablelocalmemorysize65536
  - atomic-fmin-fmax-flat-f32
  - atomic-fmin-fmax-flat-f64
  - atomic-fmin-fmax-global-f32
  - atomic-fmin-fmax-global-f64
  - ci-insts
  - cube-insts
  - cvt-pknorm-vop2-insts
  - default-component-zero
  - ds-src2-insts
  - extended-image-insts
  - fast-fmaf
  - flat-address-space
  - fp64
  - gds
  - gfx7-gfx8-gfx9-insts
  - gws
  - half-rate-64-ops
  - image-insts
  - ldsbankcount32
  - lerp-inst
  - mad-mac-f32-insts
  - mimg-r128
  - movrel
  - qsad-insts
  - s-memtime-inst
  - sad-insts
  - sea-islands
  - trig-reduced-range
  - unaligned-buffer-access
  - vmem-write-vgpr-in-order
  - wavefrontsize64
absent_features:
  - "1024-addressable-vgprs"
  - "16-bit-insts"
  - "45-bit-num-records-buffer-resource"
  - "64-bit-literals"
  - "DumpCode"
  - a16
  - add-min-max-insts
  - add-no-carry-insts
  - add-sub-u64-insts
  - addressablelocalmemorysize163840
  - addressablelocalmemorysize32768
  - addressablelocalmemorysize327680
  - agent-scope-fine-grained-remote-memory-atomics
  - allocate1_5xvgprs
  - aperture-regs
  - architected-flat-scratch
  - architected-sgprs
  - ashr-pk-insts
  - assembler-permissive-wavesize
  - atomic-buffer-global-pk-add-f16-insts
  - atomic-buffer-global-pk-add-f16-no-rtn-insts
  - atomic-buffer-pk-add-bf16-inst
  - atomic-csub-no-rtn-insts
  - atomic-ds-pk-add-16-insts
  - atomic-fadd-no-rtn-insts
  - atomic-fadd-rtn-insts
  - atomic-flat-pk-add-16-insts
  - atomic-global-pk-add-bf16-inst
  - auto-waitcnt-before-barrier
  - back-off-barrier
  - bf16-cvt-insts
  - bf16-pk-insts
  - bf16-trans-insts
  - bf8-cvt-scale-insts
  - bitop3-insts
  - block-vgpr-csr
  - bvh-dual-bvh-8-insts
  - clusters
  - cumode
  - cvt-fp8-vop1-bug
  - cvt-norm-insts
  - cvt-pk-f16-f32-inst
  - cvt-pknorm-vop3-insts
  - d16-write-vgpr32
  - default-component-broadcast
  - dl-insts
  - dot1-insts
  - dot10-insts
  - dot11-insts
  - dot12-insts
  - dot13-insts
  - dot2-insts
  - dot3-insts
  - dot4-insts
  - dot5-insts
  - dot6-insts
  - dot7-insts
  - dot8-insts
  - dot9-insts
  - dpp
  - dpp-64bit
  - dpp-src1-sgpr
  - dpp8
  - dumpcode
  - emulated-system-scope-atomics
  - enable-ds128
  - enable-flat-scratch
  - enable-prt-strict-null
  - f16bf16-to-fp6bf6-cvt-scale-insts
  - f32-to-f16bf16-cvt-sr-insts
  - fast-denormal-f32
  - flat-atomic-fadd-f32-inst
  - flat-buffer-global-fadd-f64-inst
  - flat-for-global
  - flat-global-insts
  - flat-gvs-mode
  - flat-inst-offsets
  - flat-scratch-insts
  - flat-segment-offset-bug
  - fma-mix-bf16-insts
  - fma-mix-insts
  - fmacf64-inst
  - fmaf
  - fp4-cvt-scale-insts
  - fp6bf6-cvt-scale-insts
  - fp8-conversion-insts
  - fp8-cvt-scale-insts
  - fp8-insts
  - fp8e5m3-insts
  - full-rate-64-ops
  - g16
  - gcn3-encoding
  - get-wave-id-inst
  - gfx10
  - gfx10-3-insts
  - gfx10-insts
  - gfx10_a-encoding
  - gfx10_b-encoding
  - gfx11
  - gfx11-insts
  - gfx12
  - gfx12-insts
  - gfx1250-insts
  - gfx8-insts
  - gfx9
  - gfx9-insts
  - gfx90a-insts
  - gfx940-insts
  - gfx950-insts
  - globally-addressable-scratch
  - ieee-minimum-maximum-insts
  - image-gather4-d16-bug
  - image-store-d16-bug
  - inst-fwd-prefetch-bug
  - int-clamp-insts
  - inv-2pi-inline-imm
  - kernarg-preload
  - lds-barrier-arrive-atomic
  - lds-branch-vmem-war-hazard
  - lds-misaligned-bug
  - ldsbankcount16
  - load-store-opt
  - lshl-add-u64-inst
  - mad-intra-fwd-bug
  - mad-mix-insts
  - mad-u32-inst
  - mai-insts
  - max-hard-clause-length-32
  - max-hard-clause-length-63
  - max-private-element-size-16
  - max-private-element-size-4
  - max-private-element-size-8
  - mcast-load-insts
  - memory-atomic-fadd-f32-denormal-support
  - mfma-inline-literal-bug
  - min3-max3-pkf16
  - minimum3-maximum3-f16
  - minimum3-maximum3-f32
  - minimum3-maximum3-pkf16
  - msaa-load-dst-sel-bug
  - negative-scratch-offset-bug
  - negative-unaligned-scratch-offset-bug
  - no-data-dep-hazard
  - no-sdst-cmpx
  - nsa-clause-bug
  - nsa-encoding
  - nsa-to-vmem-bug
  - offset-3f-bug
  - packed-fp32-ops
  - packed-tid
  - partial-nsa-encoding
  - permlane16-swap
  - permlane32-swap
  - pk-add-min-max-insts
  - pk-fmac-f16-inst
  - point-sample-accel
  - precise-memory
  - priv-enabled-trap2-nop-bug
  - prng-inst
  - promote-alloca
  - pseudo-scalar-trans
  - r128-a16
  - real-true16
  - relaxed-buffer-oob-mode
  - required-export-priority
  - requires-cov6
  - restricted-soffset
  - s-memrealtime
  - s-wakeup-barrier-inst
  - safe-cu-prefetch
  - safe-smem-prefetch
  - salu-float
  - scalar-atomics
  - scalar-dwordx3-loads
  - scalar-flat-scratch-insts
  - scalar-stores
  - sdwa
  - sdwa-mav
  - sdwa-omod
  - sdwa-out-mods-vopc
  - sdwa-scalar
  - sdwa-sdst
  - setprio-inc-wg-inst
  - setreg-vgpr-msb-fixup
  - sgpr-init-bug
  - shader-cycles-hi-lo-registers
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
  - true16
  - unaligned-access-mode
  - unaligned-ds-access
  - unaligned-scratch-access
  - unpacked-d16-vmem
  - unsafe-ds-offset-folding
  - user-sgpr-init16-bug
  - valu-trans-use-hazard
  - vcmpx-exec-war-hazard
  - vcmpx-permlane-hazard
  - vgpr-align2
  - vgpr-index-mode
  - vmem-pref-insts
  - vmem-to-lds-load-insts
  - vmem-to-scalar-write-hazard
  - volcanic-islands
  - vop3-literal
  - vop3p
  - vopd
  - vscnt
  - wait-xcnt
  - waits-before-system-scope-stores
  - wavefrontsize16
  - wavefrontsize32
  - xf32-insts
  - xnack
  - xnack-support
matrix_instructions: []
hazards:
  - {producer: valu-write-sgpr, wait_states: &wait_states1 {valu_read: 0, valu_write: 0, memory_read: 5, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 0, lane_select: 4}}
  - {producer: valu-write-vcc, wait_states: &wait_states2 {valu_read: 0, valu_write: 0, memory_read: 5, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 0, lane_select: 4, div_fmas: 4, zero_flag_read: 5}}
  - {producer: valu-write-exec, wait_states: &wait_states3 {valu_read: 0, valu_write: 0, memory_read: 0, lds_read: 0, salu_read: 0, salu_write: 0, lane_access: 0, lane_select: 4, zero_flag_read: 5}}
  - {producer: valu-write-vgpr, wait_states: {valu_read: 0, valu_write: 0, memory_read: 0, memory_write: 0, lds_read: 0, lane_access: 0}}
  - {producer: trans-write-vgpr, wait_states: {valu_read: 0, valu_write: 0, memory_read: 0, memory_write: 0, lds_read: 0, lane_access: 0}}
  - {producer: trans-read-vgpr, wait_states: {valu_write: 0, memory_write: 0}}
  - {producer: salu-write-sgpr, wait_states: &wait_states4 {valu_read: 0, valu_write: 0, memory_read: 0, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 0, lane_select: 0, div_fmas: 0, zero_flag_read: 0}}
  - {producer: salu-write-m0, wait_states: &wait_states5 {valu_read: 0, memory_read: 0, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 0, lane_select: 0, sendmsg: 1, gds: 1, movrel: 0, lds_dma: 0, lds_direct: 0, interp: 0}}
  - {producer: salu-read-exec, wait_states: {valu_write: 0, salu_write: 0}}
  - {producer: memory-read-sgpr, wait_states: {valu_write: 0, salu_write: 0}}
  - {producer: scalar-memory-read-sgpr, wait_states: {valu_write: 0, salu_write: 0, scalar_store: 1}}
  - {producer: wide-store, wait_states: {valu_write: 1, memory_write: 1}}
  - {producer: setreg, wait_states: {getreg: 2, setreg: 2, rfe: 0}}
  - {producer: setreg, condition: vskip-written, wait_states: {vector: 2}}
  - {producer: salu-write-exec, wait_states: &wait_states6 {valu_read: 0, valu_write: 0, memory_read: 0, lds_read: 0, salu_read: 0, salu_write: 0, lane_access: 0, zero_flag_read: 0}}
  - {producer: valu-read-vgpr, wait_states: {valu_write: 0, memory_write: 0}}
  - {producer: memory-read-vgpr, wait_states: {valu_write: 0, memory_write: 0}}
  - {producer: memory-write-vgpr, wait_states: {valu_read: 0, valu_write: 0, memory_read: 0, memory_write: 0, lds_read: 0, lane_access: 0}}
  - {producer: memory-read-exec, wait_states: {valu_write: 0, salu_write: 0}}
  - {producer: scalar-memory-write-sgpr, wait_states: &wait_states7 {valu_read: 0, valu_write: 0, memory_read: 0, salu_read: 0, salu_write: 0, scalar_memory_read: 0, lane_access: 0, lane_select: 0, scalar_store: 1}}
  - {producer: scalar-store, wait_states: {scalar_memory_read: 1}}
  - {producer: ds_gws_barrier, filler: "s_waitcnt 0", wait_states: {any: 1}}
  - {producer: ds_gws_init, filler: "s_waitcnt 0", wait_states: {any: 1}}
  - {producer: ds_gws_sema_br, filler: "s_waitcnt 0", wait_states: {any: 1}}
  - {producer: ds_gws_sema_p, filler: "s_waitcnt 0", wait_states: {any: 1}}
  - {producer: ds_gws_sema_release_all, filler: "s_waitcnt 0", wait_states: {any: 1}}
  - {producer: ds_gws_sema_v, filler: "s_waitcnt 0", wait_states: {any: 1}}
  - {producer: s_setvskip, wait_states: {getreg: 2}}
forms:
  buffer_atomic_or: {size_bytes: 8, operands: [{}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_atomic_or_x2: {size_bytes: 8, operands: [{bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_atomic_cmpswap_x2: {size_bytes: 8, operands: [{bits: 128}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_atomic_fmax_x2: {size_bytes: 8, operands: [{bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_atomic_fcmpswap_x2: {size_bytes: 8, operands: [{bits: 128}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, wide-store, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_atomic_fmax: {size_bytes: 8, operands: [{}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_dword: {size_bytes: 8, operands: [{role: write}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, lds-dma, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_dwordx2: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, lds-dma, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_dwordx3: {size_bytes: 8, operands: [{role: write, bits: 96}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, lds-dma, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_load_dwordx4: {size_bytes: 8, operands: [{role: write, bits: 128}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, lds-dma, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  buffer_store_byte: {size_bytes: 8, operands: [{}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  buffer_store_dwordx2: {size_bytes: 8, operands: [{bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  buffer_store_dwordx3: {size_bytes: 8, operands: [{bits: 96}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  buffer_store_dwordx4: {size_bytes: 8, operands: [{bits: 128}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  buffer_wbinvl1: {size_bytes: 8, implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, buffer-offset, vector, any]}
  ds_or_rtn_b32: {size_bytes: 8, operands: [{role: write}, {}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_or_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {bits: 64}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_gws_init: {size_bytes: 8, operands: [{}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_or_b32: {size_bytes: 8, operands: [{}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_or_b64: {size_bytes: 8, operands: [{}, {bits: 64}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_append: {size_bytes: 8, operands: [{role: write}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_cmpst_b32: {size_bytes: 8, operands: [{}, {}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_cmpst_b64: {size_bytes: 8, operands: [{}, {bits: 64}, {bits: 64}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_wrap_rtn_b32: {size_bytes: 8, operands: [{role: write}, {}, {}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_cmpst_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {bits: 64}, {bits: 64}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_gws_sema_p: {size_bytes: 8, implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_nop: {size_bytes: 8, implicit_reads: [exec, m0], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_read_i8: {size_bytes: 8, operands: [{role: write}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_read2_b32: {size_bytes: 8, operands: [{role: write, bits: 64}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_read2_b64: {size_bytes: 8, operands: [{role: write, bits: 128}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 8}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_read2st64_b32: {size_bytes: 8, operands: [{role: write, bits: 64}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 256}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_read2st64_b64: {size_bytes: 8, operands: [{role: write, bits: 128}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 512}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_read_b128: {size_bytes: 8, operands: [{role: write, bits: 128}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_read_b64: {size_bytes: 8, operands: [{role: write, bits: 64}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_read_b96: {size_bytes: 8, operands: [{role: write, bits: 96}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_swizzle_b32: {size_bytes: 8, operands: [{role: write}, {}], implicit_reads: [exec], hazard_producers: [memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_write2_b32: {size_bytes: 8, operands: [{}, {}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_write2_b64: {size_bytes: 8, operands: [{}, {bits: 64}, {bits: 64}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 8}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_write2st64_b32: {size_bytes: 8, operands: [{}, {}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 256}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_write2st64_b64: {size_bytes: 8, operands: [{}, {bits: 64}, {bits: 64}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 512}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_write_b128: {size_bytes: 8, operands: [{}, {bits: 128}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_write_b96: {size_bytes: 8, operands: [{}, {bits: 96}], implicit_reads: [exec, m0], offset: {min: 0, max: 65535}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [lds-read, gds, vector, any]}
  ds_wrxchg2_rtn_b32: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_wrxchg2_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 128}, {}, {bits: 64}, {bits: 64}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 8}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_wrxchg2st64_rtn_b32: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {}, {}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 256}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  ds_wrxchg2st64_rtn_b64: {size_bytes: 8, operands: [{role: write, bits: 128}, {}, {bits: 64}, {bits: 64}], implicit_reads: [exec, m0], offset: {min: 0, max: 255, unit_bytes: 512}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-write, lds-read, gds, memory-write-ab, memory-write-c, vector, any]}
  exp: {size_bytes: 8, operands: [{kinds: [keyword], bits: null}, {}, {}, {}, {}], implicit_reads: [exec], hazard_producers: [memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  flat_atomic_or: {size_bytes: 8, operands: [{bits: 64}, {}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_atomic_or_x2: {size_bytes: 8, operands: [{bits: 64}, {bits: 64}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_atomic_cmpswap_x2: {size_bytes: 8, operands: [{bits: 64}, {bits: 128}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_atomic_fmax_x2: {size_bytes: 8, operands: [{bits: 64}, {bits: 64}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_atomic_fcmpswap_x2: {size_bytes: 8, operands: [{bits: 64}, {bits: 128}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, wide-store, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_atomic_fmax: {size_bytes: 8, operands: [{bits: 64}, {}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_dword: {size_bytes: 8, operands: [{role: write}, {bits: 64}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_dwordx2: {size_bytes: 8, operands: [{role: write, bits: 64}, {bits: 64}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_dwordx3: {size_bytes: 8, operands: [{role: write, bits: 96}, {bits: 64}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_load_dwordx4: {size_bytes: 8, operands: [{role: write, bits: 128}, {bits: 64}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  flat_store_byte: {size_bytes: 8, operands: [{bits: 64}, {}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  flat_store_dwordx2: {size_bytes: 8, operands: [{bits: 64}, {bits: 64}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  flat_store_dwordx3: {size_bytes: 8, operands: [{bits: 64}, {bits: 96}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  flat_store_dwordx4: {size_bytes: 8, operands: [{bits: 64}, {bits: 128}], implicit_reads: [exec, flat_scratch], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  image_atomic_or: {size_bytes: 8, operands: [{role: read_write}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_atomic_cmpswap: {size_bytes: 8, operands: [{role: read_write, bits: 64}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_atomic_fcmpswap: {size_bytes: 8, operands: [{role: read_write, bits: 64}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, wide-store, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_atomic_fmax: {size_bytes: 8, operands: [{role: read_write}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, float-atomic, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_atomic_swap: {size_bytes: 8, operands: [{role: read_write}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_gather4: {size_bytes: 8, operands: [{role: write, bits: 128}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_gather4_b: {size_bytes: 8, operands: [{role: write, bits: 128}, {bits: 64}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_gather4_b_o: {size_bytes: 8, operands: [{role: write, bits: 128}, {bits: 96}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_gather4_c_b_o: {size_bytes: 8, operands: [{role: write, bits: 128}, {bits: 128}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_sample: {size_bytes: 8, operands: [{role: write}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_load: {size_bytes: 8, operands: [{role: write}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_sample_b: {size_bytes: 8, operands: [{role: write}, {bits: 64}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_sample_b_o: {size_bytes: 8, operands: [{role: write}, {bits: 96}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_sample_c_b_o: {size_bytes: 8, operands: [{role: write}, {bits: 128}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, vector, any]}
  image_store: {size_bytes: 8, operands: [{}, {}, {kinds: [sgpr], bits: 256, scalar_alignment: 4}], implicit_reads: [exec], hazard_producers: [memory-read-sgpr, wide-store, memory-read-vgpr, memory-read-exec], hazard_uses: [memory-read, vector, any]}
  s_abs_i32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_or_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_addc_u32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [scc], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_addk_i32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_or_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_or_saveexec_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], implicit_writes: [exec, scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bfe_i64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_endpgm: {size_bytes: 4, hazard_uses: [any]}
  s_bcnt0_i32_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bfm_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bfm_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmp_eq_i32: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_bitcmp0_b64: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_bitset0_b32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_bitset0_b64: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal]}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_branch: {size_bytes: 4, operands: [{kinds: [label], bits: 16}], hazard_uses: [any]}
  s_mov_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_mov_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_buffer_load_dword: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_dwordx16: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 512, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_dwordx2: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_dwordx4: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_buffer_load_dwordx8: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_cbranch_execz: {size_bytes: 4, operands: [{kinds: [label], bits: 16}], implicit_reads: [exec], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_cbranch_g_fork: {size_bytes: 4, operands: [{kinds: [sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], implicit_writes: [exec, mode], hazard_producers: [salu-read-exec, salu-write-exec], hazard_uses: [salu-read, any]}
  s_cbranch_i_fork: {size_bytes: 4, operands: [{kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [label], bits: 16}], implicit_reads: [exec, mode], implicit_writes: [exec, mode], hazard_producers: [salu-read-exec, salu-write-exec], hazard_uses: [salu-read, any]}
  s_cbranch_join: {size_bytes: 4, operands: [{kinds: [sgpr]}], implicit_reads: [exec, mode], implicit_writes: [exec, mode], hazard_producers: [salu-read-exec, salu-write-exec], hazard_uses: [salu-read, any]}
  s_cbranch_scc0: {size_bytes: 4, operands: [{kinds: [label], bits: 16}], implicit_reads: [scc], hazard_uses: [any]}
  s_cbranch_vccz: {size_bytes: 4, operands: [{kinds: [label], bits: 16}], implicit_reads: [vcc], hazard_uses: [salu-read, vcc-branch, any]}
  s_cmov_b32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmov_b64: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmovk_i32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], implicit_reads: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cmpk_eq_i32: {size_bytes: 4, operands: [{kinds: [sgpr]}, {kinds: [immediate], bits: 16}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_cselect_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_cselect_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_dcache_inv: {size_bytes: 4, hazard_producers: [scalar-memory-read-sgpr, scalar-store], hazard_uses: [scalar-memory-read, scalar-store, any]}
  s_nop: {size_bytes: 4, operands: [{kinds: [immediate], bits: 16}], hazard_uses: [any]}
  s_ff0_i32_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_getpc_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, any]}
  s_getreg_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], implicit_reads: [mode], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, getreg, any]}
  s_load_dword: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_dwordx16: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 512, scalar_alignment: 4}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_dwordx2: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_dwordx4: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_load_dwordx8: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 256, scalar_alignment: 4}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, immediate], bits: 8}], offset: {min: 0, max: 255, unit_bytes: 4}, hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_memtime: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}], hazard_producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], hazard_uses: [salu-write, scalar-memory-read, any]}
  s_movk_i32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-write-exec], hazard_uses: [salu-write, any]}
  s_movreld_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr, inline, literal]}], implicit_reads: [m0], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, movrel, any]}
  s_movreld_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [m0], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, movrel, any]}
  s_movrels_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {kinds: [sgpr]}], implicit_reads: [m0], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, movrel, any]}
  s_movrels_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr], bits: 64, scalar_alignment: 2}], implicit_reads: [m0], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, movrel, any]}
  s_mulk_i32: {size_bytes: 4, operands: [{role: read_write, kinds: [sgpr]}, {kinds: [immediate], bits: 16}], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_not_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_writes: [scc], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_rfe_b64: {size_bytes: 4, operands: [{kinds: [sgpr], bits: 64, scalar_alignment: 2}], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, rfe, any]}
  s_sendmsg: {size_bytes: 4, operands: [{kinds: [immediate], bits: 16}], implicit_reads: [exec, m0], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, sendmsg, any]}
  s_setpc_b64: {size_bytes: 4, operands: [{kinds: [sgpr], bits: 64, scalar_alignment: 2}], hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_setreg_b32: {size_bytes: 4, operands: [{kinds: [immediate], bits: 16}, {kinds: [sgpr]}], implicit_reads: [mode], implicit_writes: [mode], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-read-exec, setreg], hazard_uses: [salu-read, setreg, any]}
  s_setreg_imm32_b32: {size_bytes: 8, operands: [{kinds: [immediate], bits: 16}, {kinds: [immediate]}], implicit_reads: [mode], implicit_writes: [mode], latency_cycles: 4, issue_cycles: 4, hazard_producers: [setreg], hazard_uses: [setreg, any]}
  s_setvskip: {size_bytes: 4, operands: [{kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline, literal]}], implicit_writes: [scc, mode], latency_cycles: 4, issue_cycles: 4, hazard_producers: [salu-read-exec], hazard_uses: [salu-read, any]}
  s_swappc_b64: {size_bytes: 4, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2}, {kinds: [sgpr, inline, literal], bits: 64, scalar_alignment: 2}], hazard_producers: [salu-write-sgpr, salu-write-m0, salu-read-exec, salu-write-exec], hazard_uses: [salu-read, salu-write, any]}
  s_ttracedata: {size_bytes: 4, implicit_reads: [m0], hazard_uses: [salu-read, sendmsg, any]}
  tbuffer_load_format_x: {size_bytes: 8, operands: [{role: write}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  tbuffer_load_format_xy: {size_bytes: 8, operands: [{role: write, bits: 64}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  tbuffer_load_format_xyz: {size_bytes: 8, operands: [{role: write, bits: 96}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  tbuffer_load_format_xyzw: {size_bytes: 8, operands: [{role: write, bits: 128}, {}, {kinds: [sgpr], bits: 128, scalar_alignment: 4}, {kinds: [sgpr, inline]}], implicit_reads: [exec], offset: {min: 0, max: 4095}, hazard_producers: [memory-read-sgpr, memory-read-vgpr, memory-write-vgpr, memory-read-exec], hazard_uses: [memory-read, memory-write, memory-write-ab, memory-write-c, buffer-offset, vector, any]}
  v_add_f32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_add_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_add_i32: {size_bytes: 4, operands: [{role: write}, {role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_addc_u32: {size_bytes: 4, operands: [{role: write}, {role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, inline]}, {}, {kinds: [vcc], bits: 64, lane_mask: true}], implicit_reads: [exec, vcc], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, inline]}, {kinds: [vgpr, inline]}, {kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}], implicit_reads: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_sad_u8: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec], encodings: [e64], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_or_b32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_ashr_i64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec], encodings: [e64], latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_mov_b32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_ceil_f32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_ceil_f64: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_nop: {size_bytes: 4, implicit_reads: [exec], encodings: [e32, e64], e64: {size_bytes: 8, implicit_reads: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_uses: [vector, any]}
  v_cmp_f_i32: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmp_class_f64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {}], implicit_reads: [exec], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec]}, latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmp_f_f32: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmp_f_f64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec, mode], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmp_f_i64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec], implicit_writes: [vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec]}, latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmpx_f_f32: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], implicit_writes: [exec, vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode], implicit_writes: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmpx_f_f64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec, mode], implicit_writes: [exec, vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], implicit_writes: [exec]}, latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmpx_f_i32: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec], implicit_writes: [exec, vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec], implicit_writes: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmpx_class_f64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {}], implicit_reads: [exec], implicit_writes: [exec, vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec], implicit_writes: [exec]}, latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cmpx_f_i64: {size_bytes: 4, operands: [{role: write, kinds: [vcc], bits: 64, lane_mask: true}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}, {bits: 64}], implicit_reads: [exec], implicit_writes: [exec, vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], implicit_writes: [exec]}, latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lds-direct, zero-flag-read, vector, any]}
  v_cndmask_b32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, inline]}, {}, {kinds: [vcc], bits: 64, lane_mask: true}], implicit_reads: [exec, vcc], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, inline]}, {kinds: [vgpr, inline]}, {kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}], implicit_reads: [exec]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_cos_f32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode]}, latency_cycles: 16, issue_cycles: 16, hazard_producers: [trans-write-vgpr, trans-read-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_fma_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_cvt_f16_f32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode]}, latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_cvt_f32_f16: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr]}], implicit_reads: [exec, mode]}, latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_cvt_f32_f64: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_cvt_f64_f32: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode]}, latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_cvt_off_f32_i4: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal]}], implicit_reads: [exec], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec]}, latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_mac_f32: {size_bytes: 4, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline, literal]}, {}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: read_write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_div_fixup_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_div_fmas_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, inline]}, {kinds: [vgpr, inline]}, {kinds: [vgpr, inline]}], implicit_reads: [exec, vcc, mode], encodings: [e64], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, div-fmas, vector, any]}
  v_div_fmas_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, inline], bits: 64}, {kinds: [vgpr, inline], bits: 64}, {kinds: [vgpr, inline], bits: 64}], implicit_reads: [exec, vcc, mode], encodings: [e64], latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, div-fmas, vector, any]}
  v_div_scale_f32: {size_bytes: 8, operands: [{role: write}, {role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_div_scale_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_fma_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, fma-f64, zero-flag-read, vector, any]}
  v_frexp_exp_i32_f64: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_interp_mov_f32: {size_bytes: 4, operands: [{role: write}, {kinds: [keyword], bits: null}, {kinds: [keyword], bits: null}], implicit_reads: [exec, m0, mode], encodings: [e32], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr], hazard_uses: [valu-write, valu-write-ab, valu-write-c, interp, vector, any]}
  v_interp_p1_f32: {size_bytes: 4, operands: [{role: write}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec, m0, mode], encodings: [e32], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, interp, vector, any]}
  v_interp_p2_f32: {size_bytes: 4, operands: [{role: read_write}, {}, {kinds: [keyword], bits: null}], implicit_reads: [exec, m0, mode], encodings: [e32], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, interp, vector, any]}
  v_ldexp_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 8, issue_cycles: 8, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_mad_i64_i32: {size_bytes: 8, operands: [{role: write, bits: 64}, {role: write, kinds: [sgpr], bits: 64, scalar_alignment: 2, lane_mask: true}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], encodings: [e64], latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_madak_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, inline]}, {}, {kinds: [immediate]}], implicit_reads: [exec, mode], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_madmk_f32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, inline]}, {kinds: [immediate]}, {}], implicit_reads: [exec, mode], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_movreld_b32: {size_bytes: 4, operands: [{role: write}, {kinds: [vgpr, inline]}], implicit_reads: [exec, m0], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, inline]}], implicit_reads: [exec, m0]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_movrels_b32: {size_bytes: 4, operands: [{role: write}, {}], implicit_reads: [exec, m0], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write}, {}], implicit_reads: [exec, m0]}, latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, vector, any]}
  v_mqsad_pk_u16_u8: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], encodings: [e64], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_mqsad_u32_u8: {size_bytes: 8, operands: [{role: write, bits: 128}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline]}, {bits: 128}], implicit_reads: [exec], encodings: [e64], latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_mul_hi_i32: {size_bytes: 8, operands: [{role: write}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec], encodings: [e64], latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_qsad_pk_u16_u8: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline]}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec], encodings: [e64], latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_rcp_f64: {size_bytes: 4, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline, literal], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode], encodings: [e32, e64], e64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}], implicit_reads: [exec, mode]}, latency_cycles: 16, issue_cycles: 16, hazard_producers: [trans-write-vgpr, trans-read-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lds-direct, zero-flag-read, vector, any]}
  v_readfirstlane_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {}], implicit_reads: [exec], encodings: [e32], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lane-access, vector, any]}
  v_readlane_b32: {size_bytes: 4, operands: [{role: write, kinds: [sgpr]}, {}, {kinds: [sgpr, inline]}], encodings: [e32], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-sgpr, valu-write-vcc, valu-write-exec, valu-read-vgpr], hazard_uses: [valu-read, valu-write, lane-access, lane-select, lds-direct, zero-flag-read, vector, any]}
  v_trig_preop_f64: {size_bytes: 8, operands: [{role: write, bits: 64}, {kinds: [vgpr, sgpr, inline], bits: 64, scalar_alignment: 2}, {kinds: [vgpr, sgpr, inline]}], implicit_reads: [exec, mode], encodings: [e64], latency_cycles: 16, issue_cycles: 16, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, zero-flag-read, vector, any]}
  v_writelane_b32: {size_bytes: 4, operands: [{role: read_write}, {kinds: [sgpr, inline, literal]}, {kinds: [sgpr, inline]}], encodings: [e32], latency_cycles: 4, issue_cycles: 4, hazard_producers: [valu-write-vgpr, valu-read-vgpr], hazard_uses: [valu-read, valu-write, valu-write-ab, valu-write-c, lane-access, lane-select, lds-direct, zero-flag-read, vector, any]}
instructions:
  buffer_atomic_add: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_add v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_add_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_add_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_and: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_and v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_and_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_and_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_cmpswap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_cmpswap v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_cmpswap_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_cmpswap_x2 v[0:3], v4, s[0:3], s4 offen"}
  buffer_atomic_dec: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_dec v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_dec_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_dec_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_fcmpswap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_fcmpswap v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_fmax_x2}
  buffer_atomic_fcmpswap_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_fcmpswap_x2 v[0:3], v4, s[0:3], s4 offen"}
  buffer_atomic_fmax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_fmax v0, v1, s[0:3], s4 offen"}
  buffer_atomic_fmax_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_fmax_x2 v[0:1], v2, s[0:3], s4 offen"}
  buffer_atomic_fmin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_fmin v0, v1, s[0:3], s4 offen", form: buffer_atomic_fmax}
  buffer_atomic_fmin_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_fmin_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_fmax_x2}
  buffer_atomic_inc: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_inc v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_inc_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_inc_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_or: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_or v0, v1, s[0:3], s4 offen"}
  buffer_atomic_or_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_or_x2 v[0:1], v2, s[0:3], s4 offen"}
  buffer_atomic_smax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_smax v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_smax_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_smax_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_smin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_smin v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_smin_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_smin_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_sub: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_sub v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_sub_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_sub_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_swap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_swap v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_swap_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_swap_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_umax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_umax v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_umax_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_umax_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_umin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_umin v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_umin_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_umin_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_atomic_xor: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_xor v0, v1, s[0:3], s4 offen", form: buffer_atomic_or}
  buffer_atomic_xor_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "buffer_atomic_xor_x2 v[0:1], v2, s[0:3], s4 offen", form: buffer_atomic_or_x2}
  buffer_load_dword: {class: vmem, load: true, write_order: plain, counters: [vmcnt], counters_by_form: {lds: [vmcnt]}, example: "buffer_load_dword v0, v1, s[0:3], s4 offen"}
  buffer_load_dwordx2: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "buffer_load_dwordx2 v[0:1], v2, s[0:3], s4 offen"}
  buffer_load_dwordx3: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "buffer_load_dwordx3 v[0:2], v3, s[0:3], s4 offen"}
  buffer_load_dwordx4: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "buffer_load_dwordx4 v[0:3], v4, s[0:3], s4 offen"}
  buffer_load_format_x: {class: vmem, load: true, write_order: plain, counters: [vmcnt], counters_by_form: {lds: [vmcnt]}, example: "buffer_load_format_x v0, v1, s[0:3], s4 offen", form: buffer_load_dword}
  buffer_load_format_xy: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "buffer_load_format_xy v[0:1], v2, s[0:3], s4 offen", form: buffer_load_dwordx2}
  buffer_load_format_xyz: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "buffer_load_format_xyz v[0:2], v3, s[0:3], s4 offen", form: buffer_load_dwordx3}
  buffer_load_format_xyzw: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "buffer_load_format_xyzw v[0:3], v4, s[0:3], s4 offen", form: buffer_load_dwordx4}
  buffer_load_sbyte: {class: vmem, load: true, write_order: plain, counters: [vmcnt], counters_by_form: {lds: [vmcnt]}, example: "buffer_load_sbyte v0, v1, s[0:3], s4 offen", form: buffer_load_dword}
  buffer_load_sshort: {class: vmem, load: true, write_order: plain, counters: [vmcnt], counters_by_form: {lds: [vmcnt]}, example: "buffer_load_sshort v0, v1, s[0:3], s4 offen", form: buffer_load_dword}
  buffer_load_ubyte: {class: vmem, load: true, write_order: plain, counters: [vmcnt], counters_by_form: {lds: [vmcnt]}, example: "buffer_load_ubyte v0, v1, s[0:3], s4 offen", form: buffer_load_dword}
  buffer_load_ushort: {class: vmem, load: true, write_order: plain, counters: [vmcnt], counters_by_form: {lds: [vmcnt]}, example: "buffer_load_ushort v0, v1, s[0:3], s4 offen", form: buffer_load_dword}
  buffer_store_byte: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_byte v0, v1, s[0:3], s4 offen"}
  buffer_store_dword: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_dword v0, v1, s[0:3], s4 offen", form: buffer_store_byte}
  buffer_store_dwordx2: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_dwordx2 v[0:1], v2, s[0:3], s4 offen"}
  buffer_store_dwordx3: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_dwordx3 v[0:2], v3, s[0:3], s4 offen"}
  buffer_store_dwordx4: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_dwordx4 v[0:3], v4, s[0:3], s4 offen"}
  buffer_store_format_x: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_format_x v0, v1, s[0:3], s4 offen", form: buffer_store_byte}
  buffer_store_format_xy: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_format_xy v[0:1], v2, s[0:3], s4 offen", form: buffer_store_dwordx2}
  buffer_store_format_xyz: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_format_xyz v[0:2], v3, s[0:3], s4 offen", form: buffer_store_dwordx3}
  buffer_store_format_xyzw: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_format_xyzw v[0:3], v4, s[0:3], s4 offen", form: buffer_store_dwordx4}
  buffer_store_short: {class: vmem, store: true, counters: [vmcnt], example: "buffer_store_short v0, v1, s[0:3], s4 offen", form: buffer_store_byte}
  buffer_wbinvl1: {class: vmem, counters: null, example: buffer_wbinvl1}
  buffer_wbinvl1_vol: {class: vmem, counters: null, example: buffer_wbinvl1_vol, form: buffer_wbinvl1}
  ds_add_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_add_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_add_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_add_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_add_src2_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_add_src2_u32 v0", form: ds_gws_init}
  ds_add_src2_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_add_src2_u64 v0", form: ds_gws_init}
  ds_add_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_add_u32 v0, v1", form: ds_or_b32}
  ds_add_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_add_u64 v0, v[2:3]", form: ds_or_b64}
  ds_and_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_and_b32 v0, v1", form: ds_or_b32}
  ds_and_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_and_b64 v0, v[2:3]", form: ds_or_b64}
  ds_and_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_and_rtn_b32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_and_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_and_rtn_b64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_and_src2_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_and_src2_b32 v0", form: ds_gws_init}
  ds_and_src2_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_and_src2_b64 v0", form: ds_gws_init}
  ds_append: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_append v0"}
  ds_cmpst_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_cmpst_b32 v0, v1, v2"}
  ds_cmpst_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_cmpst_b64 v0, v[2:3], v[4:5]"}
  ds_cmpst_f32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_cmpst_f32 v0, v1, v2", form: ds_cmpst_b32}
  ds_cmpst_f64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_cmpst_f64 v0, v[2:3], v[4:5]", form: ds_cmpst_b64}
  ds_cmpst_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_cmpst_rtn_b32 v0, v1, v2, v3", form: ds_wrap_rtn_b32}
  ds_cmpst_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_cmpst_rtn_b64 v[0:1], v2, v[4:5], v[6:7]"}
  ds_cmpst_rtn_f32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_cmpst_rtn_f32 v0, v1, v2, v3", form: ds_wrap_rtn_b32}
  ds_cmpst_rtn_f64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_cmpst_rtn_f64 v[0:1], v2, v[4:5], v[6:7]", form: ds_cmpst_rtn_b64}
  ds_condxchg32_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_condxchg32_rtn_b64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_consume: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_consume v0", form: ds_append}
  ds_dec_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_dec_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_dec_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_dec_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_dec_src2_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_dec_src2_u32 v0", form: ds_gws_init}
  ds_dec_src2_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_dec_src2_u64 v0", form: ds_gws_init}
  ds_dec_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_dec_u32 v0, v1", form: ds_or_b32}
  ds_dec_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_dec_u64 v0, v[2:3]", form: ds_or_b64}
  ds_gws_barrier: {class: lds, load: true, store: true, counters: [expcnt, lgkmcnt], unordered: [expcnt, lgkmcnt], example: "ds_gws_barrier v0 gds", form: ds_gws_init}
  ds_gws_init: {class: lds, store: true, counters: [expcnt, lgkmcnt], unordered: [expcnt, lgkmcnt], example: "ds_gws_init v0 gds"}
  ds_gws_sema_br: {class: lds, load: true, store: true, counters: [expcnt, lgkmcnt], unordered: [expcnt, lgkmcnt], example: "ds_gws_sema_br v0 gds", form: ds_gws_init}
  ds_gws_sema_p: {class: lds, load: true, store: true, counters: [expcnt, lgkmcnt], unordered: [expcnt, lgkmcnt], example: "ds_gws_sema_p gds"}
  ds_gws_sema_release_all: {class: lds, load: true, store: true, counters: [expcnt, lgkmcnt], unordered: [expcnt, lgkmcnt], example: "ds_gws_sema_release_all gds", form: ds_gws_sema_p}
  ds_gws_sema_v: {class: lds, load: true, store: true, counters: [expcnt, lgkmcnt], unordered: [expcnt, lgkmcnt], example: "ds_gws_sema_v gds", form: ds_gws_sema_p}
  ds_inc_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_inc_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_inc_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_inc_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_inc_src2_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_inc_src2_u32 v0", form: ds_gws_init}
  ds_inc_src2_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_inc_src2_u64 v0", form: ds_gws_init}
  ds_inc_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_inc_u32 v0, v1", form: ds_or_b32}
  ds_inc_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_inc_u64 v0, v[2:3]", form: ds_or_b64}
  ds_max_f32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_f32 v0, v1", form: ds_or_b32}
  ds_max_f64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_f64 v0, v[2:3]", form: ds_or_b64}
  ds_max_i32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_i32 v0, v1", form: ds_or_b32}
  ds_max_i64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_i64 v0, v[2:3]", form: ds_or_b64}
  ds_max_rtn_f32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_rtn_f32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_max_rtn_f64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_rtn_f64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_max_rtn_i32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_rtn_i32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_max_rtn_i64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_rtn_i64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_max_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_max_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_max_src2_f32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_src2_f32 v0", form: ds_gws_init}
  ds_max_src2_f64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_src2_f64 v0", form: ds_gws_init}
  ds_max_src2_i32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_src2_i32 v0", form: ds_gws_init}
  ds_max_src2_i64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_src2_i64 v0", form: ds_gws_init}
  ds_max_src2_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_src2_u32 v0", form: ds_gws_init}
  ds_max_src2_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_src2_u64 v0", form: ds_gws_init}
  ds_max_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_u32 v0, v1", form: ds_or_b32}
  ds_max_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_max_u64 v0, v[2:3]", form: ds_or_b64}
  ds_min_f32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_f32 v0, v1", form: ds_or_b32}
  ds_min_f64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_f64 v0, v[2:3]", form: ds_or_b64}
  ds_min_i32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_i32 v0, v1", form: ds_or_b32}
  ds_min_i64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_i64 v0, v[2:3]", form: ds_or_b64}
  ds_min_rtn_f32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_rtn_f32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_min_rtn_f64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_rtn_f64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_min_rtn_i32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_rtn_i32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_min_rtn_i64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_rtn_i64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_min_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_min_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_min_src2_f32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_src2_f32 v0", form: ds_gws_init}
  ds_min_src2_f64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_src2_f64 v0", form: ds_gws_init}
  ds_min_src2_i32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_src2_i32 v0", form: ds_gws_init}
  ds_min_src2_i64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_src2_i64 v0", form: ds_gws_init}
  ds_min_src2_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_src2_u32 v0", form: ds_gws_init}
  ds_min_src2_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_src2_u64 v0", form: ds_gws_init}
  ds_min_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_u32 v0, v1", form: ds_or_b32}
  ds_min_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_min_u64 v0, v[2:3]", form: ds_or_b64}
  ds_mskor_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_mskor_b32 v0, v1, v2", form: ds_cmpst_b32}
  ds_mskor_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_mskor_b64 v0, v[2:3], v[4:5]", form: ds_cmpst_b64}
  ds_mskor_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_mskor_rtn_b32 v0, v1, v2, v3", form: ds_wrap_rtn_b32}
  ds_mskor_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_mskor_rtn_b64 v[0:1], v2, v[4:5], v[6:7]", form: ds_cmpst_rtn_b64}
  ds_nop: {class: lds, counters: [lgkmcnt], example: ds_nop}
  ds_or_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_or_b32 v0, v1"}
  ds_or_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_or_b64 v0, v[2:3]"}
  ds_or_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_or_rtn_b32 v0, v1, v2"}
  ds_or_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_or_rtn_b64 v[0:1], v2, v[4:5]"}
  ds_or_src2_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_or_src2_b32 v0", form: ds_gws_init}
  ds_or_src2_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_or_src2_b64 v0", form: ds_gws_init}
  ds_ordered_count: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [expcnt, lgkmcnt], unordered: [expcnt, lgkmcnt], example: "ds_ordered_count v0, v1 gds", form: ds_read_i8}
  ds_read2_b32: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read2_b32 v[0:1], v2"}
  ds_read2_b64: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read2_b64 v[0:3], v4"}
  ds_read2st64_b32: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read2st64_b32 v[0:1], v2"}
  ds_read2st64_b64: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read2st64_b64 v[0:3], v4"}
  ds_read_b128: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read_b128 v[0:3], v4"}
  ds_read_b32: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read_b32 v0, v1", form: ds_read_i8}
  ds_read_b64: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read_b64 v[0:1], v2"}
  ds_read_b96: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read_b96 v[0:2], v3"}
  ds_read_i16: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read_i16 v0, v1", form: ds_read_i8}
  ds_read_i8: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read_i8 v0, v1"}
  ds_read_u16: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read_u16 v0, v1", form: ds_read_i8}
  ds_read_u8: {class: lds, load: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_read_u8 v0, v1", form: ds_read_i8}
  ds_rsub_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_rsub_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_rsub_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_rsub_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_rsub_src2_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_rsub_src2_u32 v0", form: ds_gws_init}
  ds_rsub_src2_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_rsub_src2_u64 v0", form: ds_gws_init}
  ds_rsub_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_rsub_u32 v0, v1", form: ds_or_b32}
  ds_rsub_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_rsub_u64 v0, v[2:3]", form: ds_or_b64}
  ds_sub_rtn_u32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_sub_rtn_u32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_sub_rtn_u64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_sub_rtn_u64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_sub_src2_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_sub_src2_u32 v0", form: ds_gws_init}
  ds_sub_src2_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_sub_src2_u64 v0", form: ds_gws_init}
  ds_sub_u32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_sub_u32 v0, v1", form: ds_or_b32}
  ds_sub_u64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_sub_u64 v0, v[2:3]", form: ds_or_b64}
  ds_swizzle_b32: {class: lds, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_swizzle_b32 v0, v1"}
  ds_wrap_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_wrap_rtn_b32 v0, v1, v2, v3"}
  ds_write2_b32: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write2_b32 v0, v1, v2"}
  ds_write2_b64: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write2_b64 v0, v[2:3], v[4:5]"}
  ds_write2st64_b32: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write2st64_b32 v0, v1, v2"}
  ds_write2st64_b64: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write2st64_b64 v0, v[2:3], v[4:5]"}
  ds_write_b128: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write_b128 v0, v[2:5]"}
  ds_write_b16: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write_b16 v0, v1", form: ds_or_b32}
  ds_write_b32: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write_b32 v0, v1", form: ds_or_b32}
  ds_write_b64: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write_b64 v0, v[2:3]", form: ds_or_b64}
  ds_write_b8: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write_b8 v0, v1", form: ds_or_b32}
  ds_write_b96: {class: lds, store: true, counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write_b96 v0, v[2:4]"}
  ds_write_src2_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write_src2_b32 v0", form: ds_gws_init}
  ds_write_src2_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_write_src2_b64 v0", form: ds_gws_init}
  ds_wrxchg2_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_wrxchg2_rtn_b32 v[0:1], v2, v3, v4"}
  ds_wrxchg2_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_wrxchg2_rtn_b64 v[0:3], v4, v[6:7], v[8:9]"}
  ds_wrxchg2st64_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_wrxchg2st64_rtn_b32 v[0:1], v2, v3, v4"}
  ds_wrxchg2st64_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_wrxchg2st64_rtn_b64 v[0:3], v4, v[6:7], v[8:9]"}
  ds_wrxchg_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_wrxchg_rtn_b32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_wrxchg_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_wrxchg_rtn_b64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_xor_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_xor_b32 v0, v1", form: ds_or_b32}
  ds_xor_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_xor_b64 v0, v[2:3]", form: ds_or_b64}
  ds_xor_rtn_b32: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_xor_rtn_b32 v0, v1, v2", form: ds_or_rtn_b32}
  ds_xor_rtn_b64: {class: lds, load: true, store: true, traits: [atomic, returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_xor_rtn_b64 v[0:1], v2, v[4:5]", form: ds_or_rtn_b64}
  ds_xor_src2_b32: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_xor_src2_b32 v0", form: ds_gws_init}
  ds_xor_src2_b64: {class: lds, load: true, store: true, traits: [atomic, non_returning], counters: [lgkmcnt], counters_by_form: {gds: [expcnt, lgkmcnt]}, example: "ds_xor_src2_b64 v0", form: ds_gws_init}
  exp: {class: export, counters: [expcnt], unordered: [expcnt], example: "exp mrt0 v0, v1, v2, v3"}
  flat_atomic_add: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_add v[0:1], v2", form: flat_atomic_or}
  flat_atomic_add_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_add_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_and: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_and v[0:1], v2", form: flat_atomic_or}
  flat_atomic_and_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_and_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_cmpswap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_cmpswap v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_cmpswap_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_cmpswap_x2 v[0:1], v[2:5]"}
  flat_atomic_dec: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_dec v[0:1], v2", form: flat_atomic_or}
  flat_atomic_dec_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_dec_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_fcmpswap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_fcmpswap v[0:1], v[2:3]", form: flat_atomic_fmax_x2}
  flat_atomic_fcmpswap_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_fcmpswap_x2 v[0:1], v[2:5]"}
  flat_atomic_fmax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_fmax v[0:1], v2"}
  flat_atomic_fmax_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_fmax_x2 v[0:1], v[2:3]"}
  flat_atomic_fmin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_fmin v[0:1], v2", form: flat_atomic_fmax}
  flat_atomic_fmin_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_fmin_x2 v[0:1], v[2:3]", form: flat_atomic_fmax_x2}
  flat_atomic_inc: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_inc v[0:1], v2", form: flat_atomic_or}
  flat_atomic_inc_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_inc_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_or: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_or v[0:1], v2"}
  flat_atomic_or_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_or_x2 v[0:1], v[2:3]"}
  flat_atomic_smax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_smax v[0:1], v2", form: flat_atomic_or}
  flat_atomic_smax_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_smax_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_smin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_smin v[0:1], v2", form: flat_atomic_or}
  flat_atomic_smin_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_smin_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_sub: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_sub v[0:1], v2", form: flat_atomic_or}
  flat_atomic_sub_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_sub_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_swap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_swap v[0:1], v2", form: flat_atomic_or}
  flat_atomic_swap_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_swap_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_umax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_umax v[0:1], v2", form: flat_atomic_or}
  flat_atomic_umax_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_umax_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_umin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_umin v[0:1], v2", form: flat_atomic_or}
  flat_atomic_umin_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_umin_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_atomic_xor: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_xor v[0:1], v2", form: flat_atomic_or}
  flat_atomic_xor_x2: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_atomic_xor_x2 v[0:1], v[2:3]", form: flat_atomic_or_x2}
  flat_load_dword: {class: vmem, load: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_load_dword v0, v[2:3]"}
  flat_load_dwordx2: {class: vmem, load: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_load_dwordx2 v[0:1], v[2:3]"}
  flat_load_dwordx3: {class: vmem, load: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_load_dwordx3 v[0:2], v[4:5]"}
  flat_load_dwordx4: {class: vmem, load: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_load_dwordx4 v[0:3], v[4:5]"}
  flat_load_sbyte: {class: vmem, load: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_load_sbyte v0, v[2:3]", form: flat_load_dword}
  flat_load_sshort: {class: vmem, load: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_load_sshort v0, v[2:3]", form: flat_load_dword}
  flat_load_ubyte: {class: vmem, load: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_load_ubyte v0, v[2:3]", form: flat_load_dword}
  flat_load_ushort: {class: vmem, load: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_load_ushort v0, v[2:3]", form: flat_load_dword}
  flat_store_byte: {class: vmem, store: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_store_byte v[0:1], v2"}
  flat_store_dword: {class: vmem, store: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_store_dword v[0:1], v2", form: flat_store_byte}
  flat_store_dwordx2: {class: vmem, store: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_store_dwordx2 v[0:1], v[2:3]"}
  flat_store_dwordx3: {class: vmem, store: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_store_dwordx3 v[0:1], v[2:4]"}
  flat_store_dwordx4: {class: vmem, store: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_store_dwordx4 v[0:1], v[2:5]"}
  flat_store_short: {class: vmem, store: true, counters: [vmcnt, lgkmcnt], unordered: [vmcnt, lgkmcnt], example: "flat_store_short v[0:1], v2", form: flat_store_byte}
  image_atomic_add: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_add v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_and: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_and v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_cmpswap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_cmpswap v[0:1], v2, s[0:7] dmask:0x3"}
  image_atomic_dec: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_dec v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_fcmpswap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_fcmpswap v[0:1], v2, s[0:7] dmask:0x3"}
  image_atomic_fmax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_fmax v0, v1, s[0:7] dmask:0x1"}
  image_atomic_fmin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_fmin v0, v1, s[0:7] dmask:0x1", form: image_atomic_fmax}
  image_atomic_inc: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_inc v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_or: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_or v0, v1, s[0:7] dmask:0x1"}
  image_atomic_rsub: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_rsub v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_smax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_smax v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_smin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_smin v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_sub: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_sub v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_swap: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_swap v0, v1, s[0:7] dmask:0x1"}
  image_atomic_umax: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_umax v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_umin: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_umin v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_atomic_xor: {class: vmem, load: true, store: true, traits: [atomic, returning, non_returning], counters: [vmcnt], example: "image_atomic_xor v0, v1, s[0:7] dmask:0x1", form: image_atomic_or}
  image_gather4: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4 v[0:3], v4, s[0:7], s[8:11] dmask:0x1"}
  image_gather4_b: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_b v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1"}
  image_gather4_b_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_b_cl v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_gather4_b_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_b_cl_o v[0:3], v[4:6], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b_o}
  image_gather4_b_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_b_o v[0:3], v[4:6], s[0:7], s[8:11] dmask:0x1"}
  image_gather4_c: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_gather4_c_b: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_b v[0:3], v[4:6], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b_o}
  image_gather4_c_b_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_b_cl v[0:3], v[4:6], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b_o}
  image_gather4_c_b_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_b_cl_o v[0:3], v[4:7], s[0:7], s[8:11] dmask:0x1", form: image_gather4_c_b_o}
  image_gather4_c_b_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_b_o v[0:3], v[4:7], s[0:7], s[8:11] dmask:0x1"}
  image_gather4_c_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_cl v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_gather4_c_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_cl_o v[0:3], v[4:6], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b_o}
  image_gather4_c_l: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_l v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_gather4_c_l_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_l_o v[0:3], v[4:6], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b_o}
  image_gather4_c_lz: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_lz v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_gather4_c_lz_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_lz_o v[0:3], v[4:6], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b_o}
  image_gather4_c_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_c_o v[0:3], v[4:6], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b_o}
  image_gather4_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_cl v[0:3], v4, s[0:7], s[8:11] dmask:0x1", form: image_gather4}
  image_gather4_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_cl_o v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_gather4_l: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_l v[0:3], v4, s[0:7], s[8:11] dmask:0x1", form: image_gather4}
  image_gather4_l_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_l_o v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_gather4_lz: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_lz v[0:3], v4, s[0:7], s[8:11] dmask:0x1", form: image_gather4}
  image_gather4_lz_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_lz_o v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_gather4_o: {class: vmem, load: true, counters: [vmcnt], example: "image_gather4_o v[0:3], v[4:5], s[0:7], s[8:11] dmask:0x1", form: image_gather4_b}
  image_get_lod: {class: vmem, counters: [vmcnt], example: "image_get_lod v0, v1, s[0:7], s[8:11] dmask:0x1", form: image_sample}
  image_get_resinfo: {class: vmem, write_order: plain, counters: [vmcnt], example: "image_get_resinfo v0, v1, s[0:7] dmask:0x1", form: image_load}
  image_load: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "image_load v0, v1, s[0:7] dmask:0x1"}
  image_load_mip: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "image_load_mip v0, v1, s[0:7] dmask:0x1", form: image_load}
  image_load_mip_pck: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "image_load_mip_pck v0, v1, s[0:7] dmask:0x1", form: image_load}
  image_load_mip_pck_sgn: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "image_load_mip_pck_sgn v0, v1, s[0:7] dmask:0x1", form: image_load}
  image_load_pck: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "image_load_pck v0, v1, s[0:7] dmask:0x1", form: image_load}
  image_load_pck_sgn: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "image_load_pck_sgn v0, v1, s[0:7] dmask:0x1", form: image_load}
  image_sample: {class: vmem, load: true, counters: [vmcnt], example: "image_sample v0, v1, s[0:7], s[8:11] dmask:0x1"}
  image_sample_b: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_b v0, v[2:3], s[0:7], s[8:11] dmask:0x1"}
  image_sample_b_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_b_cl v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_b_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_b_cl_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_b_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_b_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1"}
  image_sample_c: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_c_b: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_b v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_b_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_b_cl v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_b_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_b_cl_o v0, v[2:5], s[0:7], s[8:11] dmask:0x1", form: image_sample_c_b_o}
  image_sample_c_b_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_b_o v0, v[2:5], s[0:7], s[8:11] dmask:0x1"}
  image_sample_c_cd: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_cd v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_cd_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_cd_cl v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_cd_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_cd_cl_o v0, v[2:5], s[0:7], s[8:11] dmask:0x1", form: image_sample_c_b_o}
  image_sample_c_cd_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_cd_o v0, v[2:5], s[0:7], s[8:11] dmask:0x1", form: image_sample_c_b_o}
  image_sample_c_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_cl v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_c_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_cl_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_d: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_d v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_d_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_d_cl v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_d_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_d_cl_o v0, v[2:5], s[0:7], s[8:11] dmask:0x1", form: image_sample_c_b_o}
  image_sample_c_d_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_d_o v0, v[2:5], s[0:7], s[8:11] dmask:0x1", form: image_sample_c_b_o}
  image_sample_c_l: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_l v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_c_l_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_l_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_lz: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_lz v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_c_lz_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_lz_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_c_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_c_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_cd: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_cd v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_cd_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_cd_cl v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_cd_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_cd_cl_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_cd_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_cd_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_cl v0, v1, s[0:7], s[8:11] dmask:0x1", form: image_sample}
  image_sample_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_cl_o v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_d: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_d v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_d_cl: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_d_cl v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_d_cl_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_d_cl_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_d_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_d_o v0, v[2:4], s[0:7], s[8:11] dmask:0x1", form: image_sample_b_o}
  image_sample_l: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_l v0, v1, s[0:7], s[8:11] dmask:0x1", form: image_sample}
  image_sample_l_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_l_o v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_lz: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_lz v0, v1, s[0:7], s[8:11] dmask:0x1", form: image_sample}
  image_sample_lz_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_lz_o v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_sample_o: {class: vmem, load: true, counters: [vmcnt], example: "image_sample_o v0, v[2:3], s[0:7], s[8:11] dmask:0x1", form: image_sample_b}
  image_store: {class: vmem, store: true, counters: [vmcnt], example: "image_store v0, v1, s[0:7] dmask:0x1"}
  image_store_mip: {class: vmem, store: true, counters: [vmcnt], example: "image_store_mip v0, v1, s[0:7] dmask:0x1", form: image_store}
  image_store_mip_pck: {class: vmem, store: true, counters: [vmcnt], example: "image_store_mip_pck v0, v1, s[0:7] dmask:0x1", form: image_store}
  image_store_pck: {class: vmem, store: true, counters: [vmcnt], example: "image_store_pck v0, v1, s[0:7] dmask:0x1", form: image_store}
  s_abs_i32: {class: salu, example: "s_abs_i32 s0, s1"}
  s_absdiff_i32: {class: salu, example: "s_absdiff_i32 s0, s1, s2", form: s_or_b32}
  s_add_i32: {class: salu, example: "s_add_i32 s0, s1, s2", form: s_or_b32}
  s_add_u32: {class: salu, example: "s_add_u32 s0, s1, s2", form: s_or_b32}
  s_addc_u32: {class: salu, example: "s_addc_u32 s0, s1, s2"}
  s_addk_i32: {class: salu, example: "s_addk_i32 s0, 0x0"}
  s_and_b32: {class: salu, example: "s_and_b32 s0, s1, s2", form: s_or_b32}
  s_and_b64: {class: salu, example: "s_and_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_and_saveexec_b64: {class: salu, example: "s_and_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_andn2_b32: {class: salu, example: "s_andn2_b32 s0, s1, s2", form: s_or_b32}
  s_andn2_b64: {class: salu, example: "s_andn2_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_andn2_saveexec_b64: {class: salu, example: "s_andn2_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_ashr_i32: {class: salu, example: "s_ashr_i32 s0, s1, s2", form: s_or_b32}
  s_ashr_i64: {class: salu, example: "s_ashr_i64 s[0:1], s[2:3], s4", form: s_bfe_i64}
  s_barrier: {class: control, example: s_barrier, form: s_endpgm}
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
  s_bitset0_b32: {class: salu, example: "s_bitset0_b32 s0, s1"}
  s_bitset0_b64: {class: salu, example: "s_bitset0_b64 s[0:1], s2"}
  s_bitset1_b32: {class: salu, example: "s_bitset1_b32 s0, s1", form: s_bitset0_b32}
  s_bitset1_b64: {class: salu, example: "s_bitset1_b64 s[0:1], s2", form: s_bitset0_b64}
  s_branch: {class: control, branch: true, example: "s_branch 0"}
  s_brev_b32: {class: salu, example: "s_brev_b32 s0, s1", form: s_mov_b32}
  s_brev_b64: {class: salu, example: "s_brev_b64 s[0:1], s[2:3]", form: s_mov_b64}
  s_buffer_load_dword: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_buffer_load_dword s0, s[4:7], 0x0"}
  s_buffer_load_dwordx16: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_buffer_load_dwordx16 s[0:15], s[16:19], 0x0"}
  s_buffer_load_dwordx2: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_buffer_load_dwordx2 s[0:1], s[4:7], 0x0"}
  s_buffer_load_dwordx4: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_buffer_load_dwordx4 s[0:3], s[4:7], 0x0"}
  s_buffer_load_dwordx8: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_buffer_load_dwordx8 s[0:7], s[8:11], 0x0"}
  s_cbranch_cdbgsys: {class: control, branch: true, example: "s_cbranch_cdbgsys 0", form: s_branch}
  s_cbranch_cdbgsys_and_user: {class: control, branch: true, example: "s_cbranch_cdbgsys_and_user 0", form: s_branch}
  s_cbranch_cdbgsys_or_user: {class: control, branch: true, example: "s_cbranch_cdbgsys_or_user 0", form: s_branch}
  s_cbranch_cdbguser: {class: control, branch: true, example: "s_cbranch_cdbguser 0", form: s_branch}
  s_cbranch_execnz: {class: control, branch: true, example: "s_cbranch_execnz 0", form: s_cbranch_execz}
  s_cbranch_execz: {class: control, branch: true, example: "s_cbranch_execz 0"}
  s_cbranch_g_fork: {class: control, branch: true, example: "s_cbranch_g_fork s[0:1], s[2:3]"}
  s_cbranch_i_fork: {class: control, branch: true, example: "s_cbranch_i_fork s[0:1], 0"}
  s_cbranch_join: {class: control, branch: true, example: "s_cbranch_join s0"}
  s_cbranch_scc0: {class: control, branch: true, example: "s_cbranch_scc0 0"}
  s_cbranch_scc1: {class: control, branch: true, example: "s_cbranch_scc1 0", form: s_cbranch_scc0}
  s_cbranch_vccnz: {class: control, branch: true, example: "s_cbranch_vccnz 0", form: s_cbranch_vccz}
  s_cbranch_vccz: {class: control, branch: true, example: "s_cbranch_vccz 0"}
  s_cmov_b32: {class: salu, example: "s_cmov_b32 s0, s1"}
  s_cmov_b64: {class: salu, example: "s_cmov_b64 s[0:1], s[2:3]"}
  s_cmovk_i32: {class: salu, example: "s_cmovk_i32 s0, 0x0"}
  s_cmp_eq_i32: {class: salu, example: "s_cmp_eq_i32 s0, s1"}
  s_cmp_eq_u32: {class: salu, example: "s_cmp_eq_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_ge_i32: {class: salu, example: "s_cmp_ge_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_ge_u32: {class: salu, example: "s_cmp_ge_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_gt_i32: {class: salu, example: "s_cmp_gt_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_gt_u32: {class: salu, example: "s_cmp_gt_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_le_i32: {class: salu, example: "s_cmp_le_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_le_u32: {class: salu, example: "s_cmp_le_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_lg_i32: {class: salu, example: "s_cmp_lg_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_lg_u32: {class: salu, example: "s_cmp_lg_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_lt_i32: {class: salu, example: "s_cmp_lt_i32 s0, s1", form: s_cmp_eq_i32}
  s_cmp_lt_u32: {class: salu, example: "s_cmp_lt_u32 s0, s1", form: s_cmp_eq_i32}
  s_cmpk_eq_i32: {class: salu, example: "s_cmpk_eq_i32 s0, 0x0"}
  s_cmpk_eq_u32: {class: salu, example: "s_cmpk_eq_u32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_ge_i32: {class: salu, example: "s_cmpk_ge_i32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_ge_u32: {class: salu, example: "s_cmpk_ge_u32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_gt_i32: {class: salu, example: "s_cmpk_gt_i32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_gt_u32: {class: salu, example: "s_cmpk_gt_u32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_le_i32: {class: salu, example: "s_cmpk_le_i32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_le_u32: {class: salu, example: "s_cmpk_le_u32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_lg_i32: {class: salu, example: "s_cmpk_lg_i32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_lg_u32: {class: salu, example: "s_cmpk_lg_u32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_lt_i32: {class: salu, example: "s_cmpk_lt_i32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cmpk_lt_u32: {class: salu, example: "s_cmpk_lt_u32 s0, 0x0", form: s_cmpk_eq_i32}
  s_cselect_b32: {class: salu, example: "s_cselect_b32 s0, s1, s2"}
  s_cselect_b64: {class: salu, example: "s_cselect_b64 s[0:1], s[2:3], s[4:5]"}
  s_dcache_inv: {class: smem, counters: [lgkmcnt], unordered: [lgkmcnt], example: s_dcache_inv}
  s_dcache_inv_vol: {class: smem, counters: [lgkmcnt], unordered: [lgkmcnt], example: s_dcache_inv_vol, form: s_dcache_inv}
  s_decperflevel: {class: control, example: "s_decperflevel 0", form: s_nop}
  s_endpgm: {class: control, example: s_endpgm}
  s_ff0_i32_b32: {class: salu, example: "s_ff0_i32_b32 s0, s1", form: s_mov_b32}
  s_ff0_i32_b64: {class: salu, example: "s_ff0_i32_b64 s0, s[2:3]"}
  s_ff1_i32_b32: {class: salu, example: "s_ff1_i32_b32 s0, s1", form: s_mov_b32}
  s_ff1_i32_b64: {class: salu, example: "s_ff1_i32_b64 s0, s[2:3]", form: s_ff0_i32_b64}
  s_flbit_i32: {class: salu, example: "s_flbit_i32 s0, s1", form: s_mov_b32}
  s_flbit_i32_b32: {class: salu, example: "s_flbit_i32_b32 s0, s1", form: s_mov_b32}
  s_flbit_i32_b64: {class: salu, example: "s_flbit_i32_b64 s0, s[2:3]", form: s_ff0_i32_b64}
  s_flbit_i32_i64: {class: salu, example: "s_flbit_i32_i64 s0, s[2:3]", form: s_ff0_i32_b64}
  s_getpc_b64: {class: salu, example: "s_getpc_b64 s[0:1]"}
  s_getreg_b32: {class: salu, example: "s_getreg_b32 s0, hwreg(HW_REG_MODE)"}
  s_icache_inv: {class: control, example: s_icache_inv, form: s_endpgm}
  s_incperflevel: {class: control, example: "s_incperflevel 0", form: s_nop}
  s_load_dword: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_load_dword s0, s[2:3], 0x0"}
  s_load_dwordx16: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_load_dwordx16 s[0:15], s[16:17], 0x0"}
  s_load_dwordx2: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_load_dwordx2 s[0:1], s[2:3], 0x0"}
  s_load_dwordx4: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_load_dwordx4 s[0:3], s[4:5], 0x0"}
  s_load_dwordx8: {class: smem, load: true, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_load_dwordx8 s[0:7], s[8:9], 0x0"}
  s_lshl_b32: {class: salu, example: "s_lshl_b32 s0, s1, s2", form: s_or_b32}
  s_lshl_b64: {class: salu, example: "s_lshl_b64 s[0:1], s[2:3], s4", form: s_bfe_i64}
  s_lshr_b32: {class: salu, example: "s_lshr_b32 s0, s1, s2", form: s_or_b32}
  s_lshr_b64: {class: salu, example: "s_lshr_b64 s[0:1], s[2:3], s4", form: s_bfe_i64}
  s_max_i32: {class: salu, example: "s_max_i32 s0, s1, s2", form: s_or_b32}
  s_max_u32: {class: salu, example: "s_max_u32 s0, s1, s2", form: s_or_b32}
  s_memtime: {class: smem, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_memtime s[0:1]"}
  s_min_i32: {class: salu, example: "s_min_i32 s0, s1, s2", form: s_or_b32}
  s_min_u32: {class: salu, example: "s_min_u32 s0, s1, s2", form: s_or_b32}
  s_mov_b32: {class: salu, example: "s_mov_b32 s0, s1"}
  s_mov_b64: {class: salu, example: "s_mov_b64 s[0:1], s[2:3]"}
  s_movk_i32: {class: salu, example: "s_movk_i32 s0, 0x0"}
  s_movreld_b32: {class: salu, example: "s_movreld_b32 s0, s1"}
  s_movreld_b64: {class: salu, example: "s_movreld_b64 s[0:1], s[2:3]"}
  s_movrels_b32: {class: salu, example: "s_movrels_b32 s0, s1"}
  s_movrels_b64: {class: salu, example: "s_movrels_b64 s[0:1], s[2:3]"}
  s_mul_i32: {class: salu, example: "s_mul_i32 s0, s1, s2", form: s_bfm_b32}
  s_mulk_i32: {class: salu, example: "s_mulk_i32 s0, 0x0"}
  s_nand_b32: {class: salu, example: "s_nand_b32 s0, s1, s2", form: s_or_b32}
  s_nand_b64: {class: salu, example: "s_nand_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_nand_saveexec_b64: {class: salu, example: "s_nand_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_nop: {class: control, example: "s_nop 0"}
  s_nor_b32: {class: salu, example: "s_nor_b32 s0, s1, s2", form: s_or_b32}
  s_nor_b64: {class: salu, example: "s_nor_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_nor_saveexec_b64: {class: salu, example: "s_nor_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_not_b32: {class: salu, example: "s_not_b32 s0, s1", form: s_abs_i32}
  s_not_b64: {class: salu, example: "s_not_b64 s[0:1], s[2:3]"}
  s_or_b32: {class: salu, example: "s_or_b32 s0, s1, s2"}
  s_or_b64: {class: salu, example: "s_or_b64 s[0:1], s[2:3], s[4:5]"}
  s_or_saveexec_b64: {class: salu, example: "s_or_saveexec_b64 s[0:1], s[2:3]"}
  s_orn2_b32: {class: salu, example: "s_orn2_b32 s0, s1, s2", form: s_or_b32}
  s_orn2_b64: {class: salu, example: "s_orn2_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_orn2_saveexec_b64: {class: salu, example: "s_orn2_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_quadmask_b32: {class: salu, example: "s_quadmask_b32 s0, s1", form: s_abs_i32}
  s_quadmask_b64: {class: salu, example: "s_quadmask_b64 s[0:1], s[2:3]", form: s_not_b64}
  s_rfe_b64: {class: control, branch: true, example: "s_rfe_b64 s[0:1]"}
  s_sendmsg: {class: control, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_sendmsg sendmsg(MSG_INTERRUPT)"}
  s_sendmsghalt: {class: control, counters: [lgkmcnt], unordered: [lgkmcnt], example: "s_sendmsghalt sendmsg(MSG_INTERRUPT)", form: s_sendmsg}
  s_sethalt: {class: control, example: "s_sethalt 0", form: s_nop}
  s_setkill: {class: control, example: "s_setkill 0", form: s_nop}
  s_setpc_b64: {class: control, branch: true, example: "s_setpc_b64 s[0:1]"}
  s_setprio: {class: control, example: "s_setprio 0", form: s_nop}
  s_setreg_b32: {class: salu, example: "s_setreg_b32 hwreg(HW_REG_MODE), s0"}
  s_setreg_imm32_b32: {class: salu, example: "s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0"}
  s_setvskip: {class: salu, example: "s_setvskip s0, s1"}
  s_sext_i32_i16: {class: salu, example: "s_sext_i32_i16 s0, s1", form: s_mov_b32}
  s_sext_i32_i8: {class: salu, example: "s_sext_i32_i8 s0, s1", form: s_mov_b32}
  s_sleep: {class: control, example: "s_sleep 0", form: s_nop}
  s_sub_i32: {class: salu, example: "s_sub_i32 s0, s1, s2", form: s_or_b32}
  s_sub_u32: {class: salu, example: "s_sub_u32 s0, s1, s2", form: s_or_b32}
  s_subb_u32: {class: salu, example: "s_subb_u32 s0, s1, s2", form: s_addc_u32}
  s_swappc_b64: {class: control, branch: true, example: "s_swappc_b64 s[0:1], s[2:3]"}
  s_trap: {class: control, example: "s_trap 0", form: s_nop}
  s_ttracedata: {class: control, example: s_ttracedata}
  s_waitcnt: {class: control, example: "s_waitcnt vmcnt(0)", form: s_nop}
  s_wqm_b32: {class: salu, example: "s_wqm_b32 s0, s1", form: s_abs_i32}
  s_wqm_b64: {class: salu, example: "s_wqm_b64 s[0:1], s[2:3]", form: s_not_b64}
  s_xnor_b32: {class: salu, example: "s_xnor_b32 s0, s1, s2", form: s_or_b32}
  s_xnor_b64: {class: salu, example: "s_xnor_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_xnor_saveexec_b64: {class: salu, example: "s_xnor_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  s_xor_b32: {class: salu, example: "s_xor_b32 s0, s1, s2", form: s_or_b32}
  s_xor_b64: {class: salu, example: "s_xor_b64 s[0:1], s[2:3], s[4:5]", form: s_or_b64}
  s_xor_saveexec_b64: {class: salu, example: "s_xor_saveexec_b64 s[0:1], s[2:3]", form: s_or_saveexec_b64}
  tbuffer_load_format_x: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "tbuffer_load_format_x v0, v1, s[0:3], s4 offen"}
  tbuffer_load_format_xy: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "tbuffer_load_format_xy v[0:1], v2, s[0:3], s4 offen"}
  tbuffer_load_format_xyz: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "tbuffer_load_format_xyz v[0:2], v3, s[0:3], s4 offen"}
  tbuffer_load_format_xyzw: {class: vmem, load: true, write_order: plain, counters: [vmcnt], example: "tbuffer_load_format_xyzw v[0:3], v4, s[0:3], s4 offen"}
  tbuffer_store_format_x: {class: vmem, store: true, counters: [vmcnt], example: "tbuffer_store_format_x v0, v1, s[0:3], s4 offen", form: buffer_store_byte}
  tbuffer_store_format_xy: {class: vmem, store: true, counters: [vmcnt], example: "tbuffer_store_format_xy v[0:1], v2, s[0:3], s4 offen", form: buffer_store_dwordx2}
  tbuffer_store_format_xyz: {class: vmem, store: true, counters: [vmcnt], example: "tbuffer_store_format_xyz v[0:2], v3, s[0:3], s4 offen", form: buffer_store_dwordx3}
  tbuffer_store_format_xyzw: {class: vmem, store: true, counters: [vmcnt], example: "tbuffer_store_format_xyzw v[0:3], v4, s[0:3], s4 offen", form: buffer_store_dwordx4}
  v_add_f32: {example: "v_add_f32 v0, v1, v2"}
  v_add_f64: {example: "v_add_f64 v[0:1], v[2:3], v[4:5]"}
  v_add_i32: {aliases: [v_add_co_u32], example: "v_add_i32 v0, vcc, v1, v2"}
  v_addc_u32: {example: "v_addc_u32 v0, vcc, v1, v2, vcc"}
  v_alignbit_b32: {example: "v_alignbit_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_alignbyte_b32: {example: "v_alignbyte_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_and_b32: {example: "v_and_b32 v0, v1, v2", form: v_or_b32}
  v_ashr_i32: {example: "v_ashr_i32 v0, v1, v2", form: v_or_b32}
  v_ashr_i64: {example: "v_ashr_i64 v[0:1], v[2:3], v4"}
  v_ashrrev_i32: {example: "v_ashrrev_i32 v0, v1, v2", form: v_or_b32}
  v_bcnt_u32_b32: {example: "v_bcnt_u32_b32 v0, v1, v2", form: v_or_b32}
  v_bfe_i32: {example: "v_bfe_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_bfe_u32: {example: "v_bfe_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_bfi_b32: {example: "v_bfi_b32 v0, v1, v2, v3", form: v_sad_u8}
  v_bfm_b32: {example: "v_bfm_b32 v0, v1, v2", form: v_or_b32}
  v_bfrev_b32: {example: "v_bfrev_b32 v0, v1", form: v_mov_b32}
  v_ceil_f32: {example: "v_ceil_f32 v0, v1"}
  v_ceil_f64: {example: "v_ceil_f64 v[0:1], v[2:3]"}
  v_clrexcp: {example: v_clrexcp, form: v_nop}
  v_cmp_class_f32: {example: "v_cmp_class_f32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_class_f64: {example: "v_cmp_class_f64 vcc, v[0:1], v2"}
  v_cmp_eq_f32: {example: "v_cmp_eq_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_eq_f64: {example: "v_cmp_eq_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_eq_i32: {example: "v_cmp_eq_i32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_eq_i64: {example: "v_cmp_eq_i64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_eq_u32: {example: "v_cmp_eq_u32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_eq_u64: {example: "v_cmp_eq_u64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_f_f32: {example: "v_cmp_f_f32 vcc, v0, v1"}
  v_cmp_f_f64: {example: "v_cmp_f_f64 vcc, v[0:1], v[2:3]"}
  v_cmp_f_i32: {example: "v_cmp_f_i32 vcc, v0, v1"}
  v_cmp_f_i64: {example: "v_cmp_f_i64 vcc, v[0:1], v[2:3]"}
  v_cmp_f_u32: {example: "v_cmp_f_u32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_f_u64: {example: "v_cmp_f_u64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_ge_f32: {example: "v_cmp_ge_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_ge_f64: {example: "v_cmp_ge_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_ge_i32: {example: "v_cmp_ge_i32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_ge_i64: {example: "v_cmp_ge_i64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_ge_u32: {example: "v_cmp_ge_u32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_ge_u64: {example: "v_cmp_ge_u64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_gt_f32: {example: "v_cmp_gt_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_gt_f64: {example: "v_cmp_gt_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_gt_i32: {example: "v_cmp_gt_i32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_gt_i64: {example: "v_cmp_gt_i64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_gt_u32: {example: "v_cmp_gt_u32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_gt_u64: {example: "v_cmp_gt_u64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_le_f32: {example: "v_cmp_le_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_le_f64: {example: "v_cmp_le_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_le_i32: {example: "v_cmp_le_i32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_le_i64: {example: "v_cmp_le_i64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_le_u32: {example: "v_cmp_le_u32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_le_u64: {example: "v_cmp_le_u64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_lg_f32: {example: "v_cmp_lg_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_lg_f64: {example: "v_cmp_lg_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_lt_f32: {example: "v_cmp_lt_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_lt_f64: {example: "v_cmp_lt_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_lt_i32: {example: "v_cmp_lt_i32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_lt_i64: {example: "v_cmp_lt_i64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_lt_u32: {example: "v_cmp_lt_u32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_lt_u64: {example: "v_cmp_lt_u64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_ne_i32: {example: "v_cmp_ne_i32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_ne_i64: {example: "v_cmp_ne_i64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_ne_u32: {example: "v_cmp_ne_u32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_ne_u64: {example: "v_cmp_ne_u64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_neq_f32: {example: "v_cmp_neq_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_neq_f64: {example: "v_cmp_neq_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_nge_f32: {example: "v_cmp_nge_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_nge_f64: {example: "v_cmp_nge_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_ngt_f32: {example: "v_cmp_ngt_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_ngt_f64: {example: "v_cmp_ngt_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_nle_f32: {example: "v_cmp_nle_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_nle_f64: {example: "v_cmp_nle_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_nlg_f32: {example: "v_cmp_nlg_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_nlg_f64: {example: "v_cmp_nlg_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_nlt_f32: {example: "v_cmp_nlt_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_nlt_f64: {example: "v_cmp_nlt_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_o_f32: {example: "v_cmp_o_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_o_f64: {example: "v_cmp_o_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_t_i32: {example: "v_cmp_t_i32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_t_i64: {example: "v_cmp_t_i64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_t_u32: {example: "v_cmp_t_u32 vcc, v0, v1", form: v_cmp_f_i32}
  v_cmp_t_u64: {example: "v_cmp_t_u64 vcc, v[0:1], v[2:3]", form: v_cmp_f_i64}
  v_cmp_tru_f32: {example: "v_cmp_tru_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_tru_f64: {example: "v_cmp_tru_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmp_u_f32: {example: "v_cmp_u_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmp_u_f64: {example: "v_cmp_u_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_eq_f32: {example: "v_cmps_eq_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_eq_f64: {example: "v_cmps_eq_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_f_f32: {example: "v_cmps_f_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_f_f64: {example: "v_cmps_f_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_ge_f32: {example: "v_cmps_ge_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_ge_f64: {example: "v_cmps_ge_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_gt_f32: {example: "v_cmps_gt_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_gt_f64: {example: "v_cmps_gt_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_le_f32: {example: "v_cmps_le_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_le_f64: {example: "v_cmps_le_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_lg_f32: {example: "v_cmps_lg_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_lg_f64: {example: "v_cmps_lg_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_lt_f32: {example: "v_cmps_lt_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_lt_f64: {example: "v_cmps_lt_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_neq_f32: {example: "v_cmps_neq_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_neq_f64: {example: "v_cmps_neq_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_nge_f32: {example: "v_cmps_nge_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_nge_f64: {example: "v_cmps_nge_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_ngt_f32: {example: "v_cmps_ngt_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_ngt_f64: {example: "v_cmps_ngt_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_nle_f32: {example: "v_cmps_nle_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_nle_f64: {example: "v_cmps_nle_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_nlg_f32: {example: "v_cmps_nlg_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_nlg_f64: {example: "v_cmps_nlg_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_nlt_f32: {example: "v_cmps_nlt_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_nlt_f64: {example: "v_cmps_nlt_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_o_f32: {example: "v_cmps_o_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_o_f64: {example: "v_cmps_o_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_tru_f32: {example: "v_cmps_tru_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_tru_f64: {example: "v_cmps_tru_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmps_u_f32: {example: "v_cmps_u_f32 vcc, v0, v1", form: v_cmp_f_f32}
  v_cmps_u_f64: {example: "v_cmps_u_f64 vcc, v[0:1], v[2:3]", form: v_cmp_f_f64}
  v_cmpsx_eq_f32: {example: "v_cmpsx_eq_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_eq_f64: {example: "v_cmpsx_eq_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_f_f32: {example: "v_cmpsx_f_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_f_f64: {example: "v_cmpsx_f_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_ge_f32: {example: "v_cmpsx_ge_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_ge_f64: {example: "v_cmpsx_ge_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_gt_f32: {example: "v_cmpsx_gt_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_gt_f64: {example: "v_cmpsx_gt_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_le_f32: {example: "v_cmpsx_le_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_le_f64: {example: "v_cmpsx_le_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_lg_f32: {example: "v_cmpsx_lg_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_lg_f64: {example: "v_cmpsx_lg_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_lt_f32: {example: "v_cmpsx_lt_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_lt_f64: {example: "v_cmpsx_lt_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_neq_f32: {example: "v_cmpsx_neq_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_neq_f64: {example: "v_cmpsx_neq_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_nge_f32: {example: "v_cmpsx_nge_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_nge_f64: {example: "v_cmpsx_nge_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_ngt_f32: {example: "v_cmpsx_ngt_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_ngt_f64: {example: "v_cmpsx_ngt_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_nle_f32: {example: "v_cmpsx_nle_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_nle_f64: {example: "v_cmpsx_nle_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_nlg_f32: {example: "v_cmpsx_nlg_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_nlg_f64: {example: "v_cmpsx_nlg_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_nlt_f32: {example: "v_cmpsx_nlt_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_nlt_f64: {example: "v_cmpsx_nlt_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_o_f32: {example: "v_cmpsx_o_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_o_f64: {example: "v_cmpsx_o_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_tru_f32: {example: "v_cmpsx_tru_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_tru_f64: {example: "v_cmpsx_tru_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpsx_u_f32: {example: "v_cmpsx_u_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpsx_u_f64: {example: "v_cmpsx_u_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_class_f32: {example: "v_cmpx_class_f32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_class_f64: {example: "v_cmpx_class_f64 vcc, v[0:1], v2"}
  v_cmpx_eq_f32: {example: "v_cmpx_eq_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_eq_f64: {example: "v_cmpx_eq_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_eq_i32: {example: "v_cmpx_eq_i32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_eq_i64: {example: "v_cmpx_eq_i64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_eq_u32: {example: "v_cmpx_eq_u32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_eq_u64: {example: "v_cmpx_eq_u64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_f_f32: {example: "v_cmpx_f_f32 vcc, v0, v1"}
  v_cmpx_f_f64: {example: "v_cmpx_f_f64 vcc, v[0:1], v[2:3]"}
  v_cmpx_f_i32: {example: "v_cmpx_f_i32 vcc, v0, v1"}
  v_cmpx_f_i64: {example: "v_cmpx_f_i64 vcc, v[0:1], v[2:3]"}
  v_cmpx_f_u32: {example: "v_cmpx_f_u32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_f_u64: {example: "v_cmpx_f_u64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_ge_f32: {example: "v_cmpx_ge_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_ge_f64: {example: "v_cmpx_ge_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_ge_i32: {example: "v_cmpx_ge_i32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_ge_i64: {example: "v_cmpx_ge_i64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_ge_u32: {example: "v_cmpx_ge_u32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_ge_u64: {example: "v_cmpx_ge_u64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_gt_f32: {example: "v_cmpx_gt_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_gt_f64: {example: "v_cmpx_gt_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_gt_i32: {example: "v_cmpx_gt_i32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_gt_i64: {example: "v_cmpx_gt_i64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_gt_u32: {example: "v_cmpx_gt_u32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_gt_u64: {example: "v_cmpx_gt_u64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_le_f32: {example: "v_cmpx_le_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_le_f64: {example: "v_cmpx_le_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_le_i32: {example: "v_cmpx_le_i32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_le_i64: {example: "v_cmpx_le_i64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_le_u32: {example: "v_cmpx_le_u32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_le_u64: {example: "v_cmpx_le_u64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_lg_f32: {example: "v_cmpx_lg_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_lg_f64: {example: "v_cmpx_lg_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_lt_f32: {example: "v_cmpx_lt_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_lt_f64: {example: "v_cmpx_lt_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_lt_i32: {example: "v_cmpx_lt_i32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_lt_i64: {example: "v_cmpx_lt_i64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_lt_u32: {example: "v_cmpx_lt_u32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_lt_u64: {example: "v_cmpx_lt_u64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_ne_i32: {example: "v_cmpx_ne_i32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_ne_i64: {example: "v_cmpx_ne_i64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_ne_u32: {example: "v_cmpx_ne_u32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_ne_u64: {example: "v_cmpx_ne_u64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_neq_f32: {example: "v_cmpx_neq_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_neq_f64: {example: "v_cmpx_neq_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_nge_f32: {example: "v_cmpx_nge_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_nge_f64: {example: "v_cmpx_nge_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_ngt_f32: {example: "v_cmpx_ngt_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_ngt_f64: {example: "v_cmpx_ngt_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_nle_f32: {example: "v_cmpx_nle_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_nle_f64: {example: "v_cmpx_nle_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_nlg_f32: {example: "v_cmpx_nlg_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_nlg_f64: {example: "v_cmpx_nlg_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_nlt_f32: {example: "v_cmpx_nlt_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_nlt_f64: {example: "v_cmpx_nlt_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_o_f32: {example: "v_cmpx_o_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_o_f64: {example: "v_cmpx_o_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_t_i32: {example: "v_cmpx_t_i32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_t_i64: {example: "v_cmpx_t_i64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_t_u32: {example: "v_cmpx_t_u32 vcc, v0, v1", form: v_cmpx_f_i32}
  v_cmpx_t_u64: {example: "v_cmpx_t_u64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_i64}
  v_cmpx_tru_f32: {example: "v_cmpx_tru_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_tru_f64: {example: "v_cmpx_tru_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cmpx_u_f32: {example: "v_cmpx_u_f32 vcc, v0, v1", form: v_cmpx_f_f32}
  v_cmpx_u_f64: {example: "v_cmpx_u_f64 vcc, v[0:1], v[2:3]", form: v_cmpx_f_f64}
  v_cndmask_b32: {example: "v_cndmask_b32 v0, v1, v2, vcc"}
  v_cos_f32: {traits: [transcendental], example: "v_cos_f32 v0, v1"}
  v_cubeid_f32: {example: "v_cubeid_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cubema_f32: {example: "v_cubema_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cubesc_f32: {example: "v_cubesc_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cubetc_f32: {example: "v_cubetc_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cvt_f16_f32: {example: "v_cvt_f16_f32 v0, v1"}
  v_cvt_f32_f16: {example: "v_cvt_f32_f16 v0, v1"}
  v_cvt_f32_f64: {example: "v_cvt_f32_f64 v0, v[2:3]"}
  v_cvt_f32_i32: {example: "v_cvt_f32_i32 v0, v1", form: v_cvt_f16_f32}
  v_cvt_f32_u32: {example: "v_cvt_f32_u32 v0, v1", form: v_cvt_f16_f32}
  v_cvt_f32_ubyte0: {example: "v_cvt_f32_ubyte0 v0, v1", form: v_mov_b32}
  v_cvt_f32_ubyte1: {example: "v_cvt_f32_ubyte1 v0, v1", form: v_mov_b32}
  v_cvt_f32_ubyte2: {example: "v_cvt_f32_ubyte2 v0, v1", form: v_mov_b32}
  v_cvt_f32_ubyte3: {example: "v_cvt_f32_ubyte3 v0, v1", form: v_mov_b32}
  v_cvt_f64_f32: {example: "v_cvt_f64_f32 v[0:1], v2"}
  v_cvt_f64_i32: {example: "v_cvt_f64_i32 v[0:1], v2", form: v_cvt_f64_f32}
  v_cvt_f64_u32: {example: "v_cvt_f64_u32 v[0:1], v2", form: v_cvt_f64_f32}
  v_cvt_flr_i32_f32: {example: "v_cvt_flr_i32_f32 v0, v1", form: v_cvt_off_f32_i4}
  v_cvt_i32_f32: {example: "v_cvt_i32_f32 v0, v1", form: v_cvt_f16_f32}
  v_cvt_i32_f64: {example: "v_cvt_i32_f64 v0, v[2:3]", form: v_cvt_f32_f64}
  v_cvt_off_f32_i4: {example: "v_cvt_off_f32_i4 v0, v1"}
  v_cvt_pk_i16_i32: {example: "v_cvt_pk_i16_i32 v0, v1, v2", form: v_or_b32}
  v_cvt_pk_u16_u32: {example: "v_cvt_pk_u16_u32 v0, v1, v2", form: v_or_b32}
  v_cvt_pk_u8_f32: {example: "v_cvt_pk_u8_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_cvt_pkaccum_u8_f32: {example: "v_cvt_pkaccum_u8_f32 v0, v1, v2", form: v_mac_f32}
  v_cvt_pknorm_i16_f32: {example: "v_cvt_pknorm_i16_f32 v0, v1, v2", form: v_or_b32}
  v_cvt_pknorm_u16_f32: {example: "v_cvt_pknorm_u16_f32 v0, v1, v2", form: v_or_b32}
  v_cvt_pkrtz_f16_f32: {example: "v_cvt_pkrtz_f16_f32 v0, v1, v2", form: v_add_f32}
  v_cvt_rpi_i32_f32: {example: "v_cvt_rpi_i32_f32 v0, v1", form: v_cvt_off_f32_i4}
  v_cvt_u32_f32: {example: "v_cvt_u32_f32 v0, v1", form: v_cvt_f16_f32}
  v_cvt_u32_f64: {example: "v_cvt_u32_f64 v0, v[2:3]", form: v_cvt_f32_f64}
  v_div_fixup_f32: {example: "v_div_fixup_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_div_fixup_f64: {example: "v_div_fixup_f64 v[0:1], v[2:3], v[4:5], v[6:7]"}
  v_div_fmas_f32: {example: "v_div_fmas_f32 v0, v1, v2, v3"}
  v_div_fmas_f64: {example: "v_div_fmas_f64 v[0:1], v[2:3], v[4:5], v[6:7]"}
  v_div_scale_f32: {example: "v_div_scale_f32 v0, s[0:1], v1, v2, v3"}
  v_div_scale_f64: {example: "v_div_scale_f64 v[0:1], s[0:1], v[2:3], v[4:5], v[6:7]"}
  v_exp_f32: {traits: [transcendental], example: "v_exp_f32 v0, v1", form: v_cos_f32}
  v_exp_legacy_f32: {traits: [transcendental], example: "v_exp_legacy_f32 v0, v1", form: v_cos_f32}
  v_ffbh_i32: {example: "v_ffbh_i32 v0, v1", form: v_mov_b32}
  v_ffbh_u32: {example: "v_ffbh_u32 v0, v1", form: v_mov_b32}
  v_ffbl_b32: {example: "v_ffbl_b32 v0, v1", form: v_mov_b32}
  v_floor_f32: {example: "v_floor_f32 v0, v1", form: v_ceil_f32}
  v_floor_f64: {example: "v_floor_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_fma_f32: {example: "v_fma_f32 v0, v1, v2, v3"}
  v_fma_f64: {example: "v_fma_f64 v[0:1], v[2:3], v[4:5], v[6:7]"}
  v_fract_f32: {example: "v_fract_f32 v0, v1", form: v_ceil_f32}
  v_fract_f64: {example: "v_fract_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_frexp_exp_i32_f32: {example: "v_frexp_exp_i32_f32 v0, v1", form: v_ceil_f32}
  v_frexp_exp_i32_f64: {example: "v_frexp_exp_i32_f64 v0, v[2:3]"}
  v_frexp_mant_f32: {example: "v_frexp_mant_f32 v0, v1", form: v_ceil_f32}
  v_frexp_mant_f64: {example: "v_frexp_mant_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_interp_mov_f32: {traits: [interpolation], example: "v_interp_mov_f32 v0, p10, attr0.x"}
  v_interp_p1_f32: {traits: [interpolation], example: "v_interp_p1_f32 v0, v1, attr0.x"}
  v_interp_p2_f32: {traits: [interpolation], example: "v_interp_p2_f32 v0, v1, attr0.x"}
  v_ldexp_f32: {example: "v_ldexp_f32 v0, v1, v2", form: v_add_f32}
  v_ldexp_f64: {example: "v_ldexp_f64 v[0:1], v[2:3], v4"}
  v_lerp_u8: {example: "v_lerp_u8 v0, v1, v2, v3", form: v_sad_u8}
  v_log_clamp_f32: {traits: [transcendental], example: "v_log_clamp_f32 v0, v1", form: v_cos_f32}
  v_log_f32: {traits: [transcendental], example: "v_log_f32 v0, v1", form: v_cos_f32}
  v_log_legacy_f32: {traits: [transcendental], example: "v_log_legacy_f32 v0, v1", form: v_cos_f32}
  v_lshl_b32: {example: "v_lshl_b32 v0, v1, v2", form: v_or_b32}
  v_lshl_b64: {example: "v_lshl_b64 v[0:1], v[2:3], v4", form: v_ashr_i64}
  v_lshlrev_b32: {example: "v_lshlrev_b32 v0, v1, v2", form: v_or_b32}
  v_lshr_b32: {example: "v_lshr_b32 v0, v1, v2", form: v_or_b32}
  v_lshr_b64: {example: "v_lshr_b64 v[0:1], v[2:3], v4", form: v_ashr_i64}
  v_lshrrev_b32: {example: "v_lshrrev_b32 v0, v1, v2", form: v_or_b32}
  v_mac_f32: {example: "v_mac_f32 v0, v1, v2"}
  v_mac_legacy_f32: {example: "v_mac_legacy_f32 v0, v1, v2", form: v_mac_f32}
  v_mad_f32: {example: "v_mad_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_mad_i32_i24: {example: "v_mad_i32_i24 v0, v1, v2, v3", form: v_sad_u8}
  v_mad_i64_i32: {example: "v_mad_i64_i32 v[0:1], s[0:1], v2, v3, v[4:5]"}
  v_mad_legacy_f32: {example: "v_mad_legacy_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_mad_u32_u24: {example: "v_mad_u32_u24 v0, v1, v2, v3", form: v_sad_u8}
  v_mad_u64_u32: {example: "v_mad_u64_u32 v[0:1], s[0:1], v2, v3, v[4:5]", form: v_mad_i64_i32}
  v_madak_f32: {example: "v_madak_f32 v0, v1, v2, 0x0"}
  v_madmk_f32: {example: "v_madmk_f32 v0, v1, 0x0, v2"}
  v_max3_f32: {example: "v_max3_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_max3_i32: {example: "v_max3_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_max3_u32: {example: "v_max3_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_max_f32: {example: "v_max_f32 v0, v1, v2", form: v_add_f32}
  v_max_f64: {example: "v_max_f64 v[0:1], v[2:3], v[4:5]", form: v_add_f64}
  v_max_i32: {example: "v_max_i32 v0, v1, v2", form: v_or_b32}
  v_max_legacy_f32: {example: "v_max_legacy_f32 v0, v1, v2", form: v_add_f32}
  v_max_u32: {example: "v_max_u32 v0, v1, v2", form: v_or_b32}
  v_mbcnt_hi_u32_b32: {example: "v_mbcnt_hi_u32_b32 v0, v1, v2", form: v_or_b32}
  v_mbcnt_lo_u32_b32: {example: "v_mbcnt_lo_u32_b32 v0, v1, v2", form: v_or_b32}
  v_med3_f32: {example: "v_med3_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_med3_i32: {example: "v_med3_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_med3_u32: {example: "v_med3_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_min3_f32: {example: "v_min3_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_min3_i32: {example: "v_min3_i32 v0, v1, v2, v3", form: v_sad_u8}
  v_min3_u32: {example: "v_min3_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_min_f32: {example: "v_min_f32 v0, v1, v2", form: v_add_f32}
  v_min_f64: {example: "v_min_f64 v[0:1], v[2:3], v[4:5]", form: v_add_f64}
  v_min_i32: {example: "v_min_i32 v0, v1, v2", form: v_or_b32}
  v_min_legacy_f32: {example: "v_min_legacy_f32 v0, v1, v2", form: v_add_f32}
  v_min_u32: {example: "v_min_u32 v0, v1, v2", form: v_or_b32}
  v_mov_b32: {example: "v_mov_b32 v0, v1"}
  v_movreld_b32: {example: "v_movreld_b32 v0, v1"}
  v_movrels_b32: {example: "v_movrels_b32 v0, v1"}
  v_movrelsd_b32: {example: "v_movrelsd_b32 v0, v1", form: v_movrels_b32}
  v_mqsad_pk_u16_u8: {example: "v_mqsad_pk_u16_u8 v[0:1], v[2:3], v4, v[6:7]"}
  v_mqsad_u32_u8: {example: "v_mqsad_u32_u8 v[0:3], v[4:5], v6, v[8:11]"}
  v_msad_u8: {example: "v_msad_u8 v0, v1, v2, v3", form: v_sad_u8}
  v_mul_f32: {example: "v_mul_f32 v0, v1, v2", form: v_add_f32}
  v_mul_f64: {example: "v_mul_f64 v[0:1], v[2:3], v[4:5]", form: v_add_f64}
  v_mul_hi_i32: {example: "v_mul_hi_i32 v0, v1, v2"}
  v_mul_hi_i32_i24: {example: "v_mul_hi_i32_i24 v0, v1, v2", form: v_or_b32}
  v_mul_hi_u32: {example: "v_mul_hi_u32 v0, v1, v2", form: v_mul_hi_i32}
  v_mul_hi_u32_u24: {example: "v_mul_hi_u32_u24 v0, v1, v2", form: v_or_b32}
  v_mul_i32_i24: {example: "v_mul_i32_i24 v0, v1, v2", form: v_or_b32}
  v_mul_legacy_f32: {example: "v_mul_legacy_f32 v0, v1, v2", form: v_add_f32}
  v_mul_lo_i32: {example: "v_mul_lo_i32 v0, v1, v2", form: v_mul_hi_i32}
  v_mul_lo_u32: {example: "v_mul_lo_u32 v0, v1, v2", form: v_mul_hi_i32}
  v_mul_u32_u24: {example: "v_mul_u32_u24 v0, v1, v2", form: v_or_b32}
  v_mullit_f32: {example: "v_mullit_f32 v0, v1, v2, v3", form: v_fma_f32}
  v_nop: {example: v_nop}
  v_not_b32: {example: "v_not_b32 v0, v1", form: v_mov_b32}
  v_or_b32: {example: "v_or_b32 v0, v1, v2"}
  v_qsad_pk_u16_u8: {example: "v_qsad_pk_u16_u8 v[0:1], v[2:3], v4, v[6:7]"}
  v_rcp_clamp_f32: {traits: [transcendental], example: "v_rcp_clamp_f32 v0, v1", form: v_cos_f32}
  v_rcp_clamp_f64: {traits: [transcendental], example: "v_rcp_clamp_f64 v[0:1], v[2:3]", form: v_rcp_f64}
  v_rcp_f32: {traits: [transcendental], example: "v_rcp_f32 v0, v1", form: v_cos_f32}
  v_rcp_f64: {traits: [transcendental], example: "v_rcp_f64 v[0:1], v[2:3]"}
  v_rcp_iflag_f32: {traits: [transcendental], example: "v_rcp_iflag_f32 v0, v1", form: v_cos_f32}
  v_rcp_legacy_f32: {traits: [transcendental], example: "v_rcp_legacy_f32 v0, v1", form: v_cos_f32}
  v_readfirstlane_b32: {traits: [lane_access], example: "v_readfirstlane_b32 s0, v0"}
  v_readlane_b32: {traits: [lane_access], example: "v_readlane_b32 s0, v0, s1"}
  v_rndne_f32: {example: "v_rndne_f32 v0, v1", form: v_ceil_f32}
  v_rndne_f64: {example: "v_rndne_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_rsq_clamp_f32: {traits: [transcendental], example: "v_rsq_clamp_f32 v0, v1", form: v_cos_f32}
  v_rsq_clamp_f64: {traits: [transcendental], example: "v_rsq_clamp_f64 v[0:1], v[2:3]", form: v_rcp_f64}
  v_rsq_f32: {traits: [transcendental], example: "v_rsq_f32 v0, v1", form: v_cos_f32}
  v_rsq_f64: {traits: [transcendental], example: "v_rsq_f64 v[0:1], v[2:3]", form: v_rcp_f64}
  v_rsq_legacy_f32: {traits: [transcendental], example: "v_rsq_legacy_f32 v0, v1", form: v_cos_f32}
  v_sad_hi_u8: {example: "v_sad_hi_u8 v0, v1, v2, v3", form: v_sad_u8}
  v_sad_u16: {example: "v_sad_u16 v0, v1, v2, v3", form: v_sad_u8}
  v_sad_u32: {example: "v_sad_u32 v0, v1, v2, v3", form: v_sad_u8}
  v_sad_u8: {example: "v_sad_u8 v0, v1, v2, v3"}
  v_sin_f32: {traits: [transcendental], example: "v_sin_f32 v0, v1", form: v_cos_f32}
  v_sqrt_f32: {traits: [transcendental], example: "v_sqrt_f32 v0, v1", form: v_cos_f32}
  v_sqrt_f64: {traits: [transcendental], example: "v_sqrt_f64 v[0:1], v[2:3]", form: v_rcp_f64}
  v_sub_f32: {example: "v_sub_f32 v0, v1, v2", form: v_add_f32}
  v_sub_i32: {aliases: [v_sub_co_u32], example: "v_sub_i32 v0, vcc, v1, v2", form: v_add_i32}
  v_subb_u32: {example: "v_subb_u32 v0, vcc, v1, v2, vcc", form: v_addc_u32}
  v_subbrev_u32: {example: "v_subbrev_u32 v0, vcc, v1, v2, vcc", form: v_addc_u32}
  v_subrev_f32: {example: "v_subrev_f32 v0, v1, v2", form: v_add_f32}
  v_subrev_i32: {aliases: [v_subrev_co_u32], example: "v_subrev_i32 v0, vcc, v1, v2", form: v_add_i32}
  v_trig_preop_f64: {example: "v_trig_preop_f64 v[0:1], v[2:3], v4"}
  v_trunc_f32: {example: "v_trunc_f32 v0, v1", form: v_ceil_f32}
  v_trunc_f64: {example: "v_trunc_f64 v[0:1], v[2:3]", form: v_ceil_f64}
  v_writelane_b32: {traits: [lane_access], example: "v_writelane_b32 v0, s0, 0"}
  v_xor_b32: {example: "v_xor_b32 v0, v1, v2", form: v_or_b32}
counts: {wait_counters: 3, matrix_instructions: 0, hazards: 28, instructions: 880}
