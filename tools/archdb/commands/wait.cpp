#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "model/fields/wait_counter.hpp"
#include "query/names.hpp"
#include "tree/encode.hpp"

#include <archdb/wait.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace archdb::cli {
namespace {

using model::encode;
using model::Node;

int listCounters(const Arch& arch, bool json) {
  Node list = Node::list();
  tool::Table table({"COUNTER", "MAX", "GUARDS", "WAIT"});
  for (const WaitCounterInfo& info : arch.waitCounters()) {
    const AssemblyText text = waitText(arch, info.counter);
    list.add(encode(info).add("text", encode(text)));
    table.add({std::string(toString(info.counter)), toText(encode(info.maxCount)), toText(encode(info.guards)),
               text.c_str()});
  }
  tool::print(json ? tool::toJson(list) : table.text());
  return tool::exitYes;
}

int printWait(Node description, const std::optional<AssemblyText>& text, bool json) {
  if (json)
    tool::printJson(description.add("text", encode(text)));
  else if (!text || !text->empty())
    tool::print(fmt::format("{}\n", text ? text->view() : "unknown"));
  return text ? tool::exitYes : tool::exitNo;
}

int waitOnCounter(const Arch& arch, WaitCounter counter, std::uint32_t count, bool json) {
  Node description = Node::map();
  description.add("counter", encode(counter)).add("count", encode(count));
  return printWait(description, waitText(arch, counter, count), json);
}

int waitOnInstruction(const Arch& arch, const std::string& name, MemoryForm form,
                      const std::optional<std::string>& overwriter, bool json) {
  if (!arch.instruction(name) && name.find('_') == std::string::npos)
    throw Error(fmt::format("{} is neither an instruction nor a counter; `archdb wait {}` lists the counters",
                            quote(name), arch.processor()));
  const Instruction instruction = detail::requireInstruction(arch, name);
  const std::optional<AssemblyText> wait = waitText(arch, instruction, form);
  const std::optional<CounterUse> use = counterUse(instruction, form);
  Node description = Node::map();
  description.add("mnemonic", encode(instruction.mnemonic())).add("form", encode(form));
  description.add("counters", use ? encode(use->counters) : Node());
  description.add("unordered", use ? encode(use->unordered) : Node());
  description.add("write_order", encode(instruction.traits().writeOrder));
  const bool isInOrder =
      overwriter && writesInOrder(instruction, detail::requireInstruction(arch, lowerCase(trim(*overwriter))));
  return printWait(description, isInOrder ? AssemblyText() : wait, json);
}

} // namespace

tool::Action waitCommand(tool::Arguments& arguments) {
  arguments.describe("Print the wait that an instruction or a counter needs, or list the counters",
                     "Examples: archdb wait gfx1200 global_load_b32\n"
                     "          archdb wait gfx942 vmcnt --count 3\n"
                     "An instruction that needs no wait prints nothing. One whose counters are unknown prints\n"
                     "`unknown` and exits with 1.");
  const std::string& target = arguments.target();
  const auto& name = arguments.text("NAME", "A mnemonic, an alias or a counter; without it, the counters are listed",
                                    tool::both(tool::namesOf<WaitCounter>, tool::mnemonicsOf(target)));
  const auto& form = arguments.choice(
      "--form", "For an instruction: the form meant, where operands decide the counters", choicesOf<MemoryForm>());
  const auto& count = arguments.number("--count", "For a counter: how many operations may stay in flight (default 0)");
  const auto& overwriter =
      arguments.text("--overwritten-by", "For a load: the wait before this instruction writes the same VGPRs",
                     tool::mnemonicsOf(target));
  const bool& json = arguments.json();
  return [&] {
    const Arch arch = Arch::load(target);
    const std::string word = lowerCase(trim(name.value_or("")));
    const std::optional<WaitCounter> counter = parseEnum<WaitCounter>(word);
    if (count && !counter)
      throw Error("--count applies to a counter; name one, such as vmcnt or loadcnt");
    if ((form || overwriter) && (counter || !name))
      throw Error(fmt::format("{} applies to an instruction; name one, such as global_atomic_add",
                              form ? "--form" : "--overwritten-by"));
    if (!name)
      return listCounters(arch, json);
    if (counter)
      return waitOnCounter(arch, *counter, count.value_or(0), json);
    return waitOnInstruction(arch, word, requireEnum<MemoryForm>("form", form.value_or("plain")), overwriter, json);
  };
}

} // namespace archdb::cli
