"""Cells as rows of states, to and from NumPy. Plain lists of rows need no NumPy."""

from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from typing import Any

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_ARRAY_BYTES
from pylife.formats.picture.raster import Raster, cells_of
from pylife.library import checks
from pylife.rules import Rule
from pylife.tree import LEAF_SIDE, Box, Cells
from pylife.tree.document import Document
from pylife.tree.tiles import tiles

_ALL_STATES = bytes(range(256))


def array_of(document: Document, dtype: Any, copy: bool | None) -> Any:
    """The rows of the bounding box. Like the box, it ignores the marks of History and Super."""
    import numpy

    if copy is False:
        raise ValueError("A Pattern holds no array, so one cannot be had without a copy.")
    dtype = numpy.dtype(numpy.uint8 if dtype is None else dtype)
    box = document.live.bounds or Box(0, 0, 0, 0)
    _check_size(box.width, box.height, dtype.itemsize)
    states = numpy.zeros((box.height, box.width), numpy.uint8)
    planes = (document.live,) if document.rule.is_marked else document.cells.planes
    for place, plane in enumerate(planes):
        for left, top, tile in tiles(plane, 0, box):
            x, y = left - box.x, top - box.y
            bits = numpy.unpackbits(numpy.frombuffer(tile, numpy.uint8), bitorder="little")
            square = bits.reshape(LEAF_SIDE, LEAF_SIDE)
            inside = square[max(-y, 0) : box.height - y, max(-x, 0) : box.width - x]
            states[max(y, 0) : y + LEAF_SIDE, max(x, 0) : x + LEAF_SIDE] |= inside << place
    return states.astype(dtype, copy=False)


def document_of(array: Any, rule: Rule) -> Document:
    """From (0, 0) on the plane, and in the middle of a bounded grid."""
    raster = _raster_of_array(array, rule) if _is_array(array) else _raster_of_rows(array, rule)
    left, top, _, _ = checks.starting_box(raster.width, raster.height, rule, "The array")
    places = range((rule.states - 1).bit_length() if raster.pixels else 0)
    planes = ({state for state in range(rule.states) if state >> place & 1} for place in places)
    return Document(Cells(*(cells_of(raster, plane, left, top) for plane in planes)), rule)


def looks_like_an_image(cells: Any) -> bool:
    """Asked only of what has turned out not to be (x, y) pairs."""
    if _is_array(cells):
        return True
    first = cells[0] if isinstance(cells, list | tuple) and cells else None
    return _is_array(first) or (isinstance(first, list | tuple) and len(first) > 2)


def _is_array(value: object) -> bool:
    return hasattr(value, "__array__") or hasattr(value, "__array_interface__")


def _raster_of_array(given: Any, rule: Rule) -> Raster:
    import numpy

    array = numpy.asarray(given)
    if array.ndim != 2:
        advice = " Choose one colour, as in a[:, :, 0] > 127." if array.ndim == 3 else ""
        raise PatternError(
            f"An array of cells has rows and columns, not the shape {array.shape}.{advice}"
        )
    if array.dtype.kind not in "biufO":
        raise TypeError(f"An array of cells holds numbers, not {array.dtype}.")
    height, width = array.shape
    _check_size(width, height)
    if array.dtype.kind == "O":
        return _raster_of_rows(array.tolist(), rule)
    with numpy.errstate(invalid="ignore"):  # NaN is found below
        states = array.astype(numpy.uint8)
    faults = (states != array) | (states > rule.states - 1)
    if faults.any():
        y, x = divmod(int(faults.argmax()), width)
        raise _no_state(array.item(y, x), x, y, rule)
    return Raster(width, height, states.tobytes())


def _raster_of_rows(given: Any, rule: Rule) -> Raster:
    rows: list[bytes] = []
    for y, values in enumerate(_iterable(given, "An array is rows of numbers")):
        rows.append(_row(list(_iterable(values, "An array's row is a list of numbers")), y, rule))
        if len(rows[y]) != len(rows[0]):
            raise PatternError(
                f"The rows differ in length: row 0 has {len(rows[0]):,} cells, "
                f"and row {y:,} has {len(rows[y]):,}."
            )
        _check_size(len(rows[0]), y + 1)
    return Raster.of_rows(rows) if rows else Raster(0, 0, b"")


def _iterable(value: Any, expected: str) -> Iterable[Any]:
    if isinstance(value, str | Set | Mapping) or not isinstance(value, Iterable):
        advice = " For text, use pylife.parse(text)." if isinstance(value, str) else ""
        raise TypeError(f"{expected}, not {value!r:.60}.{advice}")
    return value


def _row(values: Sequence[Any], y: int, rule: Rule) -> bytes:
    states = _ALL_STATES[: rule.states]
    with suppress(TypeError, ValueError):
        if not (row := bytes(values)).translate(None, delete=states):
            return row
    equal_to = {state: state for state in states}  # which finds 1.0 and NumPy's True too
    with suppress(KeyError, TypeError):
        return bytes(map(equal_to.__getitem__, values))
    x = next(
        x for x, each in enumerate(values) if isinstance(each, Iterable) or each not in equal_to
    )
    raise _no_state(values[x], x, y, rule)


def _no_state(value: object, x: int, y: int, rule: Rule) -> PatternError:
    return PatternError(
        f"Row {y:,}, column {x:,} is {value!r:.60}, but the states of {rule} are the whole numbers "
        f"from 0 to {rule.states - 1}. Give a rule that has it, or say what lives, as in a > 0."
    )


def _check_size(width: int, height: int, bytes_a_cell: int = 1) -> None:
    if width * height * max(bytes_a_cell, 1) > MAX_ARRAY_BYTES:
        raise PatternError(
            f"An array of {width:,} × {height:,} cells is too large: the limit is "
            f"{MAX_ARRAY_BYTES >> 30} GB. Take a part of it, as in p[0:1000, 0:1000]."
        )
