#include "model/fields/processor.hpp"
#include "query/access.hpp"
#include "query/describe.hpp"
#include "tree/compare.hpp"
#include "tree/encode.hpp"

#include <archdb/difference.hpp>

#include <algorithm>
#include <map>

namespace archdb {
namespace {

using model::encode;
using model::encodeField;
using model::Node;

constexpr std::string_view present = "present";

/// Gives a map the names that only the other side has. "In one alone" would hide the value, which may be false.
void addMissingNames(Node& facts, const Node& others, std::string_view key, const Node& missing) {
  Node& map = *std::ranges::find(facts.items, key, &Node::key);
  for (const Node& entry : others.find(key)->items)
    if (map.find(entry.key) == nullptr)
      map.add(entry.key, missing);
}

Node comparedFacts(Node facts, const Node& others) {
  addMissingNames(facts, others, "capabilities", Node());
  addMissingNames(facts, others, "custom", Node::none());
  return facts;
}

class Comparison {
public:
  explicit Comparison(std::vector<Difference>& found) : found_(found) {}

  void addTrees(const std::string& prefix, const Node& first, const Node& second) {
    for (const model::Change& change : model::compare(first, second)) {
      const bool inBoth = change.first != nullptr && change.second != nullptr;
      const auto side = [inBoth](const Node* node) -> std::optional<std::string> {
        if (node == nullptr)
          return std::nullopt;
        return inBoth ? toText(*node) : std::string(present);
      };
      found_.push_back({prefix + change.path, side(change.first), side(change.second)});
    }
  }

  void addOneSided(std::string key, bool inFirst) {
    Difference difference{std::move(key)};
    (inFirst ? difference.first : difference.second) = present;
    found_.push_back(difference);
  }

  /// Most rows are alike, so a tree is built only for one that is not.
  template <class T>
  void addSection(const std::string& key, detail::Packed<T> first, detail::Packed<T> second) {
    if constexpr (model::NamedTable<T>) {
      const auto label = [](const auto& /*rows*/, const auto& row) { return model::rowLabel(row); };
      model::pairUp(*first, *second, label, [&](const std::string& name, const auto* one, const auto* other) {
        if (one == nullptr || other == nullptr)
          addOneSided(key + "." + name, other == nullptr);
        else if (*one != *other)
          addTrees(key + "." + name + ".", encode(*one), encode(*other));
      });
    } else {
      addTrees("", Node::map().add(key, encode(first.unpack())), Node::map().add(key, encode(second.unpack())));
    }
  }

  void addInstructions(const Arch& first, const Arch& second) {
    const std::string prefix = "instructions.";
    std::vector<const InstructionTraits*> paired;
    for (std::string key; const Instruction instruction : first.instructions()) {
      const std::optional<Instruction> other = counterpart(instruction, second);
      if (other)
        paired.push_back(&other->traits());
      // Processors of one image share the record of an instruction that is the same on both.
      if (other && &other->traits() == &instruction.traits())
        continue;
      key.assign(prefix).append(instruction.mnemonic());
      if (other)
        addDetail(key += '.', instruction, *other);
      else
        addOneSided(key, true);
    }
    std::ranges::sort(paired);
    for (const Instruction instruction : second.instructions())
      if (!std::ranges::binary_search(paired, &instruction.traits()))
        addOneSided(std::string(prefix).append(instruction.mnemonic()), false);
  }

private:
  /// Most instructions are alike, so a tree is built only for a field that is not.
  template <class Record>
  void addFields(const std::string& prefix, const Record& first, const Record& second) {
    model::forEachField<Record>([&](const auto& field) {
      if (first.*field.member != second.*field.member)
        addTrees(prefix, Node::map().add(field.key, encodeField(first, field)),
                 Node::map().add(field.key, encodeField(second, field)));
    });
  }

  void addDetail(const std::string& prefix, const Instruction& first, const Instruction& second) {
    if (first.mnemonic() != second.mnemonic())
      found_.push_back({prefix + "mnemonic", std::string(first.mnemonic()), std::string(second.mnemonic())});
    else if (!std::ranges::equal(first.aliases(), second.aliases()))
      addTrees(prefix + "aliases.", encode(first.aliases()), encode(second.aliases()));
    addShared(prefix, first.traits(), second.traits());
    addShared(prefix, first.form(), second.form());
  }

  /// Many instructions have the same pair of records, which is compared once. In an image, equal records have equal
  /// bytes.
  template <class Record>
  void addShared(const std::string& prefix, const Record& first, const Record& second) {
    const auto bytesOf = [](const Record& record) {
      return std::string_view(reinterpret_cast<const char*>(&record), sizeof record);
    };
    const auto [known, isNew] = known_.try_emplace({bytesOf(first), bytesOf(second)});
    if (isNew)
      Comparison(known->second).addFields("", first, second);
    for (const Difference& difference : known->second)
      found_.push_back({prefix + difference.key, difference.first, difference.second});
  }

  std::vector<Difference>& found_;
  std::map<std::pair<std::string_view, std::string_view>, std::vector<Difference>> known_;
};

} // namespace

std::optional<Instruction> counterpart(const Instruction& instruction, const Arch& arch) {
  std::optional<Instruction> found = arch.instruction(instruction.mnemonic());
  for (const std::string_view alias : instruction.aliases())
    if (!found)
      found = arch.instruction(alias);
  return found;
}

std::vector<Difference> differences(const Arch& first, const Arch& second) {
  std::vector<Difference> found;
  Comparison comparison(found);
  Node secondFacts = detail::describeFacts(second);
  const Node firstFacts = comparedFacts(detail::describeFacts(first), secondFacts);
  comparison.addTrees("", firstFacts, comparedFacts(std::move(secondFacts), firstFacts));
  comparison.addInstructions(first, second);
  const detail::ProcessorRecord& other = detail::Access::record(second);
  const detail::Place* place = other.sections;
  detail::Access::record(first).forEachSection([&]<class T>(const auto& section, detail::Packed<T> content) {
    if (section.shown == model::Shown::OnRequest)
      comparison.addSection(std::string(section.key), content, detail::Packed<T>(&other.image(), *place));
    ++place;
  });
  return found;
}

} // namespace archdb
