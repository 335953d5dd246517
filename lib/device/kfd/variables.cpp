#include "device/kfd/variables.hpp"

#include "support/text.hpp"

#include <algorithm>

// The rules are those of ROCR-Runtime (amd_filter_device.cpp, flag.h, topology.c) and of ROCm/clr (rocdevice.cpp,
// flags.cpp).

namespace archdb::device {
namespace {

using Position = std::optional<std::size_t>;

/// ROCr takes an index as strtol does, or a UUID prefix in any case that fits exactly one GPU.
Position rocrPosition(const std::string& token, std::span<const std::string> uuids) {
  if (!token.starts_with('g')) {
    char* end = nullptr;
    const auto index = static_cast<std::int32_t>(std::strtol(token.c_str(), &end, 0));
    return *end == '\0' && index >= 0 ? Position(index) : std::nullopt;
  }
  if (token.size() < 5 || !token.starts_with("gpu-"))
    return std::nullopt;
  // The "XX" of a GPU without an id is in upper case, so no token matches it.
  const std::string prefix = "GPU-" + token.substr(4);
  const auto matches = [&prefix](const std::string& uuid) { return uuid.starts_with(prefix); };
  if (std::ranges::count_if(uuids, matches) != 1)
    return std::nullopt;
  return std::ranges::find_if(uuids, matches) - uuids.begin();
}

/// HIP takes an index in its shortest spelling, or an exact UUID prefix, of which the first match wins.
Position hipPosition(std::string_view token, std::span<const std::string> uuids) {
  if (token.starts_with("GPU-"))
    return std::ranges::find_if(uuids, [token](const auto& uuid) { return uuid.starts_with(token); }) - uuids.begin();
  const Position index = parseInteger<std::size_t>(token);
  return index && std::to_string(*index) == token ? index : std::nullopt;
}

std::optional<std::uint32_t> versionNumber(std::string_view text, std::uint32_t max) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\n")));
  const auto number = parseInteger<std::uint32_t>(text);
  return number <= max ? number : std::nullopt;
}

} // namespace

std::string Setting::text() const { return name + '=' + quote(value); }

std::optional<Setting> findSetting(const Environment& environment, const std::string& name) {
  std::optional<std::string> value = environment.get(name);
  return value ? std::optional(Setting{name, std::move(*value)}) : std::nullopt;
}

std::vector<std::size_t> applyRocrList(std::string_view list, std::span<const std::string> uuids) {
  std::vector<std::string_view> tokens = split(list, ",");
  if (!tokens.empty() && tokens.back().empty())
    tokens.pop_back();
  tokens.resize(std::min(tokens.size(), uuids.size()));

  std::vector<std::size_t> kept;
  std::vector<bool> taken(uuids.size());
  for (const std::string_view token : tokens) {
    // An empty entry makes ROCr throw while it starts.
    if (trim(token).empty())
      return {};
    const Position position = rocrPosition(lowerCase(trim(token)), uuids);
    if (!position || *position >= uuids.size() || taken[*position])
      break;
    taken[*position] = true;
    kept.push_back(*position);
  }
  return kept;
}

std::optional<Setting> findHipList(const Environment& environment) {
  for (const char* name : {"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"}) {
    std::optional<Setting> setting = findSetting(environment, name);
    if (!setting)
      continue;
    const std::string_view bare = trim(setting->value);
    // An empty value hides every GPU, but a pair of quotes with nothing between counts as unset.
    if (bare == "\"\"")
      continue;
    if (bare.size() > 2 && bare.starts_with('"') && bare.ends_with('"'))
      setting->value = std::string(bare.substr(1, bare.size() - 2));
    return setting;
  }
  return std::nullopt;
}

std::vector<std::size_t> applyHipList(std::string_view list, std::span<const std::string> uuids) {
  std::vector<std::size_t> kept;
  std::vector<bool> taken(uuids.size());
  for (const std::string_view token : split(list, ",")) {
    const Position position = hipPosition(token, uuids);
    if (!position || *position >= uuids.size())
      break;
    if (!taken[*position])
      kept.push_back(*position);
    taken[*position] = true;
  }
  return kept;
}

std::optional<Override> findOverride(const Environment& environment, std::optional<std::uint32_t> runtimeNode) {
  const std::string name = "HSA_OVERRIDE_GFX_VERSION";
  std::optional<Setting> setting;
  if (runtimeNode)
    setting = findSetting(environment, name + '_' + std::to_string(*runtimeNode));
  if (!setting || setting->value.empty())
    setting = findSetting(environment, name);
  if (!setting || setting->value.empty())
    return std::nullopt;

  Override result{*setting};
  const std::vector<std::string_view> parts = split(setting->value, ".");
  if (parts.size() != 3)
    return result;
  const auto major = versionNumber(parts[0], 63);
  const auto minor = versionNumber(parts[1], 255);
  const auto stepping = versionNumber(parts[2], 255);
  if (!major || !minor || !stepping)
    return result;
  if (*major + *minor + *stepping == 0)
    return std::nullopt;
  result.wellFormed = true;
  if (const GPUArchitectureGFX gfx = processorOfVersion(*major, *minor, *stepping); generationOf(gfx) != 0)
    result.gfx = gfx;
  return result;
}

std::optional<bool> findSwitch(const Environment& environment, const std::string& name) {
  const std::optional<std::string> value = environment.get(name);
  return value == "0" || value == "1" ? std::optional(value == "1") : std::nullopt;
}

bool allowsWgpMode(const Environment& environment) {
  const std::optional<std::string> value = environment.get("GPU_ENABLE_WGP_MODE");
  return !value || *value == "true" || static_cast<int>(std::strtol(value->c_str(), nullptr, 10)) != 0;
}

} // namespace archdb::device
