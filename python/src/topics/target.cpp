#include "topic.hpp"

#include <nanobind/operators.h>

namespace archdb::python {
namespace {

void addPredicates(nb::class_<Target>& target) {
  target
      .def_prop_ro(
          "is_generic", [](Target self) { return isGeneric(self.gfx); },
          "Whether it is a generic target, such as gfx11-generic.")
      .def_prop_ro("is_cdna", &Target::isCDNAGPU, "Whether it is of any CDNA family.")
      .def_prop_ro("is_cdna1", &Target::isCDNA1GPU, "Whether it is CDNA 1.")
      .def_prop_ro("is_cdna2", &Target::isCDNA2GPU, "Whether it is CDNA 2.")
      .def_prop_ro("is_cdna3", &Target::isCDNA3GPU, "Whether it is CDNA 3.")
      .def_prop_ro("is_cdna4", &Target::isCDNA4GPU, "Whether it is CDNA 4.")
      .def_prop_ro("is_rdna", &Target::isRDNAGPU, "Whether it is of any RDNA family.")
      .def_prop_ro("is_rdna1", &Target::isRDNA1GPU, "Whether it is RDNA 1.")
      .def_prop_ro("is_rdna2", &Target::isRDNA2GPU, "Whether it is RDNA 2.")
      .def_prop_ro("is_rdna3", &Target::isRDNA3GPU, "Whether it is RDNA 3 or RDNA 3.5.")
      .def_prop_ro("is_rdna4", &Target::isRDNA4GPU, "Whether it is RDNA 4.");
}

void addProtocols(nb::module_& module, nb::class_<Target>& target) {
  // Not through Target(), which refuses a processor that only some Database has.
  module.def("_restore_target", [](std::string_view processor, FeatureSetting sramecc, FeatureSetting xnack) {
    return Target{processorOfName(processor), {sramecc, xnack}};
  });
  // NOLINTBEGIN(misc-redundant-expression): nanobind's notation for operators
  target.def(nb::self == nb::self).def(nb::self < nb::self).def(nb::self <= nb::self);
  target.def(nb::self > nb::self).def(nb::self >= nb::self);
  // NOLINTEND(misc-redundant-expression)
  target.def("__hash__", [](Target self) { return std::hash<Target>()(self); })
      .def("__str__", &Target::toString)
      .def("__repr__", [](Target self) { return "Target('" + self.toString() + "')"; })
      .def("__reduce__", [](Target self) {
        return nb::make_tuple(nb::module_::import_("archdb").attr("_restore_target"),
                              nb::make_tuple(self.gfx, self.features.sramecc, self.features.xnack));
      });
}

void bindTarget(nb::module_& module, nb::class_<Arch>&) {
  const auto ifFamily = [](auto spell) {
    return [spell](Target self) {
      return self.family() == Family::Unknown ? std::nullopt : std::optional(spell(self.family()));
    };
  };
  nb::class_<Target> target(module, "Target", nb::type<Immutable>(), nb::is_final(),
                            "A processor with its sramecc and xnack settings. The order is for sorting only.");
  target
      .def(
          "__init__", [](Target* self, TargetLike parsed) { new (self) Target(parsed); }, "target"_a,
          "Parses a target ID as clang's -mcpu does.")
      .def_ro("processor", &Target::gfx, "The canonical name.")
      .def_prop_ro(
          "sramecc", [](Target self) { return self.features.sramecc; }, "The setting of SRAM ECC.")
      .def_prop_ro(
          "xnack", [](Target self) { return self.features.xnack; }, "The setting of XNACK replay.")
      .def_prop_ro(
          "llvm_features", [](Target self) { return self.features.toLLVMString(); },
          "The settings as -mattr takes them.")
      .def_prop_ro(
          "generation", [](Target self) { return generationOf(self.gfx); }, "The major ISA version: 9 for gfx950.")
      .def_prop_ro("family", ifFamily(std::identity()),
                   "The family's key, such as cdna3; None for a processor that is not shipped.")
      .def_prop_ro("family_name", ifFamily(familyName), "The family's display name, such as AMD CDNA 3.");
  addPredicates(target);
  addProtocols(module, target);
  module.def("parse_any_target", parseAnyTarget, "text"_a,
             "As Target(), but also takes a well-formed ID of a processor that archdb has no data for.");
  module.def("parse_target", parseTarget, "text"_a,
             "The Target that a well-formed ID spells, checked against no data; None for any other text.");
  module.def(
      "parse_processor",
      [](std::string_view name) {
        const GPUArchitectureGFX gfx = parseProcessor(name);
        return gfx == GPUArchitectureGFX::UNKNOWN ? std::nullopt : std::optional(gfx);
      },
      "name"_a,
      "The processor in a name that a device reports, whatever follows a colon; None if it is no processor's.");
}

const Topic targetTopic(bindTarget);

} // namespace
} // namespace archdb::python
