#include "tree/decode.hpp"

#include <fmt/core.h>

#include <cmath>

namespace archdb::model {
namespace {

[[noreturn]] void raiseWrongType(const Node& node, std::string_view what, std::string_view expected) {
  std::string found = quote(node.text);
  if (node.kind == Node::Kind::Null)
    found = "empty";
  else if (!node.isScalar())
    found = node.kind == Node::Kind::List ? "a list" : "a map";
  throw LineError(node.line, fmt::format("{} must be {}, but is {}", printable(what), expected, found));
}

std::optional<bool> parseBool(std::string_view text) {
  const std::string word = lowerCase(text);
  if (word == "true" || word == "yes" || word == "on")
    return true;
  return word == "false" || word == "no" || word == "off" ? std::optional(false) : std::nullopt;
}

} // namespace

void expectKind(const Node& node, std::string_view what, Node::Kind kind) {
  if (node.kind == kind)
    return;
  if (kind == Node::Kind::Text)
    raiseWrongType(node, what, "text");
  raiseWrongType(node, what, kind == Node::Kind::List ? "a list" : "a map of keys and values");
}

void expectAtMost(const Node& node, std::string_view what, std::size_t size, std::size_t limit) {
  if (size > limit)
    throw LineError(node.line, fmt::format("{} has {} {}; the limit is {}", printable(what), size,
                                           node.isScalar() ? "characters" : "items", limit));
}

bool decodeBool(const Node& node, std::string_view what) {
  const std::optional<bool> flag = parseBool(node.text);
  if (!flag)
    raiseWrongType(node, what, "true or false");
  return *flag;
}

std::int64_t decodeInteger(const Node& node, std::string_view what, Bounds bounds) {
  const std::string_view text = node.text;
  const bool hexadecimal = text.starts_with("0x") && !text.starts_with("0x-");
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  // YAML 1.1 reads 010 as eight, and YAML 1.2 as ten.
  if (!hexadecimal && digits.size() > 1 && digits.front() == '0')
    raiseWrongType(node, what, "a whole number without a leading zero");
  const auto value = hexadecimal ? parseInteger<std::int64_t>(text.substr(2), 16) : parseInteger<std::int64_t>(text);
  if (!value || *value < bounds.min || *value > bounds.max)
    raiseWrongType(node, what, fmt::format("a whole number in the range {} to {}", bounds.min, bounds.max));
  return *value;
}

double decodeReal(const Node& node, std::string_view what) {
  double value = 0;
  const char* const end = node.text.data() + node.text.size();
  const auto [stop, status] = std::from_chars(node.text.data(), end, value);
  if (status != std::errc() || stop != end || !std::isfinite(value))
    raiseWrongType(node, what, "a number");
  return value;
}

FlagOrNumber decodeFlagOrNumber(const Node& node, std::string_view what) {
  if (const std::optional<bool> flag = parseBool(node.text))
    return {*flag ? 1.0 : 0.0, true};
  if (node.text.find_first_of("-.0123456789") != 0)
    raiseWrongType(node, what, "true, false or a number");
  if (node.text.starts_with("0x") || node.text.find_first_of(".eE") == std::string::npos)
    return {static_cast<double>(decodeInteger(node, what, {-largestExactInteger, largestExactInteger}))};
  return {decodeReal(node, what)};
}

void expectKeys(const Node& node, const std::vector<std::string_view>& keys) {
  for (const Node& item : node.items)
    if (std::ranges::find(keys, item.key) == keys.end())
      throw LineError(item.line, fmt::format("unknown key {}{}", quote(item.key), didYouMean(item.key, keys)));
}

void raiseNothingToRemove(const Node& node, std::string_view name, const std::vector<std::string_view>& names) {
  throw LineError(node.line, fmt::format("the base has no {} to remove{}", quote(name), didYouMean(name, names)));
}

void raiseMissingKey(const Node& node, std::string_view what, std::string_view key) {
  throw LineError(node.line, fmt::format("{} lacks the key \"{}\"; is the file cut short?", printable(what), key));
}

} // namespace archdb::model
