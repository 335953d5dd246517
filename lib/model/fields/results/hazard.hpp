#pragma once

#include "tree/field.hpp"

#include <archdb/hazard.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<HazardFix>) {
  using R = HazardFix;
  return std::tuple{
      field("wait_states", &R::waitStates, "0 only if the pair needs nothing."),
      field("filler", &R::filler, "The instruction that provides one wait state."),
      field("condition", &R::condition, "When the hazard arises."),
  };
}

} // namespace archdb::model
