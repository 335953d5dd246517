#include "model/fields/results/device_list.hpp"
#include "topic.hpp"

#include <archdb/partition.hpp>

#include <nanobind/stl/map.h>

namespace archdb::python {
namespace {

/// Adds a function with the parameters in `leading`, and then those of a DeviceQuery. HIP can take long to start, so
/// other threads may run meanwhile.
template <auto Ask, class... Leading>
void defineWithQuery(nb::module_& module, const char* name, const char* doc, const auto&... leading) {
  const auto ask = [](const Leading&... arguments, std::optional<DeviceSource> source,
                      const std::optional<Path>& topology, const std::optional<std::string>& selector,
                      DeviceRuntime runtime, const std::optional<std::map<std::string, std::string>>& environment) {
    return Ask(arguments..., {source, topology, selector, runtime, environment});
  };
  module.def(name, ask, leading..., nb::kw_only(), "source"_a = nb::none(), "topology"_a = nb::none(),
             "select"_a = nb::none(), "runtime"_a = DeviceQuery().runtime, "environment"_a = nb::none(),
             nb::call_guard<nb::gil_scoped_release>(), doc);
}

template <class T>
void bindDeviceClass(nb::module_& module, const char* doc) {
  record<T>(module, doc)
      .def("arch", &T::arch, "The capabilities of its target. An unknown processor raises Error.")
      .def("compute_resource", [](const T& self) { return computeResource(self); }, "All of its CUs.");
}

void bindDevices(nb::module_& module, nb::class_<Arch>&) {
  bindDeviceClass<Device>(module, "A GPU that a program can use.");
  bindDeviceClass<DeviceInfo>(module, "What is known about a hidden GPU.");
  record<DeviceList>(module, "The GPUs of a machine.")
      .def_prop_ro(
          "preferred", [](const DeviceList& self) { return preferredDevice(self.devices); },
          "The best for computing: discrete first, then most CUs, then most memory.")
      .def(
          "__bool__", [](const DeviceList& self) { return !self.devices.empty(); },
          "Whether there is a usable device.");
  defineWithQuery<discoverDevices>(
      module, "discover_devices",
      "The GPUs that a HIP program would get; having none is no error. `topology` is a recording to read in "
      "place of this machine, `select` an expression such as \"hip:0,2\", and `environment` stands for the "
      "process's variables.");
  defineWithQuery<recordDevices, Path>(
      module, "record_devices", "Saves what discovery reads, with ids replaced, in a new or empty folder.", "folder"_a);

  module.def(
      "device_arch", [](Int<"index", int> index) { return deviceArch(index); }, "index"_a,
      "The capabilities of the device that hipSetDevice calls `index`.");
  module.def("current_device_arch", currentDeviceArch, "The capabilities of this thread's current HIP device.");
  module.def(
      "stream_arch", [](Stream stream) { return streamArch(stream.handle); }, "stream"_a,
      "The capabilities of a stream's device. `stream` is a valid hipStream_t, as an integer.");
}

const Topic devicesTopic(bindDevices);

} // namespace
} // namespace archdb::python
