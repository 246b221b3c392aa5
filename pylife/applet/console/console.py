"""The Python console. There is one for a page, and `board` belongs to the applet last typed in.

Typed code runs in asyncio tasks, between the applets' turns. The page sends "console.open",
"console.run", "console.complete" and "console.stop". Beside their replies it gets `news`: the
latest output, perhaps a `png`, and whether any task is still `busy`. docs/console.md has the user's
side of it.
"""

import asyncio
import binascii
import gc
import json
import signal
import time
from typing import Any, Protocol, TypedDict

from pylife.applet.console.board import BoardVariable
from pylife.applet.console.output import Kind, Output
from pylife.applet.console.shell import Shell, format_error
from pylife.applet.console.stop import Interrupter
from pylife.applet.host import Host
from pylife.applet.protocol import COMMANDS, Json, Request, command
from pylife.engines import use_pool
from pylife.library.rule_files import use_rule_files

_STOPS = KeyboardInterrupt, asyncio.CancelledError
_SLEEP_PIECE_SECONDS = 0.05


class Completions(TypedDict):
    word: str
    found: list[str]


class ConsoleDriver(Protocol):
    """What static/worker/console.js does for the console."""

    def start_turns(self) -> None:
        """Calls `before_turn` and `after_turn` round the applets' turns, until the code ends."""

    def is_revoked(self, token: str) -> bool:
        """Whether the page has revoked a command's cancellation token, as Stop does."""


class Console:
    def __init__(
        self, host: Host, pyodide_console: Any, namespace: dict[str, Any], driver: ConsoleDriver
    ) -> None:
        self._host, self._namespace, self._driver = host, namespace, driver
        self._session, self._token = 0, ""
        self.signal = int(signal.SIGUSR1)
        self._board: BoardVariable | None = None
        self._is_busy = False
        self._sleeping_calls = 0
        self._output = Output()
        self._interrupter = Interrupter(self._poll)
        signal.signal(self.signal, self._interrupter.on_signal)
        self._shell = Shell(pyodide_console, namespace, self._write, self._show_png)
        self._loop = asyncio.get_event_loop()
        self._loop.set_exception_handler(self._report_unhandled)
        # Without these, Pyodide's loop hands both to JavaScript, where they would end the worker.
        vars(self._loop).update(_keyboard_interrupt_handler=bool, _system_exit_handler=bool)
        use_pool(host.memory.pool)
        host.memory.pool.between_slices = lambda _: self._interrupter.checkpoint()
        self._real_sleep, time.sleep = time.sleep, self._sleep  # type: ignore[assignment]

    def receive(self, message: str) -> None:
        fields = json.loads(message)
        request = Request(fields["session"], fields["request"])
        if request.session in self._host.sessions:
            result = COMMANDS[fields["command"]](self, request, **fields["arguments"])
            if not isinstance(result, asyncio.Task):
                self._reply(request, result)

    @command("console.open")
    def _open(self, request: Request) -> None:
        """The worker has loaded the console by the time that this is answered."""

    @command("console.stop")
    def _stop(self, request: Request) -> None:
        if self._is_busy:
            self._interrupter.request_stop()

    def before_turn(self) -> None:
        """Puts what the code has assigned on the board, before the applets' commands run."""
        gc.disable()
        if self._board:
            self._board.commit()

    def after_turn(self) -> bool:
        """Brings `board` up to date, and returns whether any console code is still running."""
        tasks = asyncio.all_tasks(self._loop)
        if self._session not in self._host.sessions:
            self._interrupter.request_stop()
        # Code in time.sleep is about to raise KeyboardInterrupt, which is cleaner than cancelling.
        if not self._sleeping_calls and self._interrupter.should_interrupt():
            for task in tasks:
                task.cancel()
        if self._board:
            self._board.refresh()
        if tasks:
            gc.enable()  # unlike the applets, typed code makes cycles
            self._interrupter.postpone_poll()
        else:
            self._become_idle()
        self._send_news()
        return self._is_busy

    @command("console.run")
    def _start(self, request: Request, source: str, token: str) -> asyncio.Task[None]:
        self._session, self._token = request.session, token
        self._board = board = BoardVariable(self._namespace, self._host.sessions[request.session])
        use_rule_files(self._host.sessions[request.session].board.rule_files.find)
        self._become_busy()
        task = self._loop.create_task(self._run(source))
        task.add_done_callback(lambda _: self._finish(request, board))
        return task

    async def _run(self, source: str) -> None:
        try:
            if (value := await self._shell.run(source)) is not None:
                self._output.write("value", f"{value}\n")
        except SystemExit as exiting:
            reason = f"{exiting.code}\n" if isinstance(exiting.code, str) else ""
            self._output.write("note", f"{reason}The code has exited. The console stays open.\n")
        except BaseException as error:
            self._report(error)

    def _finish(self, request: Request, board: BoardVariable) -> None:
        if problem := board.settle():
            self._output.write("error", f"{problem}\n")
        if not asyncio.all_tasks(self._loop):
            self._become_idle()
        self._send_news()
        self._reply(request, None)

    def _reply(self, request: Request, result: object) -> None:
        self._host.announce(request.session, {"request": request.number, "result": result})

    @command("console.complete")
    def _complete(self, request: Request, line: str) -> Completions:
        if not self._is_busy:
            BoardVariable(self._namespace, self._host.sessions[request.session])
        try:
            word, found = self._shell.complete(line)
        except Exception:  # an object's own __dir__ or __getattr__ may fail
            word, found = "", []
        return {"word": word, "found": found}

    def _become_busy(self) -> None:
        if not self._is_busy:
            self._is_busy = True
            self._driver.start_turns()

    def _become_idle(self) -> None:
        if self._interrupter.is_stopping:
            self._output.write("note", "Stopped. Your variables and the undo history are kept.\n")
        self._is_busy, self._board = False, None
        self._interrupter.reset()
        self._host.share_memory()  # the engines of rules that only typed code used can go
        gc.disable()

    def _poll(self) -> None:
        if self._board:
            self._board.commit()
        self._send_news()
        if not self._interrupter.is_stopping and self._driver.is_revoked(self._token):
            self._interrupter.request_stop()

    def _send_news(self, **more: str) -> None:
        """Sent even without output, so that the page knows that Python has not hung."""
        news = {"output": self._output.take(), "busy": self._is_busy, **more}
        self._host.announce(self._session, {"news": news})

    def _show_png(self, png: bytes | None) -> None:
        if isinstance(png, bytes):
            self._send_news(png=binascii.b2a_base64(png, newline=False).decode())

    def _write(self, kind: Kind, text: str) -> None:
        self._output.write(kind, text)
        self._become_busy()
        self._interrupter.checkpoint()

    def _report(self, error: BaseException) -> None:
        if not (self._interrupter.is_stopping and isinstance(error, _STOPS)):
            # The indented lines have markers under the code, so the page must not wrap them.
            for line in format_error(error).splitlines(keepends=True):
                self._output.write("traceback" if line.startswith("  ") else "error", line)
            self._become_busy()

    def _report_unhandled(self, _loop: object, context: Json) -> None:
        """An error in a task or a callback that nothing waits for."""
        error = context.get("exception")
        if isinstance(error, Exception):
            self._report(error)

    def _sleep(self, seconds: float) -> None:
        """time.sleep in short pieces, since in some browsers it cannot be interrupted."""
        end = time.monotonic() + seconds
        self._sleeping_calls += 1
        try:
            while True:
                self._real_sleep(min(seconds, _SLEEP_PIECE_SECONDS))
                self._interrupter.checkpoint()
                if (seconds := end - time.monotonic()) <= 0:
                    return
        finally:
            self._sleeping_calls -= 1
