#include "devices.hpp"

#include "device/kfd/visibility.hpp"
#include "support/text.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace archdb::gen {
namespace {

RecordedDevice recordOf(const device::KfdGpu& gpu, const Identity& identity) {
  RecordedDevice record{gpu};
  if (gpu.name) {
    // Cutting is safe only in ASCII, and the kernel's names are nothing else.
    std::string name = gpu.name->substr(0, decltype(record.name)::value_type::capacity);
    std::ranges::replace_if(name, [](char each) { return each < ' ' || each > '~'; }, '?');
    record.name.emplace(name);
  }
  if (identity.srameccSelectable)
    record.sramecc = gpu.sramecc;
  return record;
}

void compareWithLlvm(const device::KfdGpu& gpu, const model::Processor& facts, std::vector<std::string>& messages) {
  const auto compare = [&](std::string_view key, std::optional<std::uint64_t> reported, std::uint64_t expected) {
    if (reported && *reported != expected)
      messages.push_back(fmt::format("{}: the device at KFD node {} contradicts LLVM: it reports {} {}, and LLVM {}",
                                     facts.processor.view(), gpu.node, key, *reported, expected));
  };
  compare("default_wave_size", gpu.defaultWaveSize, facts.limits.defaultWaveSize);
  compare("lds_bytes_per_workgroup", gpu.ldsBytesPerWorkgroup, facts.limits.ldsBytesPerWorkgroup);
  compare("max_waves_per_simd", gpu.maxWavesPerSimd, facts.limits.maxWavesPerSimd);
}

} // namespace

Machine::Machine(const std::optional<std::string>& topology) {
  const device::KfdTopology nodes = device::readKfdTopology(device::KfdPaths::of(topology));
  const device::Visibility visibility = device::resolveVisibility(nodes, device::Environment());
  for (const std::size_t position : visibility.visible)
    if (nodes.gpus[position].gfx)
      gpus_.push_back(nodes.gpus[position]);
  reason_ = visibility.visible.empty() ? visibility.reason : "the kernel is too old to name the GPU's processor";
}

std::string Machine::processor() const {
  std::set<GPUArchitectureGFX> kinds;
  for (const device::KfdGpu& gpu : gpus_)
    kinds.insert(gpu.gfx.value_or(GPUArchitectureGFX{}));
  std::vector<ProcessorName> names(kinds.size());
  std::ranges::transform(kinds, names.begin(), processorName);
  if (names.empty())
    throw Error(
        fmt::format("no processor is named, and there is no GPU to take it from ({}); give one (`archdb-gen gfx942`), "
                    "or write to a file that is named after one",
                    reason_));
  if (names.size() > 1)
    throw Error(fmt::format("no processor is named, and the GPUs are of several kinds; give one of {}", join(names)));
  return std::string(names.front().view());
}

std::vector<std::string> Machine::probeDevices(model::Processor& facts) const {
  std::vector<std::string> contradictions;
  for (const device::KfdGpu& gpu : gpus_) {
    if (gpu.gfx != processorOfName(facts.processor))
      continue;
    RecordedDevice record = recordOf(gpu, facts);
    const auto same = std::ranges::find_if(facts.devices, [&record](RecordedDevice other) {
      other.count = record.count;
      return other == record;
    });
    if (same != facts.devices.end()) {
      ++same->count;
    } else {
      facts.devices.push_back(record);
      compareWithLlvm(gpu, facts, contradictions);
    }
  }
  return contradictions;
}

} // namespace archdb::gen
