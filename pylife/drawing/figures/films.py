"""GIF, WebP and MP4, written a frame at a time. Only the file and the last frame are kept."""

import io
from collections.abc import Callable
from fractions import Fraction
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple, Protocol

from pylife.core.errors import PatternError
from pylife.drawing.figures import pixels
from pylife.drawing.figures.options import TOO_LARGE_ADVICE, Size
from pylife.drawing.figures.webp import WebpFile
from pylife.drawing.frame import Frame
from pylife.formats.listing import check_file_size
from pylife.formats.picture import gif
from pylife.formats.picture.codec import bridge

if TYPE_CHECKING:
    from PIL.Image import Image


class FilmWriter(Protocol):
    def add(self, frame: Frame) -> None: ...

    def finished(self) -> bytes: ...


class GifWriter:
    def __init__(self, size: Size, fps: float) -> None:
        self._hundredths = round(100 / fps)
        self._film: gif.Film | None = None

    def add(self, frame: Frame) -> None:
        raster, palette = pixels.indexed(frame)
        if self._film:
            self._film.add(raster, palette)
        else:
            self._film = gif.Film(raster, palette, b"", self._hundredths)
        check_file_size(len(self._film), TOO_LARGE_ADVICE)

    def finished(self) -> bytes:
        assert self._film
        return self._film.finished()


class _WebpWriter:
    """It loses nothing, and a frame holds only the box that changed."""

    def __init__(self, size: Size, fps: float) -> None:
        self._file = WebpFile(size, fps)
        self._shown: Image | None = None

    def add(self, frame: Frame) -> None:
        from PIL import ImageChops

        image = _in_colour(frame)
        left, top, (right, bottom) = 0, 0, image.size
        if self._shown:
            changed = ImageChops.difference(image, self._shown).getbbox()
            left, top, right, bottom = changed or (0, 0, 1, 1)
        left, top, self._shown = left & -2, top & -2, image  # the format counts them in twos
        part = image.crop((left, top, right, bottom))
        part.save(still := io.BytesIO(), "WEBP", lossless=True, method=1, quality=25)
        self._file.add(still.getvalue(), (left, top), part.size)

    def finished(self) -> bytes:
        return self._file.finished()


class _Mp4Writer:
    """H.264 with halved colour, which is what every player can show."""

    def __init__(self, size: Size, fps: float) -> None:
        import av

        self._file = io.BytesIO()
        self._container = av.open(self._file, "w", format="mp4")
        settings = {"crf": "16", "preset": "veryfast", "colorspace": "smpte170m"}
        rate = Fraction(fps).limit_denominator(1000)
        self._stream = self._container.add_stream("h264", rate, settings)
        (self._stream.width, self._stream.height), self._stream.pix_fmt = size, "yuv420p"

    def add(self, frame: Frame) -> None:
        import av

        self._container.mux(self._stream.encode(av.VideoFrame.from_image(_in_colour(frame))))
        check_file_size(self._file.tell(), TOO_LARGE_ADVICE)

    def finished(self) -> bytes:
        self._container.mux(self._stream.encode())
        self._container.close()
        return self._file.getvalue()


def _in_colour(frame: Frame) -> "Image":
    from pylife.drawing.figures.pillow import painter

    return painter.painted(frame).convert("RGB")


class FilmFormat(NamedTuple):
    title: str
    most_fps: int
    writer: Callable[[Size, float], FilmWriter]
    is_video: bool = False

    def check_available(self) -> None:
        """Whether Python can write it here, so that long work is not done in vain."""
        if bridge() and self.writer is not GifWriter:
            raise PatternError(f"{self.title} is made in the Share panel here, not in the console.")
        if self.is_video and not find_spec("av"):
            raise PatternError(
                "An MP4 needs PyAV: pip install 'pylife-applet[video]'. GIF and WebP do not."
            )


FILM_FORMATS = {
    "gif": FilmFormat("A GIF", 50, GifWriter),
    "webp": FilmFormat("A WebP", 60, _WebpWriter),
    "mp4": FilmFormat("An MP4", 60, _Mp4Writer, is_video=True),
}
