#include "probes/hazards/matrix_hazards.hpp"

#include "llvm/instruction_table.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>

namespace archdb::gen {
namespace {

using enum HazardUse;

/// Where the operands of a consumer go that have nothing to do with the producer.
constexpr unsigned spare = 208;

/// The values of an f8f6f4 instruction's format operands, one for each width.
struct Format {
  uint8_t bits;
  int64_t code;
};
constexpr std::array<Format, 3> formats{{{8, 0}, {6, 2}, {4, 4}}};

std::string nameOf(Bank bank, unsigned number) { return fmt::format("{}{}", bank == Bank::Vgpr ? 'v' : 'a', number); }

/// The first processors with AGPRs keep them for matrix results, which must go there, and can't store from them.
Bank findResultBank(Backend& backend) {
  const bool hasAgprs = backend.parse("v_accvgpr_write_b32 a0, 0") != nullptr;
  return hasAgprs && backend.parse("ds_write_b32 v0, a0") == nullptr ? Bank::Agpr : Bank::Vgpr;
}

size_t unitsOf(llvm::MCRegister reg) { return llvm::range_size(registerInfo().regunits(reg)); }

/// The positions of an instruction's register operands. D is the first.
struct Roles {
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  bool accumulatesInPlace = false;
  std::vector<unsigned> indices;
};

Roles rolesOf(const llvm::MCInst& inst) {
  const llvm::MCInstrDesc& description = instrInfo().get(inst.getOpcode());
  std::vector<unsigned> sources;
  for (unsigned index = 1; index < description.getNumOperands(); ++index) {
    if (description.operands()[index].RegClass >= 0)
      sources.push_back(index);
  }
  const auto isRegister = [&inst](unsigned index) { return inst.getOperand(index).isReg(); };
  if (sources.size() < 3 || !llvm::all_of(sources, isRegister))
    throw Error(fmt::format("the example of {} lacks registers for A, B and C, which the hazard probe needs",
                            std::string_view(instrInfo().getName(inst.getOpcode()))));
  const auto tied = llvm::find_if(
      sources, [&](unsigned index) { return description.getOperandConstraint(index, llvm::MCOI::TIED_TO) == 0; });
  Roles roles{sources[0], sources[1], tied != sources.end() ? *tied : sources[2]};
  llvm::copy_if(llvm::drop_begin(sources, 2), std::back_inserter(roles.indices),
                [&roles](unsigned index) { return index != roles.c; });
  // A dense WMMA is tied only for the register allocator's sake: its encoding names C.
  roles.accumulatesInPlace = tied != sources.end() && !instrInfo().getName(inst.getOpcode()).starts_with("V_WMMA");
  return roles;
}

/// The operand whose value is printed after one of these modifiers.
unsigned findModifier(McTarget& target, const llvm::MCInst& example, std::initializer_list<llvm::StringRef> names) {
  for (unsigned index = 0; index < example.getNumOperands(); ++index) {
    if (!example.getOperand(index).isImm())
      continue;
    llvm::MCInst changed = example;
    changed.getOperand(index).setImm(1);
    const std::string text = target.print(changed);
    if (llvm::any_of(names, [&text](llvm::StringRef name) { return llvm::StringRef(text).contains(name); }))
      return index;
  }
  throw Error(fmt::format("found no format operand in \"{}\", which the hazard probe needs", target.print(example)));
}

} // namespace

MatrixHazards::MatrixHazards(Backend& backend, const InstructionSet& set)
    : backend_(backend), resultBank_(findResultBank(backend)) {
  for (const model::Instruction& instruction : set.instructions)
    if (instruction.instructionClass == InstructionClass::Matrix)
      addVariants(instruction.mnemonic, set.table.byMnemonic.at(instruction.mnemonic).example);
  if (variants_.empty())
    return;
  probeOtherConsumers();
  probeMatrixConsumers();
}

void MatrixHazards::addVariants(std::string_view mnemonic, llvm::MCInst example) {
  const unsigned pseudo = pseudoOf(example.getOpcode());
  if (!mnemonic.ends_with("f8f6f4")) {
    example.setOpcode(pseudo);
    variants_.push_back({mnemonic, model::anyInputBits, example});
    return;
  }
  McTarget& target = backend_.assembler().target();
  const unsigned aFormat = findModifier(target, example, {"cbsz:1", "matrix_a_fmt:MATRIX_FMT_BF8"});
  const unsigned bFormat = findModifier(target, example, {"blgp:1", "matrix_b_fmt:MATRIX_FMT_BF8"});
  // The recogniser reads the format operands, so the sizes of A and B can stay.
  example.setOpcode(pseudo);
  for (const Format& a : formats) {
    for (const Format& b : formats) {
      example.getOperand(aFormat).setImm(a.code);
      example.getOperand(bFormat).setImm(b.code);
      variants_.push_back({mnemonic, std::max(a.bits, b.bits), example});
    }
  }
}

/// The register tuple of the operand's size that starts at `first`.
llvm::MCOperand MatrixHazards::moved(const llvm::MCOperand& operand, Bank bank, unsigned first) {
  const size_t units = unitsOf(operand.getReg());
  unsigned& tuple = tuples_[{bank, first, units}];
  if (tuple == 0) {
    const char* const write = bank == Bank::Vgpr ? "v_mov_b32 {}, 0" : "v_accvgpr_write_b32 {}, 0";
    const llvm::MCRegister single =
        backend_.parse(fmt::format(fmt::runtime(write), nameOf(bank, first)))->getOperand(0).getReg();
    for (const llvm::MCRegister candidate : registerInfo().superregs_inclusive(single)) {
      if (*registerInfo().regunits(candidate).begin() == *registerInfo().regunits(single).begin() &&
          unitsOf(candidate) == units)
        tuple = candidate.id();
    }
  }
  if (tuple == 0)
    throw Error(fmt::format("LLVM has no tuple like {} at {}", registerInfo().getName(operand.getReg()), first));
  return llvm::MCOperand::createReg(tuple);
}

llvm::MCInst MatrixHazards::place(llvm::MCInst inst, const Layout& layout) {
  const Roles roles = rolesOf(inst);
  const auto move = [&](unsigned index, Bank bank, unsigned first) {
    inst.getOperand(index) = moved(inst.getOperand(index), bank, first);
  };
  move(0, resultBank_, layout.d);
  move(roles.a, layout.abBank, layout.a);
  move(roles.b, layout.abBank, layout.b);
  move(roles.c, resultBank_, roles.accumulatesInPlace ? layout.d : layout.c);
  for (const unsigned index : roles.indices)
    move(index, Bank::Vgpr, layout.index);
  return inst;
}

void MatrixHazards::probeOtherConsumers() {
  constexpr Layout layout = producerLayout;
  HazardQuestions questions(backend_);
  for (Variant& variant : variants_) {
    variant.inst = place(variant.inst, layout);
    const Producer producer{variant.inst};
    for (const HazardUse use : {ValuRead, ValuWrite, MemoryRead, MemoryWrite, LdsRead, ParamLoad})
      questions.ask(variant.needs, producer, use, consumersOf(use), nameOf(resultBank_, layout.d));
    const std::string c = nameOf(resultBank_, rolesOf(variant.inst).accumulatesInPlace ? layout.d : layout.c);
    for (const auto [how, ofAb, ofC] :
         {std::array{ValuWrite, ValuWriteAb, ValuWriteC}, std::array{MemoryWrite, MemoryWriteAb, MemoryWriteC}}) {
      for (const unsigned first : {layout.a, layout.b, layout.index})
        questions.ask(variant.needs, producer, ofAb, consumersOf(how), nameOf(Bank::Vgpr, first));
      questions.ask(variant.needs, producer, ofC, consumersOf(how), c);
    }
  }
  questions.answer();
}

// Every pair would take too long. What the recogniser asks of a matrix instruction (its unit, its passes, whether it is
// sparse, the size of its result) shows in the descriptor or in the answers so far.
void MatrixHazards::probeMatrixConsumers() {
  using Kind = std::tuple<uint64_t, unsigned, size_t, size_t, Needs>;
  std::map<Kind, std::vector<Variant*>> kinds;
  for (Variant& variant : variants_) {
    const llvm::MCInstrDesc& description = instrInfo().get(variant.inst.getOpcode());
    std::vector<Variant*>& members =
        kinds[{description.TSFlags, description.getSchedClass(), unitsOf(variant.inst.getOperand(0).getReg()),
               rolesOf(variant.inst).indices.size(), variant.needs}];
    if (members.empty())
      kinds_.push_back(variant.inst);
    members.push_back(&variant);
  }
  HazardQuestions questions(backend_);
  for (const auto& [kind, members] : kinds) {
    Variant& first = *members.front();
    const Producer producer{first.inst};
    askReaders(questions, first.needs, producer, resultBank_);
    for (const unsigned operand : {producerLayout.d, producerLayout.a, producerLayout.c})
      askWriters(questions, first.needs, producer, resultBank_, operand);
    Layout chained = producerLayout;
    chained.c = chained.d;
    questions.ask(first.needs, producer, MatrixChain, place(first.inst, chained));
  }
  questions.answer();
  for (const auto& [kind, members] : kinds) {
    // Where no instruction has a C of the result's size, none can have exactly the result.
    members.front()->needs.try_emplace(MatrixReadSameC, members.front()->needs.at(MatrixReadC));
    for (Variant* member : llvm::drop_begin(members))
      member->needs = members.front()->needs;
  }
}

void MatrixHazards::askReaders(HazardQuestions& questions, Needs& needs, const Producer& producer, Bank bank) {
  constexpr unsigned at = producedRegister;
  const llvm::MCOperand& result = producer.inst.getOperand(0);
  for (const llvm::MCInst& kind : kinds_) {
    const auto ask = [&](HazardUse use, const Layout& layout) {
      questions.ask(needs, producer, use, place(kind, layout));
    };
    ask(MatrixReadAb, {.a = at, .b = at, .c = spare, .d = spare, .index = spare, .abBank = bank});
    if (bank == Bank::Vgpr && !rolesOf(kind).indices.empty())
      ask(MatrixReadIndex, {.a = spare, .b = spare, .c = spare, .d = spare, .index = at});
    // Where results can be in either bank, the recogniser treats them alike.
    if (bank == Bank::Vgpr && resultBank_ == Bank::Agpr)
      continue;
    for (const unsigned first : {at, at - 2}) {
      llvm::MCInst reader = place(kind, {.a = spare, .b = spare, .c = spare, .d = spare, .index = spare});
      const unsigned c = rolesOf(reader).c;
      for (const unsigned index : {0U, c})
        reader.getOperand(index) = moved(reader.getOperand(index), bank, first);
      questions.ask(needs, producer, MatrixReadC, reader);
      if (reader.getOperand(c).getReg() == result.getReg())
        questions.ask(needs, producer, MatrixReadSameC, reader);
    }
  }
}

void MatrixHazards::askWriters(HazardQuestions& questions, Needs& needs, const Producer& producer, Bank bank,
                               unsigned first) {
  // One that accumulates in place reads the registers too, which is another use.
  for (const llvm::MCInst& kind : kinds_) {
    if (rolesOf(kind).accumulatesInPlace || (bank == Bank::Vgpr && resultBank_ == Bank::Agpr))
      continue;
    llvm::MCInst writer = place(kind, {.a = spare, .b = spare, .c = spare, .d = spare, .index = spare});
    writer.getOperand(0) = moved(writer.getOperand(0), bank, first);
    questions.ask(needs, producer, MatrixWrite, writer);
  }
}

void MatrixHazards::askAny(HazardQuestions& questions, Needs& needs, const Producer& producer) {
  for (const llvm::MCInst& kind : kinds_)
    questions.ask(needs, producer, Matrix, kind);
}

void MatrixHazards::coverAlso(const MatrixHazards& other) {
  for (auto [own, others] : llvm::zip_equal(variants_, other.variants_))
    coverKnownUses(own.needs, others.needs);
}

void MatrixHazards::addTo(model::HazardTable& table) const {
  // A row is the worst case among the formats up to its width, and the widest holds for all.
  const auto rowOf = [](const Variant& variant) {
    return variant.inputBits == formats.front().bits ? model::anyInputBits : variant.inputBits;
  };
  for (const Variant& variant : variants_)
    table[std::string(variant.mnemonic)].try_emplace(rowOf(variant));
  for (const Variant& variant : variants_)
    for (auto& [bits, needs] : table.find(variant.mnemonic)->second)
      for (const auto& [use, need] : variant.needs)
        if (rowOf(variant) <= bits)
          needs[use].cover(need);
}

} // namespace archdb::gen
