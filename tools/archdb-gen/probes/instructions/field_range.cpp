#include "probes/instructions/field_range.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <ranges>

namespace archdb::gen {
namespace {

/// How many of the widths from 1 to `mostBits` fit, given that `fits` is true up to some width and false after it.
int widestFitting(int mostBits, llvm::function_ref<bool(int)> fits) {
  const auto widths = std::views::iota(1, mostBits + 1);
  return static_cast<int>(std::ranges::partition_point(widths, fits) - widths.begin());
}

/// The lowest value of the form -2^n that the field holds as a negative number; 0 if there is none.
std::int64_t lowestValue(Assembler& assembler, LineWithValue lineWith) {
  // Some assemblers take a negative number and store its low bits, so the disassembler has to find it again.
  const int bits = widestFitting(32, [&](int width) {
    const std::int64_t value = -(std::int64_t{1} << (width - 1));
    const AsmResult result = assembler.assemble(lineWith(value));
    const auto decoded = result ? assembler.target().decode(result.bytes) : std::nullopt;
    if (!decoded)
      return false;
    const std::string text = assembler.target().print(*decoded);
    return text.find(fmt::format(":{}", value)) != std::string::npos ||
           text.find(fmt::format(" {:#x}", value)) != std::string::npos;
  });
  return bits == 0 ? 0 : -(std::int64_t{1} << (bits - 1));
}

/// The highest value of the form 2^n - 1 that gets into the machine code whole, without making it longer.
std::int64_t highestValue(Assembler& assembler, LineWithValue lineWith) {
  // Some assemblers take any number and store its low bits. The top bit then makes no difference to the code.
  const std::size_t size = assembler.assemble(lineWith(0)).bytes.size();
  const auto allOnes = [](int width) { return static_cast<std::int64_t>((std::uint64_t{1} << width) - 1); };
  const int bits = widestFitting(63, [&](int width) {
    const std::int64_t value = allOnes(width);
    const AsmResult result = assembler.assemble(lineWith(value));
    return result && result.bytes.size() == size && result.bytes != assembler.assemble(lineWith(value / 2)).bytes;
  });
  return allOnes(bits);
}

} // namespace

unsigned fieldBits(Assembler& assembler, LineWithValue lineWith) {
  const std::int64_t highest = highestValue(assembler, lineWith);
  const bool hasSignBit =
      highest == std::numeric_limits<std::int64_t>::max() || lowestValue(assembler, lineWith) < -highest;
  return static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(highest))) + (hasSignBit ? 1 : 0);
}

std::optional<OffsetRange> probeOffset(Assembler& assembler, const Example& example, InstructionClass unit) {
  AsmLine line = example.line;
  const auto operand = std::ranges::find(line.operands, "0x0", &AsmLine::Operand::text);
  std::string_view modifier;
  const auto lineWith = [&](std::int64_t value) {
    if (modifier.empty())
      operand->text = std::to_string(value);
    else
      line.modifiers = example.line.modifiers.ends_with("offen")
                           ? fmt::format("{} {}{}", example.line.modifiers, modifier, value)
                           : fmt::format(" {}{}{}", modifier, value, example.line.modifiers);
    return line.text();
  };

  // Scalar memory takes its offset as an operand; all else has a modifier.
  if (unit == InstructionClass::Smem) {
    if (operand == line.operands.end())
      return std::nullopt;
    // A negative offset assembles, but is legal only if an SGPR offset makes up for it, and examples have none: see
    // getSMRDEncodedOffset() in LLVM's AMDGPUBaseInfo.cpp.
    return OffsetRange{0, highestValue(assembler, lineWith)};
  }
  const auto isOffset = [&](std::string_view name) {
    modifier = name;
    return static_cast<bool>(assembler.assemble(lineWith(4)));
  };
  if (!isOffset("offset:") && !isOffset("offset0:"))
    return std::nullopt;
  return OffsetRange{lowestValue(assembler, lineWith), highestValue(assembler, lineWith)};
}

} // namespace archdb::gen
