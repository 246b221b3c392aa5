"""What a file's comments say about its pattern."""

import re
from dataclasses import dataclass
from itertools import groupby

from pylife.core.box import Box
from pylife.scripts import prose as without_script
from pylife.tree.document import Document

_BOX = r"(-?\d{1,110} +){2}[1-9]\d{0,110} +[1-9]\d{0,110}"
_GENERATION = r"generation (\d{1,100})"
# A line that only starts like a field ("Speed: faster than it looks") is part of the description.
_FIELDS = {
    "year": r"\d{4}",
    "also known as": r".+",
    "see also": r"[a-z0-9-]+(, *[a-z0-9-]+)*,?",
    "source": r".+",
    "view": _BOX,
    "picture": rf"{_GENERATION}(, *{_BOX})?|{_BOX}",
    "speed": r"1|2|4|8|15|30|60|2\^\d{1,2}|max",
    "follow": r"yes|no",
}
_LONGEST_TITLE = 72
_BYLINE = re.compile(r"(found |discovered )?by ")


@dataclass(frozen=True)
class Metadata:
    name: str
    description: str  # A blank line ends a paragraph. Only tables and diagrams keep their lines.
    discoverer: str | None
    year: int | None
    aliases: list[str]
    see_also: list[str]
    source: str | None
    view: list[int] | None
    speed: str | None
    follow: bool
    picture_generation: int | None
    picture_box: Box | None


def metadata_of(document: Document, file_stem: str) -> Metadata:
    comments = without_script(document.comments) if document.script else document.comments
    fields, prose = _split_fields(comments)
    name = document.name
    if not name and _opens_with_title(prose):
        name = prose.pop(0).strip().rstrip(".:")
    last = {key: values[-1] for key, values in fields.items()}
    generation, box = (re.search(part, last.get("picture", "")) for part in (_GENERATION, _BOX))
    return Metadata(
        name=name or file_stem,
        description=_paragraphs(prose),
        discoverer=document.author,
        year=int(last["year"]) if "year" in last else None,
        aliases=_items(fields.get("also known as", []), ";"),
        see_also=_items(fields.get("see also", []), ","),
        source=" ".join(fields.get("source", [])) or None,
        view=[int(number) for number in last["view"].split()] if "view" in last else None,
        speed=last.get("speed"),
        follow=last.get("follow") == "yes",
        picture_generation=int(generation[1]) if generation else None,
        picture_box=Box(*map(int, box[0].split())) if box else None,
    )


def _split_fields(comments: tuple[str, ...]) -> tuple[dict[str, list[str]], list[str]]:
    fields: dict[str, list[str]] = {}
    prose = []
    for line in "\n".join(comments).strip().splitlines():
        key, _, value = line.partition(":")
        key, value = key.strip().lower(), value.strip()
        if key in _FIELDS and re.fullmatch(_FIELDS[key], value):
            fields.setdefault(key, []).append(value)
        else:
            prose.append(line.rstrip())
    return fields, prose


def _opens_with_title(prose: list[str]) -> bool:
    """Whether the first line stands alone, as the titles of Life 1.05 files do."""
    first, second, *_ = [line.strip() for line in prose[:2]] + ["", ""]
    runs_on = first.endswith(",") or (second[:1].islower() and not _BYLINE.match(second))
    is_words = any(map(str.isalnum, first)) and "://" not in first
    return is_words and len(first) <= _LONGEST_TITLE and not runs_on


def _paragraphs(prose: list[str]) -> str:
    blocks = (list(lines) for has_text, lines in groupby(prose, key=bool) if has_text)
    return "\n\n".join(
        "\n".join(lines) if _is_laid_out(lines) else _unwrapped(lines) for lines in blocks
    )


def _unwrapped(lines: list[str]) -> str:
    return " ".join(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "-", "\n".join(lines)).split())


def _is_laid_out(lines: list[str]) -> bool:
    """Whether these are the lines of a table or a diagram, which re-wrapping would destroy."""
    return sum("   " in line.strip() or not re.search(r"\w\w", line) for line in lines) > 1


def _items(lines: list[str], separator: str) -> list[str]:
    return [item.strip() for line in lines for item in line.split(separator) if item.strip()]
