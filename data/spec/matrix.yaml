# What LLVM's tables don't tell about matrix instructions. Shapes come from the mnemonics, and register counts from
# the assembler.

# The instructions that instructions.yaml gives the class `matrix`, by how their mnemonics begin.
kinds:
  values:
    v_mfma: {multi_block: true}
    v_mfma_scale: {scale_block_elements: 32}
    v_smfmac: {sparse: true}
    v_wmma: {result_apart: true}
    v_wmma_scale: {scale_block_elements: 32, result_apart: true}
    v_wmma_scale16: {scale_block_elements: 16, result_apart: true}
    v_swmmac: {sparse: true, result_apart: true}
  source: "AMD Matrix Instruction Calculator 1.3.2; MLIR's AMDGPU dialect, scaled_wmma; rocRoller 826b8ba2, HasBlockScaling32; LLVM 22 VOP3PInstructions.td, the constraints on vdst"

# How mnemonics spell types. Where two are listed, the processor's fp8_format chooses.
types:
  f64: [fp64]
  f32: [fp32]
  xf32: [xf32]
  f16: [fp16]
  bf16: [bf16]
  fp8: [fp8_fnuz, fp8_ocp]
  bf8: [bf8_fnuz, bf8_ocp]
  f4: [fp4]
  i32: [int32]
  i8: [int8]
  iu8: [iu8]
  iu4: [iu4]

# Modifiers choose the types of A and B in these. A type's place in the list is its number, and 0 is the default.
mixed_formats:
  values:
    spelling: f8f6f4
    types: [fp8_ocp, bf8_ocp, fp6, bf6, fp4]
    modifiers:
      v_mfma: [cbsz, blgp]
      v_wmma: [matrix_a_fmt, matrix_b_fmt]
  source: "LLVM 22 SIDefines.h, MFMAScaleFormats and MatrixFMT"

# Without this, iu8 and iu4 inputs are unsigned.
signed_inputs:
  values: "neg_lo:[1,1,0]"
  source: "LLVM 22 VOP3PInstructions.td, VOP3PWMMA_Profile"

# Cycles, by family. `per_latency_unit` scales the latency in LLVM's scheduling model. Where that model holds only
# placeholders, `by_input_type` gives documented figures. In a family that is not listed, cycles are unknown.
cycles:
  cdna1: &passes
    per_latency_unit: 4
    source: "LLVM's scheduling model, in passes of 4 cycles (AMD Matrix Instruction Calculator 1.3.2)"
  cdna2: *passes
  cdna3: *passes
  cdna4: *passes
  cdna5:
    per_latency_unit: 1
    source: "LLVM's scheduling model, which no document of AMD's confirms"
  rdna3: &rdna3
    by_input_type: {fp16: 32, bf16: 32, iu8: 32, iu4: 16}
    source: "AMD Matrix Instruction Calculator 1.3.2"
  rdna3_5: *rdna3
  rdna4:
    by_input_type: {fp16: 16, bf16: 16, fp8_ocp: 8, bf8_ocp: 8, iu8: 8, iu4: 8}
    source: "AMD Matrix Instruction Calculator 1.3.2"
