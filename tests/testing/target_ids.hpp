#pragma once

#include "testing/process.hpp"

#include <array>
#include <optional>
#include <string>

namespace archdb::test {

/// The corners of the grammar, on a processor that has both features. Every reader of target IDs is tested on these.
inline constexpr std::array cornerTargetIds{
    "gfx90a",
    "gfx90a:",
    "gfx90a::",
    "gfx90a:xnack+",
    "gfx90a:xnack+:",
    "gfx90a:xnack+::",
    "gfx90a::xnack+",
    "gfx90a:xnack-:sramecc+",
    "gfx90a:sramecc-:xnack+:",
    "gfx90a:sramecc-::xnack+",
    "gfx90a:xnack",
    "gfx90a:+",
    "gfx90a:+xnack",
    "gfx90a:xnack++",
    "gfx90a:xnack+:xnack+",
    "gfx90a:xnack+:xnack-",
    "gfx90a:xnack+sramecc+",
    "gfx90a:sram-ecc+",
    "gfx90a:cumode+",
    "gfx90a+xnack",
    ":xnack+",
    "gfx9_generic",
    "fiji",
};

/// The canonical ID that clang 22 writes into the code that it compiles for `id`; nothing if it refuses `id`.
inline std::optional<std::string> clangsTargetId(const std::string& id) {
  const Outcome clang =
      run({"clang-22", "-S", "-x", "c", "-", "-o", "-", "-nogpulib", "--target=amdgcn-amd-amdhsa", "-mcpu=" + id});
  const std::string mark = ".amdgcn_target \"amdgcn-amd-amdhsa--";
  const std::size_t found = clang.out.find(mark);
  if (clang.status != 0 || found == std::string::npos)
    return std::nullopt;
  const std::size_t start = found + mark.size();
  return clang.out.substr(start, clang.out.find('"', start) - start);
}

} // namespace archdb::test
