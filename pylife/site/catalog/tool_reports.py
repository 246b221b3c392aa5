"""What `conduit()` and `synthesis()` say, for the patterns that look like one or the other.

To time a conduit takes up to seconds, and the built-in catalog has dozens. So conduits.json keeps
their reports by their cells, as the name index keeps their names. Any other pattern is run.
After a change to the check, or new conduits: `python -m pylife.site.catalog.tool_reports`.
"""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from pylife import formats
from pylife.analysis import SITE_EFFORT, Identity, identify, site_effort
from pylife.analysis.fingerprints import fingerprint
from pylife.analysis.tools.conduit import check_conduit
from pylife.analysis.tools.synthesis import check_synthesis
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.library import catalog
from pylife.site.catalog.makeup import GLIDER_CELLS, Makeup, makeup_of
from pylife.tree.document import Document

_RECORDED = Path(__file__).with_name("conduits.json")
_GLIDER = "xq4_153"
_ACTIVE_INPUTS = ("herschel", "b-heptomino", "r-pentomino", "pi-heptomino", "century")


def conduit_report(
    document: Document, found: Identity, makeup: Makeup | None, pool: Pool
) -> str | None:
    """Only for a device with one input that is seen to work. A failure may be the check's own."""
    if not _has_one_input(found, makeup):
        return None
    recorded, key = recorded_conduits(), key_of(document)
    return recorded[key] if key in recorded else run_conduit(document, pool)


def _has_one_input(found: Identity, makeup: Makeup | None) -> bool:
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
    reports: dict[str, str | None] = json.loads(_RECORDED.read_bytes())
    return reports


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


def _record_conduits() -> None:
    reports, pool = {}, Pool()
    for slug in catalog.slugs():
        document = formats.read(catalog.path_of(slug).read_bytes())
        if makeup := makeup_of(document, pool):
            found = finish(identify(document, pool, site_effort(document)))
            if _has_one_input(found, makeup):
                reports[key_of(document)] = run_conduit(document, pool)
    _RECORDED.write_text(json.dumps(reports, indent=0, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    _record_conduits()
