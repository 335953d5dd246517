#include "model/processor_layout.hpp"
#include "support/file.hpp"
#include "tree/decode.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

#include <unordered_map>
#include <unordered_set>

namespace archdb::model {
namespace {

constexpr std::size_t maxNameLength = 64;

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

void checkProcessorName(const Node& name) {
  const GPUArchitectureGFX gfx = processorOfName(name.text);
  if (gfx == GPUArchitectureGFX{} || processorName(gfx) != name.text)
    throw LineError(name.line, quote(name.text) + R"( is not a processor name such as "gfx942" or "gfx11-generic")");
}

void checkIdentity(const Node& root, std::string_view path, const Vocabulary& vocabulary) {
  const Node& name = *root.find("processor");
  checkProcessorName(name);
  const GPUArchitectureGFX expected = processorOfFileName(path);
  if (expected != GPUArchitectureGFX{} && processorName(expected) != name.text)
    throw LineError(name.line, fmt::format("the file is named after {} but describes the processor {}; rename it, or "
                                           "generate it again",
                                           processorName(expected).view(), name.text));
  if (const Node* members = root.find("members"))
    std::ranges::for_each(members->items, checkProcessorName);
  if (const Node* family = root.find("family"); family != nullptr && family->kind != Node::Kind::Null)
    atLine(*family, [&] { return requireChoice("family", family->text, vocabulary.families); });
}

/// Names that are looked up: each must be a plain word, and stand once.
class NameCheck {
public:
  explicit NameCheck(std::string_view what) : what_(what) {}

  void add(std::string_view name, int line) {
    const auto isWordPart = [](unsigned char c) { return c > ' ' && c < 0x7f; };
    if (name.empty() || name.size() > maxNameLength || !std::ranges::all_of(name, isWordPart))
      throw LineError(line, fmt::format("{} is not a valid {}: use 1 to {} ASCII characters and no space", quote(name),
                                        what_, maxNameLength));
    if (!seen_.insert(name).second)
      throw LineError(line, fmt::format("the {} {} is listed twice", what_, quote(name)));
  }

  void addAll(const Node* list) {
    if (list != nullptr)
      for (const Node& name : list->items)
        add(name.text, name.line);
  }

private:
  std::string_view what_;
  std::unordered_set<std::string_view> seen_;
};

using Counters = EnumSet<WaitCounter>;

Counters listedCounters(const ProcessorFacts& facts, const Node& root) {
  Counters listed;
  for (std::size_t index = 0; index < facts.waitCounters.size(); ++index) {
    const WaitCounter counter = facts.waitCounters[index].counter;
    if (listed.contains(counter))
      throw LineError(root.find("wait_counters")->items[index].line,
                      fmt::format("the counter {} is listed twice", toString(counter)));
    listed.insert(counter);
  }
  return listed;
}

void checkCounters(const InstructionTraits& traits, const Node& line, Counters listed) {
  const CountersByForm& byForm = traits.countersByForm;
  Counters named = traits.unorderedCounters;
  for (const auto& counters : {traits.counters, byForm.returning, byForm.notReturning, byForm.gds, byForm.lds}) {
    named |= counters.value_or(Counters());
    // No counters would read as "needs no wait", which is true of a prefetch alone.
    if ((traits.load || traits.store) && counters && counters->empty() &&
        line.key.find("_prefetch_") == std::string::npos)
      throw LineError(line.line, line.key + " loads or stores, but has no counters; list them, or write "
                                            "`counters: null` if they are unknown");
  }
  for (const WaitCounter counter : named)
    if (!listed.contains(counter))
      throw LineError(line.line,
                      fmt::format("{} has the counter {}, which `wait_counters` lacks", line.key, toString(counter)));
}

/// Matrix entries and hazards are looked up by canonical mnemonic, so one under any other name would never be found.
void checkMnemonicsExist(const Processor& processor, const Node& root) {
  const auto require = [&](std::string_view name, std::string_view list, std::size_t index) {
    if (!std::ranges::binary_search(processor.instructions, name, std::less(), &Instruction::mnemonic))
      throw LineError(root.find(list)->items[index].line,
                      fmt::format("`{}` names {}, which is no key of `instructions`; correct or remove the entry", list,
                                  quote(name)));
  };
  for (std::size_t index = 0; const MatrixInstruction& entry : processor.matrixInstructions)
    require(entry.mnemonic, "matrix_instructions", index++);
  constexpr auto kinds = enumNames(HazardProducer{});
  for (std::size_t index = 0; index < processor.hazards.size(); ++index)
    if (const std::string_view name = processor.hazards[index].producer; std::ranges::count(kinds, name) == 0)
      require(name, "hazards", index);
}

std::vector<Instruction> resolveForms(ProcessorLayout& file, const Node& lines, Counters counters) {
  std::unordered_map<std::string_view, const InstructionForm*> forms;
  for (const auto& [name, form] : file.forms)
    forms.emplace(name, &form);

  NameCheck mnemonics("mnemonic");
  std::vector<Instruction> instructions;
  instructions.reserve(lines.items.size());
  for (auto& [mnemonic, line] : file.instructions) {
    const Node& node = lines.items[instructions.size()];
    mnemonics.add(node.key, node.line);
    mnemonics.addAll(node.find("aliases"));
    checkCounters(line, node, counters);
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
    checkIdentity(root, path, vocabulary);
    expectKeys(*root.find("capabilities"), vocabulary.capabilities);
    NameCheck features("feature");
    features.addAll(root.find("features"));
    features.addAll(root.find("absent_features"));
    std::vector<Instruction> instructions = resolveForms(file, *root.find("instructions"), listedCounters(file, root));
    Processor processor{std::move(static_cast<ProcessorFacts&>(file)), std::move(instructions)};
    checkMnemonicsExist(processor, root);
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
