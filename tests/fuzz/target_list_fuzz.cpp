// Target IDs and lists: no input crashes, and whatever is accepted prints as text that reads back the same.

#include <archdb/compatibility.hpp>
#include <archdb/dispatch.hpp>
#include <archdb/target_list.hpp>

#include <cstdlib>

namespace {

void require(bool condition) {
  if (!condition)
    std::abort();
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace archdb;
  const std::string_view text(reinterpret_cast<const char*>(data), size);

  const GPUArchitectureGFX gfx = parseProcessor(text);
  require(gfx == GPUArchitectureGFX::UNKNOWN || parseProcessor(toString(gfx)) == gfx);
  if (const auto target = GPUArchitectureTarget::tryFromString(text)) {
    require(target->gfx == gfx && GPUArchitectureTarget::fromString(target->toString()) == *target);
    require(parseTarget(text) == *target && parseAnyTarget(text) == *target);
    require(static_cast<bool>(checkCompatibility(*target, *target)));
  } else {
    require(!target.error().empty());
  }

  loadedProcessor(text, text.substr(size / 2));
  const auto list = tryParseTargetList(text);
  if (!list)
    return 0;
  require(parseTargetList(toString(*list, ";")) == *list);
  if (const auto conflict = findConflict(*list))
    require(conflict->first.gfx == conflict->second.gfx && !conflict->reason().empty());
  for (const GPUArchitectureTarget device : *list) {
    const auto best = bestCodeObject(*list, device);
    require(best && (*list)[*best] == device && loadedProcessor(text, device.toString()) == device.gfx);
  }
  return 0;
}
