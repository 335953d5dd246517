#pragma once

#include "tree/field.hpp"

#include <archdb/wait.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<CounterUse>) {
  using R = CounterUse;
  return std::tuple{
      field("counters", &R::counters, "The counters that it increments."),
      field("unordered", &R::unordered, "Those on which only a wait for 0 proves anything while it is in flight."),
  };
}

} // namespace archdb::model
