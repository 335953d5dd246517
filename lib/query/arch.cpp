#include "query/access.hpp"

// The accessors that hand out what the image holds.

namespace archdb {

using detail::Access;

template <>
std::string_view List<std::string_view>::operator[](std::size_t index) const {
  return (*image_)[static_cast<const detail::Text*>(items_)[index]];
}

template <>
Instruction List<Instruction>::operator[](std::size_t index) const {
  return Access::instruction(*image_, static_cast<const detail::Id*>(items_)[index]);
}

template <>
Correction List<Correction>::operator[](std::size_t index) const {
  const auto texts =
      Access::list<std::string_view>(*image_, static_cast<const detail::Span<detail::Text>*>(items_)[index]);
  return {texts[0], texts[1], texts[2], texts[3], texts[4]};
}

std::string_view Instruction::mnemonic() const { return (*image_)[record_->mnemonic]; }

List<std::string_view> Instruction::aliases() const {
  return Access::list<std::string_view>(*image_, record_->aliases);
}

std::string_view Instruction::example() const { return (*image_)[record_->example]; }

std::string_view Instruction::exampleFeatures() const { return (*image_)[record_->exampleFeatures]; }

const InstructionTraits& Instruction::traits() const { return record_->traits; }

const InstructionForm& Instruction::form() const { return (*image_)[record_->form].front(); }

namespace {

template <class T>
std::span<const T> spanOf(const Arch& arch, detail::Span<T> detail::ProcessorRecord::* member) {
  const detail::ProcessorRecord& record = Access::record(arch);
  return record.image()[record.*member];
}

} // namespace

const Identity& Arch::identity() const { return Access::record(*this).identity; }

Family Arch::family() const { return Family{Access::record(*this).family}; }

std::span<const GPUArchitectureGFX> Arch::members() const { return spanOf(*this, &detail::ProcessorRecord::members); }

List<std::string_view> Arch::features() const {
  return Access::list<std::string_view>(Access::record(*this).image(), Access::features(*this).enabled);
}

std::optional<Instruction> Arch::instruction(std::string_view mnemonic) const {
  const detail::ProcessorRecord& record = Access::record(*this);
  const detail::Image& image = record.image();
  const detail::Id name = image.find(image.mnemonics, mnemonic);
  const detail::Id id = name == detail::noId ? name : image[record.instructionByName][name];
  return id == detail::noId ? std::nullopt : std::optional(Access::instruction(image, id));
}

List<Instruction> Arch::instructions() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  return Access::list<Instruction>(record.image(), record.instructions);
}

const InlineConstants& Arch::inlineConstants() const { return Access::record(*this).inlineConstants; }

std::span<const WaitCounterInfo> Arch::waitCounters() const {
  return spanOf(*this, &detail::ProcessorRecord::waitCounters);
}

std::span<const MatrixInstruction> Arch::matrixInstructions() const {
  return spanOf(*this, &detail::ProcessorRecord::matrixInstructions);
}

std::span<const Hazard> Arch::hazards() const { return spanOf(*this, &detail::ProcessorRecord::hazards); }

std::span<const RecordedDevice> Arch::recordedDevices() const {
  return spanOf(*this, &detail::ProcessorRecord::devices);
}

List<std::string_view> Arch::documentedKeys() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  return Access::list<std::string_view>(record.image(), record.sourceKeys);
}

List<Correction> Arch::corrections() const {
  const detail::ProcessorRecord& record = Access::record(*this);
  return Access::list<Correction>(record.image(), record.corrections);
}

Provenance Arch::provenance(std::string_view key) const {
  const auto covers = [key](std::string_view outer) {
    return key.starts_with(outer) && (key.size() == outer.size() || key[outer.size()] == '.');
  };
  if (covers("devices"))
    return {Origin::Device, {}};
  for (const Correction correction : corrections())
    if (covers(correction.key))
      return {Origin::Corrected, correction.source, correction.llvmValue};
  const detail::ProcessorRecord& record = Access::record(*this);
  const detail::Image& image = record.image();
  for (std::size_t index = 0; index < record.sourceKeys.size; ++index)
    if (covers(image[image[record.sourceKeys][index]]))
      return {Origin::Documented, image[image[record.sources][index]]};
  return {};
}

} // namespace archdb
