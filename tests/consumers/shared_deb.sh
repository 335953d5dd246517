#!/usr/bin/env bash
# A shared library, built by clang and make beside an LLVM that archdb does not know, packed
# by CPack and used from the unpacked .deb.
source "$(dirname "$0")/common.sh"

mkdir llvm
echo 'set(LLVM_VERSION_MAJOR 99)
set(LLVM_PACKAGE_VERSION 99.1.0)' >llvm/LLVMConfig.cmake
cmake -S "$source" -B shared -DCMAKE_CXX_COMPILER=clang++-22 -DBUILD_SHARED_LIBS=ON -DARCHDB_WERROR=ON \
  -DCMAKE_BUILD_TYPE=None -DARCHDB_BUILD_TESTS=OFF -DLLVM_DIR="$work/llvm" 2>&1 | tee configured
grep -q 'left out, because LLVM 99.1.0 .* is not a version' configured || fail "it does not say why the generator is left out"
cmake --build shared --parallel 2
(cd shared && cpack)
dpkg-deb --field shared/archdb_*.deb Depends | grep -q libyaml-cpp || fail "the package lacks its dependencies"
dpkg-deb --extract shared/archdb_*.deb root
[[ ! -e root/usr/bin/archdb-gen ]] || fail "archdb-gen was built with an unknown LLVM"
check_prefix "$work/root/usr"

library=$(find root -name libarchdb.so)
readelf -d "$library" | grep -qE 'SONAME.*libarchdb\.so\.[0-9]' || fail "no SOVERSION"
nm -DC --defined-only "$library" | cut -c20- | sort -u >exported
! grep -E '^archdb::(model::|readFile|quote|detail::(Folders|pack))' exported || fail "private symbols are exported"

# The examples in the docs call most of the public API, so they must link against the exported symbols alone.
c++ -std=c++20 -Iroot/usr/include "$build/tests/docs/examples.cpp" "$library" -o examples
