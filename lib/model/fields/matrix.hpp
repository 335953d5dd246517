#pragma once

#include "tree/field.hpp"

#include <archdb/error.hpp>
#include <archdb/matrix_instruction.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<MatrixOperand>) {
  return std::tuple{
      field("type", &MatrixOperand::type, "The type of the elements."),
      field("registers", &MatrixOperand::registers, "Consecutive 32-bit registers, in each lane.").range(1, 128),
  };
}

constexpr auto fieldsOf(Tag<MatrixScale>) {
  return std::tuple{
      field("block_elements", &MatrixScale::blockElements, "Elements along K that share a factor.").range(1, 255),
      field("registers", &MatrixScale::registers, "Registers for A's factors, and as many for B's.").range(1, 128),
  };
}

constexpr auto fieldsOf(Tag<MatrixInstruction>) {
  using R = MatrixInstruction;
  return std::tuple{
      field("mnemonic", &R::mnemonic, "The canonical mnemonic."),
      field("wave_size", &R::waveSize, "The wave size that the register counts are for.").range(32, 64),
      field("m", &R::m, "Rows of A, C and D.").range(1, 4096),
      field("n", &R::n, "Columns of B, C and D.").range(1, 4096),
      field("k", &R::k, "Columns of A, a sparse A's zeros included, and rows of B.").range(1, 4096),
      field("blocks", &R::blocks, "Independent products in one instruction.").range(1, 255).omitDefault(),
      field("a", &R::a, "The left input."),
      field("b", &R::b, "The right input."),
      field("c", &R::c, "The addend; a sparse instruction reads it from D's registers."),
      field("d", &R::d, "The result."),
      field("sparse", &R::sparse, "Whether A holds two of every four elements.").omitDefault(),
      field("index_registers", &R::indexRegisters, "Registers that say which elements a sparse A holds.").omitDefault(),
      field("scale", &R::scale, "Block scaling of A and B.").orNone(),
      field("needs_agprs", &R::needsAgprs, "Whether C and D must be AGPRs.").omitDefault(),
      field("register_alignment", &R::registerAlignment,
            "An operand of several registers starts at a multiple of this.")
          .range(1, 32)
          .omitDefault(),
      field("result_apart", &R::resultApart, "Whether D may overlap no input, unless it is exactly C.").omitDefault(),
      field("assembler_only", &R::assemblerOnly, "Marks an entry to leave out, because the chip lacks it.")
          .omitDefault(),
      field("cycles", &R::cycles, "Clock cycles for which it occupies a SIMD's matrix unit.").range(1, 65535),
      field("ops_per_cu_per_cycle", &R::opsPerCuPerCycle, "Multiplications and additions, with every SIMD busy."),
      field("modifiers", &R::modifiers, "What must follow the operands to select these types.").omitDefault(),
  };
}

inline void checkRecord(Tag<MatrixInstruction>, const MatrixInstruction& entry) {
  if (entry.waveSize != 32 && entry.waveSize != 64)
    throw Error("wave_size must be 32 or 64");
  if (entry.sparse != (entry.indexRegisters != 0))
    throw Error("a matrix instruction has index_registers exactly if it is sparse");
}

} // namespace archdb::model
