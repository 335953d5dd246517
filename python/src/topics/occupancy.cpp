#include "model/fields/results/occupancy.hpp"
#include "topic.hpp"

namespace archdb::python {

template <>
inline constexpr bool isSpliced<KernelLaunch> = true;

namespace {

/// Adds a question with the parameters in `leading`, and then those of a KernelLaunch.
void addWithLaunch(nb::class_<Arch>& arch, const char* name, const char* doc, auto ask, const auto&... leading) {
  arch.def(name, ask, leading..., "workgroup_threads"_a = KernelLaunch().workgroupThreads, "wave_size"_a = nb::none(),
           "cu_mode"_a = KernelLaunch().cuMode, doc);
}

template <auto Ask>
void addWithUsage(nb::class_<Arch>& arch, const char* name, const char* doc) {
  const auto ask = [](const Arch& self, Int<"vgprs"> vgprs, Int<"agprs"> agprs, Int<"sgprs"> sgprs,
                      Int<"lds_bytes"> ldsBytes, Int<"workgroup_threads"> threads,
                      std::optional<Int<"wave_size">> waveSize,
                      bool cuMode) { return Ask(self, {vgprs, agprs, sgprs, ldsBytes, {threads, waveSize, cuMode}}); };
  addWithLaunch(arch, name, doc, ask, "vgprs"_a, nb::kw_only(), "agprs"_a = 0, "sgprs"_a = 0, "lds_bytes"_a = 0);
}

void bindOccupancy(nb::module_& module, nb::class_<Arch>& arch) {
  record<Occupancy>(module, "How much of a kernel is resident at once, when nothing else runs.");
  record<OccupancyBudget>(module, "The most of each resource that a kernel may use for some occupancy.");
  record<KernelUsage>(module, "What a kernel uses. The fields are the parameters of Arch.occupancy().");
  addWithUsage<occupancy>(arch, "occupancy",
                          "The occupancy of a kernel, with counts as the compiler prints them (NumVgprs, NumAgprs, "
                          "TotalNumSgprs). One that can't launch raises Error, naming the limit.");
  addWithUsage<cutForOneMoreWave>(arch, "cut_for_one_more_wave",
                                  "The usage, cut just enough for one more wave on a SIMD; None if no cut gives one.");
  addWithLaunch(
      arch, "occupancy_budget", "What a kernel may use and still have so many waves on a SIMD.",
      [](const Arch& self, Int<"waves_per_simd"> waves, Int<"workgroup_threads"> threads,
         std::optional<Int<"wave_size">> waveSize,
         bool cuMode) { return occupancyBudget(self, waves, {threads, waveSize, cuMode}); },
      "waves_per_simd"_a, nb::kw_only());
}

const Topic occupancyTopic(bindOccupancy);

} // namespace
} // namespace archdb::python
