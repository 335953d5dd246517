#include "common/output.hpp"

#include "support/file.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace archdb::tool {
namespace {

/// The items of a list, broken into lines that fit a terminal. A map within it gets a line of its own.
std::vector<std::string> wrapped(const model::Node& list) {
  constexpr std::size_t width = 76;
  std::vector<std::string> lines;
  for (const model::Node& item : list.items) {
    const std::string text = toText(item);
    if (!lines.empty() && item.isScalar())
      lines.back() += ',';
    if (lines.empty() || !item.isScalar() || lines.back().size() + text.size() >= width)
      lines.push_back(text);
    else
      lines.back().append(" ").append(text);
  }
  return lines;
}

void addOutline(Table& table, const model::Node& map, const std::string& indent) {
  for (const model::Node& entry : map.items) {
    std::string key = indent + entry.key;
    if (entry.isScalar() ? entry.kind == model::Node::Kind::Text && entry.text.empty() : entry.items.empty()) {
      table.add({key, "-"});
    } else if (entry.kind == model::Node::Kind::List) {
      for (const std::string& line : wrapped(entry))
        table.add({std::exchange(key, {}), line});
    } else if (entry.kind == model::Node::Kind::Map && !indent.empty() && entry.items.size() <= 3) {
      const std::string text = toText(entry);
      table.add({key, text.substr(1, text.size() - 2)});
    } else if (entry.kind == model::Node::Kind::Map) {
      table.add({key});
      addOutline(table, entry, indent + "  ");
    } else {
      table.add({key, toText(entry)});
    }
  }
}

} // namespace

void print(std::string_view text) { writeAll(STDOUT_FILENO, text, "standard output"); }

void note(std::string_view message) {
  std::string text;
  for (const std::string_view line : split(message, "\n"))
    text += printable(line) + '\n';
  std::fputs(text.c_str(), stderr);
}

void Table::add(std::vector<std::string> row) {
  for (std::string& cell : row)
    cell = printable(cell);
  rows_.push_back(std::move(row));
}

std::string Table::text() const {
  std::vector<std::size_t> widths;
  for (const auto& row : rows_) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  std::string text;
  for (const auto& row : rows_) {
    std::size_t padding = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (!row[column].empty())
        text.append(std::exchange(padding, 0), ' ').append(row[column]);
      padding += widths[column] - row[column].size() + 2;
    }
    text += '\n';
  }
  return text;
}

std::string toOutline(const model::Node& map) {
  Table table;
  addOutline(table, map, "");
  return table.text();
}

} // namespace archdb::tool
