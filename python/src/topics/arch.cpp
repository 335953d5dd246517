#include "model/fields/limits.hpp"
#include "model/fields/results/provenance.hpp"
#include "query/names.hpp"
#include "topic.hpp"

#include <archdb/flags.hpp>

namespace archdb::python {
namespace {

/// Each capability with what `ask` says of it.
template <class Ask>
auto byCapability(const Ask& ask) {
  std::vector<std::pair<Capability, decltype(ask(Capability{}))>> entries;
  entries.reserve(enumNames(Capability{}).size());
  for (const Capability each : enumValues<Capability>())
    entries.emplace_back(each, ask(each));
  return entries;
}

/// A flag is a bool, and a whole number an int.
std::optional<std::variant<bool, std::int64_t, double>> customOf(const Arch& arch, std::string_view name) {
  const std::optional<model::FlagOrNumber> value = detail::customValue(arch, name);
  if (!value)
    return std::nullopt;
  if (value->isFlag)
    return value->number != 0;
  if (const std::optional<std::int64_t> whole = value->whole())
    return *whole;
  return value->number;
}

void addCapabilities(nb::module_& module, nb::class_<Arch>& arch) {
  arch.def("has", nb::overload_cast<std::string_view>(&Arch::has, nb::const_), "name"_a,
           "Whether it has a capability (\"mfma\"), a mnemonic, an LLVM feature (\"+mai-insts\") or a flag of an "
           "overlay (\"custom.fast_path\"). A name that means nothing on any processor raises Error.")
      .def("capability", &Arch::capability, "name"_a, "Whether it has a capability; None if its file does not say.")
      .def(
          "capabilities",
          [](const Arch& self) { return byCapability([&](Capability each) { return self.capability(each); }); },
          "capability() for every name.")
      .def("has_feature", &Arch::hasFeature, "name"_a,
           "Whether an LLVM subtarget feature is on. A name that LLVM does not know raises Error.")
      .def("features", &Arch::features, "The LLVM features that are on, sorted.");
  module.def("capabilities", [] { return byCapability(meaningOf); }, "Every named capability, with its meaning.");
}

void addProtocols(nb::class_<Arch>& arch) {
  arch.def(
          "__eq__", [](const Arch& self, const Arch& other) { return self == other; }, nb::is_operator())
      .def("__hash__", [](const Arch& self) { return std::hash<Target>()(self.target()); })
      .def("__repr__", [](const Arch& self) { return "<Arch " + self.target().toString() + ">"; })
      .def("__reduce__", [](const Arch& self) {
        const Result<Arch> standard = Arch::tryLoad(self.target());
        if (!standard || *standard != self)
          throw nb::type_error("this Arch is not the one that archdb.load() gives, so a pickle would bring back other "
                               "data; pickle its target, and load that from the same Database");
        return nb::make_tuple(nb::module_::import_("archdb").attr("load"), nb::make_tuple(self.target().toString()));
      });
}

void bindArch(nb::module_& module, nb::class_<Arch>& arch) {
  record<Limits>(module, "The resources of a processor. A WGP is a pair of CUs that a workgroup may spread over.")
      .def_prop_ro("has_wgp_mode", &Limits::hasWgpMode, "Whether a workgroup can spread over a WGP.")
      .def(
          "vgpr_file", [](const Limits& self, Int<"wave_size"> waveSize) { return copyOf(self.vgprFile(waveSize)); },
          "wave_size"_a, "The VGPR file for this wave size; None if such waves can't run.");
  record<VgprFile>(module, "The vector register file as waves of one size see it.");
  record<Provenance>(module, "Where a value comes from.");
  record<Correction>(module, "One value in which archdb departs from LLVM, because LLVM is wrong about the hardware.");

  arch.def_prop_ro("target", &Arch::target, "The processor and its settings.")
      .def("flags", toolFlags, "tool"_a, "The arguments that make a tool build for this target.")
      .def("provenance", &Arch::provenance, "key"_a,
           "Where the value at a YAML key (\"limits.lds_banks\") comes from. A key that the target lacks raises Error.")
      .def("documented_keys", &Arch::documentedKeys, "The keys whose values are documented rather than probed.")
      .def("files", &Arch::files, "The files that its data came from, overlays first.")
      .def("custom", customOf, "name"_a,
           "The flag or number that its file has under `custom`; None if only other processors have it.")
      .def("custom_names", &Arch::customNames, "The names of its flags and numbers under `custom`.")
      .def("corrections", &Arch::corrections, "The values that differ from LLVM's, one entry for each key.");
  addCapabilities(module, arch);
  addProtocols(arch);
}

const Topic archTopic(bindArch);

} // namespace
} // namespace archdb::python
