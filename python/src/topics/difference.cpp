#include "model/fields/results/difference.hpp"
#include "topic.hpp"

namespace archdb::python {
namespace {

void bindDifferences(nb::module_& module, nb::class_<Arch>&) {
  record<Difference>(module, "One fact on which two targets differ.")
      .def_ro("first", &Difference::first, "The same as `a`.")
      .def_ro("second", &Difference::second, "The same as `b`.");
  module.def(
      "differences", [](ArchLike first, ArchLike second) { return differences(first, second); }, "first"_a, "second"_a,
      "Every fact on which two targets differ.");
  record<CommonGround>(module, "What every one of a set of targets has.");
  module.def(
      "common_ground", [](const Many<Arch, ArchLike>& targets) { return commonGround(targets); }, "targets"_a,
      "What all of the targets have.");
}

const Topic differencesTopic(bindDifferences);

} // namespace
} // namespace archdb::python
