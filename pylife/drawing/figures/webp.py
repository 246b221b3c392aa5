"""A looping WebP, put together from still ones.

A browser encodes only stills, and Pillow wants all the frames of an animation at once.
"""

import struct
from collections.abc import Iterator

from pylife.drawing.figures.options import TOO_LARGE_ADVICE, Size
from pylife.formats.listing import check_file_size

_HEADER_BYTES = 12
_IS_ANIMATED, _REPLACES_PIXELS = 0x02, 0x02
_PIXEL_CHUNKS = (b"VP8 ", b"VP8L")


class WebpFile:
    def __init__(self, size: Size, fps: float) -> None:
        self._size, self._fps, self._count = size, fps, 0
        canvas = struct.pack("<I", _IS_ANIMATED) + _numbers(size[0] - 1, size[1] - 1)
        self._data = bytearray(b"WEBP" + _chunk(b"VP8X", canvas) + _chunk(b"ANIM", bytes(6)))

    def add(self, still: bytes, corner: Size = (0, 0), size: Size | None = None) -> None:
        """A part of the picture, whose corner is at even numbers, or else all of it."""
        (left, top), (width, height) = corner, size or self._size
        begins, ends = (round(1000 * count / self._fps) for count in (self._count, self._count + 1))
        place = _numbers(left // 2, top // 2, width - 1, height - 1, ends - begins)
        pixels = b"".join(_chunk(*each) for each in _chunks(still) if each[0] in _PIXEL_CHUNKS)
        self._data += _chunk(b"ANMF", place + bytes([_REPLACES_PIXELS]) + pixels)
        self._count += 1
        check_file_size(len(self._data), TOO_LARGE_ADVICE)

    def finished(self) -> bytes:
        return _chunk(b"RIFF", bytes(self._data))


def _chunks(file: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = _HEADER_BYTES
    while at < len(file):
        kind, length = struct.unpack_from("<4sI", file, at)
        yield kind, file[at + 8 : at + 8 + length]
        at += 8 + length + length % 2


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack("<4sI", kind, len(content)) + content + bytes(len(content) % 2)


def _numbers(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
