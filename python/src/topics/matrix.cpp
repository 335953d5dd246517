#include "model/fields/matrix.hpp"
#include "model/fields/results/matrix.hpp"
#include "topic.hpp"

#include <archdb/matrix.hpp>

namespace archdb::python {
namespace {

template <ParameterName Name>
using Register = Int<Name, std::uint16_t>;

void bindMatrix(nb::module_& module, nb::class_<Arch>& arch) {
  record<MatrixOperand>(module, "One of the four matrices of D = A x B + C.")
      .def_prop_ro(
          "element_bits", [](const MatrixOperand& self) { return bitsOf(self.type); },
          "The bits that one element takes.");
  record<MatrixRegisters>(module, "The first register of each operand: the parameters of assembly().");
  record<MatrixInstruction>(module, "A matrix instruction, for one wave size and one pair of input formats.")
      .def_prop_ro("ops", &MatrixInstruction::ops, "Multiplications and additions in one instruction.")
      .def(
          "pack_registers",
          [](const MatrixInstruction& self, Int<"first", std::uint8_t> first) {
            return packMatrixRegisters(self, first);
          },
          "first"_a = 0, "Registers for it, from `first` on.")
      .def(
          "assembly",
          [](const MatrixInstruction& self, Register<"d"> d, Register<"a"> a, Register<"b"> b, Register<"c"> c,
             Register<"index"> index, Register<"scale_a"> scaleA,
             Register<"scale_b"> scaleB) { return matrixAssembly(self, {d, a, b, c, index, scaleA, scaleB}); },
          "d"_a, "a"_a, "b"_a, "c"_a, nb::kw_only(), "index"_a = 0, "scale_a"_a = 0, "scale_b"_a = 0,
          "The line with these first registers. Operands that it lacks are ignored. Registers that are misaligned, out "
          "of range or overlap where they must not raise Error.");
  arch.def(
      "fastest_matrix_instruction",
      [](const Arch& self, ElementType a, std::optional<ElementType> b, ElementType accumulator,
         std::optional<Int<"m">> m, std::optional<Int<"n">> n, std::optional<Int<"wave_size">> waveSize, bool sparse,
         std::optional<Int<"scale_block_elements">> block) {
        return copyOf(fastestMatrixInstruction(self, {a, b.value_or(a), accumulator, m, n, waveSize, sparse, block}));
      },
      "a"_a, "b"_a = nb::none(), nb::kw_only(), "accumulator"_a = MatrixRequest().accumulator, "m"_a = nb::none(),
      "n"_a = nb::none(), "wave_size"_a = nb::none(), "sparse"_a = false, "scale_block_elements"_a = nb::none(),
      "The instruction with the most operations per cycle for these types; None if there is none. `b` defaults "
      "to `a`, and `wave_size` to the target's.");
}

const Topic matrixTopic(bindMatrix);

} // namespace
} // namespace archdb::python
