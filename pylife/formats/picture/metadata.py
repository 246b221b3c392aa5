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
"""

import json
import re
from typing import Any, NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_GENERATION
from pylife.core.regex import lazy_regex
from pylife.formats.picture.polarity import DARK
from pylife.formats.picture.raster import Raster
from pylife.rules import Rule
from pylife.tree import NO_CELLS, Box, Cell
from pylife.tree.document import Document

VERSION = 1

_OPENING = lazy_regex(rb"^pylife picture (\d{1,9})\r?\n", re.MULTILINE)
_TEXT = r'"[^"\\]*+(?>(?:\\.[^"\\]*+)*)"'
_PAIR = r"\[-?\d{1,120}, -?\d{1,120}\]"
_FORMS = {
    "alive": '"dark"|"light"',
    "scale": r"[1-9]\d{0,6}",
    "size": _PAIR,
    "corner": _PAIR,
    "generation": r"\d{1,120}",
    **dict.fromkeys(["rule", "name", "author", "comment"], _TEXT),
}


class PictureMetadata(NamedTuple):
    about: Document
    """All but the cells."""
    alive: str
    scale: int
    size: tuple[int, int]
    corner: Cell


def comment(document: Document, raster: Raster, box: Box, scale: int) -> bytes:
    fields = [
        ("rule", str(document.rule)),
        ("alive", DARK),
        ("scale", scale),
        ("size", (raster.width, raster.height)),
        ("corner", (box.x, box.y)),
        ("generation", document.generation),
        ("name", document.name),
        ("author", document.author),
        *(("comment", line) for line in document.comments),
    ]
    lines = (f"{key} {json.dumps(value)}" for key, value in fields if value is not None)
    return "\n".join((f"pylife picture {VERSION}", *lines, "end")).encode()


def find(comments: list[bytes]) -> PictureMetadata | None:
    for text in comments:
        if opening := _OPENING.search(text):
            if int(opening[1]) > VERSION:
                raise PatternError("The picture was written by a newer pylife. Update to read it.")
            try:
                return _decoded(text[opening.end() :].decode(errors="replace"))
            except (KeyError, json.JSONDecodeError):
                raise PatternError("The picture's pylife comment is damaged.") from None
    return None


def _decoded(text: str) -> PictureMetadata:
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
    rule, name, author = Rule.parse(fields["rule"]), fields.get("name"), fields.get("author")
    about = Document(NO_CELLS, rule, generation, name, author, tuple(comments))
    size, corner = tuple(fields["size"]), tuple(fields.get("corner", (0, 0)))
    return PictureMetadata(about, fields["alive"], fields["scale"], size, corner)
