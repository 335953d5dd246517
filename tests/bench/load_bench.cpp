// The first answer in a fresh process, and a load from YAML, each beside yaml-cpp's own load of the same file.

#include "model/processor_file.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"
#include "testing/sample.hpp"

#include <archdb/database.hpp>

#include <benchmark/benchmark.h>
#include <yaml-cpp/yaml.h>

namespace archdb::bench {
namespace {

void firstLoad(benchmark::State& state, const std::string& processor) {
  for ([[maybe_unused]] auto iteration : state)
    state.SetIterationTime(std::stod(test::run({test::builtProgram("archdb-first-load"), processor}).out) * 1e-9);
}

/// The same for a processor that an overlay on ARCHDB_PATH adds, from listing the folder to the first answers.
void overlayLoad(benchmark::State& state, const std::string& text) {
  const test::TempDir folder;
  folder.write("gfx960.yaml", text);
  const test::RunOptions path = {.environment = {"ARCHDB_PATH=" + folder.path()}};
  for ([[maybe_unused]] auto iteration : state)
    state.SetIterationTime(std::stod(test::run({test::builtProgram("archdb-first-load"), "gfx960"}, path).out) * 1e-9);
}

/// The processor's file, with each instruction repeated under new names.
std::string fileOf(const test::TempDir& folder, const std::string& name, int copies) {
  model::Processor processor = test::shippedProcessor(name);
  const std::vector<model::Instruction> originals = processor.instructions;
  for (int copy = 1; copy < copies; ++copy)
    for (model::Instruction instruction : originals) {
      instruction.mnemonic += "_" + std::to_string(copy) + "x";
      instruction.aliases.clear();
      processor.instructions.push_back(std::move(instruction));
    }
  return folder.write(name + ".yaml", model::writeProcessorFile(processor));
}

void yamlLoad(benchmark::State& state, const std::string& processor, int copies) {
  const test::TempDir folder;
  const std::string path = fileOf(folder, processor, copies);
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(Database::loadFile(path));
}

void yamlCppLoad(benchmark::State& state, const std::string& processor, int copies) {
  const test::TempDir folder;
  const std::string path = fileOf(folder, processor, copies);
  for ([[maybe_unused]] auto iteration : state) {
    auto tree = std::make_unique<YAML::Node>(YAML::LoadFile(path));
    state.PauseTiming();
    tree.reset();
    state.ResumeTiming();
  }
}

const bool registered = [] {
  const auto add = [](const std::string& name, auto function, const auto&... arguments) {
    return benchmark::RegisterBenchmark(name.c_str(), function, arguments...)->Unit(benchmark::kMicrosecond);
  };
  for (const std::string processor : {"gfx803", "gfx942", "gfx1100", "gfx1250"}) {
    add("first_load/" + processor, firstLoad, processor)->UseManualTime()->Iterations(300);
    add("yaml_load/" + processor, yamlLoad, processor, 1);
    add("yaml_cpp_load_file/" + processor, yamlCppLoad, processor, 1);
  }
  const std::pair<std::string, std::string> overlays[] = {
      {"limits", "limits: {lds_bytes_per_workgroup: 32768}\ncustom: {fast_path: true, unroll: 4}\n"},
      {"instructions", "instructions: {v_new: {like: v_add_f32, example: v_new}, v_sub_f32: null}\n"},
      {"hazards", "hazards: [{producer: valu-write-vcc, wait_states: {memory_read: 7}}]\n"},
  };
  for (const std::string base : {"gfx950", "gfx1250"})
    for (const auto& [name, text] : overlays)
      add("overlay_load/" + base + "/" + name, overlayLoad, "extends: " + base + "\n" + text)
          ->UseManualTime()
          ->Iterations(300);
  add("yaml_load/gfx942_times_10", yamlLoad, "gfx942", 10);
  add("yaml_cpp_load_file/gfx942_times_10", yamlCppLoad, "gfx942", 10);
  return true;
}();

} // namespace
} // namespace archdb::bench
