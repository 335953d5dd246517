import csv
import math
import os
import typing
from collections.abc import Callable
from pathlib import Path
from typing import Any

import archdb
import pytest

SAMPLE = ["gfx600", "gfx908", "gfx950", "gfx1030", "gfx11-generic", "gfx1250"]


def plain(value):
    """A value as the command's JSON has it."""
    if hasattr(value, "to_dict"):
        return plain(value.to_dict())
    if isinstance(value, dict):
        return {key.rstrip("_"): plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value


def test_every_processor_is_as_the_command_shows_it(cli):
    assert list(archdb.processors()) == [entry["processor"] for entry in cli("list")]
    for arch in archdb.select():
        shown = cli("show", arch.processor)
        keys = list(shown)[1 : list(shown).index("limits") + 1]
        assert len(keys) > 10
        for key in keys:
            assert plain(getattr(arch.target if key == "family_name" else arch, key)) == shown[key], key
        assert arch.capabilities() == shown["capabilities"]
        assert list(arch.features()) == shown["features"]
        assert plain(arch.corrections()) == shown["corrections"]
        corrected = {each["key"]: each["source"] for each in shown["corrections"]}
        sources = {key: corrected.get(key, source) for key, source in shown["sources"].items()}
        assert {key: arch.provenance(key).source for key in arch.documented_keys()} == sources


@pytest.mark.parametrize("target", SAMPLE)
def test_instructions_are_as_the_command_lists_them(cli, target):
    arch = archdb.load(target)
    listed = cli("inst", target)
    assert len(listed) == len(arch.instructions()) > 500
    for instruction, expected in zip(arch.instructions(), listed, strict=True):
        assert plain(instruction).items() <= expected.items()
    matrix = [
        {**plain(each), "example": each.assembly(**each.pack_registers().to_dict())}
        for each in arch.matrix_instructions()
    ]
    assert matrix == cli("matrix", target)


def test_capabilities():
    arch = archdb.load("gfx942:xnack+")
    assert [arch.has(name) for name in ("mfma", "wmma", "v_mov_b64", "+xnack")] == [True, False, True, True]
    assert (arch.capability("mfma"), arch.has_feature("mai-insts"), arch.has_feature("vopd")) == (True, True, False)
    assert archdb.capabilities().keys() == arch.capabilities().keys()
    assert "MFMA" in archdb.capabilities()["mfma"]
    assert [each.processor for each in archdb.select(["mfma", "fp8_ocp"])] == ["gfx950"]
    assert arch.flags("clang")[-1] == "-mcpu=gfx942:xnack+"
    assert arch.recorded_devices() == ()


def test_what_does_not_apply_is_none():
    limits = archdb.load("gfx942").limits
    assert (limits.wave32, limits.vgpr_file(32), limits.simds_per_wgp, limits.has_wgp_mode) == (None, None, None, False)
    assert limits.vgpr_file(64) == limits.wave64
    assert repr(limits.wave64) == "VgprFile(vgprs_per_simd=512, allocation_granule_vgprs=8, encoding_granule_vgprs=8)"


def test_an_alias_finds_the_instruction():
    arch = archdb.load("gfx1200")
    assert len({arch.instruction("ds_read_b32"), arch.instruction("ds_load_b32")}) == 1
    assert arch.instruction("ds_read_b32") != arch.instruction("ds_load_b64")
    assert arch.instruction("v_mfma_f32_32x32x8_f16") is None
    offset = archdb.load("gfx942").instruction("global_load_dword").offset
    assert [offset.holds_bytes(count) for count in (-4097, -4096, 4095, 4096)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("kind", "inline", "literal"),
    [
        ("i16", [-16, 64, 0xFFFF], [-17, 65, 0x10000, -0x10000, -0xFFFF]),
        ("i32", [-1, 0xFFFFFFF0, 0x3F800000], [1 << 32, -(1 << 32), 1 << 200]),
        ("i64", [-16, (1 << 64) - 1], [1 << 64, -(1 << 64), -(1 << 63), 0xFFFFFFFF]),
        ("f16", [0.5, -4, 0.0], [3, -0.0, 1e10, math.nan]),
        ("f32", [1, 1 / (2 * math.pi)], [64, 1e300, math.inf, 1 << 2000]),
        ("f64", [-2.0], [0.25]),
    ],
)
def test_inline_constants(kind, inline, literal):
    arch = archdb.load("gfx942")
    assert [value for value in inline + literal if arch.is_inline_constant(kind, value)] == inline


def test_inline_bit_patterns():
    arch = archdb.load("gfx942")
    assert arch.is_inline_bits("f32", 64) and arch.is_inline_bits("f16", 0x3C00) and not arch.is_inline_bits("f32", 65)
    assert 0.5 in arch.inline_constants.f32


def test_waits():
    old, new = archdb.load("gfx942"), archdb.load("gfx1200")
    assert old.wait_text("global_load_dword") == "s_waitcnt vmcnt(0)"
    assert new.wait_text(new.instruction("global_load_b32")) == "s_wait_loadcnt 0"
    assert new.wait_text("global_atomic_add_u32", "no-return") == "s_wait_storecnt 0"
    assert new.instruction("global_atomic_add_u32").counter_use("return").counters == ("loadcnt",)
    assert old.wait_text("v_add_f32") == ""
    assert old.counter_wait_text({"lgkmcnt", "vmcnt"}, 2) == "s_waitcnt vmcnt(2) lgkmcnt(2)"
    assert (old.wait_counter("vmcnt").max_count, old.wait_counter("loadcnt")) == (63, None)
    assert all(f"{each.counter}(0)" in old.wait_all_text() for each in old.wait_counters())


def test_hazards():
    for target, wait_states in (("gfx90a", 19), ("gfx942", 11), ("gfx950", 12)):
        arch = archdb.load(target)
        producer = arch.instruction("v_mfma_f32_32x32x8f16")
        assert arch.hazard(producer, "valu-read").wait_states == wait_states
        assert arch.hazard(producer.mnemonic, use="valu-read") == arch.hazard(producer, "valu-read")
        assert wait_states in [
            each.wait_states.valu_read for each in arch.hazards() if each.producer == producer.mnemonic
        ]
    assert arch.hazard("valu-write-sgpr", "memory-read").text == "s_nop 4"
    assert archdb.load("gfx1100").hazard("v_add_f32", "agpr-write") is None
    narrow, wide = (arch.hazard("v_mfma_f32_16x16x128_f8f6f4", "valu-read", input_bits=bits) for bits in (4, 8))
    assert narrow.wait_states < wide.wait_states


def test_the_second_instruction_of_a_hazard(cli: Callable[..., Any]) -> None:
    arch = archdb.load("gfx942")
    first, other, use = "v_mfma_f32_32x32x8_f16", "v_mfma_f32_32x32x8_bf16", "matrix-read-same-c"
    worst = cli("hazard", "gfx942", first, use)["wait_states"]
    seconds = [None, other, first, arch.instruction(first)]
    assert worst > 0
    assert [arch.hazard(first, use, second=second).wait_states for second in seconds] == [worst, worst, 0, 0]


def test_traits_and_kinds_of_hazard(cli: Callable[..., Any]) -> None:
    arch = archdb.load("gfx942")
    exp = arch.instruction("v_exp_f32")
    assert exp.traits == ("transcendental",) and "trans-write-vgpr" in exp.hazard_producers
    assert "valu-read" in exp.hazard_uses and "trans-write-vgpr" in typing.get_args(archdb.HazardProducer)
    listed = tuple(each["use"] for each in cli("hazard", "gfx942", "v_exp_f32"))
    assert arch.uses_after(exp) == arch.uses_after("v_exp_f32") == listed


def test_forms_and_the_order_of_loads() -> None:
    arch = archdb.load("gfx1030")
    load, sample, atomic = map(arch.instruction, ["global_load_dword", "image_sample", "global_atomic_add"])
    assert (atomic.has_form("return"), load.has_form("return")) == (True, False)
    assert (archdb.writes_in_order(load, load), archdb.writes_in_order(sample, load)) == (True, False)
    assert "results" in arch.wait_counter("vmcnt").guards


def test_a_corrected_value_names_llvms() -> None:
    provenance = archdb.load("gfx942").provenance("hazards.v_mfma_f32_16x16x16_f16.matrix_read_same_c")
    assert (provenance.origin, provenance.llvm_value) == ("corrected", "0")


def test_matrix_selection():
    arch = archdb.load("gfx950")
    chosen = arch.fastest_matrix_instruction("fp8_ocp", "fp4", m=16, n=16, scale_block_elements=32)
    assert (chosen.mnemonic, chosen.a.type, chosen.b.element_bits) == (
        "v_mfma_scale_f32_16x16x128_f8f6f4",
        "fp8_ocp",
        4,
    )
    assert "v[0:3], v[8:15], v[16:19], v[4:7], v20, v21" in chosen.assembly(0, 8, 16, 4, scale_a=20, scale_b=21)
    assert chosen.ops == 2 * 16 * 16 * 128
    assert arch.fastest_matrix_instruction("fp16", sparse=True).mnemonic.startswith("v_smfmac")
    assert arch.fastest_matrix_instruction("int8", accumulator="int32").d.type == "int32"
    assert arch.fastest_matrix_instruction("fp8_fnuz") is None
    assert archdb.load("gfx1100").fastest_matrix_instruction("fp16", wave_size=64).wave_size == 64


def test_matrix_cycles_agree_with_amds_calculator():
    if "ARCHDB_REFERENCE_DIR" not in os.environ:
        pytest.skip("ARCHDB_REFERENCE_DIR is not set")
    table = Path(os.environ["ARCHDB_REFERENCE_DIR"], "tables/matrix_instructions.csv").read_text().splitlines()
    expected = {row["mnemonic"]: int(row["cycles"]) for row in csv.DictReader(table) if row["arch"] == "cdna2"}
    assert {each.mnemonic: each.cycles for each in archdb.load("gfx90a").matrix_instructions()} == expected


@pytest.mark.parametrize(
    ("target", "usage", "options"),
    [
        ("gfx942", {"agprs": 60}, "--agprs 60"),
        ("gfx906", {"sgprs": 100}, "--sgprs 100"),
        ("gfx950", {"lds_bytes": 50000, "workgroup_threads": 128}, "--lds 50000 --workgroup 128"),
        ("gfx1100", {"wave_size": 64, "lds_bytes": 30000, "cu_mode": True}, "--wave 64 --lds 30000 --cu-mode"),
    ],
)
def test_occupancy_takes_each_argument_as_the_command_does(cli, target, usage, options):
    arch = archdb.load(target)
    result = arch.occupancy(20, **usage)
    expected = cli("occupancy", target, "--vgprs", 20, *options.split())
    for key in ("waves_per_simd", "limited_by", "allocated_vgprs", "allocated_lds_bytes"):
        assert getattr(result, key) == expected[key]
    assert (result.resident_workgroups, result.wgp_mode) == (expected["workgroups_per_cu"], False)
    cut = arch.cut_for_one_more_wave(20, **usage)
    assert arch.occupancy(**cut.to_dict()).waves_per_simd == expected["one_more_wave"]["waves_per_simd"]


def test_the_budget(cli):
    budget = archdb.load("gfx942").occupancy_budget(4, workgroup_threads=128).to_dict()
    expected = cli("occupancy", "gfx942", "--budget", 4, "--workgroup", 128)
    assert {f"max_{key}": value for key, value in budget.items()}.items() <= expected.items()
    assert archdb.load("gfx942").cut_for_one_more_wave(8) is None


def test_questions_across_targets(cli):
    differences = [
        {"key": each.key, "a": each.first, "b": each.second} for each in archdb.differences("gfx942", "gfx950")
    ]
    assert differences == cli("diff", "gfx942", "gfx950")
    common = archdb.common_ground(["gfx942", archdb.load("gfx1100")])
    assert common.to_dict().items() <= cli("common", "gfx942", "gfx1100").items()


def test_an_overlay_gives_its_flags_and_numbers_their_types(tmp_path: Path) -> None:
    path = tmp_path / "gfx960.yaml"
    path.write_text("extends: gfx950\ncustom: {fast_path: true, unroll: 4, ratio: 0.5}\n")
    arch = archdb.load_file(path)
    assert [repr(arch.custom(name)) for name in arch.custom_names()] == ["True", "4", "0.5"]
    assert arch.has("custom.fast_path")
    assert list(arch.files()) == [str(path), "gfx950.yaml (embedded)"]
    assert arch.provenance("custom.unroll").origin == "overlay"
