// Latency and issue cycles, from LLVM's scheduling model.
#pragma once

#include "llvm/target.hpp"

#include <archdb/instruction_form.hpp>

namespace archdb::gen {

/// One processor's scheduling model, without the figures that it holds only to have some.
class TimingModel {
public:
  explicit TimingModel(const McTarget& target);

  /// Whether the model runs the opcode on the scalar memory unit.
  bool isScalarMemory(unsigned opcode) const;

  /// Sets the form's latency and issue cycles, as far as the model knows them.
  void describeTiming(unsigned opcode, InstructionClass unit, InstructionForm& form) const;

private:
  struct Steps {
    unsigned latency = 0;
    unsigned busy = 0;
  };
  std::optional<Steps> stepsOf(unsigned opcode) const;

  const McTarget& target_;
  /// The model's step is one clock cycle from GFX10 on. Before, it is the four cycles that a wave takes on 16 lanes.
  unsigned cyclesPerStep_;
  unsigned scalarLoad_;
  unsigned scalarMove_;
  unsigned vectorMove_;
};

} // namespace archdb::gen
