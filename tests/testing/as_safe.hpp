#pragma once

#include "testing/corrections.hpp"

#include <archdb/database.hpp>
#include <archdb/hazard.hpp>
#include <archdb/occupancy.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>

namespace archdb::test {

/// The answers of `arch` that are known and less safe than those of `model`, each with one producer that gives it.
inline std::map<std::string, std::string> hazardsBelow(const Arch& arch, const Arch& model) {
  std::map<std::string, std::string> below;
  const auto compare = [&](std::string_view name, const auto& producer, const auto& modelProducer) {
    for (const HazardUse use : enumValues<HazardUse>()) {
      const std::optional<HazardFix> own = hazard(arch, producer, use);
      const std::optional<HazardFix> safe = hazard(model, modelProducer, use);
      if (own && safe && own->waitStates < safe->waitStates)
        below.emplace(fmt::format("{}: {} for {}", toString(use), own->waitStates, safe->waitStates), name);
    }
  };
  for (const HazardProducer kind : enumValues<HazardProducer>())
    compare(toString(kind), kind, kind);
  for (const Instruction instruction : arch.instructions())
    if (const std::optional<Instruction> same = model.instruction(instruction.mnemonic()))
      compare(instruction.mnemonic(), instruction, *same);
  return below;
}

inline void expectInstructionAsSafe(const Instruction& own, const Instruction& safe) {
  if (own.form().offset && safe.form().offset) {
    EXPECT_GE(own.form().offset->min, safe.form().offset->min) << own.mnemonic();
    EXPECT_LE(own.form().offset->max, safe.form().offset->max) << own.mnemonic();
  }
  if (own.counters() && safe.counters()) {
    EXPECT_EQ(*own.counters() | *safe.counters(), *own.counters()) << own.mnemonic();
  }
  EXPECT_EQ(own.form().implicitWrites | safe.form().implicitWrites, own.form().implicitWrites) << own.mnemonic();
}

/// No answer of `arch` is less safe than the shipped data's for the same processor.
inline void expectAsSafeAsShipped(const Arch& arch) {
  SCOPED_TRACE(fmt::format("{} from LLVM {}", arch.processor(), arch.identity().llvmVersion.view()));
  const Arch shipped = Database::embedded().load(arch.target());
  EXPECT_THAT(hazardsBelow(arch, shipped), testing::IsEmpty());
  for (std::uint32_t sgprs = 0; sgprs <= shipped.limits().maxTotalSgprsPerWave; ++sgprs)
    EXPECT_LE(occupancy(arch, {.vgprs = 8, .sgprs = sgprs}).wavesPerSimd,
              occupancy(shipped, {.vgprs = 8, .sgprs = sgprs}).wavesPerSimd);
  for (const Instruction instruction : arch.instructions()) {
    if (const std::optional<Instruction> same = shipped.instruction(instruction.mnemonic()))
      expectInstructionAsSafe(instruction, *same);
    else
      EXPECT_FALSE(onlyAssembles(shipped, instruction.mnemonic())) << instruction.mnemonic();
  }
}

} // namespace archdb::test
