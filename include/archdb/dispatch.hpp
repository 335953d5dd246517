#pragma once

#include <archdb/detail/list_words.hpp>
#include <archdb/detail/load_rule.hpp>
#include <archdb/processor.hpp>
#include <archdb/static_facts.hpp>
#include <archdb/tuning.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

// Choosing code by processor at compile time, in HIP device code and on the host. Header-only, with nothing to link.

namespace archdb {

/// The processor that this device code is compiled for, which may be a generic target. UNKNOWN in the host pass and
/// for SPIR-V.
constexpr GPUArchitectureGFX deviceProcessor() noexcept {
#ifdef __amdgcn_processor__
  constexpr GPUArchitectureGFX gfx = parseProcessor(std::string_view(__amdgcn_processor__));
  return gfx;
#else
  return GPUArchitectureGFX::UNKNOWN;
#endif
}

/// knownToHave for the processor that this device code is compiled for.
constexpr bool deviceHas(Capability which) noexcept { return knownToHave(deviceProcessor(), which); }

/// The lanes of a wave in this device code, with -mwavefrontsize64 taken into account. Nothing in the host pass and
/// for SPIR-V.
constexpr std::optional<std::uint32_t> deviceWaveSize() noexcept {
#if !defined(__amdgcn_processor__)
  return std::nullopt;
  // Clang 22 has no macro for the wave size, but offers each of these builtins with one size only.
#elif __has_builtin(__builtin_amdgcn_inverse_ballot_w32) != __has_builtin(__builtin_amdgcn_inverse_ballot_w64)
  return __has_builtin(__builtin_amdgcn_inverse_ballot_w32) ? 32 : 64;
#elif defined(__AMDGCN_WAVEFRONT_SIZE__)
  return __AMDGCN_WAVEFRONT_SIZE__;
#else
  constexpr std::optional<Limits> limits = limitsOf(deviceProcessor());
  return limits ? std::optional(limits->defaultWaveSize) : std::nullopt;
#endif
}

namespace detail {
template <GPUArchitectureGFX Gfx, class Function>
decltype(auto) callWithProcessor(Function&& function) {
  return std::forward<Function>(function)(std::integral_constant<GPUArchitectureGFX, Gfx>());
}
} // namespace detail

/// What deviceProcessor() is in the code that loads on a device. `builtTargets` is the build's list of --offload-arch
/// values, and `deviceTarget` is HIP's gcnArchName. Select the host's tuning with this if the build has generic
/// targets or SPIR-V, since their kernels do not see the device's own name.
constexpr GPUArchitectureGFX loadedProcessor(std::string_view builtTargets, std::string_view deviceTarget) noexcept {
  const auto isMember = [](GPUArchitectureGFX gfx, GPUArchitectureGFX generic) {
    return detail::isCoveredBy(gfx, generic);
  };
  detail::CodeChoice choice(detail::parseTargetIdOrAlias(deviceTarget), isMember);
  GPUArchitectureGFX loaded = GPUArchitectureGFX::UNKNOWN;
  for (auto word = detail::takeWord(builtTargets); !word.empty(); word = detail::takeWord(builtTargets))
    if (const detail::TargetId code = detail::parseTargetIdOrAlias(word); code.isWellFormed() && choice.offer(code))
      loaded = code.gfx;
  return loaded;
}

/// Turns a run-time processor into a template argument: returns `function(std::integral_constant<GPUArchitectureGFX,
/// X>())`. X is `gfx` if it is among `Candidates`, else the candidate that is its generic target, else UNKNOWN. With no
/// candidates given, every shipped processor is one. All calls must return the same type.
template <GPUArchitectureGFX... Candidates, class Function>
decltype(auto) dispatch(GPUArchitectureGFX gfx, Function&& function) {
  if constexpr (sizeof...(Candidates) == 0) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) -> decltype(auto) {
      return dispatch<detail::processorFamilies[Index].gfx...>(gfx, std::forward<Function>(function));
    }(std::make_index_sequence<detail::processorFamilies.size()>());
  } else {
    static constexpr std::array<GPUArchitectureGFX, sizeof...(Candidates)> candidates{Candidates...};
    static constexpr std::array calls{&detail::callWithProcessor<Candidates, Function>...};
    auto call = &detail::callWithProcessor<GPUArchitectureGFX::UNKNOWN, Function>;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      if (candidates[index] == gfx)
        return calls[index](std::forward<Function>(function));
      if (detail::isCoveredBy(gfx, candidates[index]))
        call = calls[index];
    }
    return call(std::forward<Function>(function));
  }
}

} // namespace archdb
