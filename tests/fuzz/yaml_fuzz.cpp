// A processor file or an overlay, from the YAML reader through the packer to the queries on its image.
// make_yaml_seeds.py writes the seeds that are whole files.

#include "image/layer.hpp"
#include "image/pack.hpp"
#include "query/access.hpp"
#include "query/describe.hpp"
#include "testing/every_query.hpp"

#include <cstdlib>
#include <utility>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace archdb;
  static const model::Vocabulary vocabulary = detail::builtInVocabulary();
  try {
    const model::FileContent content =
        model::parseFileContent({reinterpret_cast<const char*>(data), size}, "input", vocabulary);
    const auto* const whole = std::get_if<model::Processor>(&content);
    const auto* const overlay = std::get_if<model::Overlay>(&content);
    const detail::ProcessorRecord* base = overlay != nullptr ? detail::embeddedImage().find(overlay->base()) : nullptr;
    if (whole == nullptr && base == nullptr)
      return 0;
    // Packed here, because the library would keep every image until the process ends.
    const std::string bytes = whole != nullptr ? detail::packImage({whole, 1}, vocabulary)
                                               : detail::packOverlay(*overlay, "input", *base, vocabulary);
    const auto& image = *reinterpret_cast<const detail::Image*>(bytes.data());
    const detail::ProcessorRecord& record = image[image.processors].front();
    const Arch arch = detail::Access::arch(record, {record.gfx});
    if (whole != nullptr &&
        (arch.instructions().size() != whole->instructions.size() || arch.limits() != whole->limits))
      std::abort();
    std::string_view previous;
    for (const Instruction instruction : arch.instructions())
      if (std::exchange(previous, instruction.mnemonic()) >= instruction.mnemonic() || !arch.instruction(previous))
        std::abort();
    detail::describe(arch);
    test::askEveryQuery(arch);
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
