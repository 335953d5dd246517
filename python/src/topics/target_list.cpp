#include "model/fields/results/target_list.hpp"
#include "topic.hpp"

namespace archdb::python {
namespace {

void bindTargetLists(nb::module_& module, nb::class_<Arch>&) {
  module.def("parse_target_list", parseTargetList, "text"_a,
             "The target IDs in a text, between commas, semicolons or white space; repeats are left out.");
  module.def("parse_any_target_list", parseAnyTargetList, "text"_a,
             "As parse_target_list(), but reads each ID as parse_any_target() does.");

  record<BuildTargets>(module, "The values of --offload-arch for one build.")
      .def_prop_ro("names", &BuildTargets::names, "Every value, with amdgcnspirv last.");
  module.def(
      "expand_target_list",
      [](std::string_view text, const std::optional<Path>& topology) {
        return expandTargetList(text, {.topology = topology});
      },
      "text"_a, nb::kw_only(), "topology"_a = nb::none(), nb::call_guard<nb::gil_scoped_release>(),
      "As parse_target_list(), with the words native, all, amdgcnspirv, a family (cdna3, rdna) and a "
      "generation (gfx11). `topology` is a recording that stands for this machine.");
  module.def(
      "select_build_targets",
      [](const BuildTargets& build, const Names& having, const Names& lacking) {
        return selectBuildTargets(build, having, lacking);
      },
      "build"_a, nb::kw_only(), "having"_a = nb::tuple(), "lacking"_a = nb::tuple(),
      "As filter_targets(), for a whole build. A list that clang would refuse raises Error.");

  auto conflict = record<TargetConflict>(module, "Two targets that clang refuses in one compilation.");
  addField(module, conflict, "reason", &TargetConflict::reason, "The cause and the way out.");
  module.def(
      "find_conflict", [](const Targets& targets) { return findConflict(targets); }, "targets"_a,
      "The pair for which clang refuses this --offload-arch list, if any.");
  module.def(
      "filter_targets",
      [](const Targets& targets, const Names& having, const Names& lacking) {
        return filterTargets(targets, having, lacking);
      },
      "targets"_a, nb::kw_only(), "having"_a = nb::tuple(), "lacking"_a = nb::tuple(),
      "The targets that have all of `having` and none of `lacking`, each a name as Arch.has() takes it.");
}

const Topic targetListsTopic(bindTargetLists);

} // namespace
} // namespace archdb::python
