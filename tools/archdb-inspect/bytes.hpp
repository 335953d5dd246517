#pragma once

#include "support/text.hpp"

#include <archdb/error.hpp>

#include <fmt/core.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

namespace archdb::inspect {

/// The `size` bytes at `offset`. Throws, naming `what`, if they are not all there.
inline llvm::StringRef slice(llvm::StringRef bytes, std::uint64_t offset, std::uint64_t size, std::string_view what) {
  if (offset > bytes.size() || size > bytes.size() - offset)
    throw Error(ErrorCode::BadFile,
                fmt::format("{} is cut short or damaged: it needs {} bytes at offset {}, and the data ends at {}", what,
                            size, offset, bytes.size()));
  return bytes.substr(offset, size);
}

/// The record at `offset`, which need not be aligned.
template <class T>
T recordAt(llvm::StringRef bytes, std::uint64_t offset, std::string_view what) {
  T record;
  std::memcpy(static_cast<void*>(&record), slice(bytes, offset, sizeof(T), what).data(), sizeof(T));
  return record;
}

/// Turns LLVM's error into ours.
inline void orThrow(llvm::Error error, std::string_view what) {
  if (error)
    throw Error(ErrorCode::BadFile, fmt::format("{} is damaged: {}", what, llvm::toString(std::move(error))));
}

/// The value, or LLVM's error turned into ours.
template <class T>
T orThrow(llvm::Expected<T> value, std::string_view what) {
  orThrow(value.takeError(), what);
  return std::move(*value);
}

/// Runs `read`, and puts `place` in front of the error that it throws.
template <class Read>
decltype(auto) within(std::string_view place, Read&& read) {
  try {
    return std::forward<Read>(read)();
  } catch (const Error& error) {
    if (place.empty())
      throw;
    throw Error(error.code(), fmt::format("{}: {}", printable(place), error.what()));
  }
}

/// Refuses parts that add up to more than their container. Overlapping parts would let a small file take any time.
class ByteBudget {
public:
  explicit ByteBudget(llvm::StringRef container) : left(container.size()) {}

  void spend(llvm::StringRef part, std::string_view parts) {
    if (part.size() > left)
      throw Error(ErrorCode::BadFile, fmt::format("damaged: {} overlap", parts));
    left -= part.size();
  }

private:
  std::uint64_t left;
};

} // namespace archdb::inspect
