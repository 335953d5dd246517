#include "tree/yaml.hpp"

#include "support/text.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <unordered_map>

namespace archdb::model {
namespace {

/// Text that is copied from a web page or a chat often has these, and they look like spaces.
constexpr std::string_view noBreakSpace = "\xc2\xa0";
constexpr std::string_view noBreakSpaceFault = "this line has a no-break space (U+00A0); replace it with a plain one";

void rejectDuplicateKeys(const Node& map) {
  std::vector<const Node*> entries;
  entries.reserve(map.items.size());
  for (const Node& entry : map.items)
    entries.push_back(&entry);
  std::ranges::sort(entries, {}, [](const Node* entry) { return std::tie(entry->key, entry->line); });
  const auto twice = std::ranges::adjacent_find(entries, {}, &Node::key);
  if (twice != entries.end())
    throw LineError(twice[1]->line,
                    fmt::format("duplicate key {}; it is also on line {}", quote(twice[0]->key), twice[0]->line));
}

/// Builds the tree from yaml-cpp's events. Its own tree would take longer, keep duplicate keys, and have no limits.
class TreeBuilder final : public YAML::EventHandler {
public:
  Node root;

  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { place(make(Node::Kind::Null, mark), anchor); }
  void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, const std::string& value) override {
    Node node = make(Node::Kind::Text, mark);
    node.text = value;
    place(std::move(node), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end())
      throw LineError(mark.line + 1, "an alias refers to the value that contains it");
    line_ = mark.line + 1;
    place(copy(found->second, open_.size()), YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open(make(Node::Kind::List, mark), anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open(make(Node::Kind::Map, mark), anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    rejectDuplicateKeys(open_.back().node);
    close();
  }

private:
  struct Collection {
    Node node;
    YAML::anchor_t anchor;
    /// The key that waits for its value.
    std::optional<Node> key;
  };

  void count(std::size_t depth) {
    if (depth > maxYamlDepth)
      throw LineError(line_, fmt::format("values are nested deeper than the limit of {}", maxYamlDepth));
    if (++values_ > maxYamlValues || copiedBytes_ > maxYamlBytes)
      throw LineError(line_,
                      fmt::format("the file, with any aliases expanded, passes the limit of {} values or {} bytes",
                                  maxYamlValues, maxYamlBytes));
  }

  Node make(Node::Kind kind, const YAML::Mark& mark) {
    Node node;
    node.kind = kind;
    node.line = line_ = mark.line + 1;
    count(open_.size());
    return node;
  }

  Node copy(const Node& original, std::size_t depth) {
    copiedBytes_ += original.key.size() + original.text.size();
    count(depth);
    Node node{original.kind, original.line, original.key, original.text, {}};
    node.items.reserve(original.items.size());
    for (const Node& item : original.items)
      node.items.push_back(copy(item, depth + 1));
    return node;
  }

  void open(Node node, YAML::anchor_t anchor) { open_.push_back({std::move(node), anchor, {}}); }

  void close() {
    Collection done = std::move(open_.back());
    open_.pop_back();
    place(std::move(done.node), done.anchor);
  }

  void place(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor)
      anchored_[anchor] = copy(node, 0);
    if (open_.empty())
      return finish(std::move(node));
    Collection& parent = open_.back();
    if (parent.key) {
      // A null that is spelt out gets a text. The line of one that is left out is that of whatever comes next.
      if (node.kind == Node::Kind::Null && node.line == parent.key->line)
        node.text = "null";
      node.key = std::move(parent.key->text);
      node.line = parent.key->line;
      parent.key.reset();
    } else if (parent.node.kind == Node::Kind::Map) {
      if (node.kind != Node::Kind::Text)
        throw LineError(node.line, "a key must be text");
      if (node.text.find(noBreakSpace) != std::string::npos)
        throw LineError(node.line, std::string(noBreakSpaceFault));
      parent.key = std::move(node);
      return;
    }
    parent.node.items.push_back(std::move(node));
  }

  void finish(Node document) {
    if (document.kind == Node::Kind::Null)
      return;
    if (root.kind != Node::Kind::Null)
      throw LineError(document.line, "a second YAML document starts here; a file holds one");
    root = std::move(document);
  }

  std::vector<Collection> open_;
  std::unordered_map<YAML::anchor_t, Node> anchored_;
  std::size_t values_ = 0;
  std::size_t copiedBytes_ = 0;
  int line_ = 0;
};

/// yaml-cpp queues every token of a flow collection before it reports the first, so the builder's limits come too
/// late to bound its memory. The punctuation that starts tokens is counted beforehand instead; a bracket starts two.
void rejectTooManyTokens(std::string_view text) {
  constexpr auto weights = [] {
    std::array<std::uint8_t, 256> table = {};
    for (const char mark : std::string_view("[[{{,:&*!?\"'\n"))
      ++table[static_cast<unsigned char>(mark)];
    return table;
  }();
  std::size_t tokens = 0;
  for (const char character : text)
    tokens += weights[static_cast<unsigned char>(character)];
  if (tokens > maxYamlValues)
    throw LineError(0, fmt::format("the file passes the limit of {} lines and punctuation marks", maxYamlValues));
}

/// Some of them are valid YAML, so they are looked for first.
void rejectConflictMarkers(std::string_view text) {
  std::size_t first = std::string_view::npos;
  for (const std::string_view marker : {"<<<<<<<", "=======", ">>>>>>>"})
    for (std::size_t at = text.find(marker); at < first; at = text.find(marker, at + 1))
      if (at == 0 || text[at - 1] == '\n')
        first = at;
  if (first != std::string_view::npos)
    throw LineError(1 + static_cast<int>(std::ranges::count(text.substr(0, first), '\n')),
                    "this line marks a merge conflict; resolve it, and delete the markers");
}

/// YAML ends a line at a carriage return too, which yaml-cpp does not. Only UTF-16 and UTF-32 have zero bytes.
std::string withLineFeeds(std::string text) {
  if (text.find('\0') == std::string::npos)
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1))
      if (text[at + 1] != '\n')
        text[at] = '\n';
  return text;
}

/// yaml-cpp says "illegal map value" for most slips, so the line is searched for the common ones.
std::string describeSyntaxError(std::string_view text, const YAML::Exception& error) {
  const std::vector<std::string_view> lines = split(text, "\n");
  const auto index = static_cast<std::size_t>(error.mark.line);
  const std::string_view line = index < lines.size() ? lines[index] : "";
  const auto hasNoBreakSpace = [](std::string_view each) { return each.find(noBreakSpace) != std::string_view::npos; };
  if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos)
    return "this line is indented with a tab; use spaces";
  if (line.starts_with("```"))
    return "this line is a Markdown fence; delete it";
  if (hasNoBreakSpace(line))
    return std::string(noBreakSpaceFault);
  if (index > 0 && index <= lines.size() && hasNoBreakSpace(lines[index - 1]))
    return "the line before this one has a no-break space (U+00A0); replace it with a plain one";
  return printable(error.msg);
}

} // namespace

Node parseYaml(std::string_view bytes) {
  const std::string text = withLineFeeds(std::string(bytes));
  rejectTooManyTokens(text);
  rejectConflictMarkers(text);
  std::istringstream stream(text);
  TreeBuilder builder;
  try {
    YAML::Parser parser(stream);
    // yaml-cpp reports endless empty documents for some stray punctuation, so their number is bounded here.
    for (int documents = 0; parser.HandleNextDocument(builder); ++documents)
      if (documents == 8)
        throw LineError(0, "invalid YAML: stray punctuation, or many empty documents");
  } catch (const YAML::Exception& error) {
    throw LineError(error.mark.line + 1, "invalid YAML: " + describeSyntaxError(text, error));
  }
  if (builder.root.kind == Node::Kind::Null)
    throw LineError(0, "the file is empty");
  return std::move(builder.root);
}

} // namespace archdb::model
