"""Changing a script: its labels and arrows, and its start. Places are on the plane."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_LABEL_LENGTH
from pylife.scripts.arguments import LEAST_ZOOM, WORD_JOINER, Point, writable_zoom
from pylife.scripts.grammar import Command
from pylife.scripts.playing import started
from pylife.scripts.presentation import Presentation, presentation_of
from pylife.scripts.words import CLOSE, OPEN, rewritten
from pylife.tree.document import Document

_STAND_INS = str.maketrans({"{": "\uff5b", "}": "\uff5d", "\n": "\\n"})
"""LifeViewer takes braces for spaces."""


def with_annotation(
    document: Document, points: Sequence[Point], zoom: float, text: str | None = None
) -> Document:
    """With a label at one point, or an arrow between two. It comes first among the annotations,
    where no style, time or track of the others applies to it."""
    if zoom * 2 < LEAST_ZOOM:
        raise PatternError("Zoom in first: from this far, LifeViewer shows no labels or arrows.")
    document = document if document.script else _with_empty_script(document)
    presentation = _presentation(document)
    elapsed = presentation.moment(document.generation)
    dx, dy = (speed * elapsed for speed in presentation.route.velocity)
    at_start = tuple((x - dx, y - dy) for x, y in points)
    command = Command("ARROW", (at_start, writable_zoom(zoom), ""))
    if text is not None:
        command = Command("LABEL", (*command.arguments, _string(text)))
    return _checked(rewritten(document, {}, _spelt(command, presentation)))


def with_annotation_moved(
    document: Document, number: int, corner: int | None, move: Point
) -> Document:
    """With one of its points moved, or all if `corner` is None."""
    presentation = _presentation(document)
    name, (points, *rest), span = presentation.annotations[number].command
    moved = tuple(
        (x + move[0], y + move[1]) if corner is None or at == corner % len(points) else (x, y)
        for at, (x, y) in enumerate(points)
    )
    spelt = _spelt(Command(name, (moved, *rest)), presentation)
    return _checked(rewritten(document, {span: spelt}))


def with_label_text(document: Document, number: int, text: str) -> Document:
    presentation = _presentation(document)
    name, arguments, span = presentation.annotations[number].command
    command = Command(name, (*arguments[:-1], _string(text)))
    return _checked(rewritten(document, {span: _spelt(command, presentation)}))


def without_annotation(document: Document, number: int) -> Document:
    edited = rewritten(document, {_presentation(document).annotations[number].command.span: ""})
    return edited if edited.anchored().script else replace(edited, script=None)


def starting_from(document: Document, generation: int) -> Document:
    """With a script that opens at that generation."""
    presentation = presentation_of(document)
    assert presentation
    old = {each.span: "" for each in presentation.commands if each.name == "STARTFROM"}
    is_later = generation > max(document.generation, presentation.zero)
    return rewritten(document, old, f"STARTFROM {generation - presentation.zero}" * is_later)


def _with_empty_script(document: Document) -> Document:
    """Blocks that were not obeyed, as in saved work of version 1, are disarmed and stay so."""
    comments = (re.sub(r"\[\[(?!\S)", "[ [", line) for line in document.comments)
    return started(replace(document, comments=(*comments, f"{OPEN} {CLOSE}")).anchored())


def _presentation(document: Document) -> Presentation:
    presentation = presentation_of(document)
    assert presentation
    if presentation.report.refusal:
        raise PatternError(presentation.report.refusal)
    return presentation


def _checked(document: Document) -> Document:
    _presentation(document)
    return document


def _spelt(command: Command, presentation: Presentation) -> str:
    return str(presentation.placement.inverse().placed(command))


def _string(text: str) -> str:
    """A word that ends in a quote would end the string, so an unseen character follows it."""
    words = text.strip().translate(_STAND_INS).split()
    spelt = " ".join(words).replace('" ', f'"{WORD_JOINER} ')
    if not spelt:
        raise PatternError("Type the label's text first.")
    if len(spelt) > MAX_LABEL_LENGTH:
        raise PatternError(f"The limit for a label is {MAX_LABEL_LENGTH:,} characters.")
    return f'"{spelt}"'
