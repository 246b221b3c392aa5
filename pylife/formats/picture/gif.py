"""The blocks of a GIF file. The compressed pixels inside them are the codec's business."""

import struct
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.formats.picture.codec import codec, cut_off, damaged, unpacked
from pylife.formats.picture.raster import (
    BLACK,
    SHADES,
    TRANSPARENT,
    Decoding,
    Raster,
    check_size,
    shades_in,
)
from pylife.tree import Box

SIGNATURE = b"GIF8"
MOST_PIXELS_A_SIDE = 0xFFFF

_EXTENSION, _IMAGE, _TRAILER = b"!", b",", b";"
_CONTROL, _COMMENT = b"\xf9", b"\xfe"
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_HAS_PALETTE, _EIGHT_BITS, _INTERLACED, _STAYS_ON_SCREEN = 0x80, 0x70, 0x40, 0x04
_MOST_BLOCKS = 1_000_000


class _Frame(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    interlaced: bool
    palette: bytes
    transparent: int | None
    packed: bytes


class _File:
    """A GIF, walked to its end: the screen, the first frame and the comments."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0
        self.width, self.height, flags, self.background = struct.unpack("<6xHHBBx", self._take(13))
        check_size(self.width, self.height)
        self.palette = self._palette(flags)
        self.comments: list[bytes] = []
        self._transparent: int | None = None
        self._blocks = 0
        first = None
        while (mark := self._take(1)) != _TRAILER:
            self._count_block()
            if mark == _IMAGE:
                frame = self._frame()
                first = first or frame
            elif mark == _EXTENSION:
                self._extension()
            elif mark != b"\0":  # some writers pad between blocks
                raise damaged("GIF", "it has a block of no known kind")
        if first is None or not first.width * first.height:
            raise damaged("GIF", "it holds no image")
        self.frame = first

    def _take(self, count: int) -> bytes:
        self._at += count
        if self._at > len(self._data):
            raise cut_off("GIF")
        return self._data[self._at - count : self._at]

    def _count_block(self) -> None:
        self._blocks += 1
        if self._blocks > _MOST_BLOCKS:
            raise PatternError(f"The GIF picture has over {_MOST_BLOCKS:,} blocks, the limit.")

    def _palette(self, flags: int) -> bytes:
        return self._take(6 << flags % 8) if flags & _HAS_PALETTE else b""

    def _content(self) -> bytes:
        parts = []
        while size := self._take(1)[0]:
            self._count_block()
            parts.append(self._take(size))
        return b"".join(parts)

    def _extension(self) -> None:
        label, content = self._take(1), self._content()
        if label == _COMMENT:
            self.comments.append(content)
        elif label == _CONTROL and len(content) == 4:
            self._transparent = content[3] if content[0] & 1 else None

    def _frame(self) -> _Frame:
        left, top, width, height, flags = struct.unpack("<HHHHB", self._take(9))
        palette = self._palette(flags) or self.palette
        start = self._at
        if not 2 <= self._take(1)[0] <= 8:
            raise damaged("GIF", "its pixels cannot be unpacked")
        self._content()
        interlaced, packed = bool(flags & _INTERLACED), self._data[start : self._at]
        return _Frame(left, top, width, height, interlaced, palette, self._transparent, packed)


def comments(data: bytes) -> list[bytes]:
    return _File(data).comments


def read(data: bytes, decoding: Decoding = SHADES) -> Raster:
    """The first frame."""
    file = _File(data)
    frame = file.frame
    width = max(file.width, frame.left + frame.width)
    height = max(file.height, frame.top + frame.height)
    check_size(width, height)
    raster = _pixels(frame, decoding)
    if (raster.width, raster.height) != (width, height):
        fill = bytes([_surround(file, raster) if decoding is SHADES else 0])
        rows = [(fill * frame.left + raster.row(y)).ljust(width, fill) for y in range(frame.height)]
        pixels = (fill * (width * frame.top) + b"".join(rows)).ljust(width * height, fill)
        raster = Raster(width, height, pixels)
    return raster


def _pixels(frame: _Frame, decoding: Decoding) -> Raster:
    width, height = frame.width, frame.height
    alone = _screen(width, height, b"") + _image(0, width, height, frame.packed) + _TRAILER
    alphas = b"" if frame.transparent is None else b"\xff" * frame.transparent + b"\0"
    table = decoding.of_palette((frame.palette or bytes(3) + b"\xff" * 3).ljust(768, b"\0"), alphas)
    raster = Raster(width, height, unpacked("GIF", codec().gif_indices, alone).translate(table))
    if not frame.interlaced:
        return raster
    places = [y for at, step in ((0, 8), (4, 8), (2, 4), (1, 2)) for y in range(at, height, step)]
    return Raster.of_rows([raster.row(y) for y in sorted(range(height), key=places.__getitem__)])


def _surround(file: _File, frame: Raster) -> int:
    """The shade round a small frame. Few writers set the background, so it is the last resort."""
    shades, rim = shades_in(frame.pixels), shades_in(frame.rim())
    if TRANSPARENT in shades:
        return TRANSPARENT
    if len(rim) == 1 < len(shades):
        return rim.pop()
    return SHADES.of_palette(file.palette)[file.background] if file.palette else BLACK


def check_fits(width: int, height: int) -> None:
    check_size(width, height)
    if max(width, height) > MOST_PIXELS_A_SIDE:
        raise PatternError(
            f"A GIF of {width:,} × {height:,} pixels is too large: "
            f"the limit is {MOST_PIXELS_A_SIDE:,} pixels a side."
        )


def write(raster: Raster, palette: bytes, comment: bytes) -> bytes:
    return _opening(raster, palette, comment) + _packed(raster, palette) + _TRAILER


class Film:
    """A looping GIF, made a frame at a time. A frame holds only the rows that changed."""

    def __init__(self, first: Raster, palette: bytes, comment: bytes, hundredths: int) -> None:
        self._control = struct.pack("<2sBBHxx", b"!\xf9", 4, _STAYS_ON_SCREEN, hundredths)
        self._shown, self._palette, self._first_palette = first, palette, palette
        self._data = bytearray(_opening(first, palette, comment, _LOOP_FOR_EVER))
        self._data += self._control + _packed(first, palette)

    def __len__(self) -> int:
        return len(self._data)

    def add(self, frame: Raster, palette: bytes | None = None) -> None:
        """Without a `palette`, it has the first frame's."""
        palette, rows = palette or self._first_palette, range(frame.height)
        changed = [y for y in rows if frame.row(y) != self._shown.row(y)] or [0]
        top, last = (changed[0], changed[-1]) if palette == self._palette else (0, rows[-1])
        strip = frame.cropped(Box(0, top, frame.width, last + 1 - top))
        self._data += self._control + _packed(strip, palette, top, palette != self._first_palette)
        self._shown, self._palette = frame, palette

    def finished(self) -> bytes:
        return bytes(self._data + _TRAILER)


def _opening(raster: Raster, palette: bytes, comment: bytes, looping: bytes = b"") -> bytes:
    check_fits(raster.width, raster.height)
    parts = (comment[at : at + 255] for at in range(0, len(comment), 255))
    blocks = b"".join(bytes([len(part)]) + part for part in parts) + b"\0"
    screen = _screen(raster.width, raster.height, palette)
    return screen + looping + (_EXTENSION + _COMMENT + blocks if comment else b"")


def _screen(width: int, height: int, palette: bytes) -> bytes:
    flags = _EIGHT_BITS | _palette_flags(palette) if palette else 0
    return struct.pack("<6sHHBxx", b"GIF89a", width, height, flags) + palette


def _palette_flags(palette: bytes) -> int:
    """It has from 4 to 256 colours, a power of two."""
    return _HAS_PALETTE | (len(palette) // 3).bit_length() - 2


def _packed(raster: Raster, palette: bytes, top: int = 0, is_own_palette: bool = False) -> bytes:
    packed = _File(codec().gif_of(raster, len(palette) // 3)).frame.packed
    return _image(top, raster.width, raster.height, packed, palette if is_own_palette else b"")


def _image(top: int, width: int, height: int, packed: bytes, palette: bytes = b"") -> bytes:
    flags = _palette_flags(palette) if palette else 0
    return _IMAGE + struct.pack("<HHHHB", 0, top, width, height, flags) + palette + packed
