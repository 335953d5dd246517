import copy
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import archdb
import pytest
from archdb import Target


def test_a_target_is_parsed_and_printed_canonically():
    target = Target(" amdgcn-amd-amdhsa--GFX90A:xnack-:sramecc+ ")
    assert (str(target), repr(target)) == ("gfx90a:sramecc+:xnack-", "Target('gfx90a:sramecc+:xnack-')")
    assert (target.processor, target.sramecc, target.xnack) == ("gfx90a", "on", "off")
    assert (target.family, target.family_name, target.generation) == ("cdna2", "AMD CDNA 2", 9)
    assert target.llvm_features == "-xnack,+sramecc"
    assert Target("fiji").processor == "gfx803"


@pytest.mark.parametrize(
    ("name", "true"),
    [
        ("gfx90c", ""),
        ("gfx908", "cdna cdna1"),
        ("gfx90a", "cdna cdna2"),
        ("gfx942", "cdna cdna3"),
        ("gfx950", "cdna cdna4"),
        ("gfx1010", "rdna rdna1"),
        ("gfx1030", "rdna rdna2"),
        ("gfx1151", "rdna rdna3"),
        ("gfx12-generic", "generic rdna rdna4"),
    ],
)
def test_predicates(name, true):
    assert [key[3:] for key in dir(Target) if key.startswith("is_") and getattr(Target(name), key)] == true.split()


def test_targets_are_ordered_and_hashed_by_value():
    names = ["gfx906", "gfx90a", "gfx90a:xnack+", "gfx942", "gfx1100"]
    assert [str(target) for target in sorted(map(Target, reversed(names)))] == names
    assert len({*map(Target, names), *map(Target, names)}) == len(names)
    assert Target("gfx942") <= Target("gfx942") != Target("gfx950") > Target("gfx942") >= Target("gfx942")
    assert Target("gfx942") != "gfx942"
    with pytest.raises(TypeError):
        sorted([Target("gfx942"), "gfx950"])


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickling(protocol):
    for value in (Target("gfx90a:sramecc-:xnack+"), Target("gfx10-3-generic"), archdb.load("gfx942:xnack+")):
        assert pickle.loads(pickle.dumps(value, protocol)) == value == copy.deepcopy(value)
    with pytest.raises(TypeError, match="to_dict"):
        pickle.dumps(archdb.load("gfx942").limits, protocol)


def test_a_process_pool_takes_functions_and_gives_archs():
    with ProcessPoolExecutor(1) as pool:
        assert list(pool.map(archdb.load, [Target("gfx942")])) == [archdb.load("gfx942")]


def test_a_target_an_arch_and_a_string_stand_for_each_other():
    arch = archdb.load("gfx942:sramecc+")
    assert archdb.load(arch) == archdb.load(arch.target) == arch != archdb.load("gfx942")
    assert Target(arch) == Target(target=arch.target) == arch.target
    assert {arch: 1}[archdb.load("gfx942:sramecc+")] == 1
    assert repr(arch) == "<Arch gfx942:sramecc+>"


def test_the_lenient_parser():
    names = ["gfx906:::", "gfx900:sramecc+", "", "not a gfx arch"]
    assert [archdb.parse_processor(name) for name in names] == ["gfx906", "gfx900", None, None]


def test_targets_without_data_are_parsed_and_compared() -> None:
    target = archdb.parse_any_target("GFX940:xnack+")
    assert (str(target), target.family) == ("gfx940:xnack+", None)
    assert archdb.parse_any_target_list("gfx940:xnack+,gfx942") == (target, Target("gfx942"))
    assert [archdb.parse_target(text) for text in ("gfx940:xnack+", "gfx90a:xnack", "mi300")] == [target, None, None]
    assert archdb.check_compatibility("gfx940", target) and not archdb.check_compatibility("gfx940", "gfx942")
    assert archdb.best_code_object(["gfx941", "gfx940"], "gfx940:xnack+") == 1
    for refuse in (Target, archdb.load):
        with pytest.raises(archdb.Error, match="gfx940") as raised:
            refuse("gfx940")
        assert raised.value.code == "unknown_name"
    with pytest.raises(archdb.Error, match="gfx1100 has no xnack setting") as raised:
        archdb.parse_any_target("gfx1100:xnack+")
    assert raised.value.code == "unsupported"


def test_a_database_holds_its_folder_alone(gfx940):
    database = archdb.Database.open(gfx940.parent)
    assert database.processors() == ("gfx940",)
    assert "gfx940" in database and "gfx942" not in database and Target("gfx942") in archdb.Database.embedded()
    arch = database.load("gfx940:xnack+")
    assert database.load(arch.target) == arch
    assert database.select("mfma") == (database.load("gfx940"),)
    assert {each.key for each in archdb.differences(archdb.load_file(gfx940), "gfx942")} == {
        "target",
        "processor",
        "isa_version.stepping",
    }
    assert pickle.loads(pickle.dumps(arch.target)) == arch.target
    with pytest.raises(archdb.Error, match="has no file for it"):
        database.load("gfx942")


def test_an_overlay_with_values_of_the_users_own(tmp_path: Path) -> None:
    overlay = tmp_path / "gfx960.yaml"
    overlay.write_text(
        "extends: gfx950\nlimits: {lds_bytes_per_workgroup: 131072}\ncustom: {fast: true, unroll: 4, ratio: 0.5}\n"
        "added_capabilities: {turbo: It has the turbo mode.}\ncapabilities: {turbo: true}\n"
    )
    arch = archdb.Database.open(tmp_path).load("gfx960")
    assert arch.has("custom.fast") and arch.has("turbo") and arch.has("mfma")
    assert {name: repr(arch.custom(name)) for name in arch.custom_names()} == {
        "fast": "True",
        "unroll": "4",
        "ratio": "0.5",
    }
    assert arch.files() == (str(overlay), "gfx950.yaml (embedded)")
    provenance = arch.provenance("limits.lds_bytes_per_workgroup")
    assert (arch.limits.lds_bytes_per_workgroup, provenance.origin, provenance.source) == (
        131072,
        "overlay",
        str(overlay),
    )
    with pytest.raises(archdb.Error, match="unroll"):
        arch.custom("unrol")


def test_an_arch_from_a_file_is_not_pickled_as_the_shipped_one(root):
    with pytest.raises(TypeError, match="other data"):
        pickle.dumps(archdb.load_file(root / "data/gfx942.yaml"))


def test_archdb_path(gfx940, monkeypatch):
    monkeypatch.setenv("ARCHDB_PATH", str(gfx940.parent))
    code = "import archdb; print(archdb.load('gfx940').family, 'gfx940' in archdb.Database.embedded())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "cdna3 False\n"


@pytest.mark.parametrize(
    ("code", "device", "mismatch"),
    [
        ("gfx90a", "gfx90a:xnack-", "none"),
        ("gfx11-generic", "gfx1101", "none"),
        ("gfx90a:xnack+", "gfx90a:xnack-", "xnack"),
        ("gfx1101", "gfx11-generic", "processor"),
    ],
)
def test_compatibility(code, device, mismatch):
    answer = archdb.check_compatibility(code, device)
    assert (bool(answer), answer.mismatch) == (mismatch == "none", mismatch)
    assert (answer.code, answer.device) == (Target(code), Target(device))
    assert answer.code.processor in answer.reason


def test_lists_of_targets(cli):
    assert archdb.best_code_object(["gfx11-generic", "gfx11-generic", Target("gfx1100")], "gfx1100") == 2
    assert archdb.best_code_object([], "gfx1100") is None
    assert (archdb.generic_target_of("gfx1101"), archdb.generic_target_of("gfx908")) == ("gfx11-generic", None)
    assert archdb.parse_target_list("gfx942;gfx000, gfx906 gfx942") == (Target("gfx942"), Target("gfx906"))
    assert archdb.expand_target_list("amdgcnspirv rdna4").names == ("gfx1200", "gfx1201", "amdgcnspirv")
    assert archdb.find_conflict({"gfx90a", "gfx942"}) is None
    assert archdb.find_conflict(["gfx90a", "gfx90a:xnack+"]).second == Target("gfx90a:xnack+")
    candidates = iter(["gfx90a", "gfx942", "gfx1100"])
    assert archdb.filter_targets(candidates, having="mfma", lacking=["fp8"]) == (Target("gfx90a"),)
    fleet = ["gfx906", "gfx900", "gfx1100", "gfx1101"]
    assert [each.to_dict() for each in archdb.cover(fleet)] == cli("cover", *fleet)
    assert Target("gfx906") in [each.target for each in archdb.cover(fleet, keep="v_dot4_i32_i8")]


def test_rules_that_the_command_shares(cli: Callable[..., Any]) -> None:
    check = archdb.load("gfx942").check_constant("0.5", "f16").to_dict()
    assert check == {"type": "f16", "bits": "0x3800", "inline": True} == cli("constant", "gfx942", 0.5, "--type", "f16")
    assert [each.to_dict() for each in archdb.products_for("gfx11-generic")] == cli("products", "gfx11-generic")
    build = archdb.expand_target_list("gfx900 gfx942")
    assert list(archdb.select_build_targets(build, having=["mfma"]).names) == ["gfx942"]
    answer = archdb.check_compatibility("gfx942", "gfx950").to_dict()
    assert answer.items() <= cli("compat", "gfx942", "gfx950")["candidates"][0].items()
