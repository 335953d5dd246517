#include "model/fields/results/partition.hpp"
#include "topic.hpp"

namespace archdb::python {
namespace {

void bindPartitions(nb::module_& module, nb::class_<Arch>&) {
  using Resource = ComputeResource;
  record<ComputeSplit>(module, "Parts that do not overlap and that, with the remainder, add up to what was split.");
  record<Resource>(module, "Some or all of one device's CUs; never none.")
      // The library's equality ignores words of zeros at the end of the mask.
      .def("__eq__", &Resource::operator==, nb::is_operator())
      .def("__hash__", [](const Resource& self) { return std::uint64_t{self.mask()[0]} << 12U | self.computeUnits(); })
      .def_static(
          "whole", [](Int<"multiprocessors"> count, bool wgpMode) { return Resource::whole(count, wgpMode); },
          "multiprocessors"_a, nb::kw_only(), "wgp_mode"_a, "A whole device of HIP's `multiprocessors`.")
      .def_static(
          "from_mask",
          [](const Many<std::uint32_t, Int<"a word of mask">>& mask, bool wgpMode) {
            return Resource::fromMask(mask, wgpMode);
          },
          "mask"_a, nb::kw_only(), "wgp_mode"_a,
          "The multiprocessors whose bits are set in the 32-bit words of a HIP mask.")
      .def_static(
          "of_stream", [](Stream stream) { return streamComputeResource(stream.handle); }, "stream"_a,
          "The CUs that a stream may use. `stream` is a valid hipStream_t, as an integer.")
      .def(
          "count_groups",
          [](const Resource& self, Int<"min_compute_units"> minimum) { return countGroups(self, minimum); },
          "min_compute_units"_a, "How many parts of at least so many CUs would fit.")
      .def(
          "split_by_count",
          [](const Resource& self, Int<"min_compute_units"> minimum, std::optional<Int<"groups">> groups) {
            return splitByCount(self, minimum, groups);
          },
          "min_compute_units"_a, nb::kw_only(), "groups"_a = nb::none(),
          "Equal parts of at least so many CUs: `groups` of them, or as many as fit.")
      .def(
          "split_by_sizes",
          [](const Resource& self, const Many<std::uint32_t, Int<"each of compute_units">>& sizes) {
            return splitBySizes(self, sizes);
          },
          "compute_units"_a, "Parts of exactly these numbers of CUs.");
}

const Topic partitionsTopic(bindPartitions);

} // namespace
} // namespace archdb::python
