#pragma once

#include "record.hpp"

namespace archdb::python {

using namespace nb::literals;

/// Each file in topics/ defines one. Its function adds classes and functions to the module, and questions to Arch.
struct Topic {
  using Bind = void (*)(nb::module_& module, nb::class_<Arch>& arch);

  explicit Topic(Bind bind) { all().push_back(bind); }

  static std::vector<Bind>& all() {
    static std::vector<Bind> binds;
    return binds;
  }
};

} // namespace archdb::python
