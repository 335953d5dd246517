# Named capabilities. The order gives the values of archdb::Capability: append only.
#
# Each has a one-line `meaning` and one rule:
#   features:  LLVM subtarget features, all of which must be on (+) or off (-).
#   mnemonics: the processor has at least one of these, by name or by alias.
#   assembles: the assembler accepts at least one of these lines. A refusal counts as "no" only if it says "not
#              supported on this GPU" or stands in `refusals`; any other stops the generator.
#   fact:      a value that another probe found.
#   families:  what LLVM can't tell: true in `families`, false in `not_in_families`, else unknown. Needs a `source`.
# A feature, mnemonic or line that holds for no processor stops the generator.

mfma: {meaning: "Dense matrix instructions of the MFMA kind", mnemonics: [v_mfma_f32_16x16x4f32]}
smfmac: {meaning: "Sparse matrix instructions of the SMFMAC kind", mnemonics: [v_smfmac_f32_16x16x32_f16]}
wmma:
  meaning: "Dense matrix instructions of the WMMA kind"
  mnemonics: [v_wmma_f32_16x16x16_f16, v_wmma_f32_16x16x32_f16]
swmmac:
  meaning: "Sparse matrix instructions of the SWMMAC kind"
  mnemonics: [v_swmmac_f32_16x16x32_f16, v_swmmac_f32_16x16x64_f16]
agprs: {meaning: "Accumulation registers (a0, a1, ...)", features: [+mai-insts]}
wave32: {meaning: "Runs waves of 32 lanes", fact: wave32}
wave64: {meaning: "Runs waves of 64 lanes", fact: wave64}
wgp_mode: {meaning: "A workgroup can spread over both CUs of a workgroup processor", fact: wgp_mode}
fp8: {meaning: "Converts to and from 8-bit floats, in either format", features: [+fp8-conversion-insts]}
xnack: {meaning: "The target ID has an xnack setting", fact: xnack}
sramecc: {meaning: "The target ID has a sramecc setting", fact: sramecc}
packed_fp32: {meaning: "Arithmetic on two 32-bit floats in one instruction", features: [+packed-fp32-ops]}

# Number formats
fp8_fnuz: {meaning: "8-bit floats are in the FNUZ format", fact: fp8_fnuz}
fp8_ocp: {meaning: "8-bit floats are in the OCP format", fact: fp8_ocp}
fp16: {meaning: "Arithmetic on 16-bit floats and integers", features: [+16-bit-insts]}
packed_fp16: {meaning: "Arithmetic on two 16-bit floats in one instruction", mnemonics: [v_pk_fma_f16]}
scalar_float: {meaning: "Float arithmetic in the scalar unit", features: [+salu-float]}
dot2_fp16_accumulate:
  meaning: "A dot product of two fp16 pairs that adds to its destination, outside a dual-issue pair too"
  mnemonics: [v_dot2c_f32_f16, v_dot2acc_f32_f16]
dot2_bf16_accumulate:
  meaning: "A dot product of two bf16 pairs that adds to its destination, outside a dual-issue pair too"
  mnemonics: [v_dot2c_f32_bf16]

# Matrix instructions
mfma_fp64: {meaning: "MFMA on 64-bit floats", mnemonics: [v_mfma_f64_16x16x4f64]}
mfma_fp8: {meaning: "MFMA on 8-bit floats", mnemonics: [v_mfma_f32_16x16x32_fp8_fp8]}
mfma_xf32: {meaning: "MFMA on 32-bit floats at reduced precision", mnemonics: [v_mfma_f32_16x16x8_xf32]}
mfma_vgpr_accumulator:
  meaning: "MFMA can keep C and D in VGPRs"
  assembles: ["v_mfma_f32_32x32x2f32 v[0:15], v32, v33, v[0:15]"]
  refusals: ["operands are not valid for this GPU or mode"]
mfma_constant_accumulator:
  meaning: "MFMA takes an inline constant for C"
  assembles: ["v_mfma_f32_32x32x2f32 a[0:15], v32, v33, 0"]
  refusals: ["inline constants are not allowed for this operand"]
wmma_fp8:
  meaning: "WMMA on 8-bit floats"
  mnemonics: [v_wmma_f32_16x16x16_fp8_fp8, v_wmma_f32_16x16x64_fp8_fp8]
wmma_replicated_inputs:
  meaning: "WMMA needs a copy of A and B in every 16 lanes"
  assembles: ["v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7]"]
  refusals: ["operands are not valid for this GPU or mode"]
wmma_packed_16x16x16:
  meaning: "WMMA of the shape 16x16x16, with each input element held once"
  features: [+gfx12-insts, -gfx1250-insts]
matrix_f8f6f4:
  meaning: "Matrix instructions on any mix of 8-, 6- and 4-bit floats"
  mnemonics: [v_mfma_f32_16x16x128_f8f6f4, v_wmma_f32_16x16x128_f8f6f4]
matrix_block_scaling:
  meaning: "Matrix instructions that apply one E8M0 scale to each 32 input elements"
  mnemonics: [v_mfma_scale_f32_16x16x128_f8f6f4, v_wmma_scale_f32_16x16x128_f8f6f4]
wmma_arbitration_control:
  meaning: "A mode bit turns off the stall between WMMA instructions of one wave"
  families: [cdna5]
  not_in_families: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3_5, rdna4]
  source: "ROCm/rocm-libraries 03bbe8df, rocisa hardware_caps.hpp: HasWmmaArbStallBit"

# Registers and encodings
unified_vgprs: {meaning: "VGPRs and AGPRs share one file, and memory instructions reach both", features: [+gfx90a-insts]}
unaligned_vgpr_tuples:
  meaning: "A tuple of VGPRs can start at an odd register"
  assembles: ["v_add_f64 v[0:1], v[0:1], v[3:4]"]
  refusals: ["invalid register class: vgpr tuples must be 64 bit aligned"]
extended_vgprs: {meaning: "A wave reaches VGPRs above v255 through a mode register", mnemonics: [s_set_vgpr_msb]}
cmpx_writes_sgpr: {meaning: "v_cmpx writes VCC or an SGPR pair as well as EXEC", features: [-no-sdst-cmpx]}
sdwa: {meaning: "The SDWA encoding, which selects bytes and words of operands", assembles: ["v_mov_b32_sdwa v0, v1 dst_sel:WORD_1"]}
dpp: {meaning: "The DPP encoding, which reads an operand from another lane", features: [+dpp]}
dpp8: {meaning: "The DPP8 encoding, which permutes freely within 8 lanes", features: [+dpp8]}
dual_issue: {meaning: "The VOPD encoding, which issues two VALU operations at once", features: [+vopd]}
vop3_literal: {meaning: "VOP3 instructions take a 32-bit literal", features: [+vop3-literal]}
byte_select:
  meaning: "8-bit float conversions take a byte_sel modifier"
  assembles: ["v_cvt_f32_fp8 v0, v1 byte_sel:2"]
  refusals: ["not a valid operand."]

# Memory
flat_memory: {meaning: "flat_* instructions", features: [+flat-address-space]}
global_memory: {meaning: "global_* instructions, with immediate offsets", features: [+flat-global-insts]}
scalar_stores: {meaning: "Stores from the scalar unit", features: [+scalar-stores]}
atomic_add_fp32: {meaning: "Atomic addition of 32-bit floats in buffer and global memory", mnemonics: [buffer_atomic_add_f32]}
buffer_load_to_lds:
  meaning: "Buffer loads can write to LDS directly"
  assembles: ["buffer_load_dword v0, s[0:3], s4 offen lds"]
  refusals: ["invalid operand for instruction"]
buffer_load_to_lds_b128:
  meaning: "Buffer loads can write 128 bits a lane to LDS directly"
  assembles: ["buffer_load_dwordx4 v0, s[0:3], s4 offen lds"]
  refusals: ["invalid operand for instruction"]
tensor_load_to_lds: {meaning: "A data mover copies whole tiles between memory and LDS", mnemonics: [tensor_load_to_lds]}
buffer_constant_soffset:
  meaning: "Buffer instructions take an inline constant for their scalar offset"
  assembles: ["buffer_load_dword v0, v1, s[0:3], 1 offen"]
  refusals: ["operands are not valid for this GPU or mode"]
buffer_bounds_select:
  meaning: "A buffer descriptor selects the kind of bounds check (OOB_SELECT)"
  features: [+gfx10-insts]
  source: "LLVM 22 SIInstrInfo::getDefaultRsrcDataFormat"
buffer_partial_bounds:
  meaning: "A buffer load that crosses the end of the buffer returns the part that is within it"
  families: [gcn1, gcn2, gcn3, gcn5, cdna1, cdna2, cdna3, cdna4, rdna1, rdna2, rdna3, rdna3_5, rdna4]
  not_in_families: [cdna5]
  source: "ROCm/rocm-libraries 03bbe8df, rocisa hardware_caps.hpp: HasPartialOOB, which is stricter than the CDNA 5 guide, 9.4.1"
d16_loads_may_clear:
  meaning: "With sramecc not turned off, a 16-bit load may clear the other half of its register"
  features: [+sramecc-support]
  source: "LLVM 22 GCNSubtarget::d16PreservesUnusedBits"
lds_transpose_load_b16: {meaning: "LDS loads that transpose 16-bit elements", mnemonics: [ds_read_b64_tr_b16, ds_load_tr16_b128]}
lds_transpose_load_b8: {meaning: "LDS loads that transpose 8-bit elements", mnemonics: [ds_read_b64_tr_b8, ds_load_tr8_b64]}
lds_transpose_load_b6: {meaning: "LDS loads that transpose 6-bit elements", mnemonics: [ds_read_b96_tr_b6, ds_load_tr6_b96]}
lds_transpose_load_b4: {meaning: "LDS loads that transpose 4-bit elements", mnemonics: [ds_read_b64_tr_b4, ds_load_tr4_b64]}
global_transpose_load_b16: {meaning: "Global loads that transpose 16-bit elements", mnemonics: [global_load_tr_b128]}
global_transpose_load_b8: {meaning: "Global loads that transpose 8-bit elements", mnemonics: [global_load_tr_b64]}

# Cache policy
glc_modifier:
  meaning: "Vector memory instructions take glc and slc"
  assembles: ["buffer_load_dword v0, v1, s[0:3], s4 offen glc slc"]
  refusals: ["invalid operand for instruction"]
dlc_modifier:
  meaning: "Vector memory instructions take dlc"
  assembles: ["buffer_load_dword v0, v1, s[0:3], s4 offen dlc"]
  refusals: ["invalid operand for instruction"]
sc_modifiers:
  meaning: "Vector memory instructions take sc0 and sc1"
  assembles: ["buffer_load_dword v0, v1, s[0:3], s4 offen sc0 sc1"]
  refusals: ["invalid operand for instruction"]
nt_modifier:
  meaning: "Vector memory instructions take nt"
  assembles: ["buffer_load_dword v0, v1, s[0:3], s4 offen nt"]
  refusals: ["invalid operand for instruction"]
scope_modifier:
  meaning: "Vector memory instructions take scope: and th:"
  assembles: ["buffer_load_dword v0, v1, s[0:3], s4 offen th:TH_LOAD_NT scope:SCOPE_DEV"]
  refusals: ["not a valid operand."]

# Waits, barriers and scheduling
export_counter: {meaning: "The expcnt wait counter", assembles: ["s_waitcnt expcnt(0)", "s_wait_expcnt 0"]}
vscnt_counter: {meaning: "Vector stores count in vscnt, apart from vmcnt", mnemonics: [s_waitcnt_vscnt]}
split_wait_counters: {meaning: "Each counter has its own s_wait_* instruction", mnemonics: [s_wait_loadcnt]}
split_barriers: {meaning: "Signalling a barrier and waiting for it are separate instructions", mnemonics: [s_barrier_signal]}
scheduling_mode:
  meaning: "A wave has the SCHED_MODE hardware register"
  assembles: ["s_getreg_b32 s0, hwreg(HW_REG_WAVE_SCHED_MODE)"]

# Kernel start
packed_workitem_ids: {meaning: "All three work-item IDs arrive in v0", features: [+packed-tid]}
workgroup_ids_in_ttmps: {meaning: "Workgroup IDs arrive in ttmp7 and ttmp9", features: [+architected-sgprs]}
architected_flat_scratch: {meaning: "The hardware sets up the scratch base", features: [+architected-flat-scratch]}
kernarg_preload: {meaning: "Kernel arguments can be preloaded into SGPRs", features: [+kernarg-preload]}
padded_user_sgprs: {meaning: "A wave32 kernel must enable at least 16 user and system SGPRs", features: [+user-sgpr-init16-bug]}

# Dot products and ray tracing
dot2_fp16: {meaning: "A dot product of two fp16 pairs, added to a 32-bit float", mnemonics: [v_dot2_f32_f16]}
dot4_int8: {meaning: "A dot product of four signed 8-bit integers", mnemonics: [v_dot4_i32_i8, v_dot4_i32_iu8]}
dot8_int4: {meaning: "A dot product of eight signed 4-bit integers", mnemonics: [v_dot8_i32_i4, v_dot8_i32_iu4]}
ray_tracing: {meaning: "Intersects a ray with a node of a bounding volume hierarchy", mnemonics: [image_bvh_intersect_ray]}
dot4_int8_signed:
  meaning: "The signed dot products of 8-bit integers are __builtin_amdgcn_sdot4, and those of 4-bit ones sdot8"
  features: [+dot1-insts]
dot4_int8_mixed_sign:
  meaning: "The signed dot products of 8-bit integers are __builtin_amdgcn_sudot4, and those of 4-bit ones sudot8"
  features: [+dot8-insts]

# The library answers this one for the target: it is false where the target ID says xnack-.
xnack_may_be_on:
  meaning: "The code may run with XNACK on, so it must be safe to replay: true unless the target ID has xnack-"
  features: [+xnack-support]
