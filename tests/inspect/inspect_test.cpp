#include "binaries.hpp"

#include "archdb-inspect/code_object.hpp"
#include "support/text.hpp"
#include "testing/gpu_properties.hpp"
#include "testing/target_ids.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace archdb::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

constexpr const char* mixed = "gfx11-generic,gfx90a:xnack-";
constexpr const char* mixedListed = "gfx11-generic gfx90a:xnack-";

TEST(Inspect, ReadsEveryKindOfFileThatClangWrites) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"-DLIGHT_ONLY"}, "executable executable"},
      {{"-DLIGHT_ONLY", "--offload-compress"}, "executable executable"},
      {{"-DLIGHT_ONLY", "--cuda-device-only"}, "executable executable"},
      {{"-DLIGHT_ONLY", "-fgpu-rdc"}, "bitcode bitcode"},
      {{"-DLIGHT_ONLY", "-fgpu-rdc", "--offload-new-driver"}, "bitcode bitcode"},
      {{"-DLIGHT_ONLY", "--target=x86_64-pc-windows-msvc", "-fno-PIC"}, "executable executable"},
  };
  for (const auto& [flags, formats] : cases) {
    const std::string path = compiled(mixed, flags);
    EXPECT_EQ(listed(path), mixedListed) << flags.back();
    EXPECT_EQ(listed(path, "format"), formats) << flags.back();
    EXPECT_EQ(runInspect({path, "--for", "gfx1151"}).status, 0) << flags.back();
  }
}

TEST(Inspect, TakesABareCodeObjectsTargetFromItsHeader) {
  for (const char* target : {"gfx803", "gfx942", "gfx90a:sramecc+:xnack-", "gfx9-4-generic:sramecc-:xnack+"})
    EXPECT_EQ(listed(codeObject(target)), target);
  EXPECT_EQ(listed(codeObject("gfx942", "-mcode-object-version=4"), "code_object_version"), "4");

  // Version 3 has one bit for each feature; no supported clang writes it, so the header is edited.
  std::string old = readText(codeObject("gfx90a:sramecc+:xnack-"));
  old[8] = 1;
  old[49] = 1;
  EXPECT_EQ(listed(binaries().write("v3", old)), "gfx90a:sramecc-:xnack+");
}

TEST(Inspect, ReadsALabelAsClangDoes) {
  for (const char* id : cornerTargetIds) {
    const auto key = inspect::describe({.target = id}).key;
    EXPECT_EQ(key ? std::optional(key->toString()) : std::nullopt, clangsTargetId(id)) << id;
  }
}

TEST(Inspect, ListsAProcessorThatArchdbLacks) {
  std::string code = replaced(readText(codeObject("gfx942")), "amdhsa--gfx942", "amdhsa--gfx940");
  code[48] = 0x40;
  const std::string path = binaries().write("gfx940", code);
  EXPECT_EQ(listed(path), "gfx940");
  EXPECT_EQ(runInspect({path, "--for", "gfx940:xnack-"}).status, 0);
  EXPECT_EQ(runInspect({path, "--for", "gfx942"}).status, 1);
  EXPECT_EQ(runInspect({path, "--for", "gfx943"}).status, 2);
  EXPECT_TRUE(inspectJson({path, "--kernels"})["kernels"][0]["waves_per_simd"].is_null());
}

TEST(Inspect, FindsEveryBundleOfALibraryOrArchive) {
  const std::string first = compiled(mixed, {"-DLIGHT_ONLY", "--offload-compress"});
  const std::string second = compiled("gfx1100", {"-DLIGHT_ONLY", "-Dlight=other"});
  binaries().write("readme.txt", "no code");
  make({"ld.lld-22", "-shared", first, second, "-o", "lib.so"});
  make({"ld.lld-22", "--unresolved-symbols=ignore-all", "-e", "0", first, second, "-o", "program"});
  make({"llvm-ar-22", "rc", "lib.a", first, "readme.txt", second});
  make({"llvm-ar-22", "rcT", "thin.a", first, second});
  for (const char* name : {"lib.so", "program", "lib.a", "thin.a"}) {
    const std::string path = binaries() / name;
    EXPECT_EQ(listed(path), "gfx11-generic gfx90a:xnack- gfx1100") << name;
    EXPECT_EQ(listed(path, "compressed"), "true true false") << name;
    EXPECT_THAT(runInspect({path, "--for", "gfx1100"}).out, HasSubstr("gfx1100: loads gfx11-generic, gfx1100\n"));
    const Outcome partly = runInspect({path, "--for", "gfx1101"});
    EXPECT_EQ(partly.status, 1);
    EXPECT_THAT(partly.out, AllOf(HasSubstr("in only 1 of 2 bundles"), HasSubstr("add --offload-arch=gfx1101\n")));
  }
}

TEST(Inspect, SaysWhatItCannotLookInto) {
  make({"llvm-ar-22", "rc", "lto.a", compiled("gfx942", {"-DLIGHT_ONLY", "-flto"})});
  EXPECT_THAT(runInspect({binaries() / "lto.a"}).err, HasSubstr("is LLVM bitcode, which is not looked into"));
}

TEST(Inspect, GivesNoVerdictOnWhatItDidNotRead) {
  const std::string lto = compiled("gfx942", {"-DLIGHT_ONLY", "-flto"});
  const std::string plain = compiled(mixed, {"-DLIGHT_ONLY"});
  make({"llvm-ar-22", "rc", "unread.a", lto});
  make({"llvm-ar-22", "rc", "half.a", plain, lto});
  make({"ld.lld-22", "-shared", plain, "-o", "stripped.so"});
  make({"llvm-objcopy-22", "--strip-sections", "stripped.so"});
  for (const char* name : {"unread.a", "half.a", "stripped.so"}) {
    const Outcome outcome = runInspect({binaries() / name, "--for", "gfx1100"});
    EXPECT_EQ(outcome.status, 2) << name;
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("gfx1100: can't tell\n"), testing::Not(HasSubstr("--offload-arch"))));
    EXPECT_EQ(runInspect({binaries() / name}).status, 0) << name;
  }
  EXPECT_THAT(runInspect({binaries() / "half.a", "--for", "gfx1100", "--json"}).out, HasSubstr("\"loads\": null"));
  EXPECT_EQ(runInspect({binaries() / "half.a", "--for", "gfx1100,gfx942"}).status, 1);
}

TEST(Inspect, JudgesTheHeader) {
  struct Case {
    std::size_t offset;
    char value;
    int status;
    const char* text;
  };
  for (const auto& [offset, value, status, text] : {Case{8, 4, 0, "loads gfx11-generic"},
                                                    {8, 3, 1, "version 5 can't hold"},
                                                    {8, 1, 1, "version 3 can't hold"},
                                                    {8, 100, 2, "can't tell\n  gfx11-generic: code object version 102"},
                                                    {5, 2, 1, "little-endian"},
                                                    {16, 4, 1, "its ELF type is 4"},
                                                    {51, 0, 1, "lacks the generic target's version"}}) {
    std::string code = readText(codeObject("gfx11-generic", "-mcode-object-version=6"));
    code[offset] = value;
    const std::string path = binaries().write("header", code);
    const Outcome outcome = runInspect({path, "--for", "gfx1100"});
    EXPECT_EQ(outcome.status, status) << text;
    EXPECT_THAT(outcome.out, HasSubstr(text));
    EXPECT_EQ(runInspect({path, "--for", "gfx942"}).status, 1) << text;
  }
}

TEST(Inspect, AnUnknownGenericTargetMayLoadOnItsGeneration) {
  const std::string bitcode = binaries().write("bitcode", "BC\xc0\xde");
  // The bundler drops a target that it does not know.
  const std::string bundle = bundled({{"hip-amdgcn-amd-amdhsa--gfx10-3-generic", bitcode}});
  const std::string path = binaries().write("newer", replaced(bundle, "gfx10-3", "gfx11-9"));
  EXPECT_THAT(runInspect({path, "--for", "gfx1100"}).out, HasSubstr("gfx1100: can't tell"));
  EXPECT_EQ(runInspect({path, "--for", "gfx942"}).status, 1);
}

TEST(Inspect, SaysWhyThereIsNoVerdict) {
  const Outcome outcome = run({builtProgram("archdb-inspect"), codeObject("gfx942"), "--topology",
                               sourcePath("tests/device/topologies/desktop")},
                              {.environment = {"ROCR_VISIBLE_DEVICES="}});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("no GPU to give a verdict for"), HasSubstr("ROCR_VISIBLE_DEVICES")));
}

TEST(Inspect, AFileWithoutGpuCodeIsNoError) {
  EXPECT_EQ(listed(builtProgram("archdb")), "");
  const Outcome outcome = runInspect({builtProgram("archdb"), "--for", "gfx942"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("no GPU code"));
}

TEST(Inspect, ExplainsWhyNothingLoads) {
  const std::string path = compiled(mixed, {"-DLIGHT_ONLY"});
  const std::vector<std::array<const char*, 3>> cases = {
      {"gfx942:xnack-", "no code for gfx942 or gfx9-4-generic, only for gfx11-generic, gfx90a:xnack-", "gfx942"},
      // Plain gfx90a would conflict with the target that the build has.
      {"gfx90a:sramecc+:xnack+", "needs xnack off, and the device has it on", "gfx90a:xnack+"},
      {"gfx90a", "gfx90a:xnack-: loads gfx90a:xnack-\ngfx90a:xnack+: no code object would load", "gfx90a:xnack+"},
  };
  for (const auto& [device, reason, advice] : cases) {
    const Outcome outcome = runInspect({path, "--for", device});
    EXPECT_EQ(outcome.status, 1) << device;
    EXPECT_THAT(outcome.out, AllOf(HasSubstr(reason), HasSubstr(std::string("add --offload-arch=") + advice + "\n")));
  }
  EXPECT_EQ(runInspect({compiled("gfx90a:xnack+,gfx90a:xnack-", {"-DLIGHT_ONLY"}), "--for", "gfx90a"}).status, 0);
  EXPECT_THAT(runInspect({path, "--for", "gfx1100:xnack+"}).err, HasSubstr("has no xnack setting"));
}

TEST(Inspect, SpirvIsTheLastResort) {
  const std::string spirv = binaries().write("spirv", littleEndian(0x07230203, 20));
  const std::string path =
      binaries().write("mixed", bundled({{"hip-spirv64-amd-amdhsa--amdgcnspirv", spirv},
                                         {"hipv4-amdgcn-amd-amdhsa--gfx942", codeObject("gfx942")}}));
  const auto verdicts = inspectJson({path, "--for", "gfx942,gfx1100"})["verdicts"];
  EXPECT_EQ(verdicts[0]["chosen"][0], "gfx942");
  EXPECT_EQ(verdicts[1]["chosen"][0], "amdgcnspirv");
}

TEST(Inspect, CodeUnderAFalseLabelDoesNotLoad) {
  const std::string path =
      binaries().write("false", bundled({{"hipv4-amdgcn-amd-amdhsa--gfx950", codeObject("gfx942")}}));
  const Outcome outcome = runInspect({path, "--for", "gfx950"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("its ELF header says gfx942"));
}

TEST(Inspect, JudgesTheMachinesGpusByDefault) {
  const TempDir machine;
  machine.write("nodes/0/properties", gpuProperties(110001));
  machine.write("nodes/1/properties", gpuProperties(100300));
  const Outcome outcome = runInspect({compiled(mixed, {"-DLIGHT_ONLY"}), "--topology", machine.path()});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("gfx1101: loads gfx11-generic\ngfx1030: no code object would load"));
}

/// What the compiler itself reports for each kernel.
std::map<std::string, std::map<std::string, std::string>> remarksFor(const std::string& target,
                                                                     const std::string& flag) {
  const Outcome outcome = make({"clang++-22", "-x", "hip", "-nogpulib", "-nogpuinc", "-O1", "-c", "--cuda-device-only",
                                "--offload-arch=" + target, flag, "-Rpass-analysis=kernel-resource-usage",
                                sourcePath("tests/inspect/kernels.hip"), "-o", "remarked"});
  std::map<std::string, std::map<std::string, std::string>> remarks;
  std::string kernel;
  for (const std::string& line : linesOf(outcome.err)) {
    const auto parts = split(line, ":");
    if (line.find("remark:") == std::string::npos)
      continue;
    const std::string key(trim(parts.end()[-2]));
    const std::string value(split(trim(parts.back()), " ").front());
    kernel = key == "Function Name" ? value : kernel;
    remarks[kernel][key] = value;
  }
  return remarks;
}

TEST(Kernels, AgreeWithTheCompilersRemarks) {
  const std::vector<std::pair<std::string, std::string>> builds = {{"gfx810", "-O1"},
                                                                   {"gfx908", "-O1"},
                                                                   {"gfx942", "-O1"},
                                                                   {"gfx1250", "-O1"},
                                                                   {"gfx1100", "-mcumode"},
                                                                   {"gfx1100", "-mwavefrontsize64"},
                                                                   {"gfx1030", "-mcode-object-version=4"}};
  for (const auto& [target, flag] : builds) {
    auto remarks = remarksFor(target, flag);
    const auto kernels = inspectJson({binaries() / "remarked", "--kernels", "--for", target})["kernels"];
    ASSERT_EQ(kernels.size(), 6U);
    int previous = 0;
    for (const auto& kernel : kernels) {
      SCOPED_TRACE(kernel.dump());
      auto& expected = remarks[kernel["name"]];
      EXPECT_EQ(kernel["waves_per_simd"].dump(), expected["Occupancy [waves/SIMD]"]);
      EXPECT_EQ(kernel["sgprs"].dump(), expected["TotalSGPRs"]);
      EXPECT_EQ(kernel["agprs"].dump(), expected.contains("AGPRs") ? expected["AGPRs"] : "0");
      EXPECT_EQ(kernel["lds_bytes_per_workgroup"].dump(), expected["LDS Size [bytes/block]"]);
      EXPECT_EQ(kernel["scratch_bytes_per_thread"].dump(), expected["ScratchSize [bytes/lane]"]);
      EXPECT_LE(std::exchange(previous, kernel["waves_per_simd"].get<int>()), kernel["waves_per_simd"].get<int>());
    }
  }
}

TEST(Kernels, NameTheLimitAndUseTheDevicesRegisterFile) {
  std::map<std::string, nlohmann::json> kernels;
  const auto report = inspectJson({compiled("gfx908,gfx11-generic"), "--kernels", "--for", "gfx908,gfx1100,gfx1102"});
  for (const auto& kernel : report["kernels"])
    kernels[kernel["name"].get<std::string>() + " " + kernel["processor"].get<std::string>()] = kernel;
  EXPECT_EQ(kernels["manyVgprs gfx908"]["vgprs"], 130);
  EXPECT_EQ(kernels["manyVgprs gfx908"]["limited_by"], "vgprs");
  EXPECT_EQ(kernels["manyAgprs gfx908"]["limited_by"], "agprs");
  EXPECT_EQ(kernels["muchLds gfx908"]["limited_by"], "lds");
  EXPECT_EQ(kernels["light gfx908"]["limited_by"], "wave_slots");
  EXPECT_EQ(kernels["manyVgprs gfx1100"]["waves_per_simd"], 1536 / 144);
  EXPECT_EQ(kernels["manyVgprs gfx1102"]["waves_per_simd"], 1024 / 144);
}

TEST(DebiansRocrand, HoldsItsSevenTargets) {
  const std::string path = "/usr/lib/x86_64-linux-gnu/librocrand.so.1.1";
  if (!std::filesystem::exists(path))
    GTEST_SKIP() << "librocrand1 5.3 is not installed";
  EXPECT_EQ(listed(path), "gfx1030 gfx803 gfx900:xnack- gfx906:xnack- gfx908:xnack- gfx90a:xnack+ gfx90a:xnack-");
  const Outcome outcome = runInspect({path, "--for", "gfx1100"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("no code for gfx1100"), HasSubstr("--offload-arch=gfx1100")));
  const auto kernels = inspectJson({path, "--kernels", "--for", "gfx90a:xnack-"})["kernels"];
  ASSERT_FALSE(kernels.empty());
  EXPECT_GE(kernels[0]["waves_per_simd"], 1);
}

} // namespace
} // namespace archdb::test
