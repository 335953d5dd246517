#include "support/text.hpp"

#include <archdb/error.hpp>
#include <archdb/processor_name.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace archdb {
namespace {

constexpr std::size_t longestQuote = 100;

/// Edits between two names, where swapping two neighbours counts as one.
std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> older(to.size() + 1);
  std::vector<std::size_t> old(to.size() + 1);
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

} // namespace

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), detail::toLower);
  return lower;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view space = " \t\n\v\f\r";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find_first_of(separators);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::string printable(std::string_view text) {
  const auto byteAt = [text](std::size_t index) { return index < text.size() ? std::uint8_t(text[index]) : 0; };
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte >= 0x20 && byte < 0x7f; }))
    return std::string(text);
  std::string shown;
  for (std::size_t index = 0; index < text.size(); ++index) {
    // U+0080 to U+009F, two bytes in UTF-8, are control characters too.
    if (byteAt(index) == 0xc2 && (byteAt(index + 1) & 0xe0) == 0x80)
      shown += fmt::format("\\x{:02x}", byteAt(++index));
    else if (byteAt(index) < 0x20 || byteAt(index) == 0x7f)
      shown += fmt::format("\\x{:02x}", byteAt(index));
    else
      shown += text[index];
  }
  return shown;
}

std::string quote(std::string_view text) {
  return fmt::format("\"{}{}\"", printable(text.substr(0, longestQuote)), text.size() > longestQuote ? "..." : "");
}

std::string didYouMean(std::string_view name, const std::vector<std::string_view>& candidates) {
  if (name.empty() || name.size() > longestQuote)
    return {};
  const std::string wanted = lowerCase(name);
  std::size_t best = std::clamp<std::size_t>(wanted.size() / 3, 1, 3);
  std::vector<std::string_view> nearest;
  for (const std::string_view candidate : candidates) {
    if (candidate.size() > wanted.size() + best || wanted.size() > candidate.size() + best)
      continue;
    const std::size_t distance = editDistance(wanted, lowerCase(candidate));
    if (distance < best)
      nearest.clear();
    if (distance <= best && std::ranges::find(nearest, candidate) == nearest.end())
      nearest.push_back(candidate);
    best = std::min(best, distance);
  }
  // Among equally near names, those that begin alike are the likelier ones.
  std::ranges::stable_sort(nearest, std::greater(), [&wanted](std::string_view candidate) {
    return std::ranges::mismatch(wanted, candidate).in1 - wanted.begin();
  });
  nearest.resize(std::min<std::size_t>(nearest.size(), 4));
  return nearest.empty() ? "" : fmt::format("; did you mean \"{}\"?", printable(join(nearest, "\" or \"")));
}

std::size_t requireChoice(std::string_view what, std::string_view text, const std::vector<std::string_view>& names) {
  const auto found = std::ranges::find(names, lowerCase(text));
  if (found == names.end())
    throw Error(ErrorCode::UnknownName,
                fmt::format("{} is not a valid {}; use one of: {}", quote(text), what, join(names)));
  return static_cast<std::size_t>(found - names.begin());
}

} // namespace archdb
