"""Measurements under Pyodide. They run in the applet's worker, so with its kernel and settings."""

import json
from collections.abc import Callable
from importlib import import_module
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")


def call(name: str, arguments: str) -> str:
    """JSON both ways, which keeps large integers whole."""
    module, function = name.split(".")
    probe = getattr(import_module(f"{__name__}.{module}"), function)
    return json.dumps(probe(*json.loads(arguments)))


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """The milliseconds that it took, and its result."""
    began = perf_counter()
    result = work()
    return (perf_counter() - began) * 1000, result
