#include "topic.hpp"

#include <archdb/database.hpp>

namespace archdb::python {
namespace {

using TargetOrId = std::variant<std::string_view, Target>;

void bindDatabase(nb::module_& module, nb::class_<Arch>&) {
  nb::class_<Database>(module, "Database", nb::type<Immutable>(), nb::is_final(), "A set of processors to load from.")
      .def_static("standard", Database::standard,
                  "What load() uses: the folders on ARCHDB_PATH, then the embedded data.")
      .def_static("embedded", Database::embedded, "The embedded data alone.")
      .def_static(
          "open", [](const Path& folder) { return Database::open(folder); }, "folder"_a,
          "The <processor>.yaml files of one folder, and nothing else.")
      .def(
          "load",
          [](const Database& self, const TargetOrId& target) {
            return std::visit([&](auto each) { return self.load(each); }, target);
          },
          "target"_a, "A target's data.")
      .def("processors", &Database::processors, "The name of every processor, in order.")
      .def(
          "select", [](const Database& self, const Names& names) { return self.select(names); },
          "names"_a = nb::tuple(), "Every processor that has all of the names, each as Arch.has() takes it.")
      .def(
          "__contains__",
          [](const Database& self, const TargetOrId& target) {
            const auto* name = std::get_if<std::string_view>(&target);
            return self.contains(name != nullptr ? parseProcessor(*name) : std::get<Target>(target).gfx);
          },
          "Whether it has this processor.")
      .def("__repr__",
           [](const Database& self) { return fmt::format("<Database of {} processors>", self.processors().size()); });

  module.def(
      "load", [](ArchLike target) -> Arch { return target; }, "target"_a,
      "A target's data, from ARCHDB_PATH or else from archdb itself.");
  module.def(
      "load_file", [](const Path& path) { return Database::loadFile(path); }, "path"_a,
      "The processor that one YAML file describes.");
  module.def("processors", [] { return Database::standard().processors(); }, "Database.standard().processors()");
  module.def(
      "select", [](const Names& names) { return Database::standard().select(names); }, "names"_a = nb::tuple(),
      "Database.standard().select(names)");
}

const Topic databaseTopic(bindDatabase);

} // namespace
} // namespace archdb::python
