"""A running board that does not flash, for a reader who prefers reduced motion.

Any rule can flash, by B0 or by a fast oscillator, and so can any colouring. So the picture changes
fewer than three times a second, while the board runs on at its own speed.
"""

from time import perf_counter

from pylife.applet.model.board import Board
from pylife.applet.view.recent import Sighting
from pylife.drawing.viewport import Viewport

_SECONDS_A_PICTURE = 0.34


class Calm:
    def __init__(self, board: Board, viewport: Viewport) -> None:
        self._board, self._viewport = board, viewport
        self.is_on = False
        self._shown: Sighting | None = None
        self._revision = 0
        self._until = 0.0
        self._latest = board.now

    def release(self) -> None:
        """Lets the next picture through at once."""
        self._shown = None

    def to_show(self, latest: Sighting, is_running: bool) -> Sighting | None:
        """None leaves the picture as it is, though the camera may have moved with the pattern."""
        has_moved, self._latest = latest.document is not self._latest, latest.document
        shown = self._shown if self._revision == self._board.revision else None
        if self.is_on and is_running and shown and perf_counter() < self._until:
            document, colouring = shown
            return (
                None if has_moved else Sighting(document, colouring.seen(document, self._viewport))
            )
        if not shown or shown.document is not latest.document:
            self._until = perf_counter() + _SECONDS_A_PICTURE
        self._shown, self._revision = latest, self._board.revision
        return latest
