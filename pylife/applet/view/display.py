"""How the board looks: what the page, the file and the user ask for, and the frames that result."""

from typing import TYPE_CHECKING, NamedTuple, TypedDict

from pylife.applet.commands.playback import Playback
from pylife.applet.jobs import Job
from pylife.applet.model.board import Board
from pylife.applet.model.timeline import Keyframe
from pylife.applet.protocol import command
from pylife.applet.view.about import About, about
from pylife.applet.view.calm import Calm
from pylife.applet.view.recent import RecentFrames, Sighting
from pylife.applet.view.wording import COLOURINGS
from pylife.core.errors import PatternError
from pylife.core.numbers import parse_generations
from pylife.core.tasks import Task
from pylife.drawing.colourings import Colouring, ColouringName, colouring_named, implied_colouring
from pylife.drawing.colourings.plain import solid
from pylife.drawing.composition import frame_of
from pylife.drawing.frame import LegendEntry, Shape
from pylife.drawing.packing import PackedFrame, packed
from pylife.drawing.style import PLAIN, Style
from pylife.drawing.viewport import Viewport
from pylife.rules.colours import Colour, has_own_colours, mixed
from pylife.tree import Tree
from pylife.tree.document import Document

if TYPE_CHECKING:
    from pylife.drawing.highlights import Highlight


class PageColours(TypedDict):
    background: Colour
    cell: Colour
    grid: Colour
    accent: Colour
    muted: Colour


class Description(TypedDict):
    """What the View panel says of the colours."""

    colouring: ColouringName
    explanation: str
    legend: list[LegendEntry]


class LookMenus(TypedDict):
    colourings: dict[str, str]
    """The title of each."""
    themes: list[str]


class _Choices(NamedTuple):
    """The user's. None leaves it to the file."""

    colouring: ColouringName | None = None
    theme: str | None = None
    lines: bool | None = None


class Appearance(NamedTuple):
    """What a figure needs in order to look like the screen."""

    page: Style
    page_sets: tuple[str, ...]
    choices: _Choices
    colours: ColouringName
    colouring: Colouring


class Display:
    def __init__(self, board: Board, viewport: Viewport, playback: Playback) -> None:
        self._board, self._viewport, self._playback = board, viewport, playback
        self._page: Style = PLAIN
        self._page_sets: tuple[str, ...] = ()
        self._choices = _Choices()
        self.calm = Calm(board, viewport)
        self._compared: tuple[Keyframe, Document] | None = None
        self._highlight: Highlight | None = None
        self._highlighted_at: tuple[int, int | None] = (0, None)
        self._style = PLAIN
        self._styled_for: tuple[object, ...] = ()
        self._coloured_by: tuple[ColouringName, tuple[Keyframe, int] | None] = ("plain", None)
        self._recent = RecentFrames(board, viewport, Colouring())
        self._drawn: tuple[object, ...] = ()
        """All that the last frame was made from."""

    @command("display.page")
    def set_page(self, colours: PageColours, sets: list[str], calm: bool) -> None:
        """The colours that CSS gives the board, which of them the page has set itself, and whether
        the reader prefers reduced motion."""
        states = tuple(colours["background"]), tuple(colours["cell"])
        others = tuple(colours["grid"]), tuple(colours["accent"]), tuple(colours["muted"])
        self._page, self._page_sets = Style(states, *others), tuple(sets)
        self.calm.is_on = calm

    @command("display.choose")
    def choose(
        self, colouring: ColouringName | None, theme: str | None, lines: bool | None
    ) -> None:
        from pylife.drawing.themes import THEMES  # not needed to start

        if theme and theme not in THEMES:
            raise PatternError(f'There is no theme "{theme[:40]}".')
        if colouring and colouring not in COLOURINGS:
            raise PatternError(f'There is no colouring "{colouring[:40]}".')
        before, self._choices = self._choices, _Choices(colouring, theme, lines)
        try:
            self._restyle()  # it may need a download, which must not fail in the middle of a frame
        except PatternError:
            self._choices = before
            raise
        self.calm.release()

    @command("display.compare")
    def compare(self, generation: str) -> Job[None]:
        """Chooses the generation that "difference" compares with. At first it is the first."""
        target = parse_generations(generation)
        return Job(self._compare(target), "compare", (self._board.state.timeline.start, target))

    @command("display.menus")
    def menus(self) -> LookMenus:
        from pylife.drawing.themes import THEMES  # not needed to start

        titles: dict[str, str] = {name: wording.title for name, wording in COLOURINGS.items()}
        return {"colourings": titles, "themes": list(THEMES)}

    @command("display.describe")
    def describe(self) -> Description:
        (now, colouring), name = self._see_board(), self._coloured_by[0]
        return {
            "colouring": name,
            "explanation": COLOURINGS[name].explanation,
            "legend": colouring.legend(now, self._style),
        }

    @command("display.about")
    def about(self) -> About:
        return about(self._board.now)

    def appearance(self) -> Appearance:
        colouring, name = self._see_board().colouring, self._coloured_by[0]
        return Appearance(self._page, self._page_sets, self._choices, name, colouring)

    def highlight(self, highlight: "Highlight | None", *, while_running: bool = False) -> None:
        """Shows it until the board changes; `while_running`, until more than time does."""
        generation = None if while_running else self._board.now.generation
        self._highlight, self._highlighted_at = highlight, (self._board.revision, generation)

    def new_frame(self, ghost: Tree | None) -> tuple[PackedFrame, bytes] | None:
        """The picture, unless the page has it already. `ghost` floats above the board."""
        board, viewport = self._board, self._viewport
        sighting = self.calm.to_show(self._see_board(), self._playback.playing)
        if not sighting:
            return None
        (document, colouring), style = sighting, self._style
        revision, generation = self._highlighted_at
        if revision != board.revision or generation not in (None, document.generation):
            self._highlight = None
        lettering = self._script_shapes()
        drawn = (
            *(document.generation, board.revision, viewport.layout(), style, self._coloured_by),
            *(ghost, self._highlight, lettering),
        )
        if drawn == self._drawn:
            return None
        self._drawn = drawn
        frame = frame_of(document, viewport, style, colouring)
        frame.shapes.extend(lettering)
        if self._highlight:
            self._highlight.add_to(frame, viewport, style)
        if ghost:
            frame.layers.append(solid(ghost, mixed(style.background, style.accent, 0.7), viewport))
        return packed(frame, style)

    def _see_board(self) -> Sighting:
        self._restyle()
        name = self._choices.colouring or implied_colouring(self._board.now.rule, self._style)
        keyframe, other = self._reference() if name == "difference" else (None, None)
        coloured_by = name, (keyframe, other.generation) if keyframe and other else None
        if coloured_by != self._coloured_by:
            self._coloured_by = coloured_by
            self._recent = RecentFrames(self._board, self._viewport, colouring_named(name, other))
        return self._recent.see_board()

    def _restyle(self) -> None:
        board, (_, theme, lines) = self._board, self._choices
        rule, presentation = board.now.rule, board.presentation
        look = presentation.look_at(board.now.generation, board.dwell) if presentation else None
        wanted = rule, look, theme, lines, self._page, self._page_sets
        if wanted == self._styled_for:
            return
        self._styled_for, self._style = wanted, self._page
        if look or theme or lines is not None or has_own_colours(rule):
            from pylife.drawing.themes import style_for  # not needed to start

            self._style = style_for(
                rule, look, theme=theme, lines=lines, page=self._page, page_sets=self._page_sets
            )

    def _script_shapes(self) -> list[Shape]:
        board, viewport, style = self._board, self._viewport, self._style
        if not board.presentation:
            return []
        from pylife.drawing.annotations import annotation_shapes  # not needed to start
        from pylife.drawing.lettering import caption_shapes

        shapes = annotation_shapes(board.annotations(viewport.pixels_per_cell), viewport, style)
        caption = board.presentation.caption_at(board.now.generation, board.dwell)
        return shapes + caption_shapes(caption or "", viewport.layout(), style)

    def _compare(self, generation: int) -> Task[None]:
        document = yield from self._board.at(generation)
        self._compared = self._board.state.timeline.keyframe_for(generation), document

    def _reference(self) -> tuple[Keyframe, Document]:
        """The generation that was chosen, unless an edit has changed it since; else the first."""
        timeline = self._board.state.timeline
        if self._compared:
            keyframe, generation = self._compared[0], self._compared[1].generation
            if timeline.start <= generation and keyframe is timeline.keyframe_for(generation):
                return self._compared
        self._compared = None
        return timeline.keyframes[0], timeline.keyframes[0].document
