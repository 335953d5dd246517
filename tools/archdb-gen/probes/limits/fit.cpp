#include "probes/limits/fit.hpp"

#include "support/rounding.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace archdb::gen {
namespace {

/// The one candidate whose `predict`ed occupancy is LLVM's. A spread of the questions goes first, so that a formula
/// that does not describe this LLVM is noticed; after that, whichever question leaves the fewest candidates.
template <class Candidate, class Predict>
Candidate identify(std::string_view subject, KernelCompiler& compiler, std::vector<Candidate> candidates,
                   const std::vector<TinyKernel>& questions, Predict predict) {
  constexpr size_t firstQuestions = 7;
  std::vector<TinyKernel> round;
  for (size_t i = 1; i <= firstQuestions; ++i)
    round.push_back(questions[i * (questions.size() - 1) / firstQuestions]);

  const auto mostLeftBy = [&](const TinyKernel& question) {
    std::map<uint32_t, size_t> votes;
    size_t most = 0;
    for (const Candidate& candidate : candidates)
      most = std::max(most, ++votes[predict(candidate, question)]);
    return most;
  };
  while (true) {
    const std::vector<KernelFigures> answers = compiler.compile(round);
    for (size_t i = 0; i < round.size(); ++i)
      std::erase_if(candidates, [&](const Candidate& candidate) {
        return predict(candidate, round[i]) != answers[i]["Occupancy"];
      });
    if (candidates.size() == 1)
      return candidates.front();
    round = {std::ranges::min(questions, {}, mostLeftBy)};
    if (mostLeftBy(round.front()) == candidates.size())
      throw Error(fmt::format("{} layouts of the {} explain the occupancy that this LLVM reports, not exactly one",
                              candidates.size(), subject));
  }
}

} // namespace

VgprFile fitVgprFile(KernelCompiler& compiler, const std::string& features, const Limits& known) {
  std::vector<VgprFile> candidates;
  for (uint32_t granule = 4; granule <= 64; granule += 4)
    for (uint32_t size = 128; size <= 4096; size += 128)
      if (size % granule == 0)
        candidates.push_back({.vgprsPerSimd = size, .allocationGranuleVgprs = granule});
  std::vector<TinyKernel> questions;
  // Inline assembly cannot name the VGPRs past these.
  const uint32_t named = std::min(known.maxVgprsPerWave, 256U);
  for (uint32_t vgprs = 1; vgprs <= named; ++vgprs)
    questions.push_back({.features = features, .vgprs = vgprs});

  VgprFile file = identify("VGPR file", compiler, candidates, questions, [&](const VgprFile& file, const auto& kernel) {
    const uint32_t allocated = roundUp(kernel.vgprs, file.allocationGranuleVgprs);
    return std::min(file.vgprsPerSimd / allocated, known.maxWavesPerSimd);
  });
  file.encodingGranuleVgprs = named / (compiler.compile(questions.back())["VGPRBlocks"] + 1);
  return file;
}

WorkgroupPool fitWorkgroupPool(KernelCompiler& compiler, const std::string& features, const Limits& known) {
  std::vector<WorkgroupPool> candidates;
  for (uint32_t simds = 1; simds <= 8; simds *= 2)
    for (uint32_t quarters = 4; quarters <= 16; ++quarters)
      for (uint32_t workgroups = 4; workgroups <= simds * known.maxWavesPerSimd / 2; workgroups += 4)
        candidates.push_back({simds, known.ldsBytesPerWorkgroup / 4 * quarters, workgroups});
  std::vector<TinyKernel> questions;
  // Whole granules, so that it does not matter whether LLVM rounds up to them.
  for (uint32_t lds = 0; lds <= known.ldsBytesPerWorkgroup; lds += 4 * known.ldsAllocationGranuleBytes)
    for (const uint32_t waves : {1, 2, 3, 5, 16})
      questions.push_back({.features = features, .ldsBytes = lds, .threads = waves * known.defaultWaveSize});

  return identify("CU", compiler, candidates, questions, [&](const WorkgroupPool& pool, const TinyKernel& kernel) {
    const uint32_t waves = kernel.threads / known.defaultWaveSize;
    uint32_t workgroups = pool.simds * known.maxWavesPerSimd / waves;
    if (waves > 1)
      workgroups = std::min(workgroups, pool.multiWaveWorkgroups);
    if (kernel.ldsBytes != 0)
      workgroups = std::min(workgroups, pool.ldsBytes / kernel.ldsBytes);
    return divideUp(workgroups * waves, pool.simds);
  });
}

std::vector<SgprStep> findSgprSteps(KernelCompiler& compiler, const KernelFigures& greediest, const Limits& known) {
  const auto stepOf = [](const KernelFigures& figures) {
    return SgprStep{figures["NumSGPRsForWavesPerEU"], figures["Occupancy"]};
  };
  // Bisects all the falls at once, by the count of numbered SGPRs that a kernel claims.
  std::map<uint32_t, SgprStep> seen;
  std::vector<TinyKernel> round{{.sgprs = 1}, {.sgprs = known.maxSgprsPerWave}};
  while (!round.empty()) {
    const std::vector<KernelFigures> answers = compiler.compile(round);
    for (size_t i = 0; i < round.size(); ++i)
      seen[round[i].sgprs] = stepOf(answers[i]);
    round.clear();
    for (auto low = seen.begin(), high = std::next(low); high != seen.end(); low = high++)
      if (low->second.wavesPerSimd != high->second.wavesPerSimd && low->first + 1 < high->first)
        round.push_back({.sgprs = (low->first + high->first) / 2});
  }
  seen[known.maxSgprsPerWave + 1] = stepOf(greediest);

  std::vector<SgprStep> steps;
  for (const auto& [claimed, step] : seen) {
    if (!steps.empty() && steps.back().wavesPerSimd == step.wavesPerSimd)
      steps.pop_back();
    steps.push_back(step);
  }
  return steps;
}

} // namespace archdb::gen
