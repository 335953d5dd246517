#include "device/kfd/visibility.hpp"

#include "device/kfd/variables.hpp"

#include <fmt/core.h>

#include <numeric>

namespace archdb::device {
namespace {

/// Narrows the list step by step, and keeps for each GPU the first step that dropped it.
class Filter {
public:
  explicit Filter(const KfdTopology& topology) : gpus_(topology.gpus) {
    state_.visible.resize(gpus_.size());
    std::iota(state_.visible.begin(), state_.visible.end(), 0);
    state_.hiddenBy.resize(gpus_.size());
  }

  /// Drops each GPU for which `objection` returns text.
  template <class Objection>
  void drop(const Objection& objection) {
    std::string last;
    std::erase_if(state_.visible, [&](std::size_t position) {
      const std::string& cause = state_.hiddenBy[position] = objection(gpus_[position]);
      if (!cause.empty())
        last = cause;
      return !cause.empty();
    });
    explainIfEmpty(last);
  }

  /// `context` says what the list's indices count, where that is not every GPU.
  template <class Apply>
  void keep(const Setting& list, const Apply& apply, const std::string& context = {}) {
    if (state_.visible.empty())
      return;
    const std::string cause = list.text();
    std::vector<std::string> uuids;
    for (const std::size_t position : state_.visible) {
      uuids.push_back(uuidOf(gpus_[position].uniqueId));
      state_.hiddenBy[position] = cause;
    }
    std::vector<std::size_t> kept = apply(list.value, uuids);
    for (std::size_t& position : kept) {
      position = state_.visible[position];
      state_.hiddenBy[position].clear();
    }
    state_.visible = std::move(kept);
    explainIfEmpty(fmt::format("{} selects none of the {} GPU(s){}", cause, uuids.size(), context));
  }

  Visibility take() && { return std::move(state_); }

private:
  void explainIfEmpty(const std::string& reason) {
    if (state_.visible.empty() && state_.reason.empty())
      state_.reason = reason;
  }

  const std::vector<KfdGpu>& gpus_;
  Visibility state_;
};

/// A malformed override stops the whole runtime, even if it is meant for a GPU that a list then hides.
std::string findMalformedOverride(const KfdTopology& topology, const Environment& environment) {
  for (const KfdGpu& gpu : topology.gpus) {
    const auto found = gpu.accessError == 0 ? findOverride(environment, gpu.runtimeNode) : std::nullopt;
    if (found && !found->wellFormed)
      return found->setting.text() + " stops the runtime; it takes three decimal numbers, such as 9.0.10 for gfx90a";
  }
  return {};
}

std::string explainNoGpu(const KfdTopology& topology) {
  if (!topology.absence.empty())
    return topology.absence;
  if (!topology.unreadable.empty())
    return topology.unreadable.front().problem + "; a container must be given that device";
  return "the KFD topology lists no GPU";
}

} // namespace

Visibility resolveVisibility(const KfdTopology& topology, const Environment& environment) {
  if (topology.gpus.empty())
    return {.reason = explainNoGpu(topology)};

  Filter filter(topology);
  const std::string malformed = findMalformedOverride(topology, environment);
  filter.drop([&](const KfdGpu& gpu) { return gpu.accessError != 0 ? gpu.accessProblem : malformed; });

  const std::optional<Setting> rocrList = findSetting(environment, "ROCR_VISIBLE_DEVICES");
  if (rocrList)
    filter.keep(*rocrList, applyRocrList);

  filter.drop([&](const KfdGpu& gpu) {
    const std::optional<Override> found = findOverride(environment, gpu.runtimeNode);
    return found && !found->gfx ? found->setting.text() + " names no processor" : std::string();
  });

  if (const std::optional<Setting> hipList = findHipList(environment))
    filter.keep(*hipList, applyHipList,
                rocrList ? fmt::format(" that {} leaves, which are numbered again from 0", rocrList->text()) : "");
  return std::move(filter).take();
}

} // namespace archdb::device
