// A processor's wait counters, and how to make LLVM's wait insertion show them.
#pragma once

#include "llvm/machine_code.hpp"

#include <archdb/wait_counter.hpp>

#include <span>

namespace archdb::gen {

inline constexpr PassName waitPass = "si-insert-waitcnts";

/// The counters that the processor has, with their maxima as far as LLVM tells them, and what they guard.
std::vector<WaitCounterInfo> findWaitCounters(Backend& backend);

/// The counter that a word of an instruction or a register's name stands for. Throws Error for one that looks like a
/// counter and is none that archdb knows.
std::optional<WaitCounter> counterNamed(llvm::StringRef word);

/// The count that each wait among the lines names. Other lines are passed over.
std::map<WaitCounter, uint32_t> readWaits(std::span<const std::string_view> lines);

/// A wait that the pass deletes unless it has something to wait for; nothing if LLVM has none for the counter.
std::optional<llvm::MCInst> softWait(Backend& backend, const WaitCounterInfo& info, uint32_t count);

/// An ordinary operation on a counter, and an instruction that has to wait for it by overwriting its register.
struct Witness {
  const llvm::MCInst* operation;
  const llvm::MCInst* overwrite;
};

/// The witness on the `slot`th registers; nothing if the counter has none, or the registers have run out.
std::optional<Witness> witnessOf(Backend& backend, WaitCounter counter, uint32_t slot);

} // namespace archdb::gen
