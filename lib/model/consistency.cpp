#include "model/consistency.hpp"

#include <fmt/core.h>

namespace archdb::model {
namespace {

std::string_view keyOf(Fact fact) {
  constexpr auto keys = std::to_array<std::string_view>({"limits.wave32", "limits.wave64", "limits.simds_per_wgp",
                                                         "xnack_selectable", "sramecc_selectable", "fp8_format",
                                                         "fp8_format", "fp8_format", "limits.agpr_file"});
  static_assert(keys.size() == enumNames(Fact{}).size());
  return keys[static_cast<std::size_t>(fact)];
}

/// The fact without which there are no elements of this type.
std::optional<Fact> factOf(ElementType type) {
  if (type == ElementType::Fp8Fnuz || type == ElementType::Bf8Fnuz)
    return Fact::Fp8Fnuz;
  return type == ElementType::Fp8Ocp || type == ElementType::Bf8Ocp ? std::optional(Fact::Fp8Ocp) : std::nullopt;
}

} // namespace

std::optional<bool> holds(Fact fact, const Identity& identity, const Limits& limits) {
  const auto isFormat = [&identity](auto test) {
    return identity.fp8Format ? std::optional(test(*identity.fp8Format)) : std::nullopt;
  };
  switch (fact) {
  case Fact::Wave32:
    return limits.supportsWaveSize(32);
  case Fact::Wave64:
    return limits.supportsWaveSize(64);
  case Fact::WgpMode:
    return limits.hasWgpMode();
  case Fact::Xnack:
    return identity.xnackSelectable;
  case Fact::Sramecc:
    return identity.srameccSelectable;
  case Fact::Fp8Fnuz:
    return isFormat([](Fp8Format format) { return format == Fp8Format::Fnuz; });
  case Fact::Fp8Ocp:
    return isFormat([](Fp8Format format) { return format == Fp8Format::Ocp; });
  case Fact::Fp8:
    return isFormat([](Fp8Format format) { return format != Fp8Format::None; });
  case Fact::Agprs:
    return limits.agprFile != AgprFile::None;
  }
  return std::nullopt;
}

std::optional<Contradiction> findContradiction(const Processor& processor) {
  const auto contradicts = [&processor](std::optional<Fact> fact, bool stated) {
    return fact && holds(*fact, processor, processor.limits).value_or(stated) != stated;
  };
  for (const auto& [name, value] : processor.capabilities)
    if (const std::optional<Fact> fact = parseEnum<Fact>(name); contradicts(fact, value))
      return Contradiction{
          "capabilities", name, keyOf(*fact),
          fmt::format("capabilities.{} is {}, which contradicts {}; make the two agree", name, value, keyOf(*fact))};
  for (const MatrixInstruction& entry : processor.matrixInstructions) {
    const std::optional waveSize = entry.waveSize == 32 ? Fact::Wave32 : Fact::Wave64;
    for (const std::optional<Fact> fact : {waveSize, factOf(entry.a.type), factOf(entry.b.type)})
      if (contradicts(fact, true))
        return Contradiction{"matrix_instructions", entry.mnemonic, keyOf(*fact),
                             fmt::format("matrix_instructions.{}{} contradicts {}; make the two agree",
                                         entry.mnemonic.view(), variantOf(Tag<MatrixInstruction>(), entry),
                                         keyOf(*fact))};
  }
  return std::nullopt;
}

} // namespace archdb::model
