"""The colours in which people are used to seeing each rule's states: Golly's and LifeViewer's."""

from functools import lru_cache
from typing import TypeAlias

from pylife.rules.larger_than_life import LargerThanLife
from pylife.rules.marked import Marked
from pylife.rules.rule import Rule
from pylife.rules.table import Table

Colour: TypeAlias = tuple[int, ...]
"""Red, green, blue and, unless it is opaque, alpha, each from 0 to 255."""


def from_hex(words: str) -> list[Colour]:
    return [tuple(bytes.fromhex(word)) for word in words.split()]


BLACK, WHITE, _CHARCOAL, _RED, _YELLOW = from_hex("000000 ffffff 303030 ff0000 ffff00")
_HISTORY = from_hex("000000 00ff00 000080 d8ffd8 ff0000 ffff00 606060")
_SUPER = from_hex(
    "000000 00ff00 0000a0 ffd8ff ff0000 ffff00 606060 ff69b4 800080 00bfff 004080 40e0d0 008040 "
    "ffffff ff6347 fa8072 db7093 ffa500 f5deb3 00ffff c0c0c0 c0ff80 ffb6c1 00ff7f 010101 ff007f"
)


def has_own_colours(rule: Rule) -> bool:
    """Whether there is more to its look than a colour for on and one for off."""
    return rule.states > 2 or (isinstance(rule.family, Table) and any(rule.family.colours))


def state_colours(rule: Rule) -> list[Colour]:
    """A colour for each state. That of state 0 is the background, which is usually dark."""
    family = rule.family
    if isinstance(family, Marked):
        return list(_HISTORY if rule.states == len(_HISTORY) else _SUPER)
    if rule.states == 2:
        usual = [_CHARCOAL, WHITE]
    else:
        ends = (_YELLOW, _RED) if isinstance(family, LargerThanLife) else (_RED, _YELLOW)
        usual = [_CHARCOAL, *ramp(*ends, rule.states - 1)]
    if isinstance(family, Table):
        return [own or other for own, other in zip(family.colours, usual, strict=True)]
    return usual


def colours_on_white(rule: Rule) -> list[Colour]:
    """The same for paper: 0 is white, pale states are darkened, and no two are alike.

    Of marked cells, the live ones are the darkest, as they are the brightest on the screen.
    """
    if rule.states == 2:
        return [WHITE, BLACK]
    colours = [WHITE]
    for state, usual in enumerate(state_colours(rule)[1:], 1):
        if rule.is_marked:
            usual = legible(usual, WHITE, 4.5) if state & 1 else mixed(usual, WHITE, 0.6)
        red, green, blue = legible(usual, WHITE)
        while (red, green, blue) in colours:
            blue = (blue + 1) % 256
        colours.append((red, green, blue))
    return colours


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """With this share of the second."""
    if len(first) != len(second):
        first, second = (*first, 255)[:4], (*second, 255)[:4]
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


def ramp(first: Colour, last: Colour, count: int) -> list[Colour]:
    return [mixed(first, last, at / max(count - 1, 1)) for at in range(count)]


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round((*colour, 255)[3] * opacity))


def contrast(first: Colour, second: Colour) -> float:
    """Close to WCAG's ratio: 1 for equal brightness, and 21 for black on white."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=16)
def ink_for(background: Colour) -> Colour:
    return max(BLACK, WHITE, key=lambda ink: contrast(ink, background))


@lru_cache(maxsize=1024)
def legible(colour: Colour, background: Colour, least_contrast: float = 1.5) -> Colour:
    """The colour, made lighter or darker if it would not show on the background."""
    ink = ink_for(background)
    shades = (mixed(colour, ink, tenths / 10) for tenths in range(10))
    return next((shade for shade in shades if contrast(shade, background) >= least_contrast), ink)


def _luminance(colour: Colour) -> float:
    weights = 0.2126, 0.7152, 0.0722
    return sum(w * float((part / 255) ** 2.2) for w, part in zip(weights, colour, strict=False))
