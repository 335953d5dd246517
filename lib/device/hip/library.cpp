#include "device/hip/library.hpp"

#include "support/text.hpp"

#include <fmt/core.h>

#include <dlfcn.h>
#include <link.h>

#include <cstdlib>
#include <vector>

namespace archdb::device {
namespace {

/// These variables choose code to run, so a set-uid program must not see them.
std::string trustedVariable(const char* name) {
  const char* const value = ::secure_getenv(name);
  return value == nullptr ? "" : value;
}

/// A stream or a current device means something only to the copy of HIP that the program itself uses.
std::string loadedPath() {
  const char* found = "";
  ::dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t /*size*/, void* result) {
        const std::string_view path = object->dlpi_name;
        if (!path.substr(path.rfind('/') + 1).starts_with("libamdhip64"))
          return 0;
        *static_cast<const char**>(result) = object->dlpi_name;
        return 1;
      },
      static_cast<void*>(&found));
  return found;
}

std::vector<std::string> candidates() {
  if (std::string loaded = loadedPath(); !loaded.empty())
    return {std::move(loaded)};
  std::vector<std::string> folders = {"", "/opt/rocm/lib/"};
  if (const std::string root = trustedVariable("ROCM_PATH"); !root.empty())
    folders.insert(folders.begin(), root + "/lib/");
  std::vector<std::string> paths;
  for (const std::string& folder : folders)
    for (const char* name : {"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5", "libamdhip64.so"})
      paths.push_back(folder + name);
  return paths;
}

Result<HipLibrary> open(const std::string& path) {
  void* const handle = ::dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
  link_map* object = nullptr;
  if (handle == nullptr || ::dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&object)) != 0)
    return Failure{printable(::dlerror()), ErrorCode::Device}; // NOLINT(concurrency-mt-unsafe): it is per thread
  return HipLibrary{handle, object->l_name};
}

} // namespace

Result<HipLibrary> openHipLibrary() {
  if (const std::string named = trustedVariable("ARCHDB_HIP_LIBRARY"); !named.empty()) {
    if (named == "none")
      return Failure{"ARCHDB_HIP_LIBRARY=none turns it off", ErrorCode::Device};
    Result<HipLibrary> library = open(named);
    if (!library)
      throw Error(ErrorCode::Device,
                  fmt::format("ARCHDB_HIP_LIBRARY: {}; name a libamdhip64, or unset it", library.error()));
    return library;
  }

  std::string cause = "no libamdhip64 is on the library path, in ROCM_PATH or in /opt/rocm";
  for (const std::string& path : candidates()) {
    Result<HipLibrary> library = open(path);
    if (library)
      return library;
    // The loader names the file that it misses. Another name than ours means an installation that is broken.
    if (!library.error().starts_with(path + ':'))
      cause = library.error();
  }
  return Failure{cause, ErrorCode::Device};
}

} // namespace archdb::device
