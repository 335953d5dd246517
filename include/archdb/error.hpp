#pragma once

#include <archdb/detail/export.hpp>

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace archdb {

/// What archdb throws. The message names the input, the cause and the way out.
class ARCHDB_API Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// The message of a call that failed, on its way into a Result.
struct Failure {
  std::string message;
};

namespace detail {
/// Throws Error from inside the library, so that the headers compile without exceptions.
[[noreturn]] ARCHDB_API void raise(const std::string& message);
} // namespace detail

/// What the non-throwing `try...` forms return: a value, or the message that Error would have carried.
template <class T>
class [[nodiscard]] Result {
public:
  Result(T value) : value_(std::move(value)) {}
  Result(Failure failure) : message_(std::move(failure.message)) {}

  explicit operator bool() const noexcept { return value_.has_value(); }
  /// Why the call failed; empty if it did not.
  const std::string& error() const noexcept { return message_; }

  /// The value. Throws Error if there is none.
  const T& value() const& {
    if (!value_)
      detail::raise(message_);
    return *value_;
  }
  T value() && {
    if (!value_)
      detail::raise(message_);
    return std::move(*value_);
  }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(*this).value(); }
  const T* operator->() const { return &value(); }

private:
  std::optional<T> value_;
  std::string message_;
};

} // namespace archdb
