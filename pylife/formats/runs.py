"""The body of an RLE file: runs such as `bo$2bo$3o`, in the plain alphabet of `b`, `o` and `$`.

Both ways, the work is done a live run at a time. Cut at each `o`, a body falls into few distinct
steps, such as `2$3b4` (down 2, right 3, then 4 live cells), so each is worked out only once.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from pylife.core.limits import MAX_LISTED_CELLS
from pylife.formats.listing import check_population, chunks, stretches
from pylife.formats.text import whole_number
from pylife.tree import Tree, TreeBuilder

DIGITS = "0123456789"

_CACHED_RUNS = 1 << 14


def population(body: str) -> int:
    """The live cells, counted only until they are too many, and without placing any."""
    if (least := body.count("o")) > MAX_LISTED_CELLS:
        return least
    count = 0
    for steps in _cut(body, "o"):
        if (count := count + _sum_of_counts(steps)) > MAX_LISTED_CELLS:
            break
    return count


def size(body: str) -> tuple[int, int]:
    """The width and height that a body spells out, with its dead cells and any last `$`."""
    width = max(_total(row, "b") + _total(row, "o") for row in set(body.split("$")))
    return (width, _total(body, "$") + 1) if body else (0, 0)


def height(body: str) -> int:
    """The rows that a body has begun."""
    return _total(body, "$") + (not body.endswith("$"))


def decode(body: str, x: int, y: int) -> Tree:
    """The cells of a body whose first row starts at (x, y)."""
    check_population(population(body))
    builder = TreeBuilder()
    builder.add_runs(x, y, chain.from_iterable(map(_moves, _cut(body, "o"))))
    return builder.tree()


def _cut(runs: str, tag: str) -> Iterator[list[str]]:
    """What stands before each such tag, a good many at a time."""
    if tag in runs:
        for chunk in chunks(runs[: runs.rindex(tag)], tag):
            yield chunk.split(tag)


def _moves(steps: list[str]) -> Iterator[tuple[int, int, int]]:
    """The rows down, the dead cells and the live cells of each step."""
    moves = {}
    for step in set(steps):
        row = step.rfind("$") + 1
        down = _total(step[:row], "$") if row else 0
        moves[step] = down, _total(step[row:], "b"), _final_count(step)
    return map(moves.__getitem__, steps)


def _total(runs: str, tag: str) -> int:
    """The sum of the counts of one tag."""
    before, found, after = runs.partition(tag)
    if tag in after:
        return sum(map(_sum_of_counts, _cut(runs, tag)))
    return _final_count(before) if found else 0


def _sum_of_counts(steps: list[str]) -> int:
    return sum(times * _final_count(step) for step, times in Counter(steps).items())


def _final_count(step: str) -> int:
    digits = step[len(step.rstrip(DIGITS)) :]
    return whole_number(digits) if digits else 1


def encode(tree: Tree, left: int, top: int) -> Iterator[str]:
    """The pieces of the body whose first row starts at (left, top)."""
    x, y = left, top
    spell = lru_cache(_CACHED_RUNS)(_spelt)
    for start, row, cells in stretches(tree):
        if row != y:
            yield run(row - y, "$")
            x, y = left, row
        runs = "o" if cells == "1" else "".join(map(spell, re.findall("0+|1+", cells)))
        yield run(start - x, "b") + runs
        x = start + len(cells)


def _spelt(equal_cells: str) -> str:
    return run(len(equal_cells), "o" if equal_cells[0] == "1" else "b")


def run(count: int, tag: str) -> str:
    return f"{count}{tag}" if count > 1 else tag * count
