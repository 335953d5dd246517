#include "model/fields/wait_counter.hpp"
#include "topic.hpp"

#include <archdb/wait.hpp>

namespace archdb::python {
namespace {

void bindWaits(nb::module_& module, nb::class_<Arch>& arch) {
  record<WaitCounterInfo>(module, "A wait counter that a processor has.");
  arch.def("wait_counter", waitCounter, "counter"_a, "A counter's maximum and syntax; None if it has no such counter.")
      .def(
          "wait_text",
          [](const Arch& self, const InstructionOrName& instruction, MemoryForm form) {
            return waitText(self, instructionOf(self, instruction), form);
          },
          "instruction"_a, "form"_a = MemoryForm::Plain,
          "The wait after which an instruction has completed: empty if it needs none, None if that is unknown.")
      .def(
          "counter_wait_text",
          [](const Arch& self, const Many<WaitCounter>& counters, Int<"count"> count) {
            EnumSet<WaitCounter> set;
            for (const WaitCounter counter : counters)
              set.insert(counter);
            return waitText(self, set, count);
          },
          "counters"_a, "count"_a = 0, "The wait until each of the counters is at most `count`.")
      .def("wait_all_text", waitAllText, "The wait until every counter is 0.");
}

const Topic waitsTopic(bindWaits);

} // namespace
} // namespace archdb::python
