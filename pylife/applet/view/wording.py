"""What the page calls each colouring, and how it explains it."""

from typing import NamedTuple

from pylife.drawing.colourings import ColouringName


class Wording(NamedTuple):
    title: str
    explanation: str


COLOURINGS: dict[ColouringName, Wording] = {
    "plain": Wording("Plain", "Each cell in the colour of its state."),
    "age": Wording(
        "Age, with trails", "Ages build up as it runs. A jump or an edit starts them again."
    ),
    "envelope": Wording("Envelope", "Every cell that has lived while you watched."),
    "changes": Wording("Births and deaths", "What the last generation changed."),
    "difference": Wording("Difference", "How the board differs from another generation."),
    "density": Wording(
        "Density", "Zoom out until one dot is many cells: the fuller it is, the stronger."
    ),
}
