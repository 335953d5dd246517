#include "common/arguments.hpp"
#include "common/output.hpp"
#include "tree/encode.hpp"

#include <archdb/flags.hpp>

namespace archdb::cli {

tool::Action flagsCommand(tool::Arguments& arguments) {
  arguments.describe("Print the flags that make a tool build for a target",
                     "Example: llvm-mc $(archdb flags gfx90a:xnack- --for llvm-mc) kernel.s");
  const std::string& target = arguments.target();
  const auto& program =
      arguments.choice("--for", "The tool; clang by default, and hip for HIP source", choicesOf<Tool>());
  const bool& json = arguments.json();
  return [&] {
    const auto flags = toolFlags(Arch::load(target), program ? requireEnum<Tool>("tool", *program) : Tool::Clang);
    tool::print(json ? tool::toJson(model::encode(flags)) : join(flags, " ") + '\n');
    return tool::exitYes;
  };
}

} // namespace archdb::cli
