#pragma once

#include "tree/field.hpp"

#include <archdb/arch.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<Provenance>) {
  using R = Provenance;
  return std::tuple{
      field("origin", &R::origin, "The kind of source."),
      field("source", &R::source, "The document that a documented value is taken from."),
  };
}

} // namespace archdb::model
