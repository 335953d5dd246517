// The wait counters that each instruction increments, read from the waits that LLVM finds necessary after it.
#include "probe.hpp"
#include "probes/instructions/opcodes.hpp"
#include "probes/instructions/registers.hpp"
#include "probes/waits/counters.hpp"
#include "spec.hpp"
#include "llvm/instruction_table.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCInstBuilder.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>

namespace archdb::gen {
namespace {

constexpr std::string_view specFile = "waits.yaml";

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

void addForms(std::vector<Form>& forms, const model::Instruction& instruction, InstructionTraits& traits,
              const ProvenInstruction& proven, Backend& backend) {
  const auto add = [&](const llvm::MCInst& inst) {
    const bool hasResult = instrInfo().get(inst.getOpcode()).getNumDefs() > 0;
    const Form::Kind plain = hasResult ? Form::Kind::Result : Form::Kind::NoResult;
    const Form::Kind kind = isLdsDma(inst) && !isLdsDma(proven.example) ? Form::Kind::Lds : plain;
    forms.push_back({&traits, kind, pseudoOf(inst)});
  };
  add(proven.example);
  llvm::for_each(proven.variants, add);
  if (const std::optional<llvm::MCInst> atomic = withoutResult(proven.example))
    add(*atomic);
  if (instruction.instructionClass == InstructionClass::Lds) {
    if (const llvm::MCInst* gds = backend.parse(instruction.example + " gds"))
      forms.push_back({&traits, Form::Kind::Gds, *gds});
  }
}

/// LLVM leaves the waits on some counters to the programmer, and describes those counters as registers.
Counters declaredCounters(const llvm::MCInst& inst) {
  Counters counters;
  for (const llvm::MCPhysReg written : instrInfo().get(inst.getOpcode()).implicit_defs()) {
    if (const std::optional<WaitCounter> counter = counterNamed(registerInfo().getName(written)))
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
    steps_.push_back(llvm::MCInstBuilder(*findPseudo(OpcodeName("SI_RETURN").text)));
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

/// The assembler knows which atomics can return a value, and which must. An image atomic always names a result.
void recordReturns(const model::Instruction& instruction, std::span<const Form> forms) {
  if (!instruction.traits.contains(Trait::Atomic) || instruction.mnemonic.starts_with("image_"))
    return;
  EnumSet<Trait>& traits = forms.front().traits->traits;
  traits.erase(Trait::Returning);
  traits.erase(Trait::NonReturning);
  for (const Form& form : llvm::make_filter_range(forms, std::mem_fn(&Form::isPlain)))
    traits.insert(form.kind == Form::Kind::Result ? Trait::Returning : Trait::NonReturning);
}

/// A load is in the order of a witness if LLVM lets each overwrite the other's result without a wait.
void findWriteOrder(Backend& backend, const Drain& drain, std::span<const Form> forms) {
  constexpr std::pair<WriteOrder, WaitCounter> paths[] = {{WriteOrder::Plain, WaitCounter::Vmcnt},
                                                          {WriteOrder::Sampler, WaitCounter::Samplecnt},
                                                          {WriteOrder::Bvh, WaitCounter::Bvhcnt}};
  struct Question {
    InstructionTraits* traits;
    WriteOrder order;
    Gap before;
    Gap after;
  };
  MachineCode code(backend);
  std::vector<Question> questions;
  for (const Form& form : forms) {
    // Examples have their result in v0, like the first witness.
    const bool loadsV0 = form.kind == Form::Kind::Result && form.traits->instructionClass == InstructionClass::Vmem &&
                         spanOf(form.inst.getOperand(0).getReg()).value_or(RegisterSpan{'s'}).first == 0;
    for (const auto& [order, counter] : paths) {
      const std::optional<Witness> witness = loadsV0 ? witnessOf(backend, counter, 0) : std::nullopt;
      if (!witness)
        continue;
      const llvm::MachineInstr* first = code.add(*witness->operation);
      const llvm::MachineInstr* second = code.add(form.inst);
      questions.push_back({form.traits, order, {first, second}, {second, code.add(*witness->operation)}});
      drain.addTo(code);
    }
  }
  code.run({waitPass});
  for (const Question& question : questions)
    if (code.between(question.before.first, question.before.second).empty() &&
        code.between(question.after.first, question.after.second).empty())
      question.traits->writeOrder = question.order;
}

struct WaitsSpec {
  model::Keyed<Documented<Counters>> untracked;
  Documented<model::Keyed<std::uint16_t>> maxCounts;

  friend constexpr auto fieldsOf(model::Tag<WaitsSpec> /*tag*/) {
    return std::tuple{model::field("untracked", &WaitsSpec::untracked, "Counters, by mnemonic."),
                      model::field("max_counts", &WaitsSpec::maxCounts, "Maxima, by counter.")};
  }
};

void addDocumented(const Spec& files, Instructions instructions, Probed<Waits>& found) {
  const auto spec = files.read<WaitsSpec>(specFile);
  for (const auto& [mnemonic, counters] : spec.untracked)
    if (llvm::none_of(allMnemonics(), [&](const MnemonicOpcodes& entry) { return entry.mnemonic == mnemonic; }))
      files.raiseAt(specFile, "untracked", fmt::format("no processor has the mnemonic {}", quote(mnemonic)));
  for (auto [instruction, traits] : llvm::zip_equal(instructions, found.value.traits)) {
    // LLVM does not follow the cache controls among the buffer instructions, which is not to say that they don't count.
    if (!instruction.mnemonic.starts_with("buffer_") || traits.counters != Counters())
      continue;
    traits.counters.reset();
    if (const Documented<Counters>* entry = lookUp(spec.untracked, instruction.mnemonic)) {
      traits.counters = traits.unorderedCounters = entry->values;
      found.sources.emplace(fmt::format("instructions.{}.counters", instruction.mnemonic), entry->source);
    }
  }
  for (const auto& [name, max] : spec.maxCounts.values) {
    const std::optional<WaitCounter> counter = parseEnum<WaitCounter>(name);
    if (!counter)
      files.raiseAt(specFile, "max_counts", fmt::format("there is no counter {}", quote(name)));
    for (WaitCounterInfo& info : found.value.counters) {
      if (info.counter == counter && !info.maxCount) {
        info.maxCount = max;
        found.sources.emplace(fmt::format("wait_counters.{}.max_count", name), spec.maxCounts.source);
      }
    }
  }
}

/// A counter that only its wait gives away must not be dropped, and a load that nothing waits for is a fault of the
/// pass.
void requireComplete(Instructions instructions, const Waits& waits) {
  for (const auto [instruction, traits] : llvm::zip_equal(instructions, waits.traits)) {
    if (instruction.mnemonic.starts_with("s_wait"))
      llvm::for_each(llvm::split(instruction.mnemonic, '_'), counterNamed);
    if ((traits.load || traits.store) && !traits.traits.contains(Trait::Prefetch) && traits.counters == Counters())
      throw Error(fmt::format("{} of LLVM {} finds nothing to wait for after {}, so its answers can't be trusted",
                              waitPass.text, LLVM_VERSION_STRING, instruction.mnemonic));
  }
}

} // namespace

Probed<Waits> probeWaits(const Spec& spec, const Identity& identity, const InstructionSet& set) {
  Backend backend(identity.processor);
  Probed<Waits> found{{findWaitCounters(backend), {set.instructions.begin(), set.instructions.end()}}};

  std::vector<Form> forms;
  for (auto [instruction, traits] : llvm::zip_equal(set.instructions, found.value.traits)) {
    const ProvenInstruction& proven = set.table.byMnemonic.at(instruction.mnemonic);
    if (cannotCount(instruction, proven.example))
      continue;
    const std::size_t first = forms.size();
    addForms(forms, instruction, traits, proven, backend);
    recordReturns(instruction, std::span(forms).subspan(first));
  }
  const Drain drain(backend, found.value.counters);
  findCounters(backend, drain, forms);
  findOrder(backend, drain, forms);
  findWriteOrder(backend, drain, forms);
  record(forms);
  addDocumented(spec, set.instructions, found);
  requireComplete(set.instructions, found.value);
  return found;
}

} // namespace archdb::gen
