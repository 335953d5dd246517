#pragma once

#include <archdb/error.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace archdb::model {

/// A light tree of values: what YAML is read into, and what YAML and JSON are written from.
struct Node {
  /// Reading gives Text for every scalar: the field that takes it decides what it must be.
  enum class Kind : std::uint8_t { Null, Bool, Number, Text, List, Map };

  Kind kind = Kind::Null;
  /// The line in the file, from 1; 0 if the node was not read from one.
  int line = 0;
  /// The key that the node has in its map.
  std::string key;
  std::string text;
  std::vector<Node> items;

  /// A null that stands for "there is no such thing". A plain one stands for "unknown".
  static Node none();
  static Node list();
  static Node map();
  static Node scalar(Kind kind, std::string_view text);

  bool isScalar() const { return kind != Kind::List && kind != Kind::Map; }
  /// Appends to a list.
  Node& add(Node item);
  /// Appends to a map.
  Node& add(std::string_view itemKey, Node item);
  /// Appends the entries of another map.
  Node& merge(Node other);
  const Node* find(std::string_view itemKey) const;
};

/// A value on one line, for people: `64`, `unknown`, `a, b`, `{m: 16, n: 16}`.
std::string toText(const Node& node);

/// The key of every value in a map and in the maps within it, with dots between the levels.
std::vector<std::string> dottedKeys(const Node& map);

/// A fault at a line of a file, thrown by code that does not know the file's name.
class LineError : public Error {
public:
  LineError(int faultLine, const std::string& message) : Error(ErrorCode::BadFile, message), line(faultLine) {}
  int line;
};

[[noreturn]] void raiseInFile(std::string_view file, int line, std::string_view message);

/// Runs `call`, and turns its LineError into `file:line: message`.
template <class Call>
auto inFile(std::string_view file, const Call& call) {
  try {
    return call();
  } catch (const LineError& error) {
    raiseInFile(file, error.line, error.what());
  }
}

} // namespace archdb::model
