// A processor's hazards in the form in which they are collected and changed.
#pragma once

#include <archdb/hazard_record.hpp>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace archdb::model {

/// `filler`, `waitStates` times.
struct Fix {
  std::uint8_t waitStates = 0;
  std::string filler{scalarNop};
  HazardCondition condition = HazardCondition::Always;

  auto operator<=>(const Fix&) const = default;
};

/// All that one pair needs: no fix, one, or several of which none stands in for another.
class Need {
public:
  /// Makes it safe for one more case. Returns whether it was not.
  bool cover(Fix fix);
  bool cover(const Need& other);
  /// Returns whether it had a fix with this filler.
  bool remove(std::string_view filler);

  std::span<const Fix> fixes() const { return fixes_; }
  /// One fix that serves for all. Waits on several dependency counters become one instruction.
  Fix combined() const;
  /// "0", "11" or "4 x v_nop".
  std::string text() const;

  auto operator<=>(const Need&) const = default;

private:
  std::vector<Fix> fixes_;
};

/// What each use needs after one producer. A use that is absent is unknown.
using Needs = std::map<HazardUse, Need>;

/// The width of the inputs, for a row that holds whatever they are.
inline constexpr std::uint8_t anyInputBits = UINT8_MAX;

/// The rows of one producer, by the widest input elements for which each holds.
using NeedsByInputBits = std::map<std::uint8_t, Needs, std::greater<>>;

/// By the mnemonic, or the name of the kind.
using HazardTable = std::map<std::string, NeedsByInputBits, std::less<>>;

/// A row for narrower inputs takes the uses that it lacks from the next wider one.
HazardTable toTable(std::span<const Hazard> records);
/// The kinds in their order, then the mnemonics. A row that equals the next wider one is left out.
std::vector<Hazard> toRecords(const HazardTable& table);

} // namespace archdb::model
