"""Interrupting console code, to show its progress and to stop it.

A worker receives no messages while Python is busy. So, for as long as console code runs,
static/worker/console.js sends Python a signal many times a second. Each is a chance to show
progress, to ask whether Stop was pressed, and to raise KeyboardInterrupt. A signal that arrives
inside the applet's own code is ignored; slow code there calls `checkpoint` at safe points.
"""

import os
import sys
from collections.abc import Callable
from time import perf_counter
from types import CodeType, FrameType
from typing import Any

TYPED_FILE_PREFIX = "<console-"
GRACE_SECONDS = 0.7
"""How long interrupted code has for cleaning up, before every line of it is interrupted."""

_POLL_SECONDS = 0.06
_EXTRA_RECURSION = 1000
_APPLET_FOLDER = os.path.dirname(os.path.dirname(__file__))
_MONITORING_TOOL = 4


def is_typed(filename: str) -> bool:
    return filename.startswith(TYPED_FILE_PREFIX)


class Interrupter:
    """Calls `on_poll` now and then from within typed code, and raises KeyboardInterrupt there
    after `request_stop`."""

    def __init__(self, on_poll: Callable[[], None]) -> None:
        self._on_poll = on_poll
        self._next_poll = 0.0
        self._is_polling = False
        self.is_stopping = False
        self._first_interrupt: float | None = None
        self._is_forcing = False

    def request_stop(self) -> None:
        self.is_stopping = True

    def reset(self) -> None:
        if self._is_forcing:
            _on_each_line(None)
        self.is_stopping, self._first_interrupt, self._is_forcing = False, None, False

    def postpone_poll(self) -> None:
        self._next_poll = perf_counter() + _POLL_SECONDS

    def should_interrupt(self) -> bool:
        """True once after a request to stop, and then always once the grace period is over."""
        if not self.is_stopping:
            return False
        if self._first_interrupt is None:
            self._first_interrupt = perf_counter()
            return True
        if not self._is_forcing and perf_counter() > self._first_interrupt + GRACE_SECONDS:
            self._is_forcing = True
            _on_each_line(_interrupt_typed_line)
        return self._is_forcing

    def on_signal(self, _number: int, frame: FrameType | None) -> None:
        while frame and not frame.f_code.co_filename.startswith(_APPLET_FOLDER):
            if is_typed(frame.f_code.co_filename):
                self.checkpoint()
                return
            frame = frame.f_back

    def checkpoint(self) -> None:
        is_due = perf_counter() >= self._next_poll
        if (is_due or self.is_stopping) and not self._is_polling and _is_within_typed_code():
            if is_due:
                self._poll()
            if self.should_interrupt():
                raise KeyboardInterrupt

    def _poll(self) -> None:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + _EXTRA_RECURSION)  # typed code may have used it all up
        self._is_polling = True
        began = perf_counter()
        try:
            self._on_poll()
        finally:
            self._is_polling = False
            # Drawing a huge board takes long, and the code should still get most of the time.
            self._next_poll = perf_counter() + max(_POLL_SECONDS, 3 * (perf_counter() - began))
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
