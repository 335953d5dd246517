// Reads the processor files that the build embeds.

#include "emit.hpp"

#include "model/overlay/search_order.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace archdb::embed {
namespace {

namespace fs = std::filesystem;

std::string shellWord(const std::string& text) {
  const bool isPlain = text.find_first_of(" \t\"'\\$`&|;<>()*?[#") == std::string::npos;
  return isPlain ? text : "'" + join(split(text, "'"), R"('\'')") + "'";
}

/// A shell empties a file before the generator starts, so an interrupted `archdb-gen > FILE` leaves a broken one.
model::FileContent readContent(const std::string& path, const Input& input) {
  try {
    return model::readFileContent(path, input.vocabulary);
  } catch (const Error& error) {
    const fs::path checkout = fs::weakly_canonical(input.specFolder + "/../..");
    const std::string within = fs::relative(path, checkout);
    throw Error(fmt::format("{0}\nTo restore the file, run one of these in {1}:\n"
                            "  ./run archdb-gen -o {2}\n"
                            "  git restore {2}\n"
                            "If it is a file that you don't want, remove it.",
                            error.what(), checkout.native(), shellWord(within.starts_with("..") ? path : within)));
  }
}

model::Processor readLastOf(model::SearchOrder::Chain chain, const model::SearchOrder& order, const Input& input) {
  const std::string& path = order.files()[chain.back()].path;
  // The library must not depend on where it was built.
  const std::string name = fs::path(path).filename().native() + " (embedded)";
  model::FileContent content = readContent(path, input);
  if (auto* const whole = std::get_if<model::Processor>(&content)) {
    whole->files = {name};
    return std::move(*whole);
  }
  const auto& overlay = std::get<model::Overlay>(content);
  const std::optional<std::size_t> base = order.baseOf(overlay, chain);
  if (!base)
    order.raiseNoBase(overlay);
  chain.push_back(*base);
  return overlay.applyTo(readLastOf(std::move(chain), order, input), name, input.vocabulary);
}

} // namespace

std::vector<model::Processor> readProcessors(const std::string& folder, const Input& input) {
  model::SearchOrder order;
  order.add(model::processorFilesIn(folder));
  std::vector<std::size_t> positions;
  for (const auto& [gfx, position] : order.firsts())
    positions.push_back(position);
  if (positions.empty())
    throw Error(folder + " holds no <processor>.yaml file; run `./run archdb-gen --no-devices --all " +
                shellWord(folder) + "`");
  if (const fs::path shipped = fs::weakly_canonical(input.specFolder + "/.."); !fs::equivalent(shipped, folder))
    order.add(model::filesNamedAfterProcessors(shipped));

  std::vector<model::Processor> processors(positions.size());
  forEachInParallel(positions.size(),
                    [&](std::size_t index) { processors[index] = readLastOf({positions[index]}, order, input); });
  return processors;
}

} // namespace archdb::embed
