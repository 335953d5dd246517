#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace archdb {

/// The parameter of every call that takes several names. Pass `{"mfma", "v_mov_b64"}`, or any array, vector or span of
/// strings or string views. It keeps a copy of them.
class NameList {
public:
  NameList() = default;
  NameList(std::initializer_list<std::string_view> names) : names_(names.begin(), names.end()) {}
  template <class Range>
    requires requires(const Range& range) {
      { *std::begin(range) } -> std::convertible_to<std::string_view>;
    }
  NameList(const Range& names) {
    for (const auto& name : names)
      names_.emplace_back(std::string_view(name));
  }

  std::size_t size() const { return names_.size(); }
  bool empty() const { return names_.empty(); }
  auto begin() const { return names_.begin(); }
  auto end() const { return names_.end(); }

private:
  std::vector<std::string> names_;
};

} // namespace archdb
