"""What the page shows is what the other commands answer."""

import re
from typing import Any

from browser import PageTest, ask, having, run

SAMPLES = ["gfx600", "gfx942", "gfx1100", "gfx1250", "gfx11-generic"]


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(shown, value)) or "none"
    return "unknown" if value is None else str(value)


class GridTest(PageTest):
    def columns(self) -> list[str]:
        return sorted(self.texts(".grid thead a"))

    def test_every_cell_is_what_show_says(self) -> None:
        self.open()
        grid = self.grid()
        self.assertEqual(self.columns(), having())
        self.choose("rows", "features")
        features = self.grid()
        for processor in having():
            expected = ask("show", processor)
            marks = {True: "yes", False: "no", None: "?"}
            self.assertEqual(
                {name: row[processor] for name, row in grid.items()},
                {name: marks[answer] for name, answer in expected["capabilities"].items()},
            )
            on = [name[1:] for name, row in features.items() if row[processor] == "yes"]
            self.assertEqual(on, expected["features"], processor)

    def test_ticked_rows_keep_the_processors_that_list_gives(self) -> None:
        self.open()
        self.find("#with-mfma").click()
        self.find("#with-fp8").click()
        self.assertEqual(self.columns(), having("mfma", "fp8"))
        self.find("#with-mfma").click()
        self.find("#real").click()
        self.assertEqual(self.columns(), [name for name in having("fp8") if "generic" not in name])
        self.open("grid?with=wave64,+dot7-insts")
        self.assertEqual(self.columns(), having("wave64", "+dot7-insts"))

    def test_searches_and_filters(self) -> None:
        self.open()
        self.find("#q").send_keys("SPARSE kind")
        self.assertEqual(list(self.grid()), ["smfmac", "swmmac"])
        self.find("#processors").send_keys("MI300X, fiji, rx 7900 xtx")
        self.assertEqual(self.columns(), ["gfx1100", "gfx803", "gfx942"])
        self.find("#differing").click()
        self.assertEqual(list(self.grid()), ["smfmac"])
        self.follow("Reset")
        self.choose("family", "RDNA 3")
        self.assertEqual(self.columns(), sorted(each["processor"] for each in ask("list") if each["family"] == "rdna3"))


class ProcessorTest(PageTest):
    def test_limits_and_their_origins(self) -> None:
        for processor in SAMPLES:
            self.open(f"processor?name={processor}")
            described = ask("show", processor)
            expected: dict[str, Any] = {}
            for key, value in described["limits"].items():
                expected |= (
                    {f"{key}.{part}": value[part] for part in value} if isinstance(value, dict) else {key: value}
                )
            rows = {key: (value, origin) for key, value, origin in self.rows("#limits")}
            steps = expected.pop("sgpr_steps")
            numbers = [str(number) for step in steps for number in step.values()]
            self.assertEqual(re.findall(r"\d+", rows.pop("sgpr_steps")[0]), numbers)
            self.assertLessEqual({key for key, value in expected.items() if value is not None}, set(rows))
            for key, (value, origin) in rows.items():
                self.assertEqual(value, shown(expected[key]), (processor, key))
                source = described["sources"].get(f"limits.{key}")
                corrected = [each["source"] for each in described["corrections"] if each["key"] == f"limits.{key}"]
                if corrected:
                    self.assertEqual(origin, f"corrected{corrected[0]}", (processor, key))
                elif expected[key] is not None:
                    self.assertEqual(origin, f"documented{source}" if source else "probed", (processor, key))

    def test_a_limit_that_does_not_apply_is_not_called_unknown(self) -> None:
        for processor in ["gfx942", "gfx1100"]:
            self.open(f"processor?name={processor}")
            self.assertEqual([row for row in self.rows("#limits") if row[1] == "unknown"], [])

    def test_products_and_matrix_instructions(self) -> None:
        for processor in SAMPLES:
            self.open(f"processor?name={processor}")
            products = [[each["name"], str(each["compute_units"])] for each in ask("products", processor)]
            self.assertEqual([row[:2] for row in self.rows("#products")], [] if "generic" in processor else products)
            expected = [
                [each["mnemonic"], str(each["wave_size"]), "{m}\u00d7{n}\u00d7{k}".format(**each), str(each["blocks"])]
                + ["{type}:{registers}".format(**each[operand]) for operand in "abd"]
                + [shown(each["cycles"]), shown(each["ops_per_cu_per_cycle"])]
                for each in ask("matrix", processor)
            ]
            self.assertCountEqual([row[:-1] for row in self.rows("#matrix-instructions")], expected)

    def test_matrix_search(self) -> None:
        self.open("processor?name=gfx942")
        self.find("#matrix").send_keys("sparse int8")
        expected = [
            each["mnemonic"] for each in ask("matrix", "gfx942") if each["sparse"] and each["a"]["type"] == "int8"
        ]
        self.assertCountEqual([row[0] for row in self.rows("#matrix-instructions")], expected)

    def check_curve(self, processor: str, *options: str) -> None:
        """Both ends of every step, the end of the curve, and that the plot has the table's steps."""
        steps = [(int(waves), *map(int, re.findall(r"\d+", span))) for waves, span in self.rows("#occupancy")]
        self.assertEqual([first for _, first, _ in steps], [1] + [last + 1 for _, _, last in steps[:-1]])
        for waves, *ends in steps:
            for vgprs in ends:
                self.assertEqual(ask("occupancy", processor, f"--vgprs={vgprs}", *options)["waves_per_simd"], waves)
        self.assertEqual(run("occupancy", processor, f"--vgprs={steps[-1][2] + 1}", *options).returncode, 2)
        points = [re.findall(r"(\d+) (?:VGPRs|wave)", title) for title in self.texts("svg circle title")]
        self.assertEqual(points, [[str(last), str(waves)] for waves, _, last in steps])

    def test_occupancy(self) -> None:
        for processor in SAMPLES:
            self.open(f"processor?name={processor}")
            self.check_curve(processor)
        self.open("processor?name=gfx1100")
        self.choose("wave", "64")
        self.check_curve("gfx1100", "--wave=64")
        self.choose("threads", "1024")
        self.choose("mode", "cu")
        self.check_curve("gfx1100", "--wave=64", "--workgroup=1024", "--cu-mode")


class InstructionTest(PageTest):
    def test_search_finds_what_inst_finds_with_aliases(self) -> None:
        self.open("instructions")
        self.choose("on", "gfx1200")
        self.find("#q").send_keys("ds_*_b32")
        while self.texts("#more"):
            self.find("#more").click()
        spellings = {name for each in ask("inst", "gfx1200") for name in [each["mnemonic"], *each["aliases"]]}
        found = [row[0] for row in self.rows(".mnemonics")]
        self.assertEqual(found, sorted(name for name in spellings if re.search("ds_.*_b32", name)))
        self.assertIn("ds_read_b32", found)

    def test_more_rows_on_request(self) -> None:
        self.open("instructions")
        before = self.rows(".mnemonics")
        self.find("#more").click()
        after = self.rows(".mnemonics")
        self.assertEqual((after[: len(before)], len(after)), (before, 2 * len(before)))

    def test_who_has_it_and_how(self) -> None:
        for name in ["ds_read_b32", "v_mfma_f32_32x32x8f16", "global_load_dword"]:
            self.open("instructions")
            self.find("#q").send_keys(name)
            marks = "return [...document.querySelectorAll('tbody tr:first-child .marks')].map(e => e.title).join(' ')"
            self.assertEqual(sorted(re.findall(r"gfx[\w-]+", self.script(marks))), having(name))
            self.find("tbody a").click()
            self.assertEqual(sorted(self.texts("#having a")), having(name))
            self.assertEqual(sorted(self.texts(".having a")), having(name))
            for index, example in enumerate(self.texts("#variants pre code"), 1):
                card = f"#variants article:nth-of-type({index})"
                (expected,) = ask("inst", self.texts(f"{card} .having a")[-1], name)
                entries = dict(zip(self.texts(f"{card} dt"), self.texts(f"{card} dd"), strict=True))
                offset = expected["offset"]
                self.assertEqual(
                    (example, entries["Mnemonic"], entries["Wait counters"], entries.get("Offset")),
                    (
                        expected["example"],
                        expected["mnemonic"],
                        shown(expected["counters"]),
                        offset and "{min} to {max}".format(**offset),
                    ),
                )


class CompareTest(PageTest):
    def test_differences_are_those_of_diff(self) -> None:
        for first, second in [("gfx942", "gfx950"), ("gfx1030", "gfx1200")]:
            self.open("compare")
            self.choose("a", first)
            self.choose("b", second)
            changes = {each["key"]: (each["a"], each["b"]) for each in ask("diff", first, second)}
            words = {"true": "yes", "false": "no", "unknown": "unknown"}
            self.assertEqual(
                {f"capabilities.{name}": (a, b) for name, a, b in self.rows("#capabilities")},
                {key: (words[a], words[b]) for key, (a, b) in changes.items() if key.startswith("capabilities.")},
            )
            self.assertEqual(
                {f"limits.{key}": (a, b) for key, a, b in self.rows("#limits") if key != "sgpr_steps"},
                {key: pair for key, pair in changes.items() if re.match(r"limits\.(?!sgpr_steps)", key)},
            )
            for side, (own, other) in enumerate([(first, second), (second, first)], 1):
                keys = [
                    each["key"].split(".") for each in ask("diff", own, other, "--only=instructions.") if not each["b"]
                ]
                details = f"#instructions details:nth-of-type({side})"
                self.unfold(details)
                self.assertEqual(self.texts(f"{details} a"), [key[1] for key in keys if len(key) == 2])

    def test_an_open_side_gets_another_processor_and_keeps_it(self) -> None:
        self.open("compare?a=gfx950")
        first, second = self.texts(".cards h2 a")
        self.assertNotEqual(first, second)
        self.choose("a", "gfx600")
        self.browser.refresh()
        self.assertEqual(self.texts(".cards h2 a"), ["gfx600", second])

    def test_equal_values_on_request(self) -> None:
        self.open("compare?a=gfx942&b=gfx942")
        self.assertEqual(self.rows(".pair"), [])
        self.find("#all").click()
        self.assertEqual(len(self.rows("#capabilities")), len(ask("show", "gfx942")["capabilities"]))
