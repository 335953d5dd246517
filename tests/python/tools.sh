# Sourced by the Python test and lint, with $build set. It installs their tools once, and puts them on PATH.
# Debian 12 lacks nanobind, scikit-build-core and ruff, so they come from conda-forge, or from pip without micromamba.
tools=$(realpath "$build")/python-tools
(
  flock 9
  packages=(mypy 'nanobind>=2.12,<3' pytest ruff scikit-build-core)
  [[ $(cat "$tools/complete" 2>/dev/null) != "${packages[*]}" ]] || exit 0
  rm -rf "$tools"
  if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge python=3.11 pip "${packages[@]}"
  else
    python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet "${packages[@]}"
  fi
  echo "${packages[*]}" >"$tools/complete"
) 9>"$tools.lock"
system_path=$PATH
PATH=$tools/bin:$PATH

# Adds the module's target, and with it its compile commands, to the build folder.
configure_python_module() {
  PATH=$system_path cmake "$build" --log-level=WARNING -Dnanobind_DIR="$("$tools/bin/python" -m nanobind --cmake_dir)" >/dev/null
}
