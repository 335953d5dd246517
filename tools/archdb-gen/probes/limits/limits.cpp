#include "probe.hpp"
#include "probes/limits/fit.hpp"
#include "probes/limits/limits_spec.hpp"
#include "llvm/assembler.hpp"

#include <archdb/error.hpp>

#include <fmt/format.h>

#include <bit>

namespace archdb::gen {
namespace {

/// How many registers the assembler takes in place of `{}`, counting from number 0.
uint32_t countRegisters(Assembler& assembler, fmt::format_string<uint32_t&> line) {
  uint32_t count = 0;
  for (uint32_t step = 2048; step != 0; step /= 2)
    if (uint32_t last = count + step - 1; assembler.assemble(fmt::format(line, last)))
      count += step;
  return count;
}

/// The lowest number above 0 that the assembler takes in place of `{0}`, the start of a range of registers.
uint32_t findAlignment(Assembler& assembler, std::string_view line) {
  for (uint32_t first = 1; first <= 16; ++first)
    if (assembler.assemble(fmt::format(fmt::runtime(line), first)))
      return first;
  throw Error(fmt::format("the assembler takes \"{}\" at no alignment", line));
}

void probeVgprFiles(KernelCompiler& compiler, const std::string& features, Limits& limits) {
  const bool is32 = limits.defaultWaveSize == 32;
  (is32 ? limits.wave32 : limits.wave64) = fitVgprFile(compiler, features, limits);
  if (const std::string other = is32 ? "+wavefrontsize64" : "+wavefrontsize32"; compiler.accepts({.features = other}))
    (is32 ? limits.wave64 : limits.wave32) = fitVgprFile(compiler, other, limits);
}

void probeWorkgroupPools(KernelCompiler& compiler, const std::string& features, bool hasWgpMode, Limits& limits) {
  const WorkgroupPool cu = fitWorkgroupPool(compiler, hasWgpMode ? "+cumode" : features, limits);
  limits.simdsPerCu = cu.simds;
  limits.ldsBytesPerCu = cu.ldsBytes;
  limits.maxMultiWaveWorkgroupsPerCu = cu.multiWaveWorkgroups;
  if (hasWgpMode) {
    const WorkgroupPool wgp = fitWorkgroupPool(compiler, features, limits);
    limits.simdsPerWgp = wgp.simds;
    limits.ldsBytesPerWgp = wgp.ldsBytes;
    limits.maxMultiWaveWorkgroupsPerWgp = wgp.multiWaveWorkgroups;
  }
}

void probeAgprs(Assembler& assembler, KernelCompiler& compiler, Limits& limits) {
  limits.maxAgprsPerWave = countRegisters(assembler, "v_accvgpr_write_b32 a{}, 0");
  if (limits.maxAgprsPerWave == 0)
    return;
  // In a unified file, the one AGPR lies at the first offset that is allowed after the one VGPR.
  const uint32_t total = compiler.compile({.vgprs = 1, .agprs = 1})["TotalNumVgprs"];
  limits.agprFile = total > 1 ? AgprFile::Unified : AgprFile::Separate;
  if (total > 1)
    limits.agprOffsetGranuleVgprs = total - 1;
}

void probeSgprs(Assembler& assembler, KernelCompiler& compiler, Limits& limits) {
  const uint32_t named = countRegisters(assembler, "s_mov_b32 s{}, 0");
  // Where this is more than a wave may have, LLVM complains and prints the limit.
  const KernelFigures greediest = compiler.compile({.sgprs = named, .specialSgprs = true});
  const uint32_t total = greediest["NumSGPRsForWavesPerEU"];
  limits.maxTotalSgprsPerWave = total;
  limits.maxSgprsPerWave = std::min(named, total);
  if (const uint32_t blocks = greediest["SGPRBlocks"] + 1; blocks > 1)
    limits.sgprEncodingGranuleSgprs = std::bit_ceil(total / blocks);
  limits.sgprPairAlignment = findAlignment(assembler, "s_mov_b64 s[{0}:{0}+1], 0");
  limits.sgprTupleAlignment = findAlignment(assembler, "s_load_dwordx4 s[{0}:{0}+3], s[0:1], 0");
  for (const SgprStep& step : findSgprSteps(compiler, greediest, limits))
    limits.sgprSteps.push_back(step);
}

} // namespace

Probed<Limits> probeLimits(const Spec& spec, const Identity& identity) {
  Limits limits;
  Assembler assembler(identity.processor);
  KernelCompiler compiler(identity.processor);

  const CompilerBounds bounds = compiler.bounds();
  limits.defaultWaveSize = bounds.defaultWaveSize;
  limits.maxThreadsPerWorkgroup = bounds.threadsPerWorkgroup;
  limits.ldsBytesPerWorkgroup = bounds.ldsBytesPerWorkgroup;
  limits.maxVgprsPerWave = bounds.vgprsPerWave;
  limits.vgprTupleAlignment = findAlignment(assembler, "v_add_f64 v[{0}:{0}+1], 0, 0");
  const Sources sources = addDocumentedLimits(spec, identity, limits);

  // The workaround for this bug gives every kernel so many SGPRs that they would hide the other limits.
  const std::string features = assembler.target().hasFeature("sgpr-init-bug") ? "-sgpr-init-bug" : "";
  const KernelFigures smallest = compiler.compile({.features = features});
  limits.maxWavesPerSimd = smallest["Occupancy"];

  probeVgprFiles(compiler, features, limits);
  probeWorkgroupPools(compiler, features, smallest.has(".amdhsa_workgroup_processor_mode"), limits);
  probeAgprs(assembler, compiler, limits);
  probeSgprs(assembler, compiler, limits);
  return {limits, sources};
}

} // namespace archdb::gen
