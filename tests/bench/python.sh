#!/usr/bin/env bash
# Import, the first answer and every query of the Python module. Takes the build folder.
set -euo pipefail
build=$1
source "$(dirname "$0")/../python/tools.sh"
configure_python_module
cmake --build "$build" --target python_bench
