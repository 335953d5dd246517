#include "topic.hpp"

namespace archdb::python {
namespace {

void bindError(nb::module_& module) {
  const nb::exception<Error> type(module, "Error", PyExc_ValueError);
  type.attr("__doc__") =
      "What archdb raises. The message names the input, the cause and the way out; `code` gives the kind of fault.";
  type.attr("code") = Error("").code();
  // This translator adds the code, and lets through a message that quotes a file's name which is no UTF-8.
  nb::register_exception_translator(
      [](const std::exception_ptr& pending, void* payload) {
        try {
          std::rethrow_exception(pending);
        } catch (const Error& error) {
          const nb::handle errorType = static_cast<PyObject*>(payload);
          const nb::object raised = errorType(std::string_view(error.what()));
          raised.attr("code") = error.code();
          PyErr_SetObject(errorType.ptr(), raised.ptr());
        }
      },
      type.ptr());
}

/// Each enum's name stands for a typing.Literal. They are made on demand, since importing `typing` takes longer than
/// importing archdb.
void bindEnums(nb::module_& module) {
  module.attr("_ENUMS") = enumSpellings();
  module.def("__getattr__", [](std::string_view name) -> nb::object {
    if (!enumSpellings().contains(name))
      throw nb::attribute_error(fmt::format("module 'archdb' has no attribute '{}'", name).c_str());
    return nb::module_::import_("typing").attr("Literal")[nb::cast(enumSpellings()[name])];
  });
}

/// Lets pickle save the module's functions by name. A pickled Target or Arch calls one, as a process pool may.
void letFunctionsBePickled(nb::module_& module) {
  const auto nameOf = [](nb::handle function) { return nb::getattr(function, "__qualname__"); };
  nb::module_::import_("copyreg").attr("pickle")(module.attr("load").type(), nb::cpp_function(nameOf));
}

/// Puts the type of each property before its docstring, for help().
void statePropertyTypes(nb::module_& module) {
  for (const nb::handle type : nb::dict(module.attr("__dict__")).values()) {
    if (!nb::type_check(type))
      continue;
    for (const nb::handle member : type.attr("__dict__").attr("values")()) {
      if (!member.type().is(nb::handle(&PyProperty_Type)))
        continue;
      const auto getter = nb::cast<std::string>(member.attr("fget").attr("__doc__")); // "(self) -> int\n\nMeaning."
      const std::vector<std::string_view> lines = split(std::string_view(getter).substr(getter.find("-> ") + 3), "\n");
      member.attr("__doc__") = fmt::format("{}: {}", lines.front(), lines.back());
    }
  }
}

} // namespace
} // namespace archdb::python

NB_MODULE(archdb, module) { // NOLINT(performance-unnecessary-value-param): the macro's parameter
  using namespace archdb::python;
  // Objects that a program still holds at its exit are no fault to report.
  nb::set_leak_warnings(false);
  module.doc() = "What each AMD GPU can do, derived from LLVM. Start with load(\"gfx942:sramecc+\").";
  module.attr("__version__") = ARCHDB_VERSION;
  bindError(module);
  bindBaseClasses(module);
  nb::class_<archdb::Arch> arch(module, "Arch", nb::type<Immutable>(), nb::is_final(),
                                "What one target can do, as load() gives it.");
  for (const Topic::Bind bind : Topic::all())
    bind(module, arch);
  bindEnums(module);
  letFunctionsBePickled(module);
  statePropertyTypes(module);
}
