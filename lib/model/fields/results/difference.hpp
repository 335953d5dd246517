#pragma once

#include "tree/field.hpp"

#include <archdb/difference.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<Difference>) {
  using R = Difference;
  return std::tuple{
      field("key", &R::key, "The fact, with dots between the levels."),
      field("a", &R::first, "The first target's value, unless it lacks the entry altogether.").orNone(),
      field("b", &R::second, "The second target's value, unless it lacks the entry altogether.").orNone(),
  };
}

constexpr auto fieldsOf(Tag<CommonGround>) {
  using R = CommonGround;
  return std::tuple{
      field("capabilities", &R::capabilities, "The capabilities."),
      field("features", &R::features, "The LLVM features."),
      field("mnemonics", &R::mnemonics, "One spelling, which every target takes, of each instruction."),
  };
}

} // namespace archdb::model
