#include "model/fields/hazard.hpp"
#include "model/fields/results/hazard.hpp"
#include "topic.hpp"

namespace archdb::python {
namespace {

std::string_view nameOf(const InstructionOrName& given) {
  const auto* name = std::get_if<std::string_view>(&given);
  return name != nullptr ? *name : std::get<Instruction>(given).mnemonic();
}

void bindHazards(nb::module_& module, nb::class_<Arch>& arch) {
  record<Hazard>(module, "The hazards after one producer that share a filler and a condition.");
  record<HazardFix>(module, "What must stand between a producer and a use.")
      .def_prop_ro("text", &HazardFix::text, "The lines to insert where nothing else stands between the two.");
  arch.def(
          "hazard",
          [](const Arch& self, const InstructionOrName& producer, HazardUse use,
             const std::optional<InstructionOrName>& second, std::optional<Int<"input_bits">> inputBits) {
            if (second)
              return hazard(self, nameOf(producer), nameOf(*second), use, inputBits);
            return std::visit([&](const auto& each) { return hazard(self, each, use, inputBits); }, producer);
          },
          "producer"_a, "use"_a, nb::kw_only(), "second"_a = nb::none(), "input_bits"_a = nb::none(),
          "The fix between an instruction or a HazardProducer and a use; None if the processor has no such use. It is "
          "the worst case unless `second` names the instruction that makes the use, or `input_bits` gives the wider of "
          "an "
          "f8f6f4 instruction's input formats.")
      .def(
          "uses_after",
          [](const Arch& self, const InstructionOrName& producer) { return usesAfter(self, nameOf(producer)); },
          "producer"_a,
          "The uses that can reach a register of the producer's, and any other that needs a fix after it.");
}

const Topic hazardsTopic(bindHazards);

} // namespace
} // namespace archdb::python
