"""A pattern's life as a looping GIF.

What repeats gets one period, so that the loop has no seam. The view travels with a ship, while the
grid slides past. A gun, puffer or rake is first run until what it leaves behind fills the view.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from math import gcd
from typing import NamedTuple

from pylife.analysis import DEFAULT_EFFORT, Identity, identify
from pylife.core.errors import PatternError
from pylife.core.numbers import checked_generation
from pylife.core.tasks import T, Task
from pylife.engines import Engine, Pool
from pylife.formats.listing import check_file_size
from pylife.formats.picture import drawing, gif, metadata
from pylife.formats.picture.raster import Raster
from pylife.rules.marked import WALL
from pylife.tree import Box, Cell
from pylife.tree.document import Document

MAX_FRAMES = 5000
MAX_TOTAL_PIXELS = 1 << 30
"""In all the frames together."""

USUAL_FRAMES, _MOST_CHOSEN_FRAMES = 120, 1200
_MOST_CHOSEN_PIXELS = 1 << 28
_USUAL_SIDE, _LONGEST_SIDE = 480, 2048
_ROOM_TO_GROW = 110
"""How far the view reaches at a step of 1. Escaping gliders would make a speck of the rest."""
_LONGEST_WARM_UP = 4096
_EFFORT_FOR_PERIOD, _EFFORT_FOR_VELOCITY = 0.2, 0.03
"""Factors on the default effort. They are low, as a pattern that never repeats uses it all."""


class Scene(NamedTuple):
    """Which generations to draw, and which part of the plane."""

    first: Document
    times: Sequence[int]
    """The generations from `first` to each frame."""
    view: Box
    period: int = 1
    drift: Cell = (0, 0)
    """How far the view moves in a period."""
    loops: bool = False

    def travelled(self, time: int, scale: int = 1) -> Cell:
        """How far the view has moved by then, in pixels."""
        dx, dy = self.drift
        return dx * scale * time // self.period, dy * scale * time // self.period


class _Zoom(NamedTuple):
    scale: int
    shrink: int

    @classmethod
    def for_view(cls, view: Box, scale: int | None) -> "_Zoom":
        if scale:
            return cls(scale, 0)
        fitting = _USUAL_SIDE // max(view.width, view.height)
        scale = max(1, min(fitting, drawing.LARGEST_CHOSEN_SCALE))
        return cls(scale, drawing.shrink_to_fit(view, _LONGEST_SIDE))

    def size(self, view: Box) -> tuple[int, int]:
        _, _, width, height = drawing.zoomed_out(view, self.shrink)
        return width * self.scale, height * self.scale

    def frame(self, scene: Scene, board: Document, time: int) -> Raster:
        scale, shrink = self
        x, y, columns, rows = drawing.zoomed_out(scene.view, shrink)
        (dx, left), (dy, top) = (divmod(d >> shrink, scale) for d in scene.travelled(time, scale))
        box = Box(x + dx, y + dy, columns + bool(left), rows + bool(top))
        raster = drawing.drawn(board, box, scale, scale >= drawing.LEAST_RULED_SCALE, shrink)
        return raster.sampled(range(left, left + columns * scale), range(top, top + rows * scale))


def animate(
    document: Document,
    pool: Pool,
    *,
    frames: int | None = None,
    step: int = 1,
    scale: int | None = None,
    fps: float | None = None,
) -> Task[bytes]:
    """A looping GIF with `step` generations a frame. Whatever is None is chosen to suit."""
    _check_options(frames, step, scale, fps)
    if document.rule.is_marked and not document.cells.in_state(WALL):
        document = document.with_rule(document.rule.unmarked)  # a growing trail would never loop
    scene, engine = (yield from scene_for(document, pool, frames, step)), pool.engine(document.rule)
    zoom = _Zoom.for_view(scene.view, scale)
    width, height = zoom.size(scene.view)
    gif.check_fits(width, height)
    if not frames:
        most = _MOST_CHOSEN_PIXELS // (width * height)
        times = thinned(scene.times, most) if scene.period > 1 else scene.times[:most]
        scene = scene._replace(times=times)
    if width * height * len(scene.times) > MAX_TOTAL_PIXELS:
        raise PatternError(
            f"{len(scene.times):,} frames of {width:,} × {height:,} pixels are too many: the limit "
            f"is {MAX_TOTAL_PIXELS >> 20:,} megapixels in all. Ask for fewer, or a smaller scale."
        )
    checked_generation(scene.first.generation)
    return (yield from _encoded(engine, scene, zoom, fps or usual_fps(len(scene.times))))


def scene_for(
    document: Document, pool: Pool, frames: int | None, step: int, view: Box | None = None
) -> Task[Scene]:
    """`view` is one that somebody has chosen, and that stays where it is."""
    if view and frames:
        return Scene(document, range(0, frames * step, step), view)
    effort = DEFAULT_EFFORT.times(_EFFORT_FOR_VELOCITY if frames else _EFFORT_FOR_PERIOD)
    identity = yield from identify(document, pool, effort)
    if view and any(identity.displacement or ()):
        return Scene(document, range(0, USUAL_FRAMES * step, step), view)
    engine = pool.engine(document.rule)
    scene = None if frames else (yield from _emitter_loop(document, engine, identity, step, view))
    return scene or (yield from _whole_pattern(document, engine, identity, frames, step))


def usual_fps(frames: int) -> int:
    return max(4, min(frames, 20))


def check_frames(frames: int | None, step: int) -> None:
    if frames is not None and not 1 <= frames <= MAX_FRAMES:
        raise PatternError(f"An animation has from 1 to {MAX_FRAMES:,} frames.")
    if step < 1:
        raise PatternError("An animation's step is at least 1 generation a frame.")
    checked_generation(step * (frames or 1))


def _check_options(frames: int | None, step: int, scale: int | None, fps: float | None) -> None:
    check_frames(frames, step)
    if scale is not None:
        drawing.check_scale(scale)
    if fps is not None and not 0.01 <= fps <= 50:
        raise PatternError("A GIF shows from 0.01 to 50 frames a second.")


def _whole_pattern(
    board: Document, engine: Engine, identity: Identity, frames: int | None, step: int
) -> Task[Scene]:
    """A view that holds the pattern in every frame, but for what flies far away."""
    first = drawing.framed(board.cells.bounds)
    count = frames or _sensible_frames(identity, step)
    scene = Scene(board, range(0, count * step, step), first)
    repeats = identity.kind in ("still life", "oscillator", "spaceship")
    if repeats and identity.period:
        times = scene.times if frames else _loop(identity.period, step)
        scene = Scene(
            board, times, first, identity.period, identity.displacement or (0, 0), not frames
        )
    boxes = [first]

    def measure(later: Document, time: int) -> None:
        if later.live:
            dx, dy = scene.travelled(time)
            boxes.append(drawing.framed(later.live.bounds).shifted(-dx, -dy))

    yield from _visit_frames(scene, engine, measure)
    view = reduce(Box.union, boxes)
    if not repeats:
        view = view.intersection(drawing.framed(first, _ROOM_TO_GROW * step)) or first
    return scene._replace(view=view)


def _sensible_frames(identity: Identity, step: int) -> int:
    if identity.kind == "empty":
        return 1
    if identity.lifespan is None:
        return USUAL_FRAMES
    return min(identity.lifespan // step + 20, _MOST_CHOSEN_FRAMES)


def _loop(period: int, step: int) -> Sequence[int]:
    """Times that come round to a multiple of the period. A long one is covered in strides."""
    count = period // gcd(period, step)
    if count <= _MOST_CHOSEN_FRAMES:
        return range(0, count * step, step)
    return thinned(range(0, period, step), _MOST_CHOSEN_FRAMES)


def thinned(times: Sequence[T], most: int) -> Sequence[T]:
    return times if len(times) <= most else [times[i * len(times) // most] for i in range(most)]


def _emitter_loop(
    board: Document, engine: Engine, identity: Identity, step: int, view: Box | None
) -> Task[Scene | None]:
    """A loop of a gun, puffer or rake, from when the view is the same a period later."""
    bounds = board.cells.bounds
    if not (identity.kind in ("gun", "puffer", "rake") and identity.period and bounds):
        return None
    period, (dx, dy) = identity.period, identity.displacement or (0, 0)
    view = view or drawing.framed(bounds, max(12, max(bounds[2:]) // 8))
    if dx or dy:
        trail = max(40, max(view[2:]))
        behind = (trail * ((d < 0) - (d > 0)) for d in (dx, dy))
        view = view.union(view.shifted(*behind))
    for start in range(0, max(_LONGEST_WARM_UP, 8 * period), period):
        later = yield from _advanced(engine, board, period)
        if later.cells.cropped(view.shifted(dx, dy)) == board.cells.cropped(view).shifted(dx, dy):
            return Scene(board, _loop(period, step), view, period, (dx, dy), loops=True)
        board, view = later, view.shifted(dx, dy)
        yield start
    return None


def _encoded(engine: Engine, scene: Scene, zoom: _Zoom, fps: float) -> Task[bytes]:
    first = zoom.frame(scene, scene.first, 0)
    comment = b"" if zoom.shrink else metadata.comment(scene.first, first, scene.view, zoom.scale)
    film = gif.Film(first, drawing.palette_of(scene.first.rule), comment, round(100 / fps))

    def add(board: Document, time: int) -> None:
        film.add(zoom.frame(scene, board, time))
        check_file_size(len(film) + 1, "Ask for fewer frames, or a smaller scale.")

    yield from _visit_frames(scene, engine, add)
    return film.finished()


def _visit_frames(
    scene: Scene, engine: Engine, visit: Callable[[Document, int], None]
) -> Task[None]:
    """Visits each frame after the first. None is kept: the engine's caches make a rerun cheap."""
    board, reached = scene.first, 0
    for time in scene.times[1:]:
        board = yield from _advanced(engine, board, time - reached)
        reached = time
        visit(board, time)
        yield time


def _advanced(engine: Engine, board: Document, count: int) -> Task[Document]:
    cells = yield from engine.advance(board.cells, board.generation, count)
    return replace(board, cells=cells, generation=board.generation + count)
