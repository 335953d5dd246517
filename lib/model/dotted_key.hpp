#pragma once

#include <string_view>

namespace archdb::model {

/// A dotted key of a processor's file, taken apart so that two spellings of one value compare equal.
struct DottedKey {
  /// The key at the top of the file.
  std::string_view section;
  /// In a table or the instructions, the entry's name or position. Empty if the key has `*` or nothing there.
  std::string_view row = {};
  /// The brackets that choose among rows of one name. Empty if the key is about all of them.
  std::string_view variant = {};
  /// The levels below, with their dots.
  std::string_view rest = {};

  static DottedKey parse(std::string_view key);

  /// Whether every value at `inner` is at this key too.
  bool covers(const DottedKey& inner) const;
  /// Whether any value is at both.
  bool overlaps(const DottedKey& other) const;
};

/// Takes the first level off a dotted key.
std::string_view takeLevel(std::string_view& key);

} // namespace archdb::model
