#include "output/drift.hpp"

#include "support/text.hpp"
#include "tree/compare.hpp"
#include "tree/yaml.hpp"

#include <fmt/core.h>

namespace archdb::gen {
namespace {

constexpr std::size_t maxNamed = 8;

std::string describe(const model::Change& change) {
  const std::string path = change.path.empty() ? "the file" : change.path;
  if (change.first == nullptr || change.second == nullptr)
    return path + (change.first == nullptr ? " is missing" : " is extra");
  return fmt::format("{} is {}, not {}", path, quote(toText(*change.first)), quote(toText(*change.second)));
}

} // namespace

std::string describeDrift(std::string_view found, std::string_view expected) {
  std::vector<std::string> drift;
  try {
    const model::Node first = model::parseYaml(found);
    const model::Node second = model::parseYaml(expected);
    for (const model::Change& change : model::compare(first, second))
      drift.push_back(describe(change));
  } catch (const model::LineError& error) {
    return fmt::format("can't be read: line {}: {}", error.line, error.what());
  }
  if (drift.empty())
    return "the values agree, but their order or layout differs";
  if (drift.size() > maxNamed) {
    drift[maxNamed] = fmt::format("and {} more", drift.size() - maxNamed);
    drift.resize(maxNamed + 1);
  }
  return join(drift, "; ");
}

} // namespace archdb::gen
