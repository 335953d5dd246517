// Pairs of instructions for LLVM's hazard recogniser, and what it inserts between them.
#pragma once

#include "model/hazards/table.hpp"
#include "llvm/machine_code.hpp"

#include <span>

namespace archdb::gen {

using model::Needs;

/// Makes `needs` safe for `more` as well, without adding a use.
void coverKnownUses(Needs& needs, const Needs& more);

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

  /// The answer goes into `needs`, which must stay in place until answer().
  void ask(Needs& needs, const Producer& producer, HazardUse use, const llvm::MCInst& consumer);
  /// Asks with those of the lines that the processor accepts, after putting `name` for `{}` in them.
  void ask(Needs& needs, const Producer& producer, HazardUse use, std::span<const std::string_view> lines,
           std::string_view name);
  void answer();

private:
  struct Question {
    Needs* needs;
    HazardUse use;
    HazardCondition condition;
    const llvm::MachineInstr* producer;
    const llvm::MachineInstr* consumer;
  };

  Backend& backend_;
  MachineCode code_;
  std::vector<Question> questions_;
};

/// The shortest list of addresses, and one that takes two more words.
inline constexpr std::array<std::string_view, 2> imagesWithAddressLists{
    "image_sample v200, [v202, v201], s[40:47], s[40:43] dmask:1 dim:2D",
    "image_sample_d v200, [v203, v202, v201, v203, v202, v201], s[40:47], s[40:43] dmask:1 dim:2D"};

/// Lines that make a use of the register `{}`. They span the generations, and the cases that LLVM tells apart; their
/// other operands are in v200 to v203 and s40 to s47. Empty for the uses that need a matrix instruction.
std::span<const std::string_view> consumersOf(HazardUse use);

} // namespace archdb::gen
