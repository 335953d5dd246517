// A stand-in for libamdhip64, built once for each HIP_DOUBLE_MAJOR against the real HIP 5 headers. It replays the `hip`
// file of a recording, which HIP_DOUBLE_DEVICES names, and fails the call that HIP_DOUBLE_FAIL names.

#pragma GCC visibility push(default)
#include <hip/hip_runtime_api.h>
#pragma GCC visibility pop

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <mutex>
#include <set>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): HIP's names
struct ihipStream_t {
  int device;
  std::vector<std::uint32_t> mask;
};

namespace {

/// HIP 6's hipDeviceProp_t, with each run of members that archdb does not read as one array.
struct Properties6 {
  char name[256];
  char uuidAndLuid[28];
  std::size_t totalGlobalMem, sharedMemPerBlock;
  int regsPerBlock, warpSize;
  std::size_t memPitch;
  int threadAndGridLimits[7], clockRate;
  std::size_t totalConstMem;
  int version[2];
  std::size_t textureAlignments[2];
  int deviceOverlap, multiProcessorCount, kernelExecTimeoutEnabled, integrated;
  int modes[2], textureLimits[26], surfaceLimits[14];
  std::size_t surfaceAlignment;
  int concurrencyAndPci[10], l2CacheSize, rest[135];
  char gcnArchName[256];
  std::size_t tail[7];
};
static_assert(sizeof(Properties6) == 1472 && offsetof(Properties6, gcnArchName) == 1160);

struct Gpu {
  std::string arch, pci, uuid, name;
  std::size_t memory, lds;
  int multiprocessors, warp, clock, l2, integrated;
};

struct State {
  State() {
    std::ifstream file(std::getenv("HIP_DOUBLE_DEVICES"));
    int recordedVersion = 0;
    file >> recordedVersion;
    for (Gpu gpu; file >> gpu.arch >> gpu.multiprocessors >> gpu.pci >> gpu.uuid >> gpu.memory >> gpu.lds >> gpu.warp >>
                      gpu.clock >> gpu.l2 >> gpu.integrated >> std::ws &&
                  std::getline(file, gpu.name);)
      gpus.push_back(gpu);
  }
  std::vector<Gpu> gpus;
  std::mutex mutex;
  std::set<hipStream_t> streams;
};

State& state() {
  static auto* const all = new State;
  return *all;
}

thread_local int current = 0;

hipError_t statusOf(const char* call, int device = 0) {
  static const char* const failing = std::getenv("HIP_DOUBLE_FAIL");
  if (failing != nullptr && std::strcmp(failing, call) == 0)
    return hipErrorNotInitialized;
  if (state().gpus.empty())
    return hipErrorNoDevice;
  return static_cast<std::size_t>(device) < state().gpus.size() ? hipSuccess : hipErrorInvalidDevice;
}

template <class Properties>
hipError_t fill(Properties* properties, int device) {
  if (const hipError_t status = statusOf("hipGetDeviceProperties", device))
    return status;
  const Gpu& gpu = state().gpus[device];
  // Whatever is read from a wrong offset is then no plausible figure.
  std::memset(properties, 0x55, sizeof *properties);
  std::strncpy(properties->name, gpu.name.c_str(), sizeof properties->name - 1);
  std::strncpy(properties->gcnArchName, gpu.arch.c_str(), sizeof properties->gcnArchName - 1);
  properties->totalGlobalMem = gpu.memory;
  properties->sharedMemPerBlock = gpu.lds;
  properties->warpSize = gpu.warp;
  properties->clockRate = gpu.clock;
  properties->multiProcessorCount = gpu.multiprocessors;
  properties->l2CacheSize = gpu.l2;
  properties->integrated = HIP_DOUBLE_MAJOR == 5 ? 0 : gpu.integrated;
  return hipSuccess;
}

} // namespace

extern "C" {

const char* hipGetErrorString(hipError_t /*error*/) { return "the double's message"; }

hipError_t hipRuntimeGetVersion(int* version) {
  *version = HIP_DOUBLE_MAJOR * 10'000'000 + 221'153;
  return hipSuccess;
}

hipError_t hipGetDeviceCount(int* count) {
  *count = static_cast<int>(state().gpus.size());
  return statusOf(__func__);
}

// Every version has this function, with HIP 5's layout.
hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) { return fill(properties, device); }

#if HIP_DOUBLE_MAJOR == 6 || HIP_DOUBLE_MAJOR == 7
[[gnu::visibility("default")]] hipError_t hipGetDevicePropertiesR0600(void* properties, int device) {
  return fill(static_cast<Properties6*>(properties), device);
}
#endif

hipError_t hipDeviceGetPCIBusId(char* text, int size, int device) {
  std::strncpy(text, state().gpus.at(device).pci.c_str(), size);
  if (HIP_DOUBLE_MAJOR == 5)
    text[std::strlen(text) - 1] = '0';
  return statusOf(__func__);
}

hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  *uuid = {};
  state().gpus.at(device).uuid.copy(uuid->bytes, sizeof uuid->bytes, std::strlen("GPU-"));
  return statusOf(__func__);
}

hipError_t hipGetDevice(int* device) {
  *device = current;
  return statusOf(__func__);
}

hipError_t hipSetDevice(int device) {
  const hipError_t status = statusOf(__func__, device);
  current = status == hipSuccess ? device : current;
  return status;
}

hipError_t hipExtStreamCreateWithCUMask(hipStream_t* stream, std::uint32_t words, const std::uint32_t* mask) {
  const std::scoped_lock lock(state().mutex);
  *stream = *state().streams.insert(new ihipStream_t{current, {mask, mask + words}}).first;
  return hipSuccess;
}

hipError_t hipStreamCreate(hipStream_t* stream) { return hipExtStreamCreateWithCUMask(stream, 0, nullptr); }

hipError_t hipStreamDestroy(hipStream_t stream) {
  const std::scoped_lock lock(state().mutex);
  state().streams.erase(stream);
  delete stream;
  return hipSuccess;
}

int hipGetStreamDeviceId(hipStream_t stream) {
  const std::scoped_lock lock(state().mutex);
  return state().streams.contains(stream) ? stream->device : -1;
}

// As in HIP, the mask is cut to the current device, and not to the stream's.
hipError_t hipExtStreamGetCUMask(hipStream_t stream, std::uint32_t words, std::uint32_t* mask) {
  const auto bits = static_cast<std::uint32_t>(state().gpus.at(current).multiprocessors);
  if (words * 32 < bits)
    return hipErrorInvalidValue;
  const bool whole = stream == nullptr || stream == hipStreamPerThread || stream->mask.empty();
  for (std::uint32_t word = 0; word * 32 < bits && (whole || word < stream->mask.size()); ++word)
    mask[word] = (whole ? ~0U : stream->mask[word]) & (bits - word * 32 < 32 ? (1U << bits % 32) - 1 : ~0U);
  return statusOf(__func__);
}
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
