# Where LLVM is wrong about the hardware, or silent. Where sources disagree about safety, the stricter one stands here.
#
# Each entry has a `reason`, a `source`, patterns for its `processors`, and one or more of these parts:
#   absent:         instructions that assemble, though the chip lacks them.
#   instructions:   rules as in instructions.yaml.
#   hazards:        `uses` after `producers` need `at_least` so many of `filler`, or `as_much_as` another use.
#   limits_at_most: limits that are no higher.
#   reserved_sgprs: SGPRs that each wave takes beyond its own.
#   limits, kind, matrix_cycles: values that are replaced.
# All but the last line only make answers safer. They also hold for a generic target that has such a member, and are
# applied to any file that does not list the entry, as it is read.
#
# A part that finds nothing on a processor that it names stops the generator. An entry that changes nothing is
# reported, unless `known_since_llvm` says that only older versions need it. "Guide" is AMD's ISA guide, and a PR
# without a repository is LLVM's. None of this was measured by this project.

# ---- Matrix instructions: wait states

another-mfma-on-the-accumulator:
  reason: "Only the same instruction can take an accumulator straight from the one before; another waits as for an overlap"
  source: "CDNA 1 guide, table 29; CDNA 3 guide, table 37; CDNA 4 guide, table 38; PR 218363"
  processors: [gfx908, gfx90a, "gfx94?", gfx950]
  hazards: [{producers: ["v_*mfma*_[0-9]*"], uses: [matrix-read-same-c], as_much_as: matrix-read-c}]
cdna2-overwriting-c:
  reason: "An MFMA of 8 or 16 passes reads C for longer than LLVM allows"
  source: "CDNA 2 guide, table 26"
  processors: [gfx90a]
  hazards:
    - {producers: ["v_mfma_?32_16x16x*"], uses: &write_c [valu-write-c, memory-write-c], at_least: 11}
    - {producers: ["v_mfma_?32_32x32x*"], uses: *write_c, at_least: 19}
cdna4-overwriting-an-f64-result:
  reason: "The result of the 16x16 f64 MFMA can be overwritten no sooner than it can be read"
  source: "CDNA 4 guide, table 38"
  processors: [gfx950]
  hazards: [{producers: [v_mfma_f64_16x16x4_f64], uses: [valu-write, memory-write], at_least: 19}]
mfma-after-a-dot-product:
  reason: "The result of a dot product is forwarded to no other opcode, MFMA included"
  source: "CDNA 2 guide, table 26; CDNA 3 guide, table 37; CDNA 4 guide, table 38"
  processors: [gfx90a, "gfx94?", gfx950]
  hazards:
    - producers: [dot-write-vgpr]
      uses: [matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix-read-index, matrix-write]
      at_least: 3
gfx1251-wmma-classes:
  reason: "A WMMA takes 16 or 32 cycles on gfx1251, and needs as many more instructions after it"
  source: "PR 203145"
  processors: [gfx1251]
  hazards:
    - {producers: &xdl ["v_*wmma*x32_*f16", "v_*wmma*x64_*", "v_*wmma*x128_*"], except: &rdna4_shapes ["v_swmmac_*x32_*", "*_iu4"],
       uses: &by_valu [valu-read, valu-write, valu-write-ab], at_least: 8, filler: v_nop}
    - {producers: *xdl, except: *rdna4_shapes, uses: &by_wmma [matrix-read-ab, matrix-read-index], at_least: 9, filler: v_nop}
    - {producers: &slow ["v_wmma_*x128_?[fp]8_?[fp]8", "v_wmma_*x128_f4", "v_wmma_*x64_iu8", "v_swmmac_*x128_iu8"],
       uses: *by_valu, at_least: 16, filler: v_nop}
    - {producers: *slow, uses: *by_wmma, at_least: 17, filler: v_nop}
    - {producers: ["*_f8f6f4"], min_input_bits: 6, uses: *by_valu, at_least: 16, filler: v_nop}
    - {producers: ["*_f8f6f4"], min_input_bits: 6, uses: *by_wmma, at_least: 17, filler: v_nop}
wmma-overwriting-c:
  reason: "A WMMA reads C for as long as it reads A and B"
  source: "LLVM issue 222932"
  processors: ["gfx125?"]
  hazards: [{producers: ["v_*wmma*_[0-9]*x*"], uses: [valu-write-c], as_much_as: valu-write-ab}]

# ---- Other wait states

vcc-by-number:
  reason: "The hardware does not see that VCC and the SGPR that holds it are one register"
  source: "Vega and CDNA 1 and 2 guides, 4.5"
  processors: ["gfx90?"]
  hazards: [{producers: [valu-write-vcc], uses: [valu-read], at_least: 1, condition: vcc-by-number}]
branch-after-vcc-by-number:
  reason: "VCCZ is late after a scalar write of the SGPR that holds VCC"
  source: "Vega and CDNA 1 to 4 guides, 3.9"
  processors: ["gfx9??"]
  hazards: [{producers: [salu-write-sgpr], uses: [vcc-branch], at_least: 1, condition: vcc-by-number}]
exec-as-lane-select:
  reason: "EXEC is as late as any SGPR that a VALU instruction writes, when it selects a lane"
  source: "Vega and CDNA 1 to 4 guides, 4.5"
  processors: &gfx6_to_9 ["gfx[6789]??"]
  hazards: [{producers: [valu-write-exec], uses: [lane-select], at_least: 4}]
instruction-cache-invalidation:
  reason: "The instruction buffers are refilled only after 16 separate no-ops, or a branch"
  source: "Vega and CDNA 1 to 4 guides, the entry of S_ICACHE_INV"
  processors: ["gfx9??"]
  hazards: [{producers: [s_icache_inv], uses: [any], at_least: 16, filler: "s_nop 0"}]
wave-sync-waits:
  reason: "A wait for every counter must follow a global wave sync instruction at once"
  source: "CDNA 1 to 3 guides, GWS Programming Restriction; LLVM 22 SITargetLowering::bundleInstWithWaitcnt"
  processors: ["gfx[678]??", "gfx9[04]?", "gfx1[01]??"]
  hazards: [{producers: ["ds_gws_*"], uses: [any], at_least: 1, filler: "s_waitcnt 0"}]
zero-flags-as-data:
  reason: "VCCZ and EXECZ follow a VALU write of VCC or EXEC late"
  source: "Vega and CDNA 1 to 4 guides, 4.5"
  processors: *gfx6_to_9
  hazards: [{producers: [valu-write-vcc, valu-write-exec], uses: [zero-flag-read], at_least: 5}]
vskip:
  reason: "A change of MODE.vskip takes effect late"
  source: "Vega and CDNA 1 to 4 guides, 4.5; Mesa 1ff3711c, aco_insert_NOPs.cpp"
  processors: *gfx6_to_9
  hazards:
    - {producers: [setreg], uses: [vector], at_least: 2, condition: vskip-written}
    - {producers: [s_setvskip], uses: [getreg], at_least: 2}
overwriting-store-data:
  reason: "Nothing may overwrite the data of a store of more than 64 bits at once, not even a load"
  source: "Vega and CDNA 1 to 4 guides, 4.5; Mesa 1ff3711c, aco_insert_NOPs.cpp"
  processors: *gfx6_to_9
  hazards: [{producers: [wide-store], uses: [valu-write, memory-write], at_least: 1}]
scalar-store-clauses:
  reason: "A scalar store or cache operation must not be in a clause with another scalar memory instruction"
  source: "Mesa 1ff3711c, aco_insert_NOPs.cpp"
  processors: *gfx6_to_9
  hazards:
    - {producers: [scalar-store], uses: [scalar-memory-read], at_least: 1}
    - {producers: [scalar-memory-read-sgpr, scalar-memory-write-sgpr], uses: [scalar-store], at_least: 1}
gfx6-and-gfx7-like-gfx8:
  reason: "These hazards of gfx8 exist on gfx6 and gfx7 too"
  source: "Mesa 1ff3711c, aco_insert_NOPs.cpp"
  processors: ["gfx[67]??"]
  hazards:
    - {producers: [valu-write-sgpr, valu-write-vcc], uses: [memory-read], at_least: 5}
    - {producers: [salu-write-m0], uses: [sendmsg, gds], at_least: 1}
    - {producers: [setreg], uses: [setreg], at_least: 2}
gfx6-reading-a-lane-of-an-interpolation:
  reason: "Reading a lane of the result of v_interp_* at once can hang the GPU"
  source: "Mesa 1ff3711c, aco_insert_NOPs.cpp"
  processors: ["gfx6??"]
  hazards: [{producers: [valu-write-vgpr], uses: [lane-access], at_least: 1}]
image-address-list-after-exec:
  reason: "An image instruction with a long list of addresses can hang right after a scalar write of EXEC"
  source: "Mesa 1ff3711c, aco_insert_NOPs.cpp"
  processors: ["gfx10[13]?"]
  hazards: [{producers: [salu-write-exec], uses: [image-address-list], at_least: 1}]
image-address-list-after-writelane:
  reason: "An image instruction with a list of addresses must not follow v_writelane_b32 at once"
  source: "Mesa 1ff3711c, aco_insert_NOPs.cpp"
  processors: ["gfx101?"]
  hazards: [{producers: [v_writelane_b32], uses: [image-address-list], at_least: 1}]
permlane-filler:
  reason: "Any VALU instruction but v_nop will do between v_cmpx and a permlane; LLVM's copies a register that may be in use"
  source: "LLVM 22 GCNHazardRecognizer.cpp, fixVcmpxPermlaneHazards"
  processors: ["gfx101?", "gfx1[12]??"]
  hazards:
    - {producers: [valu-write-exec], uses: [permlane], at_least: 1, filler: "v_cmp_eq_u32_e64 null, 0, 0",
       instead_of: "v_mov_b32_e32 v0, v0"}
rdna2-permlane:
  reason: "A permlane must not follow v_cmpx at once"
  source: "RDNA 2 guide, 6.10"
  processors: ["gfx103?"]
  hazards: [{producers: [valu-write-exec], uses: [permlane], at_least: 1, filler: "v_cmp_eq_u32_e64 null, 0, 0"}]
rdna-setreg-twice:
  reason: "Two writes of one hardware register need an instruction between them"
  source: "RDNA 1 and 2 guides, 5.8"
  processors: ["gfx10??"]
  hazards: [{producers: [setreg], uses: [setreg], at_least: 1}]
parameter-loads-on-rdna3:
  reason: &parameter_loads "A parameter load can overtake what still uses its register; LLVM waits in a field of the load"
  source: &parameter_load_section "RDNA 3, 3.5 and 4 guides, 12.2.1.2"
  processors: ["gfx11??"]
  hazards:
    - {producers: &any_valu [valu-read-vgpr, "*-write-vgpr", valu-write-partial-vgpr, trans-read-vgpr, "v_*wmma*"],
       except: [memory-write-vgpr], uses: [param-load], at_least: 1, filler: "s_waitcnt_depctr depctr_va_vdst(0)"}
parameter-loads-on-rdna4:
  reason: *parameter_loads
  source: *parameter_load_section
  processors: ["gfx120?"]
  hazards:
    - {producers: *any_valu, except: [memory-write-vgpr], uses: [param-load], at_least: 1, filler: "s_wait_alu depctr_va_vdst(0)"}
    - {producers: ["memory-*-vgpr", wide-store], uses: [param-load], at_least: 1, filler: "s_wait_alu depctr_vm_vsrc(0)"}
scalar-transcendentals:
  reason: "The guide's rule for the result of a transcendental makes no exception for those that write an SGPR"
  source: "CDNA 5 guide, 5.7.2 and 7.10"
  processors: ["gfx125?"]
  hazards: [{producers: ["v_s_*"], uses: [valu-read, matrix-read-index], at_least: 1, filler: v_nop}]
getreg-after-a-change-of-state:
  reason: "s_getreg does not see the effect of s_sethalt or s_setprio at once"
  source: "RDNA 4 and CDNA 5 guides, 5.7.2"
  processors: ["gfx12??"]
  hazards: [{producers: [s_sethalt, "s_setprio*"], uses: [getreg], at_least: 1}]
vgpr-msb-after-setreg:
  reason: "s_set_vgpr_msb is lost if it follows a write of MODE at once"
  source: "CDNA 5 guide, 5.7.2; PR 184904"
  processors: ["gfx125?"]
  hazards: [{producers: [setreg], uses: [set-vgpr-msb], at_least: 1}]
other-half-of-a-transcendental:
  reason: "A write of the other half of a 16-bit transcendental's register can undo it"
  source: "kraj/llvm-project 16466d93, a later copy of LLVM's GCNHazardRecognizer.cpp"
  processors: ["gfx125?"]
  hazards:
    - {producers: [trans-write-vgpr], uses: [valu-write], at_least: 1, filler: "s_wait_alu depctr_va_vdst(0)",
       condition: half-register}
after-perm-pk16:
  reason: "Only a plain VALU instruction may follow v_perm_pk16_*"
  source: "PR 214406"
  processors: ["gfx125?"]
  hazards: [{producers: ["v_perm_pk16_*"], uses: [any], at_least: 1, filler: v_nop}]
tensor-copies-in-flight:
  reason: "At most 11 tensor copies may be in flight"
  source: "PR 214885"
  processors: ["gfx125?"]
  hazards: [{producers: ["tensor_*_lds"], uses: [tensor-copy], at_least: 1, filler: "s_wait_tensorcnt 10"}]

# ---- Occupancy

polaris-wave-slots:
  reason: "Polaris has 8 wave slots in a SIMD, and shares its name with Fiji, which has 10"
  source: "Mesa 1e0d486b, ac_gpu_info.c"
  processors: [gfx803]
  limits_at_most: {max_waves_per_simd: 8}
trap-handler-sgprs:
  reason: "A wave takes its SGPRs in whole granules, and 16 more for the trap handler"
  source: "ROCm/rocm-systems PR 10618 (measured on gfx942); PR 201342; Vega guide, 3.6.2"
  processors: *gfx6_to_9
  reserved_sgprs: 16
gfx6-lds:
  reason: "A CU has 64 KiB of LDS, of which one workgroup can address half"
  source: "PR 223185; Mesa 1e0d486b, ac_gpu_info.c"
  processors: ["gfx6??"]
  limits: {lds_bytes_per_cu: 65536}
cdna5-workgroups:
  reason: "The unit that LLVM calls a CU holds 32 workgroups"
  source: "CDNA 5 guide, 2.2"
  processors: ["gfx125?"]
  limits: {max_multi_wave_workgroups_per_cu: 32}

# ---- Instructions that only assemble

rdna4-instructions-on-cdna5:
  reason: "RDNA 4's matrix instructions and dual-issue dot products assemble, but the chip lacks them"
  source: "CDNA 5 guide; LLVM 22 can't select them"
  processors: ["gfx125?"]
  absent: ["v_wmma_*_16x16x16_*", "v_swmmac_*_16x16x32_*", "v_*wmma*_iu4", "v_dual_dot2acc_*"]
cube-instructions:
  reason: "The cube map instructions are graphics hardware, which AMD's compiler no longer uses here, though the guides list them"
  source: "PR 215484"
  processors: ["gfx94?", gfx950]
  absent: ["v_cube*"]
cdna4-wave-sync:
  reason: "Global wave sync is gone from CDNA 4"
  source: "CDNA 4 guide; AMD's machine-readable ISA, by way of ROCm/rocRoller 826b8ba2"
  processors: [gfx950]
  absent: ["ds_gws_*"]
rdna4-named-barriers:
  reason: "RDNA 4 has no named barriers"
  source: "RDNA 4 guide, 5.6; AMD's machine-readable ISA, by way of ROCm/rocRoller 826b8ba2"
  processors: ["gfx120?"]
  absent: [s_barrier_init, s_barrier_join, s_barrier_leave]

# ---- Offsets

flat-offset-bug:
  reason: "A flat instruction ignores its offset when it reaches global memory"
  source: &flat_offsets "LLVM 22 SIInstrInfo::isLegalFLATOffset"
  processors: ["gfx101?"]
  instructions: [{where: [{mnemonics: ["flat_*"]}], then: {min_offset: 0, max_offset: 0}}]
gfx6-lds-offsets:
  reason: "An LDS offset goes wrong where the address in the register is negative"
  source: "LLVM 22 AMDGPUInstructionSelector::isDSOffsetLegal"
  processors: ["gfx6??"]
  instructions:
    - where: [{mnemonics: ["ds_*"], except: ["ds_gws_*", ds_append, ds_consume, ds_ordered_count, ds_swizzle_b32]}]
      then: {max_offset: 0}
negative-scratch-offsets:
  reason: "A negative scratch offset faults with an SGPR address on gfx9, and misreads unless it is aligned on gfx101x"
  source: *flat_offsets
  processors: ["gfx9??", "gfx101?"]
  instructions: [{where: [{mnemonics: ["scratch_*"]}], then: {min_offset: 0}}]

# ---- What instructions read and write

gfx9-results-that-keep-a-half:
  reason: "These write 16 bits, and keep the other half of the register"
  source: "Vega and CDNA 1 to 4 guides, the entries of VOP3 instructions; LLVM 22 GCNSubtarget::zeroesHigh16BitsOfDest"
  processors: ["gfx9??"]
  instructions:
    - where:
        - mnemonics: ["v_mad_?16", "v_mad_legacy_?16", v_fma_f16, v_fma_legacy_f16, "v_div_fixup*_f16", "v_m??3_?16",
                      v_add_i16, v_sub_i16, v_madak_f16, v_madmk_f16, "v_interp_p2*_f16", "v_ashr_pk_*", v_bitop3_b16]
      then: {first_operand: read_write}
results-that-keep-a-half:
  reason: "From gfx10 on, every 16-bit result keeps the other half of its register"
  source: "RDNA 3 and 4 and CDNA 5 guides, 7.4; LLVM 22 GCNSubtarget::zeroesHigh16BitsOfDest"
  processors: ["gfx1???"]
  instructions:
    - where:
        - mnemonics: ["v_*_?16", "v_*_bf16", "v_cvt_f16_*", "v_interp_p2_*f16_f32"]
          except: ["v_pk_*", "v_*32_*", "v_*64_*", "v_cvt_*pk*", "v_sad_*", "v_pack_*", "v_interp_p1*"]
          class: [valu]
          writes: [vgpr]
        - mnemonics: ["v_sat_pk*", "v_ashr_pk_*", "v_cvt_pk_?[fp]8_f16"]
      then: {first_operand: read_write}
half-filled-wmma-results:
  reason: "A 16-bit result fills one half of each register"
  source: "RDNA 3 guide, 7.5"
  processors: ["gfx11??"]
  instructions: [{where: [{mnemonics: ["v_wmma_*f16_16x16x16_*"]}], then: {first_operand: read_write}}]
block-loads:
  reason: "A block load keeps the registers whose bit in M0 is clear"
  source: "RDNA 4 guide, 16.20.3"
  processors: ["gfx12??"]
  instructions: [{where: [{mnemonics: ["*_load_block"]}], then: {first_operand: read_write}}]
fork-and-join:
  reason: "Fork and join change EXEC and the stack pointer in MODE, and s_setvskip changes MODE"
  source: "CDNA 4 guide, 4.6 and 12.4"
  processors: *gfx6_to_9
  instructions:
    - where: [{mnemonics: ["s_cbranch_?_fork", s_cbranch_join]}]
      then: {implicit_reads: [exec, mode], implicit_writes: [exec, mode]}
    - {where: [{mnemonics: [s_setvskip]}], then: {implicit_writes: [mode]}}
index-mode-in-m0:
  reason: "s_set_gpr_idx_mode sets four bits of M0 and keeps the others"
  source: "CDNA 4 guide, 12.5"
  processors: ["gfx[89]??"]
  instructions: [{where: [{mnemonics: [s_set_gpr_idx_mode]}], then: {implicit_reads: [m0]}}]
interpolation-reads-m0:
  reason: "Every interpolation finds its parameter through M0"
  source: "Vega guide, 10.3.2"
  processors: ["gfx90[024689c]"]
  instructions: [{where: [{traits: [interpolation]}], then: {implicit_reads: [m0]}}]
relative-moves-read-exec:
  reason: "These move only the active lanes"
  source: "RDNA 4 guide, their entries; CDNA 5 guide, 15.8"
  processors: ["gfx1???"]
  instructions: [{where: [{mnemonics: [v_movrelsd_2_b32, v_swaprel_b32]}], then: {implicit_reads: [exec]}}]
message-payload:
  reason: "A message that returns a value takes its payload from M0, like any other"
  source: "CDNA 5 guide, 3.4.4 and 5.4"
  processors: ["gfx1[12]??"]
  instructions: [{where: [{mnemonics: ["s_sendmsg_rtn_*"]}], then: {implicit_reads: [m0]}}]

# ---- Wait counters

cache-invalidations:
  reason: "vmcnt counts every vector memory instruction, cache invalidations too"
  source: "Vega and CDNA 1 to 4 guides, 3.1; PR 220694"
  processors: ["gfx9??"]
  instructions: [{where: [{mnemonics: ["buffer_*inv*"]}], then: {counters: [vmcnt]}}]
translations:
  reason: "Every flat, global and cluster instruction holds its sources until its addresses are translated"
  source: "tgymnich/llvm-project 11328345, a later copy of LLVM's AMDGPUHWEvents.cpp"
  processors: ["gfx125?"]
  instructions: [{where: [{mnemonics: ["flat_*", "global_*", "cluster_*"]}], then: {counters: [xcnt]}}]

point-sampling:
  reason: "A sample can be served as a plain load, so it keeps the order of neither; LLVM leaves that out of the generic target"
  source: "LLVM 22 SIInsertWaitcnts.cpp, hasPointSampleAccel"
  known_since_llvm: 21
  processors: ["gfx115[012]"]
  instructions:
    - where: [{mnemonics: ["image_sample*", "image_gather4*", image_get_lod, image_msaa_load]}]
      then: {unordered_writes: true}

# ---- What LLVM 22 knows, and an older one does not

partial-write-then-write:
  reason: "A write can be undone by a write of part of the register just before it"
  source: &hazard_recogniser "LLVM 22 GCNHazardRecognizer.cpp"
  known_since_llvm: 20
  processors: ["gfx94?"]
  hazards: [{producers: [valu-write-partial-vgpr], uses: [valu-write, matrix-write], at_least: 1}]
write-of-a-lane-mask:
  reason: "A new value of a lane mask that wave64 has read is not seen at once"
  source: *hazard_recogniser
  known_since_llvm: 22
  processors: ["gfx11??"]
  hazards:
    - {producers: [valu-write-sgpr], filler: "s_waitcnt_depctr depctr_va_sdst(0)", at_least: 1, condition: after-wave64-mask-read,
       uses: &sgpr_uses [valu-read, valu-write, memory-read, salu-read, salu-write, scalar-memory-read]}
    - {producers: [valu-write-vcc], filler: "s_waitcnt_depctr depctr_va_vcc(0)", at_least: 1, condition: after-wave64-mask-read,
       uses: *sgpr_uses}
    - {producers: [salu-write-sgpr], filler: "s_waitcnt_depctr depctr_sa_sdst(0)", at_least: 1, condition: after-wave64-mask-read,
       uses: *sgpr_uses}
sgprs-that-the-valu-has-read:
  reason: "The VALU keeps a copy of an SGPR that it has read, which a later write does not reach at once"
  source: "LLVM 22 AMDGPUWaitSGPRHazards.cpp"
  known_since_llvm: 20
  processors: ["gfx120?"]
  hazards:
    - {producers: [valu-write-sgpr], uses: [valu-read], at_least: 1, filler: "s_wait_alu depctr_va_sdst(0)", condition: after-valu-read}
    - {producers: [valu-write-vcc], uses: [valu-read], at_least: 1, filler: "s_wait_alu depctr_va_vcc(0)", condition: after-valu-read}
    - {producers: [salu-write-sgpr], uses: [valu-read, salu-read], at_least: 1, filler: "s_wait_alu depctr_sa_sdst(0)",
       condition: after-valu-read}
image-atomics-on-vscnt:
  reason: &image_atomics "An image atomic that returns nothing counts as a store"
  source: &wait_pass "LLVM 22 SIInsertWaitcnts.cpp"
  known_since_llvm: 22
  processors: ["gfx1[01]??"]
  instructions: [{where: [{mnemonics: ["image_atomic_*"]}], then: {counters: [vscnt]}}]
image-atomics-on-storecnt:
  reason: *image_atomics
  source: *wait_pass
  known_since_llvm: 22
  processors: ["gfx120?"]
  instructions: [{where: [{mnemonics: ["image_atomic_*"]}], then: {counters: [storecnt]}}]
cache-operations:
  reason: "An invalidation counts as a load, and a write-back as a store"
  source: *wait_pass
  known_since_llvm: 21
  processors: ["gfx120?"]
  instructions:
    - {where: [{mnemonics: [global_inv]}], then: {counters: [loadcnt]}}
    - {where: [{mnemonics: ["global_wb*"]}], then: {counters: [storecnt]}}
stream-out-registers:
  reason: "These go through GDS, which holds their sources"
  source: *wait_pass
  known_since_llvm: 21
  processors: ["gfx11??"]
  instructions: [{where: [{mnemonics: ["ds_*_gs_reg_rtn"]}], then: {counters: [expcnt]}}]
multisample-loads:
  reason: "image_msaa_load takes the path of the samples"
  source: *wait_pass
  known_since_llvm: 21
  processors: [gfx1013, "gfx103?", "gfx110?"]
  instructions: [{where: [{mnemonics: [image_msaa_load]}], then: {write_order: sampler}}]
negative-buffer-offsets:
  reason: "The offset of a buffer instruction must not be negative"
  source: "RDNA 4 guide, 9.1; LLVM 22 AMDGPUAsmParser::validateOffset"
  known_since_llvm: 22
  processors: ["gfx12??"]
  instructions: [{where: [{mnemonics: ["buffer_*", "tbuffer_*"]}], then: {min_offset: 0}}]
quadmask-sets-scc:
  reason: "s_quadmask sets SCC"
  source: "The guides, the entries of S_QUADMASK_B32 and S_QUADMASK_B64"
  known_since_llvm: 22
  processors: ["gfx*"]
  instructions: [{where: [{mnemonics: ["s_quadmask_*"]}], then: {implicit_writes: [scc]}}]
first-signal-keeps-scc:
  reason: "s_barrier_signal_isfirst leaves SCC as it is in a workgroup of one wave"
  source: "LLVM 22 SOPInstructions.td"
  known_since_llvm: 21
  processors: ["gfx12??"]
  instructions: [{where: [{mnemonics: [s_barrier_signal_isfirst]}], then: {implicit_reads: [scc]}}]

# ---- Other values

gfx1250-is-discrete:
  reason: "The MI455X is a GPU beside a separate CPU"
  source: "CDNA 5 white paper"
  processors: [gfx1250]
  kind: discrete
gfx1250-matrix-cycles:
  reason: "LLVM 22 has the cycles of the first stepping; the wait states, which are safe on both, stay"
  source: "PR 202522; CDNA 5 white paper"
  processors: [gfx1250]
  matrix_cycles:
    - {mnemonics: ["v_wmma_*x64_?[fp]8_?[fp]8"], cycles: 4}
    - {mnemonics: ["*_f8f6f4"], cycles: 8}
    - {mnemonics: ["*_f8f6f4"], max_input_bits: 4, cycles: 4}
gfx1251-matrix-cycles:
  reason: "gfx1251 has a slower matrix unit than gfx1250, whose cycles LLVM 22 gives it"
  source: "PR 203145"
  processors: [gfx1251]
  matrix_cycles:
    - {mnemonics: *xdl, cycles: 16}
    - {mnemonics: *slow, cycles: 32}
    - {mnemonics: ["*_f8f6f4"], cycles: 32}
    - {mnemonics: ["*_f8f6f4"], max_input_bits: 4, cycles: 16}
    - {mnemonics: [v_wmma_f32_16x16x4_f32]}
