"""Documents from text or bytes, for the public functions of the same names."""

import os
import warnings
from collections.abc import Iterable
from typing import SupportsIndex

from pylife import formats
from pylife.core.errors import PatternError
from pylife.library import checks
from pylife.rules.rule import FindFile
from pylife.tree.document import Document

_CALLER = 3  # warnings point at whoever called the public function


def parse(
    data: str | bytes,
    find_rule: FindFile,
    polarity: str | None,
    scale: float | None,
    crop: Iterable[SupportsIndex] | None,
) -> Document:
    box = None if crop is None else checks.box(crop)
    reading = formats.examine(_checked(data), find_rule, polarity=polarity, scale=scale, crop=box)
    if reading.warning:
        advice = " To overrule the guesses, pass crop, scale or polarity." * bool(reading.guess)
        warnings.warn(reading.warning + advice, stacklevel=_CALLER)
    return reading.document


def parse_all(data: str | bytes, find_rule: FindFile) -> list[Document]:
    reading = formats.examine(_checked(data), find_rule)
    if reading.warning:
        warnings.warn(reading.warning, stacklevel=_CALLER)
    documents = []
    for outcome in formats.read_each(data, find_rule) if reading.count > 1 else [reading.document]:
        if isinstance(outcome, PatternError):
            raise outcome
        documents.append(outcome)
    return documents


def _checked(data: str | bytes) -> str | bytes:
    if not isinstance(data, str | bytes | bytearray | memoryview):
        hint = " For a file, use pylife.load(path)." if isinstance(data, os.PathLike) else ""
        raise TypeError(f"parse() takes text or bytes, not {type(data).__name__}.{hint}")
    return data
