"""What `conduit()` and `synthesis()` say, for the patterns that look like one or the other."""

from contextlib import suppress

from pylife.analysis import SITE_EFFORT, Identity
from pylife.analysis.tools.conduit import check_conduit
from pylife.analysis.tools.synthesis import check_synthesis
from pylife.core.errors import PatternError
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.site.catalog.makeup import Makeup
from pylife.tree.document import Document

_GLIDER, _GLIDER_CELLS = "xq4_153", 5
_ACTIVE_INPUTS = ("herschel", "b-heptomino", "r-pentomino", "pi-heptomino", "century")


def conduit_report(
    document: Document, found: Identity, makeup: Makeup | None, pool: Pool
) -> str | None:
    """Only for a device with one input that is seen to work. A failure may be the check's own."""
    if not makeup or found.kind != "settles" or not found.lifespan:
        return None
    active = sum(each.copies for each in makeup.objects if each.key in _ACTIVE_INPUTS)
    if (makeup.ships or active) == 1:
        with suppress(PatternError):
            conduit = finish(check_conduit(document, pool, SITE_EFFORT, lambda output: output))
            return str(conduit) if conduit.repeat_time else None
    return None


def synthesis_report(
    document: Document, found: Identity, makeup: Makeup | None, pool: Pool
) -> str | None:
    """Only for gliders that collide, and are at least half of the pattern."""
    if not makeup or not found.lifespan:
        return None
    gliders = sum(each.copies for each in makeup.objects if each.key == _GLIDER)
    if gliders > 1 and 2 * gliders * _GLIDER_CELLS >= document.live.population:
        with suppress(PatternError):
            synthesis = finish(check_synthesis(document, pool, SITE_EFFORT, lambda part: part))
            return str(synthesis) if synthesis.result is not None else None
    return None
