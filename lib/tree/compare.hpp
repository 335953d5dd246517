#pragma once

#include "tree/node.hpp"

#include <string>
#include <vector>

namespace archdb::model {

/// A place where two trees differ. A side that has nothing there is null.
struct Change {
  /// The keys that lead there, joined by dots. An item of a list goes by its text if it is a scalar, and else by its
  /// position.
  std::string path;
  const Node* first;
  const Node* second;
};

/// The smallest parts in which two trees differ. The changes point into the trees.
std::vector<Change> compare(const Node& first, const Node& second);

/// What an item of `parent` is called in a path.
std::string nameOf(const Node& parent, const Node& item);

} // namespace archdb::model
