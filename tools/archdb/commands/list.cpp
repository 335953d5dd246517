#include "common/arguments.hpp"
#include "common/output.hpp"
#include "query/describe.hpp"
#include "tree/encode.hpp"

#include <archdb/database.hpp>

namespace archdb::cli {

tool::Action listCommand(tool::Arguments& arguments) {
  arguments.describe("List the processors", "Example: archdb list --with mfma --with v_mov_b64\n"
                                            "Exits with 1 if no processor has all the names.");
  const auto& names = arguments.list(
      "--with", "Only those with this capability, mnemonic, +llvm-feature or custom.NAME", tool::namesOf<Capability>);
  const bool& json = arguments.json();
  return [&] {
    model::Node list = model::Node::list();
    tool::Table table({"PROCESSOR", "FAMILY", "KIND", "ALIASES"});
    for (const Arch& arch : Database::standard().select(names)) {
      const Identity& identity = arch.identity();
      if (json)
        list.add(detail::describeIdentity(arch));
      table.add({std::string(arch.processor()), std::string(familyName(arch.family())),
                 isGeneric(arch.target().gfx) ? "generic" : toText(model::encode(identity.kind)),
                 join(identity.aliases)});
    }
    tool::print(json ? tool::toJson(list) : table.text());
    return table.rows() > 1 ? tool::exitYes : tool::exitNo;
  };
}

} // namespace archdb::cli
