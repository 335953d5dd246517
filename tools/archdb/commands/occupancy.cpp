#include "model/fields/results/occupancy.hpp"
#include "common/arguments.hpp"
#include "common/output.hpp"
#include "tree/encode.hpp"

#include <archdb/occupancy.hpp>

#include <fmt/core.h>

namespace archdb::cli {
namespace {

using model::encode;
using model::Node;

/// The keys that the text shows, in its order, and what people call each.
constexpr std::pair<std::string_view, std::string_view> labels[] = {
    {"target", "target"},
    {"wave_size", "wave size"},
    {"workgroup_threads", "workgroup threads"},
    {"mode", "mode"},
    {"waves_per_simd", "waves per SIMD"},
    {"max_waves_per_simd", "wave slots per SIMD"},
    {"limited_by", "limited by"},
    {"workgroups_per_cu", "workgroups per CU"},
    {"workgroups_per_wgp", "workgroups per WGP"},
    {"allocated_vgprs", "allocated VGPRs"},
    {"allocated_lds_bytes", "allocated LDS bytes"},
    {"max_vgprs", "VGPRs at most"},
    {"max_agprs", "AGPRs at most"},
    {"max_unified_vgprs", "VGPRs + AGPRs at most"},
    {"max_sgprs", "SGPRs at most"},
    {"max_lds_bytes", "LDS bytes at most"},
};

constexpr std::pair<std::uint32_t KernelUsage::*, std::string_view> units[] = {
    {&KernelUsage::vgprs, "VGPRs"},
    {&KernelUsage::agprs, "AGPRs"},
    {&KernelUsage::sgprs, "SGPRs"},
    {&KernelUsage::ldsBytes, "bytes of LDS"},
};

tool::Table tableOf(const Node& answer) {
  tool::Table table;
  for (const auto& [key, label] : labels)
    if (const Node* value = answer.find(key); value != nullptr && value->kind != Node::Kind::Null)
      table.add({std::string(label), toText(*value)});
  return table;
}

Node describeLaunch(const Arch& arch, const KernelLaunch& launch) {
  return Node::map()
      .add("target", encode(arch.target()))
      .add("wave_size", encode(launch.waveSize.value_or(arch.limits().defaultWaveSize)))
      .add("workgroup_threads", encode(launch.workgroupThreads))
      .add("mode", encode(occupancy(arch, {.launch = launch}).wgpMode ? "wgp" : "cu"));
}

std::string describeCut(const KernelUsage& usage, const KernelUsage& cut) {
  std::vector<std::string> steps;
  for (const auto& [member, unit] : units)
    if (cut.*member != usage.*member)
      steps.push_back(fmt::format("{} {} ({} fewer)", cut.*member, unit, usage.*member - cut.*member));
  return "cut to " + join(steps, " and ");
}

std::string reportOccupancy(const Arch& arch, const KernelUsage& usage, bool json) {
  const Occupancy result = occupancy(arch, usage);
  Node answer = describeLaunch(arch, usage.launch);
  for (const Node& entry : encode(result).items) {
    answer.add(entry);
    if (entry.key == "waves_per_simd")
      answer.add("max_waves_per_simd", encode(arch.limits().maxWavesPerSimd));
  }
  tool::Table table = tableOf(answer);
  Node advice;
  if (const std::optional<KernelUsage> cut = cutForOneMoreWave(arch, usage)) {
    const std::uint32_t waves = occupancy(arch, *cut).wavesPerSimd;
    advice = Node::map().add("waves_per_simd", encode(waves)).merge(encode(*cut));
    std::erase_if(advice.items, [](const Node& item) { return item.key == "launch"; });
    table.add({fmt::format("for {} waves", waves), describeCut(usage, *cut)});
  } else {
    table.add({"for one more wave", "no cut in registers or LDS gives one"});
  }
  return json ? tool::toJson(answer.add("one_more_wave", advice)) : table.text();
}

std::string reportBudget(const Arch& arch, std::uint32_t waves, const KernelLaunch& launch, bool json) {
  const Node budget = encode(occupancyBudget(arch, waves, launch));
  Node answer = describeLaunch(arch, launch);
  answer.add("waves_per_simd", encode(waves));
  for (const Node& limit : budget.items)
    answer.add("max_" + limit.key, limit);
  return json ? tool::toJson(answer) : tableOf(answer).text();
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
    tool::print(budget ? reportBudget(arch, *budget, launch, json) : reportOccupancy(arch, usage, json));
    return tool::exitYes;
  };
}

} // namespace archdb::cli
