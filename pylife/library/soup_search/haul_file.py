"""A haul as JSON. docs/stored-formats.md describes it."""

import json
import zlib
from bisect import bisect_right
from itertools import pairwise
from typing import Any

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILE_BYTES, MAX_SOUPS, MEGABYTE
from pylife.library.soup_search.haul import Haul, Lifespan, SoupSeries, longest
from pylife.rules import parse_rule

_FORMAT, _VERSION = "pylife haul", 1
_TOO_LARGE = f"The haul is too large: the limit is {MAX_FILE_BYTES // MEGABYTE} MB."


def write(haul: Haul) -> bytes:
    root, symmetry, rule = haul.series
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "root": root,
        "symmetry": symmetry,
        "rule": str(rule),
        "rule_file": rule.source,
        "done": [(run.start, run.stop) for run in haul.done],
        "census": haul.census,
        "samples": haul.samples,
        "longest_lived": haul.longest_lived,
        "unsettled": haul.unsettled,
    }
    fields["checksum"] = checksum(fields)
    lines = ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in fields.items())
    data = f"{{\n{lines}\n}}\n".encode()
    if len(data) > MAX_FILE_BYTES:
        raise PatternError(_TOO_LARGE)
    return data


def read(data: bytes) -> Haul:
    if len(data) > MAX_FILE_BYTES:
        raise PatternError(_TOO_LARGE)
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        if _FORMAT.encode() in data.replace(b"\0", b""):  # in UTF-16 too
            raise _damaged("it is cut off, or is not JSON") from None
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise PatternError("This is not a haul of pylife's.")
    version = fields.get("version")
    if isinstance(version, int) and version > _VERSION:
        raise PatternError("This haul is from a later version of pylife. Upgrade to read it.")
    try:
        if fields.pop("checksum", None) != checksum(fields):
            raise _damaged("its content does not match its checksum")
        return _haul(fields)
    except PatternError:
        raise
    except (TypeError, ValueError, LookupError, AttributeError, RecursionError):
        raise _damaged("a field is missing or wrong") from None


def checksum(fields: dict[str, Any]) -> str:
    """Of the content, so that a haul may be laid out anew or stored in another encoding."""
    return f"{zlib.crc32(json.dumps(fields, sort_keys=True, separators=(',', ':')).encode()):08x}"


def _haul(fields: dict[str, Any]) -> Haul:
    rule = parse_rule(fields["rule"], lambda _: fields["rule_file"])
    series = SoupSeries.checked(fields["root"], fields["symmetry"], rule)
    edges = [_whole(edge) for start, stop in fields["done"] for edge in (start, stop)]
    _require(series.root == fields["root"] and all(a < b for a, b in pairwise(edges)))
    _require(max(edges, default=0) <= MAX_SOUPS and fields["version"] == _VERSION)

    def soup(seed: str) -> int:
        number = int(seed.removeprefix(series.root))
        _require(series.seed(number) == seed and bisect_right(edges, number) % 2 == 1)
        return number

    counts = {code: _whole(count) for code, count in fields["census"].items()}
    samples = {code: tuple(sorted(map(soup, fields["samples"][code]))) for code in counts}
    _require(all(samples.values()) and all(map(str.isidentifier, counts)))
    return Haul(
        series,
        tuple(map(range, edges[::2], edges[1::2])),
        counts,
        samples,
        longest(Lifespan(_whole(span), soup(seed)) for seed, span in fields["longest_lived"]),
        tuple(sorted(map(soup, fields["unsettled"]))),
    )


def _whole(number: Any) -> int:
    _require(type(number) is int and number >= 0)
    return int(number)


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError


def _damaged(cause: str) -> PatternError:
    return PatternError(f"This haul is damaged: {cause}.")
