#include "model/processor_layout.hpp"
#include "tree/schema.hpp"
#include "tree/yaml.hpp"

#include <algorithm>

namespace archdb::model {
namespace {

ProcessorLayout layOut(const Processor& processor) {
  ProcessorLayout file;
  static_cast<ProcessorFacts&>(file) = processor;
  file.counts = countsIn(processor, Tag<Counts>());

  // A form takes the shortest mnemonic that has it, which keeps the lines short and the names steady across LLVMs.
  std::vector<std::size_t> formOf;
  for (const Instruction& instruction : processor.instructions) {
    auto form =
        std::ranges::find(file.forms, instruction.form, [](const auto& entry) -> auto& { return entry.second; });
    if (form == file.forms.end())
      form = file.forms.emplace(form, instruction.mnemonic, instruction.form);
    if (instruction.mnemonic.size() < form->first.size())
      form->first = instruction.mnemonic;
    formOf.push_back(static_cast<std::size_t>(form - file.forms.begin()));
  }
  for (std::size_t index = 0; const Instruction& instruction : processor.instructions) {
    const std::string& form = file.forms[formOf[index++]].first;
    file.instructions.emplace_back(instruction.mnemonic,
                                   InstructionLine{instruction, form == instruction.mnemonic ? "" : form});
  }
  return file;
}

} // namespace

std::string writeProcessorFile(const Processor& processor) {
  return emitYaml(encode(layOut(processor), Defaults::Omit), "Written by archdb-gen. schema.json describes each key.");
}

Node jsonSchema() {
  Node schema = Node::map();
  schema.add("$schema", encode("https://json-schema.org/draft/2020-12/schema"));
  schema.add("title", encode(schemaTitle));
  return schema.merge(schemaOf<ProcessorLayout>());
}

} // namespace archdb::model
