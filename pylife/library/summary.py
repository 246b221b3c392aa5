"""A pattern in a few words, for `repr` and the command line."""

from pylife.core.phrases import counted
from pylife.tree.document import Document


def summary(document: Document) -> str:
    box, population = document.live.bounds, document.live.population
    size = f" in {box.width:,} × {box.height:,}" if box else ""
    return f"{counted(population, 'cell')}{size} at generation {document.generation:,}"
