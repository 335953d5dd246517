"""Times each feature of the Python module, in CPU time, beside a baseline from the same run.

It measures the archdb that `import archdb` finds. python.sh builds the module and runs this on it.
"""

import itertools
import os
import random
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Callable, Sequence
from pathlib import Path

import archdb

ROOT = Path(__file__).resolve().parents[2]
TOPOLOGY = ROOT / "tests/device/topologies/desktop"
TARGETS = ["gfx90a:xnack-", "gfx942:sramecc+", "gfx950", "gfx1030", "gfx1100", "gfx1201"]
LAUNCHES = 100

ARCHES = [archdb.load(target) for target in TARGETS]
CDNA = ARCHES[:3]
Inputs = Sequence[tuple[object, object]]


def each(arches: Sequence[archdb.Arch], values: Callable[[archdb.Arch], Sequence[object]]) -> Inputs:
    """Pairs of an Arch and one of its values, shuffled."""
    pairs = [(arch, value) for arch in arches for value in values(arch)]
    random.Random(1).shuffle(pairs)
    return pairs


def mnemonics(arch: archdb.Arch) -> list[str]:
    return [instruction.mnemonic for instruction in arch.instructions()]


ONCE = each(ARCHES, lambda _: [None])
IDS = list(itertools.product(TARGETS, TARGETS))
KEYS = [(archdb.Target(first), archdb.Target(second)) for first, second in IDS]
NAMES = each(ARCHES, lambda _: mnemonics(ARCHES[1]))
ALL_INSTRUCTIONS = each(ARCHES, archdb.Arch.instructions)
INSTRUCTIONS = ALL_INSTRUCTIONS[:1000]
COUNTS = each(ARCHES, lambda _: range(1, 129))
MATRIX = each(CDNA, archdb.Arch.matrix_instructions)
MI300X = [(archdb.load_product("mi300x").compute_resource(), None)]
TABLE = dict.fromkeys(mnemonics(ARCHES[1]))

# Each statement runs once for each pair `a, x` of its inputs.
QUERIES: list[tuple[str, Inputs]] = [
    ("TABLE.get(x)  # baseline: a dict", NAMES),
    ("archdb.load(x)", IDS),
    ("archdb.load(x)  # a Target", KEYS),
    ("archdb.Target(x)", IDS),
    ("a == x", KEYS),
    ("hash(x)", KEYS),
    ("x.is_cdna", KEYS),
    ("archdb.parse_processor(x)", IDS),
    ("a.has(x)  # capabilities", each(ARCHES, lambda _: list(archdb.capabilities()))),
    ("a.has(x)  # mnemonics", NAMES),
    ("a.capability(x)", each(ARCHES, lambda _: list(archdb.capabilities()))),
    ("a.has_feature(x)", each(ARCHES, lambda _: ARCHES[1].features())),
    ("a.fp8_format", ONCE),
    ("a.limits.lds_bytes_per_workgroup", ONCE),
    ("a.instruction(x)", NAMES),
    ("x.example", INSTRUCTIONS),
    ("x.counters", INSTRUCTIONS),
    ("x.operands", INSTRUCTIONS),
    ("a.wait_text(x)", INSTRUCTIONS),
    ("a.wait_text(x)  # so many objects that they miss the cache", ALL_INSTRUCTIONS),
    ("a.counter_wait_text('expcnt', 1)", ONCE),
    ("a.is_inline_constant('f32', x)", COUNTS),
    ("a.occupancy(x, lds_bytes=8192, workgroup_threads=128)", COUNTS),
    ("a.occupancy_budget(4)", ONCE),
    ("a.cut_for_one_more_wave(x)", COUNTS),
    ("a.fastest_matrix_instruction(x, m=16, n=16)", each(ARCHES, lambda _: ["fp16", "bf16", "fp8_ocp", "fp32"])),
    ("x.assembly(0, 64, 96, 0)", MATRIX),
    ("a.hazard(x, 'valu-read')", [(arch, entry.mnemonic) for arch, entry in MATRIX]),
    ("a.hazard(x, 'matrix-read-same-c', second=x)", [(arch, entry.mnemonic) for arch, entry in MATRIX]),
    ("a.hazard(x, 'valu-read')  # any instruction", INSTRUCTIONS),
    ("a.provenance(x)", each(ARCHES, archdb.Arch.documented_keys)),
    ("archdb.check_compatibility(a, x)", IDS),
    ("archdb.best_code_object(TARGETS, x)", IDS),
    ("archdb.find_product(x)", [(None, product.name) for product in archdb.products()]),
    ("a.count_groups(38)", MI300X),
]
LISTS: list[tuple[str, Inputs]] = [
    ("a.split_by_count(38)", MI300X),
    ("a.uses_after(x)", INSTRUCTIONS),
    ("a.flags('clang')", ONCE),
    ("a.capabilities()", ONCE),
    ("a.features()", ONCE),
    ("a.instructions()", ONCE),
    ("a.matrix_instructions()", ONCE),
    ("x.to_dict()", INSTRUCTIONS[:100]),
    ("archdb.select('mfma')", ONCE),
    ("archdb.expand_target_list('all')", ONCE),
    ("archdb.common_ground(archdb.processors())", ONCE),
    ("archdb.cover(archdb.processors())", ONCE),
    ("archdb.differences(a, 'gfx1200')", ONCE),
    ("archdb.discover_devices(topology=TOPOLOGY)", ONCE),
]


def nanoseconds(statement: str, inputs: Inputs) -> float:
    """For one run of the statement, the loop around it included."""
    timer = timeit.Timer(
        f"for a, x in inputs: {statement}", timer=time.process_time, globals={**globals(), "inputs": inputs}
    )
    rounds = max(1, int(0.01 / max(timer.timeit(1), 1e-6)))
    return min(timer.repeat(5, rounds)) / rounds / len(inputs) * 1e9


def launch_milliseconds(code: str) -> float:
    """The CPU time of a fresh Python."""
    environment = {**os.environ, "PYTHONPATH": str(Path(archdb.__file__).parents[1])}
    with subprocess.Popen([sys.executable, "-S", "-c", code], env=environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {code}")
    return (usage.ru_utime + usage.ru_stime) * 1e3


def main() -> None:
    first = "import archdb; archdb.load('gfx942:sramecc+').has('mfma')"
    runs = [(launch_milliseconds("pass"), launch_milliseconds(first)) for _ in range(LAUNCHES)]
    bare, answered = (statistics.median(column) for column in zip(*runs, strict=True))
    print(f"{bare:10.2f} ms  baseline: starting Python")
    print(f"{answered - bare:10.2f} ms  more for: {first}")
    for statement, inputs in QUERIES:
        print(f"{nanoseconds(statement, inputs):10.0f} ns  {statement}")
    for statement, inputs in LISTS:
        print(f"{nanoseconds(statement, inputs) / 1e3:10.1f} us  {statement}")


if __name__ == "__main__":
    main()
