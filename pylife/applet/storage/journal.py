"""The undo history, handed to the page bit by bit, so that it outlives the worker.

The parts are pickles from one `Pickler`, whose memo makes each hold only what is new: an edit costs
the squares that it changed, and running costs nothing. They stay in the page's memory and go back
only to the same build, so they are no stored format.
"""

import binascii
import io
import json
import math
import zlib
from _pickle import Pickler, Unpickler  # `pickle` would add its Python twins to the first load
from itertools import takewhile
from typing import TypedDict

from pylife.applet.model.board import History, State
from pylife.core.tasks import Task

_BYTES_PER_SLICE = 1 << 17


class JournalPart(TypedDict):
    text: str
    isFirst: bool
    """It replaces all the earlier parts."""


class Journal:
    """When it is full, it starts again with the steps nearest to the present that fill half."""

    def __init__(self) -> None:
        self._stream: _Stream | None = None
        self._too_far: dict[int, State] = {}
        """By id, the states that did not fit. The steps beyond them are left out too."""

    def next_part(self, history: History, limit: int) -> Task[JournalPart | None]:
        """What has changed since the last part. All the parts unpack to about `limit` bytes."""
        present = {id(state) for state in history.states}
        self._too_far = {key: state for key, state in self._too_far.items() if key in present}
        stream, self._stream = self._stream, None  # if this fails, the next part is a first one
        if stream and stream.is_at(self._within_reach(history)):
            self._stream = stream
            return None
        is_first = False
        if not (stream and stream.has_room(limit)) or (
            yield from stream.add(self._within_reach(history), limit)
        ):
            is_first, stream = True, (yield from self._new_stream(history, limit // 2))
        text = yield from stream.take()
        self._stream = stream
        return {"text": text, "isFirst": is_first}

    def _new_stream(self, history: History, limit: int) -> Task["_Stream"]:
        stream = _Stream()
        while misfit := (yield from stream.add(self._within_reach(history), limit)):
            self._too_far[id(misfit)], stream = misfit, _Stream()
        return stream

    def _within_reach(self, history: History) -> History:
        undos = takewhile(lambda undo: id(undo.state) not in self._too_far, history.undos[::-1])
        redos = takewhile(lambda state: id(state) not in self._too_far, history.redos[::-1])
        return history._replace(undos=tuple(undos)[::-1], redos=tuple(redos)[::-1])


def read(parts: bytes) -> History:
    """The latest history in a JSON list of the parts' texts."""
    data = b"".join(zlib.decompress(binascii.a2b_base64(text)) for text in json.loads(parts))
    file = io.BytesIO(data)
    unpickler = Unpickler(file)
    history: History = unpickler.load()
    while file.tell() < len(data):
        history = unpickler.load()
    return history


class _Full(Exception):
    pass


class _BoundedFile:
    def __init__(self) -> None:
        self.unread = bytearray()
        self.size, self.limit = 0, 0.0

    def write(self, data: bytes) -> None:
        self.size += len(data)
        if self.size > self.limit:
            raise _Full
        self.unread += data


class _Stream:
    """A first part and those that follow it."""

    def __init__(self) -> None:
        self._file = _BoundedFile()
        self._pickler = Pickler(self._file)
        self._written: set[int] = set()
        """The ids of states, which the pickler's memo keeps alive."""
        self._latest: object = None

    def is_at(self, history: History) -> bool:
        return self._latest == _outline(history)

    def has_room(self, limit: int) -> bool:
        return self._file.size < limit

    def add(self, history: History, limit: int) -> Task[State | None]:
        """The result is the first state that does not fit, after which the stream is useless."""
        self._file.limit = limit
        for state in history.states:
            if id(state) not in self._written:
                try:
                    self._pickler.dump(state)
                except (_Full, RecursionError):
                    return state
                self._written.add(id(state))
                yield 0
        self._file.limit = math.inf
        self._pickler.dump(history)
        self._latest = _outline(history)
        return None

    def take(self) -> Task[str]:
        """What has been added since the last time."""
        data, self._file.unread = self._file.unread, bytearray()
        packer, packed = zlib.compressobj(1), []
        for start in range(0, len(data), _BYTES_PER_SLICE):
            packed.append(packer.compress(data[start : start + _BYTES_PER_SLICE]))
            yield 0
        return binascii.b2a_base64(b"".join(packed) + packer.flush(), newline=False).decode()


def _outline(history: History) -> object:
    """Quick to compare, as the states themselves are not."""
    return list(map(id, history.states)), len(history.undos), history.is_travelling
