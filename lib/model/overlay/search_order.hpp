#pragma once

#include "model/folder.hpp"
#include "model/overlay/overlay.hpp"

#include <map>
#include <span>

namespace archdb::model {

/// The processor files of some folders in their order of precedence, and which of them an overlay builds on.
class SearchOrder {
public:
  /// Positions of files, each of which extends the next.
  using Chain = std::vector<std::size_t>;

  /// Puts the files of one folder last.
  void add(std::span<const ProcessorFile> folder);
  /// Puts all the files of another order last.
  void add(const SearchOrder& other);

  const std::vector<ProcessorFile>& files() const { return files_; }
  /// For each processor, the position of the file that answers for it.
  const std::map<GPUArchitectureGFX, std::size_t>& firsts() const { return firsts_; }

  /// The file that `overlay`, the last of the chain, extends: the first for that processor in the overlay's folder or a
  /// later one, or for its own processor the next. Throws Error for a cycle.
  std::optional<std::size_t> baseOf(const Overlay& overlay, const Chain& chain) const;
  /// `others` are the processors that could be a base without a file.
  [[noreturn]] void raiseNoBase(const Overlay& overlay, std::span<const GPUArchitectureGFX> others = {}) const;

private:
  void append(const ProcessorFile& file, std::size_t folderStart);

  std::vector<ProcessorFile> files_;
  /// For each file, the position of the first file of its folder.
  std::vector<std::size_t> folderStarts_;
  std::map<GPUArchitectureGFX, std::size_t> firsts_;
};

} // namespace archdb::model
