"""Writes static/applet/protocol.d.ts, the commands' types for JavaScript, from their Python."""

import asyncio
import inspect
import pkgutil
import types
import typing
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import pylife.applet
from pylife.applet.jobs import Job
from pylife.applet.protocol import COMMANDS, Request
from pylife.applet.session import Status
from pylife.drawing.packing import PackedFrame

TARGET = Path(__file__).parent.parent / "static/applet/protocol.d.ts"
SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Uint8Array<ArrayBuffer>",
    types.NoneType: "null",
    None: "null",
}
ENDING = """
export type Command = keyof Commands;
export type Input<Name extends Command> = Commands[Name]["input"];
export type Arguments<Name extends Command> = NonNullable<Input<Name>[0]>;
export type Result<Name extends Command> = Commands[Name]["result"];
/** A command and its input, as one list. */
export type Call<Name extends Command> = { [Each in Name]: [Each, ...Input<Each>] }[Name];
"""


class Declarations:
    def __init__(self):
        self.interfaces = {}
        self.classes = {}

    def type_of(self, hint):
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if hint in SIMPLE:
            return SIMPLE[hint]
        if typing.is_typeddict(hint):
            return self.interface(hint)
        if origin in (Job, asyncio.Task):
            return self.type_of(arguments[0])
        if origin in (typing.Union, types.UnionType):
            return " | ".join(dict.fromkeys(map(self.type_of, arguments)))
        if origin is typing.Literal:
            return " | ".join(f'"{value}"' for value in arguments)
        if origin is dict:
            return (
                "any"
                if arguments[1] is typing.Any
                else f"Record<string, {self.type_of(arguments[1])}>"
            )
        if origin in (list, tuple, Sequence):
            items = dict.fromkeys(self.type_of(each) for each in arguments if each is not ...)
            return f"Array<{' | '.join(items)}>"
        if hasattr(hint, "_fields"):  # JSON makes a list of a named tuple
            return self.type_of(tuple[*typing.get_type_hints(hint).values()])
        raise TypeError(f"{hint} cannot be sent between the page and Python")

    def interface(self, record):
        name = record.__name__
        if self.classes.setdefault(name, record) is not record:
            raise TypeError(f"two messages are called {name}")
        fields = self.fields(typing.get_type_hints(record), record.__optional_keys__)
        self.interfaces[name] = f"export interface {name} {fields}"
        return name

    def fields(self, hints, optional):
        listed = (f"{key}{'?' * (key in optional)}: {self.type_of(hints[key])}" for key in hints)
        return f"{{ {'; '.join(listed)} }}" if hints else "Record<string, never>"

    def command(self, name, method):
        hints = {
            key: each for key, each in typing.get_type_hints(method).items() if each != Request
        }
        result, data = hints.pop("return"), hints.pop("data", None)
        parameters = inspect.signature(method).parameters
        optional = {key for key in hints if parameters[key].default is not inspect.Parameter.empty}
        may_omit = not data and optional == set(hints)
        arguments = f"args{'?' * may_omit}: {self.fields(hints, optional)}"
        given = f"{arguments}, data: Uint8Array" if data else arguments
        return f'  "{name}": {{ input: [{given}]; result: {self.type_of(result)} }};'


def declarations():
    for module in pkgutil.walk_packages(pylife.applet.__path__, "pylife.applet."):
        if module.name != "pylife.applet.browser":  # it imports only in Pyodide
            import_module(module.name)
    found = Declarations()
    commands = [found.command(name, method) for name, method in sorted(COMMANDS.items())]
    for frame_part in (Status, PackedFrame):
        found.interface(frame_part)
    lines = [*found.interfaces.values(), "export interface Commands {", *commands, "}", ENDING]
    return "\n".join(["// Written by `python -m tests.protocol_types`.", *lines])


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8")
