#include "model/processor_check.hpp"

#include "model/consistency.hpp"
#include "model/dotted_key.hpp"
#include "support/text.hpp"
#include "tree/decode.hpp"

#include <archdb/detail/capability_bits.hpp>

#include <fmt/core.h>

#include <unordered_set>

namespace archdb::model {
namespace {

constexpr std::size_t maxNameLength = 64;

using Counters = EnumSet<WaitCounter>;
using Names = std::unordered_set<std::string_view>;

/// The last line under `node` on which `name` is a key or a value; 0 if there is none.
int lastLineWith(const Node& node, std::string_view name) {
  int line = 0;
  for (const Node& item : node.items) {
    const bool matches = item.isScalar() && item.text == name && item.key != "form";
    const bool isKey = node.kind == Node::Kind::Map && item.key == name;
    line = std::max({line, matches || isKey ? item.line : 0, lastLineWith(item, name)});
  }
  return line;
}

class Check {
public:
  Check(const Processor& processor, const Node& root) : processor_(processor), root_(root) {}

  void identity(std::string_view path, const Vocabulary& vocabulary) const {
    const std::string_view name = processor_.processor;
    processorName("processor", name);
    const GPUArchitectureGFX expected = processorOfFileName(path);
    if (expected != GPUArchitectureGFX{} && archdb::processorName(expected) != name)
      fail({"processor"}, name,
           fmt::format("the file is named after {} but describes the processor {}; rename it, or generate it again",
                       archdb::processorName(expected).view(), name));
    for (const ProcessorName& member : processor_.members)
      processorName("members", member);
    if (const Node* family = root_.find("family"); family != nullptr && processor_.family)
      atLine(*family, [&] { return requireChoice("family", *processor_.family, vocabulary.families); });
  }

  /// A capability that data/spec lacks must be declared, so that a misspelt one is not taken for a new one.
  void capabilities(const Vocabulary& vocabulary) const {
    std::vector<std::string_view> names = vocabulary.capabilities;
    for (const auto& [name, meaning] : processor_.addedCapabilities) {
      ownName("added_capabilities", name);
      if (std::ranges::count(names, name) == 0)
        names.emplace_back(name);
      if (names.size() > detail::CapabilityBits::capacity)
        fail({"added_capabilities"}, name,
             fmt::format("there is room for {} added capabilities; put further flags under `custom`",
                         detail::CapabilityBits::capacity - vocabulary.capabilities.size()));
      if (hasInstruction(name))
        fail({"added_capabilities"}, name, fmt::format("{} is a mnemonic; give the capability another name", name));
    }
    for (const auto& [name, value] : processor_.capabilities)
      if (std::ranges::find(names, name) == names.end()) {
        const std::string hint = didYouMean(name, names);
        fail({"capabilities", "added_capabilities"}, name,
             fmt::format("unknown capability {}{} A flag of your own goes under `custom`, or needs its meaning under "
                         "`added_capabilities`",
                         quote(name), hint.empty() ? "." : hint));
      }
  }

  void custom() const {
    for (const auto& [name, value] : processor_.custom)
      ownName("custom", name);
  }

  void features() const {
    if (!states("features") && !states("absent_features"))
      return;
    Names seen;
    for (const auto* list : {&processor_.features, &processor_.absentFeatures})
      for (const std::string& feature : *list)
        addName(seen, {"features", "absent_features"}, "feature", feature);
  }

  void instructions() const {
    Counters listed;
    for (const WaitCounterInfo& counter : processor_.waitCounters)
      listed.insert(counter.counter);
    Names seen(processor_.instructions.size());
    for (const Instruction& instruction : processor_.instructions) {
      addName(seen, {"instructions"}, "mnemonic", instruction.mnemonic);
      for (const std::string& alias : instruction.aliases)
        addName(seen, {"instructions"}, "mnemonic", alias);
      counters(instruction, listed);
    }
  }

  void consistency() const {
    if (const std::optional<Contradiction> found = findContradiction(processor_))
      fail({found->section, DottedKey::parse(found->otherKey).section}, found->name, found->message);
  }

  /// Rows are looked up by canonical mnemonic, so one under any other name would never be found.
  template <NamedTable T>
  void table(const Section<ProcessorFacts, T>& section) const {
    if (!states(section.key))
      return;
    Names seen;
    for (const auto& row : processor_.*section.member) {
      const std::string_view name = rowName(row);
      if (section.variantKeys.empty())
        addName(seen, {section.key}, nameField<typename T::value_type>.key, name);
      if (section.needsInstruction(name) && !hasInstruction(name))
        fail({section.key}, name,
             fmt::format("`{}` names {}, which is no key of `instructions`; correct or remove the entry", section.key,
                         quote(name)));
    }
  }

private:
  using Keys = std::initializer_list<std::string_view>;

  /// The line is where one of the sections has `name`, or else where one of them starts.
  [[noreturn]] void fail(Keys sectionKeys, std::string_view name, const std::string& message) const {
    int line = 0;
    int start = root_.line;
    for (const std::string_view key : sectionKeys)
      if (const Node* section = root_.find(key)) {
        line = std::max(line, lastLineWith(*section, name));
        start = section->line;
      }
    throw LineError(line != 0 ? line : start, message);
  }

  /// A list that an overlay does not mention was checked in its base.
  bool states(std::string_view key) const { return root_.find(key) != nullptr; }

  bool hasInstruction(std::string_view mnemonic) const {
    return std::ranges::binary_search(processor_.instructions, mnemonic, std::less(), &Instruction::mnemonic);
  }

  /// The commands take names in any letter case, and a dot in one would start a new level of its key.
  void ownName(std::string_view key, std::string_view name) const {
    if (name.size() > maxNameLength || name.empty() ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string_view::npos)
      fail({key}, name,
           fmt::format("{} is not a valid name under `{}`: use 1 to {} lower-case letters, digits, _ and -",
                       quote(name), key, maxNameLength));
  }

  void processorName(std::string_view key, std::string_view name) const {
    const GPUArchitectureGFX gfx = processorOfName(name);
    if (gfx == GPUArchitectureGFX{} || archdb::processorName(gfx) != name)
      fail({key}, name, quote(name) + R"( is not a processor name such as "gfx942" or "gfx11-generic")");
  }

  /// A name that is looked up must be a plain word, and stand once.
  void addName(Names& seen, Keys sectionKeys, std::string_view what, std::string_view name) const {
    const auto isWordPart = [](unsigned char c) { return c > ' ' && c < 0x7f; };
    if (name.empty() || name.size() > maxNameLength || !std::ranges::all_of(name, isWordPart))
      fail(sectionKeys, name,
           fmt::format("{} is not a valid {}: use 1 to {} ASCII characters and no space", quote(name), what,
                       maxNameLength));
    if (!seen.insert(name).second)
      fail(sectionKeys, name, fmt::format("the {} {} is listed twice", what, quote(name)));
  }

  void counters(const Instruction& instruction, Counters listed) const {
    const std::string& mnemonic = instruction.mnemonic;
    const CountersByForm& byForm = instruction.countersByForm;
    Counters named = instruction.unorderedCounters;
    for (const auto& each : {instruction.counters, byForm.returning, byForm.notReturning, byForm.gds, byForm.lds}) {
      named |= each.value_or(Counters());
      // No counters would read as "needs no wait", which is true of a prefetch alone.
      if ((instruction.load || instruction.store) && each && each->empty() &&
          !instruction.traits.contains(Trait::Prefetch))
        fail({"instructions"}, mnemonic,
             mnemonic + " loads or stores, but has no counters; list them, or write `counters: null` if they are "
                        "unknown");
    }
    for (const WaitCounter counter : named)
      if (!listed.contains(counter))
        fail({"instructions", "wait_counters"}, mnemonic,
             fmt::format("{} has the counter {}, which `wait_counters` lacks", mnemonic, toString(counter)));
  }

  const Processor& processor_;
  const Node& root_;
};

} // namespace

void checkProcessor(const Processor& processor, const Node& root, std::string_view path, const Vocabulary& vocabulary) {
  const Check check(processor, root);
  check.identity(path, vocabulary);
  check.capabilities(vocabulary);
  check.custom();
  check.features();
  forEachSection([&check]<class S>(const S& section) {
    if constexpr (NamedTable<typename S::Type>)
      check.table(section);
  });
  check.instructions();
  check.consistency();
}

} // namespace archdb::model
