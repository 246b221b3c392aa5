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
from pylife.drawing.figures.options import TOO_LARGE_ADVICE, FigureOptions, Size
from pylife.drawing.figures.subjects import box_of_run, whole_grid
from pylife.drawing.frame import Frame
from pylife.engines import Pool
from pylife.scripts import Presentation, played, presentation_of, started
from pylife.scripts.presentation import Seconds
from pylife.tree.document import Document

_MOST_CHOSEN_PIXELS = 1 << 30
_LONG_FILM = 1200
"""The frames that cover a script which is too long, or wait for its last paste."""
_WAYPOINT_FPS = 25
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
    subject: Subject | None


def plan_film(
    document: Document, options: FigureOptions, timing: Timing, format: FilmFormat, pool: Pool
) -> Task[FilmPlan]:
    animation.check_frames(timing.frames, 1 if timing.step is None else timing.step)
    if timing.fps is not None and not 0.01 <= timing.fps <= format.most_fps:
        raise PatternError(f"{format.title} shows from 0.01 to {format.most_fps} frames a second.")
    if options.size and timing.frames:  # before any long work
        _check_pixels(options.size, timing.frames)
    document, script = started(document), presentation_of(document)
    timing = _with_pace(timing, script, document.generation)
    if script and _tells_story(script, document.generation):
        course = yield from _scripted(document, script, options, timing, pool)
    else:
        course = yield from _looping(document, options, timing, pool)
    first, moments, subject = course
    framing = Framing(first, options, subject, is_even=format.is_video)
    width, height = framing.size
    if not timing.frames:
        moments = animation.thinned(moments, _MOST_CHOSEN_PIXELS // (width * height))
    _check_pixels(framing.size, len(moments))
    maker = FrameMaker(first, checked_generation(moments[-1].generation), options, framing, pool)
    fps = min(timing.fps or animation.usual_fps(len(moments)), format.most_fps)
    return FilmPlan(framing.size, fps, moments, maker)


def _with_pace(timing: Timing, script: Presentation | None, now: int) -> Timing:
    """It is left with no step only if there are waypoints to come, whose speed varies."""
    if not script or not script.route.has_pace:
        return timing._replace(step=timing.step or 1)
    last = script.route.waypoints[-1]
    if script.seconds_at(now) < last.seconds:
        return timing._replace(fps=timing.fps or _WAYPOINT_FPS)
    step = last.settings.get("STEP", 1)
    return timing._replace(step=timing.step or step, fps=timing.fps or last.speed / step)


def _check_pixels(size: Size, frames: int) -> None:
    width, height = size
    if width * height * frames > MAX_FILM_PIXELS:
        raise PatternError(
            f"{frames:,} frames of {width:,} × {height:,} pixels are too many: the limit is "
            f"{MAX_FILM_PIXELS >> 20:,} megapixels in all. {TOO_LARGE_ADVICE}"
        )


def _tells_story(script: Presentation, now: int) -> bool:
    """Whether more changes with time than the cells do by their rule."""
    route = script.route
    return (
        script.goes_on_after(now)
        or any(each is not None and each > now for each in (script.start, script.stop))
        or script.seconds_at(now) < route.waypoints[-1].seconds
        or bool(route.edge_speeds or route.waypoints[0].autofits)
        or any(each.style.window or any(each.style.velocity) for each in script.annotations)
    )


def _looping(
    document: Document, options: FigureOptions, timing: Timing, pool: Pool
) -> Task[_Course]:
    view = grid_view = None
    if has_chosen_view(document, options):
        view = options.view or Framing(document, options).viewport_at(document).visible
    else:
        grid_view = whole_grid(document.cells.bounds, document.rule.grid)
    scene = yield from animation.scene_for(
        document, pool, timing.frames, timing.step or 1, view or grid_view
    )
    start = scene.first.generation
    has_trails = (
        document.rule.is_marked or colouring_named(colours_of(document, options)).has_memory
    )
    if scene.loops and has_trails:
        start += ceil(OLDEST_AGE / scene.period) * scene.period  # so that they loop too
    velocity = Fraction(scene.drift[0], scene.period), Fraction(scene.drift[1], scene.period)
    subject = None if view else Subject(grid_view or scene.view, [start], velocity)
    return _Course(scene.first, [Moment(start + time) for time in scene.times], subject)


def _scripted(
    document: Document, script: Presentation, options: FigureOptions, timing: Timing, pool: Pool
) -> Task[_Course]:
    start = max(document.generation, script.start or 0)
    first = yield from played(document, start, pool.engine(document.rule))
    end, is_shown = _end(script, start, timing.step or 1)
    if timing.step:
        count = (end - start - (not is_shown)) // timing.step + 1
        moments = [Moment(start + index * timing.step) for index in _indices(timing.frames, count)]
    else:
        moments = _paced(script, start, end, is_shown, timing)
    if has_chosen_view(first, options):
        return _Course(first, moments, None)
    generations = [each.generation for each in moments]
    box = yield from box_of_run(first, generations, pool)
    return _Course(
        first, moments, Subject(box, animation.thinned(generations, _MOMENTS_WITH_LABELS))
    )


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
    if script.seconds_at(start) < waypoints[-1].seconds:
        return script.zero + waypoints[-1].generation, True
    windows = (each.style.window for each in script.annotations)
    events = [script.schedule.last or 0, *(script.zero + each.first for each in windows if each)]
    reach = start + _LONG_FILM * step
    last = max([start, *(each for each in events if each < reach)])
    return last + animation.USUAL_FRAMES * step, False


def _paced(
    script: Presentation, start: int, end: int, is_shown: bool, timing: Timing
) -> list[Moment]:
    """At the script's own speed, with its pauses."""
    route, frames = script.route, timing.frames
    rate = Fraction(timing.fps or _WAYPOINT_FPS).limit_denominator(1000)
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
