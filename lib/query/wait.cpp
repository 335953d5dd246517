#include "model/wait_text.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"

#include <archdb/wait.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace archdb {
namespace {

using Counters = EnumSet<WaitCounter>;

Counters countersOf(const Arch& arch) {
  Counters counters;
  for (const WaitCounterInfo& info : arch.waitCounters())
    counters.insert(info.counter);
  return counters;
}

std::optional<Counters> countersOf(const CountersByForm& byForm, MemoryForm form) {
  switch (form) {
  case MemoryForm::Return:
    return byForm.returning;
  case MemoryForm::NoReturn:
    return byForm.notReturning;
  case MemoryForm::Gds:
    return byForm.gds;
  case MemoryForm::Lds:
    return byForm.lds;
  case MemoryForm::Plain:
    break;
  }
  return std::nullopt;
}

void requireCount(const Arch& arch, WaitCounter counter, std::uint32_t count) {
  const std::optional<WaitCounterInfo> info = waitCounter(arch, counter);
  if (!info)
    throw Error(ErrorCode::Unsupported, fmt::format("{} has no counter {}; it has {}", arch.processor(),
                                                    toString(counter), join(countersOf(arch))));
  if (count > 0 && !info->maxCount)
    throw Error(ErrorCode::UnknownFact, fmt::format("the maximum of {} on {} is unknown, so {} may not fit; wait for 0",
                                                    toString(counter), arch.processor(), count));
  if (info->maxCount && count > *info->maxCount)
    throw Error(ErrorCode::Unsupported, fmt::format("{} on {} can't hold {}; wait for {} or less", toString(counter),
                                                    arch.processor(), count, *info->maxCount));
}

void requireForm(const Instruction& instruction, MemoryForm form, std::string_view processor) {
  if (form == MemoryForm::Plain || hasForm(instruction, form))
    return;
  EnumSet<MemoryForm> forms;
  for (const MemoryForm each : enumValues<MemoryForm>())
    if (hasForm(instruction, each))
      forms.insert(each);
  throw Error(ErrorCode::Unsupported, fmt::format("{} has no {} form on {}; it has {}", instruction.mnemonic(),
                                                  toString(form), processor, join(forms)));
}

} // namespace

bool hasForm(const Instruction& instruction, MemoryForm form) noexcept {
  const CountersByForm& byForm = instruction.traits().countersByForm;
  switch (form) {
  case MemoryForm::Plain:
    return true;
  case MemoryForm::Return:
    return instruction.is(Trait::Returning);
  case MemoryForm::NoReturn:
    return instruction.is(Trait::NonReturning);
  // A few instructions always have the modifier.
  case MemoryForm::Gds:
    return byForm.gds || instruction.example().ends_with(" gds");
  case MemoryForm::Lds:
    return byForm.lds || instruction.is(Trait::LdsDma);
  }
  return false;
}

bool writesInOrder(const Instruction& first, const Instruction& second) noexcept {
  return first.traits().writeOrder && first.traits().writeOrder == second.traits().writeOrder;
}

std::optional<CounterUse> counterUse(const Instruction& instruction, MemoryForm form) {
  requireForm(instruction, form, "its processor");
  const InstructionTraits& traits = instruction.traits();
  if (!traits.counters)
    return std::nullopt;
  const std::optional<Counters> own = countersOf(traits.countersByForm, form);
  CounterUse use{own.value_or(*traits.counters), {}};
  // Order is recorded for the plain forms. GDS operations overtake LDS ones on the counter that they share.
  for (const WaitCounter counter : use.counters) {
    if (traits.unorderedCounters.contains(counter) || !traits.counters->contains(counter) ||
        (own && form == MemoryForm::Gds))
      use.unordered.insert(counter);
  }
  return use;
}

std::optional<WaitCounterInfo> waitCounter(const Arch& arch, WaitCounter counter) {
  const auto counters = arch.waitCounters();
  const auto found = std::ranges::find(counters, counter, &WaitCounterInfo::counter);
  return found != counters.end() ? std::optional(*found) : std::nullopt;
}

std::optional<AssemblyText> waitText(const Arch& arch, const Instruction& instruction, MemoryForm form) {
  requireForm(instruction, form, arch.processor());
  std::optional<CounterUse> use = counterUse(instruction, form);
  if (!use)
    return std::nullopt;
  // xcnt counts address translations, and an operation that has completed has been translated.
  if (use->counters.size() > 1)
    use->counters.erase(WaitCounter::Xcnt);
  return waitText(arch, use->counters);
}

AssemblyText waitText(const Arch& arch, Counters counters, std::uint32_t count) {
  for (const WaitCounter counter : counters)
    requireCount(arch, counter, count);
  return model::spellWait(arch.waitCounters(), counters, count);
}

AssemblyText waitAllText(const Arch& arch) { return model::spellWait(arch.waitCounters(), countersOf(arch), 0); }

Result<std::optional<CounterUse>> tryCounterUse(const Instruction& instruction, MemoryForm form) {
  return attempt([&] { return counterUse(instruction, form); });
}

Result<std::optional<AssemblyText>> tryWaitText(const Arch& arch, const Instruction& instruction, MemoryForm form) {
  return attempt([&] { return waitText(arch, instruction, form); });
}

Result<AssemblyText> tryWaitText(const Arch& arch, Counters counters, std::uint32_t count) {
  return attempt([&] { return waitText(arch, counters, count); });
}

} // namespace archdb
