#pragma once

#include <dirent.h>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace archdb::device {

/// An open folder of numbered entries and small files. Missing and forbidden files are routine in sysfs, so they are
/// reported without the cost of an exception.
class SysfsFolder {
public:
  /// The kernel writes at most one page to a file.
  static constexpr std::size_t maxFileBytes = 65536;

  explicit SysfsFolder(std::string path);

  bool isOpen() const { return folder_ != nullptr; }
  /// The errno of the last failure.
  int error() const { return error_; }
  std::string pathOf(std::string_view file) const;

  /// The entries that are numbers, in numeric order. Throws Error if there are more than `limit`.
  std::vector<std::uint32_t> numbers(std::size_t limit);
  /// A file's text, valid until the next read; nothing if it is unreadable or empty. Throws Error if it is too large.
  std::optional<std::string_view> read(const std::string& file);
  /// Whether there is surely no such entry. This costs less than an open that fails.
  bool lacks(const std::string& entry) const;

private:
  struct Close {
    void operator()(DIR* folder) const { ::closedir(folder); }
  };
  using Buffer = std::array<char, maxFileBytes + 1>;

  std::string path_;
  std::unique_ptr<DIR, Close> folder_;
  int error_;
  std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
};

} // namespace archdb::device
