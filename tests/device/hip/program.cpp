// A HIP program that uses archdb. A process has one HIP, so this runs once for each double, which HIP_DOUBLE names.

#include "device/hip/client.hpp"

#include <archdb/partition.hpp>

#include <gmock/gmock.h>

#include <future>
#include <latch>

namespace archdb::test {
namespace {

using testing::HasSubstr;

const HipClient hip(std::getenv("HIP_DOUBLE"));
const std::string mi210 = "gfx90a:sramecc+:xnack-";

/// Made before archdb's first use, so destroyed after whatever archdb might destroy.
const struct UseAtExit {
  ~UseAtExit() {
    if (deviceArch(0).target().toString() != mi210 || discoverDevices().devices.size() != 3)
      std::_Exit(1);
  }
} useAtExit;

/// The very first use: many threads at once, before main.
const std::vector<std::string> racedTargets = [] {
  constexpr int threads = 12;
  std::latch start(threads);
  std::vector<std::future<Arch>> answers;
  answers.reserve(threads);
  for (int thread = 0; thread < threads; ++thread)
    answers.push_back(std::async(std::launch::async, [&start, thread] {
      start.arrive_and_wait();
      if (thread % 3 == 0)
        return discoverDevices().devices.at(0).arch();
      return thread % 3 == 1 ? deviceArch(0) : currentDeviceArch();
    }));
  std::vector<std::string> targets;
  targets.reserve(threads);
  for (std::future<Arch>& answer : answers)
    targets.push_back(answer.get().target().toString());
  return targets;
}();

bool isHip5() { return discoverDevices().origin.starts_with("HIP 5."); }

TEST(HipProgram, ThreadsRaceBeforeMain) { EXPECT_THAT(racedTargets, testing::Each(mi210)); }

TEST(HipProgram, UsesTheHipThatIsLoaded) {
  EXPECT_THAT(discoverDevices().origin, HasSubstr(std::getenv("HIP_DOUBLE")));
}

TEST(HipProgram, ReadsThisVersionsLayout) {
  const std::vector<Device> devices = discoverDevices().devices;
  const Device& card = devices.at(1);
  EXPECT_EQ(card.source, DeviceSource::Hip);
  EXPECT_EQ(card.name, "Radeon RX 7900 XT");
  EXPECT_EQ(card.processor, "gfx1100");
  EXPECT_EQ(card.uuid, "GPU-fedcba9876543210");
  EXPECT_EQ(toString(card.pciAddress.value()), "ffff:03:00.0");
  EXPECT_EQ(card.multiprocessors, 42U);
  EXPECT_EQ(card.wgps, 42U);
  EXPECT_EQ(card.computeUnits, 84U);
  EXPECT_EQ(card.memoryBytes, 21458059264U);
  EXPECT_EQ(card.ldsBytesPerWorkgroup, 65536U);
  EXPECT_EQ(card.defaultWaveSize, 32U);
  EXPECT_EQ(card.maxClockMhz, 2400U);
  EXPECT_EQ(card.l2BytesPerXcc, 6291456U);
  EXPECT_EQ(card.integrated, false);
  EXPECT_EQ(card.xccs, std::nullopt);
  EXPECT_EQ(devices.at(0).computeUnits, 104U);
  EXPECT_EQ(devices.at(2).target.value().toString(), "gfx941:sramecc+:xnack-");
  EXPECT_EQ(devices.at(2).uuid, "GPU-XX");
  EXPECT_EQ(devices.at(2).integrated, isHip5() ? std::nullopt : std::optional(true));
}

TEST(HipProgram, ArchOfAnIndex) {
  EXPECT_EQ(deviceArch(1), Arch::load("gfx1100"));
  EXPECT_THAT(tryDeviceArch(2).error(), HasSubstr("gfx941"));
  EXPECT_THAT(tryDeviceArch(3).error(), HasSubstr("no device 3: 3 are visible"));
  EXPECT_THAT(tryDeviceArch(-1).error(), HasSubstr("no device -1"));
}

TEST(HipProgram, ArchOfAStream) {
  HipStream created = nullptr;
  hip.setDevice(1);
  hip.createStream(&created);
  for (const int device : {1, 0}) {
    hip.setDevice(device);
    EXPECT_EQ(currentDeviceArch(), deviceArch(device));
    for (const std::uintptr_t implicit : {0, 1, 2})
      EXPECT_EQ(streamArch(reinterpret_cast<HipStream>(implicit)), deviceArch(device)); // NOLINT(*-int-to-ptr)
    EXPECT_EQ(streamArch(created), deviceArch(1));
  }
  hip.destroyStream(created);
  EXPECT_THAT(tryStreamArch(created).error(), HasSubstr("destroyed"));
}

/// The streams are read while the other device is current: the smaller one, for the parts of the larger.
void expectPartsReadBack(int device) {
  hip.setDevice(device);
  const ComputeResource whole = streamComputeResource(nullptr);
  EXPECT_EQ(whole, computeResource(discoverDevices().devices.at(device)));
  ComputeSplit split = splitByCount(whole, 25);
  split.parts.push_back(split.remainder.value());
  split.parts.push_back(splitBySizes(split.parts.at(2), {2, 8}).parts.at(1));
  for (const ComputeResource& part : split.parts) {
    HipStream stream = nullptr;
    hip.setDevice(device);
    hip.createMaskedStream(&stream, part.mask().size(), part.mask().data());
    hip.setDevice(1 - device);
    const ComputeResource read = streamComputeResource(stream);
    EXPECT_EQ(read, part);
    EXPECT_EQ(read.mask().size(), part.mask().size());
    int current = -1;
    hip.getDevice(&current);
    EXPECT_EQ(current, 1 - device);
    hip.destroyStream(stream);
  }
}

TEST(HipProgram, StreamsReadBackAsTheirPart) {
  expectPartsReadBack(0);
  if (isHip5())
    EXPECT_THAT(tryComputeResource(discoverDevices().devices.at(1)).error(), HasSubstr("before 5.7"));
  else
    expectPartsReadBack(1);
}

} // namespace
} // namespace archdb::test
