// Compiles empty kernels that claim given resources, and reads the figures that LLVM prints for them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace archdb::gen {

/// What an otherwise empty kernel claims.
struct TinyKernel {
  std::string features{}; ///< As for `-mattr`. Each distinct string costs a few milliseconds, once.
  uint32_t vgprs = 0;
  uint32_t agprs = 0;
  uint32_t sgprs = 0;
  bool specialSgprs = false; ///< Also claims VCC and FLAT_SCRATCH.
  uint32_t ldsBytes = 0;
  uint32_t threads = 1;
};

/// The numbers in one kernel's descriptor and resource comments, by name: `Occupancy`, `.amdhsa_next_free_vgpr`.
class KernelFigures {
public:
  explicit KernelFigures(std::string_view assembly);

  bool has(std::string_view name) const { return figures_.contains(name); }

  /// Throws if LLVM printed no such figure.
  uint32_t operator[](std::string_view name) const;

private:
  std::map<std::string, uint32_t, std::less<>> figures_;
};

/// What LLVM does with a kernel that asks for nothing in particular, or for too much.
struct CompilerBounds {
  uint32_t defaultWaveSize = 0;
  uint32_t threadsPerWorkgroup = 0;
  uint32_t ldsBytesPerWorkgroup = 0;
  uint32_t vgprsPerWave = 0;
};

/// LLVM's code generator for one processor. A call costs about a millisecond, and each kernel a third of that.
class KernelCompiler {
public:
  explicit KernelCompiler(std::string_view processor);
  ~KernelCompiler();

  std::vector<KernelFigures> compile(std::span<const TinyKernel> kernels);
  KernelFigures compile(const TinyKernel& kernel);
  /// False if the features ask for something that the processor cannot do.
  bool accepts(const TinyKernel& kernel);
  CompilerBounds bounds();

private:
  std::unique_ptr<llvm::TargetMachine> machine_;
};

} // namespace archdb::gen
