"""What running a pattern shows about it."""

from dataclasses import dataclass

from pylife.analysis import identify, site_effort
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.tree.document import Document


@dataclass(frozen=True)
class Facts:
    """None is what does not apply, or what the search did not find out."""

    kind: str | None = None
    period: int | None = None
    velocity: str | None = None  # Not "speed", which in index.json is how fast to play it.
    lifespan: int | None = None
    final_population: int | None = None
    order: int | None = None
    apgcode: str | None = None
    fires: tuple[str, ...] | None = None


def facts_of(document: Document) -> Facts:
    found = finish(identify(document, Pool(), site_effort(document)))
    if found.kind == "unknown":
        return Facts()
    return Facts(
        kind=found.kind,
        period=found.period,
        velocity=found.speed,
        lifespan=found.lifespan,
        final_population=found.final_population,
        order=found.order,
        apgcode=found.apgcode,
        fires=found.fires or None,
    )
