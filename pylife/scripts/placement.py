"""From a script's coordinates to the plane's.

LifeViewer counts the camera, the annotations and the pastes from three different places, which
depend on the size of the file's body and on whether it has a bounded grid.
"""

from fractions import Fraction
from typing import NamedTuple

from pylife.rules import SYMMETRIES
from pylife.scripts.arguments import Point
from pylife.scripts.grammar import Command
from pylife.tree import TRANSFORMS, Cell
from pylife.tree.anchor import ScriptAnchor, composed, turned

_HALF = Fraction(1, 2)


class Placement(NamedTuple):
    """A transform, and then a shift for each kind of place."""

    transform: str
    camera: Point
    annotation: Point
    paste: Cell

    @classmethod
    def of(cls, anchor: ScriptAnchor, offset: Cell) -> "Placement":
        """`offset` is XOFFSET and YOFFSET, which on a bounded grid move the cells instead."""

        def on_plane(x: int, y: int) -> Cell:
            x, y = turned((x, y), anchor.transform)
            return x + anchor.dx, y + anchor.dy

        half_width, half_height = anchor.width // 2, anchor.height // 2
        if anchor.on_grid:
            origin = camera = on_plane(0, 0)
            paste = on_plane(-half_width, -half_height)
        else:
            origin = paste = on_plane(-offset[0], -offset[1])
            camera = on_plane(half_width - offset[0], half_height - offset[1])
        # The camera looks at a cell's top-left corner, and a mirror makes that another corner.
        _, negates_x, negates_y = TRANSFORMS[anchor.transform]
        corner = Fraction(camera[0] + negates_x), Fraction(camera[1] + negates_y)
        return cls(anchor.transform, corner, (origin[0] + _HALF, origin[1] + _HALF), paste)

    def inverse(self) -> "Placement":
        name = next(each for each in TRANSFORMS if composed(self.transform, each) == "identity")
        back = self._replace(transform=name)
        camera, annotation = (back._turned((-x, -y)) for x, y in (self.camera, self.annotation))
        return Placement(name, camera, annotation, turned((-self.paste[0], -self.paste[1]), name))

    def placed(self, command: Command) -> Command:
        """With its places and velocities converted. Pastes are left to `pastes.py`."""
        swaps, negates_x, negates_y = TRANSFORMS[self.transform]
        name, arguments, span = command
        match name, arguments:
            case "X" | "Y", [value]:
                axis = (name == "Y") != swaps
                name = "XY"[axis]
                if value != "INITIAL":
                    sign = -1 if (negates_x, negates_y)[axis] else 1
                    arguments = (sign * value + self.camera[axis],)
            case "LINEAR" | "BEZIER", ["X" | "Y" as letter] if swaps:
                arguments = ("Y" if letter == "X" else "X",)
            case "LABEL" | "ARROW" | "POLYLINE" | "POLYFILL", [points, *rest]:
                dx, dy = self.annotation
                arguments = (tuple((x + dx, y + dy) for x, y in map(self._turned, points)), *rest)
            case "LABELTRACK" | "ARROWTRACK" | "POLYTRACK", [(dx, dy)]:
                arguments = (self._turned((dx, dy)),)
            case "TRACK" | "TRACKLOOP", [*period, dx, dy]:
                arguments = (*period, *self._turned((dx, dy)))
            case "TRACKBOX", [east, south, west, north]:
                east, south = self._turned((east, south))
                west, north = self._turned((west, north))
                east, west = (west, east) if negates_x else (east, west)
                south, north = (north, south) if negates_y else (south, north)
                arguments = east, south, west, north
        return Command(name, arguments, span)

    def _turned(self, point: Point) -> Point:
        a, b, c, d = SYMMETRIES[self.transform]
        return a * point[0] + b * point[1], c * point[0] + d * point[1]
