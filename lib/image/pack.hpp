#pragma once

#include "model/hazards/answers.hpp"
#include "model/processor_file.hpp"

#include <span>
#include <string>

namespace archdb::detail {

struct ProcessorRecord;

/// How an overlay's processor differs from its base, in what takes long to pack. The instructions are sorted.
struct Layer {
  const ProcessorRecord* base = nullptr;
  /// The instructions that it adds or changes.
  std::vector<const model::Instruction*> own;
  /// Those of the base that it changes or removes.
  std::vector<const model::Instruction*> hidden;
  /// The answers that may differ from the base's.
  model::HazardAnswers hazards;
};

/// The bytes of an Image of these processors, which must be distinct and in order. With a layer there is one.
std::string packImage(std::span<const model::Processor> processors, const model::Vocabulary& vocabulary,
                      const Layer& layer = {});

} // namespace archdb::detail
