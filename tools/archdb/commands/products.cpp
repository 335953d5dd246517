#include "common/arguments.hpp"
#include "common/database/suggestions.hpp"
#include "common/output.hpp"
#include "model/fields/product.hpp"
#include "tree/encode.hpp"

#include <archdb/compatibility.hpp>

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
    const std::vector<Product> listed = target ? productsFor(GPUArchitectureTarget::fromString(*target))
                                               : std::vector(products().begin(), products().end());
    if (target && listed.empty())
      tool::note("the catalogue has no product for " + quote(*target));
    tool::print(json ? tool::toJson(model::encode(listed)) : tableOf(listed));
    return listed.empty() ? tool::exitNo : tool::exitYes;
  };
}

} // namespace archdb::cli
