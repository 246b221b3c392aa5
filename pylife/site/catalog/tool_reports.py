"""What `conduit()` and `synthesis()` say, for the patterns that look like one or the other.

To time a conduit takes up to seconds, and the built-in catalog has dozens. So conduits.json keeps
their reports by their cells, as the name index keeps their names. Any other pattern is run.
After a change to the check, or new conduits: `python -m pylife.site.record_conduits`.
"""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from pylife.analysis import SITE_EFFORT, Identity
from pylife.analysis.fingerprints import fingerprint
from pylife.analysis.tools.conduit import check_conduit
from pylife.analysis.tools.synthesis import check_synthesis
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.site.catalog.makeup import GLIDER_CELLS, MOST_CELLS, Makeup
from pylife.tree.document import Document

RECORDED = Path(__file__).with_name("conduits.json")
_GLIDER = "xq4_153"
_ACTIVE_INPUTS = ("herschel", "b-heptomino", "r-pentomino", "pi-heptomino", "century")


def conduit_report(
    document: Document, found: Identity, makeup: Makeup | None, pool: Pool
) -> str | None:
    """Only for a device with one input that is seen to work. A failure may be the check's own."""
    if not has_one_input(found, makeup):
        return None
    recorded, key = recorded_conduits(), key_of(document)
    return recorded[key] if key in recorded else run_conduit(document, pool)


def has_one_input(found: Identity, makeup: Makeup | None) -> bool:
    if not makeup or found.kind != "settles" or not found.lifespan:
        return False
    active = sum(each.copies for each in makeup.objects if each.key in _ACTIVE_INPUTS)
    return (makeup.ships or active) == 1


def run_conduit(document: Document, pool: Pool) -> str | None:
    with suppress(PatternError):
        conduit = finish(check_conduit(document, pool, SITE_EFFORT, lambda output: output))
        return str(conduit) if conduit.repeat_time else None
    return None


@cache
def recorded_conduits() -> dict[str, str | None]:
    reports: dict[str, str | None] = json.loads(RECORDED.read_bytes())
    return reports


def is_recorded_conduit(document: Document) -> bool:
    is_small = 0 < document.live.population <= MOST_CELLS
    return is_small and bool(recorded_conduits().get(key_of(document)))


def key_of(document: Document) -> str:
    """All that a report depends on: it names places and generations."""
    x, y, _, _ = document.cells.bounds or (0, 0, 0, 0)
    return f"{document.rule} {fingerprint(document.cells)} {x},{y} {document.generation}"


def synthesis_report(
    document: Document, found: Identity, makeup: Makeup | None, pool: Pool
) -> str | None:
    """Only for gliders that collide, and are at least half of the pattern."""
    if not makeup or not found.lifespan:
        return None
    gliders = sum(each.copies for each in makeup.objects if each.key == _GLIDER)
    if gliders > 1 and 2 * gliders * GLIDER_CELLS >= document.live.population:
        with suppress(PatternError):
            synthesis = finish(check_synthesis(document, pool, SITE_EFFORT, lambda part: part))
            return str(synthesis) if synthesis.result is not None else None
    return None
