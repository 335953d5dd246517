#pragma once

#include "tree/field.hpp"

#include <archdb/build_targets.hpp>
#include <archdb/target_list.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<TargetConflict>) {
  using R = TargetConflict;
  return std::tuple{
      field("first", &R::first, "The one that comes first."),
      field("second", &R::second, "The other."),
  };
}

constexpr auto fieldsOf(Tag<BuildTargets>) {
  using R = BuildTargets;
  return std::tuple{
      field("targets", &R::targets, "Those that stand for a processor."),
      field("spirv", &R::spirv, "Whether amdgcnspirv is one of them."),
  };
}

} // namespace archdb::model
