#pragma once

#include <archdb/enum.hpp>
#include <archdb/error.hpp>
#include <archdb/inline_storage.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace archdb {

/// The type of a matrix's elements.
enum class ElementType : std::uint8_t {
  Fp64,
  Fp32,
  Xf32, ///< Stored as Fp32, multiplied at reduced precision.
  Fp16,
  Bf16,
  Fp8Fnuz, ///< E4M3. The same bits mean other values in Fp8Ocp.
  Bf8Fnuz, ///< E5M2. The same bits mean other values in Bf8Ocp.
  Fp8Ocp,
  Bf8Ocp,
  Fp6, ///< E2M3.
  Bf6, ///< E3M2.
  Fp4, ///< E2M1.
  Int32,
  Int8,
  Iu8, ///< 8-bit integers that a modifier makes signed or unsigned.
  Iu4,
};
constexpr auto enumNames(ElementType) {
  return std::to_array<std::string_view>({"fp64", "fp32", "xf32", "fp16", "bf16", "fp8_fnuz", "bf8_fnuz", "fp8_ocp",
                                          "bf8_ocp", "fp6", "bf6", "fp4", "int32", "int8", "iu8", "iu4"});
}

/// The bits that one element takes.
constexpr std::uint32_t bitsOf(ElementType type) {
  constexpr auto bits = std::to_array<std::uint8_t>({64, 32, 32, 16, 16, 8, 8, 8, 8, 6, 6, 4, 32, 8, 8, 4});
  static_assert(bits.size() == enumNames(ElementType{}).size());
  return bits[static_cast<std::size_t>(type)];
}

/// One of the four matrices of D = A x B + C.
struct MatrixOperand {
  ElementType type = ElementType::Fp32;
  /// Consecutive 32-bit registers, in each lane.
  std::uint8_t registers = 0;

  constexpr bool operator==(const MatrixOperand&) const = default;
};

/// How A and B are scaled: by one E8M0 factor for each block of elements along K.
struct MatrixScale {
  std::uint8_t blockElements = 0;
  /// Registers that hold A's factors; B's take as many.
  std::uint8_t registers = 0;

  constexpr bool operator==(const MatrixScale&) const = default;
};

/// A matrix instruction, for one wave size and one pair of input formats. A is M x K, B is K x N.
struct MatrixInstruction {
  InlineText<46> mnemonic;
  std::uint8_t waveSize = 0;
  std::uint16_t m = 0;
  std::uint16_t n = 0;
  /// For a sparse instruction, this counts the zeros of A too.
  std::uint16_t k = 0;
  /// Independent products that one instruction computes.
  std::uint8_t blocks = 1;
  MatrixOperand a;
  MatrixOperand b;
  /// A sparse instruction has no operand for C: it reads C from D's registers.
  MatrixOperand c;
  MatrixOperand d;
  /// A holds two of every four elements along K, and an index operand says which.
  bool sparse = false;
  std::uint8_t indexRegisters = 0;
  std::optional<MatrixScale> scale;
  /// C and D must be AGPRs. Otherwise every operand can be a VGPR.
  bool needsAgprs = false;
  /// An operand of several registers starts at a multiple of this.
  std::uint8_t registerAlignment = 1;
  /// D is written while the inputs are still read, so it shares no register with them, unless it is exactly C.
  bool resultApart = false;
  /// How a file of format 1 marks an instruction that the chip lacks. Such an entry is left out as the file is read.
  bool assemblerOnly = false;
  /// Clock cycles for which it occupies one SIMD's matrix unit.
  std::optional<std::uint16_t> cycles;
  std::optional<std::uint32_t> opsPerCuPerCycle;
  /// What must follow the operands to select these types. For Iu8 and Iu4, it makes both inputs signed.
  InlineText<30> modifiers;

  /// Multiplications and additions in one instruction, those of a sparse A's zeros included.
  constexpr std::uint64_t ops() const { return std::uint64_t{2} * m * n * k * blocks; }

  constexpr bool operator==(const MatrixInstruction&) const = default;
};

/// The first register of each operand. Those that an instruction lacks are ignored.
struct MatrixRegisters {
  std::uint16_t d = 0;
  std::uint16_t a = 0;
  std::uint16_t b = 0;
  std::uint16_t c = 0;
  std::uint16_t index = 0;
  std::uint16_t scaleA = 0;
  std::uint16_t scaleB = 0;
};

/// A line of assembly. It has room for the longest.
using MatrixAssembly = InlineText<254>;

/// The instruction with these registers and its modifiers. C and D are AGPRs where `needsAgprs` says so. Throws
/// Error for registers that are misaligned, that lie past the 256 which a line can name, or that overlap where they
/// must not.
ARCHDB_API MatrixAssembly matrixAssembly(const MatrixInstruction& instruction, const MatrixRegisters& registers);
ARCHDB_API Result<MatrixAssembly> tryMatrixAssembly(const MatrixInstruction& instruction,
                                                    const MatrixRegisters& registers);

/// Registers from `first` on, each operand at an even number: D, which is also C if they are of one size, then the
/// others.
ARCHDB_API MatrixRegisters packMatrixRegisters(const MatrixInstruction& instruction, std::uint8_t first = 0);

} // namespace archdb
