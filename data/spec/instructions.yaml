# What LLVM's tables don't tell about instructions. The rules apply in this order.
#
# A rule is about the instructions that meet any selector in `where`, and `then` says what holds for them.
# lib/model/spec/selector.hpp and instruction_rules.hpp explain each key. A rule that selects nothing on any processor
# stops the generator, and so does a pattern that matches no mnemonic of LLVM's.

# Classes go by the mnemonic, and the last rule that matches holds. LLVM tells the other s_* instructions apart. Any
# other mnemonic that no rule gives a class stops the generator.
valu:
  where: [{mnemonics: ["v_*"]}]
  then: {class: valu}
  source: &names "The prefixes of mnemonics in AMD's ISA guides"
# The one definition of a matrix instruction: its mnemonic has a shape. matrix.yaml must explain each.
matrix:
  where: [{mnemonics: ["v_*_[0-9]*x[0-9]*x[0-9]*"]}]
  then: {class: matrix}
  source: *names
vmem:
  where: [{mnemonics: ["buffer_*", "tbuffer_*", "image_*", "flat_*", "global_*", "scratch_*", "cluster_*", "tensor_*"]}]
  then: {class: vmem}
  source: *names
lds:
  where: [{mnemonics: ["ds_*", "lds_*"]}]
  then: {class: lds}
  source: *names
export:
  where: [{mnemonics: [exp, export]}]
  then: {class: export}
  source: *names
# LLVM describes no result of these.
scalar-relative-moves:
  where: [{mnemonics: ["s_movrel*"]}]
  then: {class: salu}
  source: *names
signals:
  where: [{mnemonics: ["s_*barrier*", "s_sendmsg*", "s_cbranch_*", "s_rfe_*"]}]
  then: {class: control}
  source: *names

jumps-that-llvm-never-generates:
  where: [{mnemonics: ["s_cbranch_*", "s_rfe_*"]}]
  then: {branch: true}
  source: "AMD's ISA guides, the entries of fork, join and the return from a trap"
prefetches:
  where: [{mnemonics: ["*_prefetch_*"]}]
  then: {store: false}
  source: "RDNA 4 ISA guide, 8.5: a prefetch writes nothing, though LLVM marks it as a store"

# Roles
relative-moves:
  where: [{mnemonics: ["*_movrel*"]}]
  then: {first_operand: write}
  source: "AMD's ISA guides, the entries of the movrel instructions; LLVM lists their base register as read"
old-value-used:
  where: [{mnemonics: ["s_cmov*", "v_cvt_pkaccum_*", "*_fmac_*", "s_subvector_loop_*"]}]
  then: {first_operand: read_write}
  source: "AMD's ISA guides, the pseudocode of these instructions"
half-of-the-last-register:
  where: [{features: [-unpacked-d16-vmem], mnemonics: ["*_load_*d16_*x", "*_load_*d16_*xyz"]}]
  then: {first_operand: read_write}
  source: "AMD's ISA guides, D16 instructions: an odd number of packed components fills half of the last register"

# Offsets. The machine code is the same whatever a step stands for.
swizzle-pattern:
  where: [{mnemonics: ["ds_swizzle_*"]}]
  then: {no_offset: true}
  source: "AMD's ISA guides, DS_SWIZZLE_B32: its offset field is a pattern of lanes"
scalar-offsets-in-dwords:
  where: [{features: [-gcn3-encoding, -gfx10-insts], class: [smem]}]
  then: {offset_unit_bytes: 4}
  source: "LLVM 22 AMDGPUBaseInfo.cpp, hasSMEMByteOffset"
two-addresses-of-32-bits:
  where: [{mnemonics: ["ds_*_2addr_*32", "ds_read2_b32", "ds_write2_b32", "ds_wrxchg2_rtn_b32"]}]
  then: {offset_unit_bytes: 4}
  source: &pairs "LLVM 22 SILoadStoreOptimizer.cpp"
two-addresses-of-64-bits:
  where: [{mnemonics: ["ds_*_2addr_*64", "ds_read2_b64", "ds_write2_b64", "ds_wrxchg2_rtn_b64"]}]
  then: {offset_unit_bytes: 8}
  source: *pairs
strides-of-32-bits:
  where: [{mnemonics: ["ds_*2st64_*32", "ds_*_stride64_*32"]}]
  then: {offset_unit_bytes: 256}
  source: *pairs
strides-of-64-bits:
  where: [{mnemonics: ["ds_*2st64_*64", "ds_*_stride64_*64"]}]
  then: {offset_unit_bytes: 512}
  source: *pairs

# Processors before gfx10 share a few scheduling models, though their features say that these rates differ.
fma-rate:
  where:
    - {features: [-gfx10-insts, +fast-fmaf], mnemonics: &fma [v_fma_f32, v_div_fmas_f32, v_div_scale_f32], min_latency_cycles: 5}
    - {features: [-gfx10-insts, -fast-fmaf], mnemonics: *fma, max_latency_cycles: 4}
  then: {unknown_cycles: true}
  source: "LLVM 22 AMDGPU.td, FeatureFastFMAF32, against SISchedule.td"
double-rate:
  where: [{features: [-gfx10-insts, +half-rate-64-ops], mnemonics: ["*_f64"], min_latency_cycles: 17}]
  then: {unknown_cycles: true}
  source: "LLVM 22 AMDGPU.td, HalfRate64Ops, against SISchedule.td"
