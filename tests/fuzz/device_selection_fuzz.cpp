// Each line of the input is NAME=VALUE: the visibility variables, the overrides and ONEAPI_DEVICE_SELECTOR.

#include "device/device_info.hpp"
#include "device/kfd/visibility.hpp"
#include "device/selector.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace {

using namespace archdb;
using namespace archdb::device;

KfdTopology fourGpus() {
  KfdTopology topology;
  for (const std::uint64_t id : {0xfedcba9876543210ULL, 0xfedc000000000000ULL, 0ULL, 1ULL}) {
    KfdGpu& gpu = topology.gpus.emplace_back();
    gpu.uniqueId = id;
    gpu.computeUnits = 60;
    gpu.gfx = id == 0 ? GPUArchitectureGFX::GFX1100 : GPUArchitectureGFX::GFX90A;
    gpu.runtimeNode = static_cast<std::uint32_t>(topology.gpus.size());
  }
  return topology;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Environment::Variables variables;
  for (const std::string_view line : split({reinterpret_cast<const char*>(data), size}, "\n"))
    if (const std::size_t equals = line.find('='); equals != std::string_view::npos)
      variables.emplace(line.substr(0, equals), line.substr(equals + 1));
  const Environment environment(variables);

  static const KfdTopology topology = fourGpus();
  const Visibility visibility = resolveVisibility(topology, environment);
  // Each GPU is either listed once or has a cause, and an empty list has a reason.
  for (std::size_t position = 0; position < topology.gpus.size(); ++position) {
    infoOf(topology.gpus[position], environment);
    if (std::ranges::count(visibility.visible, position) != (visibility.hiddenBy[position].empty() ? 1 : 0))
      std::abort();
  }
  if (visibility.visible.empty() == visibility.reason.empty())
    std::abort();

  try {
    Selector(variables["ONEAPI_DEVICE_SELECTOR"], "selector").accepts(0);
  } catch (const Error&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
  }
  return 0;
}
