#pragma once

#include "tree/field.hpp"

#include <archdb/wait_counter.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<WaitCounterInfo>) {
  using R = WaitCounterInfo;
  return std::tuple{
      field("counter", &R::counter, "The counter."),
      field("syntax", &R::syntax,
            "How a wait is written: field is `s_waitcnt vmcnt(N)`, register is `s_waitcnt_vscnt null, N`, and mnemonic "
            "is `s_wait_loadcnt N`."),
      field("max_count", &R::maxCount, "The largest count that the counter holds and a wait can name.").range(1, 255),
      field("guards", &R::guards, "The registers that its operations keep hold of: results, sources or exec."),
  };
}

constexpr auto fieldsOf(Tag<CountersByForm>) {
  using R = CountersByForm;
  return std::tuple{
      field("return", &R::returning, "The counters of an atomic that returns the old value.").orNone(),
      field("no_return", &R::notReturning, "The counters of an atomic that returns nothing.").orNone(),
      field("gds", &R::gds, "The counters with the gds modifier, if it can be added.").orNone(),
      field("lds", &R::lds, "The counters with the lds modifier, if it can be added.").orNone(),
  };
}

} // namespace archdb::model
