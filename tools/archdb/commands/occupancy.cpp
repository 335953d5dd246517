#include "common/arguments.hpp"
#include "common/output.hpp"
#include "tree/encode.hpp"

#include <archdb/occupancy.hpp>

#include <fmt/core.h>

namespace archdb::cli {
namespace {

using model::encode;
using model::Node;

/// A resource of KernelUsage, by its JSON key and as people read it.
struct Resource {
  std::string_view key;
  std::string_view unit;
  std::uint32_t KernelUsage::* member;
};

constexpr std::array resources{
    Resource{"vgprs", "VGPRs", &KernelUsage::vgprs},
    Resource{"agprs", "AGPRs", &KernelUsage::agprs},
    Resource{"sgprs", "SGPRs", &KernelUsage::sgprs},
    Resource{"lds_bytes", "bytes of LDS", &KernelUsage::ldsBytes},
};

/// One answer in both forms.
struct Report {
  Node json = Node::map();
  tool::Table table;

  template <class T>
  void add(std::string_view key, std::string_view label, const T& value) {
    const Node node = encode(value);
    if (node.kind != Node::Kind::Null)
      table.add({std::string(label), toText(node)});
    json.add(key, node);
  }
};

Report describeLaunch(const Arch& arch, const KernelLaunch& launch) {
  Report report;
  report.add("target", "target", arch.target().toString());
  report.add("wave_size", "wave size", launch.waveSize.value_or(arch.limits().defaultWaveSize));
  report.add("workgroup_threads", "workgroup threads", launch.workgroupThreads);
  report.add("mode", "mode", std::string_view(occupancy(arch, {.launch = launch}).wgpMode ? "wgp" : "cu"));
  return report;
}

void addAdvice(Report& report, const Arch& arch, const KernelUsage& usage) {
  const std::optional<KernelUsage> cut = cutForOneMoreWave(arch, usage);
  if (!cut) {
    report.json.add("one_more_wave", Node());
    report.table.add({"for one more wave", "no cut in registers or LDS gives one"});
    return;
  }
  const std::uint32_t waves = occupancy(arch, *cut).wavesPerSimd;
  Node advice = Node::map();
  advice.add("waves_per_simd", encode(waves));
  std::vector<std::string> steps;
  for (const auto& [key, unit, member] : resources) {
    advice.add(key, encode(*cut.*member));
    if (*cut.*member != usage.*member)
      steps.push_back(fmt::format("{} {} ({} fewer)", *cut.*member, unit, usage.*member - *cut.*member));
  }
  report.json.add("one_more_wave", std::move(advice));
  report.table.add({fmt::format("for {} waves", waves), "cut to " + join(steps, " and ")});
}

Report reportOccupancy(const Arch& arch, const KernelUsage& usage) {
  const Occupancy result = occupancy(arch, usage);
  const auto residentIf = [&](bool applies) {
    return applies ? std::optional(result.residentWorkgroups) : std::nullopt;
  };
  Report report = describeLaunch(arch, usage.launch);
  report.add("waves_per_simd", "waves per SIMD", result.wavesPerSimd);
  report.add("max_waves_per_simd", "wave slots per SIMD", arch.limits().maxWavesPerSimd);
  report.add("limited_by", "limited by", result.limitedBy);
  report.add("workgroups_per_cu", "workgroups per CU", residentIf(!result.wgpMode));
  report.add("workgroups_per_wgp", "workgroups per WGP", residentIf(result.wgpMode));
  report.add("allocated_vgprs", "allocated VGPRs", result.allocatedVgprs);
  report.add("allocated_lds_bytes", "allocated LDS bytes", result.allocatedLdsBytes);
  addAdvice(report, arch, usage);
  return report;
}

Report reportBudget(const Arch& arch, std::uint32_t waves, const KernelLaunch& launch) {
  const OccupancyBudget budget = occupancyBudget(arch, waves, launch);
  Report report = describeLaunch(arch, launch);
  report.add("waves_per_simd", "waves per SIMD", waves);
  report.add("max_vgprs", "VGPRs at most", budget.vgprs);
  report.add("max_agprs", "AGPRs at most", budget.agprs);
  report.add("max_unified_vgprs", "VGPRs + AGPRs at most", budget.unifiedVgprs);
  report.add("max_sgprs", "SGPRs at most", budget.sgprs);
  report.add("max_lds_bytes", "LDS bytes at most", budget.ldsBytes);
  return report;
}

} // namespace

tool::Action occupancyCommand(tool::Arguments& arguments) {
  arguments.describe("Waves per SIMD for a kernel's resources, or the resources for a number of waves",
                     "Examples: archdb occupancy gfx942 --vgprs 100 --agprs 32 --lds 16384\n"
                     "          archdb occupancy gfx1100 --budget 12 --wave 64\n"
                     "A kernel that cannot launch is an error that names the limit.");
  const std::string& target = arguments.target();
  const auto& vgprs = arguments.number("--vgprs", "VGPRs without the AGPRs (the compiler's NumVgprs)");
  const auto& agprs = arguments.number("--agprs", "AGPRs (NumAgprs); default 0");
  const auto& sgprs = arguments.number("--sgprs", "SGPRs with the special ones (TotalNumSgprs); default 0");
  const auto& lds = arguments.number("--lds", "Bytes of LDS for one workgroup, static and dynamic; default 0");
  const auto& budget = arguments.number("--budget", "In place of those four: what allows this many waves per SIMD");
  const auto& threads = arguments.number(
      "--workgroup", fmt::format("Threads in a workgroup; default {}", KernelLaunch().workgroupThreads));
  const auto& waveSize = arguments.number("--wave", "Wave size, 32 or 64; default the processor's");
  const bool& cuMode = arguments.flag("--cu-mode", "The kernel is compiled with -mcumode");
  const bool& json = arguments.json();
  return [&] {
    const Arch arch = Arch::load(target);
    if (budget && (vgprs || agprs || sgprs || lds))
      throw Error("--budget asks what a kernel may use; leave out --vgprs, --agprs, --sgprs and --lds");
    if (!budget && !vgprs)
      throw Error("give --vgprs N for a kernel's occupancy, or --budget WAVES for what a kernel may use");
    const KernelLaunch launch{threads.value_or(KernelLaunch().workgroupThreads), waveSize, cuMode};
    const KernelUsage usage{vgprs.value_or(0), agprs.value_or(0), sgprs.value_or(0), lds.value_or(0), launch};
    const Report report = budget ? reportBudget(arch, *budget, launch) : reportOccupancy(arch, usage);
    tool::print(json ? tool::toJson(report.json) : report.table.text());
    return tool::exitYes;
  };
}

} // namespace archdb::cli
