"""Work for a new page's first idle moment, so that the user's first jump finds things ready.

A browser compiles WebAssembly quickly at first, and well only once it has seen it run. Pyodide too
is slow the first time that it does anything. So an applet that nobody sees runs a small soup.
"""

from pylife.applet.model.memory import Memory
from pylife.applet.protocol import Json
from pylife.applet.session import Session
from pylife.core.tasks import Task

_COMMANDS: list[tuple[str, Json]] = [
    ("view.set_zoom", {"zoom": 2}),
    ("edit.fill", {"density": 0.375}),
    ("view.set_zoom", {"zoom": -2}),
    ("time.go_to", {"generation": "2^6"}),
    ("time.go_to", {"generation": "2^11"}),
]


def warm_up(memory: Memory) -> Task[None]:
    session = Session(memory)
    for request, (command, arguments) in enumerate(_COMMANDS, 1):
        session.receive(request, command, arguments)
        while session.needs_a_turn:
            session.work()
            list(session.messages())
            yield 0
