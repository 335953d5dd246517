#include "model/overlay/overlay.hpp"
#include "model/processor_check.hpp"
#include "model/processor_layout.hpp"
#include "model/upgrade.hpp"
#include "support/file.hpp"
#include "tree/decode.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

#include <unordered_map>

namespace archdb::model {
namespace {

std::vector<Instruction> resolveForms(ProcessorLayout& file, const Node& lines) {
  std::unordered_map<std::string_view, const InstructionForm*> forms;
  for (const auto& [name, form] : file.forms)
    forms.emplace(name, &form);

  std::vector<Instruction> instructions;
  instructions.reserve(lines.items.size());
  for (auto& [mnemonic, line] : file.instructions) {
    const Node& node = lines.items[instructions.size()];
    const std::string& formName = line.form.empty() ? mnemonic : line.form;
    const auto form = forms.find(formName);
    if (form == forms.end())
      throw LineError(node.line, fmt::format("{} has the form {}, which `forms` lacks", mnemonic, quote(formName)));
    instructions.push_back({std::move(static_cast<InstructionFacts&>(line)), std::move(mnemonic), *form->second});
  }
  if (!std::ranges::is_sorted(instructions, {}, &Instruction::mnemonic))
    std::ranges::sort(instructions, {}, &Instruction::mnemonic);
  return instructions;
}

} // namespace

void checkVersion(const Node& root) {
  expectKind(root, "the file", Node::Kind::Map);
  const Node* version = root.find("format_version");
  if (version != nullptr && decode<std::int64_t>(*version, version->key) > formatVersion)
    throw LineError(version->line, fmt::format("format_version {} is newer than this archdb, which reads version {}; "
                                               "update archdb, or generate the file again",
                                               version->text, formatVersion));
}

void checkIsWhole(const Node& root) {
  constexpr std::string_view ifPartial =
      "If it states only what differs, add `extends:` and the processor that it builds on";
  const bool hasVersion = root.find("format_version") != nullptr;
  if (hasVersion && root.find("counts") != nullptr)
    return;
  for (const Node& entry : root.items)
    if (const std::string hint = didYouMean(entry.key, {"extends", "format_version"});
        !hint.empty() && entry.key != "format_version")
      throw LineError(entry.line, fmt::format("unknown key {}{}", quote(entry.key), hint));
  if (!hasVersion)
    throw LineError(root.line, fmt::format("the file has no `extends`, so it must be a whole one, but it lacks "
                                           "`format_version`. {}",
                                           ifPartial));
  const Node* last = &root;
  while (!last->items.empty())
    last = &last->items.back();
  throw LineError(last->line,
                  fmt::format(R"(the file ends without the key "counts": it is truncated, or that key is misspelt. {})",
                              ifPartial));
}

void checkCounts(const Node& root, const Counts& counts) {
  forEachField<Counts>([&](const auto& field) {
    const Node* list = root.find(field.key);
    const std::size_t length = list != nullptr ? list->items.size() : 0;
    if (length != counts.*field.member)
      throw LineError((list != nullptr ? list : &root)->line,
                      fmt::format("{0} has {1} entries, but counts.{0} says {2}: the file is truncated, or was edited "
                                  "without its count",
                                  field.key, length, counts.*field.member));
  });
}

GPUArchitectureGFX decodeProcessor(const Node& name) {
  const GPUArchitectureGFX gfx = processorOfName(decode<std::string>(name, name.key));
  if (gfx == GPUArchitectureGFX{})
    throw LineError(name.line, fmt::format(R"({} must be a processor's name such as "gfx942" or "gfx11-generic", with )"
                                           "no settings, but is {}",
                                           name.key, quote(name.text)));
  return gfx;
}

Processor decodeWholeFile(const Node& root, const std::string& path, const Vocabulary& vocabulary) {
  checkIsWhole(root);
  auto file = decode<ProcessorLayout>(root);
  checkCounts(root, file.counts);
  std::vector<Instruction> instructions = resolveForms(file, *root.find("instructions"));
  Processor processor{std::move(static_cast<ProcessorFacts&>(file)), std::move(instructions)};
  upgradeFormat(processor, file.version);
  checkProcessor(processor, root, path, vocabulary);
  atLine(root, [&] { addMissingCorrections(processor); });
  return processor;
}

Processor parseProcessorFile(std::string_view text, const std::string& path, const Vocabulary& vocabulary) {
  FileContent content = parseFileContent(text, path, vocabulary);
  if (const Overlay* overlay = std::get_if<Overlay>(&content))
    overlay->raiseAtBase("this is an overlay, where a whole file is needed");
  return std::get<Processor>(std::move(content));
}

Processor readProcessorFile(const std::string& path, const Vocabulary& vocabulary) {
  return parseProcessorFile(readFile(path, maxYamlBytes), path, vocabulary);
}

bool isYamlOrJsonName(std::string_view path) {
  const std::string name = lowerCase(path);
  return name.ends_with(".yaml") || name.ends_with(".yml") || name.ends_with(".json");
}

GPUArchitectureGFX processorOfFileName(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return isYamlOrJsonName(name) ? processorOfName(name.substr(0, name.rfind('.'))) : GPUArchitectureGFX{};
}

} // namespace archdb::model
