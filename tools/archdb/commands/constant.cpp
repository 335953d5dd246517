#include "common/arguments.hpp"
#include "common/output.hpp"
#include "model/fields/results/inline_constant.hpp"
#include "tree/encode.hpp"

#include <archdb/inline_constant.hpp>

namespace archdb::cli {

tool::Action constantCommand(tool::Arguments& arguments) {
  arguments.describe("Test whether a value is an inline constant, which needs no literal",
                     "Example: archdb constant gfx942 0.5 --type f16\nExits with 0 if it is, and 1 if not.");
  const std::string& target = arguments.target();
  const std::string& value = arguments.required("VALUE", "A decimal number, or a bit pattern such as 0x3e22f983");
  const auto& typeName = arguments.choice(
      "--type", "The operand's type; by default f32 for a number with a point, else i32", choicesOf<ConstantType>());
  const bool& json = arguments.json();
  return [&] {
    const Arch arch = Arch::load(target);
    const ConstantCheck check =
        checkConstant(arch, value, typeName ? parseEnum<ConstantType>(*typeName) : std::nullopt);
    const model::Node node = model::encode(check);
    tool::print(json ? tool::toJson(node) : tool::toOutline(node));
    return check.isInline ? tool::exitYes : tool::exitNo;
  };
}

} // namespace archdb::cli
