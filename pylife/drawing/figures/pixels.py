"""A frame's pixels, as Pillow paints them or, in a browser, a canvas."""

import io

from pylife.drawing.figures.palette import as_bytes, palette_of
from pylife.drawing.frame import Frame
from pylife.drawing.packing import as_message
from pylife.formats.picture import png
from pylife.formats.picture.codec import bridge
from pylife.formats.picture.raster import Raster


def indexed(frame: Frame) -> tuple[Raster, bytes]:
    """Places in a palette, and that palette."""
    palette, browser = palette_of(frame), bridge()
    if browser:
        pixels = browser.frame_indices(as_message(frame), b"".join(map(bytes, palette)))
    else:
        from pylife.drawing.figures.pillow import painter

        pixels = painter.indexed(frame, palette).tobytes()
    return Raster(frame.layout["width"], frame.layout["height"], pixels), as_bytes(palette)


def png_of(frame: Frame) -> bytes:
    if bridge():
        return png.write(*indexed(frame))
    from pylife.drawing.figures.pillow import painter

    painter.painted(frame).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
