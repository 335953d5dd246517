"""The stubs, the docstrings and the manual."""

import re
import runpy
import shutil
import subprocess
import sys
import typing
from pathlib import Path

import archdb
import pytest

EXAMPLES = list(runpy.run_path(str(Path(__file__).parents[1] / "docs/examples.py"))["blocks"]("python"))


def run_python(*arguments, cwd):
    result = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True, check=False)
    return result.returncode, result.stdout + result.stderr


@pytest.mark.parametrize(("page", "line", "code"), EXAMPLES, ids=[f"{page.name}:{line}" for page, line, _ in EXAMPLES])
def test_an_example_of_the_manual_runs(page, line, code, root, monkeypatch):
    monkeypatch.chdir(root)
    exec(compile("\n" * (line - 1) + code, page, "exec"), {})


def test_the_stubs_match_the_module(tmp_path):
    # stubtest takes a Literal of several values for a Union, and then finds none at run time.
    (tmp_path / "literals").write_text("\n".join(f"archdb.{name}" for name in archdb._ENUMS))
    _, printed = run_python("-m", "mypy.stubtest", "--concise", "--allowlist", "literals", "archdb", cwd=tmp_path)
    # It also can't see the parameters of nanobind's functions, and takes each for `(*args, **kwargs)`.
    blind = re.compile(r"is not a function$|stub does not have \*+\w+ parameter|is a staticmethod but runtime is not$")
    assert "archdb.load is not a function" in printed
    assert [line for line in printed.splitlines() if not blind.search(line)] == []


def test_strict_mypy_passes_the_manual_and_catches_mistakes(tmp_path):
    assert len(EXAMPLES) > 5
    for index, (_, _, code) in enumerate(EXAMPLES):
        (tmp_path / f"example{index}.py").write_text(code)
    mistakes = [
        "a.instruction('v_nop').example",
        "a.occupancy('1')",
        "a.fp8_format == 'fnuzz'",
        "a.limits.lds",
        "archdb.lod",
    ]
    (tmp_path / "wrong.py").write_text("\n".join(["import archdb; a = archdb.load('gfx942')", *mistakes]))
    shutil.copy(Path(archdb.__file__).with_name("__init__.pyi"), tmp_path / "archdb.pyi")
    _, printed = run_python("-m", "mypy", "--strict", ".", cwd=tmp_path)
    faulty = re.findall(r"^(\S+):(\d+): error", printed, re.MULTILINE)
    assert faulty == [("wrong.py", str(line)) for line in range(2, len(mistakes) + 2)], printed


def parameters(function):
    """Those that the first line of its docstring states, without their types."""
    return re.sub(r": [^,=]*[^,= ]| (?==)|(?<==) ", "", re.match(r"\w+\((.*)\) ->", function.__doc__)[1])


def test_all_that_is_public_is_described():
    public = [value for name, value in vars(archdb).items() if name[0] != "_"]
    classes = [value for value in public if isinstance(value, type)]
    members = [getattr(cls, name) for cls in classes for name in vars(cls) if name[0] != "_"]
    assert len(members) > 300
    assert [each for each in public + members if not each.__doc__.splitlines()[-1]] == []
    assert archdb.Limits.simds_per_cu.__doc__ == "int: SIMDs in a CU."
    assert parameters(archdb.cover) == "fleet, *, keep=()"
    assert parameters(archdb.load("gfx942").wait_text) == "self, instruction, form='plain'"
    assert typing.get_args(archdb.Fp8Format) == ("none", "fnuz", "ocp")


def test_importing_loads_no_other_module_but_two_tiny_ones(tmp_path):
    code = (
        "import atexit, copyreg, sys; before = set(sys.modules); import archdb; archdb.load('gfx942');"
        "print(set(sys.modules) - before)"
    )
    assert run_python("-c", code, cwd=tmp_path) == (0, "{'archdb'}\n")
