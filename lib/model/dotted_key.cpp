#include "model/dotted_key.hpp"

#include "model/fields/processor.hpp"

namespace archdb::model {
namespace {

bool isWithin(std::string_view outer, std::string_view inner) {
  return outer.empty() || (inner.starts_with(outer) && (inner.size() == outer.size() || inner[outer.size()] == '.'));
}

/// A level that is no field of the rows names a row.
void takeRow(DottedKey& key, bool (*isField)(std::string_view)) {
  std::string_view below = key.rest;
  const std::string_view label = takeLevel(below);
  if (isField(label))
    return;
  key.rest = below;
  if (label == "*")
    return;
  key.row = label.substr(0, label.find('('));
  key.variant = label.substr(key.row.size());
}

} // namespace

std::string_view takeLevel(std::string_view& key) {
  const std::string_view level = key.substr(0, key.find('.'));
  key.remove_prefix(std::min(level.size() + 1, key.size()));
  return level;
}

DottedKey DottedKey::parse(std::string_view key) {
  DottedKey parsed{takeLevel(key)};
  parsed.rest = key;
  if (parsed.section == "instructions")
    takeRow(parsed, [](std::string_view level) {
      return hasField<InstructionFacts>(level) || hasField<InstructionForm>(level);
    });
  forEachSection([&parsed]<class S>(const S& section) {
    if constexpr (Table<typename S::Type>) {
      if (section.key != parsed.section)
        return;
      takeRow(parsed, hasField<typename S::Type::value_type>);
      if (!section.impliedKey.empty() && isWithin(section.impliedKey, parsed.rest))
        takeLevel(parsed.rest);
    }
  });
  return parsed;
}

bool DottedKey::covers(const DottedKey& inner) const {
  return section == inner.section && isWithin(row, inner.row) && isWithin(variant, inner.variant) &&
         isWithin(rest, inner.rest);
}

bool DottedKey::overlaps(const DottedKey& other) const {
  const auto meet = [](std::string_view a, std::string_view b) { return isWithin(a, b) || isWithin(b, a); };
  return section == other.section && meet(row, other.row) && meet(variant, other.variant) && meet(rest, other.rest);
}

} // namespace archdb::model
