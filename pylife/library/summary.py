"""A pattern in a few words, for `repr` and the command line."""

from pylife.tree.document import Document


def summary(document: Document) -> str:
    box, population = document.live.bounds, document.live.population
    size = f" in {box.width:,} × {box.height:,}" if box else ""
    return (
        f"{population:,} cell{'s' * (population != 1)}{size} at generation {document.generation:,}"
    )
