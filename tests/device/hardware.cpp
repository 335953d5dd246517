// The tests that need an AMD GPU. They skip where there is none.

#include "device/hip/client.hpp"
#include "device/hip/runtime.hpp"

#include <archdb/partition.hpp>

#include <gtest/gtest.h>

namespace archdb::test {
namespace {

class Hardware : public testing::Test {
protected:
  void SetUp() override {
    if (kernel.devices.empty())
      GTEST_SKIP() << kernel.reason;
    if (const auto hip = device::HipRuntime::find(); !hip)
      GTEST_SKIP() << hip.error();
  }

  const DeviceList kernel = discoverDevices({.source = DeviceSource::Kfd});
};

// HIP's raw answers are compared, because a Device from HIP takes some of its figures from the kernel.
TEST_F(Hardware, HipAgreesWithTheKernel) {
  const std::vector<device::HipDevice>& reported = device::HipRuntime::get().devices();
  ASSERT_EQ(reported.size(), kernel.devices.size());
  for (const Device& expected : kernel.devices) {
    const device::HipDevice& actual = reported.at(expected.index);
    const std::string target = expected.target ? expected.target->toString() : "gfx";
    EXPECT_TRUE(actual.gcnArchName.starts_with(target)) << actual.gcnArchName << " is not " << target;
    EXPECT_EQ(actual.multiProcessorCount, static_cast<int>(expected.multiprocessors));
    EXPECT_EQ("GPU-" + actual.uuid, expected.uuid);
    EXPECT_EQ(actual.pciBusId.substr(0, 10), toString(expected.pciAddress.value()).substr(0, 10));
    EXPECT_EQ(actual.sharedMemPerBlock, expected.ldsBytesPerWorkgroup);
  }
}

TEST_F(Hardware, AStreamReadsBackAsItsPart) {
  const Result<ComputeResource> whole = tryStreamComputeResource(nullptr);
  if (!whole)
    GTEST_SKIP() << whole.error();
  const HipClient hip(device::openHipLibrary()->path);
  const ComputeResource part = splitByCount(*whole, whole->computeUnits() / 2).parts.back();
  HipStream stream = nullptr;
  ASSERT_EQ(hip.createMaskedStream(&stream, part.mask().size(), part.mask().data()), 0);
  EXPECT_EQ(streamComputeResource(stream), part);
  EXPECT_EQ(streamArch(stream), deviceArch(0));
  hip.destroyStream(stream);
}

} // namespace
} // namespace archdb::test
