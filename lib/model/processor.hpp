#pragma once

#include "tree/field.hpp"

#include <archdb/hazard_record.hpp>
#include <archdb/identity.hpp>
#include <archdb/inline_constant_set.hpp>
#include <archdb/instruction_form.hpp>
#include <archdb/limits.hpp>
#include <archdb/matrix_instruction.hpp>
#include <archdb/recorded_device.hpp>
#include <archdb/wait_counter.hpp>

#include <string>
#include <vector>

namespace archdb::model {

/// What an instruction's line in a file states, besides its mnemonic and its form.
struct InstructionFacts : InstructionTraits {
  std::vector<std::string> aliases;
  std::string example;
  std::string exampleFeatures;

  bool operator==(const InstructionFacts&) const = default;
};

struct Instruction : InstructionFacts {
  std::string mnemonic;
  InstructionForm form;

  bool operator==(const Instruction&) const = default;
};

/// What one entry of data/spec changed in a processor's probed facts.
struct AppliedCorrection {
  std::string reason;
  std::string source;
  /// For each dotted key that it changed, the value that LLVM gave.
  Keyed<std::string> llvm;

  bool operator==(const AppliedCorrection&) const = default;
};

/// All that a file states but its instructions.
struct ProcessorFacts : Identity {
  Limits limits;
  InlineConstants inlineConstants;
  std::vector<WaitCounterInfo> waitCounters;
  /// A capability that is not listed is unknown.
  Keyed<bool> capabilities;
  /// LLVM's subtarget features that are on, and those that are off.
  std::vector<std::string> features;
  std::vector<std::string> absentFeatures;
  /// For each value that was not probed: its dotted key, and the document that it is taken from.
  Keyed<std::string> sources;
  /// By the name of the correction.
  Keyed<AppliedCorrection> corrections;
  std::vector<RecordedDevice> devices;
  std::vector<MatrixInstruction> matrixInstructions;
  std::vector<Hazard> hazards;

  bool operator==(const ProcessorFacts&) const = default;
};

/// One YAML file.
struct Processor : ProcessorFacts {
  /// Sorted by mnemonic.
  std::vector<Instruction> instructions;

  bool operator==(const Processor&) const = default;
};

} // namespace archdb::model
