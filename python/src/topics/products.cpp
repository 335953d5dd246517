#include "model/fields/product.hpp"
#include "topic.hpp"

#include <archdb/compatibility.hpp>
#include <archdb/partition.hpp>

namespace archdb::python {
namespace {

void bindProducts(nb::module_& module, nb::class_<Arch>&) {
  record<Product>(module, "A card or an APU, as its maker documents it.")
      .def("compute_resource", nb::overload_cast<const Product&, bool>(computeResource), nb::kw_only(),
           "allow_wgp_mode"_a = true, "All the CUs of one of its HIP devices.");
  module.def("products", products, "The catalogue.");
  module.def(
      "products_for", [](TargetLike target) { return productsFor(target); }, "target"_a,
      "The products with the target's processor, or with a member of a generic target.");
  module.def("matching_products", matchingProducts, "name"_a, "Every product that a name can mean.");
  module.def("find_product", findProduct, "name"_a,
             "The product that a name (\"mi300x\") means; None if it means none, or several.");
  module.def("load_product", loadProduct, "name"_a,
             "As find_product(), but raises an Error that lists the candidates or near names.");
}

const Topic productsTopic(bindProducts);

} // namespace
} // namespace archdb::python
