"""Which shades of a picture are live cells."""

from pylife.formats.picture.raster import BLACK, TRANSPARENT, WHITE, Raster, commonest, shades_in

DARK, LIGHT = "dark", "light"

_LEAST_CONTRAST = 8
"""Shades closer than this are one colour, with noise."""

_MIDDLE = (BLACK + WHITE) // 2


def stated(polarity: str) -> range:
    """The live shades in a picture of ours, which was black and white before any editing."""
    return range(BLACK, WHITE * 2 // 3) if polarity == DARK else range(WHITE // 3, WHITE + 1)


def guessed(cells: Raster, polarity: str | None) -> tuple[set[int], str]:
    """The live shades, and their polarity unless it is given. The ground prevails on the rim."""
    shades = shades_in(cells.pixels)
    opaque = shades - {TRANSPARENT}
    darkest, lightest = min(opaque, default=BLACK), max(opaque, default=BLACK)
    plain = lightest - darkest < _LEAST_CONTRAST
    ground = commonest(cells.rim())
    if ground == TRANSPARENT or (plain and TRANSPARENT in shades):
        natural = DARK if darkest + lightest <= WHITE else LIGHT
        if polarity in (None, natural):
            return opaque, natural
        if plain:
            return {TRANSPARENT}, polarity or natural
    elif plain:
        natural = DARK if ground > _MIDDLE else LIGHT
        return (set() if polarity in (None, natural) else opaque), polarity or natural
    else:
        natural = DARK if ground - darkest >= lightest - ground else LIGHT
    if polarity in (None, natural):
        dead, alive = ground, darkest if natural == DARK else lightest
    else:
        dead, alive = (lightest, darkest) if polarity == DARK else (darkest, lightest)
    # A third of the way is enough: cells come in several colours, and trails are fainter still.
    return {s for s in opaque if (s - dead) / (alive - dead) > 1 / 3}, polarity or natural
