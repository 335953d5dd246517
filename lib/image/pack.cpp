#include "image/pack.hpp"

#include "image/flatten.hpp"
#include "image/layout.hpp"
#include "model/fields/processor.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace archdb::model {

// The image's own records have field tables only so that flatten() can skip their padding.
constexpr auto fieldsOf(Tag<detail::InstructionRecord>) {
  using R = detail::InstructionRecord;
  return std::tuple{field({}, &R::mnemonic, {}), field({}, &R::example, {}), field({}, &R::exampleFeatures, {}),
                    field({}, &R::aliases, {}),  field({}, &R::form, {}),    field({}, &R::traits, {})};
}

} // namespace archdb::model

namespace archdb::detail {
namespace {

Id nextId(std::size_t used, std::string_view what) {
  if (used >= noId)
    throw Error(fmt::format("more {} than the limit of {}", what, noId));
  return static_cast<Id>(used);
}

/// Numbers names in the order of their first appearance.
struct Names {
  std::vector<std::string_view> names;
  std::unordered_map<std::string_view, Id> ids;

  void add(std::string_view name) {
    if (ids.emplace(name, nextId(names.size(), "names")).second)
      names.push_back(name);
  }
  void addAll(const auto& list) {
    for (const auto& name : list)
      add(name);
  }
};

template <class T>
std::string bytesOf(std::span<const T> values) {
  std::string bytes(values.size_bytes(), '\0');
  for (std::size_t index = 0; index < values.size(); ++index)
    flatten(bytes.data() + index * sizeof(T), values[index]);
  return bytes;
}

class Packer {
public:
  Packer(std::span<const model::Processor> processors, const model::Vocabulary& vocabulary)
      : bytes_(sizeof(Image) + processors.size() * sizeof(ProcessorRecord), '\0') {
    if (processors.size() > Image::processorSlots / 2)
      throw Error(fmt::format("more processors than the limit of {}", Image::processorSlots / 2));
    families_.addAll(vocabulary.families);
    capabilities_.addAll(vocabulary.capabilities);
    for (const model::Processor& processor : processors) {
      features_.addAll(processor.features);
      features_.addAll(processor.absentFeatures);
      for (const model::Instruction& instruction : processor.instructions) {
        mnemonics_.add(instruction.mnemonic);
        mnemonics_.addAll(instruction.aliases);
      }
    }

    Image image;
    image.processors = {sizeof(Image), static_cast<std::uint32_t>(processors.size())};
    image.capabilities = addTable(capabilities_);
    image.features = addTable(features_);
    image.mnemonics = addTable(mnemonics_);
    std::ranges::fill(image.processorByGfx, noId);
    for (Id id = 0; const model::Processor& processor : processors) {
      std::size_t slot = Image::firstSlotOf(processorOfName(processor.processor));
      while (image.processorByGfx[slot] != noId)
        slot = (slot + 1) % Image::processorSlots;
      addProcessor(processor, image.processors.offset + id * sizeof(ProcessorRecord));
      image.processorByGfx[slot] = id++;
    }
    image.instructions = {addBytes(instructionBytes_, alignof(InstructionRecord)),
                          static_cast<std::uint32_t>(instructionIds_.size())};
    flatten(bytes_.data(), image);
  }

  std::string take() { return std::move(bytes_); }

private:
  /// Equal bytes are stored once: that is how processors come to share names, forms and whole tables.
  std::uint32_t addBytes(std::string bytes, std::size_t alignment) {
    if (bytes.empty())
      return 0;
    const auto [entry, isNew] = offsets_.try_emplace(std::move(bytes), 0);
    if (isNew || entry->second % alignment != 0) {
      bytes_.resize((bytes_.size() + alignment - 1) / alignment * alignment);
      entry->second = static_cast<std::uint32_t>(bytes_.size());
      bytes_ += entry->first;
    }
    return entry->second;
  }

  template <class T>
  Span<T> add(std::span<const T> values) {
    static_assert(alignof(T) <= alignof(Image));
    return {addBytes(bytesOf(values), alignof(T)), static_cast<std::uint32_t>(values.size())};
  }
  template <class T>
  Span<T> add(const std::vector<T>& values) {
    return add(std::span(values));
  }

  Text addText(std::string_view text) {
    return {addBytes(std::string(text), 1), static_cast<std::uint32_t>(text.size())};
  }

  template <class Range, class Project = std::identity>
  Span<Text> addTexts(const Range& range, Project project = {}) {
    std::vector<Text> texts;
    texts.reserve(range.size());
    for (const auto& item : range)
      texts.push_back(addText(project(item)));
    return add(texts);
  }

  NameTable addTable(const Names& names) {
    // At most a quarter full: most lookups then end at their first slot, without a mispredicted branch.
    std::vector<NameTable::Slot> slots(std::bit_ceil(names.names.size() * 4 + 1));
    for (Id id = 0; const std::string_view name : names.names) {
      const std::uint64_t hash = hashName(name);
      std::size_t index = hash % slots.size();
      while (slots[index].id != noId)
        index = (index + 1) % slots.size();
      slots[index] = {static_cast<std::uint16_t>(hash >> 48U), id++};
    }
    return {add(slots), addTexts(names.names)};
  }

  Id addInstruction(const model::Instruction& instruction) {
    const InstructionRecord record = {
        addText(instruction.mnemonic), addText(instruction.example),         addText(instruction.exampleFeatures),
        addTexts(instruction.aliases), add(std::span(&instruction.form, 1)), instruction,
    };
    const auto [entry, isNew] =
        instructionIds_.try_emplace(bytesOf(std::span(&record, 1)), nextId(instructionIds_.size(), "instructions"));
    if (isNew)
      instructionBytes_ += entry->first;
    return entry->second;
  }

  /// `sramecc` and `xnack` are Unknown where the target ID leaves them as the file has them.
  FeatureSet addFeatures(const model::Processor& processor, FeatureState sramecc, FeatureState xnack) {
    std::vector<FeatureState> states(features_.names.size());
    for (const std::string& name : processor.features)
      states[features_.ids.at(name)] = FeatureState::On;
    for (const std::string& name : processor.absentFeatures)
      states[features_.ids.at(name)] = FeatureState::Off;
    const auto pin = [&](std::string_view name, bool selectable, FeatureState state) {
      if (selectable && state != FeatureState::Unknown && features_.ids.contains(name))
        states[features_.ids.at(name)] = state;
    };
    pin("sramecc", processor.srameccSelectable, sramecc);
    pin("xnack", processor.xnackSelectable, xnack);

    std::vector<std::string_view> enabled;
    for (std::size_t id = 0; id < states.size(); ++id)
      if (states[id] == FeatureState::On)
        enabled.push_back(features_.names[id]);
    std::ranges::sort(enabled);
    return {add(states), addTexts(enabled)};
  }

  std::pair<NameTable, Span<Span<std::uint32_t>>> addHazardIndex(const std::vector<Hazard>& hazards) {
    Names producers;
    std::vector<std::vector<std::uint32_t>> positions(hazards.size());
    for (std::uint32_t position = 0; const Hazard& hazard : hazards) {
      producers.add(hazard.producer);
      positions[producers.ids.at(hazard.producer)].push_back(position++);
    }
    std::vector<Span<std::uint32_t>> lists(producers.names.size());
    for (std::size_t id = 0; id < lists.size(); ++id)
      lists[id] = add(positions[id]);
    return {addTable(producers), add(lists)};
  }

  void addProcessor(const model::Processor& processor, std::size_t offset) {
    const ProcessorRecord layout = {};
    const auto put = [&]<class T>(const T& member, const std::type_identity_t<T>& value) {
      const auto within = reinterpret_cast<const char*>(&member) - reinterpret_cast<const char*>(&layout);
      flatten(bytes_.data() + offset + within, value);
    };

    CapabilityBits bits;
    for (const auto& [name, value] : processor.capabilities)
      bits.set(static_cast<std::uint8_t>(capabilities_.ids.at(name)), value);
    put(layout.head.capabilities, bits);
    put(layout.head.limits, processor.limits);
    put(layout.offset, static_cast<std::uint32_t>(offset));
    put(layout.gfx, processorOfName(processor.processor));
    if (processor.family)
      put(layout.family, static_cast<std::uint8_t>(families_.ids.at(lowerCase(*processor.family)) + 1));
    put(layout.identity, processor);
    put(layout.inlineConstants, processor.inlineConstants);

    std::vector<Id> instructions;
    std::vector<Id> byName(mnemonics_.names.size(), noId);
    for (const model::Instruction& instruction : processor.instructions) {
      instructions.push_back(addInstruction(instruction));
      byName[mnemonics_.ids.at(instruction.mnemonic)] = instructions.back();
      for (const std::string& alias : instruction.aliases)
        byName[mnemonics_.ids.at(alias)] = instructions.back();
    }
    put(layout.instructions, add(instructions));
    put(layout.instructionByName, add(byName));

    std::vector<GPUArchitectureGFX> members;
    for (const ProcessorName& member : processor.members)
      members.push_back(processorOfName(member));
    put(layout.members, add(members));
    put(layout.waitCounters, add(processor.waitCounters));
    put(layout.matrixInstructions, add(processor.matrixInstructions));
    put(layout.hazards, add(processor.hazards));
    const auto [producers, hazardsByProducer] = addHazardIndex(processor.hazards);
    put(layout.hazardProducers, producers);
    put(layout.hazardsByProducer, hazardsByProducer);
    put(layout.devices, add(processor.devices));
    put(layout.sourceKeys, addTexts(processor.sources, [](const auto& entry) { return entry.first; }));
    put(layout.sources, addTexts(processor.sources, [](const auto& entry) { return entry.second; }));
    std::vector<Span<Text>> corrections;
    for (const auto& [name, correction] : processor.corrections)
      for (const auto& [key, value] : correction.llvm)
        corrections.push_back(addTexts(std::array{name, correction.reason, correction.source, key, value}));
    put(layout.corrections, add(corrections));
    for (std::uint8_t sramecc = 0; sramecc < 3; ++sramecc)
      for (std::uint8_t xnack = 0; xnack < 3; ++xnack)
        put(layout.features[sramecc][xnack], addFeatures(processor, FeatureState{sramecc}, FeatureState{xnack}));
  }

  std::string bytes_;
  std::unordered_map<std::string, std::uint32_t> offsets_;
  std::string instructionBytes_;
  std::unordered_map<std::string, Id> instructionIds_;
  Names families_;
  Names capabilities_;
  Names features_;
  Names mnemonics_;
};

} // namespace

std::string packImage(std::span<const model::Processor> processors, const model::Vocabulary& vocabulary) {
  return Packer(processors, vocabulary).take();
}

} // namespace archdb::detail
