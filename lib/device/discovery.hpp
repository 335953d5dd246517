#pragma once

#include "device/hip/runtime.hpp"
#include "device/kfd/topology.hpp"

#include <archdb/device.hpp>

namespace archdb::device {

/// The HIP runtime if it is to answer the query. The Failure has a message only if HIP was tried.
Result<const HipRuntime*> hipFor(const DeviceQuery& query);

/// discoverDevices, with the kernel's files at `paths`.
DeviceList discover(const DeviceQuery& query, const KfdPaths& paths);

/// recordDevices, with the kernel's files at `paths`.
void record(const std::string& folder, const DeviceQuery& query, const KfdPaths& paths);

/// The device with this index. Throws Error if there is none.
const Device& deviceAt(const DeviceList& list, std::int64_t index);

/// A sentence for stderr if an override gives a device a processor that archdb does not know. The device stays listed,
/// because the runtime may be newer than archdb.
std::optional<std::string> overrideWarning(const DeviceList& list);

} // namespace archdb::device
