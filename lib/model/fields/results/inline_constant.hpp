#pragma once

#include "tree/field.hpp"

#include <archdb/inline_constant.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<ConstantCheck>) {
  using R = ConstantCheck;
  return std::tuple{
      field("type", &R::type, "The operand's type."),
      field("bits", &R::bits, "The value's bit pattern, as a hexadecimal literal of the type's width."),
      field("inline", &R::isInline, "Whether the value needs no literal."),
  };
}

} // namespace archdb::model
