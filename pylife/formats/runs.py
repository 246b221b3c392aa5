"""The body of an RLE file: runs such as `bo$2bo$3o`, in the plain alphabet of `b`, `o` and `$`.

Both ways, the work is done a live run at a time. Cut at each `o`, a body falls into few distinct
steps, such as `2$3b4` (down 2, right 3, then 4 live cells), so each is worked out only once.
"""

import re
from collections import Counter
from collections.abc import Iterator

from pylife.formats.listing import check_population, chunks, stretches
from pylife.formats.source import whole_number
from pylife.tree import Tree, TreeBuilder

DIGITS = "0123456789"

_WIDEST_ROW = 512
"""The bits gathered before they go to the builder: longer integers make every run dearer."""

_RUN = re.compile("0+|1+")


def population(body: str) -> int:
    """The live cells, counted first so that too many are refused before any is placed."""
    check_population(body.count("o"))
    total = 0
    for steps in _steps(body):
        for step, times in Counter(steps).items():
            total += times * _count(step[len(step.rstrip(DIGITS)) :])
        check_population(total)
    return total


def height(body: str) -> int:
    """The rows that a body has begun."""
    rows = sum(total(chunk + "$", "$") for chunk in chunks(body, "$"))
    return rows - (not body or body.endswith("$"))


def total(runs: str, tag: str) -> int:
    """The sum of the counts of one tag."""
    if (times := runs.count(tag)) < 2:
        before = runs.partition(tag)[0]
        return times and _count(before[len(before.rstrip(DIGITS)) :])
    return sum(
        times * _count(before[len(before.rstrip(DIGITS)) :])
        for chunk in chunks(runs[: runs.rindex(tag)], tag)
        for before, times in Counter(chunk.split(tag)).items()
    )


def decode(body: str, x: int, y: int) -> Tree:
    """The cells of a body whose first row starts at (x, y)."""
    population(body)
    builder = TreeBuilder()
    add_row = builder.add_row
    left, offset, bits = x, 0, 0
    for steps in _steps(body):
        moves = {step: _move(step) for step in set(steps)}
        for down, dead, live, run in map(moves.__getitem__, steps):
            offset += dead
            if down or offset > _WIDEST_ROW:
                add_row(left, y, bits)
                left = x + dead if down else left + offset
                y += down
                offset = bits = 0
            bits |= run << offset
            offset += live
    add_row(left, y, bits)
    return builder.tree()


def _steps(body: str) -> Iterator[list[str]]:
    if "o" in body:
        for chunk in chunks(body[: body.rindex("o")], "o"):
            yield chunk.split("o")


def _move(step: str) -> tuple[int, int, int, int]:
    """The rows down, the dead cells and the live cells of a step, and the live cells' bits."""
    gap = step.rstrip(DIGITS)
    live = _count(step[len(gap) :])
    row = gap.rfind("$") + 1
    return total(gap[:row], "$"), total(gap[row:], "b"), live, (1 << live) - 1


def _count(digits: str) -> int:
    return whole_number(digits) if digits else 1


def encode(tree: Tree, left: int, top: int) -> Iterator[str]:
    """The pieces of the body whose first row starts at (left, top)."""
    x, y = left, top
    spelt: dict[str, str] = {}
    for start, row, cells in stretches(tree):
        if row != y:
            yield _run(row - y, "$")
            x, y = left, row
        runs = _RUN.findall(cells)
        for run in set(runs).difference(spelt):
            spelt[run] = _run(len(run), "bo"[run[0] == "1"])
        yield _run(start - x, "b") + "".join(map(spelt.__getitem__, runs))
        x = start + len(cells)


def _run(count: int, tag: str) -> str:
    return f"{count}{tag}" if count > 1 else tag * count
