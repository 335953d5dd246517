#include "probes/hazards/matrix_hazards.hpp"

#include "llvm/instruction_table.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>

namespace archdb::gen {
namespace {

using enum HazardUse;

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

MatrixHazards::MatrixHazards(Backend& backend, const Probe& probe, const InstructionTable& table)
    : backend_(backend), resultBank_(findResultBank(backend)) {
  for (const model::Instruction& instruction : probe.facts.instructions) {
    const llvm::StringRef mnemonic = instruction.mnemonic;
    const llvm::MCInst& example = table.byMnemonic.at(instruction.mnemonic).example;
    // The instructions that load scales share the prefixes, but have no result.
    if (llvm::any_of(std::array{"v_mfma_", "v_smfmac_", "v_wmma_", "v_swmmac_"},
                     [mnemonic](const char* prefix) { return mnemonic.starts_with(prefix); }) &&
        instrInfo().get(example.getOpcode()).getNumDefs() > 0)
      addVariants(instruction.mnemonic, example);
  }
  if (variants_.empty())
    return;
  probeOtherConsumers();
  probeMatrixConsumers();
}

void MatrixHazards::addVariants(std::string_view mnemonic, llvm::MCInst example) {
  const unsigned pseudo = pseudoOf(example.getOpcode());
  if (!mnemonic.ends_with("f8f6f4")) {
    example.setOpcode(pseudo);
    variants_.push_back({mnemonic, 0, example});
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
  constexpr Layout layout{.a = 64, .b = 96, .c = 128, .d = producedRegister, .index = 160};
  HazardQuestions questions(backend_);
  for (Variant& variant : variants_) {
    variant.inst = place(variant.inst, layout);
    const Producer producer{variant.inst};
    for (const HazardUse use : {ValuRead, ValuWrite, MemoryRead, MemoryWrite, LdsRead})
      questions.ask(variant.fixes, producer, use, consumersOf(use), nameOf(resultBank_, layout.d));
    for (const unsigned first : {layout.a, layout.b, layout.index})
      questions.ask(variant.fixes, producer, ValuWriteAb, consumersOf(ValuWrite), nameOf(Bank::Vgpr, first));
    questions.ask(variant.fixes, producer, ValuWriteC, consumersOf(ValuWrite),
                  nameOf(resultBank_, rolesOf(variant.inst).accumulatesInPlace ? layout.d : layout.c));
  }
  questions.answer();
}

// Every pair would take too long. What the recogniser asks of a matrix instruction (its unit, its passes, whether it is
// sparse, the size of its result) shows in the descriptor or in the answers so far.
void MatrixHazards::probeMatrixConsumers() {
  using Kind = std::tuple<uint64_t, unsigned, size_t, size_t, Fixes>;
  std::map<Kind, std::vector<Variant*>> kinds;
  for (Variant& variant : variants_) {
    const llvm::MCInstrDesc& description = instrInfo().get(variant.inst.getOpcode());
    std::vector<Variant*>& members =
        kinds[{description.TSFlags, description.getSchedClass(), unitsOf(variant.inst.getOperand(0).getReg()),
               rolesOf(variant.inst).indices.size(), variant.fixes}];
    if (members.empty())
      kinds_.push_back(variant.inst);
    members.push_back(&variant);
  }
  HazardQuestions questions(backend_);
  for (const auto& [kind, members] : kinds)
    askReaders(questions, members.front()->fixes, {members.front()->inst}, resultBank_);
  questions.answer();
  for (const auto& [kind, members] : kinds) {
    for (Variant* member : llvm::drop_begin(members))
      member->fixes = members.front()->fixes;
  }
}

void MatrixHazards::askReaders(HazardQuestions& questions, Fixes& fixes, const Producer& producer, Bank bank) {
  constexpr unsigned at = producedRegister;
  constexpr unsigned spare = 208;
  const llvm::MCOperand& result = producer.inst.getOperand(0);
  for (const llvm::MCInst& kind : kinds_) {
    const auto ask = [&](HazardUse use, const Layout& layout) {
      questions.ask(fixes, producer, use, place(kind, layout));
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
      questions.ask(fixes, producer, MatrixReadC, reader);
      if (reader.getOperand(c).getReg() == result.getReg())
        questions.ask(fixes, producer, MatrixReadSameC, reader);
    }
  }
}

void MatrixHazards::askAny(HazardQuestions& questions, Fixes& fixes, const Producer& producer) {
  for (const llvm::MCInst& kind : kinds_)
    questions.ask(fixes, producer, Matrix, kind);
}

void MatrixHazards::coverAlso(const MatrixHazards& other) {
  for (auto [own, others] : llvm::zip_equal(variants_, other.variants_))
    coverKnownUses(own.fixes, others.fixes);
}

std::vector<Hazard> MatrixHazards::records() const {
  // For each mnemonic, from the widest formats down: the worst case among the formats up to that width.
  std::map<std::string_view, std::map<uint8_t, Fixes, std::greater<>>> worst;
  for (const Variant& variant : variants_)
    worst[variant.mnemonic].try_emplace(variant.inputBits);
  for (const Variant& variant : variants_) {
    for (auto& [bits, fixes] : worst[variant.mnemonic]) {
      for (const auto& [use, fix] : variant.fixes) {
        if (variant.inputBits <= bits)
          cover(fixes, use, fix);
      }
    }
  }

  std::vector<Hazard> records;
  for (const auto& [mnemonic, byBits] : worst) {
    const Fixes* wider = nullptr;
    for (const auto& [bits, fixes] : byBits) {
      if (wider != nullptr && fixes == *wider)
        continue;
      for (Hazard& record : toRecords(mnemonic, fixes)) {
        record.inputBits = wider != nullptr ? std::optional(bits) : std::nullopt;
        records.push_back(record);
      }
      wider = &fixes;
    }
  }
  return records;
}

} // namespace archdb::gen
