"""What a pickled Pattern holds. The cells are a macrocell, so giants stay small."""

from dataclasses import replace
from typing import Any

from pylife.core.errors import PatternError
from pylife.formats import macrocell
from pylife.tree.document import Document

_VERSION = 1


def state_of(document: Document) -> tuple[object, ...]:
    cells = macrocell.write(Document(document.cells, document.rule, document.generation))
    return _VERSION, cells, document.name, document.author, document.comments


def document_of(version: int, cells: str, *notes: Any) -> Document:
    if version > _VERSION:
        raise PatternError("The pattern was pickled by a newer pylife. Update to read it.")
    name, author, comments = notes
    return replace(macrocell.read(cells), name=name, author=author, comments=comments)
