#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "tree/encode.hpp"

#include <archdb/arch.hpp>

namespace archdb::cli {

tool::Action hasCommand(tool::Arguments& arguments) {
  arguments.describe("Test a target for capabilities, mnemonics or LLVM features",
                     "Example: archdb has gfx942 mfma v_mov_b64 +mai-insts\n"
                     "Exits with 0 if the target has all of them, 1 if not, and 2 for a name that means nothing.");
  const std::string& target = arguments.target();
  const auto& names =
      arguments.list("NAME", "A capability, a mnemonic, +llvm-feature or custom.NAME",
                     tool::both(tool::namesOf<Capability>, tool::mnemonicsOf(target)), tool::Need::Required);
  const bool& json = arguments.json();
  return [&] {
    const Arch arch = Arch::load(target);
    model::Node answers = model::Node::map();
    tool::Table table;
    bool all = true;
    for (const std::string& name : names) {
      const bool has = arch.has(lowerCase(trim(name)));
      all = all && has;
      if (answers.find(name) == nullptr)
        answers.add(name, model::encode(has));
      table.add({name, has ? "yes" : "no"});
    }
    tool::print(json ? tool::toJson(answers) : table.text());
    return all ? tool::exitYes : tool::exitNo;
  };
}

} // namespace archdb::cli
