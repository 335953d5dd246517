#pragma once

#include <archdb/processor_name.hpp>

#include <string>
#include <vector>

namespace archdb::model {

struct ProcessorFile {
  GPUArchitectureGFX gfx;
  std::string path;
};

/// The YAML and JSON files of a folder that describe processors, sorted by processor. A file that is not named after
/// one is read to find out. Throws Error if the folder can't be listed, or has two files for one processor, unless the
/// first is an overlay for the second.
std::vector<ProcessorFile> processorFilesIn(const std::string& folder);

/// Only the files that are named after a processor, with no check for two of one.
std::vector<ProcessorFile> filesNamedAfterProcessors(const std::string& folder);

} // namespace archdb::model
