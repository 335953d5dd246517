#pragma once

#include "tree/field.hpp"

#include <archdb/compatibility.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<Compatibility>) {
  using R = Compatibility;
  return std::tuple{
      field("code", &R::code, "The code's target."),
      field("device", &R::device, "The device's target."),
      field("compatible", &R::operator bool, "Whether the code loads."),
      field("mismatch", &R::mismatch, "The first thing that keeps the code from loading."),
      field("reason", &R::reason, "Why it loads or does not, as a sentence."),
  };
}

} // namespace archdb::model
