#include "model/overlay/overlay.hpp"

#include "model/dotted_key.hpp"
#include "model/overlay/instructions.hpp"
#include "model/overlay/tables.hpp"
#include "model/processor_check.hpp"
#include "model/processor_layout.hpp"
#include "support/file.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

namespace archdb::model {
namespace {

void collectWords(const Node& node, std::vector<std::string_view>& words) {
  for (const Node& item : node.items) {
    words.emplace_back(item.key);
    words.emplace_back(item.text);
    collectWords(item, words);
  }
}

/// A new processor does not go by the base's names, and was not the one that the generator saw.
void rename(Processor& processor, GPUArchitectureGFX gfx, ChangedKeys& changed) {
  const auto part = [gfx](unsigned shift) {
    const auto value = static_cast<std::uint8_t>(static_cast<std::uint32_t>(gfx) >> shift);
    return value != detail::anyVersion ? value : std::uint8_t{0};
  };
  processor.processor = processorName(gfx);
  processor.isaVersion = {part(16), part(8), part(0)};
  processor.aliases = {};
  processor.members = {};
  processor.devices = {};
  changed.insert(changed.end(), {"processor", "isa_version", "aliases", "members"});
}

/// A feature is on or off, so the overlay's two lists move names between the processor's two.
void switchFeatures(Processor& processor, const Node& list, bool on, ChangedKeys& changed) {
  expectKind(list, list.key, Node::Kind::List);
  std::vector<std::string>& from = on ? processor.absentFeatures : processor.features;
  std::vector<std::string>& to = on ? processor.features : processor.absentFeatures;
  for (const Node& item : list.items) {
    const auto name = decode<std::string>(item, "a feature");
    if (name.starts_with('+') || name.starts_with('-'))
      throw LineError(item.line, fmt::format("write the feature {} without its sign: under `features` to turn it on, "
                                             "and under `absent_features` to turn it off",
                                             quote(name)));
    const std::string key = "features." + name;
    if (std::ranges::count(changed, key) != 0)
      throw LineError(item.line, fmt::format("the feature {} is listed twice", quote(name)));
    if (std::ranges::count(to, name) == 0) {
      if (std::erase(from, name) == 0 && !on)
        raiseNothingToRemove(item, name, {from.begin(), from.end()});
      to.push_back(name);
    }
    changed.insert(changed.end(), {key, "absent_" + key});
  }
}

void patchSections(Processor& processor, const Node& root, ChangedKeys& changed) {
  patchFields<Identity>(processor, root, "", changed);
  forEachSection([&]<class S>(const S& section) {
    const Node* node = root.find(section.key);
    if (node == nullptr)
      return;
    if constexpr (NamedTable<typename S::Type>)
      patchTable(processor.*section.member, section, *node, changed);
    else if (section.is(&ProcessorFacts::features) || section.is(&ProcessorFacts::absentFeatures))
      switchFeatures(processor, *node, section.is(&ProcessorFacts::features), changed);
    else
      patch(processor.*section.member, *node, node->key, changed);
  });
}

void removeRowsOf(Processor& processor, std::string_view mnemonic, ChangedKeys& changed) {
  forEachSection([&]<class S>(const S& section) {
    if constexpr (NamedTable<typename S::Type>)
      if (section.needsInstruction(mnemonic) &&
          std::erase_if(processor.*section.member, [mnemonic](const auto& row) { return rowName(row) == mnemonic; }))
        changed.push_back(fmt::format("{}.{}", section.key, mnemonic));
  });
}

void copyHazards(std::vector<Hazard>& hazards, std::string_view from, std::string_view to) {
  std::vector<Hazard> copies;
  std::ranges::copy_if(hazards, std::back_inserter(copies),
                       [from](const Hazard& each) { return each.producer.view() == from; });
  for (Hazard& copy : copies)
    hazards.emplace_back(copy).producer = to;
}

/// A matrix instruction's rate follows from its shape and cycles, unless the overlay states it too.
void updateRates(Processor& processor, ChangedKeys& changed) {
  ChangedKeys derived;
  for (MatrixInstruction& entry : processor.matrixInstructions) {
    const std::optional<std::uint32_t> rate = opsPerCuPerCycle(entry, processor.limits);
    if (rate == entry.opsPerCuPerCycle)
      continue;
    const std::string row = "matrix_instructions." + rowLabel(entry);
    const std::string key = row + ".ops_per_cu_per_cycle";
    const auto isAbout = [](std::string_view part) {
      return [part](const std::string& each) { return DottedKey::parse(each).overlaps(DottedKey::parse(part)); };
    };
    const bool isStated = entry.opsPerCuPerCycle && std::ranges::any_of(changed, isAbout(key));
    if (!isStated &&
        (std::ranges::any_of(changed, isAbout(row)) || std::ranges::any_of(changed, isAbout("limits.simds_per_cu")))) {
      entry.opsPerCuPerCycle = rate;
      derived.push_back(key);
    }
  }
  changed.insert(changed.end(), derived.begin(), derived.end());
}

/// The base's sources and corrections no longer hold for the values that the overlay set.
void noteOrigin(Processor& processor, const Node& root, const ChangedKeys& changed, const std::string& name) {
  std::vector<DottedKey> keys;
  Keyed<std::string> overlaid;
  for (const std::string& key : changed) {
    keys.push_back(DottedKey::parse(key));
    overlaid.emplace_back(key, name);
  }
  const auto isReplaced = [&keys](const auto& entry) {
    return std::ranges::any_of(keys, [&entry](const DottedKey& key) {
      return entry.first.starts_with(key.section) && key.covers(DottedKey::parse(entry.first));
    });
  };
  const Node* const cited = root.find("sources");
  std::erase_if(processor.sources, [&](const auto& entry) {
    return isReplaced(entry) && (cited == nullptr || cited->find(entry.first) == nullptr);
  });
  for (auto& [correctionName, correction] : processor.corrections)
    std::erase_if(correction.llvm, isReplaced);
  std::erase_if(processor.corrections, [](const auto& entry) { return entry.second.llvm.empty(); });
  processor.overlaid.insert(processor.overlaid.begin(), overlaid.begin(), overlaid.end());
  processor.files.insert(processor.files.begin(), name);
}

/// A key whose lines were commented out must not read as "remove this".
void rejectBlankValues(const Node& section) {
  for (const Node& item : section.items) {
    if (item.kind == Node::Kind::Null && item.text.empty() && !item.key.empty())
      throw LineError(item.line,
                      fmt::format("{} has no value; give it one, delete the line, or write `null` after it to "
                                  "remove it",
                                  quote(item.key)));
    rejectBlankValues(item);
  }
}

/// `gfx960-custom.yaml` may be meant for gfx960 or for its base.
void rejectNameOfAnother(std::string_view path, GPUArchitectureGFX base, int line) {
  const std::string name = lowerCase(path.substr(path.rfind('/') + 1));
  for (std::size_t end = name.find_first_of("-_. "); end != std::string::npos;
       end = name.find_first_of("-_. ", end + 1))
    if (const GPUArchitectureGFX named = processorOfName(name.substr(0, end));
        named != GPUArchitectureGFX{} && named != base)
      throw LineError(line, fmt::format("the file is named after {} but extends {}; say with `processor:` which of the "
                                        "two it describes",
                                        processorName(named).view(), processorName(base).view()));
}

/// An overlay needs neither of these, but one that it has must be right.
void checkVersionAndCounts(const Node& root) {
  if (const Node* version = root.find("format_version"))
    decode<int>(*version, version->key, {1, formatVersion});
  if (const Node* node = root.find("counts")) {
    Counts counts;
    ChangedKeys unused;
    patch(counts, *node, node->key, unused);
    checkCounts(root, counts);
  }
}

} // namespace

Overlay::Overlay(Node root, std::string path)
    : root_(std::move(root)), path_(std::move(path)), base_(decodeProcessor(*root_.find("extends"))),
      processor_(processorOfFileName(path_)) {
  std::vector<std::string_view> keys = keysOf<ProcessorLayout>();
  keys.emplace_back("extends");
  expectKeys(root_, keys);
  checkVersionAndCounts(root_);
  std::ranges::for_each(root_.items, rejectBlankValues);
  if (const Node* name = root_.find("processor")) {
    processor_ = decodeProcessor(*name);
  } else if (processor_ == GPUArchitectureGFX{}) {
    rejectNameOfAnother(path_, base_, root_.find("extends")->line);
    processor_ = base_;
  }
}

std::vector<std::string_view> Overlay::words() const {
  std::vector<std::string_view> words;
  collectWords(root_, words);
  return words;
}

Processor Overlay::applyTo(Processor base, const std::string& name, const Vocabulary& vocabulary) const {
  inFile(path_, [&] {
    ChangedKeys changed;
    if (processor_ != base_)
      rename(base, processor_, changed);
    patchSections(base, root_, changed);
    const InstructionEdits edits = patchInstructions(base.instructions, root_, changed);
    for (const auto& [mnemonic, model] : edits.copied)
      copyHazards(base.hazards, model, mnemonic);
    for (const std::string& removed : edits.removed)
      removeRowsOf(base, removed, changed);
    updateRates(base, changed);
    noteOrigin(base, root_, changed, name);
    checkProcessor(base, root_, path_, vocabulary);
  });
  return base;
}

void Overlay::raiseAtBase(std::string_view message) const { raiseInFile(path_, root_.find("extends")->line, message); }

FileContent parseFileContent(std::string_view text, const std::string& path, const Vocabulary& vocabulary) {
  return inFile(path, [&]() -> FileContent {
    Node root = parseYaml(text);
    checkVersion(root);
    if (root.find("extends") != nullptr)
      return Overlay(std::move(root), path);
    return decodeWholeFile(root, path, vocabulary);
  });
}

FileContent readFileContent(const std::string& path, const Vocabulary& vocabulary) {
  return parseFileContent(readFile(path, maxYamlBytes), path, vocabulary);
}

} // namespace archdb::model
