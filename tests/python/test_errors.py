import gc
import os
import pickle
import sys
import tracemalloc
import typing
from concurrent.futures import ThreadPoolExecutor

import archdb
import pytest

ARCH = archdb.load("gfx942")


@pytest.mark.filterwarnings("ignore:nanobind. attempted to access an uninitialized")
@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ("archdb.load('gfx1100:xnack+')", archdb.Error, 'gfx1100 has no xnack setting (in "gfx1100:xnack+")'),
        ("archdb.Target('gfx94')", archdb.Error, 'did you mean "gfx942"'),
        ("archdb.load('gfx942\\0')", archdb.Error, "unknown processor"),
        ("archdb.load('x' + 'é' * 1000)", archdb.Error, "unknown processor"),
        ("archdb.cover(['gfx942', 'gfx9999'])", archdb.Error, "gfx9999"),
        ("archdb.load_file('/no/such/file.yaml')", archdb.Error, "/no/such/file.yaml"),
        ("archdb.load_product('mi50')", archdb.Error, "MI50"),
        ("archdb.ComputeResource.whole(0, wgp_mode=False)", archdb.Error, "0"),
        ("ARCH.has('mfmaa')", archdb.Error, 'did you mean "mfma"'),
        ("ARCH.provenance('limits.lds_bank')", archdb.Error, 'did you mean "lds_banks"'),
        ("ARCH.capability('mfmaa')", archdb.Error, "mfmaa"),
        ("ARCH.fastest_matrix_instruction('f16')", archdb.Error, "fp16"),
        ("ARCH.wait_text('v_wmma_f32_16x16x16_f16')", archdb.Error, "gfx942 has no instruction"),
        ("ARCH.wait_text('global_load_dword', 'return')", archdb.Error, "no return form"),
        ("ARCH.instruction('global_load_dword').counter_use('gds')", archdb.Error, "no gds form"),
        ("ARCH.hazard('v_exp_f32', 'matrix-read-c', second='s_nop')", archdb.Error, "s_nop"),
        ("ARCH.hazard('v_exp_f32', 'valu-read', input_bits=5)", archdb.Error, "4, 6 or 8"),
        ("ARCH.fastest_matrix_instruction('fp16').assembly(1, 64, 96, 1)", archdb.Error, "multiple of 2"),
        ("ARCH.occupancy(257)", archdb.Error, "256"),
        ("ARCH.occupancy(-1)", archdb.Error, "vgprs must be from 0 to 4294967295, not -1"),
        ("ARCH.occupancy(1, wave_size=(1 << 32) + 64)", archdb.Error, "wave_size must be from 0 to"),
        ("ARCH.matrix_instructions()[0].pack_registers(256)", archdb.Error, "first must be from 0 to 255"),
        ("archdb.ComputeResource.from_mask([1 << 32], wgp_mode=True)", archdb.Error, "a word of mask must be from 0"),
        ("ARCH.fastest_matrix_instruction('fp16', 'f16')", archdb.Error, "fp16"),
        ("archdb.cover(942)", TypeError, "not iterable"),
        ("ARCH.occupancy(1.5)", TypeError, "vgprs: int"),
        ("ARCH.occupancy('1')", TypeError, "vgprs: int"),
        ("ARCH.occupancy(1, cu_mode='no')", TypeError, "cu_mode: bool"),
        ("ARCH.occupancy()", TypeError, "occupancy(self, vgprs: int,"),
        ("ARCH.occupancy(1, 2)", TypeError, "vgprs: int, *, agprs"),
        ("ARCH.occupancy(1, vgprs=1)", TypeError, "int, kwargs = { vgprs: int }"),
        ("ARCH.occupancy(1, lds_byte=1)", TypeError, "lds_bytes: int"),
        ("ARCH.has('\\ud800')", TypeError, "name: str"),
        ("ARCH.is_inline_constant('i32', 1.0)", TypeError, "float"),
        ("ARCH.wait_text(None)", TypeError, "instruction: str | archdb.Instruction"),
        ("archdb.load(None)", TypeError, "target: archdb.Target | archdb.Arch | str"),
        ("archdb.best_code_object([942], ARCH)", TypeError, "Iterable[archdb.Target | archdb.Arch | str]"),
        ("archdb.differences(None, ARCH)", TypeError, "first: archdb.Target | archdb.Arch | str"),
        ("archdb.cover(1 / 0 for _ in 'a')", ZeroDivisionError, "division"),
        ("archdb.load_file('a\\0b')", ValueError, "null"),
        ("archdb.Arch()", TypeError, "constructor"),
        ("archdb.Arch.has(ARCH.target, 'mfma')", TypeError, "Invoked with types: archdb.Target"),
        ("archdb.Arch.__new__(archdb.Arch).limits", TypeError, "incompatible function arguments"),
        ("setattr(ARCH.limits, 'simds_per_cu', 1)", AttributeError, "no setter"),
        ("archdb.lod", AttributeError, "no attribute 'lod'"),
    ],
)
def test_a_bad_call_says_why(call, error, message):
    with pytest.raises(error) as raised:
        eval(call)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ("ARCH.occupancy(-1)", "invalid_argument"),
        ("ARCH.has('mfmaa')", "unknown_name"),
        ("ARCH.wait_text('v_wmma_f32_16x16x16_f16')", "unsupported"),
        ("archdb.load_file('/no/such/file.yaml')", "io"),
        ("archdb.load_file(__file__)", "bad_file"),
    ],
)
def test_an_error_has_a_code_that_survives_pickling(call, code):
    with pytest.raises(archdb.Error) as raised:
        eval(call)
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (raised.value.code, copy.code, str(copy)) == (code, code, str(raised.value))
    assert code in typing.get_args(archdb.ErrorCode)


def test_a_broken_file_is_named_even_if_its_name_is_no_utf8(gfx940):
    folder = gfx940.parent / os.fsdecode(b"\xff")
    folder.mkdir()
    (folder / gfx940.name).write_text(gfx940.read_text().replace("default_wave_size", "default_wave_sise"))
    with pytest.raises(archdb.Error, match=r"gfx940\.yaml:\d+: .*default_wave_sise"):
        archdb.Database.open(folder).load("gfx940")


def test_keywords_made_at_run_time_and_integers_of_other_libraries():
    class Index:
        def __index__(self):
            return 100

    assert ARCH.occupancy(**{"".join(["vg", "prs"]): Index()}) == ARCH.occupancy(100)


def ask_everything():
    with pytest.raises(archdb.Error):
        ARCH.occupancy(-1)
    instruction = archdb.load("gfx942").instruction("global_load_dword")
    return instruction.to_dict(), repr(ARCH.occupancy(64)), archdb.cover(["gfx900", "gfx906"]), ARCH.fp8_format


def test_answers_leak_nothing():
    ask_everything()
    gc.collect()
    held = [ARCH, ARCH.fp8_format, archdb.Instruction, archdb.Occupancy]
    counts = [sys.getrefcount(each) for each in held]
    tracemalloc.start()
    for _ in range(300):
        ask_everything()
    gc.collect()
    sys._clear_type_cache()  # It keeps the names of attributes that were looked up.
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 300 * 16
    assert [sys.getrefcount(each) for each in held] == counts


def test_threads(root):
    def discover(_):
        return archdb.discover_devices(topology=root / "tests/device/topologies/desktop"), ask_everything()

    with ThreadPoolExecutor(8) as pool:
        assert all(answer == discover(0) for answer in pool.map(discover, range(64)))
