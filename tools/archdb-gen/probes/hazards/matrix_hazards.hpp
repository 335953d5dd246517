// Matrix instructions as the producers and the consumers of hazards.
#pragma once

#include "probe.hpp"
#include "probes/hazards/questions.hpp"

namespace archdb::gen {

enum class Bank : uint8_t { Vgpr, Agpr };

/// The number of the vector register that every producer writes, or that its result starts at.
inline constexpr unsigned producedRegister = 32;

class MatrixHazards {
public:
  /// Probes every matrix instruction of the processor against every use.
  MatrixHazards(Backend& backend, const InstructionSet& set);

  /// Takes the worse of its own answers and those for the same instructions on another processor.
  void coverAlso(const MatrixHazards& other);
  void addTo(model::HazardTable& table) const;

  /// Asks about each kind of matrix instruction reading the producedRegister of `bank`, in each role that it can have.
  void askReaders(HazardQuestions& questions, Needs& needs, const Producer& producer, Bank bank);
  /// Asks about each kind of matrix instruction overwriting the registers from `first` on.
  void askWriters(HazardQuestions& questions, Needs& needs, const Producer& producer, Bank bank,
                  unsigned first = producedRegister);
  /// Asks about each kind of matrix instruction, on other registers.
  void askAny(HazardQuestions& questions, Needs& needs, const Producer& producer);

private:
  /// A matrix instruction with one choice of formats.
  struct Variant {
    std::string_view mnemonic;
    /// The wider of the formats of A and B; anyInputBits if the mnemonic fixes them.
    uint8_t inputBits = model::anyInputBits;
    llvm::MCInst inst;
    Needs needs;
  };

  /// The first register of each operand. `index` stands for the sparsity index and the scales.
  struct Layout {
    unsigned a, b, c, d, index;
    Bank abBank = Bank::Vgpr;
  };

  static constexpr Layout producerLayout{64, 96, 128, producedRegister, 160, Bank::Vgpr};

  void addVariants(std::string_view mnemonic, llvm::MCInst example);
  llvm::MCInst place(llvm::MCInst inst, const Layout& layout);
  llvm::MCOperand moved(const llvm::MCOperand& operand, Bank bank, unsigned first);
  void probeOtherConsumers();
  void probeMatrixConsumers();

  Backend& backend_;
  /// Where C and D are put.
  Bank resultBank_;
  std::vector<Variant> variants_;
  /// One instruction of each kind that the recogniser can tell apart.
  std::vector<llvm::MCInst> kinds_;
  std::map<std::tuple<Bank, unsigned, size_t>, unsigned> tuples_;
};

} // namespace archdb::gen
