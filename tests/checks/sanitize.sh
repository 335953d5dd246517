#!/usr/bin/env bash
# Runs the suite under AddressSanitizer and UBSan, and the tests of threads under ThreadSanitizer.
# Run it as `./run sanitize`.
set -euo pipefail
build=$1
source=$(cd "$(dirname "$0")/../.." && pwd)

# clang compiles this in about half of the time that GCC takes.
configure() {
  cmake -S "$source" -B "$build/$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=clang++-22 \
    "${@:2}"
}

# HIP's functions are called without its headers, as returning int in place of its enum, which the function check refuses.
sanitizers="-fsanitize=address,undefined -fno-sanitize=function -fno-sanitize-recover=all"
configure address -DCMAKE_CXX_FLAGS="-g1 $sanitizers -D_GLIBCXX_ASSERTIONS"
cmake --build "$build/address" --parallel "$(nproc)"
# Generating every processor takes long here, and the other tests reach the same code.
GTEST_FILTER='-Generator.WritesTheShippedFolderAgain*' \
  ctest --test-dir "$build/address" --output-on-failure --parallel "$(nproc)" --label-regex unit

configure thread -DCMAKE_CXX_FLAGS="-g1 -fsanitize=thread" -DARCHDB_WITH_LLVM=OFF
cmake --build "$build/thread" --parallel "$(nproc)" --target test_lifetime test_hip_program
ctest --test-dir "$build/thread" --output-on-failure --no-tests=error --label-regex threads
