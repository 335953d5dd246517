#!/usr/bin/env bash
# Formats and lints all Python, and checks the types of what is not a test. Takes the build folder.
set -euo pipefail
build=$(realpath "$1")
cd "$(dirname "$0")/../.."
source tests/python/tools.sh

ruff check --quiet .
ruff format --quiet --diff .
mypy --cache-dir "$build/mypy" python/*.py

# clang-tidy, which runs after this, needs the compile commands of python/src.
configure_python_module
