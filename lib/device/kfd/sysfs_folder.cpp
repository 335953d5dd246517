#include "device/kfd/sysfs_folder.hpp"

#include "support/text.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace archdb::device {

SysfsFolder::SysfsFolder(std::string path) : path_(std::move(path)), folder_(::opendir(path_.c_str())), error_(errno) {}

std::string SysfsFolder::pathOf(std::string_view file) const { return fmt::format("{}/{}", path_, file); }

std::vector<std::uint32_t> SysfsFolder::numbers(std::size_t limit) {
  std::vector<std::uint32_t> found;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this stream
  while (const dirent* entry = isOpen() ? ::readdir(folder_.get()) : nullptr) {
    const std::string_view name = entry->d_name;
    const auto number = parseInteger<std::uint32_t>(name);
    if (number && std::to_string(*number) == name)
      found.push_back(*number);
    if (found.size() > limit)
      throw Error(ErrorCode::BadFile, fmt::format("{}: more entries than the limit of {}", printable(path_), limit));
  }
  std::ranges::sort(found);
  return found;
}

std::optional<std::string_view> SysfsFolder::read(const std::string& file) {
  const int descriptor = ::openat(::dirfd(folder_.get()), file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  // One read gives all of a regular file, and all of a sysfs attribute.
  const ssize_t size = descriptor < 0 ? -1 : ::read(descriptor, buffer_->data(), buffer_->size());
  error_ = size < 0 ? errno : ENODATA;
  if (descriptor >= 0)
    ::close(descriptor);
  if (size <= 0)
    return std::nullopt;
  const std::string_view text(buffer_->data(), static_cast<std::size_t>(size));
  if (text.size() > maxFileBytes)
    throw Error(ErrorCode::BadFile,
                fmt::format("{}: larger than the limit of {} bytes", printable(pathOf(file)), maxFileBytes));
  return text;
}

bool SysfsFolder::lacks(const std::string& entry) const {
  struct stat status = {};
  return ::fstatat(::dirfd(folder_.get()), entry.c_str(), &status, 0) != 0 && errno == ENOENT;
}

} // namespace archdb::device
