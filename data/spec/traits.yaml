# The traits of instructions, and the kinds of hazard that each can take part in. The rules have the form of those in
# instructions.yaml, and apply in this order, to what the generator found and to files of format 1.
#
# The generator checks the kinds of each VALU instruction against LLVM's hazard recogniser, and stops if LLVM inserts
# more after one than its kinds need.

# Traits
transcendental:
  where: [{mnemonics: ["v_exp_*", "v_log_*", "v_rcp_*", "v_rsq_*", "v_sqrt_*", "v_sin_*", "v_cos_*", "v_tanh_*", "v_s_*"]}]
  then: {traits: [transcendental]}
dot:
  where: [{mnemonics: ["v_dot*", "v_dual_dot*"]}]
  then: {traits: [dot]}
lane-access:
  where: [{mnemonics: [v_readlane_b32, v_readfirstlane_b32, v_writelane_b32]}]
  then: {traits: [lane_access], hazard_uses: [lane-access]}
permlane:
  where: [{mnemonics: ["v_permlane*"]}]
  then: {traits: [permlane], hazard_uses: [permlane]}
interpolation:
  where: [{mnemonics: ["v_interp_*"]}]
  then: {traits: [interpolation]}
prefetch:
  where: [{mnemonics: ["*_prefetch_*"], class: [smem, vmem]}]
  then: {traits: [prefetch]}
copies-to-or-from-lds:
  where: [{class: [vmem], mnemonics: ["*_lds", "*_lds_*"]}]
  then: {traits: [lds_dma]}
atomic:
  where:
    - {mnemonics: ["*_atomic_*"]}
    - {class: [lds], reads: [memory], writes: [memory], except: ["ds_gws_*", "ds_bvh_*", ds_nop]}
  then: {traits: [atomic]}
# The generator takes these two from the assembler, but for images. An LDS atomic has a mnemonic for each form.
returning:
  where:
    - {traits: [atomic], class: [lds], writes: [vgpr]}
    - {traits: [atomic], class: [smem, vmem], except: &float_add ["*_atomic_add_f32", "*_atomic_pk_add_f16"]}
    - {features: [+atomic-fadd-rtn-insts], mnemonics: *float_add}
  then: {traits: [returning]}
non-returning:
  where:
    - {traits: [atomic], class: [lds], without_writes: [vgpr]}
    - {traits: [atomic], class: [smem, vmem]}
  then: {traits: [non_returning]}
# op_sel can aim these at the high half, or byte_sel at a byte. From gfx11 on, any 16-bit result can be in a high half.
partial-write:
  where:
    - features: [+gfx9-insts]
      mnemonics: ["v_mad_?16", "v_mad_legacy_?16", v_fma_f16, v_fma_legacy_f16, "v_div_fixup*_f16", "v_m??3_?16",
                  "v_add*_i16", "v_sub*_i16", v_bitop3_b16, "v_ashr_pk_*", "v_interp_p2*_f16*", "v_*_mixlo_*",
                  "v_*_mixhi_*", "v_cvt_pk_?[fp]8_*", "v_cvt_sr_*", "v_cvt_scalef32_f16_*", "v_cvt_scalef32_pk_?[fp][48]_*",
                  "v_cvt_scalef32_sr_?[fp]8_*", "v_cvt_scalef32_sr_pk_fp4_*"]
      except: ["v_cvt_sr_pk_*"]
    - {features: [+gfx10-insts], mnemonics: ["v_*_nc_u16", "v_m??_[iu]16", "v_?sh?rev_?16", v_mul_lo_u16]}
    - {features: [+gfx11-insts], mnemonics: ["v_*_?16", "v_*_bf16", "v_cvt_f16_*", "v_sat_pk*"], class: [valu], writes: [vgpr],
       except: ["v_pk_*", "v_*32_*", "v_cvt_*pk*", "v_sad_*", "v_pack_*"]}
  then: {traits: [partial_write]}

# Producers
valu-write-vgpr:
  where: [{class: [valu], writes: [vgpr], without_traits: [transcendental, dot], except: [v_accvgpr_read_b32]}]
  then: {hazard_producers: [valu-write-vgpr]}
# LLVM 22 takes the last bit of any op_sel, and the op_sel_hi of a packed instruction, for a write of the high half. It
# keeps these apart too.
valu-write-partial-vgpr:
  where:
    - {traits: [partial_write]}
    - features: [+gfx940-insts]
      mnemonics: ["v_pk_*", "v_fma_mix_*", "v_align*", "v_cvt_pknorm_?16_f16", "v_cvt_scalef32_*_?[fp][48]", "v_mad_?32_?16",
                  v_pack_b32_f16]
  then: {hazard_producers: [valu-write-partial-vgpr]}
trans-write-vgpr:
  where: [{traits: [transcendental], writes: [vgpr]}]
  then: {hazard_producers: [trans-write-vgpr, trans-read-vgpr]}
dot-write-vgpr:
  where: [{traits: [dot]}]
  then: {hazard_producers: [dot-write-vgpr]}
valu-read-agpr:
  where: [{mnemonics: [v_accvgpr_read_b32]}]
  then: {hazard_producers: [valu-read-agpr]}
valu-write-agpr:
  where: [{class: [valu], writes: [agpr]}]
  then: {hazard_producers: [valu-write-agpr]}
valu-read-vgpr:
  where: [{class: [valu], reads: [vgpr]}]
  then: {hazard_producers: [valu-read-vgpr]}
# VCC, M0 and EXEC can stand where an SGPR does.
valu-write-sgpr:
  where: [{class: [valu], writes: [sgpr]}]
  then: {hazard_producers: [valu-write-sgpr]}
valu-write-vcc:
  where: [{class: [valu], writes: [sgpr, vcc]}]
  then: {hazard_producers: [valu-write-vcc]}
valu-write-exec:
  where: [{class: [valu], writes: [sgpr, exec]}, {mnemonics: ["v_cmp*"]}]
  then: {hazard_producers: [valu-write-exec]}
salu-write-sgpr:
  where: [{class: [salu, control], writes: [sgpr, vcc]}]
  then: {hazard_producers: [salu-write-sgpr]}
salu-write-m0:
  where: [{class: [salu, control], writes: [sgpr, m0]}]
  then: {hazard_producers: [salu-write-m0]}
salu-write-exec:
  where: [{class: [salu, control], writes: [sgpr, exec]}, {mnemonics: ["s_cbranch_?_fork", s_cbranch_join]}]
  then: {hazard_producers: [salu-write-exec]}
salu-read-exec:
  where: [{class: [salu, control], reads: [sgpr, exec]}]
  then: {hazard_producers: [salu-read-exec]}
memory-read-sgpr:
  where: [{class: [vmem]}, {class: [lds], reads: [m0]}]
  then: {hazard_producers: [memory-read-sgpr]}
memory-read-exec:
  where: [{class: [vmem, lds, export]}]
  then: {hazard_producers: [memory-read-exec, memory-read-vgpr]}
memory-write-vgpr:
  where: [{class: [vmem, lds], writes: [vgpr]}, {class: [vmem], traits: [returning]}]
  then: {hazard_producers: [memory-write-vgpr], hazard_uses: [memory-write, memory-write-ab, memory-write-c]}
wide-store:
  where: [{class: [vmem], writes: [memory], min_source_bits: 96}, {mnemonics: ["image_store*", "image_atomic_*swap"]}]
  then: {hazard_producers: [wide-store]}
float-atomic:
  where: [{class: [vmem], traits: [atomic], mnemonics: ["*f16", "*_f32", "*_f64", "*_flt", "*_atomic_f*"]}]
  then: {hazard_producers: [float-atomic]}
image-address-list:
  where: [{features: [+nsa-encoding], mnemonics: ["image_*"]}]
  then: {hazard_producers: [image-address-list], hazard_uses: [image-address-list]}
scalar-memory:
  where: [{class: [smem]}]
  then: {hazard_producers: [scalar-memory-read-sgpr], hazard_uses: [scalar-memory-read]}
scalar-memory-write-sgpr:
  where: [{class: [smem], writes: [sgpr]}, {class: [smem], traits: [returning]}]
  then: {hazard_producers: [scalar-memory-write-sgpr], hazard_uses: [salu-write]}
scalar-store:
  where: [{class: [smem], without_writes: [sgpr]}]
  then: {hazard_producers: [scalar-store], hazard_uses: [scalar-store]}
matrix-f64:
  where: [{mnemonics: ["v_mfma_f64_*"]}]
  then: {hazard_producers: [matrix-f64]}
setreg:
  where: [{mnemonics: ["s_setreg_*"]}]
  then: {hazard_producers: [setreg], hazard_uses: [setreg]}

# The other uses
any: {where: [{}], then: {hazard_uses: [any]}}
vector: {where: [{class: [valu, matrix, vmem, lds, export]}], then: {hazard_uses: [vector]}}
valu-read: {where: [{class: [valu], reads: [vgpr, agpr, sgpr, vcc]}], then: {hazard_uses: [valu-read]}}
valu-write: {where: [{class: [valu], writes: [vgpr, agpr, sgpr, vcc, exec]}], then: {hazard_uses: [valu-write]}}
valu-write-operand: {where: [{class: [valu], writes: [vgpr, agpr]}], then: {hazard_uses: [valu-write-ab, valu-write-c]}}
zero-flag-read: {where: [{features: [-gfx11-insts], class: [valu], reads: [sgpr]}], then: {hazard_uses: [zero-flag-read]}}
agpr-write: {where: [{mnemonics: [v_accvgpr_write_b32]}], then: {hazard_uses: [agpr-write]}}
dpp: {where: [{encodings: [dpp, dpp8, e64_dpp, e64_dpp8]}], then: {hazard_uses: [dpp]}}
lane-select: {where: [{mnemonics: [v_readlane_b32, v_writelane_b32]}], then: {hazard_uses: [lane-select]}}
div-fmas: {where: [{mnemonics: ["v_div_fmas_*"]}], then: {hazard_uses: [div-fmas]}}
fma-f64: {where: [{mnemonics: [v_fma_f64, v_fmac_f64]}], then: {hazard_uses: [fma-f64]}}
interp: {where: [{features: [-gfx11-insts], traits: [interpolation]}], then: {hazard_uses: [interp]}}
lds-direct:
  where: [{features: [-gfx11-insts, -gfx90a-insts], class: [valu], encodings: [e32], reads: [sgpr]}]
  then: {hazard_uses: [lds-direct]}
matrix:
  where: [{class: [matrix]}]
  then: {hazard_uses: [matrix, matrix-read-ab, matrix-read-c, matrix-read-same-c, matrix-chain, matrix-write]}
matrix-read-index:
  where: [{mnemonics: ["v_smfmac_*", "v_swmmac_*", "v_*_scale*"], class: [matrix]}]
  then: {hazard_uses: [matrix-read-index]}
memory-read: {where: [{class: [vmem, export]}], then: {hazard_uses: [memory-read]}}
buffer-offset: {where: [{mnemonics: ["buffer_*", "tbuffer_*"]}], then: {hazard_uses: [buffer-offset]}}
lds-dma:
  where: [{features: [-gfx11-insts], mnemonics: ["buffer_load_*", "buffer_store_lds_*", "global_load_*", "scratch_load_*"]}]
  then: {hazard_uses: [lds-dma]}
tensor-copy: {where: [{mnemonics: ["tensor_*_lds"]}], then: {hazard_uses: [tensor-copy]}}
lds-read: {where: [{class: [lds]}], then: {hazard_uses: [lds-read]}}
gds: {where: [{features: [+gds], class: [lds]}, {mnemonics: ["ds_gws_*"]}], then: {hazard_uses: [gds]}}
lds-addtid: {where: [{mnemonics: ["ds_*_addtid_*"]}], then: {hazard_uses: [lds-addtid]}}
param-load: {where: [{mnemonics: ["*ds_param_load", "*ds_direct_load"]}], then: {hazard_uses: [param-load]}}
salu-read: {where: [{class: [salu, control], reads: [sgpr, vcc, exec, m0]}], then: {hazard_uses: [salu-read]}}
salu-write: {where: [{class: [salu, control], writes: [sgpr, vcc, exec, m0]}], then: {hazard_uses: [salu-write]}}
getreg: {where: [{mnemonics: [s_getreg_b32]}], then: {hazard_uses: [getreg]}}
rfe: {where: [{mnemonics: ["s_rfe_*"]}], then: {hazard_uses: [rfe]}}
denorm-mode: {where: [{mnemonics: [s_denorm_mode]}], then: {hazard_uses: [denorm-mode]}}
sendmsg: {where: [{mnemonics: ["s_sendmsg*", s_ttracedata]}], then: {hazard_uses: [sendmsg]}}
movrel: {where: [{mnemonics: ["s_movrel*"]}], then: {hazard_uses: [movrel]}}
vcc-branch: {where: [{mnemonics: ["s_cbranch_vcc*"]}], then: {hazard_uses: [vcc-branch]}}
set-vgpr-msb: {where: [{mnemonics: [s_set_vgpr_msb]}], then: {hazard_uses: [set-vgpr-msb]}}
