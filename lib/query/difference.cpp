#include "query/difference.hpp"

#include "model/fields/processor.hpp"
#include "query/describe.hpp"
#include "tree/compare.hpp"
#include "tree/encode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace archdb {
namespace {

using detail::labelOf;
using model::encode;
using model::encodeField;
using model::Node;

constexpr std::string_view present = "present";

Node without(Node map, std::initializer_list<std::string_view> keys) {
  std::erase_if(map.items, [keys](const Node& entry) { return std::ranges::find(keys, entry.key) != keys.end(); });
  return map;
}

detail::DifferenceVisitor appendTo(std::vector<Difference>& list) {
  return [&list](const Difference& difference) { list.push_back(difference); };
}

class Comparison {
public:
  explicit Comparison(detail::DifferenceVisitor visit) : visit_(std::move(visit)) {}

  void addTrees(const std::string& prefix, const Node& first, const Node& second) {
    for (const model::Change& change : model::compare(first, second)) {
      const bool inBoth = change.first != nullptr && change.second != nullptr;
      const auto side = [inBoth](const Node* node) -> std::optional<std::string> {
        if (node == nullptr)
          return std::nullopt;
        return inBoth ? toText(*node) : std::string(present);
      };
      visit_({prefix + change.path, side(change.first), side(change.second)});
    }
  }

  void addOneSided(std::string key, bool inFirst) {
    Difference difference{std::move(key)};
    (inFirst ? difference.first : difference.second) = present;
    visit_(difference);
  }

  template <class Record>
  void addRecords(const std::string& prefix, std::span<const Record> first, std::span<const Record> second) {
    std::unordered_multimap<std::string, const Record*> unmatched;
    for (const Record& record : second)
      unmatched.emplace(labelOf(record), &record);
    for (const Record& record : first) {
      const std::string label = labelOf(record);
      const auto match = unmatched.extract(label);
      if (!match)
        addOneSided(prefix + label, true);
      else if (record != *match.mapped())
        addTrees(prefix + label + ".", encode(record), encode(*match.mapped()));
    }
    for (const Record& record : second)
      if (const auto extra = unmatched.extract(labelOf(record)))
        addOneSided(prefix + extra.key(), false);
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
      visit_({prefix + "mnemonic", std::string(first.mnemonic()), std::string(second.mnemonic())});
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
      Comparison(appendTo(known->second)).addFields("", first, second);
    for (const Difference& difference : known->second) {
      scratch_ = difference;
      scratch_.key.insert(0, prefix);
      visit_(scratch_);
    }
  }

  detail::DifferenceVisitor visit_;
  Difference scratch_;
  std::map<std::pair<std::string_view, std::string_view>, std::vector<Difference>> known_;
};

} // namespace

std::string detail::labelOf(const MatrixInstruction& matrix) {
  return fmt::format("{}(wave{}, {} x {})", matrix.mnemonic.view(), matrix.waveSize, toString(matrix.a.type),
                     toString(matrix.b.type));
}

std::string detail::labelOf(const Hazard& hazard) {
  std::string label(hazard.producer.view());
  if (hazard.inputBits)
    label.append("(").append(std::to_string(*hazard.inputBits)).append("-bit inputs)");
  if (hazard.filler != scalarNop)
    label.append("(").append(hazard.filler).append(")");
  if (hazard.condition != HazardCondition::Always)
    label.append("(").append(toString(hazard.condition)).append(")");
  return label;
}

Node detail::comparedSummary(const Arch& arch) {
  return without(describe(arch), {"sources", "corrections", "family_name", "instruction_count"});
}

std::optional<Instruction> counterpart(const Instruction& instruction, const Arch& arch) {
  std::optional<Instruction> found = arch.instruction(instruction.mnemonic());
  for (const std::string_view alias : instruction.aliases())
    if (!found)
      found = arch.instruction(alias);
  return found;
}

void detail::visitDifferences(const Arch& first, const Arch& second, const DifferenceVisitor& visit) {
  Comparison comparison(visit);
  comparison.addTrees("", comparedSummary(first), comparedSummary(second));
  comparison.addInstructions(first, second);
  comparison.addRecords("matrix_instructions.", first.matrixInstructions(), second.matrixInstructions());
  comparison.addRecords("hazards.", first.hazards(), second.hazards());
}

std::vector<Difference> differences(const Arch& first, const Arch& second) {
  std::vector<Difference> found;
  detail::visitDifferences(first, second, appendTo(found));
  return found;
}

} // namespace archdb
