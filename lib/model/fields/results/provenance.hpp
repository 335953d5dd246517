#pragma once

#include "tree/field.hpp"

#include <archdb/arch.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<Provenance>) {
  using R = Provenance;
  return std::tuple{
      field("origin", &R::origin, "The kind of source."),
      field("source", &R::source,
            "The document that a documented or corrected value is taken from, or the overlay that set it."),
      field("llvm_value", &R::llvmValue, "For a corrected value, the one that LLVM gave."),
  };
}

constexpr auto fieldsOf(Tag<Correction>) {
  using R = Correction;
  return std::tuple{
      field("name", &R::name, "The name of the correction, which may change several keys."),
      field("reason", &R::reason, "Why LLVM's value is wrong."),
      field("source", &R::source, "The document that the right value is taken from."),
      field("key", &R::key, "The dotted key of the value."),
      field("llvm_value", &R::llvmValue, "The value that LLVM gave."),
  };
}

} // namespace archdb::model
