"""Which moments an animation shows: those of the script if it tells a story, or else a loop."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MAX_FILM_PIXELS
from pylife.core.numbers import checked_generation
from pylife.core.tasks import Task
from pylife.drawing import animation
from pylife.drawing.colourings import colouring_named
from pylife.drawing.figures.films import FilmFormat
from pylife.drawing.figures.frames import OLDEST_AGE, FrameMaker, colours_of
from pylife.drawing.figures.framing import Framing, Subject, has_chosen_view
from pylife.drawing.figures.options import FigureOptions, Size
from pylife.drawing.figures.subjects import box_of_run, with_grid
from pylife.drawing.frame import Frame
from pylife.engines import Pool
from pylife.formats.picture.drawing import framed
from pylife.scripts import Presentation, played, presentation_of, started
from pylife.scripts.presentation import Seconds
from pylife.tree.document import Document

_MOST_CHOSEN_PIXELS = 1 << 30
_LONG_FILM = 1200
"""The frames that cover a script which is too long, or wait for its last paste."""
_SCRIPT_FPS = 25
_MOMENTS_WITH_LABELS = 32


class Timing(NamedTuple):
    """Whatever is None is left to the script, or chosen to suit the pattern."""

    frames: int | None = None
    step: int | None = None
    fps: float | None = None


class Moment(NamedTuple):
    generation: int
    dwell: Seconds = 0


class FilmPlan(NamedTuple):
    size: Size
    fps: float
    moments: Sequence[Moment]
    maker: FrameMaker

    def frame(self, index: int) -> Task[Frame]:
        """They are asked for in order."""
        return self.maker.frame_at(*self.moments[index])


class _Course(NamedTuple):
    first: Document
    moments: Sequence[Moment]
    fps: float
    subject: Subject | None


def plan_film(
    document: Document, options: FigureOptions, timing: Timing, format: FilmFormat, pool: Pool
) -> Task[FilmPlan]:
    animation.check_frames(timing.frames, 1 if timing.step is None else timing.step)
    if timing.fps is not None and not 0.01 <= timing.fps <= format.most_fps:
        raise PatternError(f"{format.title} shows from 0.01 to {format.most_fps} frames a second.")
    document, script = started(document), presentation_of(document)
    if script and _tells_story(script, document.generation):
        course = yield from _scripted(document, script, options, timing, pool)
    else:
        course = yield from _looping(document, script, options, timing, pool)
    first, moments, fps, subject = course
    framing = Framing(first, options, subject, is_even=format.is_video)
    width, height = framing.size
    if not timing.frames:
        moments = animation.thinned(moments, _MOST_CHOSEN_PIXELS // (width * height))
    if width * height * len(moments) > MAX_FILM_PIXELS:
        raise PatternError(
            f"{len(moments):,} frames of {width:,} × {height:,} pixels are too many: the limit is "
            f"{MAX_FILM_PIXELS >> 20:,} megapixels in all. Ask for fewer, or a smaller size."
        )
    maker = FrameMaker(first, checked_generation(moments[-1].generation), options, framing, pool)
    return FilmPlan(framing.size, min(fps, format.most_fps), moments, maker)


def _tells_story(script: Presentation, now: int) -> bool:
    """Whether more changes with time than the cells do by their rule."""
    route = script.route
    return (
        script.goes_on_after(now)
        or any(each is not None and each > now for each in (script.start, script.stop))
        or len(route.waypoints) > 1
        or bool(route.edge_speeds or route.waypoints[0].autofits)
        or any(each.style.window or any(each.style.velocity) for each in script.annotations)
    )


def _looping(
    document: Document,
    script: Presentation | None,
    options: FigureOptions,
    timing: Timing,
    pool: Pool,
) -> Task[_Course]:
    pace = script.route.waypoints[0] if script and script.route.has_pace else None
    step = timing.step or (pace.settings.get("STEP", 1) if pace else 1)
    view = None
    if has_chosen_view(document, options):
        view = options.view or Framing(document, options).viewport_at(document).visible
    scene = yield from animation.scene_for(document, pool, timing.frames, step, view)
    start = scene.first.generation
    if scene.loops and colouring_named(colours_of(document, options)).has_memory:
        start += ceil(OLDEST_AGE / scene.period) * scene.period  # so that the colours loop too
    moments = [Moment(start + time) for time in scene.times]
    fps = timing.fps or (pace.speed / step if pace else animation.usual_fps(len(moments)))
    if view:
        return _Course(scene.first, moments, fps, None)
    box, (dx, dy) = with_grid(scene.view, document.rule.grid), scene.drift
    if box != scene.view:  # the grid's edge stays in its place
        box, dx, dy = framed(box), 0, 0
    velocity = Fraction(dx, scene.period), Fraction(dy, scene.period)
    return _Course(scene.first, moments, fps, Subject(box, [start], velocity))


def _scripted(
    document: Document, script: Presentation, options: FigureOptions, timing: Timing, pool: Pool
) -> Task[_Course]:
    start = max(document.generation, script.start or 0)
    first = yield from played(document, start, pool.engine(document.rule))
    end, is_shown = _end(script, start, timing.step or 1)
    if timing.step or not script.route.has_pace:
        step = timing.step or 1
        count = (end - start - (not is_shown)) // step + 1
        moments = [Moment(start + index * step) for index in _indices(timing.frames, count)]
        fps = timing.fps or animation.usual_fps(len(moments))
    else:
        speed = script.speed_at(start)
        is_slow = len(script.route.waypoints) == 1 and speed <= 2 * _SCRIPT_FPS
        fps = timing.fps or (speed if is_slow else _SCRIPT_FPS)
        moments = _paced(script, start, end, is_shown, timing.frames, fps)
    if has_chosen_view(first, options):
        return _Course(first, moments, fps, None)
    generations = [each.generation for each in moments]
    box = yield from box_of_run(first, generations, pool)
    labelled = animation.thinned(generations, _MOMENTS_WITH_LABELS)
    return _Course(first, moments, fps, Subject(box, labelled))


def _end(script: Presentation, start: int, step: int) -> tuple[int, bool]:
    """The last generation, and whether it is shown: play replaces that of LOOP by the first."""
    ends = [
        (generation, is_shown)
        for generation, is_shown in ((script.stop, True), (script.loop, False))
        if generation is not None and generation > start
    ]
    if ends:
        return min(ends, key=lambda end: end[0])
    waypoints = script.route.waypoints
    if len(waypoints) > 1 and script.seconds_at(start) < waypoints[-1].seconds:
        return script.zero + waypoints[-1].generation, True
    windows = (each.style.window for each in script.annotations)
    events = [script.schedule.last or 0, *(script.zero + each.first for each in windows if each)]
    reach = start + _LONG_FILM * step
    last = max([start, *(each for each in events if each < reach)])
    return last + animation.USUAL_FRAMES * step, False


def _paced(
    script: Presentation, start: int, end: int, is_shown: bool, frames: int | None, fps: float
) -> list[Moment]:
    """At the script's own speed, with its pauses."""
    route, rate = script.route, Fraction(fps).limit_denominator(1000)
    begins, ends = script.seconds_at(start), script.seconds_at(end)
    if is_shown and end == script.zero + route.waypoints[-1].generation:
        ends = route.waypoints[-1].seconds  # which is later, if it ends with a pause
    moments = []
    for index in _indices(frames, ceil((ends - begins) * rate) + is_shown):
        seconds = begins + index / rate
        seconds = seconds if frames else min(seconds, ends)
        reached = int(route.generation_at(seconds))
        generation = min(start, script.zero) + reached
        moments.append(Moment(max(generation, start), seconds - route.seconds_at(reached)))
    return moments


def _indices(frames: int | None, count: int) -> Sequence[int]:
    """Of the frames asked for, or else of all `count`, in strides if they are too many."""
    if frames or count <= animation.MAX_FRAMES:
        return range(frames or count)
    return [index * (count - 1) // (_LONG_FILM - 1) for index in range(_LONG_FILM)]
