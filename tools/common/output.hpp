#pragma once

#include "tree/node.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace archdb::tool {

/// Writes to stdout, unbuffered. Throws Error if that fails.
void print(std::string_view text);
/// Writes a message and a newline to stderr. Control characters but newlines are escaped.
void note(std::string_view message);

/// JSON text with a final newline: indented, or else on one line.
std::string toJson(const model::Node& node, bool indented = true);
inline void printJson(const model::Node& node) { print(toJson(node)); }

/// Rows of text in aligned columns. Control characters in cells are escaped.
class Table {
public:
  Table() = default;
  explicit Table(std::vector<std::string> header) { add(std::move(header)); }
  void add(std::vector<std::string> row);
  std::size_t rows() const { return rows_.size(); }
  std::string text() const;

private:
  std::vector<std::vector<std::string>> rows_;
};

/// A map as `key  value` lines; the entries of a map within it are indented under its key.
std::string toOutline(const model::Node& map);

} // namespace archdb::tool
