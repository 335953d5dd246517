// Machine functions built straight from MC instructions, for asking LLVM's late passes what they insert.
#pragma once

#include "llvm/assembler.hpp"

#include <initializer_list>
#include <map>
#include <utility>

namespace llvm {
class MachineInstr;
class TargetMachine;
} // namespace llvm

namespace archdb::gen {

/// The code generator's opcode with this name (`S_WAITCNT_soft`), if this LLVM has one.
std::optional<unsigned> findPseudo(llvm::StringRef name);

/// The encodable opcode with this name, if this LLVM has one.
std::optional<unsigned> findEncodable(llvm::StringRef name);

/// Whether this LLVM has a pass with this `llc -run-pass` name.
bool hasPass(std::string_view name);

/// The opcode by which the code generator knows an encodable one. The passes have rules for single opcodes, which they
/// would miss on an encodable one. An opcode without such a twin, as image instructions are, is its own.
unsigned pseudoOf(unsigned opcode);
/// The instruction with the code generator's opcode and registers.
llvm::MCInst pseudoOf(llvm::MCInst inst);

/// LLVM works out the idle value of s_waitcnt_depctr once, for the first processor that asks. Call this before any
/// probe, so that a file does not depend on the processors that came before it.
void settleDependencyCounters();

/// The assembler and the code generator of one processor. One thread at a time.
class Backend {
public:
  explicit Backend(std::string_view processor, std::string_view features = {});
  ~Backend();

  Assembler& assembler() { return assembler_; }
  llvm::TargetMachine& machine() { return *machine_; }

  /// The line as the code generator has it; null if this processor does not accept it.
  const llvm::MCInst* parse(const std::string& line);
  /// The assembly text of an instruction that a pass inserted.
  const std::string& print(const llvm::MachineInstr& inserted);

private:
  Assembler assembler_;
  std::unique_ptr<llvm::TargetMachine> machine_;
  std::map<std::string, std::optional<llvm::MCInst>> parsed_;
  std::map<std::vector<int64_t>, std::string> printed_;
};

/// A function to be filled with instructions and handed to passes. It need not be a valid program.
class MachineCode {
public:
  enum class Kind : uint8_t { Kernel, Callee };

  explicit MachineCode(Backend& backend, Kind kind = Kind::Kernel);
  ~MachineCode();

  /// Goes on in a block that no other leads to.
  void startBlock();
  /// Appends an instruction that has a pseudo opcode. Immediates that only one of the twins has are dropped, or 0.
  const llvm::MachineInstr* add(const llvm::MCInst& inst);
  /// Runs the passes once, but for any that is listed as one of a later LLVM's.
  void run(std::initializer_list<PassName> passes);
  /// The text of each instruction between two that were added to one block.
  std::vector<std::string_view> between(const llvm::MachineInstr* first, const llvm::MachineInstr* last);

private:
  struct State;
  Backend& backend_;
  std::unique_ptr<State> state_;
};

} // namespace archdb::gen
