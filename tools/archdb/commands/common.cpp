#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "model/fields/results/difference.hpp"
#include "tree/encode.hpp"

#include <archdb/difference.hpp>

namespace archdb::cli {

tool::Action commonCommand(tool::Arguments& arguments) {
  arguments.describe("Show what a set of targets has in common", "Example: archdb common gfx90a gfx942 gfx1100");
  const auto& names = arguments.list("TARGET", "Target IDs", tool::targetIds, tool::Need::Required);
  const bool& json = arguments.json();
  return [&] {
    std::vector<Arch> targets;
    model::Node ids = model::Node::list();
    for (const std::string& name : names)
      ids.add(model::encode(targets.emplace_back(Arch::load(name)).target()));
    model::Node result = model::Node::map();
    result.add("targets", std::move(ids)).merge(model::encode(commonGround(targets)));
    tool::print(json ? tool::toJson(result) : tool::toOutline(result));
    return tool::exitYes;
  };
}

} // namespace archdb::cli
