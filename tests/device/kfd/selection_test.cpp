#include "device/topology.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace archdb::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Numbers = std::vector<int>;

class FourGpus : public testing::Test {
protected:
  FourGpus() {
    for (const std::uint64_t id : {0xab00000000000000ULL, 0xabcd000000000000ULL, 0x1234ULL, 0ULL})
      topology.addGpu(90010, {{"unique_id", id}});
  }

  /// Which of the four are listed, in order.
  Numbers visible(const Variables& variables) const {
    Numbers numbers;
    for (const Device& device : listOf(topology.path(), variables).devices) {
      EXPECT_EQ(device.index, static_cast<int>(numbers.size()));
      numbers.push_back(static_cast<int>(device.kfdNode.value()) - 1);
    }
    return numbers;
  }

  Result<DeviceList> select(const std::string& selector, const Variables& variables = {}) const {
    return tryDiscoverDevices({.topology = topology.path(), .selector = selector, .environment = variables});
  }

  Topology topology;
};

TEST_F(FourGpus, EachListHasItsOwnRules) {
  struct Row {
    std::string value;
    Numbers rocr, hip;
  };
  const Row rows[] = {
      {"", {}, {}},
      {"-1", {}, {}},
      {"2,0", {2, 0}, {2, 0}},
      {"0,9,1", {0}, {0}},
      {"0,x,1", {0}, {0}},
      {"0,0,1", {0}, {0, 1}},
      {"0, 1", {0, 1}, {0}},
      {"01", {1}, {}},
      {"0x1", {1}, {}},
      {"3,", {3}, {3}},
      {"0,,1", {}, {0}},
      {"\"2,1\"", {}, {2, 1}},
      {"99999999999999999999999", {}, {}},
      {"GPU-0000000000001234,0", {2, 0}, {2, 0}},
      {"GPU-abc", {1}, {1}},
      {"gpu-ABC", {1}, {}},
      {"GPU-ABC", {1}, {}},
      {"3,GPU-ab,2", {3}, {3, 0, 2}},
      {"GPU-", {}, {0}},
      {"GPU-XX", {}, {3}},
      {"GPU-abcd0000000000000", {}, {}},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(row.value);
    EXPECT_EQ(visible({{"ROCR_VISIBLE_DEVICES", row.value}}), row.rocr);
    EXPECT_EQ(visible({{"HIP_VISIBLE_DEVICES", row.value}}), row.hip);
    EXPECT_EQ(visible({{"CUDA_VISIBLE_DEVICES", row.value}}), row.hip);
  }
}

TEST_F(FourGpus, ListsApplyInTurn) {
  EXPECT_EQ(visible({{"ROCR_VISIBLE_DEVICES", "3,1,2"}, {"HIP_VISIBLE_DEVICES", "2,0"}}), (Numbers{2, 3}));
  EXPECT_EQ(visible({{"HIP_VISIBLE_DEVICES", "1"}, {"CUDA_VISIBLE_DEVICES", "2"}}), Numbers{1});
  EXPECT_EQ(visible({{"HIP_VISIBLE_DEVICES", ""}, {"CUDA_VISIBLE_DEVICES", "2"}}), Numbers{});
  EXPECT_EQ(visible({{"GPU_DEVICE_ORDINAL", "1"}, {"ONEAPI_DEVICE_SELECTOR", "hip:1"}}), (Numbers{0, 1, 2, 3}));
}

TEST_F(FourGpus, SaysWhichVariableHidWhat) {
  const DeviceList list = listOf(topology.path(), {{"ROCR_VISIBLE_DEVICES", "1"}, {"CUDA_VISIBLE_DEVICES", "1"}});
  EXPECT_THAT(list.devices, IsEmpty());
  EXPECT_THAT(list.reason, AllOf(HasSubstr("CUDA_VISIBLE_DEVICES=\"1\" selects none"),
                                 HasSubstr("ROCR_VISIBLE_DEVICES=\"1\" leaves")));
  const auto rocr = HasSubstr("ROCR_");
  EXPECT_THAT(each(list.hidden, &HiddenDevice::hiddenBy), ElementsAre(rocr, HasSubstr("CUDA_"), rocr, rocr));
}

TEST_F(FourGpus, Selectors) {
  const std::pair<std::string, Numbers> rows[] = {
      {"*:*", {0, 1, 2, 3}},
      {"*:1", {1}},
      {"hip:0,2", {0, 2}},
      {"hip:2,0,2", {0, 2}},
      {"*:gpu;!hip:0", {1, 2, 3}},
      {"HIP:GPU", {0, 1, 2, 3}},
      {" hip : 3 , 1 ; ", {1, 3}},
      {"!hip:1;!*:3", {0, 2}},
      {"!*:cpu", {0, 1, 2, 3}},
      {"hip:1;!*:gpu", {}},
      {"cuda:*;opencl:gpu;level_zero:0", {}},
      {"cuda:0;hip:1;!cuda:*", {1}},
      {"hip:cpu,fpga,9", {}},
      {"hip:0.*,*.*,1.0.*,*.*.*,2", {2}},
      {"hip:0;!hip:0.1", {0}},
  };
  for (const auto& [selector, indices] : rows) {
    const DeviceList list = *select(selector);
    EXPECT_EQ(each(list.devices, &Device::index), indices) << selector;
    EXPECT_EQ(list.hidden.size(), 4 - indices.size());
    EXPECT_EQ(list.reason.empty(), !indices.empty());
  }
  EXPECT_EQ(select("hip:1", {{"HIP_VISIBLE_DEVICES", "3,2"}})->devices.at(0).kfdNode, 3U);
}

TEST_F(FourGpus, MalformedSelectors) {
  const std::pair<std::string, std::string> rows[] = {
      {"", "no term"},
      {"gpu", "not backend:devices"},
      {"hip:gpu:0", "like \"hip:0,2\""},
      {"hip:", "no device"},
      {":0", "backend"},
      {"hipp:0", "hipp"},
      {"hip:-1", "no device"},
      {"hip:4294967296", "no device"},
      {"hip:0,,1", "no device"},
      {"hip:*.1", "no device"},
      {"hip:0.0.0.0", "no device"},
      {"hip:gpu.0", "no device"},
      {"cuda:tpu", "no device"},
      {"!hip:0;*:gpu", "with ! last"},
  };
  for (const auto& [selector, message] : rows)
    EXPECT_THAT(select(selector).error(), AllOf(HasSubstr('"' + selector + '"'), HasSubstr(message)));
}

TEST_F(FourGpus, AnyTextLeavesEachGpuListedOnceOrHidden) {
  EXPECT_TRUE(rc::check([this] {
    const auto textOf = [](const std::vector<std::string>& pieces) {
      std::string text;
      for (int count = *rc::gen::inRange(0, 6); count > 0; --count)
        text += pieces[*rc::gen::inRange<std::size_t>(0, pieces.size())];
      return text;
    };
    const std::vector<std::string> entries = {"0,", "1,", "2,", "3,", "1", ",", " ", "-", "\"", "GPU-", "ab", "0x"};
    const std::string selector = "*:0;" + textOf({"hip:1", "!*:2", "*:gpu", ";", ",3", ".*", ":"});
    const Result<DeviceList> list =
        select(selector, {{"ROCR_VISIBLE_DEVICES", textOf(entries)}, {"HIP_VISIBLE_DEVICES", textOf(entries)}});
    if (!list) {
      RC_ASSERT(list.error().starts_with("the selector"));
      return;
    }
    auto nodes = each(list->devices, &Device::kfdNode);
    for (const HiddenDevice& hidden : list->hidden)
      nodes.push_back(hidden.info.value().kfdNode);
    RC_ASSERT(std::ranges::is_permutation(nodes, std::array{1U, 2U, 3U, 4U}));
    RC_ASSERT(list->devices.empty() != list->reason.empty());
  }));
}

TEST(Override, ChangesTheNameAndKeepsTheRealOne) {
  Topology topology;
  topology.addGpu(120000).addGpu(100302);
  const auto processors = [&](const Variables& variables) {
    return each(listOf(topology.path(), variables).devices, &Device::processor);
  };
  const std::vector<Device> devices = listOf(topology.path(), {{"HSA_OVERRIDE_GFX_VERSION", "10.3.0"}}).devices;
  EXPECT_THAT(each(devices, &Device::processor), ElementsAre("gfx1030", "gfx1030"));
  EXPECT_THAT(each(devices, &Device::overridden), Each(true));
  EXPECT_THAT(each(devices, &Device::realProcessor),
              ElementsAre(GPUArchitectureGFX::GFX1200, GPUArchitectureGFX::GFX1032));

  EXPECT_THAT(processors({{"HSA_OVERRIDE_GFX_VERSION", "10.3.0"}, {"HSA_OVERRIDE_GFX_VERSION_2", "9.0.10"}}),
              ElementsAre("gfx1030", "gfx90a"));
  EXPECT_THAT(processors({{"HSA_OVERRIDE_GFX_VERSION_0", "10.3.0"}}), ElementsAre("gfx1200", "gfx1032"));
  EXPECT_THAT(processors({{"HSA_OVERRIDE_GFX_VERSION", ""}}), ElementsAre("gfx1200", "gfx1032"));
  // The number is the node's, whatever is visible.
  EXPECT_THAT(processors({{"HSA_OVERRIDE_GFX_VERSION_2", "10.3.0"}, {"ROCR_VISIBLE_DEVICES", "1"}}),
              ElementsAre("gfx1030"));
  EXPECT_THAT(processors({{"HSA_OVERRIDE_GFX_VERSION_1", "10.3.200"}}), ElementsAre("gfx1032"));

  for (const char* value : {"gfx1030", "10.3", "9.0.a", "10.3.0 ", "64.0.0", "10.3.0.0"}) {
    const DeviceList list = listOf(topology.path(), {{"HSA_OVERRIDE_GFX_VERSION_2", value}});
    EXPECT_THAT(list.devices, IsEmpty()) << value;
    EXPECT_THAT(list.reason, AllOf(HasSubstr("HSA_OVERRIDE_GFX_VERSION_2"), HasSubstr("three decimal numbers")));
  }
}

TEST(Modes, XnackAndSrameccApplyWhereTheProcessorHasThem) {
  Topology topology;
  topology.addGpu(90010, {{"capability", 0x04000000}}).addGpu(110000);
  const auto targets = [&](const Variables& variables) {
    const std::vector<Device> devices = listOf(topology.path(), variables).devices;
    return devices.at(0).arch().target().toString() + ' ' + devices.at(1).arch().target().toString();
  };
  EXPECT_EQ(targets({{"HSA_XNACK", "1"}}), "gfx90a:sramecc+:xnack+ gfx1100");
  EXPECT_EQ(targets({{"HSA_XNACK", "0"}, {"HSA_ENABLE_SRAMECC", "0"}}), "gfx90a:sramecc-:xnack- gfx1100");
  EXPECT_EQ(targets({{"HSA_XNACK", "true"}, {"HSA_ENABLE_SRAMECC", "no"}}), "gfx90a:sramecc+ gfx1100");
}

TEST(Modes, WgpModeIsOnForTrueAndNonZeroIntegers) {
  Topology topology;
  topology.addGpu(110000).addGpu(90010);
  const std::pair<std::string, std::uint32_t> rows[] = {{"true", 30}, {"1", 30},     {"-2", 30},   {"0", 60},
                                                        {"", 60},     {"false", 60}, {"TRUE", 60}, {"on", 60}};
  for (const auto& [value, multiprocessors] : rows) {
    const std::vector<Device> devices = listOf(topology.path(), {{"GPU_ENABLE_WGP_MODE", value}}).devices;
    EXPECT_THAT(each(devices, &Device::multiprocessors), ElementsAre(multiprocessors, 60)) << value;
    EXPECT_THAT(each(devices, &Device::wgps), ElementsAre(30, std::nullopt));
    EXPECT_THAT(each(devices, &Device::computeUnits), Each(60U));
  }
}

TEST(PreferredDevice, DiscreteThenLargestThenFirst) {
  EXPECT_EQ(preferredDevice(listOf(fixture("desktop")).devices).value().processor, "gfx1100");
  EXPECT_EQ(preferredDevice({}), std::nullopt);

  Topology topology;
  const auto preferred = [&] { return preferredDevice(listOf(topology.path()).devices).value().index; };
  topology.addGpu(110501, {{"simd_count", 80}}).addGpu(110002, {{"simd_count", 56}});
  EXPECT_EQ(preferred(), 1);
  topology.addGpu(110000).addGpu(110000);
  EXPECT_EQ(preferred(), 2);
}

} // namespace
} // namespace archdb::test
