#include "testing/sample.hpp"

#include "query/access.hpp"
#include "testing/process.hpp"

namespace archdb::test {

model::Processor shippedProcessor(const std::string& name) {
  return model::readProcessorFile(sourcePath("data/" + name + ".yaml"), detail::builtInVocabulary());
}

model::Processor smallProcessor() {
  static const model::Processor small = [] {
    model::Processor processor = shippedProcessor("gfx942");
    std::erase_if(processor.instructions, [](const model::Instruction& instruction) {
      return instruction.mnemonic != "flat_load_dword" && instruction.mnemonic != "s_nop" &&
             instruction.mnemonic != "v_mfma_f32_32x32x8_f16";
    });
    processor.capabilities.resize(3);
    processor.features = {"mai-insts"};
    processor.absentFeatures = {"sramecc", "xnack"};
    processor.sources.resize(1);
    std::erase_if(processor.matrixInstructions,
                  [](const MatrixInstruction& entry) { return entry.mnemonic != "v_mfma_f32_32x32x8_f16"; });
    processor.hazards.resize(1);
    // A correction that a file does not list is applied as it is read.
    for (auto& [name, correction] : processor.corrections)
      correction = {"-", "-", {}};
    return processor;
  }();
  return small;
}

} // namespace archdb::test
