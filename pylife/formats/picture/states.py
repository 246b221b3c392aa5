"""Pictures of cells with more than two states, in which each state has a colour of its own."""

from collections import Counter
from collections.abc import Sequence
from math import dist

from pylife.core.errors import PatternError
from pylife.formats.picture import lattice
from pylife.formats.picture.guessing import clipped
from pylife.formats.picture.metadata import PictureMetadata
from pylife.formats.picture.raster import TRANSPARENT, Raster, cells_of, shade_of, shades_in
from pylife.tree import Box, Cells


class StateColours:
    """Decodes pixels as states. A colour that is no state's counts as the nearest."""

    def __init__(self, colours: Sequence[bytes]) -> None:
        self._colours = colours
        self._states = {colour: state for state, colour in reversed(list(enumerate(colours)))}

    def of_palette(self, colours: bytes, alphas: bytes = b"") -> bytes:
        entries = (colours[at : at + 3] for at in range(0, len(colours) - 2, 3))
        pairs = zip(entries, alphas.ljust(256, b"\xff")[:256], strict=False)
        states = (self._nearest(colour) if alpha >= 128 else 0 for colour, alpha in pairs)
        return bytes(states).ljust(256, b"\0")

    def of_shades(self, shades: bytes) -> bytes:
        """Of a picture that an editor has saved without a palette, only the brightness is known."""
        own = [shade_of(*colour) for colour in self._colours]
        states, uses = {shade: state for state, shade in enumerate(own)}, Counter(own)
        if any(uses[shade] != 1 for shade in shades_in(shades) - {TRANSPARENT}):
            raise PatternError(
                "The picture has lost its palette, and its states cannot be told apart. "
                "Save it with indexed colours."
            )
        return shades.translate(bytes(states.get(shade, 0) for shade in range(256)))

    def _nearest(self, colour: bytes) -> int:
        if colour in self._states:
            return self._states[colour]
        return self._states[min(self._states, key=lambda known: dist(known, colour))]


def cells_in(
    states: Raster, ours: PictureMetadata, scale: float | None, crop: Sequence[int] | None
) -> Cells:
    """The scale of a picture that has been resized follows from its size, or else is guessed."""
    (width, height), is_whole = ours.size, crop is None
    if scale is None and width and states.width * height == states.height * width:
        scale = max(ours.scale * states.width / width, 1)
    if crop is not None:
        states = states.cropped(clipped(Box(*crop), Box(0, 0, states.width, states.height)))
    if is_whole and scale and scale == int(scale):
        grid = lattice.regular(states, int(scale))
    else:
        grid = lattice.guessed(states, scale)
    cells = grid.cells(states)
    found = shades_in(cells.pixels)
    planes = ({s for s in found if s >> bit & 1} for bit in range(max(found).bit_length()))
    return Cells(*(cells_of(cells, plane, *ours.corner) for plane in planes))
