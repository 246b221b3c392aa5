"""Saved work: a board as JSON, for a reload or a crash. docs/stored-formats.md has the format.

Trees are stored as they are in memory, level by level, which is quick enough to do after each edit.
"""

import binascii
import json
import zlib
from itertools import islice
from typing import Any, NamedTuple

from pylife.applet.model.board import Source, State
from pylife.applet.model.timeline import Keyframe, Timeline
from pylife.applet.protocol import Json
from pylife.applet.view.viewport import parse_box
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_GENERATION, MAX_LEVEL
from pylife.core.tasks import Task
from pylife.rules import Rule
from pylife.tree import LEAF_BYTES, LEAF_LEVEL, Box, Tree
from pylife.tree.document import Document
from pylife.tree.levels import Levels, levels_of, trees_of

VERSION = 1

_LEAVES_PER_SLICE = 256


class Saved(NamedTuple):
    state: State
    view: Box
    engine: str


def write(saved: Saved) -> Task[str]:
    state = saved.state
    keyframes = state.timeline.keyframes
    edits = [frame.document for frame in keyframes[keyframes.index(state.keyframe) :]]
    documents = list({id(each): each for each in (state.origin, *edits, state.now)}.values())
    squares = yield from _pack([document.tree for document in documents])
    roots = {id(document): root for root, document in enumerate(documents)}
    return json.dumps(
        {
            "version": VERSION,
            "slug": state.source.slug,
            "view": " ".join(map(str, saved.view)),
            "engine": saved.engine,
            "origin": _describe(state.origin, roots),
            "edits": [_describe(edit, roots) for edit in edits],
            "now": _describe(state.now, roots),
            **squares,
        },
        separators=(",", ":"),
    )


def read(text: str, key: str) -> Saved:
    try:
        stored = json.loads(text)
        if stored["version"] != VERSION:
            raise PatternError(f"it is of version {stored['version']}, from a newer pylife")
        trees = _unpack(stored["nodes"], stored["leaves"])
        origin, now = _document(stored["origin"], trees), _document(stored["now"], trees)
        edits = [_document(edit, trees) for edit in stored["edits"]]
        generations = [each.generation for each in (origin, edits[0], now, *edits[1:])]
        if generations != sorted(generations) or generations[-1] > MAX_GENERATION:
            raise PatternError("its generations are out of order")
        slug, view = _text(stored["slug"]), parse_box(stored["view"])
        source = Source(key, slug, is_work=slug is None)
        state = State(source, origin, Timeline(tuple(map(Keyframe, edits))), now, generations[-1])
        return Saved(state, view, str(stored["engine"]))
    except PatternError as error:
        raise PatternError(f"The saved work cannot be opened: {error}") from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error):
        raise PatternError("The saved work is damaged and cannot be opened.") from None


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
        trees[stored["root"]],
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
    if level > MAX_LEVEL or not 0 < size <= len(nodes[-1]) * LEAF_BYTES:
        raise ValueError
    data = unpacker.decompress(binascii.a2b_base64(leaves), size + 1)
    if len(data) != size or not unpacker.eof:
        raise ValueError
    return trees_of(
        Levels(nodes, [data[at : at + LEAF_BYTES] for at in range(0, size, LEAF_BYTES)])
    )
