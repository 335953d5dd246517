#include "device/kfd/partitions.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace archdb::device {
namespace {

struct DivisibleCard {
  std::uint32_t pciDeviceId;
  std::uint32_t xccs;
};

/// Physical functions only, from libdrm's amdgpu.ids: MI300A, MI300X, MI308X, MI325X, their HF kinds, MI350X and
/// MI355X. The product catalogue won't do, because it also lists virtual functions, which have fewer XCCs without being
/// partitions to their kernel.
constexpr auto divisibleCards = std::to_array<DivisibleCard>(
    {{0x74a0, 6}, {0x74a1, 8}, {0x74a2, 4}, {0x74a5, 8}, {0x74a8, 4}, {0x74a9, 8}, {0x75a0, 8}, {0x75a3, 8}});

/// Whether the node has only some of its card's XCCs, and a number that such a part can have.
bool isPartOfCard(const KfdGpu& gpu, std::uint32_t number) {
  const auto* const card = std::ranges::find(divisibleCards, gpu.pciDeviceId, &DivisibleCard::pciDeviceId);
  const std::uint32_t parts = card == divisibleCards.end() ? 1 : card->xccs / std::max(gpu.xccs.value_or(1), 1U);
  return parts > 1 && number < parts;
}

struct Placed {
  PciAddress address;
  KfdGpu* gpu;

  /// What the partitions of a card have in common.
  auto slot() const { return std::tuple(address.domain, address.bus, address.device, gpu->gfx); }
};

void findInSlot(std::span<const Placed> nodes) {
  // Some kernels give all partitions one address, which then tells no number.
  unsigned functions = 0;
  for (const Placed& node : nodes) {
    const unsigned bit = 1U << node.address.function;
    if ((std::exchange(functions, functions | bit) & bit) != 0)
      return;
  }
  for (const auto& [address, gpu] : nodes) {
    const std::uint64_t id = gpu->uniqueId;
    const bool sharesId =
        id != 0 && std::ranges::count(nodes, id, [](const Placed& node) { return node.gpu->uniqueId; }) > 1;
    if (!sharesId && !isPartOfCard(*gpu, address.function))
      continue;
    gpu->partition = address.function;
    gpu->pciAddress = PciAddress{address.domain, address.bus, address.device, 0};
  }
}

} // namespace

void findPartitions(std::span<KfdGpu> gpus) {
  std::vector<Placed> nodes;
  nodes.reserve(gpus.size());
  for (KfdGpu& gpu : gpus)
    if (gpu.pciAddress)
      nodes.push_back({*gpu.pciAddress, &gpu});
  std::ranges::sort(nodes, {}, &Placed::slot);
  for (auto first = nodes.begin(); first != nodes.end();) {
    const auto last = std::ranges::upper_bound(first, nodes.end(), first->slot(), {}, &Placed::slot);
    findInSlot({first, last});
    first = last;
  }
}

} // namespace archdb::device
