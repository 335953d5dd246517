#include "query/access.hpp"
#include "topic.hpp"

namespace archdb::python {
namespace {

/// A record becomes a property of Arch, and a table a method. The other sections have queries of their own.
template <std::size_t Index>
void addSection(nb::module_& module, nb::class_<Arch>& arch) {
  constexpr auto section = std::get<Index>(model::sections());
  using Content = typename decltype(section)::Type;
  if constexpr (model::Record<Content>) {
    addField(module, arch, section.key, detail::Access::table<section.member>, section.meaning);
  } else if constexpr (model::Table<Content>) {
    // `devices` would be taken for the GPUs of this machine.
    const std::string name(section.is(&model::ProcessorFacts::devices) ? "recorded_devices" : section.key);
    const std::string doc(section.meaning);
    bindRecordIn<Content>(module, doc.c_str());
    arch.def(name.c_str(), detail::Access::table<section.member>, doc.c_str());
  }
}

void bindSections(nb::module_& module, nb::class_<Arch>& arch) {
  addFields(module, arch, &Arch::identity);
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (addSection<Index>(module, arch), ...);
  }(std::make_index_sequence<model::sectionCount>());
}

const Topic sectionsTopic(bindSections);

} // namespace
} // namespace archdb::python
