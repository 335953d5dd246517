#include "device/kfd/partitions.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace archdb::device {
namespace {

/// Whether the node has only some of its card's XCCs, and a number that such a part can have.
bool isPartOfCard(const KfdGpu& gpu, std::uint32_t number, std::span<const DivisibleCard> cards) {
  const auto card = std::ranges::find(cards, gpu.pciDeviceId, &DivisibleCard::pciDeviceId);
  const std::uint32_t parts = card == cards.end() ? 1 : card->xccs / std::max(gpu.xccs.value_or(1), 1U);
  return parts > 1 && number < parts;
}

struct Placed {
  PciAddress address;
  KfdGpu* gpu;

  /// What the partitions of a card have in common.
  auto slot() const { return std::tuple(address.domain, address.bus, address.device, gpu->gfx); }
};

void findInSlot(std::span<const Placed> nodes, std::span<const DivisibleCard> cards) {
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
    if (!sharesId && !isPartOfCard(*gpu, address.function, cards))
      continue;
    gpu->partition = address.function;
    gpu->pciAddress = PciAddress{address.domain, address.bus, address.device, 0};
  }
}

} // namespace

void findPartitions(std::span<KfdGpu> gpus, std::span<const DivisibleCard> cards) {
  std::vector<Placed> nodes;
  nodes.reserve(gpus.size());
  for (KfdGpu& gpu : gpus)
    if (gpu.pciAddress)
      nodes.push_back({*gpu.pciAddress, &gpu});
  std::ranges::sort(nodes, {}, &Placed::slot);
  for (auto first = nodes.begin(); first != nodes.end();) {
    const auto last = std::ranges::upper_bound(first, nodes.end(), first->slot(), {}, &Placed::slot);
    findInSlot({first, last}, cards);
    first = last;
  }
}

} // namespace archdb::device
