#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "query/describe.hpp"
#include "query/names.hpp"
#include "tree/encode.hpp"

#include <archdb/arch.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace archdb::cli {
namespace {

using model::Node;

/// The value at a dotted key. A key may itself hold dots, as those under `sources` do.
const Node* lookUp(const Node& node, std::string_view key) {
  const std::size_t dot = key.find('.');
  const std::string_view head = key.substr(0, dot);
  const Node* next = nullptr;
  if (node.kind == Node::Kind::Map) {
    if (const Node* whole = node.find(key))
      return whole;
    next = node.find(head);
  } else if (const auto index = parseInteger<std::size_t>(head); index && *index < node.items.size()) {
    next = &node.items[*index];
  }
  return next == nullptr || dot == std::string_view::npos ? next : lookUp(*next, key.substr(dot + 1));
}

/// What `show` gives, and the long section or the instruction that the key leads into.
Node describeFor(const Arch& arch, std::string_view key) {
  Node description = detail::describe(arch);
  const std::vector<std::string_view> levels = split(key, ".");
  if (std::optional<Node> section = detail::describeLongSection(arch, levels[0]))
    description.add(std::move(*section));
  if (levels[0] == "instructions" && levels.size() > 1) {
    const Instruction instruction = detail::requireInstruction(arch, levels[1]);
    description.add(levels[0], Node::map().add(levels[1], detail::describe(instruction)));
  }
  if (levels[0] == "custom" && levels.size() == 2 && !arch.custom(levels[1]))
    std::ranges::find(description.items, levels[0], &Node::key)->add(levels[1], Node::none());
  return description;
}

[[noreturn]] void raiseUnknownKey(const Node& description, const std::string& target, const std::string& key) {
  const std::vector<std::string> keys = dottedKeys(description);
  const auto nested = std::ranges::find_if(keys, [&](const std::string& full) { return full.ends_with("." + key); });
  const std::string hint = didYouMean(nested != keys.end() ? *nested : key, {keys.begin(), keys.end()});
  throw Error(fmt::format("{} has no key {}{}", target, quote(key),
                          hint.empty() ? "; `archdb show --json` shows the keys" : hint));
}

} // namespace

tool::Action getCommand(tool::Arguments& arguments) {
  arguments.describe(
      "Print one value of `show`, for scripts",
      "Example: archdb get gfx942 limits.max_waves_per_simd\n"
      "A list is printed one item a line. If there is no value, it prints `unknown` or `none` and exits with 1.");
  const std::string& target = arguments.target();
  const std::string& key =
      arguments.required("KEY", "A key of `show --json` or `diff`, with dots between the levels", tool::keysOf(target));
  const bool& json = arguments.json();
  return [&] {
    const Arch arch = Arch::load(target);
    const Node description = describeFor(arch, key);
    const Node* value = lookUp(description, key);
    if (value == nullptr)
      raiseUnknownKey(description, arch.target().toString(), key);
    tool::Table lines;
    for (const Node& item : value->kind == Node::Kind::List ? std::span(value->items) : std::span(value, 1))
      lines.add({toText(item)});
    if (json)
      tool::printJson(*value);
    else
      tool::print(value->kind == Node::Kind::Map ? tool::toOutline(*value) : lines.text());
    return value->kind == Node::Kind::Null ? tool::exitNo : tool::exitYes;
  };
}

} // namespace archdb::cli
