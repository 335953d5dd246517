// The input stands for each `properties` file of a node in turn, and the result is taken as far as a partition.

#include "device/device_info.hpp"
#include "device/kfd/properties.hpp"

#include <archdb/partition.hpp>

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace archdb::device;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  try {
    if (const NodeProperties node = parseNodeProperties(text); node.isGpu()) {
      const archdb::DeviceInfo info = infoOf(gpuOf(node), Environment(Environment::Variables()));
      if (info.computeUnits == 0 || archdb::computeResource(info).computeUnits() > info.computeUnits)
        std::abort();
    }
    parseMemoryProperties(text);
    parseCacheProperties(text);
  } catch (const archdb::Error&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
  }
  return 0;
}
