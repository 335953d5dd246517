#include "model/fields/hazard.hpp"
#include "model/fields/results/hazard.hpp"
#include "topic.hpp"

namespace archdb::python {
namespace {

void bindHazards(nb::module_& module, nb::class_<Arch>& arch) {
  record<Hazard>(module, "The hazards after one producer that share a filler and a condition.");
  record<HazardFix>(module, "What must stand between a producer and a use.")
      .def_prop_ro("text", &HazardFix::text, "The lines to insert where nothing else stands between the two.");
  EnumCaster<HazardProducer>(); // No parameter has this type, but archdb.HazardProducer lists the kinds.
  arch.def(
      "hazard",
      [](const Arch& self, const InstructionOrName& producer, HazardUse use,
         std::optional<Int<"input_bits">> inputBits) {
        return std::visit([&](const auto& each) { return hazard(self, each, use, inputBits); }, producer);
      },
      "producer"_a, "use"_a, nb::kw_only(), "input_bits"_a = nb::none(),
      "The fix between a matrix instruction or a HazardProducer and a use; None if the pair was not probed. "
      "`input_bits`, the wider of A's and B's elements, selects the case of an f8f6f4 instruction.");
}

const Topic hazardsTopic(bindHazards);

} // namespace
} // namespace archdb::python
