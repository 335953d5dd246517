#pragma once

#include <archdb/feature_setting.hpp>

#include <compare>
#include <iosfwd>
#include <string>

namespace archdb {

/// The features that a target ID can pin.
struct ARCHDB_API GPUArchitectureFeatures {
  FeatureSetting sramecc = FeatureSetting::Unspecified;
  FeatureSetting xnack = FeatureSetting::Unspecified;

  /// As in a target ID: "sramecc+:xnack-"; empty when both are unspecified.
  std::string toString() const;
  /// As the assembler's -mattr takes them: "+xnack,+sramecc"; empty when both are unspecified.
  std::string toLLVMString() const;

  constexpr auto operator<=>(const GPUArchitectureFeatures&) const = default;
};

ARCHDB_API std::ostream& operator<<(std::ostream& stream, const GPUArchitectureFeatures& features);

} // namespace archdb
