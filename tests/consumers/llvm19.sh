#!/usr/bin/env bash
# The facts of the user's own compiler: LLVM 19 generates files, and an archdb built from LLVM 22's data reads them.
source "$(dirname "$0")/common.sh"
archdb=$build/bin/archdb

llvm=/usr/lib/llvm-19/lib/cmake/llvm
if [[ ! -d $llvm ]]; then
  echo "skipped: $llvm is missing; install llvm-19-dev" >&2
  exit 77
fi

# The generator runs only a few times here, so optimising it would cost more than it saves.
cmake -S "$source" -B build -G Ninja -DLLVM_DIR="$llvm" -DCMAKE_BUILD_TYPE=None -DARCHDB_BUILD_TESTS=OFF \
  -DCMAKE_CXX_COMPILER=clang++-22
cmake --build build --parallel 2 --target archdb-gen
mkdir data
for processor in gfx90a gfx940 gfx942 gfx1030 gfx1100 gfx1200; do
  build/bin/archdb-gen -o "data/$processor.yaml"
done
"$archdb" validate data/*.yaml
ARCHDB_OLDER_DATA=data "$build/bin/test_corrections" --gtest_filter='OlderLlvm.*'

# status COMMAND...: prints the command's exit status, and leaves its output in `printed`.
status() {
  "$@" >printed 2>&1 && echo 0 || echo $?
}

# LLVM 22 dropped gfx940, so it loads only from ARCHDB_PATH.
[[ $(status "$archdb" show gfx940) == 2 ]] || fail "gfx940 is known without its file"
export ARCHDB_PATH=$work/data
[[ $("$archdb" get gfx940:xnack+ llvm_version) == 19.* ]] || fail "gfx940 does not come from LLVM 19"
[[ $("$archdb" get gfx940 fp8_format) == fnuz ]] || fail "gfx940 lacks its FP8 format"
[[ $("$archdb" get gfx940 limits.max_waves_per_simd) == 8 ]] || fail "gfx940 lacks its limits"
"$archdb" has gfx940 mfma v_mfma_f32_32x32x8_f16 +gfx940-insts || fail "gfx940 lacks its matrix instructions"
"$archdb" hazard gfx940 v_mfma_f32_32x32x8_f16 valu-read --json | grep '"wait_states": 11' || fail "gfx940 lacks its hazards"
"$archdb" inst gfx940 global_load_dword | grep '^counters  *vmcnt$' || fail "gfx940 lacks its wait counters"
# LLVM 19 has no instruction with block scaling, so that capability is unknown, and not off.
"$archdb" show gfx940 --json | grep '"matrix_block_scaling": null' || fail "a capability that LLVM 19 lacks is not unknown"

# LLVM 19's assembler takes every example.
for processor in gfx940 gfx1200; do
  "$archdb" inst "$processor" | sed -E '1d; /-mattr/d; s/^\S+ +\S+ +//' >examples.s
  (($(wc -l <examples.s) > 1000)) || fail "$processor has too few instructions"
  /usr/lib/llvm-19/bin/llvm-mc -triple=amdgcn-amd-amdhsa -mcpu="$processor" -filetype=null examples.s
done
unset ARCHDB_PATH

# Between the two, LLVM stopped taking buffer_wbinvl1 on gfx942. Its limits and matrix instructions stayed as they were.
[[ $(status "$archdb" diff --exit-code data/gfx942.yaml gfx942) == 1 ]] || fail "diff finds no difference: $(cat printed)"
grep -E 'llvm_version: 19\.[0-9.]+ -> 22\.' printed || fail "diff does not name the two versions"
grep -x -- '- instructions.buffer_wbinvl1' printed || fail "diff does not show the instruction that went"
! grep -E '^. (limits|matrix_instructions)' printed || fail "the two disagree about gfx942's hardware"
