// The wait counters that each instruction increments, read from the waits that LLVM finds necessary after it.
#include "probe.hpp"
#include "probes/waits/counters.hpp"
#include "spec.hpp"
#include "llvm/instruction_table.hpp"

#include <fmt/format.h>
#include <llvm/MC/MCInstBuilder.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>

namespace archdb::gen {
namespace {

using Counters = EnumSet<WaitCounter>;

/// One form of one instruction, and what is found about it.
struct Form {
  enum class Kind : uint8_t { Result, NoResult, Gds, Lds };

  InstructionTraits* traits = nullptr;
  Kind kind = {};
  llvm::MCInst inst;
  Counters counters;
  Counters unordered;

  bool isPlain() const { return kind == Kind::Result || kind == Kind::NoResult; }
};

bool isLdsDma(const llvm::MCInst& inst) { return instrInfo().getName(inst.getOpcode()).contains("_LDS_"); }

bool cannotCount(const model::Instruction& instruction, const llvm::MCInst& example) {
  const llvm::MCInstrDesc& description = instrInfo().get(pseudoOf(example.getOpcode()));
  const bool isArithmetic = (instruction.instructionClass == InstructionClass::Valu ||
                             instruction.instructionClass == InstructionClass::Matrix) &&
                            instruction.mnemonic.starts_with("v_");
  // The pass has its own dealings with waits, and with what ends a block.
  return isArithmetic || instruction.mnemonic.starts_with("s_wait") || description.isTerminator() ||
         description.isCall();
}

/// The assembler gives an image atomic a result whether it returns one or not. The code generator tells them apart.
std::optional<llvm::MCInst> withoutResult(llvm::MCInst atomic) {
  const llvm::StringRef name = instrInfo().getName(atomic.getOpcode());
  if (!name.starts_with("IMAGE_ATOMIC_"))
    return std::nullopt;
  const auto [operation, sizes] = name.split("_V");
  const std::optional<unsigned> opcode = findEncodable(operation.str() + "_NORTN_V" + sizes.str());
  if (!opcode)
    return std::nullopt;
  atomic.setOpcode(*opcode);
  atomic.erase(atomic.begin());
  return atomic;
}

void addForms(std::vector<Form>& forms, model::Instruction& instruction, const ProvenInstruction& proven,
              Backend& backend) {
  const auto add = [&](const llvm::MCInst& inst) {
    const bool hasResult = instrInfo().get(inst.getOpcode()).getNumDefs() > 0;
    const Form::Kind plain = hasResult ? Form::Kind::Result : Form::Kind::NoResult;
    const Form::Kind kind = isLdsDma(inst) && !isLdsDma(proven.example) ? Form::Kind::Lds : plain;
    forms.push_back({&instruction, kind, pseudoOf(inst)});
  };
  add(proven.example);
  llvm::for_each(proven.variants, add);
  if (const std::optional<llvm::MCInst> atomic = withoutResult(proven.example))
    add(*atomic);
  if (instruction.instructionClass == InstructionClass::Lds) {
    if (const llvm::MCInst* gds = backend.parse(instruction.example + " gds"))
      forms.push_back({&instruction, Form::Kind::Gds, *gds});
  }
}

/// LLVM leaves the waits on some counters to the programmer, and describes those counters as registers.
Counters declaredCounters(const llvm::MCInst& inst) {
  Counters counters;
  for (const llvm::MCPhysReg written : instrInfo().get(inst.getOpcode()).implicit_defs()) {
    if (const std::optional<WaitCounter> counter = parseEnum<WaitCounter>(lowerCase(registerInfo().getName(written))))
      counters.insert(*counter);
  }
  return counters;
}

/// Instructions that make LLVM wait for whatever is in flight, and for nothing else.
class Drain {
public:
  Drain(Backend& backend, std::span<const WaitCounterInfo> counters) {
    // A wait for a result stands in for the one on xcnt, so that comes first and alone.
    for (const WaitCounterInfo& info : counters) {
      const std::optional<llvm::MCInst> wait = softWait(backend, info, 0);
      if (wait && info.counter == WaitCounter::Xcnt)
        steps_.insert(steps_.begin(), {*wait, *backend.parse("s_nop 0")});
      else if (wait)
        steps_.push_back(*wait);
    }
    // Not every counter has a soft wait, but a return waits for those too.
    steps_.push_back(llvm::MCInstBuilder(findPseudo("SI_RETURN").value_or(0)));
  }

  const llvm::MachineInstr* addTo(MachineCode& code) const {
    const llvm::MachineInstr* last = nullptr;
    for (const llvm::MCInst& step : steps_)
      last = code.add(step);
    return last;
  }

private:
  std::vector<llvm::MCInst> steps_;
};

using Gap = std::pair<const llvm::MachineInstr*, const llvm::MachineInstr*>;

void findCounters(Backend& backend, const Drain& drain, std::span<Form> forms) {
  MachineCode code(backend);
  std::vector<Gap> gaps;
  for (const Form& form : forms) {
    const llvm::MachineInstr* inst = code.add(form.inst);
    gaps.emplace_back(inst, drain.addTo(code));
  }
  code.run({waitPass});
  for (auto [form, gap] : llvm::zip(forms, gaps)) {
    form.counters = declaredCounters(form.inst);
    for (const auto& [counter, count] : readWaits(code.between(gap.first, gap.second)))
      form.counters.insert(counter);
  }
}

/// An instruction keeps order on a counter if LLVM lets it stay in flight while it waits for an earlier operation.
void findOrder(Backend& backend, const Drain& drain, std::span<Form> forms) {
  // Above the registers that examples use.
  constexpr uint32_t witnessSlot = 56;
  // The pass tells memory operations apart by their flags. The few that it knows by opcode differ in their counters,
  // or have side effects.
  using Question = std::tuple<WaitCounter, uint64_t, uint64_t, size_t, unsigned>;
  const auto questionOf = [](const Form& form, WaitCounter counter) {
    const llvm::MCInstrDesc& description = instrInfo().get(form.inst.getOpcode());
    const bool isMemory = description.mayLoad() || description.mayStore();
    const bool isKnownByFlags = isMemory && !description.hasUnmodeledSideEffects();
    return Question(counter, description.TSFlags, description.getFlags(), form.counters.size(),
                    isKnownByFlags ? 0 : form.inst.getOpcode());
  };

  MachineCode code(backend);
  std::map<Question, std::optional<Gap>> gaps;
  for (const Form& form : llvm::make_filter_range(forms, std::mem_fn(&Form::isPlain))) {
    for (const WaitCounter counter : form.counters) {
      const auto [gap, isNew] = gaps.try_emplace(questionOf(form, counter));
      if (const std::optional<Witness> witness = isNew ? witnessOf(backend, counter, witnessSlot) : std::nullopt) {
        code.add(*witness->operation);
        const llvm::MachineInstr* inst = code.add(form.inst);
        gap->second.emplace(inst, code.add(*witness->overwrite));
        drain.addTo(code);
      }
    }
  }
  code.run({waitPass});
  for (Form& form : llvm::make_filter_range(forms, std::mem_fn(&Form::isPlain))) {
    for (const WaitCounter counter : form.counters) {
      const std::optional<Gap>& gap = gaps.at(questionOf(form, counter));
      // LLVM counts a global load into LDS as an LDS operation too, but never waits for it there.
      const bool isUnproven = isLdsDma(form.inst) && counter == WaitCounter::Lgkmcnt;
      if (!gap || isUnproven || readWaits(code.between(gap->first, gap->second))[counter] == 0)
        form.unordered.insert(counter);
    }
  }
}

std::optional<Counters>& countersOfKind(CountersByForm& byForm, Form::Kind kind) {
  const std::array members{&byForm.returning, &byForm.notReturning, &byForm.gds, &byForm.lds};
  return *members.at(static_cast<size_t>(kind));
}

void record(std::span<const Form> forms) {
  const auto include = [](std::optional<Counters>& all, Counters more) { all = all.value_or(Counters()) |= more; };
  for (const Form& form : forms) {
    include(countersOfKind(form.traits->countersByForm, form.kind), form.counters);
    if (form.isPlain())
      include(form.traits->counters, form.counters);
    form.traits->unorderedCounters |= form.unordered;
  }
  // The gds and lds entries stay, because they also tell that the modifier is taken.
  for (const Form& form : llvm::make_filter_range(forms, std::mem_fn(&Form::isPlain))) {
    std::optional<Counters>& counters = countersOfKind(form.traits->countersByForm, form.kind);
    if (counters == form.traits->counters)
      counters.reset();
  }
}

/// LLVM does not follow the cache controls among the buffer instructions, which is not to say that they don't count.
void recordUntracked(Probe& probe) {
  const auto documented = probe.spec.read<model::Keyed<Documented<Counters>>>("waits.yaml");
  for (model::Instruction& instruction : probe.facts.instructions) {
    if (!instruction.mnemonic.starts_with("buffer_") || instruction.counters != Counters())
      continue;
    instruction.counters.reset();
    if (const Documented<Counters>* entry = lookUp(documented, instruction.mnemonic)) {
      instruction.counters = instruction.unorderedCounters = entry->values;
      probe.document(fmt::format("instructions.{}.counters", instruction.mnemonic), entry->source);
    }
  }
}

} // namespace

void probeWaits(Probe& probe, const InstructionTable& table) {
  Backend backend(probe.processor);
  probe.facts.waitCounters = findWaitCounters(backend);

  std::vector<Form> forms;
  for (model::Instruction& instruction : probe.facts.instructions) {
    const ProvenInstruction& proven = table.byMnemonic.at(instruction.mnemonic);
    if (!cannotCount(instruction, proven.example))
      addForms(forms, instruction, proven, backend);
  }
  const Drain drain(backend, probe.facts.waitCounters);
  findCounters(backend, drain, forms);
  findOrder(backend, drain, forms);
  record(forms);
  recordUntracked(probe);
}

} // namespace archdb::gen
