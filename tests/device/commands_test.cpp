#include "device/topology.hpp"
#include "testing/target_ids.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace archdb::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

Outcome archdb(const Words& arguments, const Words& environment = {}) {
  return runArchdb(arguments, {.environment = environment});
}

json jsonOf(Words arguments, const Words& environment = {}) {
  arguments.emplace_back("--json");
  const Outcome outcome = archdb(arguments, environment);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return json::parse(outcome.out);
}

/// The value of one key in each item, as JSON text.
std::string column(const json& items, const std::string& key) {
  json values = json::array();
  for (const json& item : items)
    values.push_back(item.at(key));
  return values.dump();
}

TEST(DevicesCommand, ListsAndSelects) {
  const json devices = jsonOf({"devices", "--topology", fixture("desktop")});
  EXPECT_EQ(column(devices, "index"), "[0,1]");
  EXPECT_EQ(column(devices, "processor"), R"(["gfx1036","gfx1100"])");
  EXPECT_EQ(column(devices, "target"), R"(["gfx1036","gfx1100"])");
  EXPECT_EQ(column(devices, "compute_units"), "[2,84]");
  EXPECT_EQ(column(devices, "multiprocessors"), "[1,42]");
  EXPECT_EQ(column(devices, "render_minor"), "[129,128]");
  EXPECT_EQ(column(devices, "source"), R"(["kfd","kfd"])");
  EXPECT_EQ(column(jsonOf({"devices", "--topology", fixture("desktop"), "--select", "!hip:0"}), "index"), "[1]");
  EXPECT_EQ(column(jsonOf({"devices", "--topology", fixture("desktop"), "--preferred"}), "index"), "[1]");
  EXPECT_EQ(archdb({"devices", "--topology", fixture("desktop"), "--select", "gpu"}).status, 2);
}

TEST(DevicesCommand, SyclObeysItsVariable) {
  const Words command = {"devices", "--topology", fixture("desktop"), "--runtime", "sycl"};
  EXPECT_EQ(archdb(command).out, "hip:gpu:0\nhip:gpu:1\n");
  EXPECT_EQ(archdb(command, {"ONEAPI_DEVICE_SELECTOR=*:1"}).out, "hip:gpu:1\n");
  EXPECT_THAT(archdb(command, {"ONEAPI_DEVICE_SELECTOR=1"}).err, HasSubstr("error: ONEAPI_DEVICE_SELECTOR"));
}

TEST(DevicesCommand, ExplainsWhatIsHidden) {
  const Words hiding = {"HIP_VISIBLE_DEVICES=1"};
  const Outcome none = archdb({"devices", "--topology", fixture("container"), "--json"}, hiding);
  EXPECT_EQ(none.status, 0);
  EXPECT_EQ(none.out, "[]\n");
  EXPECT_THAT(none.err, HasSubstr("HIP_VISIBLE_DEVICES=\"1\" selects none"));

  const json all = jsonOf({"devices", "--topology", fixture("container"), "--all"});
  EXPECT_EQ(column(all, "index"), "[0,null,null]");
  EXPECT_EQ(column(all, "compute_units"), "[104,104,null]");
  EXPECT_THAT(archdb({"devices", "--topology", fixture("desktop"), "--all"}, hiding).out,
              testing::ContainsRegex("gfx1036.*HIP_VISIBLE_DEVICES"));
  EXPECT_THAT(archdb({"devices", "--topology", fixture("desktop")}, {"HSA_OVERRIDE_GFX_VERSION=10.3.0"}).out,
              HasSubstr("gfx1030 (really gfx1100)"));
}

TEST(DevicesCommand, NamesStayText) {
  Topology topology;
  topology.addGpu(90010).write("nodes/1/name", "a\"\x1b[2J\nb\xff");
  EXPECT_EQ(jsonOf({"devices", "--topology", topology.path()}).at(0).at("name"), "a\"\x1b[2J\nb\ufffd");
  const Outcome table = archdb({"devices", "--topology", topology.path()});
  EXPECT_THAT(table.out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(linesOf(table.out).size(), 2U);
}

TEST(CtestResourcesCommand, HasAKeyForEachProcessorAndOneForAll) {
  Topology topology;
  topology.addGpu(90010, {{"capability", 0x04000000}}).addGpu(110000).addGpu(0).addGpu(90010);
  const json expected = json::parse(R"({"version": {"major": 1, "minor": 0}, "local": [{
      "gfx1100": [{"id": "1"}], "gfx90a": [{"id": "0"}, {"id": "3"}],
      "gpus": [{"id": "0"}, {"id": "1"}, {"id": "2"}, {"id": "3"}]}]})");
  EXPECT_EQ(jsonOf({"ctest-resources", "--topology", topology.path()}), expected);
  EXPECT_EQ(jsonOf({"ctest-resources", "--topology", topology.path()}, {"ROCR_VISIBLE_DEVICES="}).at("local"),
            json::parse(R"([{"gpus": []}])"));

  const std::string file = topology.write("gpus.json", "old");
  EXPECT_EQ(archdb({"ctest-resources", "--topology", topology / "absent", file}).status, 2);
  const Outcome full = run({"sh", "-c", R"(ulimit -f 0; exec "$@")", "sh", builtProgram("archdb"), "ctest-resources",
                            "--topology", topology.path(), file});
  EXPECT_EQ(full.status, 2);
  EXPECT_EQ(readText(file), "old");
  EXPECT_EQ(archdb({"ctest-resources", "--topology", topology.path(), file}).out, "");
  EXPECT_EQ(json::parse(readText(file)), expected);
}

TEST(CtestRunCommand, RefusesAnAllocationThatDoesNotFit) {
  const Words command = {"ctest-run", "--topology", fixture("desktop"), "--processor", "gfx1100", "true"};
  const auto allocating = [&command](const std::string& value) {
    return archdb(command, {"CTEST_RESOURCE_GROUP_COUNT=1", "CTEST_RESOURCE_GROUP_0_GFX1100=" + value});
  };
  EXPECT_EQ(allocating("id:1,slots:1").status, 0);
  EXPECT_THAT(allocating("id:0,slots:1").err, HasSubstr("no visible gfx1100; run `archdb ctest-resources` again"));
  EXPECT_THAT(allocating("id:card,slots:1").err, HasSubstr("no device index"));
  EXPECT_THAT(archdb(command, {"HIP_VISIBLE_DEVICES=0,GPU-XX,1"}).err, HasSubstr("each visible GPU once"));
}

TEST(CtestRunCommand, RefusesAProcessorThatNothingHas) {
  Topology topology;
  topology.addGpu(90401);
  const auto statusFor = [&](const std::string& processor, const Words& environment = {}) {
    return archdb({"ctest-run", "--topology", topology.path(), "--processor", processor, "true"}, environment).status;
  };
  EXPECT_EQ(statusFor("gfx924"), 2);
  EXPECT_EQ(statusFor("gfx9-4-generic"), 2);
  EXPECT_EQ(statusFor("gfx942"), 77);
  EXPECT_EQ(statusFor("gfx941"), 0);
  EXPECT_EQ(statusFor("gfx941", {"HIP_VISIBLE_DEVICES="}), 77);
}

TEST(DevicesCommand, WarnsOfAnOverrideThatNamesNoKnownProcessor) {
  const Words command = {"devices", "--json", "--topology", fixture("desktop")};
  EXPECT_THAT(archdb(command, {"HSA_OVERRIDE_GFX_VERSION=11.9.0"}).err, HasSubstr("device 0 a gfx1190, which is no"));
  EXPECT_THAT(archdb(command, {"HSA_OVERRIDE_GFX_VERSION_2=11.9.0"}).err, HasSubstr("device 1 a gfx1190"));
  EXPECT_EQ(archdb(command, {"HSA_OVERRIDE_GFX_VERSION=11.0.0"}).err, "");
}

TEST(PartitionCommand, PlansForADeviceOrAProduct) {
  const json plan = jsonOf({"partition", "1", "--topology", fixture("desktop"), "--sizes", "8,64"});
  EXPECT_EQ(column(plan.at("parts"), "mask"), "[[15,0],[4294967280,15]]");
  EXPECT_EQ(plan.at("remainder").at("compute_units"), 12);
  EXPECT_EQ(column(jsonOf({"partition", "mi300x", "--min-cus", "100"}).at("parts"), "compute_units"), "[100,100,100]");
  EXPECT_EQ(archdb({"partition", "rx7900xt", "--min-cus", "7", "--count"}).out, "10\n");
  EXPECT_EQ(archdb({"partition", "rx7900xt", "--min-cus", "7", "--count"}, {"GPU_ENABLE_WGP_MODE=0"}).out, "12\n");
  for (const Words& bad : {Words{"partition", "rx7900xt", "--sizes", "3"},
                           {"partition", "rx7900xt", "--sizes", "4,x"},
                           {"partition", "rx7900xt", "--count"},
                           {"partition", "gfx942"},
                           {"partition", "2", "--topology", fixture("desktop")}})
    EXPECT_EQ(archdb(bad).status, 2) << bad.at(1);
}

TEST(ProductCommands, NeedNoGpu) {
  const json shown = jsonOf({"show", "mi300x"});
  EXPECT_EQ(shown.at("processor"), "gfx942");
  EXPECT_EQ(shown.at("product").at("compute_units"), 304);
  EXPECT_EQ(shown.at("product").at("dies"), 8);
  EXPECT_EQ(shown.at("product").at("memory_gib"), 192);
  EXPECT_THAT(archdb({"show", "mi301x"}).err, HasSubstr("did you mean \"mi300x\""));
  EXPECT_EQ(column(jsonOf({"products", "gfx950"}), "name"), R"(["Instinct MI355X","Instinct MI350X"])");
}

TEST(RealHip, HasNoDeviceOnAMachineWithoutTheDriver) {
  if (std::filesystem::exists("/dev/kfd") || std::filesystem::exists("/dev/dxg"))
    GTEST_SKIP() << "this machine has a driver";
  // HIP does not free what it allocates at start.
  const Outcome outcome = archdb({"devices", "--source", "hip", "--json"}, {"ASAN_OPTIONS=detect_leaks=0"});
  if (outcome.err.find("HIP can't be loaded") != std::string::npos)
    GTEST_SKIP() << outcome.err;
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "[]\n");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("no GPU in HIP "), HasSubstr("no driver")));
}

TEST(WithoutHip, TheKernelAnswers) {
  EXPECT_THAT(archdb({"devices"}, {"ARCHDB_HIP_LIBRARY=none"}).err, HasSubstr("the KFD topology"));
  EXPECT_THAT(archdb({"devices", "--source", "hip"}, {"ARCHDB_HIP_LIBRARY=none"}).err, HasSubstr("error: HIP can't"));
  EXPECT_THAT(archdb({"devices"}, {"ARCHDB_HIP_LIBRARY=/absent.so"}).err, HasSubstr("error: ARCHDB_HIP_LIBRARY"));
  EXPECT_THAT(archdb({"devices"}, {"ARCHDB_HIP_LIBRARY=libm.so.6"}).err, HasSubstr("has no hipGetDevice"));
  EXPECT_THAT(archdb({"devices", "--source", "kfd"}, {"LD_DEBUG=files"}).err,
              AllOf(HasSubstr("libc.so"), Not(HasSubstr("libamdhip64"))));
}

class HipDouble : public testing::Test {
protected:
  void SetUp() override {
    if (!std::filesystem::exists(folderOf(5)))
      GTEST_SKIP() << "the doubles need HIP 5's headers";
  }
  static std::string folderOf(int major) { return buildPath("tests/hip" + std::to_string(major)); }
  static Words with(int major, Words variables = {},
                    const std::string& gpus = sourcePath("tests/device/three_gpus.txt")) {
    variables.push_back("ARCHDB_HIP_LIBRARY=" + folderOf(major) + "/libamdhip64.so");
    variables.push_back("HIP_DOUBLE_DEVICES=" + gpus);
    return variables;
  }
};

TEST_F(HipDouble, IsFoundInRocmPathAndIsTheDefault) {
  const TempDir rocm;
  std::filesystem::create_directory_symlink(folderOf(7), rocm / "lib");
  Words environment = with(7);
  environment.insert(environment.end(), {"ARCHDB_HIP_LIBRARY=", "ROCM_PATH=" + rocm.path()});
  EXPECT_THAT(archdb({"devices"}, environment).err, HasSubstr("from HIP 7.2 (" + rocm.path()));
}

TEST_F(HipDouble, ReadsNamesAsClangDoesAndSkipsWhatItCannot) {
  std::map<std::string, std::string> names = {{"gfx90a:future+:xnack-", "gfx90a:xnack-"}};
  for (const char* id : cornerTargetIds)
    if (const auto canonical = clangsTargetId(id))
      names[id] = *canonical;
  ASSERT_GT(names.size(), 1U);
  const TempDir folder;
  for (const auto& [reported, canonical] : names) {
    const std::string gpus =
        folder.write("gpu", "70221153\n" + reported + " 8 ffff:43:00.0 GPU-XX 1 1 64 1 1 0 A GPU\n");
    EXPECT_EQ(jsonOf({"devices"}, with(7, {}, gpus)).at(0).at("target"), canonical) << reported;
  }
}

TEST_F(HipDouble, AFailingCallIsAnErrorWithHipsMessage) {
  for (const std::string call : {"hipGetDeviceCount", "hipGetDeviceProperties", "hipDeviceGetUuid"}) {
    const Outcome outcome = archdb({"devices"}, with(6, {"HIP_DOUBLE_FAIL=" + call}));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr(call), HasSubstr("the double's message")));
  }
}

TEST_F(HipDouble, AnUnknownLayoutIsRefused) {
  EXPECT_THAT(archdb({"devices"}, with(8)).err, HasSubstr("has no hipGetDevicePropertiesR0600"));
}

TEST_F(HipDouble, TheKernelAddsWhatHipDoesNotTell) {
  Topology machine;
  for (const std::uint64_t location : {0x500, 0x501, 0x502})
    machine.addGpu(90402, {{"location_id", location}, {"unique_id", 7}});
  machine.addGpu(100302).addGpu(100306);
  const std::string gpus = machine.write("hip", "0\n"
                                                "gfx942:xnack- 60 0000:05:00.2 GPU-0000000000000007 1 1 1 1 1 0 A\n"
                                                "gfx942:xnack- 60 0000:05:00.0 GPU-0000000000000007 1 1 1 1 1 0 A\n"
                                                "gfx1030 30 0000:04:00.0 GPU-0000000000000004 1 1 1 1 1 0 B\n");
  for (const int major : {5, 6}) {
    const json all = jsonOf({"devices", "--source", "hip", "--topology", machine.path(), "--all"},
                            with(major, {"ROCR_VISIBLE_DEVICES=2,0,3,4", "HSA_OVERRIDE_GFX_VERSION_4=10.3.0"}, gpus));
    EXPECT_EQ(column(all, "render_minor"), "[130,128,131,129,132]");
    EXPECT_EQ(column(all, "partition"), "[2,0,null,1,null]");
    EXPECT_EQ(column(all, "compute_units"), "[60,60,60,60,60]");
    EXPECT_EQ(all.at(2).at("processor"), "gfx1030");
    EXPECT_EQ(all.at(2).at("real_processor"), "gfx1032");
    EXPECT_THAT(all.at(3).at("hidden_by").dump(), HasSubstr("ROCR_VISIBLE_DEVICES"));
    EXPECT_THAT(all.at(4).at("hidden_by").dump(), HasSubstr("does not list it"));
  }
  EXPECT_THAT(archdb({"devices", "--source", "hip", "--topology", machine.path()}, with(6, {}, "/dev/null")).err,
              HasSubstr("lists none of the kernel's 5"));
}

TEST_F(HipDouble, AnOverrideHidesTheRealNameWithoutTheKernel) {
  EXPECT_EQ(column(jsonOf({"devices"}, with(6, {"HSA_OVERRIDE_GFX_VERSION=11.0.0"})), "real_processor"),
            "[null,null,null]");
}

TEST_F(HipDouble, ReplaysARecording) {
  const TempDir folder;
  json original = jsonOf({"devices", "--record", folder.path()}, with(6));
  json replayed = jsonOf({"devices"}, with(6, {}, folder / "hip"));
  EXPECT_NE(original.at(1).at("uuid"), replayed.at(1).at("uuid"));
  for (json* list : {&original, &replayed})
    for (json& device : *list)
      device.erase("uuid");
  EXPECT_EQ(original, replayed);
}

} // namespace
} // namespace archdb::test
