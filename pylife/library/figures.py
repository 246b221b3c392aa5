"""Figures and animations as files, for Pattern and the command line."""

import os
import warnings
from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pylife.core.errors import PatternError
from pylife.core.tasks import Task, TaskRun
from pylife.drawing.colourings import colouring_named
from pylife.drawing.figures.films import FILM_FORMATS, FilmFormat
from pylife.drawing.figures.options import FigureOptions, colours_named, theme_named
from pylife.drawing.figures.pixels import png_of
from pylife.drawing.figures.still import still
from pylife.drawing.figures.svg import svg_of
from pylife.drawing.frame import Frame
from pylife.engines import thread_pool
from pylife.library import checks, scripted
from pylife.library.disk import FilePath, check_writable, write_file
from pylife.tree.document import Document

if TYPE_CHECKING:
    from pylife.drawing.figures.planning import FilmPlan

PICTURE_FORMATS = ("png", "svg")


class Figure:
    """A picture of a pattern, which can be saved as PNG or SVG. A notebook shows it."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height in pixels."""
        return self._frame.layout["width"], self._frame.layout["height"]

    def save(self, path: FilePath) -> None:
        """Writes a .png or an .svg. If that fails, the old file is left whole."""
        write_file(path, self.to_bytes(format_of(path, PICTURE_FORMATS, "A figure")))

    def to_bytes(self, format: str) -> bytes:
        """What `save` would write with the suffix "png" or "svg"."""
        name = checks.text(format, "A format").lower().removeprefix(".")
        if name not in PICTURE_FORMATS:
            raise PatternError(f'A figure has no format "{format}". Choose png or svg.')
        return png_of(self._frame) if name == "png" else svg_of(self._frame).encode()

    def __repr__(self) -> str:
        return "<Figure: {:,} × {:,} pixels>".format(*self.size)

    def _repr_png_(self) -> bytes:
        return png_of(self._frame)

    def _repr_svg_(self) -> str:
        return svg_of(self._frame)


def format_of(path: FilePath, formats: Collection[str], what: str) -> str:
    name = os.path.basename(path)
    if "." not in name or (suffix := name.rpartition(".")[2].lower()) not in formats:
        *others, last = formats
        choices = f".{', .'.join(others)} or .{last}"
        raise PatternError(f'{what} is a {choices} file, and "{name}" has none of those suffixes.')
    return suffix


def checked_options(
    view: Any, size: Any, theme: Any, colours: Any, grid: Any, caption: Any, *, scale: Any = None
) -> FigureOptions:
    if grid not in (None, True, False):
        raise TypeError(f"grid is True, False or None, not {grid!r:.60}.")
    return FigureOptions(
        None if view is None else checks.box(view),
        None if size is None else _size(size),
        None if theme is None else theme_named(checks.text(theme, "A theme")),
        None if colours is None else colours_named(checks.text(colours, "A name of colours")),
        grid,
        "" if caption is None else checks.text(caption, "A caption"),
        scale,
    )


def warning_about_colours(generations: int, options: FigureOptions) -> str | None:
    if not generations and options.colours and colouring_named(options.colours).has_memory:
        return (
            f'The colours "{options.colours}" show what a run did, and this figure has no run. '
            "Give it a number of generations."
        )
    return None


def picture(document: Document, generations: int, options: FigureOptions) -> Figure:
    remarks = warning_about_colours(generations, options), scripted.warning_about_script(document)
    for warning in filter(None, remarks):
        warnings.warn(warning, stacklevel=3)
    pool = thread_pool()
    return Figure(pool.finish(still(document, document.generation + generations, options, pool)))


def is_plain_gif(format: str, script: bool | None, *options: object) -> bool:
    """Whether it asks for nothing that the GIF which loads back as its pattern lacks."""
    return format == "gif" and not script and all(each is None for each in options)


def save_animation(
    document: Document,
    path: FilePath,
    frames: int | None,
    step: int | None,
    scale: int | None,
    fps: float | None,
    script: bool | None,
    *look: Any,
) -> None:
    """`look` is the view, size, theme, colours, grid and caption."""
    from pylife.drawing.animation import animate
    from pylife.drawing.figures.planning import Timing, plan_film

    name, pool = format_of(path, FILM_FORMATS, "An animation"), thread_pool()
    check_writable(path)
    frames = None if frames is None else checks.whole(frames, "A number of frames")
    step = None if step is None else checks.whole(step, "A step")
    if is_plain_gif(name, script, *look):
        step = 1 if step is None else step
        task = animate(document, pool, frames=frames, step=step, scale=scale, fps=fps)
    else:
        options, format = checked_options(*look, scale=scale), FILM_FORMATS[name]
        format.check_available()
        document = replace(document, script=None) if script is False else document
        if warning := scripted.warning_about_script(document):
            warnings.warn(warning, stacklevel=3)
        plan = pool.finish(plan_film(document, options, Timing(frames, step, fps), format, pool))
        task = encoded(plan, format)
    write_file(path, pool.finish(task))


def encoded(plan: "FilmPlan", format: FilmFormat) -> Task[bytes]:
    """Yields how many frames are done."""
    writer = format.writer(plan.size, plan.fps)
    for index in range(len(plan.moments)):
        for _ in (run := TaskRun(plan.frame(index))):
            yield index
        writer.add(run.result)
        yield index + 1
    return writer.finished()


def _size(size: Any) -> tuple[int, int]:
    try:
        width, height = size
    except (TypeError, ValueError):
        raise TypeError(f"A size is (width, height) in pixels, not {size!r:.60}.") from None
    return checks.whole(width, "A width"), checks.whole(height, "A height")
