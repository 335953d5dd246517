#!/usr/bin/env bash
# archdb built within a user's project: from a git URL, and from a folder.
source "$(dirname "$0")/common.sh"

make_repository
build_consumer fetched -DHOW=FetchContent -DARCHDB="file://$work/repository" -DCMAKE_BUILD_TYPE=None
check_no_leaks fetched
# FetchContent builds through add_subdirectory, so configuring is all that is left to try.
cmake -S project -B added -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DHOW=add_subdirectory -DARCHDB="$work/repository" \
  -DCMAKE_CXX_COMPILER=clang++-22 -DARCHDB_COMMAND="$build/bin/archdb"
check_no_leaks added
