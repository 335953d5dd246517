// A rule of one of AMD's ISA guides, and the check that archdb is not below it. The rules are restated from the guides,
// and the instructions are chosen by name, so that nothing here depends on what archdb took from LLVM's hazard passes.
#pragma once

#include <archdb/database.hpp>
#include <archdb/hazard.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

namespace archdb::test {

/// The mnemonics or kinds of producer that match one POSIX regular expression and not another.
struct Names {
  const char* pattern = nullptr;
  const char* except = "-";
};

/// What a guide asks for between two instructions.
struct Need {
  unsigned waitStates = 0;
  /// What the filler must match.
  const char* filler = ".+";
  /// The condition that the guide names. archdb may answer with it, or with none.
  HazardCondition condition = HazardCondition::Always;
  std::optional<std::uint32_t> inputBits = std::nullopt;
};

/// A filler whose last line is a VALU instruction.
inline constexpr const char* valuFiller = "(.*[[:cntrl:]])?v_[[:print:]]+";

struct Row {
  std::vector<Names> first;
  std::vector<HazardUse> uses;
  Need need;
  /// The instructions that make the use, if the guide names them.
  Names second = {};
};

inline bool matches(std::string_view text, const char* pattern) {
  return testing::Value(std::string(text), testing::MatchesRegex(pattern));
}

/// Every processor of an architecture, and each generic target that has one of them as a member.
inline std::vector<Arch> targetsOf(Family family) {
  const Database database = Database::embedded();
  const auto belongs = [&](GPUArchitectureGFX gfx) { return database.load({gfx}).family() == family; };
  std::vector<Arch> targets = database.select();
  std::erase_if(targets, [&](const Arch& arch) {
    return arch.family() != family && std::ranges::none_of(arch.members(), belongs);
  });
  EXPECT_FALSE(targets.empty()) << toString(family);
  return targets;
}

inline std::vector<Instruction> instructionsOf(const Arch& arch, const Names& names) {
  const testing::Matcher<std::string> wanted = testing::MatchesRegex(names.pattern);
  const testing::Matcher<std::string> unwanted = testing::MatchesRegex(names.except);
  std::vector<Instruction> found;
  for (const Instruction& instruction : arch.instructions())
    if (const std::string name(instruction.mnemonic()); wanted.Matches(name) && !unwanted.Matches(name))
      found.push_back(instruction);
  return found;
}

/// Asks one target, and reports on destruction the answers that fall short, each with the producers that gave it.
class Examiner {
public:
  Examiner(const Arch& arch, std::string_view source) : arch_(arch), source_(source) {}
  Examiner(const Examiner&) = delete;
  Examiner& operator=(const Examiner&) = delete;
  ~Examiner() {
    for (const auto& [fault, producers] : faults_)
      ADD_FAILURE() << arch_.processor() << ", " << source_ << ": " << fault << " after " << producers.size()
                    << " producers: " << testing::PrintToString(producers);
  }

  std::vector<Instruction> require(const Names& names) const {
    std::vector<Instruction> found = instructionsOf(arch_, names);
    EXPECT_FALSE(found.empty()) << arch_.processor() << ", " << source_ << ": nothing matches " << names.pattern;
    return found;
  }

  void ask(std::string_view producer, HazardUse use, const Need& need) {
    judge(producer, use, need, tryHazard(arch_, producer, use, need.inputBits));
  }

  void ask(const Instruction& producer, const Instruction& second, HazardUse use, const Need& need) {
    if (second.form().hazardUses.contains(use))
      judge(producer.mnemonic(), use, need, tryHazard(arch_, producer, second, use, need.inputBits));
    else
      faults_[fmt::format("{} is refused as a second instruction", toString(use))].emplace(second.mnemonic());
  }

  /// Asks by kind, by each mnemonic with and without the suffix of an encoding, and with each second instruction.
  void ask(const Row& row) {
    const std::vector<Instruction> seconds = row.second.pattern != nullptr ? require(row.second) : Instructions();
    for (const Names& names : row.first) {
      const bool isKind = parseEnum<HazardProducer>(names.pattern).has_value();
      const Instructions producers = isKind ? Instructions() : require(names);
      for (const HazardUse use : row.uses) {
        if (isKind)
          ask(names.pattern, use, row.need);
        for (const Instruction& producer : producers) {
          askEachSpelling(producer, use, row.need);
          for (const Instruction& second : seconds)
            ask(producer, second, use, row.need);
        }
      }
    }
  }

private:
  using Instructions = std::vector<Instruction>;

  void askEachSpelling(const Instruction& producer, HazardUse use, const Need& need) {
    ask(producer.mnemonic(), use, need);
    for (const Encoding encoding : {Encoding::E32, Encoding::E64, Encoding::Sdwa, Encoding::Dpp, Encoding::E64Dpp})
      if (producer.form().encodings.contains(encoding))
        ask(fmt::format("{}_{}", producer.mnemonic(), toString(encoding)), use, need);
  }

  void judge(std::string_view producer, HazardUse use, const Need& need,
             const Result<std::optional<HazardFix>>& answer) {
    std::string got;
    if (!answer)
      got = answer.error();
    else if (const std::optional<HazardFix>& fix = *answer; !fix)
      got = "unknown";
    else if (!meets(*fix, need))
      got = fmt::format("{} of {} ({})", fix->waitStates, fix->filler, toString(fix->condition));
    if (!got.empty())
      faults_[fmt::format("{} needs {} of {}, but is {}", toString(use), need.waitStates, need.filler, got)].emplace(
          producer);
  }

  bool meets(const HazardFix& fix, const Need& need) {
    if (need.waitStates == 0)
      return true;
    const auto [known, isNew] = fillerFits_.try_emplace({fix.filler, need.filler});
    if (isNew)
      known->second = matches(fix.filler, need.filler);
    return fix.waitStates >= need.waitStates && known->second &&
           (fix.condition == HazardCondition::Always || fix.condition == need.condition);
  }

  Arch arch_;
  std::string_view source_;
  std::map<std::string, std::set<std::string>> faults_;
  std::map<std::pair<std::string_view, std::string_view>, bool> fillerFits_;
};

/// An architecture, and the place in its guide that some rows come from.
struct Source {
  Family family;
  const char* place;
};

inline void expectRows(const std::vector<Source>& sources, const std::vector<Row>& rows) {
  for (const auto& [family, place] : sources)
    for (const Arch& arch : targetsOf(family)) {
      Examiner examiner(arch, place);
      for (const Row& row : rows)
        examiner.ask(row);
    }
}

/// The VALU instructions of Vega and CDNA 1 to 4 that write a VGPR, without the matrix products.
inline constexpr Names vgprWriters{"v_.*", "v_(cmp|read(first)?lane|nop|clrexcp|s?mfma|accvgpr_(write|mov)).*"};
inline constexpr Names execWriters{"v_cmpx_.*"};

} // namespace archdb::test
