// The generator proves each matrix entry with this text, so it lies below the queries.
#include "support/attempt.hpp"

#include <archdb/matrix_instruction.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace archdb {
namespace {

/// The registers of one file that an operand field can name.
constexpr unsigned nameableRegisters = 256;
/// An MFMA reads a C of up to this many registers whole before it writes D.
constexpr unsigned registersReadAtOnce = 4;

struct Range {
  std::string_view name;
  char file = 'v';
  unsigned first = 0;
  unsigned count = 0;

  bool overlaps(const Range& other) const {
    return file == other.file && first < other.first + other.count && other.first < first + count;
  }
  void appendTo(MatrixAssembly& text) const {
    const auto append = [&text](auto... parts) { (text.append(parts), ...); };
    text.append({&file, 1});
    if (count == 1)
      append(fmt::format_int(first).c_str());
    else
      append("[", fmt::format_int(first).c_str(), ":", fmt::format_int(first + count - 1).c_str(), "]");
  }
  std::string describe() const {
    MatrixAssembly text;
    appendTo(text);
    return fmt::format("{} in {}", name, text.view());
  }
};

/// In the order of the text, so D comes first.
InlineList<Range, 6> operandsOf(const MatrixInstruction& instruction, const MatrixRegisters& registers) {
  const char accumulatorFile = instruction.needsAgprs ? 'a' : 'v';
  InlineList<Range, 6> operands{{"D", accumulatorFile, registers.d, instruction.d.registers},
                                {"A", 'v', registers.a, instruction.a.registers},
                                {"B", 'v', registers.b, instruction.b.registers}};
  if (instruction.sparse)
    operands.push_back({"the index", 'v', registers.index, instruction.indexRegisters});
  else
    operands.push_back({"C", accumulatorFile, registers.c, instruction.c.registers});
  if (instruction.scale) {
    operands.push_back({"A's scale", 'v', registers.scaleA, instruction.scale->registers});
    operands.push_back({"B's scale", 'v', registers.scaleB, instruction.scale->registers});
  }
  return operands;
}

void checkOperand(const MatrixInstruction& instruction, const Range& operand, const Range& result) {
  const auto refuse = [&](const std::string& cause) {
    throw Error(fmt::format("{} can't have {}: {}", instruction.mnemonic.view(), operand.describe(), cause));
  };
  if (operand.first + operand.count > nameableRegisters)
    refuse(fmt::format("the last register that it can name is {}{}", operand.file, nameableRegisters - 1));
  if (operand.count > 1 && operand.first % std::max<unsigned>(instruction.registerAlignment, 1) != 0)
    refuse(fmt::format("start it at a multiple of {}", instruction.registerAlignment));
  if (&operand == &result || !operand.overlaps(result))
    return;
  if (operand.name != "C") {
    if (instruction.resultApart)
      refuse(fmt::format("that overlaps {}; keep them apart", result.describe()));
  } else if ((operand.first != result.first || operand.count != result.count) &&
             (instruction.resultApart || result.count > registersReadAtOnce)) {
    refuse(fmt::format("that overlaps {} in part; {}keep them apart", result.describe(),
                       operand.count == result.count ? "give both the same registers, or " : ""));
  }
}

} // namespace

MatrixAssembly matrixAssembly(const MatrixInstruction& instruction, const MatrixRegisters& registers) {
  const InlineList<Range, 6> operands = operandsOf(instruction, registers);
  MatrixAssembly text(instruction.mnemonic);
  for (const Range& operand : operands) {
    checkOperand(instruction, operand, operands[0]);
    text.append(&operand == operands.begin() ? " " : ", ");
    operand.appendTo(text);
  }
  if (!instruction.modifiers.empty()) {
    text.append(" ");
    text.append(instruction.modifiers);
  }
  return text;
}

Result<MatrixAssembly> tryMatrixAssembly(const MatrixInstruction& instruction, const MatrixRegisters& registers) {
  return attempt([&] { return matrixAssembly(instruction, registers); });
}

MatrixRegisters packMatrixRegisters(const MatrixInstruction& instruction, std::uint8_t first) {
  unsigned next = first;
  const auto take = [&next](unsigned count) {
    const unsigned start = next + next % 2;
    next = start + count;
    return static_cast<std::uint16_t>(start);
  };
  MatrixRegisters registers;
  registers.d = take(instruction.d.registers);
  registers.c = instruction.c.registers == instruction.d.registers ? registers.d : take(instruction.c.registers);
  registers.a = take(instruction.a.registers);
  registers.b = take(instruction.b.registers);
  registers.index = take(instruction.indexRegisters);
  registers.scaleA = take(instruction.scale ? instruction.scale->registers : 0);
  registers.scaleB = take(0);
  return registers;
}

} // namespace archdb
