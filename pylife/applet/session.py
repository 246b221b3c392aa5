"""One applet: its commands in, and its frames and replies out."""

from collections.abc import Iterator
from time import perf_counter
from typing import TypedDict

from pylife.applet.commands.editor import Editor
from pylife.applet.commands.exporting import Exporting
from pylife.applet.commands.graph import Graph
from pylife.applet.commands.highlighting import Highlighted, Highlighter
from pylife.applet.commands.insight import Insight
from pylife.applet.commands.opening import Opening
from pylife.applet.commands.playback import Playback
from pylife.applet.commands.pointing import PointedObject, Pointer
from pylife.applet.commands.rule_picker import RulePicker
from pylife.applet.commands.saving import Saving
from pylife.applet.commands.script import ScriptFacts, ScriptStatus
from pylife.applet.jobs import Jobs, Progress, Reply
from pylife.applet.model.board import Board
from pylife.applet.model.memory import Memory
from pylife.applet.protocol import COMMANDS, Json
from pylife.applet.view.camera import Camera
from pylife.applet.view.display import Display
from pylife.core.errors import PatternError
from pylife.drawing.frame import Point
from pylife.drawing.outlines import neighbourhood_outlines, outline
from pylife.drawing.viewport import Viewport
from pylife.engines import engine_name_for, why_it_gives_way
from pylife.tree import Box, Cell

_PROGRESS_SECONDS = 0.1
_TURNS_FOR_THE_BOARD = 8
_AWAITED = ("object", "highlight", "check")
_IN_THE_BACKGROUND = ("graph", "store", "soups", "figure", *_AWAITED)
_WAIT_FOR_MOVES = {"file.text", "file.link", "file.export", "file.animate"}
"""They write the board out, so they come after the steps and jumps that were sent before them."""


class Outline(TypedDict):
    box: list[str]
    """x, y, width and height, in cells."""
    corners: list[Point]
    """In the canvas's pixels. There are none if it is out of sight."""


class Cursor(Outline):
    alive: bool
    stateName: str
    neighbourhood: list[list[Point]]


class Status(TypedDict):
    generation: str
    population: str
    rule: str
    name: str | None
    engine: str
    engineNotice: str | None
    """Why that is not the engine that the user picked."""
    playing: bool
    following: bool
    job: Progress | None
    revision: int
    """Counts the changes other than the passing of time."""
    key: str
    slug: str | None
    isWork: bool
    canUndo: bool
    canRedo: bool
    start: str
    furthest: str
    position: float
    """On the timeline, from 0 at `start` to 1 at `furthest`."""
    hasStamp: bool
    selection: Outline | None
    cursor: Cursor | None
    pointed: PointedObject | None
    highlighted: Highlighted | None
    script: ScriptStatus | None


class Session:
    """Passes each command to the part that it names: "time.step" goes to the `Playback`."""

    def __init__(self, memory: Memory) -> None:
        self._jobs = Jobs(memory.back_off)
        # These parts have queues of their own, and never hold up the board.
        self._own_queues = {part: Jobs(memory.back_off) for part in _IN_THE_BACKGROUND}
        self._queues = self._jobs, *self._own_queues.values()
        self._awaited = self._jobs, *(self._own_queues[part] for part in _AWAITED)
        self.board = board = Board(memory)
        self.viewport = viewport = Viewport(lambda: board.now.rule.is_hexagonal)
        self.camera = camera = Camera(board, viewport)
        self.playback = playback = Playback(board, camera, self._jobs)
        self.editor = editor = Editor(board, viewport, camera, playback)
        self.opening = Opening(board, camera, playback, editor)
        self.display = Display(board, viewport, playback)
        camera.is_calm = lambda: self.display.calm.is_on and playback.playing
        self._graph = Graph(board, self._own_queues["graph"])
        self._script = ScriptFacts(board, camera)
        self._pointer = Pointer(board, viewport, editor, self._own_queues["object"])
        self._highlighter = Highlighter(
            board, self.display, editor, self._pointer, self._own_queues["highlight"]
        )
        board.on_revision = self._drop_findings
        self._parts: dict[str, object] = {
            "view": camera,
            "display": self.display,
            "time": playback,
            "edit": editor,
            "open": self.opening,
            "file": Exporting(board, viewport),
            "store": Saving(board, viewport),
            "rule": RulePicker(board, editor),
            "ask": Insight(board, editor, self._jobs),
            "object": self._pointer,
            "highlight": self._highlighter,
            "graph": self._graph,
            "script": self._script,
            "memory": memory,
        }
        self._sent_status: Status | None = None
        self._followed = board.now
        self._progress_due = 0.0
        self._turns_waited = 0

    @property
    def needs_a_turn(self) -> bool:
        return not all(map(Jobs.is_idle, self._queues))

    def receive(self, request: int, command: str, arguments: Json) -> None:
        part = command.partition(".")[0]

        def run() -> object:
            if part not in self._parts:
                self._add_part(part)
            if command not in COMMANDS or part not in self._parts:
                raise PatternError(f'There is no command "{command}".')
            return COMMANDS[command](self._parts[part], **arguments)

        queue = self._own_queues.get(part, self._jobs)
        (queue.answer_after_moves if command in _WAIT_FOR_MOVES else queue.answer)(request, run)
        self._progress_due = 0.0

    def _add_part(self, part: str) -> None:
        """These are imported when they are first used, which can fail."""
        if part == "lesson":
            from pylife.applet.lessons import Lesson

            self._parts[part] = Lesson(self._jobs)
        if part == "soups":
            from pylife.applet.commands.soups import SoupSearch

            self._parts[part] = SoupSearch(self.board, self._own_queues[part])
        if part == "figure":
            from pylife.applet.commands.figures import Figures

            seen = self.board, self.viewport, self.camera, self.display, self.editor
            self._parts[part] = Figures(*seen, self._own_queues[part])
        if part == "check":
            from pylife.applet.commands.constructions import Checks

            shown = self.board, self.camera, self.editor, self._highlighter
            self._parts[part] = Checks(*shown, self._own_queues[part])
        if part == "phase":
            from pylife.applet.commands.phasing import Phasing

            moved = self.board, self.camera, self.playback, self.editor
            self._parts[part] = Phasing(*moved, self._jobs)
        if part == "label":
            from pylife.applet.commands.labels import LabelEditor

            parts = self.board, self.viewport, self.camera, self.playback, self.editor
            self._parts[part] = LabelEditor(*parts)

    def _drop_findings(self) -> None:
        self._pointer.forget()
        self._highlighter.clear()
        self._own_queues["check"].cancel()

    def work(self) -> None:
        """The other queues get few turns while the user waits for the board, but for those that
        the user waits for too."""
        self._turns_waited = 0 if self._jobs.is_idle() else self._turns_waited + 1
        for queue in self._awaited if self._turns_waited % _TURNS_FOR_THE_BOARD else self._queues:
            queue.work()

    def close(self) -> None:
        for queue in self._queues:
            queue.cancel()  # a job and its queue refer to each other

    def messages(self, at_once: bool = False) -> Iterator[Reply]:
        """What the page has yet to hear. A frame goes with or before the replies that it shows."""
        replies = [reply for queue in self._queues for reply in queue.take_replies()]
        if replies or at_once or perf_counter() > self._progress_due:
            self._progress_due = perf_counter() + _PROGRESS_SECONDS
            if self.board.revision and (frame := self._frame()):
                if replies and replies[0][1] is None:  # one message costs less than two
                    frame[0].update(replies.pop(0)[0])
                yield frame
        yield from replies

    def _frame(self) -> Reply | None:
        if self.board.now is not self._followed:
            self._followed = self.board.now
            self.camera.keep_up()
            self._graph.note_board()
        status, stamp = self._status(), self.editor.stamp
        is_news, self._sent_status = status != self._sent_status, status
        if drawn := self.display.new_frame(ghost=stamp.cells.occupied if stamp else None):
            return {"status": status, "picture": drawn[0]}, drawn[1]
        return ({"status": status}, None) if is_news else None

    def _status(self) -> Status:
        board, editor, job = self.board, self.editor, self._jobs.current
        state, now, cursor = board.state, board.now, editor.cursor
        span = state.furthest - state.timeline.start
        selection = editor.stamp.cells.bounds if editor.stamp else editor.selection
        return {
            "generation": str(now.generation),
            "population": str(now.live.population),
            "rule": str(now.rule),
            "name": now.name,
            "engine": engine_name_for(now.rule, board.engine_name),
            "engineNotice": why_it_gives_way(board.engine_name, now.rule),
            "playing": self.playback.playing,
            "following": self.camera.following,
            "job": job.progress() if job else None,
            "revision": board.revision,
            "key": state.source.key,
            "slug": state.source.slug,
            "isWork": state.source.is_work,
            "canUndo": board.can_undo,
            "canRedo": board.can_redo,
            "start": str(state.timeline.start),
            "furthest": str(state.furthest),
            "position": (now.generation - state.timeline.start) / span if span else 0,
            "hasStamp": editor.stamp is not None,
            "selection": selection and self._outline(selection),
            "cursor": cursor and self._cursor(cursor),
            "pointed": self._pointer.status(),
            "highlighted": self._highlighter.status(),
            "script": self._script.status(),
        }

    def _outline(self, box: Box) -> Outline:
        corners = outline(box, self.viewport.layout())
        return {"box": [str(number) for number in box], "corners": corners}

    def _cursor(self, cell: Cell) -> Cursor:
        now = self.board.now
        return {
            **self._outline(Box(*cell, 1, 1)),
            "alive": cell in now.live,
            "stateName": now.rule.state_name(now.cells.state_at(cell)),
            "neighbourhood": neighbourhood_outlines(cell, now.rule, self.viewport.layout()),
        }
