"""What the page and Python say to each other.

The page sends `{session, request, command, arguments}` and perhaps some bytes, which become the
argument `data`. It gets back frames (a `Status`, and a `PackedFrame` if the picture changed)
and one reply for each request: `result` or bytes, `error`, or `stopped` if a later command won.

A command is a method marked with `@command`, and nothing else can be called. Its annotations are
its declaration: tests/protocol_types.py turns them into the types that the JavaScript is checked
against. Numbers that can be of any size travel as text, because JavaScript would round them.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

Json: TypeAlias = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., object])

COMMANDS: dict[str, Callable[..., object]] = {}
"""Those of the modules imported so far. The word before the dot says which part has the method."""


class Request(NamedTuple):
    """Who waits for a reply. The page does not pass this argument; the receiver adds it."""

    session: int
    number: int


def command(name: str) -> Callable[[Method], Method]:
    def declare(method: Method) -> Method:
        COMMANDS[name] = method
        return method

    return declare
