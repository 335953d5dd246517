// llc as the judge of waits and hazards: many cases in one launch, each ended by a known instruction.
#pragma once

#include "instructions/oracle.hpp"

#include <archdb/hazard.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace archdb::test {

using Lines = std::vector<std::string>;

/// The instructions that llc prints, cut after each one that starts with `end`.
inline std::vector<Lines> compileCases(const Arch& arch, std::vector<std::string> options, const std::string& input,
                                       std::string_view end) {
  options.insert(options.begin(), {"llc-22", "-mtriple=amdgcn-amd-amdpal", "-mcpu=" + std::string(arch.processor()),
                                   "-amdgpu-enable-delay-alu=0", "-asm-verbose=0", "-o", "-"});
  const Outcome outcome = run(options, {.input = input, .environment = {"LLVM_DISABLE_SYMBOLIZATION=1"}});
  EXPECT_EQ(outcome.status, 0) << arch.processor() << ": " << outcome.err.substr(outcome.err.find("*** Bad") + 1, 1500);
  std::vector<Lines> cases(1);
  for (const std::string& line : linesOf(outcome.out)) {
    if (!line.starts_with('\t') || line.size() < 2 || line[1] == '.')
      continue;
    if (std::string_view(line).substr(1).starts_with(end))
      cases.emplace_back();
    else
      cases.back().emplace_back(trim(line));
  }
  cases.pop_back();
  return cases;
}

/// Runs the passes from the hazard recogniser on over machine code. Each case is a block of its own.
inline std::vector<Lines> fixHazards(const Arch& arch, const std::vector<std::string>& blocks,
                                     const std::string& features = "") {
  // The first block is left empty, because LLVM starts it with the hazards that a caller may have armed.
  std::string mir = "---\nname: cases\nmachineFunctionInfo: {isEntryFunction: true}\nbody: |\n";
  for (std::size_t index = 0; index <= blocks.size(); ++index) {
    mir += fmt::format("  bb.{}:\n", index);
    for (const std::string_view line : split(index > 0 ? std::string_view(blocks[index - 1]) : "", "\n"))
      mir.append("    ").append(line).append("\n");
    mir += "    S_ENDPGM 0\n";
  }
  const std::vector<Lines> cases =
      compileCases(arch, {"-x", "mir", "-start-before=post-RA-hazard-rec", "-mattr=" + features}, mir, "s_endpgm");
  return {cases.begin() + (cases.empty() ? 0 : 1), cases.end()};
}

inline std::string mnemonicOf(std::string_view line) { return std::string(line.substr(0, line.find(' '))); }

/// What llc put between the two instructions of a pair.
struct Inserted {
  unsigned waitStates = 0;
  std::string filler = "s_nop";

  Inserted() = default;
  explicit Inserted(const HazardFix& fix) : waitStates(fix.waitStates), filler(fix.filler) {}
  explicit Inserted(std::span<const std::string> lines) {
    for (const std::string& line : lines) {
      const bool isNop = line.starts_with("s_nop ");
      waitStates += isNop ? std::stoi(line.substr(6), nullptr, 0) + 1 : 1;
      filler = isNop ? "s_nop" : line;
    }
  }

  /// As a correction states LLVM's value.
  std::string text() const {
    return filler == "s_nop" ? std::to_string(waitStates) : fmt::format("{} x {}", waitStates, filler);
  }

  auto operator<=>(const Inserted&) const = default;
  friend std::ostream& operator<<(std::ostream& stream, const Inserted& inserted) {
    return stream << inserted.waitStates << " x " << inserted.filler;
  }
};

/// Pairs of machine instructions, each standing for a producer and a use in the data.
class PairCheck {
public:
  explicit PairCheck(const Arch& arch) : arch_(arch) {
    for (const Instruction instruction : arch.instructions())
      possible_ |= instruction.form().hazardUses;
  }

  /// `first` may have instructions that arm a hazard before its last one. A pair that can't occur is left out.
  void add(std::string_view producer, HazardUse use, const std::string& first, const std::string& second) {
    if (!usesAfter(arch_, producer).contains(use) || !possible_.contains(use))
      return;
    keys_.emplace_back(producer, use);
    blocks_.push_back(first + "\n" + second);
    history_.push_back(std::ranges::count(first, '\n'));
  }

  /// The worst that llc inserts for each producer and use.
  std::map<std::pair<std::string, HazardUse>, Inserted> worst(const std::string& features = "") const {
    const std::vector<Lines> cases = fixHazards(arch_, blocks_, features);
    EXPECT_EQ(cases.size(), blocks_.size()) << arch_.processor();
    std::map<std::pair<std::string, HazardUse>, Inserted> found;
    for (std::size_t index = 0; index < std::min(cases.size(), blocks_.size()); ++index) {
      const Lines& lines = cases[index];
      const auto isNop = [](const std::string& line) { return line.starts_with("s_nop") || line == "v_nop"; };
      const auto producer = std::find_if_not(lines.begin() + history_[index], lines.end(), isNop);
      if (const std::optional<Instruction> named = arch_.instruction(keys_[index].first)) {
        EXPECT_EQ(mnemonicOf(*producer), named->mnemonic());
      }
      Inserted& worst = found[keys_[index]];
      worst = std::max(worst, Inserted({producer + 1, lines.end() - 1}));
    }
    return found;
  }

private:
  Arch arch_;
  EnumSet<HazardUse> possible_;
  std::vector<std::pair<std::string, HazardUse>> keys_;
  std::vector<std::string> blocks_;
  std::vector<std::ptrdiff_t> history_;
};

/// Calls `visit(producer, use, fix)` for each pair that has an answer.
template <class Visit>
void forEachHazard(const Arch& arch, const Visit& visit) {
  for (const Hazard& record : arch.hazards()) {
    for (const HazardUse use : usesAfter(arch, record.producer))
      visit(std::string(record.producer.view()), use, hazard(arch, record.producer.view(), use).value());
  }
}

} // namespace archdb::test
