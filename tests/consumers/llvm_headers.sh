#!/usr/bin/env bash
# The programs that use LLVM compile against the versions that Debian does not have. Their headers are conda-forge's.
source "$(dirname "$0")/common.sh"

if ! command -v micromamba >/dev/null; then
  echo "skipped: micromamba is missing" >&2
  exit 77
fi

for version in 20 21; do
  micromamba create --yes --quiet --no-deps --root-prefix "$work/root" --prefix "$work/llvm" --channel conda-forge \
    "llvmdev=$version"
  grep -x "#define LLVM_VERSION_MAJOR $version" llvm/include/llvm/Config/llvm-config.h
  flags=(-std=c++20 -w -isystem llvm/include -I"$source"/{include,lib,tools,tools/archdb-gen} -I"$build/generated/include")
  # Reading LLVM's headers once takes a third of the time.
  grep -rhE '^#include <llvm/' "$source/tools" | sort -u >llvm.hpp
  clang++-22 "${flags[@]}" -fpch-instantiate-templates -x c++-header llvm.hpp -o llvm.pch
  find "$source"/tools/archdb-{gen,inspect} -name '*.cpp' -print0 |
    xargs -0 -P 2 -n 4 clang++-22 "${flags[@]}" -include-pch llvm.pch -fsyntax-only
  rm -rf llvm root
done
