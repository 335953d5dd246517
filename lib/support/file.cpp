#include "support/file.hpp"

#include "support/text.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>

namespace archdb {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failWithErrno(std::string_view action, std::string_view path) {
  const std::string cause = std::generic_category().message(errno);
  throw Error(ErrorCode::Io, fmt::format("{}: cannot {}: {}", printable(path), action, cause));
}

class OpenFile {
public:
  OpenFile(const std::string& path, int flags) : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (descriptor_ >= 0)
      ::close(descriptor_);
  }
  int get() const { return descriptor_; }

private:
  int descriptor_;
};

/// Whether `path` is in a process's table of descriptors. Such a link leads to the name of the stream's file, and
/// replacing that file would lose all else that the stream carries.
bool isDescriptorLink(const fs::path& path) {
  return path.native().starts_with("/proc/") && path.parent_path().filename() == "fd";
}

/// Where the links from `path` end, whether or not a file is there. It stops at a descriptor.
fs::path followLinks(const std::string& name) {
  constexpr int mostLinks = 40;
  fs::path path = name;
  for (int links = 0; links < mostLinks; ++links) {
    std::error_code error;
    const fs::path folder = fs::canonical(path.has_parent_path() ? path.parent_path() : ".", error);
    if (error)
      return path;
    path = folder / path.filename();
    const fs::path next = fs::read_symlink(path, error);
    if (error || isDescriptorLink(path))
      return path;
    path = folder / next;
  }
  errno = ELOOP;
  failWithErrno("write", name);
}

bool isOpenAs(int descriptor, const std::string& path) {
  struct stat stream = {};
  struct stat file = {};
  return ::fstat(descriptor, &stream) == 0 && ::stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode) &&
         stream.st_dev == file.st_dev && stream.st_ino == file.st_ino;
}

} // namespace

std::string readFile(const std::string& path, std::size_t maxBytes) {
  // Opening a pipe that nobody writes to would block for ever; reading one that has a writer should.
  const OpenFile file(path, O_RDONLY | O_NONBLOCK);
  if (file.get() < 0 || ::fcntl(file.get(), F_SETFL, 0) != 0)
    failWithErrno("read", path);
  std::string content;
  char block[16384];
  while (const ssize_t count = ::read(file.get(), block, sizeof block)) {
    if (count > 0)
      content.append(block, static_cast<std::size_t>(count));
    else if (errno != EINTR)
      failWithErrno("read", path);
    if (content.size() > maxBytes)
      throw Error(ErrorCode::BadFile,
                  fmt::format("{}: the file is larger than the limit of {} bytes", printable(path), maxBytes));
  }
  return content;
}

void writeAll(int descriptor, std::string_view content, std::string_view name) {
  while (!content.empty()) {
    const ssize_t count = ::write(descriptor, content.data(), content.size());
    if (count >= 0)
      content.remove_prefix(static_cast<std::size_t>(count));
    else if (pollfd stream{.fd = descriptor, .events = POLLOUT}; errno == EAGAIN)
      ::poll(&stream, 1, -1);
    else if (errno != EINTR)
      failWithErrno("write", name);
  }
}

std::optional<int> streamNamedBy(const std::string& path) {
  if (path == "-")
    return STDOUT_FILENO;
  if (const fs::path target = followLinks(path);
      isDescriptorLink(target) && target.native().starts_with((fs::canonical("/proc/self") / "").native()))
    return parseInteger<int>(target.filename().native());
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO})
    if (isOpenAs(descriptor, path))
      return descriptor;
  return std::nullopt;
}

void writeFileAtomically(const std::string& path, std::string_view content) {
  if (const std::optional<int> stream = streamNamedBy(path)) {
    writeAll(*stream, content, path);
    return;
  }
  const fs::path target = followLinks(path);
  struct stat old = {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (isDescriptorLink(target) || (exists && !S_ISREG(old.st_mode))) {
    // Another process's position in its stream is out of reach, but the end of the file loses nothing.
    const OpenFile device(path, S_ISREG(old.st_mode) ? O_WRONLY | O_APPEND : O_WRONLY);
    if (device.get() < 0)
      failWithErrno("write", path);
    writeAll(device.get(), content, path);
    return;
  }

  const std::string temporary = target.parent_path() / fmt::format(".archdb-{:08x}.tmp", std::random_device()());
  const OpenFile file(temporary, O_WRONLY | O_CREAT | O_EXCL);
  if (file.get() < 0)
    failWithErrno("write", path);
  try {
    writeAll(file.get(), content, path);
    if ((exists && ::fchmod(file.get(), old.st_mode & 0777U) != 0) || ::fsync(file.get()) != 0 ||
        ::rename(temporary.c_str(), target.c_str()) != 0)
      failWithErrno("write", path);
  } catch (...) {
    ::unlink(temporary.c_str());
    throw;
  }
}

} // namespace archdb
