// The probes. Each takes what it needs of the others' results, and returns its own part of the file. generate() in
// pipeline.cpp says in which order they run, and which run side by side.
#pragma once

#include "model/processor.hpp"
#include "model/spec/instruction_rules.hpp"
#include "spec.hpp"
#include "llvm/instruction_table.hpp"

#include <map>
#include <span>
#include <string>

namespace archdb::gen {

/// For each dotted key of the file whose value is not LLVM's, the document that it is taken from.
using Sources = std::map<std::string, std::string>;

template <class T>
struct Probed {
  T value;
  Sources sources;
};

using Instructions = std::span<const model::Instruction>;

struct Features {
  std::vector<std::string> on;
  std::vector<std::string> off;
};

struct InstructionSet {
  /// Sorted by mnemonic, and without their counters.
  std::vector<model::Instruction> instructions;
  InlineConstants inlineConstants;
  InstructionTable table;
  /// The rules of instructions.yaml that selected something.
  model::RuleNames usedRules;
};

struct Waits {
  std::vector<WaitCounterInfo> counters;
  /// For each instruction, its traits with the counters filled in.
  std::vector<InstructionTraits> traits;
};

Features probeFeatures(const std::string& processor);
Probed<Identity> probeIdentity(const Spec& spec, const std::string& processor);
Probed<Limits> probeLimits(const Spec& spec, const Identity& identity);
Probed<InstructionSet> probeInstructions(const Spec& spec, const Identity& identity);
Probed<Waits> probeWaits(const Spec& spec, const Identity& identity, const InstructionSet& set);
Probed<std::vector<MatrixInstruction>> probeMatrix(const Spec& spec, const Identity& identity, const Limits& limits,
                                                   Instructions instructions);
std::vector<Hazard> probeHazards(const Identity& identity, const Limits& limits, const InstructionSet& set);
/// The meaning of each capability that --spec has and the library does not know.
model::Keyed<std::string> addedCapabilities(const Spec& spec);
Probed<model::Keyed<bool>> probeCapabilities(const Spec& spec, const model::Processor& facts);

} // namespace archdb::gen
