#pragma once

#include "image/layout.hpp"
#include "model/processor_file.hpp"

#include <archdb/arch.hpp>

namespace archdb::detail {

/// The bytes that the build packed from the shipped files.
extern const char embeddedBytes[];
extern const std::size_t embeddedSize;
inline const Image& embeddedImage() { return *reinterpret_cast<const Image*>(embeddedBytes); }

/// The families and capabilities of this build.
model::Vocabulary builtInVocabulary();

struct Access {
  static Arch arch(const ProcessorRecord& record, GPUArchitectureTarget target) { return {&record.head, target}; }
  static const ProcessorRecord& record(const ProcessorHead* head) {
    return *reinterpret_cast<const ProcessorRecord*>(head);
  }
  static const ProcessorRecord& record(const Arch& arch) { return record(arch.head_); }
  /// The rows of the table that is this member of model::ProcessorFacts.
  template <auto Member>
  static auto table(const Arch& arch) {
    return *record(arch).section<Member>();
  }
  static const FeatureSet& features(const Arch& arch) {
    const GPUArchitectureFeatures settings = arch.target().features;
    return record(arch).features[static_cast<std::size_t>(settings.sramecc)][static_cast<std::size_t>(settings.xnack)];
  }
  static Instruction instruction(PlacedInstruction placed) { return {placed.image, placed.record}; }
  template <class T, class Item>
  static List<T> list(const Image& image, Span<Item> items) {
    return {&image, image[items].data(), items.size};
  }
  template <class T>
  static List<T> list(const Image& image, const void* items, std::size_t size) {
    return {&image, items, size};
  }
  static List<std::string_view> list(const Image& image, Packed<std::vector<std::string>> texts) {
    return list<std::string_view>(image, texts.place().offset + reinterpret_cast<const char*>(&image), texts.size());
  }
};

} // namespace archdb::detail
