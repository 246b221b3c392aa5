"""Which shades of a picture are live cells."""

from pylife.formats.picture.raster import BLACK, TRANSPARENT, WHITE, Raster, commonest, shades_in

DARK, LIGHT = "dark", "light"

_LEAST_CONTRAST = 8
"""Shades closer than this are one colour, with noise."""

_CLEAR_MAJORITY = 0.9
_MIDDLE = (BLACK + WHITE) // 2


def stated(polarity: str) -> range:
    """The live shades in a picture of ours, which was black and white before any editing."""
    return range(BLACK, WHITE * 2 // 3) if polarity == DARK else range(WHITE // 3, WHITE + 1)


def guessed(cells: Raster, polarity: str | None, line_shade: int | None) -> tuple[set[int], str]:
    """The live shades, and their polarity unless it is given."""
    shades = shades_in(cells.pixels)
    opaque = shades - {TRANSPARENT}
    darkest, lightest = min(opaque, default=BLACK), max(opaque, default=BLACK)
    if lightest - darkest < _LEAST_CONTRAST:
        return _of_one_colour(opaque, TRANSPARENT in shades, polarity)
    ground = _ground(cells, line_shade)
    if ground == TRANSPARENT:
        natural = DARK if darkest + lightest <= WHITE else LIGHT
    else:
        natural = DARK if ground - darkest >= lightest - ground else LIGHT
    polarity = polarity or natural
    alive, opposite = (darkest, lightest) if polarity == DARK else (lightest, darkest)
    dead = ground if polarity == natural else opposite
    if dead == TRANSPARENT:
        return opaque, polarity
    # A third of the way is enough: cells come in several colours, and trails are fainter still.
    return {shade for shade in opaque if (shade - dead) / (alive - dead) > 1 / 3}, polarity


def _of_one_colour(
    opaque: set[int], is_cut_out: bool, polarity: str | None
) -> tuple[set[int], str]:
    """Cells on a transparent ground, or else a blank picture."""
    is_dark = min(opaque, default=BLACK) <= _MIDDLE
    colour, other = (DARK, LIGHT) if is_dark else (LIGHT, DARK)
    polarity = polarity or (colour if is_cut_out else other)
    return (opaque if polarity == colour else {TRANSPARENT}), polarity


def _ground(cells: Raster, line_shade: int | None) -> int:
    """The shade that prevails on the rim. Dense patterns are mostly alive elsewhere."""
    rim = cells.rim()
    ground = commonest(rim)
    if ground == TRANSPARENT:
        board = _board(cells)
        return _ground(board, line_shade) if board else TRANSPARENT
    if line_shade is not None and rim.count(ground) < _CLEAR_MAJORITY * len(rim):
        # There is no margin to go by, but grid lines are faint beside the ground.
        return min(shades_in(rim), key=lambda shade: abs(shade - line_shade))
    return ground


def _board(cells: Raster) -> Raster | None:
    """The opaque part if it is one rectangle, as in a screenshot with a transparent border."""
    clear = bytes([TRANSPARENT])
    top, left = divmod(len(cells.pixels) - len(cells.pixels.lstrip(clear)), cells.width)
    bottom, right = divmod(len(cells.pixels.rstrip(clear)) - 1, cells.width)
    if min(right - left, bottom - top) < 3:
        return None
    board = cells.sampled(range(left, right + 1), range(top, bottom + 1))
    return None if clear in board.pixels else board
