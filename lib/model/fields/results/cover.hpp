#pragma once

#include "tree/field.hpp"

#include <archdb/cover.hpp>

namespace archdb::model {

constexpr auto fieldsOf(Tag<CoveredProcessor>) {
  using R = CoveredProcessor;
  return std::tuple{
      field("processor", &R::gfx, "Its name."),
      field("lost_capabilities", &R::lostCapabilities, "Capabilities that the build target lacks."),
      field("lost_instructions", &R::lostInstructions, "Mnemonics that the build target lacks."),
      field("lost_lds_bytes_per_workgroup", &R::lostLdsBytesPerWorkgroup, "LDS that the code can't use."),
      field("lost_vgprs_per_simd", &R::lostVgprsPerSimd,
            "VGPRs that the compiler does not count on; in wave32, if the processor has that."),
  };
}

constexpr auto fieldsOf(Tag<CoveringTarget>) {
  using R = CoveringTarget;
  return std::tuple{
      field("target", &R::target, "What to build for."),
      field("covers", &R::covers, "The processors that run its code, each with what it gives up."),
  };
}

} // namespace archdb::model
