"""The libraries that pack and unpack pixels: Pillow, or in a browser those of static/codecs.

They get only what `gif` and `png` have checked and stripped, so both refuse the same files.
"""

import io
from collections.abc import Callable
from typing import Any, Protocol

from pylife.core.errors import PatternError
from pylife.formats.picture.raster import TRANSPARENT, WHITE, Raster


class Codec(Protocol):
    def gif_indices(self, gif: bytes) -> bytes:
        """The places in the palette of a GIF's one frame, which is not interlaced."""

    def png_indices(self, png: bytes) -> bytes:
        """The places in the palette of a PNG that has one, and is not interlaced."""

    def png_shades(self, png: bytes, key: bytes) -> bytes:
        """The shades of any other PNG. `key` is empty, or the RGB colour that is transparent."""

    def gif_of(self, raster: Raster, colours: int) -> bytes:
        """A GIF of these places in a palette of so many colours, not interlaced."""


class _Pillow:
    def __init__(self) -> None:
        try:
            from PIL import Image
        except ImportError:
            raise PatternError(
                "GIF and PNG pictures need the Pillow package, which is not installed here."
            ) from None
        self._images = Image

    def gif_indices(self, gif: bytes) -> bytes:
        return self._images.open(io.BytesIO(gif), formats=["GIF"]).tobytes()

    def png_indices(self, png: bytes) -> bytes:
        return self._images.open(io.BytesIO(png), formats=["PNG"]).tobytes()

    def png_shades(self, png: bytes, key: bytes) -> bytes:
        image: Any = self._images.open(io.BytesIO(png), formats=["PNG"])
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
            image = self._images.frombytes("L", image.size, image.tobytes("raw", "I;16B")[::2])
        if key:
            image = image.convert("RGB")
            image.info["transparency"] = tuple(key)
            image = image.convert("RGBA")
        shades = image.convert("L").point(lambda shade: min(shade, WHITE))
        if "A" in image.mode:
            shades.paste(TRANSPARENT, mask=image.getchannel("A").point(lambda a: 255 * (a < 128)))
        return bytes(shades.tobytes())

    def gif_of(self, raster: Raster, colours: int) -> bytes:
        image = self._images.frombytes("P", (raster.width, raster.height), raster.pixels)
        image.putpalette(bytes(at % 251 for at in range(3 * colours)))
        file = io.BytesIO()
        image.save(file, "GIF", optimize=False, interlace=False)
        return file.getvalue()


class _Bridge:
    def __init__(self, js_codec: Any) -> None:
        self._js = js_codec

    def gif_indices(self, gif: bytes) -> bytes:
        return bytes(self._js.gifIndices(gif).to_bytes())

    def png_indices(self, png: bytes) -> bytes:
        return bytes(self._js.pngIndices(png).to_bytes())

    def png_shades(self, png: bytes, key: bytes) -> bytes:
        return bytes(self._js.pngShades(png, key).to_bytes())

    def gif_of(self, raster: Raster, colours: int) -> bytes:
        return bytes(self._js.gifOf(raster.pixels, raster.width, raster.height, colours).to_bytes())

    def frame_indices(self, message: bytes, palette: bytes) -> bytes:
        """The nearest places in the palette, for a frame that a canvas has painted."""
        try:
            indices = self._js.frameIndices(message, palette)
        except Exception as error:  # JavaScript's, which says what the browser would not do
            raise PatternError(getattr(error, "message", str(error))) from error
        return bytes(indices.to_bytes())


_bridge: _Bridge | None = None


def use_bridge(js_codec: Any) -> None:
    """From now on, use the object `codec` of static/codecs/index.js instead of Pillow."""
    global _bridge
    _bridge = _Bridge(js_codec)


def bridge() -> _Bridge | None:
    """None outside a browser."""
    return _bridge


def codec() -> Codec:
    return _bridge or _Pillow()


def unpacked(kind: str, unpack: Callable[..., bytes], *arguments: bytes) -> bytes:
    """What a codec's method returns, or one refusal for all the ways that libraries fail."""
    try:
        return unpack(*arguments)
    except MemoryError:
        raise
    except Exception as error:
        raise damaged(kind, "its pixels cannot be unpacked") from error


def damaged(kind: str, cause: str) -> PatternError:
    return PatternError(f"The {kind} picture is damaged: {cause}.")


def cut_off(kind: str) -> PatternError:
    return PatternError(f"The {kind} picture is cut off (truncated): the file ends too early.")
