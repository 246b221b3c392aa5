"""Changing the board by pointer or keyboard: drawing, selecting and stamping."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pylife import formats
from pylife.applet.commands.playback import Playback
from pylife.applet.commands.shapes import far_corner, image_of, line, spanning, turned_in_place
from pylife.applet.jobs import Job
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera
from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.drawing.viewport import Viewport
from pylife.engines import advance_tree
from pylife.formats import rle
from pylife.library.soups import soup_tree
from pylife.rules import NAMED_RULES, Rule
from pylife.tree import EMPTY_TREE, NO_CELLS, Box, Cell, Cells, Tree, tree_of
from pylife.tree.document import Document

_LONGEST_FILL = 4096


class Stamp(NamedTuple):
    """Cells that float above the board until they land, held by one of their middle cells."""

    tree: Tree
    grip: Cell


class _MovedCells(NamedTuple):
    """Selected cells that were moved. They take nothing along from the places that they pass."""

    board: Tree
    cells: Tree
    beneath: Tree


class Editor:
    def __init__(self, board: Board, viewport: Viewport, camera: Camera, playback: Playback):
        self._board, self._viewport = board, viewport
        self._camera, self._playback = camera, playback
        self.cursor: Cell | None = None
        self.stamp: Stamp | None = None
        self._selection: Box | None = None
        self._selected_at_revision = 0
        self._moved: _MovedCells | None = None
        self._on_drag: Callable[[Cell], None] | None = None
        self._gesture_has_edited = False

    @property
    def selection(self) -> Box | None:
        """It lapses when anything but the editor changes the board: undo, a file, the console."""
        return self._selection if self._selected_at_revision == self._board.revision else None

    @selection.setter
    def selection(self, box: Box | None) -> None:
        self._selection, self._selected_at_revision, self._moved = box, self._board.revision, None

    # The pointer

    @command("edit.point")
    def point(self, x: float, y: float, carry: bool = True) -> None:
        """The pointer is here. It goes on with what it was pressed for, or carries the stamp."""
        cell = self._viewport.cell_at(x, y)
        if self._on_drag:
            self._on_drag(cell)
        elif self.stamp and carry:
            self._move_stamp(cell[0] - self.stamp.grip[0], cell[1] - self.stamp.grip[1])
        self.cursor = cell

    @command("edit.leave")
    def leave(self) -> None:
        self.cursor = None

    @command("edit.press")
    def press(self, tool: str, x: float, y: float) -> None:
        self.release()
        self.point(x, y)
        cell = self._viewport.cell_at(x, y)
        if self.stamp or tool == "why":
            return
        self._camera.hold()
        if tool == "select":
            self._on_drag = self._carrying(cell) or self._selecting(cell)
        else:
            self._on_drag = self._drawing(cell, tool == "draw" and cell not in self._cells)
            self._on_drag(cell)
        self._playback.held = True

    @command("edit.release")
    def release(self, retract: bool = False) -> None:
        """Ends the gesture. A finger that turns out to begin a pinch retracts what it drew."""
        if retract and self._gesture_has_edited:
            self._board.retract()
        self._on_drag, self._gesture_has_edited, self._playback.held = None, False, False

    def _drawing(self, start: Cell, alive: bool) -> Callable[[Cell], None]:
        self._check_close_enough()

        def draw_to(cell: Cell) -> None:
            nonlocal start
            self._check_close_enough()
            stroke, start = tree_of(line(start, cell)), cell
            self._set_cells(self._cells | stroke if alive else self._cells - stroke)

        return draw_to

    def _selecting(self, corner: Cell) -> Callable[[Cell], None]:
        self.selection = None

        def select_to(cell: Cell) -> None:
            if self.selection or cell != corner:
                self.selection = spanning(corner, cell, 1 << self._viewport.shrink)

        return select_to

    def _carrying(self, grip: Cell) -> Callable[[Cell], None] | None:
        if not (self.selection and self.selection.intersection(Box(*grip, 1, 1))):
            return None

        def carry_to(cell: Cell) -> None:
            nonlocal grip
            if self.selection and cell != grip:
                self.nudge(cell[0] - grip[0], cell[1] - grip[1])
            grip = cell

        return carry_to

    # The keyboard

    @command("edit.move_cursor")
    def move_cursor(self, dx: int, dy: int, select: bool = False) -> None:
        """Moves the cell cursor. With `select`, it drags a corner of the selection along."""
        x, y = old = self.cursor or self._viewport.centre
        size = 1 << self._viewport.shrink
        self.cursor = x + dx * size, y + dy * size
        if select:
            self.selection = spanning(far_corner(self.selection, old), self.cursor, 1)
        self._camera.hold()
        self._viewport.reveal(self.cursor)

    @command("edit.toggle")
    def toggle(self) -> None:
        self._check_close_enough()
        self.cursor = self.cursor or self._viewport.centre
        self._camera.hold()
        self._set_cells(self._cells ^ tree_of([self.cursor]))

    # The stamp if there is one, else the selection, else the whole board

    @command("edit.nudge")
    def nudge(self, dx: int, dy: int) -> None:
        if self.stamp:
            self._move_stamp(dx, dy)
        elif box := self._target():
            self._move(box, box.shifted(dx, dy), lambda cells: cells.shifted(dx, dy))

    @command("edit.transform")
    def transform(self, name: str) -> None:
        if self.stamp:
            tree, (x, y) = self.stamp
            self.stamp = Stamp(tree.shifted(-x, -y).transformed(name).shifted(x, y), (x, y))
        elif box := self._target():
            image, turned = image_of(box, name), turned_in_place(box, name)
            dx, dy = turned.x - image.x, turned.y - image.y
            self._move(box, turned, lambda cells: cells.transformed(name).shifted(dx, dy))

    @command("edit.clear")
    def clear(self) -> None:
        """Clearing every cell begins a new board, so that Reset does not bring the old one back."""
        if self.stamp:
            self.stamp = None
        elif self.selection and self.chosen_cells() != self._cells:
            self._overwrite(self.selection, EMPTY_TREE)
        elif self._cells or self._board.now.generation:
            self._camera.hold()
            self.replace_board(Document(NO_CELLS, self._board.now.rule))
            self.selection = None

    @command("edit.copy")
    def copy(self, cut: bool = False) -> str:
        text = rle.write(Document(Cells(self.chosen_cells().at_origin()), self._board.now.rule))
        if cut and self.stamp:
            self.stamp = None
        elif cut and (box := self._target()):
            self._overwrite(box, EMPTY_TREE)
        return text

    def chosen_cells(self) -> Tree:
        if self.stamp:
            return self.stamp.tree
        return self._cells.cropped(self.selection) if self.selection else self._cells

    # The selection

    @command("edit.select_all")
    def select_all(self) -> None:
        self.selection = self._cells.bounds

    @command("edit.deselect")
    def deselect(self) -> None:
        self.release()
        self.selection = self.stamp = None

    @command("edit.fill")
    def fill(self, density: float) -> None:
        """Random cells in the selection, or in a square in the middle of the view."""
        visible, (x, y) = self._viewport.visible, self._viewport.centre
        side = min(max(min(visible.width, visible.height) * 2 // 3, 1), 256)
        box = self.selection or Box(x - side // 2, y - side // 2, side, side)
        if max(box.width, box.height) > _LONGEST_FILL:
            raise PatternError(f"The limit for a random fill is {_LONGEST_FILL:,} cells a side.")
        soup = soup_tree(box.width, box.height, density, random.getrandbits(64), "C1")
        covers_all = self._cells and not self._cells - self._cells.cropped(box)
        self._overwrite(box, soup.shifted(box.x, box.y), "Random fill" if covers_all else None)

    # The stamp

    @command("edit.pick_up")
    def pick_up(self, data: bytes) -> str | None:
        """Makes a stamp of a file. The result warns if it was meant for another rule."""
        document = formats.read(data)
        if not (box := document.live.bounds):
            raise PatternError("That pattern has no live cells to paste.")
        self.deselect()
        self.stamp = Stamp(document.live, (box.x + box.width // 2, box.y + box.height // 2))
        x, y = self.cursor or self._viewport.centre
        self._move_stamp(x - self.stamp.grip[0], y - self.stamp.grip[1])
        self._camera.hold()
        rule = self._board.now.rule
        return None if document.rule == rule else f"It was made for {document.rule}, not {rule}."

    @command("edit.advance_stamp")
    def advance_stamp(self) -> Job[None]:
        return Job(self._advance_stamp(), "step")

    def _advance_stamp(self) -> Task[None]:
        if before := self.stamp:
            now = self._board.now
            tree = yield from advance_tree(
                self._board.pool.engine(now.rule), before.tree, now.generation, 1
            )
            if self.stamp is before:
                self.stamp = Stamp(tree, before.grip)

    @command("edit.land")
    def land(self) -> None:
        if self.stamp:
            self._set_cells(self._cells | self.stamp.tree)
            self.stamp = None

    def _move_stamp(self, dx: int, dy: int) -> None:
        assert self.stamp
        tree, (x, y) = self.stamp
        self.stamp = Stamp(tree.shifted(dx, dy), (x + dx, y + dy))

    # The board

    @command("edit.named_rules")
    def named_rules(self) -> dict[str, str]:
        return NAMED_RULES

    @command("edit.set_rule")
    def set_rule(self, rule: str) -> None:
        if (parsed := Rule.parse(rule)) != self._board.now.rule:
            self.replace_board(replace(self._board.now, rule=parsed))

    def replace_board(self, document: Document, new_work: str | None = None) -> None:
        self._playback.interrupt()
        selection = self.selection
        self._board.edit(document, amend=self._gesture_has_edited, new_work=new_work)
        self.selection = selection
        self._gesture_has_edited = self._on_drag is not None

    @property
    def _cells(self) -> Tree:
        return self._board.now.live

    def _set_cells(self, tree: Tree, new_work: str | None = None) -> None:
        if tree != self._cells:
            self.replace_board(replace(self._board.now, cells=Cells(tree)), new_work)

    def _target(self) -> Box | None:
        return self.selection or self._cells.bounds

    def _overwrite(self, box: Box, cells: Tree, new_work: str | None = None) -> None:
        self._camera.hold()
        self._set_cells(self._cells - self._cells.cropped(box) | cells, new_work)

    def _move(self, box: Box, new_box: Box, move: Callable[[Tree], Tree]) -> None:
        if self.selection and self._moved and self._moved.board is self._cells:
            _, cells, beneath = self._moved
        else:
            cells = self._cells.cropped(box)
            beneath = self._cells - cells
        cells = move(cells)
        self._camera.hold()
        self._set_cells(beneath | cells)
        if self.selection:
            self.selection = new_box
            self._moved = _MovedCells(self._cells, cells, beneath)

    def _check_close_enough(self) -> None:
        if self._viewport.shrink:
            raise PatternError("Zoom in to draw: from this far, one dot is many cells.")
