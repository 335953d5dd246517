#include "image/pack.hpp"

#include "image/flatten.hpp"
#include "image/layout.hpp"
#include "model/fields/processor.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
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

/// Memory that is never written costs nothing, while each move to a larger block touches new pages.
constexpr std::size_t typicalImageBytes = std::size_t{120} << 10U;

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

class Packer {
public:
  Packer(std::span<const model::Processor> processors, const model::Vocabulary& vocabulary, const Layer& layer)
      : layer_(layer), bytes_(sizeof(Image) + processors.size() * sizeof(ProcessorRecord), '\0') {
    if (processors.size() > Image::processorSlots / 2)
      throw Error(fmt::format("more processors than the limit of {}", Image::processorSlots / 2));
    bytes_.reserve(typicalImageBytes);
    families_.addAll(vocabulary.families);
    capabilities_.addAll(vocabulary.capabilities);
    for (const model::Processor& processor : processors) {
      features_.addAll(processor.features);
      features_.addAll(processor.absentFeatures);
      for (const auto& [name, meaning] : processor.addedCapabilities)
        capabilities_.add(name);
      for (const auto& [name, value] : processor.custom)
        customNames_.add(name);
      addSpellings(storedInstructions(processor));
    }
    addSpellings(layer.hidden);
    if (capabilities_.names.size() > CapabilityBits::capacity)
      throw Error(fmt::format("more capabilities than the limit of {}", CapabilityBits::capacity));

    Image image;
    image.processors = {sizeof(Image), static_cast<std::uint32_t>(processors.size())};
    image.capabilities = addTable(capabilities_);
    image.base = layer.base;
    image.customNames = addTable(customNames_);
    image.features = addTable(features_);
    for (const std::string_view name : features_.names)
      sortedFeatures_.emplace_back(sortedFeatures_.size(), addText(name));
    std::ranges::sort(sortedFeatures_, {}, [this](const auto& entry) { return features_.names[entry.first]; });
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
  std::vector<const model::Instruction*> storedInstructions(const model::Processor& processor) const {
    std::vector<const model::Instruction*> stored = layer_.own;
    if (layer_.base == nullptr)
      for (const model::Instruction& instruction : processor.instructions)
        stored.push_back(&instruction);
    return stored;
  }

  void addSpellings(const std::vector<const model::Instruction*>& instructions) {
    for (const model::Instruction* instruction : instructions) {
      mnemonics_.add(instruction->mnemonic);
      mnemonics_.addAll(instruction->aliases);
    }
  }

  /// The sorted list of an overlay's processor, in the numbers that Image::instruction() takes.
  std::vector<Id> layeredInstructions() const {
    const Image& image = layer_.base->image();
    const std::span<const Id> inherited = image[layer_.base->instructions];
    const auto placeOf = [&](const model::Instruction* instruction) {
      const auto mnemonicOf = [&image](Id id) { return image.instruction(id).mnemonic(); };
      return std::ranges::lower_bound(inherited, instruction->mnemonic, {}, mnemonicOf) - inherited.begin();
    };
    nextId(layer_.own.size() + inherited.size(), "instructions");
    std::vector<Id> ids(inherited.size());
    std::iota(ids.begin(), ids.end(), static_cast<Id>(layer_.own.size()));
    for (const model::Instruction* instruction : layer_.hidden)
      ids.begin()[placeOf(instruction)] = noId;
    for (Id id = 0; const model::Instruction* instruction : layer_.own) {
      ids.insert(ids.begin() + placeOf(instruction) + id, id);
      ++id;
    }
    std::erase(ids, noId);
    return ids;
  }

  /// Equal bytes are stored once: that is how processors come to share names, forms and whole tables. An overlay has
  /// too little to share for the search to pay.
  std::uint32_t addBytes(std::string_view bytes, std::size_t alignment) {
    if (bytes.empty())
      return 0;
    std::uint32_t unshared = 0;
    std::uint32_t& offset = layer_.base != nullptr ? unshared : offsets_[std::string(bytes)];
    if (offset == 0 || offset % alignment != 0) {
      bytes_.resize((bytes_.size() + alignment - 1) / alignment * alignment);
      offset = static_cast<std::uint32_t>(bytes_.size());
      bytes_ += bytes;
    }
    return offset;
  }

  template <class Range>
  Span<typename Range::value_type> add(const Range& values) {
    static_assert(Flat<typename Range::value_type>);
    const Place place = addItems(values);
    return {place.offset, place.size};
  }

  Text addText(std::string_view text) { return {addBytes(text, 1), static_cast<std::uint32_t>(text.size())}; }

  template <class Range>
  Span<Text> addTexts(const Range& range) {
    const Place place = addItems(range, [](std::string_view text) { return text; });
    return {place.offset, place.size};
  }

  /// Stores a value as Packed reads it.
  template <class T>
  Place addPacked(const T& value) {
    if constexpr (std::same_as<T, std::string> || std::same_as<T, std::string_view>) {
      return addText(value);
    } else if constexpr (Flat<T>) {
      return addItems(std::span(&value, 1));
    } else if constexpr (model::Record<T>) {
      std::vector<Place> fields;
      model::forEachField<T>([&](const auto& field) { fields.push_back(this->addPacked(value.*field.member)); });
      return addItems(fields);
    } else if constexpr (model::KeyedList<T>) {
      return addItems(std::array{addItems(value, &T::value_type::first), addItems(value, &T::value_type::second)});
    } else {
      return addItems(value);
    }
  }

  template <class Range, class Project = std::identity>
  Place addItems(const Range& range, Project project = {}) {
    using Item = std::remove_cvref_t<std::invoke_result_t<Project, const typename Range::value_type&>>;
    constexpr bool inPlace = Flat<Item> && !std::same_as<Item, std::string_view>;
    using Stored = std::conditional_t<inPlace, Item, Place>;
    static_assert(alignof(Stored) <= alignof(Image));
    std::string bytes(range.size() * sizeof(Stored), '\0');
    for (char* out = bytes.data(); const auto& item : range) {
      if constexpr (inPlace)
        flatten(out, std::invoke(project, item));
      else
        flatten(out, addPacked(std::invoke(project, item)));
      out += sizeof(Stored);
    }
    return {addBytes(bytes, alignof(Stored)), static_cast<std::uint32_t>(range.size())};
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
    std::string bytes(sizeof record, '\0');
    flatten(bytes.data(), record);
    const auto [entry, isNew] =
        instructionIds_.try_emplace(std::move(bytes), nextId(instructionIds_.size(), "instructions"));
    if (isNew)
      instructionBytes_ += entry->first;
    return entry->second;
  }

  std::vector<FeatureState> featureStates(const model::Processor& processor) const {
    std::vector<FeatureState> states(features_.names.size());
    for (const std::string& name : processor.features)
      states[features_.ids.at(name)] = FeatureState::On;
    for (const std::string& name : processor.absentFeatures)
      states[features_.ids.at(name)] = FeatureState::Off;
    return states;
  }

  /// `sramecc` and `xnack` are Unknown where the target ID leaves them as the file has them.
  FeatureSet addFeatures(const Identity& identity, std::vector<FeatureState> states, FeatureState sramecc,
                         FeatureState xnack) {
    const auto pin = [&](std::string_view name, bool selectable, FeatureState state) {
      if (selectable && state != FeatureState::Unknown && features_.ids.contains(name))
        states[features_.ids.at(name)] = state;
    };
    pin("sramecc", identity.srameccSelectable, sramecc);
    pin("xnack", identity.xnackSelectable, xnack);

    std::vector<Text> enabled;
    for (const auto& [id, text] : sortedFeatures_)
      if (states[id] == FeatureState::On)
        enabled.push_back(text);
    return {add(states), add(enabled)};
  }

  HazardIndex addHazardIndex(const model::Processor& processor) {
    const model::HazardAnswers answers =
        layer_.base != nullptr ? layer_.hazards : model::answerHazards(processor.hazards, processor.instructions);
    Names mnemonics;
    std::vector<Span<model::HazardRow>> byMnemonic;
    for (const auto& [mnemonic, rows] : answers.byMnemonic) {
      mnemonics.add(mnemonic);
      byMnemonic.push_back(add(rows));
    }
    std::vector<Span<model::HazardRow>> byKinds;
    byKinds.reserve(answers.kindRows.size());
    for (const model::HazardRow& row : answers.kindRows)
      byKinds.push_back(add(std::span(&row, 1)));
    return {addTexts(answers.fillers), addTable(mnemonics), add(byMnemonic), add(answers.kindSets), add(byKinds)};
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
    put(layout.filesPlace, addPacked(processor.files));
    put(layout.overlaidPlace, addPacked(processor.overlaid));
    const Place* place = layout.sections;
    model::forEachSection([&](const auto& section) { put(*place++, this->addPacked(processor.*section.member)); });

    std::vector<Id> instructions;
    std::vector<Id> byName(mnemonics_.names.size(), noId);
    for (const model::Instruction* instruction : storedInstructions(processor)) {
      instructions.push_back(addInstruction(*instruction));
      byName[mnemonics_.ids.at(instruction->mnemonic)] = instructions.back();
      for (const std::string& alias : instruction->aliases)
        byName[mnemonics_.ids.at(alias)] = instructions.back();
    }
    put(layout.instructions, add(layer_.base != nullptr ? layeredInstructions() : instructions));
    put(layout.instructionByName, add(byName));

    std::vector<GPUArchitectureGFX> members;
    for (const ProcessorName& member : processor.members)
      members.push_back(processorOfName(member));
    put(layout.members, add(members));
    put(layout.hazards, addHazardIndex(processor));
    const std::vector<FeatureState> states = featureStates(processor);
    for (std::uint8_t sramecc = 0; sramecc < 3; ++sramecc)
      for (std::uint8_t xnack = 0; xnack < 3; ++xnack)
        put(layout.features[sramecc][xnack],
            addFeatures(processor, states, FeatureState{sramecc}, FeatureState{xnack}));
  }

  const Layer& layer_;
  std::string bytes_;
  std::unordered_map<std::string, std::uint32_t> offsets_;
  std::string instructionBytes_;
  std::unordered_map<std::string, Id> instructionIds_;
  Names families_;
  Names capabilities_;
  Names customNames_;
  Names features_;
  /// The position and the text of each feature, in the order of their names.
  std::vector<std::pair<std::size_t, Text>> sortedFeatures_;
  Names mnemonics_;
};

} // namespace

std::string packImage(std::span<const model::Processor> processors, const model::Vocabulary& vocabulary,
                      const Layer& layer) {
  return Packer(processors, vocabulary, layer).take();
}

} // namespace archdb::detail
