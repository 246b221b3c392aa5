"""The chunks of a PNG file. Undoing the filters on its rows is the codec's business."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pylife.core.errors import PatternError
from pylife.core.limits import MEGABYTE
from pylife.formats.picture.codec import codec, cut_off, damaged, unpacked
from pylife.formats.picture.raster import SHADES, Decoding, Raster, check_size

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_GREY, _RGB, _INDEXED, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _INDEXED: 1, _GREY_ALPHA: 2, _RGBA: 4}
_DEPTHS = {_GREY: (1, 2, 4, 8, 16), _INDEXED: (1, 2, 4, 8)}
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)
_COMMENT = b"Comment\0"
_MOST_CHUNKS = 500_000

Chunks = dict[bytes, list[bytes]]


class _Header(NamedTuple):
    width: int
    height: int
    depth: int
    colours: int

    @property
    def filtered_size(self) -> int:
        bits = self.width * self.depth * _CHANNELS[self.colours]
        return self.height * (1 + (bits + 7) // 8)

    def file(self, *chunks: bytes) -> bytes:
        header = _chunk(b"IHDR", struct.pack(">IIBBxxx", *self))
        return b"".join((SIGNATURE, header, *chunks, _chunk(b"IEND", b"")))


def comments(data: bytes) -> list[bytes]:
    _header(data)
    return list(_comments(_chunks(data)))


def read(data: bytes, decoding: Decoding = SHADES) -> Raster:
    header, interlaced = _header(data)
    chunks = _chunks(data)
    packed = b"".join(chunks[b"IDAT"])
    if interlaced:
        pixels = _deinterlaced(header, packed, chunks, decoding)
    else:
        for _ in _inflated(packed, header.filtered_size):
            pass  # only to find damage, and excess that a codec would unpack in full
        pixels = _pixels(header, packed, chunks, decoding)
    return Raster(header.width, header.height, pixels)


def _header(data: bytes) -> tuple[_Header, bool]:
    if len(data) < 29:
        raise cut_off("PNG")
    if not data.startswith(SIGNATURE + b"\0\0\0\x0dIHDR"):
        raise damaged("PNG", "its header is missing")
    header = _Header(*struct.unpack_from(">IIBB", data, 16))
    check_size(header.width, header.height)
    known = header.colours in _CHANNELS and header.depth in _DEPTHS.get(header.colours, (8, 16))
    if not (known and header.width and header.height and data[26:29] in (b"\0\0\0", b"\0\0\1")):
        raise damaged("PNG", "its header makes no sense")
    return header, bool(data[28])


def _chunks(data: bytes) -> Chunks:
    chunks: Chunks = defaultdict(list)
    at = len(SIGNATURE)
    for _ in range(_MOST_CHUNKS):
        end = at + 12 + int.from_bytes(data[at : at + 4])
        if end > len(data):
            raise cut_off("PNG")
        kind, content = data[at + 4 : at + 8], data[at + 8 : end - 4]
        if _checksum(kind, content) != data[end - 4 : end]:
            raise damaged("PNG", "a checksum is wrong")
        if kind == b"IEND":
            return chunks
        chunks[kind].append(content)
        at = end
    raise PatternError(f"The PNG picture has over {_MOST_CHUNKS:,} chunks, the limit.")


def _inflated(packed: bytes, size: int) -> Iterator[bytes]:
    """The rows, still filtered, in pieces. They must come to `size` bytes."""
    inflater = zlib.decompressobj()
    for at in range(0, len(packed), 1 << 12):
        try:
            piece = inflater.decompress(packed[at : at + (1 << 12)])
        except zlib.error:
            raise damaged("PNG", "its pixels cannot be unpacked") from None
        size -= len(piece)
        yield piece
        if size < 0 or inflater.eof:
            break
    if size or not inflater.eof:
        raise damaged("PNG", "its pixels do not match its size")


def _deinterlaced(header: _Header, packed: bytes, chunks: Chunks, decoding: Decoding) -> bytes:
    """An interlaced picture, read as seven plain ones: fast-png garbles it below 8 bits deep."""
    width, height = header.width, header.height
    passes = [
        (
            header._replace(width=len(range(x, width, dx)), height=len(range(y, height, dy))),
            x,
            y,
            dx,
            dy,
        )
        for x, y, dx, dy in _ADAM7
        if x < width and y < height
    ]
    filtered = memoryview(b"".join(_inflated(packed, sum(p[0].filtered_size for p in passes))))
    pixels = bytearray(width * height)
    for part, left, top, dx, dy in passes:
        stored = zlib.compress(filtered[: part.filtered_size], 0)
        filtered = filtered[part.filtered_size :]
        raster = Raster(part.width, part.height, _pixels(part, stored, chunks, decoding))
        for row, y in enumerate(range(top, height, dy)):
            pixels[y * width + left : (y + 1) * width : dx] = raster.row(row)
    return bytes(pixels)


def _pixels(header: _Header, packed: bytes, chunks: Chunks, decoding: Decoding) -> bytes:
    pixels, transparency = _chunk(b"IDAT", packed), b"".join(chunks[b"tRNS"])
    if _CHANNELS[header.colours] > 1 or header.depth > 8:
        # Of each 16-bit sample, the byte that the codecs keep.
        key = transparency[header.depth == 8 :: 2] * (3 if header.colours == _GREY else 1)
        key = key if len(key) == 3 and header.colours in (_GREY, _RGB) else b""
        return decoding.of_shades(unpacked("PNG", codec().png_shades, header.file(pixels), key))
    count = 1 << header.depth
    if header.colours == _GREY:
        greys = bytes(level * 255 // (count - 1) for level in range(count) for _ in "RGB")
        alphas = b"\xff" * transparency[-1] + b"\0" if transparency else b""
        table = decoding.of_palette(greys, alphas)
    elif chunks[b"PLTE"]:
        table = decoding.of_palette(chunks[b"PLTE"][0], transparency)
    else:
        raise damaged("PNG", "its palette is missing")
    indexed = header._replace(colours=_INDEXED).file(_chunk(b"PLTE", bytes(3 * count)), pixels)
    return unpacked("PNG", codec().png_indices, indexed).translate(table)


def _comments(chunks: Chunks) -> Iterator[bytes]:
    """The first comment in each of the three kinds of chunk that editors keep one in."""
    for kind in (b"tEXt", b"zTXt", b"iTXt"):
        chunk = next((c for c in chunks[kind] if c[:8].capitalize() == _COMMENT), None)
        if chunk is None:
            continue
        text, deflated = chunk[8:], kind == b"zTXt"
        if kind == b"iTXt":
            text, deflated = text[2:].split(b"\0", 2)[-1], text.startswith(b"\1")
        elif deflated:
            text = text[1:]
        try:
            yield zlib.decompressobj().decompress(text, 4 * MEGABYTE) if deflated else text
        except zlib.error:
            raise damaged("PNG", "its comment cannot be unpacked") from None


def write(raster: Raster, palette: bytes, comment: bytes = b"") -> bytes:
    rows = b"".join(b"\0" + raster.row(y) for y in range(raster.height))
    return _Header(raster.width, raster.height, 8, _INDEXED).file(
        _chunk(b"PLTE", palette),
        _chunk(b"tEXt", _COMMENT + comment) if comment else b"",
        _chunk(b"IDAT", zlib.compress(rows)),
    )


def _chunk(kind: bytes, content: bytes) -> bytes:
    return b"".join((len(content).to_bytes(4), kind, content, _checksum(kind, content)))


def _checksum(kind: bytes, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(kind)).to_bytes(4)
