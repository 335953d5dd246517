#pragma once

#include <archdb/mismatch.hpp>
#include <archdb/product.hpp>
#include <archdb/target.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Whether code built for one target loads on a device, by the HIP runtime's rule. These calls throw Error only if they
// need a generic target's data and it is missing or broken.

namespace archdb {

/// The answer for one pair; true if the code loads.
struct ARCHDB_API Compatibility {
  GPUArchitectureTarget code;
  GPUArchitectureTarget device;
  Mismatch mismatch = Mismatch::Processor;

  explicit operator bool() const noexcept { return mismatch == Mismatch::None; }
  /// Why the code loads or does not, as a sentence.
  std::string reason() const;
};

/// Code loads if it is for the device's processor or a generic target that covers it, and each feature is either
/// unspecified in the code or equal. A feature that the device leaves unspecified equals no setting.
ARCHDB_API Compatibility checkCompatibility(GPUArchitectureTarget code, GPUArchitectureTarget device);
ARCHDB_API Result<Compatibility> tryCheckCompatibility(GPUArchitectureTarget code, GPUArchitectureTarget device);

/// The index of the code object that suits the device best: specific before generic, then the one with more features
/// pinned, then the first. Nothing if none loads.
ARCHDB_API std::optional<std::size_t> bestCodeObject(std::span<const GPUArchitectureTarget> codeObjects,
                                                     GPUArchitectureTarget device);
ARCHDB_API Result<std::optional<std::size_t>> tryBestCodeObject(std::span<const GPUArchitectureTarget> codeObjects,
                                                                GPUArchitectureTarget device);

/// The generic target whose code runs on this processor; nothing for gfx908, gfx90a and others that belong to none.
ARCHDB_API std::optional<GPUArchitectureGFX> genericTargetOf(GPUArchitectureGFX gfx);
ARCHDB_API Result<std::optional<GPUArchitectureGFX>> tryGenericTargetOf(GPUArchitectureGFX gfx);

/// The products with the target's processor, or with a member of a generic target.
ARCHDB_API std::vector<Product> productsFor(GPUArchitectureTarget target);
ARCHDB_API Result<std::vector<Product>> tryProductsFor(GPUArchitectureTarget target);

} // namespace archdb
