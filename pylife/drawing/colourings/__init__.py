"""Ways to colour cells. Each is a value, which knows only the generations that it has seen."""

from typing import Literal, TypeAlias

from pylife.drawing.colourings.plain import Colouring
from pylife.drawing.style import Style
from pylife.rules import Rule
from pylife.tree.document import Document

__all__ = ["Colouring", "ColouringName", "colouring_named", "implied_colouring"]

ColouringName: TypeAlias = Literal["plain", "age", "envelope", "changes", "difference", "density"]


def implied_colouring(rule: Rule, style: Style) -> ColouringName:
    """Ramps ask for ages, unless the rule has states of its own to show."""
    return "age" if style.trail and rule.states == 2 else "plain"


def colouring_named(name: ColouringName, other: Document | None = None) -> Colouring:
    """One that has seen nothing yet. `other` is what "difference" compares with."""
    if name == "plain":
        return Colouring()
    # These are not needed to start.
    from pylife.drawing.colourings.ages import Ages
    from pylife.drawing.colourings.density import Density
    from pylife.drawing.colourings.differences import Changes, Difference
    from pylife.drawing.colourings.envelope import Envelope

    colourings = {
        "age": Ages(),
        "envelope": Envelope(),
        "changes": Changes(),
        "difference": Difference(other),
        "density": Density(),
    }
    return colourings[name]
