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

/// A newer format may have keys that this one lacks, so its number is looked at before any of them.
void checkVersion(const Node& root) {
  expectKind(root, "the file", Node::Kind::Map);
  const Node* version = root.find("format_version");
  if (version != nullptr && decode<std::int64_t>(*version, version->key) > formatVersion)
    throw LineError(version->line, fmt::format("format_version {} is newer than this archdb, which reads version {}; "
                                               "update archdb, or generate the file again",
                                               version->text, formatVersion));
}

/// A file that stops early may lack much, but the cause is where it stops.
void checkEnd(const Node& root) {
  if (root.find("format_version") == nullptr || root.find("counts") != nullptr)
    return;
  const Node* last = &root;
  while (!last->items.empty())
    last = &last->items.back();
  throw LineError(last->line, R"(the file ends without the key "counts": it is truncated, or that key is misspelt)");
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

Processor parseProcessorFile(std::string_view text, const std::string& path, const Vocabulary& vocabulary) {
  return inFile(path, [&] {
    const Node root = parseYaml(text);
    checkVersion(root);
    checkEnd(root);
    auto file = decode<ProcessorLayout>(root);
    checkCounts(root, file.counts);
    std::vector<Instruction> instructions = resolveForms(file, *root.find("instructions"));
    Processor processor{std::move(static_cast<ProcessorFacts&>(file)), std::move(instructions)};
    checkProcessor(processor, root, path, vocabulary);
    atLine(root, [&] { upgrade(processor, file.version); });
    return processor;
  });
}

Processor readProcessorFile(const std::string& path, const Vocabulary& vocabulary) {
  return parseProcessorFile(readFile(path, maxYamlBytes), path, vocabulary);
}

GPUArchitectureGFX processorOfFileName(std::string_view path) {
  const std::string name = lowerCase(path.substr(path.rfind('/') + 1));
  const std::size_t dot = name.rfind('.');
  const bool isYaml = name.ends_with(".yaml") || name.ends_with(".yml");
  return isYaml ? processorOfName(std::string_view(name).substr(0, dot)) : GPUArchitectureGFX{};
}

} // namespace archdb::model
