"""Saved work: a board as JSON, for a reload or a crash. docs/stored-formats.md has the format.

Trees are stored as they are in memory, level by level, which is quick enough to do after each edit.
"""

import binascii
import json
import zlib
from itertools import accumulate, islice
from typing import Any, NamedTuple

from pylife.applet.model.board import State
from pylife.applet.model.provenance import Provenance, Work
from pylife.applet.model.timeline import Timeline
from pylife.applet.protocol import Json
from pylife.applet.storage import anchors
from pylife.core.errors import PatternError
from pylife.core.limits import DEFAULT_PAGE_BUDGET, MAX_GENERATION, MAX_LEVEL, MEGABYTE
from pylife.core.tasks import Task
from pylife.drawing.viewport import parse_box
from pylife.rules import parse_rule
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
    squares = yield from _pack([plane for each in documents for plane in each.cells.planes])
    roots = accumulate((len(each.cells.planes) for each in documents), initial=0)
    rule_files = list(dict.fromkeys(each.rule.source for each in documents if each.rule.source))
    described = {
        id(document): _describe(document, root, rule_files)
        for document, root in zip(documents, roots, strict=False)
    }
    return json.dumps(
        {
            "version": VERSION,
            "slug": state.source.slug,
            "work": work and {"description": work.description, "edition": work.edition},
            "view": " ".join(map(str, saved.view)),
            "engine": saved.engine,
            "origin": described[id(state.origin)],
            "edits": [described[id(edit)] for edit in edits],
            "now": described[id(state.now)],
            "furthest": str(state.furthest),
            "ruleFiles": rule_files,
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
        origin, now, *edits = (
            _document(each, trees, stored.get("ruleFiles", []))
            for each in (stored["origin"], stored["now"], *stored["edits"])
        )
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


def _describe(document: Document, root: int, rule_files: list[str]) -> Json:
    cells, rule = document.cells, document.rule
    where_needed = {
        "planes": len(cells.planes) if len(cells.planes) > 1 else None,
        "marksDropped": cells.marks_dropped or None,
        "ruleFile": rule_files.index(rule.source) if rule.source else None,
        "script": document.script and anchors.spelt(document.script),
    }
    return {
        "root": root,
        "rule": str(rule),
        "generation": str(document.generation),
        "name": document.name,
        "author": document.author,
        "comments": document.comments,
        **{key: value for key, value in where_needed.items() if value is not None},
    }


def _document(stored: Json, trees: list[Tree], rule_files: list[str]) -> Document:
    planes = (trees[stored["root"] + plane] for plane in range(stored.get("planes", 1)))
    rule_file = str(rule_files[stored["ruleFile"]]) if "ruleFile" in stored else None
    document = Document(
        Cells(*planes, marks_dropped="marksDropped" in stored),
        parse_rule(stored["rule"], lambda _: rule_file),
        int(str(stored["generation"])),
        _text(stored["name"]),
        _text(stored["author"]),
        tuple(map(str, stored["comments"])),
        anchors.read(stored["script"]) if "script" in stored else None,
    )
    if not document.cells.are_all_below(document.rule.states):
        raise PatternError("it has a state that its rule lacks")
    return document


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
