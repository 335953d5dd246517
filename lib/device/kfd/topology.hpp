#pragma once

#include "device/kfd/properties.hpp"

#include <archdb/pci_address.hpp>
#include <archdb/processor_name.hpp>
#include <archdb/recorded_device.hpp>

#include <optional>
#include <string>
#include <vector>

namespace archdb::device {

inline constexpr std::size_t maxKfdNodes = 4096;

/// Where the kernel's files are.
struct KfdPaths {
  std::string topology = "/sys/class/kfd/kfd/topology";
  /// The folder of `kfd` and `dri`. A recording has none: its device files were on another machine.
  std::optional<std::string> dev = "/dev";

  /// A recording's paths if there is one, else this machine's.
  static KfdPaths of(const std::optional<std::string>& recording) {
    return recording ? KfdPaths{*recording, std::nullopt} : KfdPaths{};
  }
};

/// A GPU as the kernel describes it, which no environment variable changes.
struct KfdGpu : DeviceHardware {
  std::uint32_t node = 0;
  /// The runtime's number for the node. It counts CPUs, but no node that is out of reach.
  std::uint32_t runtimeNode = 0;
  /// The errno that keeps the process from its device files, and the same for people; 0 and empty if nothing does.
  int accessError = 0;
  std::string accessProblem;

  std::optional<GPUArchitectureGFX> gfx;
  std::optional<std::string> name;
  std::uint32_t simdsPerCu = 0;
  std::optional<bool> sramecc;
  /// Old APUs have their CPU and GPU in one node.
  bool hasCpuCores = false;
  std::uint64_t uniqueId = 0;
  /// As the kernel gives it, and no partition, until findPartitions has run.
  std::optional<PciAddress> pciAddress;
  std::optional<std::uint32_t> partition;
  std::optional<std::uint32_t> renderMinor;
};

/// A node that is listed but can't be read, as in a container that was not given that GPU.
struct UnreadableNode {
  std::uint32_t node = 0;
  int error = 0;
  std::string problem;
};

struct KfdTopology {
  /// In node order.
  std::vector<KfdGpu> gpus;
  std::vector<UnreadableNode> unreadable;
  /// Why the machine has no topology; empty if it has one.
  std::string absence;
};

/// What a GPU node's own `properties` tell.
KfdGpu gpuOf(const NodeProperties& node);

/// Reads the topology without opening any device. Throws Error for a malformed file, and for a recording that is none.
KfdTopology readKfdTopology(const KfdPaths& paths);

/// The runtime's spelling of a unique id.
std::string uuidOf(std::uint64_t uniqueId);

} // namespace archdb::device
