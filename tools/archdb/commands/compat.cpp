#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "model/fields/results/compatibility.hpp"
#include "tree/encode.hpp"

#include <archdb/compatibility.hpp>
#include <archdb/target_list.hpp>

namespace archdb::cli {

tool::Action compatCommand(tool::Arguments& arguments) {
  arguments.describe("Tell whether code built for a target loads on a device",
                     "Example: archdb compat gfx90a:xnack+ gfx90a:sramecc+:xnack-\n"
                     "Given a list of code targets, it names the best. Exits with 0 if one loads, and 1 if none does.");
  const std::string& codeList =
      arguments.required("CODE_TARGET", "What the code was built for, or a list of such", tool::targetIds);
  const std::string& deviceId = arguments.required("DEVICE_TARGET", "The device's target ID", tool::targetIds);
  const bool& json = arguments.json();
  return [&] {
    const std::vector<GPUArchitectureTarget> code = parseAnyTargetList(codeList);
    if (code.empty())
      throw Error(quote(codeList) + " names no target; give one such as \"gfx942\"");
    const auto device = parseAnyTarget(deviceId);
    const std::optional<std::size_t> best = bestCodeObject(code, device);

    model::Node candidates = model::Node::list();
    std::vector<std::string> reasons;
    for (const GPUArchitectureTarget target : code) {
      const Compatibility answer = checkCompatibility(target, device);
      reasons.push_back(answer.reason());
      candidates.add(model::Node::map().add("target", model::encode(target)).merge(model::encode(answer)));
    }
    model::Node result = model::Node::map();
    result.add("device", model::encode(device));
    result.add("compatible", model::encode(best.has_value()));
    result.add("best", best ? model::encode(code[*best]) : model::Node());
    result.add("reason", model::encode(best ? reasons[*best] : join(reasons, "; ")));
    result.add("candidates", std::move(candidates));
    if (best && code.size() > 1)
      reasons.push_back("best: " + code[*best].toString());
    tool::print(json ? tool::toJson(result) : join(reasons, "\n") + '\n');
    return best ? tool::exitYes : tool::exitNo;
  };
}

} // namespace archdb::cli
