#include "device/discovery.hpp"

#include "device/cards.hpp"
#include "device/device_info.hpp"
#include "device/kfd/variables.hpp"
#include "device/kfd/visibility.hpp"
#include "device/selector.hpp"
#include "support/attempt.hpp"
#include "support/text.hpp"

#include <archdb/database.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace archdb {
namespace device {
namespace {

void listKfd(const KfdTopology& topology, const Visibility& visibility, const Environment& environment,
             DeviceList& list) {
  list.devices.reserve(visibility.visible.size());
  for (const std::size_t position : visibility.visible)
    list.devices.push_back({infoOf(topology.gpus[position], environment), static_cast<int>(list.devices.size())});
  list.reason = visibility.reason;
}

/// HIP 5 gives every partition of a card the function 0, so only the order tells those apart.
bool canBe(const KfdGpu& gpu, const PciAddress& reported) {
  if (!gpu.pciAddress)
    return false;
  PciAddress address = *gpu.pciAddress;
  if (gpu.partition && reported.function != 0)
    address.function = static_cast<std::uint8_t>(*gpu.partition);
  return address == reported;
}

/// Lists HIP's devices, and corrects `visibility` where HIP differs from what the topology led to expect.
void listHip(const HipRuntime& hip, const KfdTopology& topology, Visibility& visibility, DeviceList& list) {
  std::vector<std::size_t> unclaimed = visibility.visible;
  for (std::size_t position = 0; position < topology.gpus.size(); ++position) {
    if (visibility.hiddenBy[position].empty())
      visibility.hiddenBy[position] = "the HIP runtime, which does not list it";
    else
      unclaimed.push_back(position);
  }

  for (std::size_t index = 0; index < hip.devices().size(); ++index) {
    const std::optional<PciAddress> address = parsePciAddress(hip.devices()[index].pciBusId);
    const auto match = std::ranges::find_if(
        unclaimed, [&](std::size_t position) { return address && canBe(topology.gpus[position], *address); });
    const KfdGpu* node = nullptr;
    if (match != unclaimed.end()) {
      node = &topology.gpus[*match];
      visibility.hiddenBy[*match].clear();
      unclaimed.erase(match);
    }
    list.devices.push_back({infoOf(hip, index, node), static_cast<int>(index)});
  }

  if (list.devices.empty())
    list.reason = !visibility.reason.empty()
                      ? visibility.reason
                      : fmt::format("{} lists none of the kernel's {} GPU(s); it may be too old for them", hip.origin(),
                                    visibility.visible.size());
}

void select(DeviceList& list, std::string_view expression, std::string_view what) {
  const Selector selector(expression, what);
  const std::string cause = fmt::format("{} {}", what, quote(expression));
  const std::size_t before = list.devices.size();
  std::erase_if(list.devices, [&](const Device& device) {
    const bool dropped = !selector.accepts(static_cast<std::uint32_t>(device.index));
    if (dropped)
      list.hidden.push_back({cause, device});
    return dropped;
  });
  if (list.devices.empty() && before != 0)
    list.reason = fmt::format("{} selects none of the {} GPU(s)", cause, before);
}

} // namespace

Result<const HipRuntime*> hipFor(const DeviceQuery& query) {
  if (query.source == DeviceSource::Hip) {
    if (query.environment)
      throw Error("HIP reads the process's own environment; leave DeviceQuery::environment out, or ask the kfd source");
    return &HipRuntime::get();
  }
  if (query.source || query.topology || query.environment)
    return Failure{.code = ErrorCode::Device};
  return HipRuntime::find();
}

DeviceList discover(const DeviceQuery& query, const KfdPaths& paths) {
  const Environment environment(query.environment);
  KfdTopology topology = readKfdTopology(paths);
  findPartitions(topology.gpus, divisibleCards());
  Visibility visibility = resolveVisibility(topology, environment);

  DeviceList list;
  if (const Result<const HipRuntime*> hip = hipFor(query)) {
    list.source = DeviceSource::Hip;
    list.origin = (*hip)->origin();
    listHip(**hip, topology, visibility, list);
  } else {
    list.origin = fmt::format("the KFD topology ({}{}{})", printable(paths.topology), hip.error().empty() ? "" : "; ",
                              hip.error());
    listKfd(topology, visibility, environment, list);
  }

  for (std::size_t position = 0; position < topology.gpus.size(); ++position)
    if (!visibility.hiddenBy[position].empty())
      list.hidden.push_back({visibility.hiddenBy[position], infoOf(topology.gpus[position], environment)});
  for (const UnreadableNode& node : topology.unreadable)
    list.hidden.push_back({node.problem, std::nullopt});

  if (query.runtime == DeviceRuntime::Sycl)
    if (const auto variable = findSetting(environment, "ONEAPI_DEVICE_SELECTOR"); variable && !variable->value.empty())
      select(list, variable->value, variable->name);
  if (query.selector)
    select(list, *query.selector, "the selector");
  return list;
}

std::optional<std::string> overrideWarning(const DeviceList& list) {
  if (list.source == DeviceSource::Kfd)
    for (const Device& device : list.devices)
      if (device.overridden && device.target && !Database::standard().contains(device.target->gfx))
        return fmt::format("HSA_OVERRIDE_GFX_VERSION makes device {} a {}, which is no processor that archdb knows; "
                           "the runtime drops the GPU unless it knows that name",
                           device.index, toString(device.target->gfx));
  return std::nullopt;
}

const Device& deviceAt(const DeviceList& list, std::int64_t index) {
  const auto found = std::ranges::find(list.devices, index, &Device::index);
  if (found != list.devices.end())
    return *found;
  throw Error(ErrorCode::Device,
              fmt::format("there is no device {}: {}", index,
                          list.devices.empty()
                              ? list.reason
                              : fmt::format("{} are visible; see `archdb devices --all`", list.devices.size())));
}

} // namespace device

DeviceList discoverDevices(const DeviceQuery& query) {
  return device::discover(query, device::KfdPaths::of(query.topology));
}

Result<DeviceList> tryDiscoverDevices(const DeviceQuery& query) {
  return attempt([&] { return discoverDevices(query); });
}

std::optional<Device> preferredDevice(std::span<const Device> devices) {
  const auto best = std::ranges::max_element(devices, {}, [](const Device& device) {
    return std::tuple(device.integrated != true, device.computeUnits, device.memoryBytes.value_or(0));
  });
  return best == devices.end() ? std::nullopt : std::optional(*best);
}

} // namespace archdb
