#pragma once

#include "device/kfd/environment.hpp"

#include <archdb/processor_name.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Each variable that steers the runtime, read by the runtime's own rules, odd as some are.

namespace archdb::device {

/// A variable that is set.
struct Setting {
  std::string name;
  std::string value;

  /// NAME="value", for a message.
  std::string text() const;
};

std::optional<Setting> findSetting(const Environment& environment, const std::string& name);

/// The positions in `uuids` that ROCR_VISIBLE_DEVICES keeps, in its order.
std::vector<std::size_t> applyRocrList(std::string_view list, std::span<const std::string> uuids);

/// HIP_VISIBLE_DEVICES, or else CUDA_VISIBLE_DEVICES, without the quotes that HIP strips.
std::optional<Setting> findHipList(const Environment& environment);
/// The positions in `uuids` that such a list keeps, in its order.
std::vector<std::size_t> applyHipList(std::string_view list, std::span<const std::string> uuids);

/// HSA_OVERRIDE_GFX_VERSION, or its form for one node.
struct Override {
  Setting setting;
  /// If it is not, the runtime fails to start.
  bool wellFormed = false;
  /// Nothing if no processor has that version, in which case the runtime drops the GPU.
  std::optional<GPUArchitectureGFX> gfx;
};

/// The override for a node; without a node, the one for all.
std::optional<Override> findOverride(const Environment& environment, std::optional<std::uint32_t> runtimeNode);

/// HSA_XNACK or HSA_ENABLE_SRAMECC: only "0" and "1" count.
std::optional<bool> findSwitch(const Environment& environment, const std::string& name);

/// GPU_ENABLE_WGP_MODE, which is on when unset.
bool allowsWgpMode(const Environment& environment);

} // namespace archdb::device
