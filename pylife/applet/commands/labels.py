"""Adding, moving and deleting labels and arrows. They are kept as commands of the script."""

from collections.abc import Callable
from fractions import Fraction
from math import hypot
from typing import TypedDict

from pylife.applet.commands.editor import Editor
from pylife.applet.commands.playback import Playback
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera
from pylife.drawing.viewport import Viewport
from pylife.scripts import editing
from pylife.scripts.annotations import Annotation
from pylife.scripts.arguments import Point
from pylife.scripts.picking import Grip, grip_at
from pylife.tree.document import Document

_FIRST_TEXT = "Label"
_NEW_ARROW_PIXELS = 80
_LEAST_DRAG_PIXELS = 8
_PIXELS_A_NUDGE = 6
_LONGEST_TITLE = 40


class LabelList(TypedDict):
    titles: list[str]
    chosen: int | None
    text: str | None
    """Of the chosen one, if that is a label."""


class LabelEditor:
    def __init__(
        self, board: Board, viewport: Viewport, camera: Camera, playback: Playback, editor: Editor
    ) -> None:
        self._board, self._viewport, self._camera = board, viewport, camera
        self._playback, self._editor = playback, editor
        self._on_drag: Callable[[Point], None] | None = None
        self._tap: Point | None = None
        """Where a label goes if the pointer comes up without having moved."""
        self._last_edit: tuple[str, int] | None = None
        """Its kind and the revision that it made. A drag, or some typing, is one thing to undo."""

    @command("label.list")
    def listing(self) -> LabelList:
        annotations, chosen = self._annotations, self._board.chosen_annotation
        titles = [(each.text or each.command.name.title())[:_LONGEST_TITLE] for each in annotations]
        text = None if chosen is None else annotations[chosen].text
        return {"titles": titles, "chosen": chosen, "text": text}

    @command("label.choose")
    def choose(self, number: int | None) -> None:
        is_known = number is not None and 0 <= number < len(self._annotations)
        self._board.chosen_annotation, self._last_edit = number if is_known else None, None

    @command("label.add")
    def add(self, arrow: bool = False) -> None:
        """At the cell cursor, or in the middle of the view."""
        x, y = (each + Fraction(1, 2) for each in self._editor.cursor or self._viewport.centre)
        length = max(round(_NEW_ARROW_PIXELS / self._zoom), 1)
        self._add([(x - length, y), (x, y)] if arrow else [(x, y)], "typing")

    @command("label.set_text")
    def set_text(self, text: str) -> None:
        chosen = self._board.chosen_annotation
        if chosen is not None and self._annotations[chosen].text is not None:
            self._commit(editing.with_label_text(self._board.now, chosen, text), chosen, "typing")

    @command("label.nudge")
    def nudge(self, dx: int, dy: int, last_point: bool = False) -> None:
        """Moves the chosen one, or only an arrow's head."""
        if (chosen := self._board.chosen_annotation) is not None:
            step = max(Fraction(round(_PIXELS_A_NUDGE / self._zoom)), Fraction(1, 2))
            self._move(Grip(chosen, -1 if last_point else None), dx * step, dy * step, "nudging")

    @command("label.delete")
    def delete(self) -> None:
        if (chosen := self._board.chosen_annotation) is not None:
            self._last_edit = None
            self._commit(editing.without_annotation(self._board.now, chosen), None, "deleting")

    @command("label.press")
    def press(self, x: float, y: float) -> None:
        """Takes hold of what is there. Elsewhere, a drag draws an arrow and a tap adds a label."""
        point, had_choice = self._viewport.point_at(x, y), self._board.chosen_annotation is not None
        self.choose(None)
        grip = grip_at(self._board.annotations(self._zoom), point, self._zoom)
        self._board.chosen_annotation = grip.number if grip else None
        self._tap = None if grip or had_choice else _snapped(point)
        self._on_drag = self._carrying(grip, point) if grip else self._drawing(point)
        self._playback.held = True

    @command("label.drag")
    def drag(self, x: float, y: float) -> None:
        if self._on_drag:
            self._on_drag(self._viewport.point_at(x, y))

    @command("label.release")
    def release(self, retract: bool = False) -> bool:
        """Ends the gesture, and tells whether it added a label, which now needs its text."""
        tap, self._tap, self._on_drag, self._playback.held = self._tap, None, None, False
        if retract and self._last_edit == ("dragging", self._board.revision):
            self._board.retract()
        if retract or not tap:
            return False
        self._add([tap], "typing")
        return True

    def _drawing(self, tail: Point) -> Callable[[Point], None]:
        def draw_to(head: Point) -> None:
            pixels = hypot(head[0] - tail[0], head[1] - tail[1]) * self._zoom
            if pixels >= _LEAST_DRAG_PIXELS and _snapped(head) != _snapped(tail):
                self._tap = self._on_drag = None
                self._add([_snapped(tail), _snapped(head)], "dragging")
                self._on_drag = self._carrying(Grip(0, -1), _snapped(head))

        return draw_to

    def _carrying(self, grip: Grip, held: Point) -> Callable[[Point], None]:
        def carry_to(point: Point) -> None:
            nonlocal held
            dx, dy = _snapped((point[0] - held[0], point[1] - held[1]))
            if (dx or dy) and self._board.chosen_annotation == grip.number:
                self._move(grip, dx, dy, "dragging")
                held = held[0] + dx, held[1] + dy

        return carry_to

    @property
    def _zoom(self) -> float:
        return self._viewport.pixels_per_cell

    @property
    def _annotations(self) -> list[Annotation]:
        presentation = self._board.presentation
        return presentation.annotations if presentation else []

    def _add(self, points: list[Point], kind: str) -> None:
        text, self._last_edit = _FIRST_TEXT if len(points) == 1 else None, None
        self._commit(editing.with_annotation(self._board.now, points, self._zoom, text), 0, kind)

    def _move(self, grip: Grip, dx: Fraction, dy: Fraction, kind: str) -> None:
        moved = editing.with_annotation_moved(self._board.now, *grip, (dx, dy))
        self._commit(moved, grip.number, kind)

    def _commit(self, document: Document, chosen: int | None, kind: str) -> None:
        board = self._board
        self._playback.interrupt()
        if not self._camera.is_scripted:
            self._camera.hold()
        board.edit_script(document, amend=self._last_edit == (kind, board.revision))
        board.chosen_annotation, self._last_edit = chosen, (kind, board.revision)


def _snapped(point: Point) -> Point:
    """To half a cell, which keeps the script's numbers short."""
    return Fraction(round(2 * point[0]), 2), Fraction(round(2 * point[1]), 2)
