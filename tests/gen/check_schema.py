"""Validates processor files against the JSON Schema: check_schema.py SCHEMA FILE..."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def without_repeats(text: str, seen: set[tuple[str, str]]) -> str:
    """Drops each record that an earlier file had, as processors share most and jsonschema is slow.

    A record is one line in flow style. The first of each section stays, so that no section becomes empty, and so
    does one with an anchor.
    """
    kept: list[str] = []
    section = ""
    for line in text.splitlines():
        if not line.startswith(" "):
            section = line
        elif (section, line) in seen and line[-1] == "}" and "&" not in line and section not in ("limits:", kept[-1]):
            continue
        seen.add((section, line))
        kept.append(line)
    return "\n".join(kept)


def main(schema_path: str, *paths: str) -> int:
    schema = json.loads(Path(schema_path).read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    seen: set[tuple[str, str]] = set()
    status = 0
    for path in paths:
        document = yaml.load(without_repeats(Path(path).read_text(), seen), yaml.CSafeLoader)
        for error in validator.iter_errors(document):
            print(f"{path}: {error.json_path}: {error.message}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
