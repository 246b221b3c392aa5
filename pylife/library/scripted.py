"""A document's script, for code that must not import `pylife.scripts` where there is none."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.engines import Pool
from pylife.tree.document import Document

if TYPE_CHECKING:
    from pylife.scripts import Presentation


def presentation_in(document: Document) -> "Presentation | None":
    if not document.script:
        return None
    from pylife.scripts import presentation_of

    return presentation_of(document)


def with_first_pastes(document: Document) -> Document:
    if not document.script:
        return document
    from pylife.scripts import started

    return started(document)


def as_written(document: Document) -> Document:
    """With its script counted as the reader of its file will count it."""
    if not document.script:
        return document
    from pylife.scripts import rebased

    return rebased(document)


def warning_about_script(document: Document) -> str | None:
    """What playing it leaves out that would change the cells. One past a limit is refused."""
    if not (presentation := presentation_in(document)):
        return None
    if presentation.report.refusal:
        raise PatternError(presentation.report.refusal)
    return presentation.report.warning


def awaits_pastes(document: Document) -> bool:
    """Whether its script has any that its cells do not include yet."""
    anchor, presentation = document.script, presentation_in(document)
    if not anchor or not presentation:
        return False
    return presentation.pastes_after(document.generation - (not anchor.is_played))


def without_credits(document: Document) -> Document:
    """Of its name, author and comments, only its script is left."""
    lines: tuple[str, ...] = ()
    if document.script:
        from pylife.scripts import script_lines

        lines = script_lines(document)
    return replace(document, name=None, author=None, comments=lines)


def advanced(
    document: Document, generation: int, pool: Pool, engine_name: str | None = None
) -> Task[Document]:
    """The document at a later generation, with its script's pastes."""
    engine = pool.engine(document.rule, engine_name)
    if document.script:
        from pylife.scripts import played

        return (yield from played(document, generation, engine))
    now = document.generation
    cells = yield from engine.advance(document.cells, now, generation - now)
    return replace(document, cells=cells, generation=generation)
