#pragma once

#include "model/fields/device.hpp"

#include <archdb/device.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<HiddenDevice>) {
  using R = HiddenDevice;
  return std::tuple{
      field("hidden_by", &R::hiddenBy, "The variable, selector or missing permission that hides it."),
      field("info", &R::info, "What is known about it, unless the kernel refuses to describe it."),
  };
}

constexpr auto fieldsOf(Tag<DeviceList>) {
  using R = DeviceList;
  return std::tuple{
      field("source", &R::source, "The source that answered."),
      field("origin", &R::origin, "HIP's version and file, or the topology's folder."),
      field("devices", &R::devices, "The GPUs that a program can use, in HIP's order."),
      field("hidden", &R::hidden, "The GPUs that a program can't use."),
      field("reason", &R::reason, "Why there are no devices; empty if there are some."),
  };
}

} // namespace archdb::model
