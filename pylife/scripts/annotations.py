"""Labels, arrows and lines: as a script gives them, and as they show at one moment."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor, log2
from typing import Literal, NamedTuple

from pylife.scripts.arguments import Colour, Point, unquoted
from pylife.scripts.grammar import Command

ANNOTATION_COMMANDS = {"LABEL": "LABEL", "ARROW": "ARROW", "POLYLINE": "POLY", "POLYFILL": "POLY"}
"""Each with the word that begins the commands for its style."""

_STILL = (Fraction(), Fraction())
_LINE_KINDS: dict[str, Literal["arrow", "polyline", "polyfill"]] = {
    "ARROW": "arrow",
    "POLYLINE": "polyline",
    "POLYFILL": "polyfill",
}


class ShownLabel(NamedTuple):
    text: str
    at: Point
    """The middle of its first line."""
    size: float
    """A line's height in pixels."""
    colour: Colour | None
    """None is left to the theme."""
    opacity: float
    number: int
    """Its place among the script's annotations."""


class ShownLine(NamedTuple):
    kind: Literal["arrow", "polyline", "polyfill"]
    points: tuple[Point, ...]
    width: float
    head: float
    """An arrow's, at its last point, as a share of its length."""
    colour: Colour | None
    opacity: float
    number: int


class _Window(NamedTuple):
    first: int
    last: int
    fade: int


@dataclass(frozen=True)
class _Style:
    """What the commands before an annotation have set."""

    size: float
    is_size_fixed: bool = False
    head: float = 0.2
    colour: Colour | None = None
    opacity: float = 1
    window: _Window | None = None
    velocity: Point = _STILL
    zooms: tuple[Fraction, Fraction] | None = None


@dataclass(frozen=True)
class Annotation:
    """Generations here are the script's own."""

    command: Command
    style: _Style
    carried: Point
    """The camera's velocity, if it travels with that."""

    @property
    def text(self) -> str | None:
        """A label's, as the script spells it."""
        return unquoted(self.command.arguments[-1]) if self.command.name == "LABEL" else None

    def is_over(self, generation: int) -> bool:
        return self.style.window is not None and self.style.window.last < generation

    def points_at(self, generation: Fraction | int) -> tuple[Point, ...]:
        points: tuple[Point, ...] = self.command.arguments[0]
        style = self.style
        if style.velocity == self.carried == _STILL:
            return points
        shown_for = max(generation - style.window.first, 0) if style.window else generation
        dx, dy = (
            own * shown_for + camera * generation
            for own, camera in zip(style.velocity, self.carried, strict=True)
        )
        return tuple((x + dx, y + dy) for x, y in points)

    def shown(
        self, number: int, generation: Fraction, zoom: float, filled_in: Callable[[str], str]
    ) -> ShownLabel | ShownLine | None:
        style = self.style
        scale = zoom / self.command.arguments[1]
        opacity = style.opacity * self._by_time(floor(generation)) * self._by_zoom(zoom, scale)
        if opacity <= 0:
            return None
        points = self.points_at(generation)
        size = style.size if style.is_size_fixed else style.size * scale
        if (text := self.text) is not None:
            return ShownLabel(filled_in(text), points[0], size, style.colour, opacity, number)
        kind = _LINE_KINDS[self.command.name]
        return ShownLine(kind, points, size, style.head, style.colour, opacity, number)

    def _by_time(self, generation: int) -> float:
        if not self.style.window:
            return 1
        first, last, fade = self.style.window
        return min(max(min(generation - first, last - generation) + 1, 0) / (fade + 1), 1)

    def _by_zoom(self, zoom: float, scale: float) -> float:
        if zooms := self.style.zooms:
            return min(zooms) <= zoom <= max(zooms)
        return min(max(2 - abs(log2(scale)), 0), 1)


def annotations_of(commands: Iterable[Command], camera_velocity: Point) -> Iterator[Annotation]:
    styles = {"LABEL": _Style(18), "ARROW": _Style(2), "POLY": _Style(2)}
    for command in commands:
        name, arguments, _ = command
        if family := ANNOTATION_COMMANDS.get(name):
            is_fixed = arguments[2]
            yield Annotation(command, styles[family], _STILL if is_fixed else camera_velocity)
        elif name == "COLOR" and arguments[0] in styles:
            styles[arguments[0]] = replace(styles[arguments[0]], colour=arguments[1])
        elif family := next(filter(name.startswith, styles), None):
            styles[family] = _restyled(styles[family], name.removeprefix(family), command)


def _restyled(style: _Style, setting: str, command: Command) -> _Style:
    match setting, command.arguments:
        case "SIZE", [size, str(fixed)]:
            return replace(style, size=float(size), is_size_fixed=bool(fixed))
        case "SIZE", [width, *head]:
            return replace(style, size=float(width), head=float(*head))
        case "T", [window]:
            return replace(style, window=None if window == "ALL" else _Window(*window))
        case "TRACK", [velocity]:
            return replace(style, velocity=_STILL if velocity == "FIXED" else velocity)
        case "ALPHA", [opacity]:
            return replace(style, opacity=float(opacity))
        case "ZOOMRANGE", [zooms]:
            return replace(style, zooms=None if zooms == "OFF" else zooms)
    return style
