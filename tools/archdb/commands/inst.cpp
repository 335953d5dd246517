#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "query/describe.hpp"
#include "query/filters.hpp"
#include "query/names.hpp"
#include "tree/encode.hpp"

#include <archdb/arch.hpp>

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>

namespace archdb::cli {
namespace {

bool isGlob(std::string_view pattern) { return pattern.find_first_of("*?[") != std::string_view::npos; }

std::vector<Instruction> matching(const Arch& arch, const std::string& pattern) {
  const auto matches = [&](std::string_view name) {
    return pattern == "*" || fnmatch(pattern.c_str(), std::string(name).c_str(), 0) == 0;
  };
  std::vector<Instruction> found;
  for (const Instruction instruction : arch.instructions())
    if (matches(instruction.mnemonic()) || std::ranges::any_of(instruction.aliases(), matches))
      found.push_back(instruction);
  return found;
}

std::string toTable(const std::vector<Instruction>& instructions) {
  tool::Table table({"MNEMONIC", "CLASS", "EXAMPLE"});
  for (const Instruction& instruction : instructions) {
    std::string example(instruction.example());
    if (!instruction.exampleFeatures().empty())
      example.append("  ; -mattr=").append(instruction.exampleFeatures());
    table.add({std::string(instruction.mnemonic()), std::string(toString(instruction.instructionClass())), example});
  }
  return table.text();
}

/// "read 64-bit vgpr|sgpr, SGPRs aligned to 2"
std::string summarise(const Operand& operand) {
  std::string text(toString(operand.role));
  if (operand.bits)
    text += fmt::format(" {}-bit", *operand.bits);
  text += " " + join(operand.kinds, "|");
  if (operand.laneMask)
    text += ", a lane mask";
  if (operand.vectorAlignment > 1)
    text += fmt::format(", vector registers aligned to {}", operand.vectorAlignment);
  if (operand.scalarAlignment > 1)
    text += fmt::format(", SGPRs aligned to {}", operand.scalarAlignment);
  return text;
}

model::Node toLines(const Signature& signature) {
  model::Node lines = model::Node::map();
  for (const Operand& operand : signature.operands)
    lines.add(std::to_string(lines.items.size()), model::encode(summarise(operand)));
  return lines;
}

/// The instruction in full, with a line for each operand, and without the parts that it does not have.
std::string toDetail(const Instruction& instruction) {
  const InstructionForm& form = instruction.form();
  const auto isNull = [](const model::Node& node) { return node.kind == model::Node::Kind::Null; };
  const auto entry = [](model::Node& map, std::string_view key) -> model::Node& {
    return *std::ranges::find(map.items, key, &model::Node::key);
  };
  const auto showOperands = [&](model::Node& map, const Signature& signature) {
    model::Node& operands = entry(map, "operands");
    operands.kind = model::Node::Kind::Map;
    operands.items = toLines(signature).items;
  };

  model::Node node = detail::describe(instruction);
  showOperands(node, form);
  if (form.e64)
    showOperands(entry(node, "e64"), *form.e64);
  std::erase_if(entry(node, "counters_by_form").items, isNull);
  std::erase_if(node.items, [&](const model::Node& item) {
    const bool isAbsent = (item.key == "e64" || item.key == "offset") && isNull(item);
    return isAbsent || (item.kind == model::Node::Kind::Map && item.items.empty());
  });
  return tool::toOutline(node);
}

void printAsJson(const std::vector<Instruction>& instructions) {
  model::Node list = model::Node::list();
  for (const Instruction& instruction : instructions)
    list.add(detail::describe(instruction));
  tool::printJson(list);
}

} // namespace

tool::Action instCommand(tool::Arguments& arguments) {
  arguments.describe("List a target's instructions, or show one in full",
                     "Example: archdb inst gfx942 'v_mfma_f32_*'\nExits with 1 if nothing matches.");
  const std::string& target = arguments.target();
  const auto& glob =
      arguments.text("GLOB", "A mnemonic or alias, or a pattern with *, ? and [...]", tool::mnemonicsOf(target));
  const bool& json = arguments.json();
  return [&] {
    const Arch arch = Arch::load(target);
    const std::string pattern = lowerCase(trim(glob.value_or("*")));
    const std::vector<Instruction> found = matching(arch, pattern);
    if (found.empty())
      tool::note(isGlob(pattern) ? detail::describeUnmatchedPattern(arch, pattern)
                                 : detail::describeMissingInstruction(arch, pattern));
    if (json) {
      printAsJson(found);
    } else if (!found.empty()) {
      tool::print(isGlob(pattern) ? toTable(found) : toDetail(found.front()));
    }
    return found.empty() ? tool::exitNo : tool::exitYes;
  };
}

} // namespace archdb::cli
