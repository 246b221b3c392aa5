"""Changing the board by pointer or keyboard: drawing, selecting and stamping."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pylife import formats
from pylife.applet.commands.playback import Playback
from pylife.applet.commands.shapes import far_corner, line, spanning, turn_of
from pylife.applet.jobs import Job
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.view.camera import Camera
from pylife.core.errors import PatternError
from pylife.core.tasks import Task
from pylife.drawing.viewport import Viewport
from pylife.formats import rle
from pylife.library.scripted import with_first_pastes
from pylife.library.soups import soup_tree
from pylife.rules import Rule, parse_rule
from pylife.tree import NO_CELLS, Box, Cell, Cells, tree_of
from pylife.tree.document import Document

_LONGEST_FILL = 4096
_LONGEST_GRID_FILLED_WHOLE = 1024


class Stamp(NamedTuple):
    """Cells that float above the board until they land, held by one of their middle cells."""

    cells: Cells
    grip: Cell
    rule: Rule
    """The one whose states they have, on the plane."""


class _MovedCells(NamedTuple):
    """Selected cells that were moved. They take nothing along from the places that they pass."""

    board: Cells
    cells: Cells
    beneath: Cells


class _OffTheGrid(PatternError):
    pass


class Editor:
    def __init__(self, board: Board, viewport: Viewport, camera: Camera, playback: Playback):
        self._board, self._viewport = board, viewport
        self._camera, self._playback = camera, playback
        self.cursor: Cell | None = None
        self._stamp: Stamp | None = None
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

    @property
    def stamp(self) -> Stamp | None:
        """In the states of the board's rule, which may have changed since it was picked up."""
        if self._stamp and self._stamp.rule != (rule := self._rule.on(None)):
            cells, grip, old_rule = self._stamp
            cells = Document(cells, old_rule).with_rule(rule).cells
            self._stamp = Stamp(cells, grip, rule) if cells else None
        return self._stamp

    @stamp.setter
    def stamp(self, stamp: Stamp | None) -> None:
        self._stamp = stamp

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
    def press(self, tool: str, x: float, y: float, state: int = 1) -> None:
        self.release()
        self.point(x, y)
        cell = self._viewport.cell_at(x, y)
        if self.stamp or tool == "why":
            return
        self._camera.hold()
        if tool == "select":
            self._on_drag = self._carrying(cell) or self._selecting(cell)
        else:
            self._on_drag = self._drawing(cell, self._toggled(cell, state) if tool == "draw" else 0)
            self._on_drag(cell)
        self._playback.held = True

    @command("edit.release")
    def release(self, retract: bool = False) -> None:
        """Ends the gesture. A finger that turns out to begin a pinch retracts what it drew."""
        if retract and self._gesture_has_edited:
            self._board.retract()
        self._on_drag, self._gesture_has_edited, self._playback.held = None, False, False

    def _drawing(self, start: Cell, state: int) -> Callable[[Cell], None]:
        self._check_close_enough()

        def draw_to(cell: Cell) -> None:
            nonlocal start
            self._check_close_enough()
            stroke, start = tree_of(line(start, cell)), cell
            self._set_cells(self._cells.painted(stroke, state))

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
                with suppress(_OffTheGrid):  # it waits at the edge for the pointer to come back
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
    def toggle(self, state: int = 1) -> None:
        self._check_close_enough()
        self.cursor = self.cursor or self._viewport.centre
        self._camera.hold()
        self._set_cells(
            self._cells.painted(tree_of([self.cursor]), self._toggled(self.cursor, state))
        )

    # The stamp if there is one, else the selection, else the whole board

    @command("edit.nudge")
    def nudge(self, dx: int, dy: int) -> None:
        if self.stamp:
            self._move_stamp(dx, dy)
        elif box := self._target():
            self._move(box, lambda cells: cells.shifted(dx, dy), box.shifted(dx, dy))

    @command("edit.transform")
    def transform(self, name: str) -> None:
        if self.stamp:
            turn, _ = turn_of(Box(*self.stamp.grip, 1, 1), name, self._rule.is_hexagonal)
            self.stamp = self.stamp._replace(cells=turn(self.stamp.cells))
        elif box := self._target():
            self._move(box, *turn_of(box, name, self._rule.is_hexagonal))

    @command("edit.clear")
    def clear(self) -> None:
        """Clearing every cell begins a new board, so that Reset does not bring the old one back."""
        if self.stamp:
            self.stamp = None
        elif self.selection and self.chosen_cells() != self._cells:
            self._overwrite(self.selection, NO_CELLS)
        elif self._cells or self._board.now.generation or self._board.now.script:
            self._camera.hold()
            self.replace_board(Document(NO_CELLS, self._rule))
            self.selection = None

    @command("edit.copy")
    def copy(self, cut: bool = False) -> str:
        rule, cells = self._rule.on(None) if self.stamp else self._rule, self.chosen_cells()
        # On a grid the cells' place matters, and where B0 makes space flash, so does their phase.
        phase = self._board.now.generation % rule.period
        text = rle.write(Document(cells if rule.grid else cells.at_origin(), rule, phase))
        if cut and self.stamp:
            self.stamp = None
        elif cut and (box := self._target()):
            self._overwrite(box, NO_CELLS)
        return text

    def chosen_cells(self) -> Cells:
        if self.stamp:
            return self.stamp.cells
        return self._cells.cropped(self.selection) if self.selection else self._cells

    # The selection

    @command("edit.select_all")
    def select_all(self) -> None:
        self.selection = self._cells.bounds

    @command("edit.deselect")
    def deselect(self) -> None:
        self.release()
        self.selection = self.stamp = None

    def evolve(self, run: Callable[[Cells], Task[Cells]]) -> Task[None]:
        """Runs the selected cells alone, or all. The selection grows to hold what leaves it."""
        selection, cells, beneath = self.selection, *self._lifted(self._target())
        cells = yield from run(cells)
        if (board := self._laid_over(beneath, cells)) != self._cells:
            self._camera.hold()
            # Not `replace_board`, which would cancel the job that this is.
            self._board.edit(replace(self._board.now, cells=board))
        if selection:
            self.selection = selection.union(cells.bounds or selection)
            self._moved = _MovedCells(self._cells, cells, beneath)

    @command("edit.fill")
    def fill(self, density: float, state: int = 1) -> None:
        """Random cells in the selection, or all over a small grid, or in the middle of the view."""
        box = self._on_grid(self.selection or self._box_to_fill())
        if max(box.width, box.height) > _LONGEST_FILL:
            raise PatternError(f"The limit for a random fill is {_LONGEST_FILL:,} cells a side.")
        soup = soup_tree(box.width, box.height, density, random.getrandbits(64), "C1")
        cells = NO_CELLS.painted(soup.shifted(box.x, box.y), self._drawable(state))
        covers_all = self._cells and self._cells == self._cells.cropped(box)
        self._overwrite(box, cells, "Random fill" if covers_all else None)

    def _box_to_fill(self) -> Box:
        grid = self._rule.grid
        if grid and all(
            0 < side <= _LONGEST_GRID_FILLED_WHOLE for side in (grid.width, grid.height)
        ):
            return Box(grid.left, grid.top, grid.width, grid.height)
        visible, (x, y) = self._viewport.visible, self._viewport.centre
        side = min(max(min(visible.width, visible.height) * 2 // 3, 1), 256)
        return Box(x - side // 2, y - side // 2, side, side)

    # The stamp

    @command("edit.pick_up")
    def pick_up(self, data: bytes) -> str | None:
        """Makes a stamp of a file. The result warns if it was meant for another rule."""
        document, rule = formats.read(data, self._find_rule_file), self._rule.on(None)
        cells = with_first_pastes(document).with_rule(rule).cells
        if not (box := cells.bounds):
            raise PatternError("That pattern has no live cells to paste.")
        self.deselect()
        grip = box.x + box.width // 2, box.y + box.height // 2
        self.stamp = Stamp(cells, grip, rule)
        x, y = self.cursor or self._viewport.centre
        self._move_stamp(x - grip[0], y - grip[1])
        self._camera.hold()
        if document.rule.unmarked.family == rule.unmarked.family:
            return None
        return f"It was made for {document.rule}, not {self._rule}."

    @command("edit.advance_stamp")
    def advance_stamp(self) -> Job[None]:
        return Job(self._advance_stamp(), "step")

    def _advance_stamp(self) -> Task[None]:
        """By two generations where B0 makes space flash, to stay in phase with the board."""
        if before := self.stamp:
            engine, generation = self._board.pool.engine(before.rule), self._board.now.generation
            cells = yield from engine.advance(before.cells, generation, before.rule.period)
            if self.stamp is before:
                self.stamp = before._replace(cells=cells)

    @command("edit.land")
    def land(self) -> None:
        if self.stamp:
            cells = self.stamp.cells
            if cells.bounds:
                self._on_grid(cells.bounds)
            self._set_cells(self._laid_over(self._cells, cells))
            self.stamp = None

    def _move_stamp(self, dx: int, dy: int) -> None:
        assert self.stamp
        cells, (x, y), rule = self.stamp
        self.stamp = Stamp(cells.shifted(dx, dy), (x + dx, y + dy), rule)

    # The board

    @command("edit.set_rule")
    def set_rule(self, rule: str) -> str | None:
        return self.change_rule(parse_rule(rule, self._find_rule_file))

    def change_rule(self, parsed: Rule) -> str | None:
        """Cells that lie off a new grid move to its middle. The result warns of any loss."""
        before = self._board.now
        if (str(parsed), parsed.source) == (str(before.rule), before.rule.source):
            return None
        after = before.with_rule(parsed)
        keeps_states = after.cells == before.cells
        box, after = after.cells.bounds, after.onto_grid()
        if after.cells.bounds != box:
            self.selection = None
        self.replace_board(replace(after, cells=_clipped(after.cells, parsed)))
        if after.cells.bounds != box:
            self._camera.fit()
        lost = "cells" if self._cells != after.cells else None if keeps_states else "states"
        return lost and f"Some {lost} are lost. Undo restores them."

    def _find_rule_file(self, name: str) -> str | None:
        is_in_use = self._rule.source and name.lower() == self._rule.family.spelling.lower()
        return self._rule.source if is_in_use else self._board.rule_files.find(name)

    def replace_board(self, document: Document, new_work: str | None = None) -> None:
        self._playback.interrupt()
        selection = self.selection
        self._board.edit(document, amend=self._gesture_has_edited, new_work=new_work)
        self.selection = selection
        self._gesture_has_edited = self._on_drag is not None

    @property
    def _cells(self) -> Cells:
        return self._board.now.cells

    @property
    def _rule(self) -> Rule:
        return self._board.now.rule

    def _set_cells(self, cells: Cells, new_work: str | None = None) -> None:
        if (cells := _clipped(cells, self._rule)) != self._cells:
            self.replace_board(replace(self._board.now, cells=cells), new_work)

    def _target(self) -> Box | None:
        return self.selection or self._cells.bounds

    def _overwrite(self, box: Box, cells: Cells, new_work: str | None = None) -> None:
        self._camera.hold()
        self._set_cells(self._outside(box) | cells, new_work)

    def _outside(self, box: Box) -> Cells:
        return self._cells.without(self._cells.occupied.cropped(box))

    def _lifted(self, box: Box | None) -> tuple[Cells, Cells]:
        """The cells that are to move, and those that stay."""
        if self.selection and self._moved and self._moved.board is self._cells:
            return self._moved.cells, self._moved.beneath
        return (self._cells.cropped(box), self._outside(box)) if box else (NO_CELLS, NO_CELLS)

    def _move(self, box: Box, move: Callable[[Cells], Cells], new_box: Box | None) -> None:
        """Without `new_box`, the selection becomes that of the cells where they end up."""
        cells, beneath = self._lifted(box)
        cells = move(cells)
        if self._rule.grid and _clipped(cells, self._rule) != cells:
            raise _OffTheGrid(f"That would move cells off the {self._rule.grid.name}.")
        self._camera.hold()
        self._set_cells(self._laid_over(beneath, cells))
        if self.selection:
            self.selection = new_box or cells.bounds
            self._moved = _MovedCells(self._cells, cells, beneath)

    def _laid_over(self, beneath: Cells, cells: Cells) -> Cells:
        """A trail or another dead mark does not kill the cell that it comes down on."""
        if self._rule.is_marked:
            cells = cells.without(beneath.planes[0] - cells.planes[0])
        return beneath.overlaid(cells)

    def _toggled(self, cell: Cell, state: int) -> int:
        """Drawing on a cell that has the state already erases it."""
        state = self._drawable(state)
        if self._cells.state_at(cell) == state:
            return 0
        self._on_grid(Box(*cell, 1, 1))
        return state

    def _drawable(self, state: int) -> int:
        """The page may still have a state chosen from an earlier rule."""
        return state if 0 < state < self._rule.states else 1

    def _on_grid(self, box: Box) -> Box:
        """The part of the box where cells can be. There must be one."""
        if not (grid := self._rule.grid):
            return box
        if not (inside := grid.clipped(box)):
            raise PatternError(f"That is outside the {grid.name}, where nothing can live.")
        return inside

    def _check_close_enough(self) -> None:
        if self._viewport.shrink:
            raise PatternError("Zoom in to draw: from this far, one dot is many cells.")


def _clipped(cells: Cells, rule: Rule) -> Cells:
    if not (rule.grid and cells.bounds):
        return cells
    inside = rule.grid.clipped(cells.bounds)
    return cells.cropped(inside) if inside else NO_CELLS
