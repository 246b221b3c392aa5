"""The Python console. There is one for a page, and `board` belongs to the applet last typed in.

Typed code runs in asyncio tasks, between the applets' turns. The page sends "console.open",
"console.run", "console.complete" and "console.stop". Beside their replies it gets `news`: the
latest output, and whether any task is still `busy`. docs/console.md has the user's side of it.
"""

import asyncio
import gc
import json
import signal
import time
from typing import Any, Protocol, TypedDict

from pylife.applet.console.board import BoardVariable
from pylife.applet.console.output import Kind, Output
from pylife.applet.console.shell import Shell, explain
from pylife.applet.console.stop import Brake
from pylife.applet.host import Host
from pylife.applet.protocol import COMMANDS, Json, Request, command
from pylife.engines import use_pool

_STOPS = KeyboardInterrupt, asyncio.CancelledError
_NAP_SECONDS = 0.05


class Completions(TypedDict):
    word: str
    found: list[str]


class Worker(Protocol):
    """What static/worker/console.js does for the console."""

    def wake(self) -> None:
        """Calls `give_way` and `resume` round each turn of the applets, until `resume` is false."""

    def is_revoked(self, permit: str) -> bool:
        """Whether the page has withdrawn a command's permit to run."""


class Console:
    def __init__(self, host: Host, toolkit: Any, namespace: dict[str, Any], worker: Worker) -> None:
        self._host, self._namespace, self._worker = host, namespace, worker
        self._session, self._permit = 0, ""
        self.signal = int(signal.SIGUSR1)
        self._board: BoardVariable | None = None
        self._is_awake = False
        self._sleepers = 0
        self._output = Output()
        self._brake = Brake(self._beat)
        signal.signal(self.signal, self._brake.on_signal)
        self._shell = Shell(toolkit, namespace, self._write)
        self._loop = asyncio.get_event_loop()
        self._loop.set_exception_handler(self._report_stray)
        # Without these, Pyodide's loop hands both to JavaScript, where they would end the worker.
        vars(self._loop).update(_keyboard_interrupt_handler=bool, _system_exit_handler=bool)
        use_pool(host.memory.pool)
        host.memory.pool.between_slices = lambda _: self._brake.checkpoint()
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
        if self._is_awake:
            self._brake.pull()

    def give_way(self) -> None:
        """The applets are about to have a turn."""
        gc.disable()
        if self._board:
            self._board.commit()

    def resume(self) -> bool:
        """The applets have had their turn. Tells whether any console code has yet to end."""
        tasks = asyncio.all_tasks(self._loop)
        if self._session not in self._host.sessions:
            self._brake.pull()
        # A sleeper is about to interrupt itself, which is cleaner than having its nap cancelled.
        if not self._sleepers and self._brake.strikes():
            for task in tasks:
                task.cancel()
        if self._board:
            self._board.refresh()
        if tasks:
            gc.enable()  # unlike the applets, typed code makes cycles
            self._brake.wait_a_beat()
        else:
            self._fall_asleep()
        self._tell()
        return self._is_awake

    @command("console.run")
    def _start(self, request: Request, source: str, permit: str) -> asyncio.Task[None]:
        self._session, self._permit = request.session, permit
        self._board = board = BoardVariable(self._namespace, self._host.sessions[request.session])
        self._wake()
        task = self._loop.create_task(self._run(source))
        task.add_done_callback(lambda _: self._finish(request, board))
        return task

    async def _run(self, source: str) -> None:
        try:
            if (value := await self._shell.run(source)) is not None:
                self._output.write("value", f"{value}\n")
        except SystemExit as leaving:
            reason = f"{leaving.code}\n" if isinstance(leaving.code, str) else ""
            self._output.write("note", f"{reason}The code has exited. The console stays open.\n")
        except BaseException as error:
            self._report(error)

    def _finish(self, request: Request, board: BoardVariable) -> None:
        if complaint := board.settle():
            self._output.write("error", f"{complaint}\n")
        if not asyncio.all_tasks(self._loop):
            self._fall_asleep()
        self._tell()
        self._reply(request, None)

    def _reply(self, request: Request, result: object) -> None:
        self._host.announce(request.session, {"request": request.number, "result": result})

    @command("console.complete")
    def _complete(self, request: Request, line: str) -> Completions:
        if not self._is_awake:
            BoardVariable(self._namespace, self._host.sessions[request.session])
        try:
            word, found = self._shell.complete(line)
        except Exception:  # an object's own __dir__ or __getattr__ may fail
            word, found = "", []
        return {"word": word, "found": found}

    def _wake(self) -> None:
        self._is_awake = True
        self._worker.wake()

    def _fall_asleep(self) -> None:
        if self._brake.is_pulled:
            self._output.write("note", "Stopped. Your variables and the undo history are kept.\n")
        self._is_awake, self._board = False, None
        self._brake.release()
        self._host.share_memory()  # the engines of rules that only typed code used can go
        gc.disable()

    def _beat(self) -> None:
        if self._board:
            self._board.commit()
        self._tell()
        if not self._brake.is_pulled and self._worker.is_revoked(self._permit):
            self._brake.pull()

    def _tell(self) -> None:
        """Even without output this is a sign of life, so the page does not think Python stuck."""
        news = {"output": self._output.take(), "busy": self._is_awake}
        self._host.announce(self._session, {"news": news})

    def _write(self, kind: Kind, text: str) -> None:
        self._output.write(kind, text)
        if not self._is_awake:
            self._wake()
        self._brake.checkpoint()

    def _report(self, error: BaseException) -> None:
        if not (self._brake.is_pulled and isinstance(error, _STOPS)):
            self._write("error", explain(error))

    def _report_stray(self, _loop: object, context: Json) -> None:
        """An error in a task or a callback that nothing waits for."""
        error = context.get("exception")
        if isinstance(error, Exception):
            self._report(error)

    def _sleep(self, seconds: float) -> None:
        """time.sleep in naps, since in some browsers nothing can wake it."""
        end = time.monotonic() + seconds
        self._sleepers += 1
        try:
            while True:
                self._real_sleep(min(seconds, _NAP_SECONDS))
                self._brake.checkpoint()
                if (seconds := end - time.monotonic()) <= 0:
                    return
        finally:
            self._sleepers -= 1
