#include "model/overlay/search_order.hpp"

#include "support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace archdb::model {
namespace {

/// Each overlay in a chain is one more step in a lookup.
constexpr std::size_t longestChain = 32;

} // namespace

void SearchOrder::append(const ProcessorFile& file, std::size_t folderStart) {
  firsts_.emplace(file.gfx, files_.size());
  files_.push_back(file);
  folderStarts_.push_back(folderStart);
}

void SearchOrder::add(std::span<const ProcessorFile> folder) {
  const std::size_t start = files_.size();
  for (const ProcessorFile& file : folder)
    append(file, start);
}

void SearchOrder::add(const SearchOrder& other) {
  const std::size_t start = files_.size();
  for (std::size_t index = 0; index < other.files_.size(); ++index)
    append(other.files_[index], start + other.folderStarts_[index]);
}

std::optional<std::size_t> SearchOrder::baseOf(const Overlay& overlay, const Chain& chain) const {
  std::size_t base = overlay.base() == files_[chain.back()].gfx ? chain.back() + 1 : folderStarts_[chain.back()];
  while (base < files_.size() && files_[base].gfx != overlay.base())
    ++base;
  if (base == files_.size())
    return std::nullopt;
  if (const auto again = std::ranges::find(chain, base); again != chain.end()) {
    std::string cycle;
    for (const std::size_t index : std::span(again, chain.end()))
      cycle += printable(files_[index].path) + " extends ";
    overlay.raiseAtBase(fmt::format("the overlays form a cycle: {}{}; let one of them extend another processor", cycle,
                                    printable(files_[base].path)));
  }
  if (chain.size() > longestChain)
    overlay.raiseAtBase(fmt::format("more than {} overlays build on each other; merge some of them", longestChain));
  return base;
}

void SearchOrder::raiseNoBase(const Overlay& overlay, std::span<const GPUArchitectureGFX> others) const {
  std::set<std::string> names;
  for (const ProcessorFile& file : files_)
    names.emplace(processorName(file.gfx));
  for (const GPUArchitectureGFX gfx : others)
    names.emplace(processorName(gfx));
  const std::string base(processorName(overlay.base()));
  names.erase(base);
  names.erase(std::string(processorName(overlay.processor())));
  overlay.raiseAtBase(fmt::format("the base {} is missing: archdb has no such processor, and neither this folder nor "
                                  "a later one has another file for it{}",
                                  base, didYouMean(base, {names.begin(), names.end()})));
}

} // namespace archdb::model
