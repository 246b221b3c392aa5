"""Fuzzes haul files: the only way out is a PatternError, or a haul that can be carried on.

This is no part of the test command. From the root of a checkout, with atheris installed:

    .venv/bin/python -m tests.fuzz.fuzz_hauls -max_total_time=180 -timeout=20
"""

import contextlib
import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pylife"]):
    import pylife
    from pylife.library.soup_search import haul_file

SAMPLE = Path(__file__).parent.parent / "data/haul-1.json"


def with_checksum(data):
    """Random changes would never get past it."""
    with contextlib.suppress(ValueError, RecursionError, TypeError, AttributeError):
        fields = json.loads(data)
        fields.pop("checksum", None)
        return json.dumps(fields | {"checksum": haul_file.checksum(fields)}).encode()
    return data


def check(data):
    for each in (data, with_checksum(data)):
        try:
            haul = haul_file.read(each)
        except pylife.PatternError:
            continue
        assert haul_file.read(haul_file.write(haul)) == haul
        assert haul.soup_count + sum(map(len, haul.missing(10**15))) == 10**15


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        Path(corpus, "sample").write_bytes(SAMPLE.read_bytes())
        atheris.Setup([*sys.argv, corpus], check)
        atheris.Fuzz()
