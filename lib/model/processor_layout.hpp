#pragma once

#include "model/fields/processor.hpp"
#include "model/processor_file.hpp"

// How a Processor is laid out in its file: instructions name a shared form, and the long lists state their length.

namespace archdb::model {

struct InstructionLine : InstructionFacts {
  std::string form;

  bool operator==(const InstructionLine&) const = default;
};

/// The length of the section at a position in the list.
template <std::size_t Position>
struct Count {
  std::uint32_t length = 0;

  static constexpr auto section = std::get<Position>(sections());
  static constexpr auto meaning = [] {
    InlineText<100> text("The length of `");
    text.append(section.key);
    text.append("`.");
    return text;
  }();

  bool operator==(const Count&) const = default;
};

template <class... Each>
struct CountsOf : Each... {
  std::uint32_t instructions = 0;

  bool operator==(const CountsOf&) const = default;
};

template <std::size_t... Position>
constexpr auto countsOfTables(std::index_sequence<Position...> /*all*/) {
  const auto ifTable = []<class Each>(Each each) {
    if constexpr (Table<typename decltype(Each::section)::Type>)
      return std::tuple(each);
    else
      return std::tuple();
  };
  return std::apply([](auto... each) { return CountsOf<decltype(each)...>(); },
                    std::tuple_cat(ifTable(Count<Position>())...));
}

/// YAML has no end mark, so a file that is cut between two lines still parses. The length of each table shows that. The
/// counts come last, so that any cut takes one of them, or a digit of one, with it.
using Counts = decltype(countsOfTables(std::make_index_sequence<sectionCount>()));

template <class... Each>
CountsOf<Each...> countsIn(const Processor& processor, Tag<CountsOf<Each...>> /*tag*/) {
  const auto lengthOf = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
  return {{lengthOf(processor.*Each::section.member)}..., lengthOf(processor.instructions)};
}

struct ProcessorLayout : ProcessorFacts {
  int version = formatVersion;
  Counts counts;
  Keyed<InstructionForm> forms;
  Keyed<InstructionLine> instructions;
};

constexpr auto fieldsOf(Tag<InstructionLine>) {
  return std::tuple_cat(
      fieldsOf(Tag<InstructionFacts>{}),
      std::tuple{field("form", &InstructionLine::form, "The key of its detail under `forms`; its mnemonic if left out.")
                     .omitDefault()});
}

template <class... Each>
constexpr auto fieldsOf(Tag<CountsOf<Each...>>) {
  return std::tuple{
      Field<Each, std::uint32_t>{Each::section.key, &Each::length, Each::meaning, {}, Each::section.omitted}...,
      field("instructions", &CountsOf<Each...>::instructions, "The length of `instructions`."),
  };
}

constexpr auto fieldsOf(Tag<ProcessorLayout>) {
  using R = ProcessorLayout;
  return std::tuple_cat(
      std::tuple{field("format_version", &R::version, "The version of this format.").range(1, formatVersion)},
      fieldsOf(Tag<ProcessorFacts>{}),
      std::tuple{
          field("forms", &R::forms, "Detail that instructions share, each named after one of them."),
          field("instructions", &R::instructions, "Every instruction, by mnemonic."),
          field("counts", &R::counts, "The length of each long list, by which a truncated file is noticed."),
      });
}

inline constexpr std::string_view schemaTitle = "An archdb processor file";

// The steps of reading that whole files and overlays share. Each throws LineError.

/// A newer format may have keys that this one lacks, so its number is looked at before any of them.
void checkVersion(const Node& root);
/// A file that is partial or stops early may lack much, but that is the cause.
void checkIsWhole(const Node& root);
void checkCounts(const Node& root, const Counts& counts);
GPUArchitectureGFX decodeProcessor(const Node& name);
Processor decodeWholeFile(const Node& root, const std::string& path, const Vocabulary& vocabulary);

} // namespace archdb::model
