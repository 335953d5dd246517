#pragma once

#include "tree/field.hpp"

#include <archdb/matrix_instruction.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<MatrixRegisters>) {
  using R = MatrixRegisters;
  return std::tuple{
      field("d", &R::d, "The first register of D."),
      field("a", &R::a, "The first register of A."),
      field("b", &R::b, "The first register of B."),
      field("c", &R::c, "The first register of C."),
      field("index", &R::index, "The first register of the sparsity index."),
      field("scale_a", &R::scaleA, "The first register of A's factors."),
      field("scale_b", &R::scaleB, "The first register of B's factors."),
  };
}

} // namespace archdb::model
