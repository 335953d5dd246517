#pragma once

#include "tree/field.hpp"

#include <archdb/partition.hpp>

namespace archdb::model {

// A ComputeResource keeps its members private, so its fields are accessors.
constexpr auto fieldsOf(Tag<ComputeResource>) {
  using R = ComputeResource;
  return std::tuple{
      field("compute_units", &R::computeUnits, "CUs, not WGPs."),
      field("multiprocessors", &R::multiprocessors, "WGPs in WGP mode, else CUs."),
      field("alignment", &R::alignment, "CUs that can't be parted: 2 in WGP mode, else 1."),
      field("min_partition_compute_units", &R::minPartitionComputeUnits, "The CUs of the smallest part."),
      field("mask", &R::mask, "The words for hipExtStreamCreateWithCUMask, one bit a multiprocessor."),
  };
}

constexpr auto fieldsOf(Tag<ComputeSplit>) {
  using R = ComputeSplit;
  return std::tuple{
      field("parts", &R::parts, "The parts."),
      field("remainder", &R::remainder, "The CUs that are left over, if any.").orNone(),
  };
}

} // namespace archdb::model
