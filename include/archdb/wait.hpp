#pragma once

#include <archdb/arch.hpp>
#include <archdb/wait_counter.hpp>

namespace archdb {

/// Which form of a memory instruction is meant, where its operands decide the counters.
enum class MemoryForm : std::uint8_t {
  Plain,    ///< Without the `gds` and `lds` modifiers. For an atomic, whether it returns a value or not.
  Return,   ///< An atomic that returns the old value.
  NoReturn, ///< An atomic that returns nothing.
  Gds,      ///< With the `gds` modifier.
  Lds,      ///< With the `lds` modifier: a load whose data goes to LDS.
};
constexpr auto enumNames(MemoryForm) {
  return std::to_array<std::string_view>({"plain", "return", "no-return", "gds", "lds"});
}

/// What one instruction does to the wait counters.
struct CounterUse {
  /// The counters that it increments.
  EnumSet<WaitCounter> counters;
  /// Those of them on which it is not known to complete in issue order. While it is in flight, only a wait for 0 on
  /// such a counter proves anything, for this instruction or another.
  EnumSet<WaitCounter> unordered;

  constexpr bool operator==(const CounterUse&) const = default;
};

/// Whether the instruction can be written in this form on its processor.
ARCHDB_API bool hasForm(const Instruction& instruction, MemoryForm form) noexcept;

/// The counters of one form of an instruction; nothing if they are unknown. Throws Error for a form that it lacks.
ARCHDB_API std::optional<CounterUse> counterUse(const Instruction& instruction, MemoryForm form = MemoryForm::Plain);
ARCHDB_API Result<std::optional<CounterUse>> tryCounterUse(const Instruction& instruction,
                                                           MemoryForm form = MemoryForm::Plain);

/// Whether `second` may load into VGPRs that `first` is still loading into. Otherwise `first` has to be waited for,
/// even where the two complete in order.
ARCHDB_API bool writesInOrder(const Instruction& first, const Instruction& second) noexcept;

/// The counter's maximum and syntax; nothing if the processor has no such counter.
ARCHDB_API std::optional<WaitCounterInfo> waitCounter(const Arch& arch, WaitCounter counter);

/// The wait after which an instruction of `arch` has completed: `s_waitcnt vmcnt(0)`, `s_wait_loadcnt 0`. Empty text
/// if it needs no wait; nothing if its counters are unknown. Throws Error for a form that it lacks, and for an
/// instruction of a processor with other counters.
ARCHDB_API std::optional<AssemblyText> waitText(const Arch& arch, const Instruction& instruction,
                                                MemoryForm form = MemoryForm::Plain);
ARCHDB_API Result<std::optional<AssemblyText>> tryWaitText(const Arch& arch, const Instruction& instruction,
                                                           MemoryForm form = MemoryForm::Plain);

/// The wait until each of the counters is at most `count`. Throws Error if the processor lacks one of them, or if
/// `count` is not known to fit one.
ARCHDB_API AssemblyText waitText(const Arch& arch, EnumSet<WaitCounter> counters, std::uint32_t count = 0);
ARCHDB_API Result<AssemblyText> tryWaitText(const Arch& arch, EnumSet<WaitCounter> counters, std::uint32_t count = 0);
inline AssemblyText waitText(const Arch& arch, WaitCounter counter, std::uint32_t count = 0) {
  return waitText(arch, EnumSet<WaitCounter>{counter}, count);
}
inline Result<AssemblyText> tryWaitText(const Arch& arch, WaitCounter counter, std::uint32_t count = 0) {
  return tryWaitText(arch, EnumSet<WaitCounter>{counter}, count);
}

/// The wait until every counter of the processor is 0: safe after any instruction.
ARCHDB_API AssemblyText waitAllText(const Arch& arch);

} // namespace archdb
