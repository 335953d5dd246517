#include "model/fields/results/compatibility.hpp"
#include "model/fields/results/cover.hpp"
#include "topic.hpp"

namespace archdb::python {
namespace {

void bindCompatibility(nb::module_& module, nb::class_<Arch>&) {
  record<Compatibility>(module, "Whether code loads on a device; true if it does.")
      .def("__bool__", &Compatibility::operator bool, "Whether it loads.");
  module.def(
      "check_compatibility", [](AnyTarget code, AnyTarget device) { return checkCompatibility(code, device); },
      "code"_a, "device"_a, "Whether code for one target loads on a device, by the HIP runtime's rule.");
  module.def(
      "best_code_object",
      [](const Many<Target, AnyTarget>& codeObjects, AnyTarget device) { return bestCodeObject(codeObjects, device); },
      "code_objects"_a, "device"_a, "The index of the code object that suits the device best; None if none loads.");
  module.def(
      "generic_target_of", [](TargetLike target) { return genericTargetOf(target.gfx); }, "target"_a,
      "The generic target whose code runs on this processor, if there is one.");

  record<CoveringTarget>(module, "One --offload-arch and the processors that it serves.");
  module.def(
      "cover", [](const Targets& fleet, const Names& keep) { return cover(fleet, keep); }, "fleet"_a, nb::kw_only(),
      "keep"_a = nb::tuple(),
      "The fewest build targets whose code loads on all of `fleet`, giving up none of the names in `keep`.");
}

const Topic compatibilityTopic(bindCompatibility);

} // namespace
} // namespace archdb::python
