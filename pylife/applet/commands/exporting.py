"""The board as a link, as text or as a file."""

from pylife.applet.jobs import Job
from pylife.applet.model.board import Board
from pylife.applet.protocol import command
from pylife.applet.storage import link
from pylife.drawing.viewport import Viewport
from pylife.library.saving import Format
from pylife.tree import Box
from pylife.tree.document import Document

_PICTURE_SIDE = 800
_LARGEST_SCALE = 16


class Exporting:
    def __init__(self, board: Board, viewport: Viewport) -> None:
        self._board, self._viewport = board, viewport

    @command("file.link")
    def link(self) -> str | None:
        return link.write(self._linked(), self._viewport.visible)

    @command("file.view")
    def view(self) -> str:
        return " ".join(map(str, self._viewport.visible))

    @command("file.text")
    def text(self) -> str:
        return Format("rle").encode(self._board.now).decode()

    @command("file.export")
    def export(self, kind: str) -> bytes:
        """`kind` is a file's suffix. A GIF has a pixel a cell, and a PNG is enlarged."""
        document = self._board.now
        box = document.cells.bounds or Box(0, 0, 1, 1)
        scale = min(max(_PICTURE_SIDE // max(box.width, box.height), 1), _LARGEST_SCALE)
        return Format.named(kind).encode(document, scale if kind == "png" else 1)

    @command("file.warning")
    def warning(self, kind: str) -> str | None:
        """What that export or a "link" lacks, or why another program would misread it."""
        if kind == "link":
            return link.warning(self._linked(), self._viewport.visible)
        return Format.named(kind).warning(self._board.now)

    @command("file.animate")
    def animate(self) -> Job[bytes]:
        from pylife.drawing.animation import animate  # not needed to start

        return Job(animate(self._board.now, self._board.pool), "animate")

    def _linked(self) -> Document:
        """A loop needs its beginning, so its link holds that and starts from this generation."""
        now, presentation = self._board.now, self._board.presentation
        if not presentation:
            return now
        from pylife.scripts.editing import starting_from  # not needed to start

        first, *edits = self._board.state.timeline.keyframes
        if presentation.loop is not None and now.generation <= presentation.loop and not edits:
            return starting_from(first.document, now.generation)
        return starting_from(now, now.generation)
