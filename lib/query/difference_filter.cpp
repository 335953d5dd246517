#include "query/difference_filter.hpp"

#include "model/fields/processor.hpp"
#include "query/describe.hpp"
#include "support/text.hpp"
#include "tree/compare.hpp"

#include <archdb/database.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace archdb::detail {
namespace {

using model::Node;

constexpr std::string_view instructionsKey = "instructions.";

/// Looks for a key that starts with a prefix, and opens only the entries that lead towards one.
class KeySearch {
public:
  explicit KeySearch(std::string_view prefix) : prefix_(prefix) {}

  bool findsIn(const Arch& arch) {
    visitTree("", describeFacts(arch));
    if (opens("", "instructions"))
      for (const Instruction instruction : arch.instructions())
        visitInstruction(instruction);
    model::forEachSection([&](const auto& section) {
      if (section.shown == model::Shown::OnRequest && opens("", section.key))
        visitTree(std::string(section.key) + '.', *describeLongSection(arch, section.key));
    });
    return found_;
  }

  /// The keys at the level where the prefix ends, or goes wrong.
  std::vector<std::string> nearestKeys() const {
    std::vector<std::string> keys;
    keys.reserve(names_.size());
    for (const std::string& name : names_)
      keys.push_back(std::string(prefix_.substr(0, depth_)) + name);
    return keys;
  }

  [[noreturn]] void raiseNotFound() const {
    constexpr std::size_t longestList = 40;
    const std::string_view parent = prefix_.substr(0, depth_);
    const std::string_view wrong = prefix_.substr(depth_, prefix_.find('.', depth_) - depth_);
    std::vector<std::string_view> candidates(names_.begin(), names_.end());
    for (const std::string_view name : names_)
      candidates.push_back(name.substr(0, wrong.size()));
    std::string hint = didYouMean(wrong, candidates);
    if (hint.empty() && names_.size() > longestList)
      hint = "; leave the filter out to see the keys that differ";
    else if (hint.empty())
      hint = fmt::format("; {} one of: {}", parent.empty() ? "a key starts with" : "after " + quote(parent) + " comes",
                         printable(join(names_)));
    throw Error(ErrorCode::UnknownName, fmt::format("no key of any processor starts with {}{}", quote(prefix_), hint));
  }

private:
  /// Takes note of the key `parent` + `name`, and tells whether the prefix goes on below it.
  bool opens(const std::string& parent, std::string_view name) {
    if (parent.size() > depth_) {
      depth_ = parent.size();
      names_.clear();
    }
    if (parent.size() == depth_)
      names_.emplace(name);
    const std::string key = parent + std::string(name);
    found_ = found_ || key.starts_with(prefix_);
    return !found_ && prefix_.starts_with(key + '.');
  }

  void visitTree(const std::string& parent, const Node& node) {
    for (const Node& item : node.items)
      if (const std::string name = model::nameOf(node, item); opens(parent, name))
        visitTree(parent + name + '.', item);
  }

  void visitInstruction(const Instruction& instruction) {
    const std::string parent(instructionsKey);
    const auto visit = [&](std::string_view spelling) {
      if (!opens(parent, spelling))
        return;
      Node facts = describe(instruction);
      std::erase_if(facts.items, [](const Node& item) { return item.key.starts_with("example"); });
      visitTree(parent + std::string(spelling) + '.', facts);
    };
    visit(instruction.mnemonic());
    std::ranges::for_each(instruction.aliases(), visit);
  }

  std::string_view prefix_;
  bool found_ = false;
  /// The length of the longest start of the prefix that is right, and the names that can follow it.
  std::size_t depth_ = 0;
  std::set<std::string> names_;
};

} // namespace

std::vector<std::string> differenceKeysNear(const Arch& arch, std::string_view prefix) {
  KeySearch search(prefix);
  search.findsIn(arch);
  return search.nearestKeys();
}

DifferenceFilter::DifferenceFilter(const Arch& first, const Arch& second, std::span<const std::string> prefixes)
    : first_(first), second_(second), prefixes_(prefixes) {
  for (const std::string& prefix : prefixes) {
    KeySearch search(prefix);
    if (search.findsIn(first) || search.findsIn(second))
      continue;
    if (std::ranges::none_of(Database::standard().select(), [&](const Arch& arch) { return search.findsIn(arch); }))
      search.raiseNotFound();
    foreign_.push_back(prefix);
  }
}

bool DifferenceFilter::fits(std::string_view key) const {
  // An entry that one side lacks is a single difference, which stands for every key below it.
  return std::ranges::any_of(prefixes_, [key](const std::string& prefix) {
    return key.starts_with(prefix) || (prefix.starts_with(key) && prefix[key.size()] == '.');
  });
}

bool DifferenceFilter::selects(std::string_view key) const {
  if (prefixes_.empty() || fits(key))
    return true;
  if (!key.starts_with(instructionsKey))
    return false;
  key.remove_prefix(instructionsKey.size());
  const std::string_view mnemonic = key.substr(0, key.find('.'));
  const auto fitsAs = [&](std::string_view spelling) {
    return fits(std::string(instructionsKey).append(spelling).append(key.substr(mnemonic.size())));
  };
  return std::ranges::any_of(std::array{first_, second_}, [&](const Arch& arch) {
    const std::optional<Instruction> instruction = arch.instruction(mnemonic);
    return instruction && (fitsAs(instruction->mnemonic()) || std::ranges::any_of(instruction->aliases(), fitsAs));
  });
}

} // namespace archdb::detail
