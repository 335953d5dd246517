#pragma once

#include "device/kfd/topology.hpp"

#include <span>

namespace archdb::device {

/// The physical function of a card that the driver can divide, and the XCCs of the whole card.
struct DivisibleCard {
  std::uint32_t pciDeviceId;
  std::uint32_t xccs;
};

/// The kernel puts a partition's number where the PCI function would be. Moves it to `partition` on each GPU that is
/// surely a partition; an SR-IOV function, or a card in a virtual machine, can have a true function other than 0.
void findPartitions(std::span<KfdGpu> gpus, std::span<const DivisibleCard> cards);

} // namespace archdb::device
