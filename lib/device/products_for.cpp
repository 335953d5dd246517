#include "support/attempt.hpp"

#include <archdb/compatibility.hpp>
#include <archdb/product.hpp>

namespace archdb {

std::vector<Product> productsFor(GPUArchitectureTarget target) {
  std::vector<Product> found;
  for (const Product& product : products())
    if (checkCompatibility({target.gfx}, {parseProcessor(product.processor)}))
      found.push_back(product);
  return found;
}

Result<std::vector<Product>> tryProductsFor(GPUArchitectureTarget target) {
  return attempt([target] { return productsFor(target); });
}

} // namespace archdb
