"""Runs nanobind's stub generator on the built module, and writes the stubs beside it."""

import importlib
import re
from pathlib import Path

from nanobind.stubgen import ReplacePattern, StubGen


def main() -> None:
    module = importlib.import_module("archdb")
    enums = [f"{name}: TypeAlias = Literal{list(spellings)}" for name, spellings in module._ENUMS.items()]
    # What the stubs say in place of the names that match.
    replacements = {
        r"^archdb\.__prefix__$": [
            r"\from typing import Literal, TypeAlias, final, type_check_only",
            r"\from typing_extensions import disjoint_base",
            "__version__: str",
            *enums,
            "@type_check_only",
            "class _Metaclass(type): ...",
        ],
        r"^archdb\.Error\.code$": ["code: ErrorCode"],
        r"\.__eq__$": ["def __eq__(self, other: object, /) -> bool: ..."],
        r"\.(_ENUMS|_fields|_restore_target|__getattr__|__reduce__)$": [],
    }
    patterns = [ReplacePattern(re.compile(query), lines, 0) for query, lines in replacements.items()]
    # The generator takes `class_` and `return_` for private.
    generator = StubGen(module, include_private=True, patterns=patterns)
    generator.put(module)
    stubs = generator.get().replace("class _Immutable:", "@disjoint_base\nclass _Immutable(metaclass=_Metaclass):")
    stubs = re.sub(r"^(?=class [A-Z]\w*\(_)", "@final\n", stubs, flags=re.MULTILINE)
    package = Path(module.__path__[0])
    (package / "__init__.pyi").write_text(stubs)
    (package / "py.typed").touch()


if __name__ == "__main__":
    main()
