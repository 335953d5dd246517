#include "device/kfd/properties.hpp"

#include "support/text.hpp"
#include "tree/node.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace archdb::device {
namespace {

template <class Record>
struct Key {
  std::string_view name;
  Property Record::* member;
  std::uint64_t max = UINT32_MAX;
};

/// The kernel's own text needs no trimming, and it has thousands of lines.
std::string_view trimmed(std::string_view text) {
  return text.empty() || text.front() <= ' ' || text.back() <= ' ' ? trim(text) : text;
}

template <class Record, std::size_t N>
Record parse(std::string_view text, const std::array<Key<Record>, N>& keys) {
  constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
  text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
  Record record;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));

    const std::string_view words = trimmed(line);
    const auto* const end = std::ranges::find_if(words, [](char each) { return each <= ' ' || each > '~'; });
    const std::string_view name(words.begin(), end);
    // Text in another encoding would otherwise pass as a run of unknown keys.
    if (end != words.end() && *end != ' ' && *end != '\t')
      throw model::LineError(number, fmt::format("expected a key and a number in ASCII, not {}", quote(line)));

    const auto key = std::ranges::find_if(keys, [name](const Key<Record>& each) {
      return each.name.size() == name.size() && each.name.back() == name.back() && each.name == name;
    });
    if (key == keys.end())
      continue;
    Property& property = record.*key->member;
    if (property)
      throw model::LineError(number, fmt::format("{} appears twice", name));
    const std::string_view digits = trimmed(words.substr(std::min(words.size(), name.size() + 1)));
    property = parseInteger<std::uint64_t>(digits);
    if (!property || *property > key->max)
      throw model::LineError(number,
                             fmt::format("{} takes a number from 0 to {}, not {}", name, key->max, quote(digits)));
  }
  return record;
}

} // namespace

NodeProperties parseNodeProperties(std::string_view text) {
  using R = NodeProperties;
  static constexpr auto keys = std::to_array<Key<R>>({
      {"cpu_cores_count", &R::cpuCores},
      {"simd_count", &R::simds},
      {"simd_per_cu", &R::simdsPerCu},
      {"num_xcc", &R::xccs},
      {"gfx_target_version", &R::gfxTargetVersion},
      {"capability", &R::capability},
      {"wave_front_size", &R::waveSize},
      {"max_waves_per_simd", &R::maxWavesPerSimd},
      {"lds_size_in_kb", &R::ldsKib},
      {"max_engine_clk_fcompute", &R::clockMhz},
      {"mem_banks_count", &R::memoryBanks, 1024},
      {"caches_count", &R::caches, maxKfdCaches},
      {"unique_id", &R::uniqueId, UINT64_MAX},
      {"device_id", &R::deviceId},
      {"domain", &R::domain},
      {"location_id", &R::locationId},
      {"drm_render_minor", &R::renderMinor},
      {recordedErrnoKey, &R::recordedErrno, 4095},
  });
  const R node = parse(text, keys);
  if (!node.simds && !node.recordedErrno)
    throw model::LineError(0, "simd_count is missing, so this is no KFD node");
  if (node.isGpu() && (node.simdsPerCu.value_or(0) == 0 || node.simdsPerCu > node.simds))
    throw model::LineError(0, "simd_per_cu is missing, 0 or above simd_count, so the CUs can't be counted");
  return node;
}

MemoryProperties parseMemoryProperties(std::string_view text) {
  using R = MemoryProperties;
  // The sum of all banks must not wrap.
  static constexpr auto keys =
      std::to_array<Key<R>>({{"heap_type", &R::heapType}, {"size_in_bytes", &R::bytes, std::uint64_t{1} << 52U}});
  return parse(text, keys);
}

CacheProperties parseCacheProperties(std::string_view text) {
  using R = CacheProperties;
  static constexpr auto keys = std::to_array<Key<R>>({{"level", &R::level}, {"size", &R::kib}, {"type", &R::type}});
  return parse(text, keys);
}

} // namespace archdb::device
