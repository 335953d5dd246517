#pragma once

#include <archdb/detail/export.hpp>

#include <cstddef>
#include <iterator>

namespace archdb {

namespace detail {
struct Image;
/// Lets the library build and open the handles, which users can only copy.
struct Access;
} // namespace detail

/// A read-only view of a list in the database. It stays valid for the life of the process.
template <class T>
class ARCHDB_API List {
public:
  using value_type = T;
  class iterator;

  List() = default;
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T operator[](std::size_t index) const;
  iterator begin() const { return {*this, 0}; }
  iterator end() const { return {*this, size_}; }

private:
  friend struct detail::Access;
  List(const detail::Image* image, const void* items, std::size_t size) : image_(image), items_(items), size_(size) {}

  const detail::Image* image_ = nullptr;
  const void* items_ = nullptr;
  std::size_t size_ = 0;
};

template <class T>
class List<T>::iterator {
public:
  using iterator_category = std::forward_iterator_tag;
  using value_type = T;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = T;

  iterator() = default;
  iterator(List list, std::size_t index) : list_(list), index_(index) {}
  T operator*() const { return list_[index_]; }
  iterator& operator++() {
    ++index_;
    return *this;
  }
  iterator operator++(int) { return {list_, index_++}; }
  bool operator==(const iterator& other) const { return index_ == other.index_; }

private:
  List list_;
  std::size_t index_ = 0;
};

} // namespace archdb
