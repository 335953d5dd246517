#include "record.hpp"

namespace archdb::python {
namespace {

constexpr const char* fieldList = "_fields";

nb::dict fieldsOf(nb::handle record) {
  nb::dict fields;
  for (const nb::handle name : record.attr(fieldList))
    fields[name] = record.attr(name);
  return fields;
}

nb::tuple valuesOf(nb::handle record) { return nb::tuple(fieldsOf(record).values()); }

nb::object plain(nb::handle value) {
  if (nb::isinstance<Fields>(value))
    return plain(fieldsOf(value));
  if (nb::isinstance<nb::dict>(value)) {
    nb::dict entries;
    for (const auto& [key, item] : nb::borrow<nb::dict>(value))
      entries[key] = plain(item);
    return entries;
  }
  if (nb::isinstance<nb::tuple>(value)) {
    nb::list items;
    for (const nb::handle item : value)
      items.append(plain(item));
    return items;
  }
  return nb::isinstance<Target>(value) ? nb::str(value) : nb::borrow(value);
}

nb::str describe(nb::handle record) {
  nb::list parts;
  for (const auto& [name, value] : fieldsOf(record))
    parts.append(nb::str("{}={!r}").format(name, value));
  return nb::str("{}({})").format(record.type().attr("__name__"), nb::str(", ").attr("join")(parts));
}

} // namespace

void bindBaseClasses(nb::module_& module) {
  nb::class_<Immutable>(module, "_Immutable")
      .def(
          "__copy__", [](nb::handle self) { return self; }, nb::sig("def __copy__(self) -> typing.Self"))
      .def(
          "__deepcopy__", [](nb::handle self, nb::handle) { return self; },
          nb::sig("def __deepcopy__(self, memo: object, /) -> typing.Self"))
      .def("__reduce__", [](nb::handle self) {
        const nb::str message("{} can't be pickled; a Target, an Arch and what to_dict() gives can");
        throw nb::type_error(message.format(self.type().attr("__name__")).c_str());
      });
  nb::class_<Fields, Immutable>(module, "_Record")
      .def("__repr__", describe)
      .def(
          "__eq__",
          [](nb::handle self, nb::handle other) -> nb::object {
            if (!self.type().is(other.type()))
              return nb::not_implemented();
            return nb::bool_(valuesOf(self).equal(valuesOf(other)));
          },
          nb::is_operator())
      .def("__hash__", [](nb::handle self) { return nb::hash(valuesOf(self)); })
      .def("to_dict", plain, nb::sig("def to_dict(self) -> dict[str, typing.Any]"),
           "The fields as plain data, ready for json or pickle.");
}

nb::str listField(nb::handle type, std::string_view key) {
  if (!nb::hasattr(type, fieldList))
    type.attr(fieldList) = nb::list();
  const bool isKeyword = key == "class" || key == "return";
  nb::str name((std::string(key) + (isKeyword ? "_" : "")).c_str());
  nb::borrow<nb::list>(type.attr(fieldList)).append(name);
  return name;
}

} // namespace archdb::python
