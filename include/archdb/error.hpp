#pragma once

#include <archdb/detail/export.hpp>
#include <archdb/enum.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace archdb {

/// What kind of thing went wrong, for callers that act on it. The message is for people, and its wording may change.
enum class ErrorCode : std::uint8_t {
  /// An argument is malformed or out of range.
  InvalidArgument,
  /// A processor, product, capability, mnemonic or other name that archdb does not know.
  UnknownName,
  /// The request makes sense, but this target can't do it.
  Unsupported,
  /// The target's data does not hold the answer.
  UnknownFact,
  /// A file was read, and its content is wrong.
  BadFile,
  /// A file or folder can't be read or written.
  Io,
  /// There is no such GPU, or HIP or the kernel failed.
  Device,
  /// Only in a Result: the call ended in another exception than Error, such as std::bad_alloc.
  Internal,
};
constexpr auto enumNames(ErrorCode) {
  return std::to_array<std::string_view>(
      {"invalid_argument", "unknown_name", "unsupported", "unknown_fact", "bad_file", "io", "device", "internal"});
}

/// What archdb throws. The message names the input, the cause and the way out.
class ARCHDB_API Error : public std::runtime_error {
public:
  explicit Error(const std::string& message) : Error(ErrorCode::InvalidArgument, message) {}
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

  ErrorCode code() const noexcept { return code_; }

private:
  ErrorCode code_;
};

/// Why a call failed, on its way into a Result.
struct Failure {
  std::string message;
  ErrorCode code = ErrorCode::InvalidArgument;
};

namespace detail {
/// Throws Error from inside the library, so that the headers compile without exceptions.
[[noreturn]] ARCHDB_API void raise(const Failure& failure);
} // namespace detail

template <class T>
class Result;

/// What the `try...` form of a call without a value returns: success, or what Error would have carried.
template <>
class [[nodiscard]] Result<void> {
public:
  Result() = default;
  Result(Failure failure) : failure_(std::move(failure)), failed_(true) {}

  explicit operator bool() const noexcept { return !failed_; }
  /// Why the call failed; empty if it did not.
  const std::string& error() const noexcept { return failure_.message; }
  /// The kind of failure; nothing if there was none.
  std::optional<ErrorCode> code() const noexcept { return failed_ ? std::optional(failure_.code) : std::nullopt; }
  /// The message and the code of a call that failed, to return as a Result of another type.
  const Failure& failure() const noexcept { return failure_; }

  /// Throws Error if the call failed.
  void value() const {
    if (failed_)
      detail::raise(failure_);
  }

private:
  Failure failure_;
  bool failed_ = false;
};

/// What the non-throwing `try...` forms return: a value, or what Error would have carried.
template <class T>
class [[nodiscard]] Result : private Result<void> {
public:
  Result(T value) : value_(std::move(value)) {}
  Result(Failure failure) : Result<void>(std::move(failure)) {}

  using Result<void>::operator bool;
  using Result<void>::error;
  using Result<void>::code;
  using Result<void>::failure;

  /// The value. Throws Error if there is none.
  const T& value() const& {
    if (!value_)
      detail::raise(failure());
    return *value_;
  }
  T value() && {
    if (!value_)
      detail::raise(failure());
    return std::move(*value_);
  }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(*this).value(); }
  const T* operator->() const { return &value(); }

private:
  std::optional<T> value_;
};

} // namespace archdb
