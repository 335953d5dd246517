#include "device/discovery.hpp"
#include "device/topology.hpp"

#include <gmock/gmock.h>

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace archdb::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string errorOf(const std::string& topology) { return tryDiscoverDevices({.topology = topology}).error(); }

class ReferenceTrees : public testing::Test {
protected:
  void SetUp() override {
    if (referencePath("kfd").empty())
      GTEST_SKIP() << "ARCHDB_REFERENCE_DIR is not set";
  }
  static std::vector<Device> devicesOf(const std::string& tree) { return listOf(referencePath("kfd/" + tree)).devices; }
};

TEST_F(ReferenceTrees, OfOneKind) {
  struct Row {
    std::string tree;
    std::size_t gpus;
    std::string target;
    std::uint32_t computeUnits, multiprocessors;
  };
  for (const Row& row : {Row{"mi210-x8", 8, "gfx90a:sramecc+", 104, 104},
                         {"mi300x-cpx", 63, "gfx942:sramecc+", 38, 38},
                         {"mi308-cpx", 32, "gfx942:sramecc+", 20, 20},
                         {"vega10-old-kernel", 2, "", 64, 64},
                         {"rx7900xtx", 1, "gfx1100", 96, 48}}) {
    SCOPED_TRACE(row.tree);
    const std::vector<Device> devices = devicesOf(row.tree);
    ASSERT_EQ(devices.size(), row.gpus);
    EXPECT_TRUE(std::ranges::is_sorted(each(devices, &Device::kfdNode)));
    for (const Device& device : devices) {
      EXPECT_EQ(device.target ? device.target->toString() : "", row.target);
      EXPECT_EQ(device.computeUnits, row.computeUnits);
      EXPECT_EQ(device.multiprocessors, row.multiprocessors);
      EXPECT_EQ(device.xccs, 1U);
    }
  }
}

TEST_F(ReferenceTrees, Mixed) {
  const std::vector<Device> devices = devicesOf("mixed");
  EXPECT_THAT(each(devices, &Device::processor),
              ElementsAre("gfx906", "gfx1102", "gfx1032", "gfx942", "gfx950", "gfx1201"));
  EXPECT_THAT(each(devices, &Device::computeUnits), ElementsAre(60, 28, 32, 304, 256, 64));
  EXPECT_THAT(each(devices, &Device::xccs), ElementsAre(1, 1, 1, 8, 8, 1));
  EXPECT_THAT(each(devices, &Device::renderMinor), Each(0U));
  // Two of them have the same address, because they come from different machines.
  EXPECT_THAT(each(devices, &Device::partition), Each(std::nullopt));
  for (const Device& device : devices)
    EXPECT_EQ(device.ldsBytesPerWorkgroup, device.arch().limits().ldsBytesPerWorkgroup);
}

TEST_F(ReferenceTrees, PartitionsShareTheirCard) {
  const std::vector<Device> devices = devicesOf("mi308-cpx");
  for (std::size_t index = 0; index < devices.size(); ++index) {
    EXPECT_EQ(devices[index].partition, index % 4);
    EXPECT_EQ(devices[index].uuid, devices[index / 4 * 4].uuid);
    EXPECT_EQ(devices[index].pciAddress, devices[index / 4 * 4].pciAddress);
  }
  EXPECT_EQ(devices.at(0).vectorCacheBytesPerCu, 32U << 10U);
  EXPECT_EQ(devices.at(0).l2BytesPerXcc, 4U << 20U);
  EXPECT_EQ(devices.at(0).l3Bytes, 64U << 20U);
  EXPECT_EQ(devicesOf("mi300x-cpx").at(7).partition, 7U);
}

TEST(Kfd, ReadsEveryFigure) {
  const Device device = listOf(fixture("desktop")).devices.at(1);
  EXPECT_EQ(device.index, 1);
  EXPECT_EQ(device.target, GPUArchitectureTarget::fromString("gfx1100"));
  EXPECT_EQ(device.arch(), Arch::load("gfx1100"));
  EXPECT_EQ(device.uuid, "GPU-fedcba9876543210");
  EXPECT_EQ(toString(device.pciAddress.value()), "0000:03:00.0");
  EXPECT_EQ(device.renderMinor, 128U);
  EXPECT_EQ(device.partition, std::nullopt);
  EXPECT_EQ(device.computeUnits, 84U);
  EXPECT_EQ(device.wgps, 42U);
  EXPECT_EQ(device.multiprocessors, 42U);
  EXPECT_EQ(device.xccs, 1U);
  EXPECT_EQ(device.memoryBytes, 20ULL << 30U);
  EXPECT_EQ(device.vectorCacheBytesPerCu, 32U << 10U);
  EXPECT_EQ(device.l2BytesPerXcc, 6U << 20U);
  EXPECT_EQ(device.l3Bytes, 80U << 20U);
  EXPECT_EQ(device.maxClockMhz, 2400U);
  EXPECT_EQ(device.integrated, false);
}

TEST(Kfd, WhatIsMissingIsUnknown) {
  const Device device = listOf(fixture("desktop")).devices.at(0);
  EXPECT_EQ(device.name, std::nullopt);
  EXPECT_EQ(device.l2BytesPerXcc, std::nullopt);
  EXPECT_EQ(device.uuid, "GPU-XX");

  const Device old = listOf(Topology().addGpu(0, {{"local_mem_size", 1U << 30U}}).path()).devices.at(0);
  EXPECT_EQ(old.processor, std::nullopt);
  EXPECT_EQ(old.memoryBytes, std::nullopt);
  EXPECT_EQ(old.integrated, std::nullopt);
  EXPECT_THAT(old.tryArch().error(), HasSubstr("too old"));
}

TEST(Kfd, NamesProcessors) {
  Topology topology;
  topology.addGpu(90010, {{"capability", 0x04000000}}).addGpu(90010).addGpu(90012, {{"capability", 0x04000000}});
  std::vector<std::string> targets;
  for (const Device& device : listOf(topology.path()).devices)
    targets.push_back(device.target.value().toString());
  EXPECT_THAT(targets, ElementsAre("gfx90a:sramecc+", "gfx90a:sramecc-", "gfx90c"));
}

TEST(Kfd, ListsUnknownProcessorsAndSkipsUnknownKeys) {
  const std::vector<Device> devices = listOf(fixture("future")).devices;
  EXPECT_THAT(each(devices, &Device::processor), ElementsAre("gfx1317", "gfx941"));
  EXPECT_THAT(each(devices, &Device::multiprocessors), ElementsAre(32, 304));
  EXPECT_THAT(devices.at(1).tryArch().error(), HasSubstr("gfx941"));
}

TEST(Kfd, TellsApus) {
  Topology topology;
  topology.addGpu(110003).addGpu(110002).addGpu(0, {{"cpu_cores_count", 4}});
  topology.addGpu(90402, {{"device_id", 0x74a0}}).addGpu(90402, {{"device_id", 0x74a1}}).addGpu(90402);
  EXPECT_THAT(each(listOf(topology.path()).devices, &Device::integrated),
              ElementsAre(true, false, true, true, false, std::nullopt));
}

TEST(Kfd, SortsNodesAsNumbersAndFindsPartitions) {
  Topology topology;
  for (std::uint64_t index = 0; index < 12; ++index)
    topology.addGpu(90402, {{"location_id", 0x500 + index / 4 * 0x100 + index % 4}, {"unique_id", 1 + index / 4}});
  const std::vector<Device> devices = listOf(topology.path()).devices;
  EXPECT_THAT(each(devices, &Device::kfdNode), ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
  EXPECT_THAT(each(devices, &Device::partition), ElementsAre(0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3));
  EXPECT_EQ(toString(devices.at(11).pciAddress.value()), "0000:07:00.0");
}

/// The address and partition of each GPU, in a slot where these functions have these unique ids.
std::string placesOf(std::uint64_t deviceId, std::uint64_t xccs,
                     const std::vector<std::pair<std::uint64_t, std::uint64_t>>& nodes) {
  Topology topology;
  for (const auto& [function, id] : nodes)
    topology.addGpu(90402,
                    {{"location_id", 0x500 + function}, {"unique_id", id}, {"device_id", deviceId}, {"num_xcc", xccs}});
  std::string text;
  for (const Device& device : listOf(topology.path()).devices)
    text += toString(device.pciAddress.value()).substr(5) +
            (device.partition ? " part " + std::to_string(*device.partition) : "") + ";";
  return text;
}

TEST(Kfd, TellsPartitionsFromPciFunctions) {
  constexpr std::uint64_t mi300x = 0x74a1;
  constexpr std::uint64_t virtualFunction = 0x74b5;
  EXPECT_EQ(placesOf(mi300x, 4, {{0, 7}, {1, 8}}), "05:00.0 part 0;05:00.0 part 1;");
  EXPECT_EQ(placesOf(mi300x, 1, {{3, 7}}), "05:00.0 part 3;");
  EXPECT_EQ(placesOf(mi300x, 8, {{0, 7}, {1, 8}}), "05:00.0;05:00.1;");
  EXPECT_EQ(placesOf(mi300x, 4, {{3, 7}}), "05:00.3;");
  EXPECT_EQ(placesOf(mi300x, 4, {{0, 7}, {0, 7}}), "05:00.0;05:00.0;");
  EXPECT_EQ(placesOf(virtualFunction, 1, {{0, 7}, {1, 8}}), "05:00.0;05:00.1;");
  EXPECT_EQ(placesOf(virtualFunction, 1, {{0, 0}, {1, 0}}), "05:00.0;05:00.1;");
  EXPECT_EQ(placesOf(virtualFunction, 1, {{3, 7}}), "05:00.3;");
  // An MI300A has 6 XCCs, and an MI308X, which the catalogue lacks, has 4.
  EXPECT_EQ(placesOf(0x74a0, 1, {{5, 7}}) + placesOf(0x74a0, 1, {{6, 7}}), "05:00.0 part 5;05:00.6;");
  EXPECT_EQ(placesOf(0x74a2, 1, {{3, 7}}) + placesOf(0x74a2, 1, {{4, 7}}), "05:00.0 part 3;05:00.4;");
}

TEST(Kfd, ReadsWhatOnlyALaterNodeHas) {
  Topology topology;
  for (int gpu = 0; gpu < 4; ++gpu)
    topology.addGpu(90402, {{"mem_banks_count", 1}, {"caches_count", 1}});
  topology.write("nodes/3/name", "third\n");
  topology.write("nodes/3/mem_banks/0/properties", "heap_type 1\nsize_in_bytes 4096\n");
  topology.write("nodes/3/caches/0/properties", "level 2\nsize 8\n");
  const std::vector<Device> devices = listOf(topology.path()).devices;
  EXPECT_THAT(each(devices, &Device::name), ElementsAre(std::nullopt, std::nullopt, "third", std::nullopt));
  EXPECT_EQ(devices.at(2).memoryBytes, 4096U);
  EXPECT_EQ(devices.at(2).l2BytesPerXcc, 8192U);
}

TEST(Kfd, ContainersRenumber) {
  const DeviceList list = listOf(fixture("container"), {{"HSA_OVERRIDE_GFX_VERSION_1", "9.0.8"}});
  EXPECT_THAT(each(list.devices, &Device::kfdNode), ElementsAre(3));
  EXPECT_EQ(list.devices.at(0).index, 0);
  EXPECT_EQ(list.devices.at(0).processor, "gfx908");
  EXPECT_THAT(each(list.hidden, &HiddenDevice::hiddenBy),
              ElementsAre(HasSubstr("No such file"), HasSubstr("node 1 can't be read: Operation not permitted")));
}

TEST(Kfd, ChecksTheDeviceFilesOfARunningMachineOnly) {
  Topology machine;
  machine.addGpu(90010).addGpu(90010);
  const DeviceQuery query{.environment = Variables()};
  const device::KfdPaths paths{machine.path(), machine / "dev"};
  EXPECT_EQ(listOf(machine.path()).devices.size(), 2U);
  EXPECT_THAT(device::discover(query, paths).reason, HasSubstr("dev/kfd can't be opened"));

  machine.write("dev/kfd", "");
  const std::string render = machine.write("dev/dri/renderD129", "");
  const DeviceList list = device::discover(query, paths);
  EXPECT_THAT(each(list.devices, &Device::renderMinor), ElementsAre(129));
  EXPECT_THAT(list.hidden.at(0).hiddenBy, HasSubstr("renderD128"));

  // A recording keeps what hid the device.
  device::record(machine / "copy", query, paths);
  EXPECT_THAT(each(listOf(machine / "copy").devices, &Device::renderMinor), ElementsAre(129));

  // Nothing is forbidden to root, so root asks as another user.
  for (const std::string& path : {machine.path(), machine / "dev/kfd"})
    std::filesystem::permissions(path, std::filesystem::perms::all);
  std::filesystem::permissions(render, std::filesystem::perms::none);
  const uid_t user = ::geteuid();
  ASSERT_TRUE(user != 0 || ::seteuid(65534) == 0);
  const std::string reason = device::discover(query, paths).reason;
  ASSERT_EQ(::seteuid(user), 0);
  EXPECT_THAT(reason, HasSubstr("Permission denied; get permission by joining its group"));
}

TEST(Kfd, SaysWhyThereIsNoGpu) {
  const Topology cpuOnly;
  EXPECT_THAT(listOf(cpuOnly.path()).reason, HasSubstr("lists no GPU"));
  const DeviceList list = device::discover({.source = DeviceSource::Kfd}, {cpuOnly / "absent"});
  EXPECT_THAT(list.devices, IsEmpty());
  EXPECT_THAT(list.reason, HasSubstr("no driver"));
  EXPECT_THAT(errorOf(cpuOnly / "absent"), HasSubstr("give the folder that holds `nodes`"));
}

TEST(Kfd, ReadsFilesAsPeopleSaveThem) {
  const Topology topology;
  topology.write("nodes/1/properties", "\xef\xbb\xbfsimd_count  240 \r\n\r\n# r\xc3\xa9sum\xc3\xa9\r\n simd_per_cu\t4");
  EXPECT_EQ(listOf(topology.path()).devices.at(0).computeUnits, 60U);
}

TEST(Kfd, RefusesMalformedFiles) {
  using namespace std::string_literals;
  const std::pair<std::string, std::string> cases[] = {
      {"simd_count 4\nsimd_per_cu 0\n", "nodes/1/properties: simd_per_cu is missing, 0"},
      {"simd_count 4\n", "simd_per_cu is missing"},
      {"cpu_cores_count 0\n", "simd_count is missing"},
      {"\nsimd_count four\n", "properties:2: simd_count takes a number from 0 to 4294967295, not \"four\""},
      {"simd_count -4\n", "takes a number"},
      {"simd_count 4294967296\n", "takes a number"},
      {"unique_id 18446744073709551616\n", "takes a number"},
      {"simd_count 4\nsimd_count 8\n", "properties:2: simd_count appears twice"},
      {"mem_banks_count 4000000000\n", "from 0 to 1024"},
      {"\xff\xfes\0i\0m\0"s, "in ASCII"},
      {std::string(65537, '\n'), "larger than the limit of 65536 bytes"},
  };
  for (const auto& [text, message] : cases) {
    const Topology topology;
    topology.write("nodes/1/properties", text);
    EXPECT_THAT(errorOf(topology.path()), HasSubstr(message));
  }
}

TEST(Kfd, NeitherWaitsForAPipeNorReadsWithoutEnd) {
  const Topology topology;
  for (int node = 1; node < 4096; ++node)
    std::filesystem::create_symlink("none", topology / ("nodes/" + std::to_string(node)));
  const std::string properties = topology / "nodes/0/properties";
  std::filesystem::remove(properties);
  ASSERT_EQ(::mkfifo(properties.c_str(), 0600), 0);
  EXPECT_EQ(listOf(topology.path()).hidden.size(), 4096U);
  topology.write("nodes/4096", "");
  EXPECT_THAT(errorOf(topology.path()), HasSubstr("limit of 4096"));
}

TEST(Recording, GivesTheSameDevicesWithOtherIds) {
  const TempDir folder;
  recordDevices(folder / "new/copy",
                {.topology = fixture("desktop"), .environment = Variables{{"ROCR_VISIBLE_DEVICES", "GPU-FEDCB,0"}}});
  std::vector<Device> expected = listOf(fixture("desktop")).devices;
  expected.at(1).uuid = "GPU-0000000000000001";
  EXPECT_EQ(listOf(folder / "new/copy").devices, expected);
  EXPECT_EQ(readText(folder / "new/copy/environment"), "ROCR_VISIBLE_DEVICES=GPU-0000000000000001,0\n");

  recordDevices(folder / "container", {.topology = fixture("container")});
  EXPECT_EQ(each(listOf(folder / "container").hidden, &HiddenDevice::hiddenBy),
            each(listOf(fixture("container")).hidden, &HiddenDevice::hiddenBy));
}

TEST(Recording, KeepsSharedIdsSharedAndMalformedFiles) {
  Topology machine;
  machine.addGpu(90402, {{"unique_id", 777777}, {"hive_id", 888888}}).addGpu(90402, {{"unique_id", 777777}});
  machine.write("nodes/3/properties", "simd_count x\n");
  recordDevices(machine / "copy", {.topology = machine.path()});
  EXPECT_THAT(readText(machine / "copy/nodes/1/properties"), HasSubstr("hive_id 1\n"));
  EXPECT_THAT(readText(machine / "copy/nodes/1/properties"), HasSubstr("unique_id 2\n"));
  EXPECT_THAT(readText(machine / "copy/nodes/2/properties"), HasSubstr("unique_id 2\n"));
  EXPECT_THAT(errorOf(machine / "copy"), HasSubstr("simd_count takes a number"));
}

TEST(Recording, LeavesAFolderInUseAlone) {
  const TempDir folder;
  folder.write("used/file", "mine");
  EXPECT_THAT(tryRecordDevices(folder / "used", {.topology = fixture("desktop")}).error(), HasSubstr("new or empty"));
  EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}), 2);
}

} // namespace
} // namespace archdb::test
