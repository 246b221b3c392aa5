"""The comment in our own pictures, which says how to read them and what they show.

    pylife picture 1
    rule "B3/S23"
    alive "dark"            a shade, since editors reorder palettes
    scale 1                 pixels a cell
    size [40, 13]           in pixels: a picture that has been resized has another scale
    corner [-2, -2]         the cell at the top left
    generation 0
    name "Gosper glider gun"
    end

`author` and any number of `comment` lines may follow the name. Values are JSON, in ASCII. Some
editors shorten long comments, so what matters most comes first and the last line never counts.

Version 2 is written only for what version 1 cannot hold. With more than two states, it has
`colours "ffffff 00a000 …"`, one for each from 0 up; `rule_file` is the text of a .rule file.
"""

import json
import re
from typing import Any, NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_GENERATION
from pylife.core.regex import lazy_regex
from pylife.formats.picture.drawing import palette_of
from pylife.formats.picture.polarity import DARK
from pylife.formats.picture.raster import Raster
from pylife.rules import parse_rule
from pylife.rules.rule import FindFile
from pylife.tree import NO_CELLS, Box, Cell
from pylife.tree.document import Document

VERSION = 2

_OPENING = lazy_regex(rb"^pylife picture (\d{1,9})\r?\n", re.MULTILINE)
_TEXT = r'"[^"\\]*+(?>(?:\\.[^"\\]*+)*)"'
_PAIR = r"\[-?\d{1,120}, -?\d{1,120}\]"
_FORMS = {
    "alive": '"dark"|"light"',
    "scale": r"[1-9]\d{0,6}",
    "size": _PAIR,
    "corner": _PAIR,
    "generation": r"\d{1,120}",
    "colours": r'"[0-9a-f]{6}(?: [0-9a-f]{6}){2,255}"',
    **dict.fromkeys(["rule", "rule_file", "name", "author", "comment"], _TEXT),
}


class PictureMetadata(NamedTuple):
    about: Document
    """All but the cells."""
    alive: str
    scale: int
    size: tuple[int, int]
    corner: Cell
    colours: list[bytes]
    """Of each state, if there are more than two."""


def comment(document: Document, raster: Raster, box: Box, scale: int) -> bytes:
    rule = document.rule
    colours = palette_of(rule)[: 3 * rule.states].hex(" ", 3) if rule.states > 2 else None
    fields = [
        ("rule", str(rule)),
        ("colours", colours) if colours else ("alive", DARK),
        ("scale", scale),
        ("size", (raster.width, raster.height)),
        ("corner", (box.x, box.y)),
        ("generation", document.generation),
        ("rule_file", rule.source),
        ("name", document.name),
        ("author", document.author),
        *(("comment", line) for line in document.comments),
    ]
    lines = (f"{key} {json.dumps(value)}" for key, value in fields if value is not None)
    version = VERSION if colours or rule.source else 1
    return "\n".join((f"pylife picture {version}", *lines, "end")).encode()


def find(comments: list[bytes], find_rule: FindFile | None = None) -> PictureMetadata | None:
    for text in comments:
        if opening := _OPENING.search(text):
            if int(opening[1]) > VERSION:
                raise PatternError("The picture was written by a newer pylife. Update to read it.")
            try:
                return _decoded(text[opening.end() :].decode(errors="replace"), find_rule)
            except (KeyError, json.JSONDecodeError):
                raise PatternError("The picture's pylife comment is damaged.") from None
    return None


def _decoded(text: str, find_rule: FindFile | None) -> PictureMetadata:
    fields: dict[str, Any] = {}
    comments = []
    for line in text.splitlines()[:-1]:
        key, _, value = line.partition(" ")
        if key == "end":
            break
        if key in _FORMS:
            if not re.fullmatch(_FORMS[key], value):
                raise KeyError(key)
            fields[key] = json.loads(value)
            if key == "comment":
                comments.append(fields[key])
    generation = fields.get("generation", 0)
    if generation > MAX_GENERATION:
        raise KeyError("generation")
    own_file = fields.get("rule_file")
    rule = parse_rule(fields["rule"], (lambda _: own_file) if own_file else find_rule)
    colours = [bytes.fromhex(colour) for colour in fields.get("colours", "").split()]
    if len(colours) not in (0, rule.states):
        raise KeyError("colours")
    alive, name, author = DARK if colours else fields["alive"], *map(fields.get, ("name", "author"))
    about = Document(NO_CELLS, rule, generation, name, author, tuple(comments))
    size, corner = tuple(fields["size"]), tuple(fields.get("corner", (0, 0)))
    return PictureMetadata(about, alive, fields["scale"], size, corner, colours)
