"""What a file says about its pattern."""

from collections.abc import Iterable
from typing import TypedDict

from pylife.library.scripted import presentation_in
from pylife.tree.document import Document

_SHORTEST_WRAPPED_LINE = 55


class About(TypedDict):
    name: str | None
    author: str | None
    comments: list[str]
    notes: list[str]
    """About the commands of its script that are not obeyed."""


def about(document: Document) -> About:
    comments, notes = document.comments, []
    if presentation := presentation_in(document):
        from pylife.scripts import prose  # fetched only for a pattern with a script

        comments, notes = prose(comments), list(presentation.notes)
    return {
        "name": document.name,
        "author": document.author,
        "comments": _unwrapped(comments),
        "notes": notes,
    }


def _unwrapped(lines: Iterable[str]) -> list[str]:
    """Files break their sentences at a width that no panel has. Lists and diagrams stay."""
    paragraphs: list[list[str]] = []
    for line in lines:
        last = paragraphs[-1][-1] if paragraphs else ""
        is_sentence = " " in last and last[-1] not in ".:!?" and line[:1].islower()
        if is_sentence and len(last) >= _SHORTEST_WRAPPED_LINE:
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return list(map(" ".join, paragraphs))
