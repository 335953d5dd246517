#include "command_list.hpp"
#include "common/output.hpp"
#include "query/describe.hpp"
#include "tree/encode.hpp"

#include <archdb/database.hpp>
#include <archdb/flags.hpp>

#include <algorithm>

namespace archdb::cli {
namespace {

using Words = std::vector<std::string>;

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, word) != choices.end();
}

/// The processors; once one is typed in full, also its valid settings.
Words targetIds(std::string_view typed) {
  Words ids;
  for (const GPUArchitectureGFX gfx : Database::standard().processors())
    ids.push_back(toString(gfx));
  using enum FeatureSetting;
  for (const FeatureSetting sramecc : {Unspecified, On, Off})
    for (const FeatureSetting xnack : {Unspecified, On, Off})
      if (const GPUArchitectureTarget target{parseProcessor(typed), {sramecc, xnack}};
          target.features != GPUArchitectureFeatures() && Arch::tryLoad(target))
        ids.push_back(target.toString());
  return ids;
}

Words mnemonicsOf(const Arch& arch) {
  Words mnemonics;
  for (const Instruction instruction : arch.instructions())
    mnemonics.emplace_back(instruction.mnemonic());
  return mnemonics;
}

template <NamedEnum E>
Words namesOf() {
  return {enumNames(E{}).begin(), enumNames(E{}).end()};
}

/// `words` starts with the program and ends with the word being typed. No candidates leaves it to file names.
Words candidates(const Words& words) {
  const std::string_view program = split(words.front(), "/").back();
  const std::string_view previous = words[words.size() - 2];
  const std::string_view command = program == "archdb" ? std::string_view(words[1]) : program;
  if (program == "archdb" && words.size() == 2) {
    Words names;
    for (const tool::Command& each : commands)
      names.emplace_back(each.name);
    return names;
  }
  if (isOneOf(previous, {"--with", "--without"}) || (command == "has" && words.size() > 3))
    return namesOf<Capability>();
  if (previous == "--for")
    return command == "flags" ? namesOf<Tool>() : targetIds(words.back());
  if (isOneOf(command, {"validate", "ctest-resources", "archdb-inspect"}) ||
      (previous.starts_with('-') && !isOneOf(previous, {"--json", "--no-devices"})))
    return {};
  if (words.size() == 4 && command == "get")
    return dottedKeys(detail::describe(Arch::load(previous)));
  if (words.size() == 4 && isOneOf(command, {"inst", "hazard", "wait"}))
    return mnemonicsOf(Arch::load(previous));
  return targetIds(words.back());
}

} // namespace

tool::Action completeCommand(tool::Arguments& arguments) {
  arguments.describe("Suggest the next word, for shell completion", "Example: archdb complete -- archdb show gfx94");
  const auto& words = arguments.list("WORD", "The command line, up to the word being typed", tool::Need::Required);
  const bool& json = arguments.json();
  return [&] {
    Words found = words.size() < 2 ? Words() : candidates(words);
    std::erase_if(found, [&](const std::string& word) { return !word.starts_with(words.back()); });
    tool::print(json ? tool::toJson(model::encode(found)) : join(found, "\n") + (found.empty() ? "" : "\n"));
    return tool::exitYes;
  };
}

} // namespace archdb::cli
