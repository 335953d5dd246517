// How a value of any type that a section may have lies in an image.
#pragma once

#include "tree/field.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace archdb::detail {

/// Items at an offset from the start of their image.
template <class T>
struct Span {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};
using Text = Span<char>;
/// The place of a Packed value. For a string it is its Text.
using Place = Span<char>;

/// A value that owns no memory, and so is stored as it is.
template <class T>
concept Flat = std::is_trivially_copyable_v<T>;

/// A view of a packed T. A Flat value, a string and a vector of Flat items are their own bytes. Anything else is a list
/// of places: of a vector's items, of a record's fields, or of a Keyed list's keys and its values.
template <class T>
class Packed {
public:
  Packed(const void* image, Place place) : image_(static_cast<const char*>(image)), place_(place) {}

  Place place() const { return place_; }

  /// A reference to a Flat value, or a view of a string or of a vector of Flat items.
  decltype(auto) operator*() const {
    if constexpr (Flat<T>)
      return *items<T>();
    else if constexpr (std::same_as<T, std::string>)
      return std::string_view(items<char>(), place_.size);
    else if constexpr (Flat<typename T::value_type>)
      return std::span(items<typename T::value_type>(), place_.size);
  }

  // Of a vector.
  std::size_t size() const { return place_.size; }
  auto operator[](std::size_t index) const {
    using Item = typename T::value_type;
    if constexpr (Flat<Item>)
      return Packed<Item>(image_, {static_cast<std::uint32_t>(place_.offset + index * sizeof(Item)), 1});
    else
      return part<Item>(index);
  }

  // Of a Keyed list.
  auto keys() const { return part<std::vector<std::string>>(0); }
  auto values() const { return part<std::vector<typename T::value_type::second_type>>(1); }
  auto find(std::string_view key) const {
    std::optional<decltype(values()[0])> found;
    for (std::size_t index = 0; index < keys().size() && !found; ++index)
      if (*keys()[index] == key)
        found = values()[index];
    return found;
  }

  /// Of a record that is not Flat.
  template <auto Member>
  auto get() const {
    constexpr std::size_t index = model::fieldIndex(model::tableOf<T>, Member);
    return part<typename std::remove_cvref_t<decltype(std::get<index>(model::tableOf<T>))>::Type>(index);
  }

  T unpack() const {
    if constexpr (Flat<T> || std::same_as<T, std::string>) {
      return T(**this);
    } else {
      T value;
      unpackParts(value);
      return value;
    }
  }

private:
  template <class Item>
  const Item* items() const {
    return reinterpret_cast<const Item*>(image_ + place_.offset);
  }
  template <class Part>
  Packed<Part> part(std::size_t index) const {
    return {image_, items<Place>()[index]};
  }

  void unpackParts(T& value) const {
    if constexpr (model::Record<T>) {
      std::size_t index = 0;
      model::forEachField<T>(
          [&]<class F>(const F& field) { value.*field.member = this->part<typename F::Type>(index++).unpack(); });
    } else if constexpr (model::KeyedList<T>) {
      value.reserve(keys().size());
      for (std::size_t index = 0; index < keys().size(); ++index)
        value.emplace_back(*keys()[index], values()[index].unpack());
    } else {
      value.reserve(size());
      for (std::size_t index = 0; index < size(); ++index)
        value.push_back((*this)[index].unpack());
    }
  }

  const char* image_;
  Place place_;
};

} // namespace archdb::detail
