"""The Figure dialog. It gets frames, as `drawing.packing.as_message` spells them, to paint."""

from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, TypedDict

from pylife.applet.commands.editor import Editor
from pylife.applet.jobs import Job, Jobs
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera
from pylife.applet.view.display import Display
from pylife.core.errors import PatternError
from pylife.core.numbers import parse_generations
from pylife.core.tasks import Task, sliced
from pylife.drawing.colourings import ColouringName, colouring_named
from pylife.drawing.figures.films import FILM_FORMATS, GifWriter
from pylife.drawing.figures.frames import colours_of
from pylife.drawing.figures.options import FigureOptions, KnownColours, theme_named
from pylife.drawing.figures.still import still
from pylife.drawing.figures.svg import svg_of
from pylife.drawing.figures.webp import WebpFile
from pylife.drawing.frame import Frame
from pylife.drawing.packing import as_message
from pylife.drawing.style import Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import WHITE, Colour, mixed

if TYPE_CHECKING:
    from pylife.drawing.figures.planning import FilmPlan

_REPLAYED_CELLS, _CELLS_A_STEP = 400_000, 500
"""Colours that the screen does not have come from a replay, of as much as keeps a preview quick."""


class FigureRequest(TypedDict):
    """None is as on the screen."""

    area: Literal["screen", "pattern", "selection"]
    size: list[int] | None
    theme: str | None
    colours: ColouringName | None
    grid: bool | None
    caption: str


class FilmRequest(TypedDict):
    format: Literal["gif", "webp", "mp4"]
    frames: int | None
    step: str
    fps: float | None
    fromStart: bool


class FilmFacts(TypedDict):
    size: tuple[int, int]
    frames: int
    fps: float
    generations: tuple[str, str]


class Figures:
    """It makes one thing at a time: each request cancels the one before."""

    def __init__(
        self,
        board: Board,
        viewport: Viewport,
        camera: Camera,
        display: Display,
        editor: Editor,
        jobs: Jobs,
    ) -> None:
        self._board, self._viewport, self._camera = board, viewport, camera
        self._display, self._editor, self._jobs = display, editor, jobs
        self._plan: FilmPlan | None = None
        self._file: GifWriter | WebpFile | None = None

    @command("figure.still")
    def still(self, figure: FigureRequest, as_svg: bool = False) -> Job[bytes]:
        """Its frame, or the file."""
        self.cancel()
        return Job(sliced(self._still(self._options(figure, is_moving=False), as_svg)))

    @command("figure.plan")
    def plan(self, figure: FigureRequest, film: FilmRequest, records: bool) -> Job[FilmFacts]:
        """Begins an animation. If it `records` a GIF or a WebP, `finish` has the file."""
        self.cancel()
        return Job(sliced(self._begin(self._options(figure, is_moving=True), film, records)))

    @command("figure.frame")
    def frame(self, index: int) -> Job[bytes]:
        """They are asked for in order. Each is added to a GIF."""
        if not self._plan:
            raise _lost()
        return Job(sliced(self._recorded(self._plan.frame(index))))

    @command("figure.add_webp")
    def add_webp(self, data: bytes) -> None:
        """The last frame, as the browser has encoded it."""
        if not isinstance(self._file, WebpFile):
            raise _lost()
        self._file.add(data)

    @command("figure.finish")
    def finish(self) -> bytes:
        file = self._file
        self.cancel()
        if not file:
            raise _lost()
        return file.finished()

    @command("figure.cancel")
    def cancel(self) -> None:
        self._jobs.cancel()
        self._plan = self._file = None

    def _options(self, figure: FigureRequest, *, is_moving: bool) -> FigureOptions:
        seen, camera, area = self._display.appearance(), self._camera, figure["area"]
        if area == "selection" and not self._editor.selection:
            raise PatternError("Nothing is selected.")
        size = (figure["size"][0], figure["size"][1]) if figure["size"] else None
        screen = copy(self._viewport) if area == "screen" else None
        if screen and is_moving and camera.following:
            size, screen = size or (screen.width, screen.height), None
        # Ages are those of the dots near the screen's view, and of no others.
        has_ages = screen is not None and not (size and screen.shrink)
        is_known = seen.colours != "age" or has_ages
        return FigureOptions(
            view=self._editor.selection if area == "selection" else None,
            size=size,
            theme=theme_named(figure["theme"]) if figure["theme"] else seen.choices.theme,
            colours=figure["colours"] or seen.choices.colouring,
            grid=seen.choices.lines if figure["grid"] is None else figure["grid"],
            caption=figure["caption"],
            screen=screen,
            uses_script_camera=area == "screen" and is_moving and camera.is_scripted,
            page=_on_white(seen.page),
            page_sets=seen.page_sets,
            known=KnownColours(seen.colours, seen.colouring) if is_known else None,
        )

    def _still(self, options: FigureOptions, as_svg: bool) -> Task[bytes]:
        board, dwell = self._board, self._board.dwell
        start = now = board.now
        colours = colours_of(now, options, dwell)
        is_known = options.known and options.known.name == colours
        if colouring_named(colours).has_memory and not is_known:
            count = max(_REPLAYED_CELLS // (now.cells.population + _CELLS_A_STEP), 1)
            start = yield from board.at(
                max(now.generation - count, board.state.keyframe.generation)
            )
        frame = yield from still(start, now.generation, options, board.pool, dwell)
        return svg_of(frame).encode() if as_svg else as_message(frame)

    def _begin(self, options: FigureOptions, film: FilmRequest, records: bool) -> Task[FilmFacts]:
        from pylife.drawing.figures.planning import Timing, plan_film  # which fetches the analysis

        board, format = self._board, film["format"]
        first = board.state.keyframe.document if film["fromStart"] else board.now
        if first.generation != board.now.generation and options.colours != "difference":
            options = replace(options, known=None)
        step = parse_generations(film["step"]) if film["step"].strip() else None
        timing = Timing(film["frames"], step, film["fps"])
        self._plan = plan = yield from plan_film(
            first, options, timing, FILM_FORMATS[format], board.pool
        )
        if records and format != "mp4":
            self._file = (GifWriter if format == "gif" else WebpFile)(plan.size, plan.fps)
        return {
            "size": plan.size,
            "frames": len(plan.moments),
            "fps": plan.fps,
            "generations": (str(plan.moments[0].generation), str(plan.moments[-1].generation)),
        }

    def _recorded(self, task: Task[Frame]) -> Task[bytes]:
        frame = yield from task
        if isinstance(self._file, GifWriter):
            self._file.add(frame)
        return as_message(frame)


def _lost() -> PatternError:
    return PatternError("The animation was lost when Python restarted. Try again.")


def _on_white(page: Style) -> Style:
    """A page may show through its board, but a figure is opaque."""

    def over(ground: Colour, colour: Colour) -> Colour:
        return mixed(ground, colour[:3], (*colour, 255)[3] / 255)

    background = over(WHITE, page.background)
    alive, lines, accent, muted = (
        over(background, each) for each in (page.alive, page.lines, page.accent, page.muted)
    )
    return Style((background, alive), lines, accent, muted)
