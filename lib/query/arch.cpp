#include "query/access.hpp"

// The accessors that hand out what the image holds.

namespace archdb {

using detail::Access;
using model::ProcessorFacts;

template <>
std::string_view List<std::string_view>::operator[](std::size_t index) const {
  return (*image_)[static_cast<const detail::Text*>(items_)[index]];
}

template <>
Instruction List<Instruction>::operator[](std::size_t index) const {
  return Access::instruction(image_->instruction(static_cast<const detail::Id*>(items_)[index]));
}

std::string_view Instruction::mnemonic() const { return (*image_)[record_->mnemonic]; }

List<std::string_view> Instruction::aliases() const {
  return Access::list<std::string_view>(*image_, record_->aliases);
}

std::string_view Instruction::example() const { return (*image_)[record_->example]; }

std::string_view Instruction::exampleFeatures() const { return (*image_)[record_->exampleFeatures]; }

const InstructionTraits& Instruction::traits() const { return record_->traits; }

const InstructionForm& Instruction::form() const { return (*image_)[record_->form].front(); }

const Identity& Arch::identity() const { return Access::record(*this).identity; }

Family Arch::family() const { return Family{Access::record(*this).family}; }

std::span<const GPUArchitectureGFX> Arch::members() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  return record.image()[record.members];
}

List<std::string_view> Arch::features() const {
  return Access::list<std::string_view>(Access::record(*this).image(), Access::features(*this).enabled);
}

std::optional<Instruction> Arch::instruction(std::string_view mnemonic) const {
  const detail::PlacedInstruction found = Access::record(*this).findInstruction(mnemonic);
  return found.record != nullptr ? std::optional(Access::instruction(found)) : std::nullopt;
}

List<Instruction> Arch::instructions() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  return Access::list<Instruction>(record.image(), record.instructions);
}

const InlineConstants& Arch::inlineConstants() const {
  return *Access::record(*this).section<&ProcessorFacts::inlineConstants>();
}

std::span<const WaitCounterInfo> Arch::waitCounters() const {
  return Access::table<&ProcessorFacts::waitCounters>(*this);
}

std::span<const MatrixInstruction> Arch::matrixInstructions() const {
  return Access::table<&ProcessorFacts::matrixInstructions>(*this);
}

std::span<const Hazard> Arch::hazards() const { return Access::table<&ProcessorFacts::hazards>(*this); }

std::span<const RecordedDevice> Arch::recordedDevices() const { return Access::table<&ProcessorFacts::devices>(*this); }

} // namespace archdb
