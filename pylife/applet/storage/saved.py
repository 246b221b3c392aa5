"""Saved work: a board as JSON, for a reload or a crash. docs/stored-formats.md has the format.

Trees are stored as they are in memory, level by level, which is quick enough to do after each edit.
"""

import binascii
import json
import zlib
from itertools import islice
from typing import Any, NamedTuple

from pylife.applet.model.board import State
from pylife.applet.model.provenance import Provenance, Work
from pylife.applet.model.timeline import Timeline
from pylife.applet.protocol import Json
from pylife.core.errors import PatternError
from pylife.core.limits import DEFAULT_PAGE_BUDGET, MAX_GENERATION, MAX_LEVEL, MEGABYTE
from pylife.core.tasks import Task
from pylife.drawing.viewport import parse_box
from pylife.rules import Rule
from pylife.tree import LEAF_BYTES, LEAF_LEVEL, Box, Cells, Tree
from pylife.tree.document import Document
from pylife.tree.levels import Levels, levels_of, trees_of

VERSION = 2

_LEAVES_PER_SLICE = 256
_PAST_EDITS_BUDGET = MEGABYTE
"""Browsers store about 5 MB, and an edit of a large running board costs a whole board."""
_MOST_LEAF_BYTES = 2 * DEFAULT_PAGE_BUDGET


class SavedBoard(NamedTuple):
    state: State
    view: Box
    engine: str


def write(saved: SavedBoard) -> Task[str]:
    state, work = saved.state, saved.state.source.work
    edits = _edits_to_keep(state)
    documents = list({id(each): each for each in (state.origin, *edits, state.now)}.values())
    squares = yield from _pack([document.live for document in documents])
    roots = {id(document): root for root, document in enumerate(documents)}
    return json.dumps(
        {
            "version": VERSION,
            "slug": state.source.slug,
            "work": work and {"description": work.description, "edition": work.edition},
            "view": " ".join(map(str, saved.view)),
            "engine": saved.engine,
            "origin": _describe(state.origin, roots),
            "edits": [_describe(edit, roots) for edit in edits],
            "now": _describe(state.now, roots),
            "furthest": str(state.furthest),
            **squares,
        },
        separators=(",", ":"),
    )


def read(text: str, key: str, work_id: str | None = None) -> SavedBoard:
    """`key` names this opening and, unless it goes on with `work_id`, the work too."""
    try:
        stored = json.loads(text)
        if stored["version"] == 1:
            stored = _from_version_1(stored)
        elif stored["version"] != VERSION:
            raise PatternError(f"it is of version {stored['version']}, from a newer pylife")
        trees = _unpack(stored["nodes"], stored["leaves"])
        origin, now = _document(stored["origin"], trees), _document(stored["now"], trees)
        edits = [_document(edit, trees) for edit in stored["edits"]]
        furthest = int(str(stored["furthest"]))
        for generations in ([origin, *edits], [edits[0], now]):
            in_order = [0, *(each.generation for each in generations), furthest, MAX_GENERATION]
            if in_order != sorted(in_order):
                raise PatternError("its generations are out of order")
        work = None
        if (facts := stored["work"]) is not None:
            work = Work(str(facts["description"]), work_id or key, str(facts["edition"]))
        source = Provenance(key, _text(stored["slug"]), work)
        state = State(source, origin, Timeline.of(edits), now, furthest)
        return SavedBoard(state, parse_box(stored["view"]), str(stored["engine"]))
    except PatternError as error:
        raise PatternError(f"The saved work cannot be opened: {error}") from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error):
        raise PatternError("The saved work is damaged and cannot be opened.") from None


def _from_version_1(stored: Json) -> Json:
    furthest = max(int(str(each["generation"])) for each in (stored["now"], *stored["edits"]))
    work = None if stored["slug"] else {"description": "Untitled", "edition": ""}
    return stored | {"furthest": furthest, "work": work}


def _edits_to_keep(state: State) -> list[Document]:
    """The edit in force and all later ones, and as many earlier ones as are cheap."""
    keyframes = state.timeline.keyframes
    first, cost = keyframes.index(state.keyframe), 0
    while first and (cost := cost + keyframes[first].cost) <= _PAST_EDITS_BUDGET:
        first -= 1
    return [frame.document for frame in keyframes[first:]]


def _describe(document: Document, roots: dict[int, int]) -> Json:
    return {
        "root": roots[id(document)],
        "rule": str(document.rule),
        "generation": str(document.generation),
        "name": document.name,
        "author": document.author,
        "comments": document.comments,
    }


def _document(stored: Json, trees: list[Tree]) -> Document:
    return Document(
        Cells(trees[stored["root"]]),
        Rule.parse(stored["rule"]),
        int(str(stored["generation"])),
        _text(stored["name"]),
        _text(stored["author"]),
        tuple(map(str, stored["comments"])),
    )


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def _pack(trees: list[Tree]) -> Task[Json]:
    nodes, every_leaf = yield from levels_of(trees)
    packer, packed, leaves = zlib.compressobj(1), [], iter(every_leaf)
    while some := b"".join(islice(leaves, _LEAVES_PER_SLICE)):
        packed.append(packer.compress(some))
        yield 0
    data = binascii.b2a_base64(b"".join(packed) + packer.flush(), newline=False)
    return {"nodes": nodes, "leaves": data.decode()}


def _unpack(nodes: list[list[Any]], leaves: str) -> list[Tree]:
    level = LEAF_LEVEL + len(nodes)
    unpacker = zlib.decompressobj()
    size = (max(nodes[-1]) + 1) * LEAF_BYTES
    if level > MAX_LEVEL or not 0 < size <= min(len(nodes[-1]) * LEAF_BYTES, _MOST_LEAF_BYTES):
        raise ValueError
    data = unpacker.decompress(binascii.a2b_base64(leaves), size + 1)
    if len(data) != size or not unpacker.eof:
        raise ValueError
    return trees_of(
        Levels(nodes, [data[at : at + LEAF_BYTES] for at in range(0, size, LEAF_BYTES)])
    )
