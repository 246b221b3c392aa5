"""Getting a word in while console code runs, and stopping it.

A worker hears no messages while Python is busy. So, for as long as console code runs,
static/worker/console.js sends Python a signal many times a second. Each is a chance to show
progress, to ask whether Stop was pressed, and to raise KeyboardInterrupt. A signal that arrives
inside the applet's own code is ignored; what lingers there calls `checkpoint` where it is safe.
"""

import os
import sys
from collections.abc import Callable
from time import perf_counter
from types import CodeType, FrameType
from typing import Any

TYPED_FILE_PREFIX = "<console-"
GRACE_SECONDS = 0.7
"""How long interrupted code has for tidying up, before it counts as refusing to stop."""

_BEAT_SECONDS = 0.06
_HEADROOM = 1000
_APPLET_FOLDER = os.path.dirname(os.path.dirname(__file__))
_MONITORING_TOOL = 4


def is_typed(filename: str) -> bool:
    return filename.startswith(TYPED_FILE_PREFIX)


class Brake:
    """`on_beat` is called now and then from within typed code. It may `pull`."""

    def __init__(self, on_beat: Callable[[], None]) -> None:
        self._on_beat = on_beat
        self._next_beat = 0.0
        self._is_beating = False
        self.is_pulled = False
        self._first_strike: float | None = None
        self._is_insisting = False

    def pull(self) -> None:
        self.is_pulled = True

    def release(self) -> None:
        if self._is_insisting:
            _on_each_line(None)
        self.is_pulled, self._first_strike, self._is_insisting = False, None, False

    def wait_a_beat(self) -> None:
        self._next_beat = perf_counter() + _BEAT_SECONDS

    def strikes(self) -> bool:
        """Whether to interrupt now: once, and after the grace, at every line of typed code."""
        if not self.is_pulled:
            return False
        if self._first_strike is None:
            self._first_strike = perf_counter()
            return True
        if not self._is_insisting and perf_counter() > self._first_strike + GRACE_SECONDS:
            self._is_insisting = True
            _on_each_line(_interrupt_typed_line)
        return self._is_insisting

    def on_signal(self, _number: int, frame: FrameType | None) -> None:
        while frame and not frame.f_code.co_filename.startswith(_APPLET_FOLDER):
            if is_typed(frame.f_code.co_filename):
                self.checkpoint()
                return
            frame = frame.f_back

    def checkpoint(self) -> None:
        is_due = perf_counter() >= self._next_beat
        if (is_due or self.is_pulled) and not self._is_beating and _is_within_typed_code():
            if is_due:
                self._beat()
            if self.strikes():
                raise KeyboardInterrupt

    def _beat(self) -> None:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + _HEADROOM)  # typed code may have used it all up
        self._is_beating = True
        began = perf_counter()
        try:
            self._on_beat()
        finally:
            self._is_beating = False
            # Drawing a huge board takes long, and the code should still get most of the time.
            self._next_beat = perf_counter() + max(_BEAT_SECONDS, 3 * (perf_counter() - began))
            sys.setrecursionlimit(limit)


def _is_within_typed_code() -> bool:
    frame: FrameType | None = sys._getframe()
    while frame and not is_typed(frame.f_code.co_filename):
        frame = frame.f_back
    return frame is not None


def _interrupt_typed_line(code: CodeType, _line: int) -> None:
    """No `except` survives this, since its own line is interrupted too."""
    if is_typed(code.co_filename):
        raise KeyboardInterrupt


def _on_each_line(callback: Callable[[CodeType, int], None] | None) -> None:
    monitoring: Any = vars(sys)["monitoring"]  # newer than the oldest Python that pylife supports
    if callback:
        monitoring.use_tool_id(_MONITORING_TOOL, "pylife")
    monitoring.register_callback(_MONITORING_TOOL, monitoring.events.LINE, callback)
    monitoring.set_events(_MONITORING_TOOL, monitoring.events.LINE if callback else 0)
    if not callback:
        monitoring.free_tool_id(_MONITORING_TOOL)
