#include "device/hip/client.hpp"
#include "device/topology.hpp"

#include <archdb/product.hpp>

#include <benchmark/benchmark.h>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <filesystem>

namespace archdb::test {
namespace {

/// The 63 partitions of eight MI300X, or the 32 of eight MI308X, whose recording also has names, memory and caches.
std::string recordedTree(benchmark::State& state) {
  std::string path = referencePath(state.range(0) == 63 ? "kfd/mi300x-cpx" : "kfd/mi308-cpx");
  if (path.empty())
    state.SkipWithError("ARCHDB_REFERENCE_DIR is not set");
  return path;
}

void list(benchmark::State& state, const std::string& tree) {
  while (state.KeepRunning())
    benchmark::DoNotOptimize(discoverDevices({.topology = tree}));
}

void devicesListTree(benchmark::State& state) { list(state, recordedTree(state)); }
BENCHMARK(devicesListTree)->Arg(63)->Arg(32);

/// The baseline: one open, read and close of each node's own files and memory banks, with the paths known beforehand.
void devicesReadTreeFiles(benchmark::State& state) {
  const std::string tree = recordedTree(state);
  std::vector<std::string> files;
  if (!tree.empty())
    for (const auto& node : std::filesystem::directory_iterator(tree + "/nodes"))
      for (const char* file : {"properties", "name", "mem_banks/0/properties"})
        if (std::filesystem::exists(node.path() / file))
          files.push_back(node.path() / file);
  std::array<char, 4096> page = {};
  while (state.KeepRunning()) {
    for (const std::string& file : files) {
      const int descriptor = ::open(file.c_str(), O_RDONLY);
      benchmark::DoNotOptimize(::read(descriptor, page.data(), page.size()));
      ::close(descriptor);
    }
  }
}
BENCHMARK(devicesReadTreeFiles)->Arg(63)->Arg(32);

void devicesListMadeUpNodes(benchmark::State& state) {
  Topology topology;
  for (int gpu = 0; gpu < state.range(0); ++gpu)
    topology.addGpu(90402);
  list(state, topology.path());
}
BENCHMARK(devicesListMadeUpNodes)->Arg(64)->Arg(640)->Arg(4000);

void productByName(benchmark::State& state) {
  const std::array names = {"mi300x", "rx7900xt", "AMD Radeon RX 9070 XT", "no such card"};
  while (state.KeepRunningBatch(names.size()))
    for (const char* name : names)
      benchmark::DoNotOptimize(findProduct(name));
}
BENCHMARK(productByName);

/// Times a call on the HIP 6 double. What archdb adds is the difference between it and the HIP call that it makes.
template <class Call>
void onHipDouble(benchmark::State& state, const Call& call) {
  const std::string library = buildPath("tests/hip6/libamdhip64.so");
  if (!std::filesystem::exists(library))
    return state.SkipWithError("build hip_double_6 first");
  ::setenv("HIP_DOUBLE_DEVICES", sourcePath("tests/device/three_gpus.txt").c_str(), 1);
  const HipClient hip(library);
  HipStream stream = nullptr;
  hip.createStream(&stream);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(call(hip, stream));
  hip.destroyStream(stream);
}
BENCHMARK_CAPTURE(onHipDouble, deviceArch, [](const HipClient&, HipStream) { return deviceArch(1); });
BENCHMARK_CAPTURE(onHipDouble, currentDeviceArch, [](const HipClient&, HipStream) { return currentDeviceArch(); });
BENCHMARK_CAPTURE(onHipDouble, hipGetDevice, [](const HipClient& hip, HipStream) {
  int device = 0;
  return hip.getDevice(&device);
});
BENCHMARK_CAPTURE(onHipDouble, streamArch, [](const HipClient&, HipStream stream) { return streamArch(stream); });
BENCHMARK_CAPTURE(onHipDouble, hipGetStreamDeviceId,
                  [](const HipClient& hip, HipStream stream) { return hip.getStreamDeviceId(stream); });

} // namespace
} // namespace archdb::test
