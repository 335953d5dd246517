#pragma once

#include "image/layout.hpp"
#include "model/overlay/search_order.hpp"

#include <atomic>
#include <deque>
#include <mutex>
#include <string>
#include <vector>

namespace archdb::detail {

/// The processor files of some folders, each read when first asked for, and packed into an image that lasts as long as
/// the process. That is what lets handles be plain pointers. A file that is read again shares its image.
class Folders {
public:
  /// Lists a folder. A processor that an earlier folder has keeps that file.
  void add(const std::string& folder);
  /// The folders on ARCHDB_PATH; null if there are none.
  static const Folders* searchPath();
  /// The processor of one file. An overlay that is not on ARCHDB_PATH is read as if its folder came first there.
  static const ProcessorRecord& readFile(const std::string& path);

  /// Null if there is no file for `gfx`. Throws Error if the file is broken.
  const ProcessorRecord* find(GPUArchitectureGFX gfx) const;
  /// Reads the file of each processor, on every core. Throws Error if one is broken.
  void readAll() const;
  bool contains(GPUArchitectureGFX gfx) const { return order_.firsts().contains(gfx); }
  /// Each processor, with the position of its file.
  const std::map<GPUArchitectureGFX, std::size_t>& processors() const { return order_.firsts(); }
  const std::vector<std::string>& folders() const { return folders_; }

private:
  struct State {
    std::atomic<const ProcessorRecord*> record = nullptr;
    /// Held while the file is parsed, but not while its base is read: overlays in a cycle would wait for each other.
    std::mutex reading;
    std::optional<model::Overlay> overlay;
  };

  /// `chain` has the overlays that led to this file.
  const ProcessorRecord& read(std::size_t position, model::SearchOrder::Chain chain = {}) const;

  std::vector<std::string> folders_;
  model::SearchOrder order_;
  /// For each file of the order.
  mutable std::deque<State> states_;
};

} // namespace archdb::detail
