#include "model/fields/results/inline_constant.hpp"
#include "topic.hpp"

#include <archdb/inline_constant.hpp>

namespace archdb::python {
namespace {

/// The bits of a Python number as a value of `type`; nothing if it is beyond the type's range.
std::optional<std::uint64_t> bitPattern(ConstantType type, nb::handle number) {
  const unsigned bits = bitsOf(type);
  std::uint64_t pattern = 0;
  if (type >= ConstantType::F16) {
    const auto pack = bits == 16 ? PyFloat_Pack2 : bits == 32 ? PyFloat_Pack4 : PyFloat_Pack8;
    const double value = PyFloat_AsDouble(number.ptr());
    if (PyErr_Occurred() == nullptr)
      pack(value, reinterpret_cast<char*>(&pattern), 1);
  } else {
    const nb::object integer = nb::steal(PyNumber_Index(number.ptr()));
    if (!integer.is_valid())
      throw nb::python_error();
    int overflow = 0;
    const long long value = PyLong_AsLongLongAndOverflow(integer.ptr(), &overflow);
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - bits);
    if (overflow == 0 && value < 0 && ~static_cast<std::uint64_t>(value) <= mask / 2)
      return static_cast<std::uint64_t>(value) & mask;
    pattern = PyLong_AsUnsignedLongLong(integer.ptr());
  }
  if (PyErr_Occurred() == nullptr)
    return pattern;
  if (PyErr_ExceptionMatches(PyExc_OverflowError) == 0)
    throw nb::python_error();
  PyErr_Clear();
  return std::nullopt;
}

void bindInlineConstants(nb::module_& module, nb::class_<Arch>& arch) {

  arch.def(
          "is_inline_constant",
          [](const Arch& self, ConstantType type, const nb::typed<nb::object, double>& value) {
            const std::optional<std::uint64_t> bits = bitPattern(type, value);
            return bits && isInlineConstant(self, type, *bits);
          },
          "type"_a, "value"_a, "Whether an operand of this type holds the number, converted to it, without a literal.")
      .def(
          "is_inline_bits",
          [](const Arch& self, ConstantType type, Int<"bits", std::uint64_t> bits) {
            return isInlineConstant(self, type, bits);
          },
          "type"_a, "bits"_a, "As is_inline_constant(), for a bit pattern.");
  record<ConstantCheck>(module, "A value that was given as text, and whether it is an inline constant.");
  arch.def("check_constant", checkConstant, "value"_a, "type"_a = nb::none(),
           "Reads a decimal number or a bit pattern as `archdb constant` does, and tells whether it is inline.");
}

const Topic inlineConstantsTopic(bindInlineConstants);

} // namespace
} // namespace archdb::python
