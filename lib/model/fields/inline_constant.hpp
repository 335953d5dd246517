#pragma once

#include "tree/field.hpp"

#include <archdb/inline_constant_set.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<InlineConstants>) {
  using R = InlineConstants;
  return std::tuple{
      field("min_integer", &R::minInteger, "The lowest integer that is an inline constant.").range(-1024, 0),
      field("max_integer", &R::maxInteger, "The highest.").range(0, 1024),
      field("f16", &R::f16, "The other inline constants of 16-bit float operands."),
      field("f32", &R::f32, "The other inline constants of 32-bit operands."),
      field("f64", &R::f64, "The other inline constants of 64-bit operands."),
  };
}

} // namespace archdb::model
