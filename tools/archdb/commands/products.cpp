#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "model/fields/product.hpp"
#include "tree/encode.hpp"

#include <archdb/arch.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace archdb::cli {
namespace {

std::string cell(std::optional<std::uint32_t> value) { return value ? std::to_string(*value) : "-"; }

std::string tableOf(const std::vector<Product>& listed) {
  tool::Table table({"product", "processor", "CUs", "dies", "memory GiB", "L2 MiB", "L3 MiB", "kind"});
  for (const Product& product : listed)
    table.add({product.name.c_str(), product.processor.c_str(), cell(product.computeUnits), cell(product.dies),
               cell(product.memoryGib), cell(product.l2Mib), cell(product.l3Mib),
               product.integrated ? "APU" : "discrete"});
  return table.text();
}

} // namespace

tool::Action productsCommand(tool::Arguments& arguments) {
  arguments.describe("List the cards and APUs in the catalogue",
                     "Example: archdb products gfx942\n"
                     "Exits with 1 if there is none.\n"
                     "`archdb show` and `archdb partition` take a product's name, such as mi300x or rx7900xt.");
  const auto& target = arguments.text(
      "TARGET", "List only the products with this processor, or with a member of this generic target", tool::targetIds);
  const bool& json = arguments.json();
  return [&] {
    std::vector<Product> listed(products().begin(), products().end());
    if (target) {
      const Arch arch = Arch::load(*target);
      std::erase_if(listed, [&arch](const Product& product) {
        const GPUArchitectureGFX gfx = parseProcessor(product.processor);
        return gfx != arch.target().gfx && std::ranges::count(arch.members(), gfx) == 0;
      });
      if (listed.empty())
        tool::note(fmt::format("the catalogue has no product with {}", arch.processor()));
    }
    tool::print(json ? tool::toJson(model::encode(listed)) : tableOf(listed));
    return listed.empty() ? tool::exitNo : tool::exitYes;
  };
}

} // namespace archdb::cli
