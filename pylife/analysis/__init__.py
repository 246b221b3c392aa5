"""What a pattern is, and what it leaves behind, found by running it."""

from pylife.analysis.details import details
from pylife.analysis.effort import DEFAULT_EFFORT, SITE_EFFORT, Effort
from pylife.analysis.identification import cell_periods, census, identify, settle
from pylife.analysis.names import site_effort
from pylife.analysis.results import Census, CensusObject, Identity, Kind

__all__ = [
    "DEFAULT_EFFORT",
    "SITE_EFFORT",
    "Census",
    "CensusObject",
    "Effort",
    "Identity",
    "Kind",
    "cell_periods",
    "census",
    "details",
    "identify",
    "settle",
    "site_effort",
]
