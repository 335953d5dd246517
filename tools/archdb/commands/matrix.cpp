#include "model/fields/matrix.hpp"
#include "common/arguments.hpp"
#include "common/output.hpp"
#include "query/filters.hpp"
#include "tree/encode.hpp"

#include <archdb/matrix.hpp>

#include <fmt/core.h>

namespace archdb::cli {
namespace {

using Text = std::optional<std::string>;
using Number = std::optional<std::uint32_t>;

struct Options {
  const std::string& target;
  const Text& input;
  const Text& inputB;
  const Text& accumulator;
  const Text& tile;
  const Number& wave;
  const bool& sparse;
  const Number& scaleBlock;
  const bool& json;
};

/// Nothing if the options ask for the list.
std::optional<MatrixRequest> requestOf(const Options& options) {
  if (!options.input && !options.inputB && !options.accumulator && !options.tile && !options.sparse &&
      !options.scaleBlock)
    return std::nullopt;
  if (!options.input || !options.accumulator)
    throw Error("to choose an instruction, give both --input and --accumulator");
  MatrixRequest request{.a = requireEnum<ElementType>("--input", *options.input),
                        .b = requireEnum<ElementType>("--input-b", options.inputB.value_or(*options.input)),
                        .accumulator = requireEnum<ElementType>("--accumulator", *options.accumulator),
                        .waveSize = options.wave,
                        .sparse = options.sparse,
                        .scaleBlockElements = options.scaleBlock};
  if (options.tile) {
    const std::vector<std::string_view> sides = split(*options.tile, "xX");
    if (sides.size() == 2) {
      request.m = parseInteger<std::uint32_t>(sides[0]);
      request.n = parseInteger<std::uint32_t>(sides[1]);
    }
    if (!request.m || !request.n)
      throw Error(fmt::format("--tile takes MxN, such as 16x16, not {}", quote(*options.tile)));
  }
  return request;
}

std::string toCell(MatrixOperand operand) { return fmt::format("{}:{}", toString(operand.type), operand.registers); }

std::string toTable(const std::vector<MatrixInstruction>& entries) {
  tool::Table table({"MNEMONIC", "WAVE", "MxNxK", "BLOCKS", "A", "B", "D", "CYCLES", "OPS/CU/CYCLE", "MODIFIERS"});
  for (const MatrixInstruction& entry : entries)
    table.add({entry.mnemonic.c_str(), std::to_string(entry.waveSize),
               fmt::format("{}x{}x{}", entry.m, entry.n, entry.k), std::to_string(entry.blocks), toCell(entry.a),
               toCell(entry.b), toCell(entry.d), toText(model::encode(entry.cycles)),
               toText(model::encode(entry.opsPerCuPerCycle)), entry.modifiers.c_str()});
  return table.text();
}

model::Node describe(const MatrixInstruction& entry) {
  return model::encode(entry).add("example", model::encode(matrixAssembly(entry, packMatrixRegisters(entry))));
}

int run(const Options& options) {
  const Arch arch = Arch::load(options.target);
  if (options.wave && !arch.limits().supportsWaveSize(*options.wave))
    throw Error(fmt::format("{} has no waves of {} lanes; use --wave {}", arch.processor(), *options.wave,
                            arch.limits().defaultWaveSize));
  const std::optional<MatrixRequest> request = requestOf(options);
  std::vector<MatrixInstruction> entries;
  if (!request) {
    for (const MatrixInstruction& entry : arch.matrixInstructions())
      if (entry.waveSize == options.wave.value_or(entry.waveSize))
        entries.push_back(entry);
  } else if (const MatrixInstruction* fastest = fastestMatrixInstruction(arch, *request)) {
    entries.push_back(*fastest);
  } else {
    detail::requireExistingShape(*request);
  }

  if (entries.empty())
    tool::note(
        fmt::format("{} has no {}", arch.processor(),
                    request ? "such matrix instruction; leave the options out to list all" : "matrix instructions"));
  if (options.json) {
    model::Node list = model::Node::list();
    for (const MatrixInstruction& entry : entries)
      list.add(describe(entry));
    tool::printJson(list);
  } else if (!entries.empty()) {
    tool::print(toTable(entries));
  }
  return request && entries.empty() ? tool::exitNo : tool::exitYes;
}

} // namespace

tool::Action matrixCommand(tool::Arguments& arguments) {
  arguments.describe("List a target's matrix instructions, or choose the fastest for some types",
                     "Example: archdb matrix gfx942 --input fp16 --accumulator fp32 --tile 16x16\n"
                     "A, B and D show as type:registers. Exits with 1 if no instruction fits the options.\nTypes: " +
                         join(enumNames(ElementType{})));
  const Options options{
      arguments.target(),
      arguments.text("--input", "Choose the fastest with this type for A and B", tool::namesOf<ElementType>),
      arguments.text("--input-b", "The type of B, if it differs", tool::namesOf<ElementType>),
      arguments.text("--accumulator", "The type of C and D", tool::namesOf<ElementType>),
      arguments.text("--tile", "The size of the result, as MxN"),
      arguments.number("--wave", "The wave size; when choosing, the default is the target's"),
      arguments.flag("--sparse", "A holds two of every four elements"),
      arguments.number("--scale-block", "The inputs have one scale for each N elements"),
      arguments.json(),
  };
  return [options] { return run(options); };
}

} // namespace archdb::cli
