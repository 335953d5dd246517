// archdb-gen as a program: what it is asked for, where the answer goes, and what a failure leaves behind.
#include "gen/generator.hpp"

#include <archdb/arch.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace archdb::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// Runs a shell script in `folder`; `$0` is the generator.
Outcome runScript(const TempDir& folder, const std::string& script) {
  return run({"sh", "-c", script, builtProgram("archdb-gen")}, {.directory = folder.path()});
}

std::size_t filesIn(const TempDir& folder) {
  return static_cast<std::size_t>(std::distance(fs::directory_iterator(folder.path()), {}));
}

TEST(Generator, TakesAliasesAndTargetIds) {
  for (const auto& [target, processor] :
       {std::pair("Tahiti", "gfx600"), std::pair(" amdgcn-amd-amdhsa--gfx906:xnack-:sramecc+", "gfx906")}) {
    const Outcome outcome = runGenerator({"--no-devices", target});
    EXPECT_EQ(outcome.err, "");
    EXPECT_TRUE(outcome.out == shippedFile(std::string(processor) + ".yaml")) << target;
  }
}

TEST(Generator, RefusesWhatLlvmWould) {
  expectError(runGenerator({"gfx9420"}), R"("gfx942")");
  expectError(runGenerator({"../gfx942"}), "has no processor");
  expectError(runGenerator({""}), "has no processor");
  expectError(runGenerator({"gfx1100:xnack+"}), R"(use "gfx1100")");
  expectError(runGenerator({"gfx90a:xnack+:xnack-"}), "xnack is given twice");
  expectError(runGenerator({"gfx90a::"}), "remove the extra colon");
  expectError(runGenerator({"gfx942", "--all", "unused"}), "only one of");
  expectError(runGenerator({"--no-devices"}), "archdb-gen gfx942");
}

TEST(Generator, TakesTheProcessorFromTheFileName) {
  const TempDir folder;
  const Outcome redirected = runScript(folder, R"("$0" --no-devices > gfx601.yaml)");
  EXPECT_THAT(redirected.err, HasSubstr("generating gfx601"));
  EXPECT_TRUE(readText(folder / "gfx601.yaml") == shippedFile("gfx601.yaml"));

  const Outcome named = runGenerator({"--no-devices", "-o", folder / "gfx9-generic.yaml"});
  EXPECT_THAT(named.err, HasSubstr("generating gfx9-generic"));
  EXPECT_EQ(named.out, "");
  EXPECT_TRUE(readText(folder / "gfx9-generic.yaml") == shippedFile("gfx9-generic.yaml"));

  expectError(runGenerator({"-o", folder / "gfx999.yaml"}), R"(has no processor "gfx999")");
  expectError(runGenerator({"gfx950", "-o", folder / "gfx601.yaml"}), "write to gfx950.yaml");
  expectError(runGenerator({"-o", folder / "tahiti.yaml"}), "write to gfx600.yaml");
  expectError(runGenerator({"fiji", "-o", folder / "Fiji.yml"}), "write to gfx803.yaml");
  EXPECT_EQ(filesIn(folder), 2U);
  expectError(runScript(folder, R"("$0" --no-devices > tahiti.yaml)"), "write to gfx600.yaml");
}

TEST(Generator, ANoticeThatLandsInTheFileIsAComment) {
  const TempDir folder;
  EXPECT_EQ(runScript(folder, R"("$0" --no-devices > gfx601.yaml 2>&1)").status, 0);
  const std::string text = readText(folder / "gfx601.yaml");
  EXPECT_TRUE(text.starts_with("# archdb-gen: generating gfx601"));
  EXPECT_TRUE(text.substr(text.find('\n') + 1) == shippedFile("gfx601.yaml"));
}

TEST(Generator, AFailedWriteLeavesTheOldFile) {
  const TempDir folder;
  const std::string path = folder.write("gfx600.yaml", "old");
  expectError(runScript(folder, R"(ulimit -f 16; "$0" --no-devices -o gfx600.yaml)"), "gfx600.yaml: cannot write");
  EXPECT_EQ(readText(path), "old");
  EXPECT_EQ(filesIn(folder), 1U);
  expectError(runScript(folder, R"("$0" --no-devices gfx600 > /dev/full)"), "No space left");
}

TEST(Generator, AFailedProbeLeavesTheWholeFolder) {
  const TempDir spec;
  spec.write("capabilities.yaml", "typo: {meaning: x, mnemonics: [v_no_such_thing]}\n");
  const TempDir folder;
  const std::string path = folder.write("gfx600.yaml", "old");
  expectError(runGenerator({"--no-devices", "--spec", spec.path(), "--all", folder.path()}), "v_no_such_thing");
  EXPECT_EQ(readText(path), "old");
  EXPECT_EQ(filesIn(folder), 1U);
}

TEST(Generator, WritesTheShippedFolderAgainAndNamesWhatDriftsFromIt) {
  const TempDir folder;
  const Outcome written = runGenerator({"--no-devices", "--all", folder.path()});
  ASSERT_EQ(written.status, 0);
  EXPECT_EQ(written.out + written.err, "") << "progress is for terminals";
  EXPECT_EQ(filesIn(folder), SupportedArchitectures.size() + 1);
  for (const fs::path& path : fs::directory_iterator(folder.path()))
    EXPECT_TRUE(readText(path) == shippedFile(path.filename())) << path.filename() << " is not what data/ holds";

  folder.write("gfx942.yaml", replaced(shippedFile("gfx942.yaml"), "  mfma: true", "  mfma: false"));
  folder.write("gfx950.yaml", replaced(shippedFile("gfx950.yaml"), "\n  v_prng_b32:", "\n  v_random:"));
  folder.write("gfx900.yaml", "");
  folder.write("gfx940.yaml", "");
  folder.write("notes.txt", "");
  fs::remove(folder / "gfx1030.yaml");
  const Outcome checked = runGenerator({"--check", folder.path()});
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(linesOf(checked.out),
              testing::ElementsAre(HasSubstr("gfx1030.yaml: the file is missing"),
                                   HasSubstr("gfx900.yaml: can't be read"),
                                   HasSubstr("gfx940.yaml: this LLVM generates no such file"),
                                   HasSubstr(R"(gfx942.yaml: capabilities.mfma is "false", not "true")"),
                                   HasSubstr("v_prng_b32 is missing")));
  expectError(runGenerator({"--check", folder / "nowhere"}), "nowhere");
}

TEST(Generator, TheCapabilityPageIsCurrent) {
  EXPECT_EQ(runGenerator({"--capability-page"}).out, readText(sourcePath("docs/capabilities.md")))
      << "run `archdb-gen --capability-page > docs/capabilities.md`";
}

TEST(Schema, AcceptsEveryShippedFileAndRefusesAWrongOne) {
  const auto validate = [](std::vector<std::string> command) {
    command.insert(command.begin(),
                   {"/usr/bin/python3", sourcePath("tests/gen/check_schema.py"), sourcePath("data/schema.json")});
    return run(command);
  };
  std::vector<std::string> paths;
  paths.reserve(SupportedArchitectures.size());
  for (const GPUArchitectureTarget target : SupportedArchitectures)
    paths.push_back(sourcePath("data/" + target.toString() + ".yaml"));
  const Outcome all = validate(paths);
  EXPECT_EQ(all.status, 0) << all.err;

  const TempDir folder;
  const Outcome wrong =
      validate({folder.write("gfx600.yaml", replaced(shippedFile("gfx600.yaml"), "example:", "sample:"))});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.err, HasSubstr("sample"));
}

TEST(Identity, AgreesWithClangAndReadobj) {
  const TempDir folder;
  const std::string source = folder.write("empty.s", "");
  std::vector<std::string> readobj = {"llvm-readobj-22", "--file-header"};
  std::vector<std::string> expected;
  for (const GPUArchitectureTarget target : SupportedArchitectures) {
    const Identity& identity = Arch::load(target).identity();
    // Each is asked for by its last alias, if it has one.
    const ProcessorName name = identity.aliases.empty() ? identity.processor : *(identity.aliases.end() - 1);
    readobj.push_back(folder / name);
    const Outcome built = run({"clang-22", "-c", "--target=amdgcn-amd-amdhsa", "-nogpulib",
                               fmt::format("-mcpu={}", name.view()), source, "-o", readobj.back()});
    ASSERT_EQ(built.status, 0) << built.err;
    std::string upper = target.toString();
    for (char& character : upper)
      character = character == '-' ? '_' : static_cast<char>(std::toupper(character));
    expected.push_back(fmt::format("    EF_AMDGPU_MACH_AMDGCN_{} (0x{:X})", upper, identity.elfMachine));
  }
  std::vector<std::string> found = linesOf(run(readobj).out);
  std::erase_if(found, [](const std::string& line) { return line.find("_MACH_") == std::string::npos; });
  EXPECT_EQ(found, expected);
}

TEST(Identity, CodeObjectVersionsAreThoseThatClangCompiles) {
  for (const std::string processor : {"gfx942", "gfx11-generic"}) {
    InlineList<std::uint8_t, 8> compiled;
    for (std::uint8_t version = 3; version <= 7; ++version)
      if (run({"clang-22", "-S", "--target=amdgcn-amd-amdhsa", "-nogpulib", "-mcpu=" + processor,
               fmt::format("-mcode-object-version={}", version), "-xc", "-", "-o", "-"},
              {.input = "void f(void) {}"})
              .status == 0)
        compiled.push_back(version);
    EXPECT_EQ(Arch::load(processor).identity().codeObjectVersions, compiled) << processor;
  }
}

TEST(Identity, FamiliesAgreeWithAmdsProductTable) {
  const std::string path = referencePath("tables/products.csv");
  if (path.empty())
    GTEST_SKIP() << "ARCHDB_REFERENCE_DIR is not set";
  std::size_t compared = 0;
  for (const auto& row : readCsv(path)) {
    std::string name = GPUArchitectureTarget::fromString(row.at("gfx_target")).name().substr(4);
    std::erase(name, ' ');
    // Polaris (GCN 4) shares gfx803 with GCN 3.
    const std::map<std::string, std::string> spellings = {{"CDNA", "CDNA1"},  {"RDNA", "RDNA1"},  {"GCN3.0", "GCN3"},
                                                          {"GCN4.0", "GCN3"}, {"GCN5.0", "GCN5"}, {"GCN5.1", "GCN5"}};
    const std::string& theirs = row.at("architecture");
    EXPECT_EQ(name, spellings.contains(theirs) ? spellings.at(theirs) : theirs) << row.at("product");
    ++compared;
  }
  EXPECT_GE(compared, 60U);
}

TEST(Identity, DocumentedValuesNameTheirSource) {
  const Arch arch = Arch::load("gfx11-generic");
  EXPECT_EQ(arch.identity().kind, ProductKind::Both);
  EXPECT_EQ(Arch::load("gfx1103").identity().kind, ProductKind::Apu);
  EXPECT_EQ(Arch::load("gfx1102").identity().kind, ProductKind::Discrete);
  EXPECT_EQ(Arch::load("gfx9-4-generic").identity().fp8Format, Fp8Format::None);
  for (const char* key : {"family", "kind", "members"})
    EXPECT_THAT(std::string(arch.provenance(key).source), HasSubstr("AMDGPUUsage")) << key;
  EXPECT_EQ(arch.provenance("elf_machine").origin, Origin::Probed);
}

} // namespace
} // namespace archdb::test
