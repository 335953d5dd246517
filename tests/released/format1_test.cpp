// Files that released versions wrote. format1.tar.xz holds the output of the generator of commit aa9cf70: with LLVM 22
// for every processor, with LLVM 19 for some, and with a made-up KFD topology.
#include "testing/as_safe.hpp"
#include "testing/files.hpp"
#include "testing/process.hpp"

#include <yaml-cpp/yaml.h>

namespace archdb::test {
namespace {

std::string unpacked(const std::string& name) {
  static const TempDir folder;
  static const Outcome outcome = run({"tar", "-xf", sourcePath("tests/released/format1.tar.xz"), "-C", folder.path()});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return folder / name;
}

const std::vector<Arch>& filesOf(const std::string& name) {
  static std::map<std::string, std::vector<Arch>> loaded;
  if (!loaded.contains(name))
    loaded[name] = Database::open(unpacked(name)).select();
  return loaded[name];
}

/// Everything that the file states is served, but for the instructions that a correction names.
void expectWhole(const Arch& arch, const YAML::Node& file) {
  SCOPED_TRACE(arch.processor());
  ASSERT_EQ(file["format_version"].as<int>(), 1);
  EXPECT_EQ(arch.identity().llvmVersion.view(), file["llvm_version"].Scalar());
  EXPECT_EQ(arch.limits().ldsBytesPerCu, file["limits"]["lds_bytes_per_cu"].as<std::uint32_t>());
  EXPECT_EQ(arch.features().size(), file["features"].size());
  EXPECT_EQ(arch.waitCounters().size(), file["wait_counters"].size());
  for (const auto& entry : file["capabilities"])
    EXPECT_EQ(arch.has(entry.first.Scalar()), entry.second.as<bool>()) << entry.first;
  for (const auto& entry : file["instructions"]) {
    if (!onlyAssembles(arch, entry.first.Scalar()) || arch.instruction(entry.first.Scalar())) {
      EXPECT_EQ(arch.instruction(entry.first.Scalar()).value().example(), entry.second["example"].Scalar());
    }
  }
  const YAML::Node matrix = file["matrix_instructions"];
  EXPECT_EQ(std::ssize(arch.matrixInstructions()),
            std::count_if(matrix.begin(), matrix.end(), [&arch](const YAML::Node& entry) {
              return arch.instruction(entry["mnemonic"].Scalar()).has_value();
            }));
  for (const YAML::Node& record : file["hazards"]) {
    const std::string producer = record["producer"].Scalar();
    if (record["input_bits"] || onlyAssembles(arch, producer))
      continue;
    for (const auto& entry : record["wait_states"]) {
      std::string use = entry.first.Scalar();
      std::ranges::replace(use, '_', '-');
      EXPECT_GE(hazard(arch, producer, parseEnum<HazardUse>(use).value()).value_or(HazardFix()).waitStates,
                entry.second.as<unsigned>())
          << producer << " " << use;
    }
  }
}

TEST(Format1, OpensWhole) {
  for (const auto& [folder, count] : {std::pair("llvm22", 53U), {"llvm19", 10U}}) {
    ASSERT_EQ(filesOf(folder).size(), count);
    for (const Arch& arch : filesOf(folder))
      expectWhole(arch, YAML::LoadFile(unpacked(fmt::format("{}/{}.yaml", folder, arch.processor()))));
  }
}

TEST(Format1, KeepsItsDevices) {
  const Arch arch = filesOf("devices").at(0);
  ASSERT_EQ(arch.recordedDevices().size(), 1U);
  EXPECT_EQ(arch.recordedDevices()[0].computeUnits, 304U);
  EXPECT_EQ(arch.recordedDevices()[0].l2BytesPerXcc, 4U << 20U);
}

TEST(Format1, IsAsSafeAsTheShippedData) {
  for (const char* folder : {"llvm22", "llvm19"})
    for (const Arch& arch : filesOf(folder))
      if (Database::embedded().contains(arch.target().gfx))
        expectAsSafeAsShipped(arch);
}

TEST(Format1, SaysWhatWasCorrected) {
  const Arch arch = Database::loadFile(unpacked("llvm22/gfx950.yaml"));
  EXPECT_EQ(hazard(arch, "v_mfma_f64_16x16x4_f64", HazardUse::ValuWrite).value().waitStates, 19);
  const Provenance from = arch.provenance("hazards.v_mfma_f64_16x16x4_f64.valu_write");
  EXPECT_EQ(from.origin, Origin::Corrected);
  EXPECT_EQ(from.llvmValue, "11");
}

TEST(Format1, GivesNoChainsFigureForAnotherInstructionUnderAnyName) {
  const TempDir folder;
  const std::string text = replaced(readText(unpacked("llvm22/gfx950.yaml")), "processor: gfx950", "processor: gfx960");
  const Arch arch = Database::loadFile(folder.write("gfx960.yaml", text));
  EXPECT_EQ(hazard(arch, "v_mfma_f32_32x32x8_f16", HazardUse::MatrixReadSameC).value().waitStates, 10);
  EXPECT_EQ(hazard(arch, "v_mfma_f32_32x32x8_f16", HazardUse::MatrixChain).value().waitStates, 0);
}

TEST(Format1, CorrectsAProcessorThatLlvmHasDropped) {
  const Arch arch = Database::loadFile(unpacked("llvm19/gfx940.yaml"));
  EXPECT_EQ(occupancy(arch, {.vgprs = 32, .sgprs = 92}).wavesPerSimd, 7U);
  EXPECT_EQ(hazard(arch, "v_mfma_f32_32x32x8_f16", HazardUse::MatrixReadSameC).value().waitStates, 9);
}

} // namespace
} // namespace archdb::test
