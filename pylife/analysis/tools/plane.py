"""What the tools share: they run pieces of a pattern by themselves, on the endless plane."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pylife.analysis.effort import DEFAULT_EFFORT, Effort
from pylife.analysis.simulator import OutOfWork, Simulator
from pylife.core.errors import PatternError
from pylife.core.limits import MAX_TURNED_CELLS
from pylife.engines import Pool
from pylife.tree.document import Document


def simulator_for(document: Document, pool: Pool, effort: Effort = DEFAULT_EFFORT) -> Simulator:
    """One that leaves out the pattern's grid."""
    return Simulator.of(replace(document, rule=document.rule.on(None)), pool, effort)


def check_unbounded(document: Document, action: str) -> None:
    if document.rule.grid:
        raise PatternError(
            f"A pattern on a bounded grid cannot be {action}. "
            f"Give it the rule {document.rule.on(None)} first."
        )


def check_turnable(document: Document) -> None:
    if document.rule.is_hexagonal and document.cells.population > MAX_TURNED_CELLS:
        raise PatternError(
            f"The pattern has {document.cells.population:,} cells, and in a hexagonal rule at "
            f"most {MAX_TURNED_CELLS:,} can be turned. Crop it first."
        )


@contextmanager
def within_effort(action: str) -> Iterator[None]:
    try:
        yield
    except OutOfWork:
        raise PatternError(f"{action} takes more effort than is allowed.") from None
