"""The waypoints: how fast a script plays, and where its camera is at each moment.

Generations here are the script's own, and may be fractions. Seconds count from its generation 0.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from pylife.scripts.arguments import GREATEST_ZOOM, Point, unquoted
from pylife.scripts.grammar import CAPTION, Command, Mistake
from pylife.tree import Box

FRAMES_A_SECOND = 60
AXES = ("X", "Y", "ZOOM")
SETTINGS = (*AXES, "GPS", "STEP", "THEME", CAPTION)
"""Each belongs to the waypoint or point of interest before it, and carries over to the next."""

_ONCE_IN_A_SCRIPT = ("STOP", "LOOP")
_CLOSEST_FIRST_FIT = 32
_SHARE_OF_CANVAS, _PIXELS_SPARED = 0.8, 80


class CameraView(NamedTuple):
    x: Fraction
    y: Fraction
    """The point of the plane in the middle of the canvas."""
    zoom: float
    """Pixels a cell."""
    is_moving: bool = False
    is_fitted: bool = False
    """Whether it is fitted to the live cells as they are now."""


@dataclass
class Waypoint:
    generation: int = 0
    pause: Fraction = Fraction()
    seconds: Fraction = Fraction()
    """When it is reached."""
    settings: dict[str, Any] = field(default_factory=dict)
    linear: frozenset[str] = frozenset()
    """The axes that move to it at an even speed."""
    autofits: bool = False
    commands: list[Command] = field(default_factory=list)
    """Those that begin it and give its settings."""

    @property
    def speed(self) -> int:
        """Generations a second, on the way there."""
        step: int = self.settings.get("STEP", 1)
        rate: int = self.settings.get("GPS", FRAMES_A_SECOND)
        if step == 1 and rate <= FRAMES_A_SECOND:
            return rate
        return FRAMES_A_SECOND * (step if step > 1 else rate // FRAMES_A_SECOND)

    @property
    def caption(self) -> str | None:
        return unquoted(self.settings.get(CAPTION, "")).replace("\\n", "\n").strip() or None

    def view(self, fitted: CameraView) -> CameraView:
        """Whatever it leaves out is fitted."""
        x, y, zoom = map(self.settings.get, AXES, fitted)
        return CameraView(x, y, float(zoom))


class Route:
    def __init__(self, commands: Iterable[Command], mistakes: list[Mistake]) -> None:
        self.waypoints = [Waypoint()]
        self.bookmarks: list[Waypoint] = []
        """The points of interest."""
        self.others: dict[str, tuple[Any, ...]] = {}
        """The last arguments of every other command outside a point of interest."""
        self._mistakes = mistakes
        self._current, self._is_initial_bookmark = self.waypoints[0], False
        self._already_set: set[str] = set()
        for command in commands:
            self._read(command)
        self._carry_over()
        self.edge_speeds: tuple[Fraction, ...] | None = None
        """East, south, west and north, under TRACK and its like."""
        if len(self.waypoints) == 1 and (track := self.others.get("TRACK")):
            self.edge_speeds = track if len(track) == 4 else track[-2:] * 2

    @property
    def velocity(self) -> Point:
        east, south, west, north = self.edge_speeds or (Fraction(),) * 4
        return (east + west) / 2, (south + north) / 2

    @cached_property
    def autofits(self) -> bool:
        return any(each.autofits for each in self.waypoints)

    @cached_property
    def has_camera(self) -> bool:
        is_aimed = any(axis in each.settings for each in self.waypoints for axis in AXES)
        return is_aimed or bool(self.edge_speeds) or self.autofits

    @property
    def has_pace(self) -> bool:
        return len(self.waypoints) > 1 or bool({"GPS", "STEP"} & self.waypoints[0].settings.keys())

    def seconds_at(self, generation: int) -> Fraction:
        """When play first reaches it."""
        index = bisect_left(self.waypoints, generation, key=lambda each: each.generation)
        near = self.waypoints[min(index, len(self.waypoints) - 1)]
        return near.seconds + Fraction(generation - near.generation, near.speed)

    def generation_at(self, seconds: Fraction) -> Fraction:
        index = bisect_right(self.waypoints, seconds, key=lambda each: each.seconds)
        near = self.waypoints[min(index, len(self.waypoints) - 1)]
        if near.pause and seconds < near.seconds:
            return Fraction(near.generation)
        return near.generation + (seconds - near.seconds) * near.speed

    def index_at(self, seconds: Fraction) -> int:
        """Of the waypoint that play is at, or on its way to. After the last, it is the last."""
        index = bisect_left(self.waypoints, seconds, key=lambda each: each.seconds)
        return min(index, len(self.waypoints) - 1)

    def view_at(
        self, seconds: Fraction, canvas: tuple[float, float], first: Box, live: Box
    ) -> CameraView:
        """`first` is the box of the cells at the start, and `live` is what AUTOFIT fits."""

        def view_of(waypoint: Waypoint) -> CameraView:
            if waypoint.autofits:
                return fitted(live, canvas, GREATEST_ZOOM)._replace(is_fitted=True)
            return waypoint.view(fitted(first, canvas))

        index = self.index_at(seconds)
        goal, left = self.waypoints[index], self.waypoints[index - 1]
        if self.edge_speeds and not goal.autofits:
            return self._tracked(view_of(goal), self.generation_at(seconds), canvas, first)
        if not index or seconds >= goal.seconds:
            return view_of(goal)
        share = (seconds - left.seconds) / (goal.seconds - left.seconds)
        return _between(view_of(left), view_of(goal), share, goal.linear)

    def _tracked(
        self, start: CameraView, generation: Fraction, canvas: tuple[float, float], first: Box
    ) -> CameraView:
        assert self.edge_speeds
        (east, south, west, north), (dx, dy), zoom = self.edge_speeds, self.velocity, start.zoom
        if east > west or south > north:
            width = first.width + max(east - west, Fraction()) * generation
            height = first.height + max(south - north, Fraction()) * generation
            zoom = min(zoom, _zoom_for(width, height, canvas))
        return CameraView(start.x + dx * generation, start.y + dy * generation, zoom, True)

    def _read(self, command: Command) -> None:
        name, arguments, _ = command
        current, last = self._current, self.waypoints[-1]
        match name, arguments:
            case "T", [0]:
                pass
            case "T", [generation] if generation <= last.generation:
                message = f"T {generation} is not after the waypoint before it."
                self._mistakes.append(Mistake(name, message))
            case "T", [generation]:
                self._begin(self.waypoints, Waypoint(generation), command)
            case "PAUSE", [seconds]:
                self._begin(self.waypoints, Waypoint(last.generation, seconds), command)
            case "POI", [initial]:
                self._begin(self.bookmarks, Waypoint(), command)
                self._is_initial_bookmark = bool(initial)
            case "SUPPRESS", _:
                self._already_set.clear()
            case "LINEAR" | "BEZIER", [axis]:
                axes = frozenset(AXES if axis == "ALL" else [axis])
                current.linear = last.linear | axes if name == "LINEAR" else last.linear - axes
            case "AUTOFIT", [off]:
                current.autofits = not off
                current.commands.append(command)
            case "TRACK" | "TRACKLOOP" | "TRACKBOX", _:
                self.others["TRACK"] = self.others[name] = arguments
            case _, [value] if name in (*SETTINGS, *_ONCE_IN_A_SCRIPT):
                self._set(command, value)
            case _ if current is last or self._is_initial_bookmark:
                self.others[name] = arguments

    def _begin(self, among: list[Waypoint], waypoint: Waypoint, command: Command) -> None:
        waypoint.linear, waypoint.commands = self.waypoints[-1].linear, [command]
        among.append(waypoint)
        self._current, self._is_initial_bookmark = waypoint, False
        self._already_set.clear()

    def _set(self, command: Command, value: object) -> None:
        name, current = command.name, self._current
        if name in self._already_set:
            self._mistakes.append(Mistake(name, f"{name} is set twice. The later one counts."))
        self._already_set.add(name)
        if value == "INITIAL":
            return
        if name in SETTINGS:
            current.commands.append(command)
            current.settings[name] = value
            if self._is_initial_bookmark:
                self.waypoints[0].settings[name] = value
        elif current is self.waypoints[-1] or self._is_initial_bookmark:
            self.others[name] = command.arguments

    def _carry_over(self) -> None:
        for index, waypoint in enumerate(self.waypoints[1:]):
            last = self.waypoints[index]
            plain_step = {"STEP": 1} if "GPS" in waypoint.settings else {}
            waypoint.settings = last.settings | plain_step | waypoint.settings
            running = Fraction(waypoint.generation - last.generation, waypoint.speed)
            waypoint.seconds = last.seconds + waypoint.pause + running
        first = {axis: value for axis, value in self.waypoints[0].settings.items() if axis in AXES}
        self.bookmarks = [replace(each, settings=first | each.settings) for each in self.bookmarks]


def fitted(box: Box, canvas: tuple[float, float], closest: int = _CLOSEST_FIRST_FIT) -> CameraView:
    x, y = box.x + Fraction(box.width, 2), box.y + Fraction(box.height, 2)
    return CameraView(x, y, min(_zoom_for(box.width, box.height, canvas), closest))


def _zoom_for(width: Fraction | int, height: Fraction | int, canvas: tuple[float, float]) -> float:
    room = max(canvas[1] - _PIXELS_SPARED, canvas[1] / 2)
    return _SHARE_OF_CANVAS * min(canvas[0] / width, room / height)


def _between(
    start: CameraView, end: CameraView, share: Fraction, linear: frozenset[str]
) -> CameraView:
    across, down, closer = (
        share if axis in linear else share**2 * (3 - 2 * share) for axis in AXES
    )
    return CameraView(
        start.x + (end.x - start.x) * across,
        start.y + (end.y - start.y) * down,
        start.zoom * (end.zoom / start.zoom) ** float(closer),
        is_moving=start[:3] != end[:3],
        is_fitted=start.is_fitted and end.is_fitted,
    )
