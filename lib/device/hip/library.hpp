#pragma once

#include <archdb/error.hpp>

#include <string>

namespace archdb::device {

/// An open libamdhip64. It is never closed: HIP's threads and exit handlers live in it.
struct HipLibrary {
  void* handle = nullptr;
  std::string path;
};

/// Opens the library that ARCHDB_HIP_LIBRARY names, else the one that the process has already, else the newest that
/// is installed. Having none is a Failure; a named one that can't be opened throws Error.
Result<HipLibrary> openHipLibrary();

} // namespace archdb::device
