"""A line of text, with its halo."""

from math import ceil, floor

from PIL import Image, ImageDraw

from pylife.drawing.figures.pillow.fonts import runs_of
from pylife.drawing.frame import Text
from pylife.drawing.lettering import BASELINE

_LARGEST_SIZE = 2048
_WIDEST_RUN = 2
"""In widths of the image. Pillow draws a run whole, so a longer one goes a letter at a time."""


def paint_text(image: Image.Image, shape: Text) -> None:
    (x, y), size = shape["at"], min(max(shape["size"], 1), _LARGEST_SIZE)
    top, bottom = max(floor(y - size), 0), min(ceil(y + size), image.height)
    if top >= bottom:
        return
    pieces = [
        (piece, font, font.getlength(piece))
        for text, font in runs_of(shape["text"], size)
        for piece in ([text] if font.getlength(text) <= _WIDEST_RUN * image.width else text)
    ]
    start = x - sum(width for *_, width in pieces) / 2 if shape["align"] == "center" else x
    for colour, stroke in ((shape["halo"], max(round(size / 10), 1)), (shape["colour"], 0)):
        mask, left = Image.new("L", (image.width, bottom - top)), start
        pen, opacity = ImageDraw.Draw(mask), (*colour, 255)[3]
        for piece, font, width in pieces:
            if -size - width < left < image.width + size:
                at = left, y + BASELINE * size - top
                pen.text(at, piece, opacity, font, anchor="ls", stroke_width=stroke)
            left += width
        image.paste(colour[:3], (0, top), mask)
