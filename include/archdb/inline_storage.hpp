#pragma once

#include <archdb/detail/export.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

// Text and lists that hold their content in place. Records made of them are free of pointers, so the same struct
// lies in the read-only image and can be copied by the caller.

namespace archdb {

namespace detail {
[[noreturn]] ARCHDB_API void raiseOverCapacity(std::size_t capacity);
#ifdef __HIP__
[[noreturn]] __attribute__((device)) inline void raiseOverCapacity(std::size_t) { __builtin_trap(); }
#endif
} // namespace detail

/// Up to N items. Adding one more throws Error.
template <class T, std::size_t N>
struct InlineList {
  static_assert(N < 256);
  using value_type = T;
  static constexpr std::size_t capacity = N;

  T items[N] = {};
  std::uint8_t count = 0;

  constexpr InlineList() = default;
  constexpr InlineList(std::initializer_list<T> values) {
    for (const T& value : values)
      push_back(value);
  }

  constexpr void push_back(const T& value) {
    if (count == N)
      detail::raiseOverCapacity(N);
    items[count++] = value;
  }
  constexpr std::size_t size() const { return count; }
  constexpr bool empty() const { return count == 0; }
  constexpr const T& operator[](std::size_t index) const { return items[index]; }
  constexpr T& operator[](std::size_t index) { return items[index]; }
  constexpr const T* begin() const { return items; }
  constexpr const T* end() const { return items + count; }
  constexpr T* begin() { return items; }
  constexpr T* end() { return items + count; }

  constexpr bool operator==(const InlineList& other) const {
    bool same = count == other.count;
    for (std::size_t index = 0; same && index < count; ++index)
      same = items[index] == other.items[index];
    return same;
  }
};

/// Up to N characters, and a terminating zero. Longer text throws Error.
template <std::size_t N>
class InlineText {
public:
  static_assert(N < 256);
  static constexpr std::size_t capacity = N;

  constexpr InlineText() = default;
  constexpr explicit InlineText(std::string_view text) { append(text); }
  constexpr InlineText& operator=(std::string_view text) { return *this = InlineText(text); }

  constexpr void append(std::string_view text) {
    if (text.size() > N - size_)
      detail::raiseOverCapacity(N);
    for (const char character : text)
      characters_[size_++] = character;
  }
  constexpr std::string_view view() const { return {characters_, size_}; }
  constexpr operator std::string_view() const { return view(); }
  constexpr const char* c_str() const { return characters_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool operator==(const InlineText&) const = default;
  constexpr bool operator==(std::string_view text) const { return view() == text; }

  template <class Stream>
  friend Stream& operator<<(Stream& stream, const InlineText& text) {
    stream << text.view();
    return stream;
  }

private:
  char characters_[N + 1] = {};
  std::uint8_t size_ = 0;
};

} // namespace archdb
