// Rules that state facts about instructions: data/spec/instructions.yaml and traits.yaml, and parts of corrections.
#pragma once

#include "model/spec/selector.hpp"

#include <functional>
#include <set>

namespace archdb::model {

/// What a rule says of the instructions that it selects. Sets are added to what they have.
struct InstructionChange {
  std::optional<InstructionClass> instructionClass;
  std::optional<bool> branch;
  std::optional<bool> store;
  EnumSet<Trait> traits;
  std::optional<OperandRole> firstOperand;
  EnumSet<ImplicitRegister> implicitReads;
  EnumSet<ImplicitRegister> implicitWrites;
  std::optional<WriteOrder> writeOrder;
  bool unorderedWrites = false;
  bool noOffset = false;
  std::optional<std::int64_t> minOffset;
  std::optional<std::int64_t> maxOffset;
  std::optional<std::uint16_t> offsetUnitBytes;
  bool unknownCycles = false;
  EnumSet<WaitCounter> counters;
  EnumSet<HazardProducer> hazardProducers;
  EnumSet<HazardUse> hazardUses;
};

constexpr auto fieldsOf(Tag<InstructionChange>) {
  using R = InstructionChange;
  return std::tuple{
      field("class", &R::instructionClass, "The unit that executes it."),
      field("branch", &R::branch, "Whether it can jump."),
      field("store", &R::store, "Whether it writes memory."),
      field("traits", &R::traits, "Traits that it has.").omitDefault(),
      field("first_operand", &R::firstOperand, "The role of its first operand."),
      field("implicit_reads", &R::implicitReads, "Registers that it reads.").omitDefault(),
      field("implicit_writes", &R::implicitWrites, "Registers that it writes.").omitDefault(),
      field("write_order", &R::writeOrder, "The order that its writes keep, if they keep any."),
      field("unordered_writes", &R::unorderedWrites, "Its writes keep no order.").omitDefault(),
      field("no_offset", &R::noOffset, "What looks like an offset is none.").omitDefault(),
      field("min_offset", &R::minOffset, "No lower offset is safe.").range(INT32_MIN, 0),
      field("max_offset", &R::maxOffset, "No higher offset is safe.").range(0, INT32_MAX),
      field("offset_unit_bytes", &R::offsetUnitBytes, "The bytes that one step stands for.").range(1, 4096),
      field("unknown_cycles", &R::unknownCycles, "LLVM's latency and issue cycles are wrong.").omitDefault(),
      field("counters", &R::counters, "Counters that it increments, in no known order.").omitDefault(),
      field("hazard_producers", &R::hazardProducers, "Kinds of producer that it can be.").omitDefault(),
      field("hazard_uses", &R::hazardUses, "Uses that it can make.").omitDefault(),
  };
}

struct InstructionRule {
  /// The rule is about the instructions that any of these selects.
  std::vector<Selector> where;
  InstructionChange then;
  std::string source;
};

constexpr auto fieldsOf(Tag<InstructionRule>) {
  using R = InstructionRule;
  return std::tuple{
      field("where", &R::where, "Selectors, of which an instruction meets one."),
      field("then", &R::then, "What holds for it."),
      field("source", &R::source, "Where that is stated.").omitDefault(),
  };
}

/// By name, in the order in which they apply.
using InstructionRules = Keyed<InstructionRule>;
using RuleNames = std::set<std::string, std::less<>>;

/// Is told the dotted key of each value that changes, and the value before.
using ChangeLog = std::function<void(std::string key, std::string before)>;

/// The instructions that any of the selectors picks, on a processor with these features on.
std::vector<Instruction*> select(std::span<const Selector> selectors, std::span<const std::string> features,
                                 std::span<Instruction> instructions);

void apply(const InstructionChange& change, Instruction& instruction, const ChangeLog& log = {});

/// Applies the rules in their order, and returns the names of those that selected something.
RuleNames apply(const InstructionRules& rules, std::span<const std::string> features,
                std::span<Instruction> instructions);

} // namespace archdb::model
