// How an overlay adds, changes and removes the rows of any table.
#pragma once

#include "model/overlay/entry.hpp"
#include "model/processor.hpp"
#include "tree/encode.hpp"
#include "tree/patch.hpp"

#include <ranges>

namespace archdb::model {

template <NamedTable T>
class TablePatch {
public:
  using Row = typename T::value_type;

  TablePatch(T& rows, const Section<ProcessorFacts, T>& section, ChangedKeys& changed)
      : rows_(rows), section_(section), changed_(changed) {}

  void apply(const Entry& entry) {
    const Node& fields = entry.fields;
    std::vector<std::string_view> keys = keysOf<Row>();
    keys.emplace_back("remove");
    expectKeys(fields, keys);
    const Node* name = fields.find(nameField<Row>.key);
    if (name == nullptr)
      throw LineError(fields.line, "this entry of `" + std::string(section_.key) + "` needs the key " +
                                       quote(nameField<Row>.key) + ", which says what it is about");
    const std::vector<std::size_t> chosen = choose(fields);
    if (chosen.empty() && entry.removes)
      raiseNothingToRemove(fields, describe(fields), names());
    if (chosen.empty())
      return add(fields, name->text);

    const auto isNamesake = [&](const Row& row) { return rowName(row) == rowName(rows_[chosen.front()]); };
    const bool allOfName = std::ranges::count_if(rows_, isNamesake) == std::ssize(chosen);
    for (const std::size_t index : std::views::reverse(chosen)) {
      Row& row = rows_[index];
      const std::string key = keyOf(allOfName ? std::string(rowName(row)) : rowLabel(row));
      if (entry.removes) {
        changed_.push_back(key);
        rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(index));
      } else {
        patch(row, fields, key, changed_);
      }
    }
  }

private:
  std::string keyOf(const std::string& label) const { return std::string(section_.key) + '.' + label; }

  Node identityIn(const Node& fields) const {
    std::vector<std::string_view> keys(section_.variantKeys.begin(), section_.variantKeys.end());
    keys.push_back(nameField<Row>.key);
    return onlyAt(fields, keys);
  }

  std::string describe(const Node& fields) const {
    const Node identity = identityIn(fields);
    return toText(identity.items.size() == 1 ? identity.items.front() : identity);
  }

  std::vector<std::string_view> names() const {
    std::vector<std::string_view> all;
    all.reserve(rows_.size());
    for (const Row& row : rows_)
      all.push_back(rowName(row));
    return all;
  }

  /// The rows that agree with the name and the variant keys that an entry gives. If some of them would be written
  /// without the other variant keys too, the entry is their line, and means only them.
  std::vector<std::size_t> choose(const Node& fields) const {
    const Node identity = identityIn(fields);
    const auto name =
        decode<typename decltype(nameField<Row>)::Type>(*fields.find(nameField<Row>.key), nameField<Row>.key);
    std::vector<std::size_t> agreeing;
    std::vector<std::size_t> exact;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      if (rows_[index].*nameField<Row>.member != name)
        continue;
      Row stated = rows_[index];
      ChangedKeys unused;
      patchFields(stated, identity, "", unused);
      if (stated != rows_[index])
        continue;
      agreeing.push_back(index);
      const auto isGiven = [&identity](const Node& item) { return identity.find(item.key) != nullptr; };
      if (std::ranges::all_of(identityIn(encode(stated, Defaults::Omit)).items, isGiven))
        exact.push_back(index);
    }
    return exact.empty() ? agreeing : exact;
  }

  void add(const Node& fields, std::string_view name) {
    std::vector<std::string_view> others = names();
    std::erase(others, name);
    expectComplete<Row>(fields, describe(fields), didYouMean(name, others));
    rows_.push_back(decode<Row>(fields, section_.key));
    const bool hasNamesake = std::ranges::count(names(), rowName(rows_.back())) > 1;
    changed_.push_back(keyOf(hasNamesake ? rowLabel(rows_.back()) : std::string(rowName(rows_.back()))));
  }

  T& rows_;
  const Section<ProcessorFacts, T>& section_;
  ChangedKeys& changed_;
};

/// `node` is a list of entries, as in a whole file, or a map from names to entries, as `archdb get` prints it.
template <NamedTable T>
void patchTable(T& rows, const Section<ProcessorFacts, T>& section, const Node& node, ChangedKeys& changed) {
  if (node.kind != Node::Kind::Map)
    expectKind(node, node.key, Node::Kind::List);
  for (const Node& item : node.items) {
    Entry entry(item);
    if (node.kind == Node::Kind::Map) {
      const std::string_view key = nameField<typename T::value_type>.key;
      if (const Node* again = entry.fields.find(key); again != nullptr && again->text != item.key)
        throw LineError(again->line, "the entry under " + quote(item.key) + " names " + quote(again->text));
      if (entry.fields.find(key) == nullptr)
        entry.fields.add(key, Node{Node::Kind::Text, item.line, {}, item.key, {}});
    }
    TablePatch<T>(rows, section, changed).apply(entry);
  }
}

} // namespace archdb::model
