#pragma once

#include "image/packed.hpp"
#include "model/fields/processor.hpp"
#include "model/hazards/answers.hpp"

#include <archdb/detail/processor_head.hpp>

#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>

// The image: processors packed into flat, read-only bytes. It holds offsets from its own start, so the embedded
// one needs no relocation. It is private to one build of the library, and never a file format.

namespace archdb::detail {

/// A position in a table of names or instructions.
using Id = std::uint16_t;
inline constexpr Id noId = 0xffff;

/// A hash table from names to their positions, with linear probing.
struct NameTable {
  struct Slot {
    /// Bits of the hash that did not choose the slot: a miss seldom has to look at a name.
    std::uint16_t tag = 0;
    Id id = noId;
  };

  Span<Slot> slots;
  Span<Text> names;
};

inline std::uint64_t hashName(std::string_view name) {
  const auto mix = [](std::uint64_t a, std::uint64_t b) {
    const __uint128_t product = static_cast<__uint128_t>(a ^ 0x9e3779b97f4a7c15U) * (b ^ 0xd6e8feb86659fd93U);
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
  };
  if (name.size() < 8) [[unlikely]] {
    std::uint64_t word = 0;
    for (const char character : name)
      word = word << 8U | static_cast<unsigned char>(character);
    return mix(word, word << 3U);
  }
  // Words that would pass the end are moved back to overlap, so that names of up to 32 bytes take no branch.
  const std::size_t last = name.size() - 8;
  const auto wordAt = [&](std::size_t offset) {
    std::uint64_t word = 0;
    std::memcpy(&word, name.data() + (offset < last ? offset : last), 8);
    return word;
  };
  std::uint64_t hash = mix(wordAt(0) + last, wordAt(8)) + mix(wordAt(last), wordAt(16) + last);
  for (std::size_t offset = 24; offset < last; offset += 8)
    hash = mix(hash, wordAt(offset));
  return hash;
}

struct InstructionRecord {
  Text mnemonic;
  Text example;
  Text exampleFeatures;
  Span<Text> aliases;
  Span<InstructionForm> form;
  InstructionTraits traits;
};

enum class FeatureState : std::uint8_t { Unknown, Off, On };

/// A processor's LLVM features under one choice of sramecc and xnack.
struct FeatureSet {
  /// By position in Image::features.
  Span<FeatureState> states;
  Span<Text> enabled;
};

/// model::HazardAnswers. That of an overlay has only the rows that differ from its base's.
struct HazardIndex {
  Span<Text> fillers;
  NameTable mnemonics;
  /// For each name in `mnemonics`; empty if only the base has records for it.
  Span<Span<model::HazardRow>> rowsByMnemonic;
  Span<EnumSet<HazardProducer>> kindSets;
  /// For each of `kindSets`. Processors share rows that are equal.
  Span<Span<model::HazardRow>> rowsByKinds;
};

struct Image;

/// An instruction's record and the image that its offsets count from; both null for none.
struct PlacedInstruction {
  const Image* image = nullptr;
  const InstructionRecord* record = nullptr;

  std::string_view mnemonic() const;
};

struct ProcessorRecord {
  ProcessorHead head;
  /// Where this record lies in its image.
  std::uint32_t offset = 0;
  GPUArchitectureGFX gfx = {};
  std::uint8_t family = 0;
  /// For each name in Image::mnemonics, the instruction that it means here.
  Span<Id> instructionByName;
  Span<Id> instructions;
  Span<GPUArchitectureGFX> members;
  HazardIndex hazards;
  /// By the FeatureSetting of sramecc, then of xnack.
  FeatureSet features[3][3];
  Identity identity;
  /// In the order of model::sections(). All else here is an index, or a copy that is quicker to reach.
  Place sections[model::sectionCount];
  Place filesPlace;
  Place overlaidPlace;

  const Image& image() const { return *reinterpret_cast<const Image*>(reinterpret_cast<const char*>(this) - offset); }

  /// The instruction with this mnemonic or alias.
  PlacedInstruction findInstruction(std::string_view name) const;
  /// As the members of model::Processor.
  Packed<std::vector<std::string>> files() const { return {&image(), filesPlace}; }
  Packed<model::Keyed<std::string>> overlaid() const { return {&image(), overlaidPlace}; }

  /// The section that is this member of model::ProcessorFacts.
  template <auto Member>
  auto section() const {
    constexpr std::size_t index = model::fieldIndex(model::sections(), Member);
    return Packed<typename std::tuple_element_t<index, decltype(model::sections())>::Type>(&image(), sections[index]);
  }

  /// Calls `visit` with each entry of model::sections() and a view of its content.
  template <class Visit>
  void forEachSection(const Visit& visit) const {
    const Place* place = sections;
    model::forEachSection([&]<class S>(const S& each) { visit(each, Packed<typename S::Type>(&image(), *place++)); });
  }
};

/// The start of an image. The processors' records follow it directly, so that a first load touches few pages.
struct alignas(8) Image {
  static constexpr std::size_t processorSlots = 512;

  /// A hash table from a processor to its position in `processors`.
  Id processorByGfx[processorSlots] = {};
  /// Sorted.
  Span<ProcessorRecord> processors;
  /// The mnemonics and aliases of all processors.
  NameTable mnemonics;
  NameTable features;
  /// Those of data/spec in the order of their enumerators, and then those that files add.
  NameTable capabilities;
  NameTable customNames;
  /// Processors share the records that are equal.
  Span<InstructionRecord> instructions;
  /// In the image of an overlay, the processor that it extends, which has the instructions that `mnemonics` lacks.
  const ProcessorRecord* base = nullptr;

  template <class T>
  std::span<const T> operator[](Span<T> span) const {
    return {reinterpret_cast<const T*>(reinterpret_cast<const char*>(this) + span.offset), span.size};
  }
  std::string_view operator[](Text text) const {
    return {reinterpret_cast<const char*>(this) + text.offset, text.size};
  }

  /// The numbers past the image's own instructions count through the base's list.
  PlacedInstruction instruction(Id id) const {
    const Image* layer = this;
    for (; id >= layer->instructions.size; layer = &layer->base->image())
      id = layer->base->image()[layer->base->instructions][id - layer->instructions.size];
    return {layer, &(*layer)[layer->instructions][id]};
  }

  static std::size_t firstSlotOf(GPUArchitectureGFX gfx) {
    return (static_cast<std::uint32_t>(gfx) * 0x9e3779b1U >> 20U) % processorSlots;
  }

  const ProcessorRecord* find(GPUArchitectureGFX gfx) const {
    for (std::size_t slot = firstSlotOf(gfx); processorByGfx[slot] != noId; slot = (slot + 1) % processorSlots)
      if (const ProcessorRecord& record = (*this)[processors][processorByGfx[slot]]; record.gfx == gfx)
        return &record;
    return nullptr;
  }

  /// The position of a name in a table; noId if it has none.
  Id find(const NameTable& table, std::string_view name) const {
    const std::uint64_t hash = hashName(name);
    const auto slots = (*this)[table.slots];
    for (std::size_t index = hash;; ++index) {
      const NameTable::Slot slot = slots[index & (slots.size() - 1)];
      if (slot.id == noId || (slot.tag == hash >> 48U && (*this)[(*this)[table.names][slot.id]] == name))
        return slot.id;
    }
  }
};

inline std::string_view PlacedInstruction::mnemonic() const { return (*image)[record->mnemonic]; }

[[gnu::always_inline]] inline PlacedInstruction ProcessorRecord::findInstruction(std::string_view name) const {
  for (const ProcessorRecord* layer = this; layer != nullptr; layer = layer->image().base) {
    const Image& own = layer->image();
    if (const Id position = own.find(own.mnemonics, name); position != noId) {
      const Id id = own[layer->instructionByName][position];
      return id != noId ? PlacedInstruction{&own, &own[own.instructions][id]} : PlacedInstruction();
    }
  }
  return {};
}

} // namespace archdb::detail
