// The limits against other people's tables, and against the assembler.
#include "testing/files.hpp"
#include "testing/process.hpp"

#include <archdb/arch.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

namespace archdb::test {
namespace {

using testing::HasSubstr;

TEST(Limits, LdsOfOneWorkgroup) {
  for (const auto& [target, bytes] : {std::pair{"gfx600", 32'768U},
                                      {"gfx1103", 65'536U},
                                      {"gfx950", 163'840U},
                                      {"gfx1250", 327'680U},
                                      {"gfx9-4-generic", 65'536U}})
    EXPECT_EQ(Arch::load(target).limits().ldsBytesPerWorkgroup, bytes) << target;
}

TEST(Limits, CuAndWgpFiguresAreApart) {
  const Limits& rdna = Arch::load("gfx1100").limits();
  EXPECT_EQ(rdna.simdsPerCu, 2U);
  EXPECT_EQ(rdna.simdsPerWgp, 4U);
  EXPECT_EQ(rdna.ldsBytesPerCu, 65'536U);
  EXPECT_EQ(rdna.ldsBytesPerWgp, 131'072U);
  EXPECT_FALSE(Arch::load("gfx942").limits().hasWgpMode());
  EXPECT_FALSE(Arch::load("gfx1250").limits().hasWgpMode());
}

TEST(Limits, DocumentedFiguresNameTheirSource) {
  const Arch arch = Arch::load("gfx950");
  EXPECT_EQ(arch.limits().ldsAllocationGranuleBytes, 1280U);
  EXPECT_THAT(arch.provenance("limits.lds_allocation_granule_bytes").source, HasSubstr("AMDGPUUsage"));
  EXPECT_EQ(arch.provenance("limits.lds_bytes_per_workgroup").origin, Origin::Probed);
}

TEST(Limits, WaveSizesAreThoseThatClangTakes) {
  // One processor for each case: only 64, both, only 32.
  for (const std::string target : {"gfx942", "gfx1030", "gfx1250"})
    for (const std::uint32_t size : {32U, 64U}) {
      const Outcome clang = run({"clang-22", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", target,
                                 "-target-feature", fmt::format("+wavefrontsize{}", size), "-fsyntax-only", "-"});
      EXPECT_EQ(Arch::load(target).limits().supportsWaveSize(size), clang.status == 0) << target << clang.err;
    }
}

TEST(Limits, AgreeWithComgr) {
  const std::string table = referencePath("tables/comgr_isa.csv");
  if (table.empty())
    GTEST_SKIP() << "ARCHDB_REFERENCE_DIR is not set";
  std::size_t compared = 0;
  for (const auto& row : readCsv(table)) {
    const Result<Arch> arch = Arch::tryLoad(row.at("processor"));
    if (!arch)
      continue;
    SCOPED_TRACE(arch->processor());
    ++compared;
    const auto figure = [&row](const char* column) { return std::stoul(row.at(column)); };
    const Limits& limits = arch->limits();
    const VgprFile& file = *limits.vgprFile(limits.defaultWaveSize);
    // For gfx704 comgr gives 16 banks and LLVM, whose code depends on the figure, 32.
    EXPECT_EQ(limits.ldsBanks, arch->processor() == "gfx704" ? 32 : figure("lds_bank_count"));
    EXPECT_EQ(limits.maxThreadsPerWorkgroup, figure("max_flat_workgroup_size"));
    EXPECT_EQ(file.vgprsPerSimd, figure("total_vgprs"));
    // comgr counts the AGPRs of a unified file as VGPRs.
    EXPECT_EQ(limits.maxVgprsPerWave + (limits.agprFile == AgprFile::Unified ? limits.maxAgprsPerWave : 0),
              figure("addressable_vgprs"));
    // For RDNA 2 comgr gives 8, which is the granule of wave64; llc's occupancy shows that of wave32 to be 16.
    const VgprFile& comgrFile = arch->target().isRDNA2GPU() ? *limits.vgprFile(64) : file;
    EXPECT_EQ(comgrFile.allocationGranuleVgprs, figure("vgpr_alloc_granule"));
  }
  EXPECT_EQ(compared, SupportedArchitectures.size());
}

TEST(Limits, AgreeWithRocRoller) {
  const std::string folder = referencePath("rocroller");
  if (folder.empty())
    GTEST_SKIP() << "ARCHDB_REFERENCE_DIR is not set";
  int compared = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path& file = entry.path();
    if (file.extension() != ".yaml")
      continue;
    SCOPED_TRACE(file);
    ++compared;
    const Limits& limits = Arch::load(file.stem().string()).limits();
    const std::string text = readText(file);
    const std::string head = text.substr(0, text.find("InstructionInfos"));
    EXPECT_THAT(head, HasSubstr(fmt::format("DefaultWavefrontSize: {}\n", limits.defaultWaveSize)));
    EXPECT_THAT(head, HasSubstr(fmt::format("MaxLdsSize: {}\n", limits.ldsBytesPerWorkgroup)));
    EXPECT_EQ(head.find("ArchAccUnifiedRegs") != std::string::npos, limits.agprFile == AgprFile::Unified);
    EXPECT_EQ(head.find("HasWave32") != std::string::npos, limits.supportsWaveSize(32));
  }
  EXPECT_GT(compared, 0);
}

TEST(Limits, FiguresThatWouldBreakTheArithmeticAreRefused) {
  const std::string shipped = readText(sourcePath("data/gfx942.yaml"));
  const std::tuple<const char*, const char*, const char*> edits[] = {
      {"simds_per_cu: 4", "simds_per_cu: 0", "simds_per_cu"},
      {"lds_allocation_granule_bytes: 512", "lds_allocation_granule_bytes: 0", "lds_allocation_granule_bytes"},
      {"allocation_granule_vgprs: 8", "allocation_granule_vgprs: 0", "allocation_granule_vgprs"},
      {"lds_bytes_per_workgroup: 65536", "lds_bytes_per_workgroup: 4294967295", "lds_bytes_per_workgroup"},
      {"lds_bytes_per_cu: 65536", "lds_bytes_per_cu: 65535", "lds_bytes_per_cu is 65535, too little"},
      {"lds_allocation_granule_bytes: 512", "lds_allocation_granule_bytes: 1280", "in whole granules, is 66560"},
      {"simds_per_cu: 4",
       "simds_per_cu: 4\n  simds_per_wgp: 8\n  max_multi_wave_workgroups_per_wgp: 8\n  lds_bytes_per_wgp: 512",
       "lds_bytes_per_wgp is 512, too little"},
      {"default_wave_size: 64", "default_wave_size: 32", "no wave32 entry"},
      {"simds_per_cu: 4", "simds_per_cu: 4\n  simds_per_wgp: 8", "give all of simds_per_wgp"},
      {"agpr_file: unified", "agpr_file: separate", "agpr_offset_granule_vgprs"},
      {"agpr_file: unified", "agpr_file: none", "max_agprs_per_wave"},
      {"max_sgprs: 96", "max_sgprs: 108", "sgpr_steps"},
      {"max_sgprs: 108", "max_sgprs: 104", "sgpr_steps must end at"},
  };
  for (const auto& [from, to, message] : edits) {
    const TempDir folder;
    const Outcome outcome = runArchdb({"validate", folder.write("gfx942.yaml", replaced(shipped, from, to))});
    EXPECT_NE(outcome.status, 0) << to;
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr(message));
  }
}

} // namespace
} // namespace archdb::test
