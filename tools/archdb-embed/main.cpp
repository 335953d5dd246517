// The build's embedding step: reads data/ and writes the headers and sources that the library is compiled from.

#include "emit.hpp"

#include "support/file.hpp"
#include "tree/yaml.hpp"

#include <cstdio>
#include <filesystem>

namespace archdb::embed {
namespace {

struct Output {
  std::string_view path;
  std::string (*emit)(const Input&);
};

constexpr Output outputs[] = {
    {"include/archdb/generated/processors.hpp", emitProcessors},
    {"include/archdb/generated/capabilities.hpp", emitCapabilities},
    {"include/archdb/generated/static_tables.hpp", emitStaticTables},
    {"image.cpp", emitImage},
    {"products.cpp", emitProducts},
};

model::Node readSpec(const std::string& path) {
  return model::inFile(path, [&] { return model::parseYaml(readFile(path, model::maxYamlBytes)); });
}

void read(Input& input, const std::string& dataFolder) {
  input.families = readSpec(input.specFolder + "/families.yaml");
  input.capabilities = readSpec(input.specFolder + "/capabilities.yaml");
  for (const model::Node& family : input.families.items)
    input.vocabulary.families.emplace_back(family.key);
  for (const model::Node& capability : input.capabilities.items)
    input.vocabulary.capabilities.emplace_back(capability.key);

  input.processors = readProcessors(dataFolder, input);
}

/// An unchanged file keeps its time stamp, so that new data does not recompile all that includes the headers.
void writeIfChanged(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::create_directories(path.parent_path());
  if (!std::filesystem::exists(path) || readFile(path, SIZE_MAX) != text)
    writeFileAtomically(path, text);
}

} // namespace
} // namespace archdb::embed

int main(int argc, char** argv) {
  using namespace archdb::embed;
  try {
    if (argc != 4)
      throw archdb::Error("usage: archdb-embed SPEC_FOLDER DATA_FOLDER OUTPUT_FOLDER");
    Input input{.specFolder = argv[1]};
    read(input, argv[2]);
    for (const Output& output : outputs)
      writeIfChanged(std::filesystem::path(argv[3]) / output.path,
                     "// Generated from data/ by archdb-embed.\n" + output.emit(input));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "archdb-embed: error: %s\n", error.what());
    return 2;
  }
}
