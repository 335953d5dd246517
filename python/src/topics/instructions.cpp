#include "model/fields/instruction.hpp"
#include "model/fields/results/wait.hpp"
#include "topic.hpp"

namespace archdb::python {
namespace {

void bindInstructions(nb::module_& module, nb::class_<Arch>& arch) {
  record<Operand>(module, "One operand, as the assembler takes it while the others are those of the example.")
      .def_prop_ro("is_read", &Operand::isRead, "Whether the instruction reads it.")
      .def_prop_ro("is_written", &Operand::isWritten, "Whether the instruction writes it.");
  record<OffsetRange>(module, "The values that a memory instruction's immediate offset can hold.")
      .def(
          "holds_bytes",
          [](const OffsetRange& self, Int<"bytes", std::int64_t> bytes) { return self.holdsBytes(bytes); }, "bytes"_a,
          "Whether the offset can stand for so many bytes.");
  record<CounterUse>(module, "What one instruction does to the wait counters.");

  nb::class_<Instruction> type(module, "Instruction", nb::type<Fields>(), nb::is_final(),
                               "One instruction of one processor.");
  addField(module, type, "mnemonic", &Instruction::mnemonic, "The canonical mnemonic, without a suffix such as _e32.");
  addField(module, type, "aliases", &Instruction::aliases, "Other mnemonics that the assembler takes for it.");
  addField(module, type, "example", &Instruction::example, "A line that the assembler accepted.");
  addField(module, type, "example_features", &Instruction::exampleFeatures,
           "The -mattr that the example needs; mostly empty.");
  addFields(module, type, &Instruction::traits);
  addFields(module, type, &Instruction::form);
  type.def("counter_use", counterUse, "form"_a = MemoryForm::Plain,
           "The wait counters of one form of it; None if they are unknown. A form that it lacks raises Error.")
      .def("has_form", hasForm, "form"_a, "Whether it can be written in this form on its processor.")
      .def("__hash__", [](const Instruction& self) { return std::hash<std::string_view>()(self.mnemonic()); })
      .def("__repr__", [](const Instruction& self) { return "<Instruction " + printable(self.example()) + ">"; });
  module.def("writes_in_order", writesInOrder, "first"_a, "second"_a,
             "Whether `second` may load into VGPRs that `first` is still loading into, without a wait.");
  arch.def("instruction", &Arch::instruction, "mnemonic"_a,
           "The instruction with this mnemonic or alias; None if the processor has none.")
      .def("instructions", &Arch::instructions, "Every instruction, sorted by mnemonic.");
}

const Topic instructionsTopic(bindInstructions);

} // namespace
} // namespace archdb::python
