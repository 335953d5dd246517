#include "tree/yaml.hpp"

#include "support/text.hpp"

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <array>
#include <map>

namespace archdb::model {
namespace {

/// Whether every YAML reader takes this for text when it has no quotes. yaml-cpp itself would leave `no` and `1.5`
/// bare.
bool isPlainWord(std::string_view text) {
  constexpr std::array<std::string_view, 7> reserved = {"true", "false", "yes", "no", "on", "off", "null"};
  const auto isLetter = [](char character) { return character >= 'a' && character <= 'z'; };
  const auto isWordPart = [&](char character) {
    return isLetter(character) || (character >= '0' && character <= '9') || character == '_' || character == '-' ||
           character == '.';
  };
  return !text.empty() && isLetter(text.front()) && std::ranges::all_of(text, isWordPart) &&
         std::ranges::find(reserved, text) == reserved.end();
}

void emitText(YAML::Emitter& out, const std::string& text) {
  if (!isPlainWord(text))
    out << YAML::DoubleQuoted;
  out << text;
}

bool fitsOneLine(const Node& node, int depth) {
  const std::size_t most = node.kind == Node::Kind::List ? 12 : 4;
  const auto isShort = [](const Node& item) { return item.isScalar() && item.text.size() <= 24; };
  return depth >= 2 || (depth == 1 && node.items.size() <= most && std::ranges::all_of(node.items, isShort));
}

/// The large maps within lines that have been written so far, by their text, each with its anchor.
using Anchors = std::map<std::string, std::string>;

void emit(YAML::Emitter& out, const Node& node, int depth, Anchors& anchors) {
  // Rows of wait states are long and mostly alike: each distinct one is spelt out once.
  if (depth > 2 && node.kind == Node::Kind::Map && node.items.size() >= 8) {
    const auto [entry, isNew] = anchors.try_emplace(toText(node), node.key + std::to_string(anchors.size() + 1));
    if (!isNew) {
      out << YAML::Alias(entry->second);
      return;
    }
    out << YAML::Anchor(entry->second);
  }
  if (node.kind == Node::Kind::Null) {
    out << YAML::LowerNull << YAML::Null;
  } else if (node.kind == Node::Kind::Text) {
    emitText(out, node.text);
  } else if (node.isScalar()) {
    out << node.text;
  } else {
    const bool isMap = node.kind == Node::Kind::Map;
    if (depth <= 2 && fitsOneLine(node, depth))
      out << YAML::Flow;
    out << (isMap ? YAML::BeginMap : YAML::BeginSeq);
    for (const Node& item : node.items) {
      if (isMap)
        emitText(out, item.key);
      emit(out, item, depth + 1, anchors);
    }
    out << (isMap ? YAML::EndMap : YAML::EndSeq);
  }
}

} // namespace

std::string emitYaml(const Node& root, std::string_view comment) {
  YAML::Emitter out;
  out << YAML::Comment(std::string(comment));
  Anchors anchors;
  emit(out, root, 0, anchors);
  return std::string(out.c_str(), out.size()) + '\n';
}

} // namespace archdb::model
