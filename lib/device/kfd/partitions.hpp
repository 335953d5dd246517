#pragma once

#include "device/kfd/topology.hpp"

#include <span>

namespace archdb::device {

/// The kernel puts a partition's number where the PCI function would be. Moves it to `partition` on each GPU that is
/// surely a partition; an SR-IOV function, or a card in a virtual machine, can have a true function other than 0.
void findPartitions(std::span<KfdGpu> gpus);

} // namespace archdb::device
