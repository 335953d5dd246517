#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace archdb {

/// The bytes of a file. Throws Error if it can't be read or holds more than `maxBytes`.
std::string readFile(const std::string& path, std::size_t maxBytes);

/// The descriptor of this process that an output path names, if it does: `-`, /dev/stdout, /dev/fd/3, a link to one,
/// or the very file that stdout or stderr goes to.
std::optional<int> streamNamedBy(const std::string& path);

/// Replaces a file in one step: after a failure, a full disk or a kill, the old file is whole. A symbolic link is
/// followed and permissions are kept. An open stream, a device or a pipe is written where it stands.
void writeFileAtomically(const std::string& path, std::string_view content);

/// Writes all of `content` to an open file. The Error calls the file `name`.
void writeAll(int descriptor, std::string_view content, std::string_view name);

} // namespace archdb
