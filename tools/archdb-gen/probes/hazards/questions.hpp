// Pairs of instructions for LLVM's hazard recogniser, and what it inserts between them.
#pragma once

#include "llvm/machine_code.hpp"

#include <archdb/hazard_record.hpp>

#include <span>

namespace archdb::gen {

/// What LLVM inserts: `filler`, `waitStates` times.
struct Fix {
  uint32_t waitStates = 0;
  std::string filler{scalarNop};
  HazardCondition condition = HazardCondition::Always;

  auto operator<=>(const Fix&) const = default;
};

/// The fixes after one producer. A use that is absent was not probed.
using Fixes = std::map<HazardUse, Fix>;

/// Makes `fixes` safe for one more case of the use. HazardCondition lists the wider conditions first.
/// Throws Error if no one filler serves them all.
void cover(Fixes& fixes, HazardUse use, const Fix& fix);

/// Makes `fixes` safe for `more` as well, without adding a use.
void coverKnownUses(Fixes& fixes, const Fixes& more);

/// The records that state `fixes`.
std::vector<Hazard> toRecords(std::string_view producer, const Fixes& fixes);

/// The first instruction of a pair, after those that bring about its condition.
struct Producer {
  llvm::MCInst inst;
  std::vector<llvm::MCInst> before;
  HazardCondition condition = HazardCondition::Always;
};

/// Collects pairs, so that one run of the passes answers them all.
class HazardQuestions {
public:
  explicit HazardQuestions(Backend& backend) : backend_(backend), code_(backend) {}

  /// The answer goes into `fixes`, which must stay in place until answer().
  void ask(Fixes& fixes, const Producer& producer, HazardUse use, const llvm::MCInst& consumer);
  /// Asks with those of the lines that the processor accepts, after putting `name` for `{}` in them.
  void ask(Fixes& fixes, const Producer& producer, HazardUse use, std::span<const std::string_view> lines,
           std::string_view name);
  void answer();

private:
  struct Question {
    Fixes* fixes;
    HazardUse use;
    HazardCondition condition;
    const llvm::MachineInstr* producer;
    const llvm::MachineInstr* consumer;
  };

  Backend& backend_;
  MachineCode code_;
  std::vector<Question> questions_;
};

/// Lines that make a use of the register `{}`. They span the generations, and the cases that LLVM tells apart; their
/// other operands are in v200 to v203 and s40 to s47. Empty for the uses that need a matrix instruction.
std::span<const std::string_view> consumersOf(HazardUse use);

} // namespace archdb::gen
