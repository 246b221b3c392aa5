"""The commands that draw. Their docstrings are their help."""

import warnings
from argparse import Namespace
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pylife.cli import progress
from pylife.cli.streams import STANDARD, check_output, complain, read_input, write_output
from pylife.core.tasks import finish
from pylife.engines import Pool
from pylife.library.saving import Format

if TYPE_CHECKING:
    from pylife.drawing.figures.options import FigureOptions


def picture(options: Namespace) -> None:
    """Draw a figure to publish, as PNG or SVG."""
    from pylife.drawing.figures.still import still
    from pylife.library import figures

    format = _format(options, figures.PICTURE_FORMATS, "A figure")
    wanted, options.script = figures.checked_options(*_look(options)), True
    document = read_input(options)
    if warning := figures.warning_about_colours(options.generations, wanted):
        complain(warning)
    task = still(document, document.generation + options.generations, wanted, Pool())
    figure = figures.Figure(progress.watched(task, "Running"))
    with _warnings_as_remarks():
        write_output(options.output, figure.to_bytes(format))


def animate(options: Namespace) -> None:
    """Write a GIF, WebP or MP4 of a pattern's period, or of its script."""
    from pylife.drawing import animation
    from pylife.drawing.figures.films import FILM_FORMATS
    from pylife.library import figures

    format = _format(options, FILM_FORMATS, "An animation")
    if figures.is_plain_gif(format, options.script, *_look(options)):
        step = 1 if options.step is None else options.step
        settings = {"frames": options.frames, "scale": options.scale, "fps": options.fps}
        task = animation.animate(read_input(options), Pool(), step=step, **settings)
        data = progress.watched(task, "Animating")
    else:
        data = _film(options, format, figures.checked_options(*_look(options), scale=options.scale))
    write_output(options.output, data)


def _film(options: Namespace, name: str, wanted: "FigureOptions") -> bytes:
    from pylife.drawing.figures.films import FILM_FORMATS
    from pylife.drawing.figures.planning import Timing, plan_film
    from pylife.library import figures

    format, options.script = FILM_FORMATS[name], True
    format.check_available()
    timing = Timing(options.frames, options.step, options.fps)
    task = plan_film(read_input(options), wanted, timing, format, Pool())
    plan = progress.watched(task, "Looking ahead")
    total = len(plan.moments)

    def show(done: int) -> None:
        progress.show("Animating", done, total, f"frame {done:,} of {total:,}")

    with _warnings_as_remarks(), progress.status("Animating"):
        return finish(figures.encoded(plan, format), show)


def _look(options: Namespace) -> tuple[object, object, object, object, object, object]:
    return options.view, options.size, options.theme, options.colours, options.grid, options.caption


def _format(options: Namespace, formats: Collection[str], what: str) -> str:
    """Checks the output too, before any long work. Standard output gets the first format."""
    from pylife.library.figures import format_of

    is_standard = options.output == STANDARD
    format: str = options.format or (
        next(iter(formats)) if is_standard else format_of(options.output, formats, what)
    )
    if not (is_standard and format == "svg"):
        check_output(options.output, Format(format))
    return format


@contextmanager
def _warnings_as_remarks() -> Iterator[None]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default", UserWarning)
        yield
    for each in caught:
        complain(str(each.message))
