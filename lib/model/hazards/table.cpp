#include "model/hazards/table.hpp"

#include "model/fields/hazard.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace archdb::model {
namespace {

/// The condition that holds wherever either does.
HazardCondition either(HazardCondition one, HazardCondition other) {
  using enum HazardCondition;
  if (std::min(one, other) == AfterValuRead && std::max(one, other) == AfterWave64MaskRead)
    return AfterValuRead;
  return one == other ? one : Always;
}

/// Any instruction provides the wait state of an s_nop.
bool isEnough(const Fix& fix, const Fix& need) {
  return fix.waitStates >= need.waitStates && (fix.filler == need.filler || need.filler == scalarNop);
}

void addRecords(std::vector<Hazard>& all, std::string_view producer, std::uint8_t inputBits, const Needs& needs) {
  const auto first = static_cast<std::ptrdiff_t>(all.size());
  const auto put = [&](HazardUse use, const Fix& fix) {
    auto record = std::find_if(all.begin() + first, all.end(), [&fix](const Hazard& each) {
      return fix.waitStates == 0 || (each.filler == fix.filler && each.condition == fix.condition);
    });
    if (record == all.end()) {
      record = all.insert(record, {.inputBits = inputBits != anyInputBits ? std::optional(inputBits) : std::nullopt,
                                   .condition = fix.condition});
      record->producer = producer;
      record->filler = fix.filler;
    }
    record->waitStates.*fieldOf(use).member = fix.waitStates;
  };
  for (const auto& [use, need] : needs)
    for (const Fix& fix : need.fixes())
      put(use, fix);
  // A use that needs nothing fits any record, so those come last.
  for (const auto& [use, need] : needs)
    if (need.fixes().empty())
      put(use, {});
}

} // namespace

bool Need::cover(Fix fix) {
  if (fix.waitStates == 0)
    return false;
  for (Fix& own : fixes_) {
    if (isEnough(own, fix)) {
      const HazardCondition before = own.condition;
      own.condition = either(before, fix.condition);
      return own.condition != before;
    }
  }
  std::erase_if(fixes_, [&fix](const Fix& own) {
    if (isEnough(fix, own))
      fix.condition = either(fix.condition, own.condition);
    return isEnough(fix, own);
  });
  fixes_.insert(std::ranges::upper_bound(fixes_, fix), fix);
  return true;
}

bool Need::cover(const Need& other) {
  bool changed = false;
  for (const Fix& fix : other.fixes_)
    changed |= cover(fix);
  return changed;
}

bool Need::remove(std::string_view filler) {
  return std::erase_if(fixes_, [filler](const Fix& fix) { return fix.filler == filler; }) > 0;
}

Fix Need::combined() const {
  if (fixes_.size() < 2)
    return fixes_.empty() ? Fix() : fixes_.front();
  Fix all{.filler = "", .condition = fixes_.front().condition};
  std::vector<std::string> lines;
  for (const Fix& fix : fixes_) {
    all.waitStates = std::max(all.waitStates, fix.waitStates);
    all.condition = either(all.condition, fix.condition);
    // The fixes are sorted, so those with one mnemonic follow each other.
    const std::size_t fields = fix.filler.find(" depctr_");
    if (fields != std::string::npos && !lines.empty() && lines.back().starts_with(fix.filler.substr(0, fields + 1)))
      lines.back() += fix.filler.substr(fields);
    else if (fix.filler != scalarNop)
      lines.push_back(fix.filler);
  }
  all.filler = join(lines, "\n");
  return all;
}

std::string Need::text() const {
  std::vector<std::string> parts;
  parts.reserve(fixes_.size());
  for (const Fix& fix : fixes_)
    parts.push_back(fmt::format(fmt::runtime(fix.filler == scalarNop ? "{}" : "{} x {}"), fix.waitStates, fix.filler));
  return parts.empty() ? "0" : join(parts, " and ");
}

HazardTable toTable(std::span<const Hazard> records) {
  HazardTable table;
  for (const Hazard& record : records) {
    Needs& needs = table[std::string(record.producer.view())][record.inputBits.value_or(anyInputBits)];
    for (const HazardUse use : enumValues<HazardUse>())
      if (const std::optional<std::uint8_t> waitStates = record.waitStates.*fieldOf(use).member)
        needs[use].cover({*waitStates, std::string(record.filler.view()), record.condition});
  }
  for (auto& [producer, rows] : table)
    for (auto wider = rows.begin(), row = std::next(wider); row != rows.end(); wider = row++)
      row->second.insert(wider->second.begin(), wider->second.end());
  return table;
}

std::vector<Hazard> toRecords(const HazardTable& table) {
  std::vector<Hazard> records;
  const auto add = [&records](const HazardTable::value_type& entry) {
    const Needs* wider = nullptr;
    for (const auto& [inputBits, needs] : entry.second) {
      if (wider == nullptr || needs != *wider)
        addRecords(records, entry.first, inputBits, needs);
      wider = &needs;
    }
  };
  for (const std::string_view kind : enumNames(HazardProducer{}))
    if (const auto entry = table.find(kind); entry != table.end())
      add(*entry);
  for (const HazardTable::value_type& entry : table)
    if (!parseEnum<HazardProducer>(entry.first))
      add(entry);
  return records;
}

} // namespace archdb::model
