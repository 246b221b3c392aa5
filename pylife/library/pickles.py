"""What a pickled Pattern holds. The cells are a macrocell, so giants stay small."""

from typing import Any

from pylife.core.errors import PatternError
from pylife.formats import macrocell
from pylife.tree import Cells
from pylife.tree.anchor import ScriptAnchor
from pylife.tree.document import Document

_VERSION = 2


def state_of(document: Document) -> tuple[object, ...]:
    cells = macrocell.write(Document(document.cells, document.rule, document.generation))
    notes = document.name, document.author, document.comments
    script = document.script and tuple(document.script)
    return _VERSION, cells, *notes, script, document.cells.marks_dropped


def document_of(version: int, cells: str, *notes: Any) -> Document:
    if version > _VERSION:
        raise PatternError("The pattern was pickled by a newer pylife. Update to read it.")
    if version == 1:
        notes += None, False
    name, author, comments, script, marks_dropped = notes
    read = macrocell.read(cells)
    states = Cells(*read.cells.planes, marks_dropped=marks_dropped)
    anchor = script and ScriptAnchor(*script)
    return Document(states, read.rule, read.generation, name, author, comments, anchor)
