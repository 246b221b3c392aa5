"""Fuzzes haul files: the only way out is a PatternError, or a haul that can be carried on.

running.py says how to run it.
"""

import contextlib
import json
from pathlib import Path

import atheris

from tests.fuzz.running import fuzz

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
    fuzz(check, [SAMPLE.read_bytes()])
