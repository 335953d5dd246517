#pragma once

#include <archdb/device_arch.hpp>

#include <dlfcn.h>

#include <cstdint>
#include <stdexcept>
#include <string>

namespace archdb::test {

/// A program's own use of HIP. It opens the library privately, as Python's modules do.
class HipClient {
  void* library_;

  template <class Signature>
  Signature* function(const char* name) const {
    if (library_ == nullptr)
      throw std::runtime_error(::dlerror());
    return reinterpret_cast<Signature*>(::dlsym(library_, name));
  }

public:
  explicit HipClient(const std::string& path) : library_(::dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) {}

  int (*getDevice)(int*) = function<int(int*)>("hipGetDevice");
  int (*setDevice)(int) = function<int(int)>("hipSetDevice");
  int (*getStreamDeviceId)(HipStream) = function<int(HipStream)>("hipGetStreamDeviceId");
  int (*createStream)(HipStream*) = function<int(HipStream*)>("hipStreamCreate");
  int (*destroyStream)(HipStream) = function<int(HipStream)>("hipStreamDestroy");
  int (*createMaskedStream)(HipStream*, std::uint32_t, const std::uint32_t*) =
      function<int(HipStream*, std::uint32_t, const std::uint32_t*)>("hipExtStreamCreateWithCUMask");
};

} // namespace archdb::test
