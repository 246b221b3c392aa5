"""A frame as an image."""

from math import ceil

from PIL import Image, ImageChops

from pylife.drawing.figures.palette import dots_of, palette_of
from pylife.drawing.figures.pillow.coverage import Coverage, of_polygon, of_polyline
from pylife.drawing.figures.pillow.text import paint_text
from pylife.drawing.frame import Frame, Layout, Ruling, Shape, Tiling
from pylife.rules.colours import Colour


def painted(frame: Frame) -> Image.Image:
    image = _layers(frame, palette_of(frame._replace(shapes=[])))
    return _with_shapes(image.convert("RGB"), frame.shapes) if frame.shapes else image


def indexed(frame: Frame, palette: list[Colour]) -> Image.Image:
    image = _layers(frame, palette)
    if frame.shapes:
        # Pillow finds only a nearly nearest colour, so it gets only the pixels of the shapes.
        before = image.convert("RGB")
        after = _with_shapes(before.copy(), frame.shapes)
        changed = ImageChops.difference(before, after).point([0, *[255] * 255] * 3).convert("L")
        nearest = after.quantize(palette=image, dither=Image.Dither.NONE)
        image.paste(nearest, mask=changed.point([0, *[255] * 255]))
    return image


def _layers(frame: Frame, palette: list[Colour]) -> Image.Image:
    layout, (columns, rows, pixels) = frame.layout, dots_of(frame, palette)
    dots, width = Image.frombytes("P", (columns, rows), pixels), columns * layout["block"]
    image = Image.new("P", (layout["width"], layout["height"]))
    if layout["slant"]:
        tip, mask = _row_of_hexagons(layout)
        for row in range(rows):
            strip = dots.crop((0, row, columns, row + 1)).resize(mask.size)
            left = layout["x"] - int(row * layout["slant"])
            image.paste(strip, (left, layout["y"] + row * layout["rowHeight"] - tip), mask)
    else:
        image.paste(dots.resize((width, rows * layout["block"])), (layout["x"], layout["y"]))
    image.putpalette(b"".join(map(bytes, palette)))
    return image


def _row_of_hexagons(layout: Layout) -> tuple[int, Image.Image]:
    """How far they stick out above their boxes, and the pixels whose middles are in them."""
    block, height = layout["block"], layout["rowHeight"]
    tip = layout["hexagon"][1][1] if layout["hexagon"] else 0
    lines = []
    for down in range(-ceil(tip), ceil(height + tip)):
        from_tip = min(down + 0.5, height - down - 0.5) + tip
        reach = block / 2 * (min(from_tip / (2 * tip), 1) if tip else 1)
        gap = min(ceil(block / 2 - reach - 0.5 - 1e-9), ceil(block / 2))
        lines.append((b"\xff" * (block - 2 * gap)).center(block, b"\0") * layout["columns"])
    size = len(lines[0]), len(lines)
    return ceil(tip), Image.frombytes("L", size, b"".join(lines))


def _with_shapes(image: Image.Image, shapes: list[Shape]) -> Image.Image:
    for shape in shapes:
        if shape["kind"] == "text":
            paint_text(image, shape)
        elif shape["kind"] == "ruling":
            _paint_ruling(image, shape)
        elif shape["kind"] == "tiling":
            _paint_tiling(image, shape)
        elif shape["kind"] == "polygon":
            _fill(image, of_polygon(shape["rings"], image.size), shape["colour"])
        else:
            _fill(image, of_polyline(shape["points"], shape["width"], image.size), shape["colour"])
    return image


def _fill(image: Image.Image, coverage: Coverage | None, colour: Colour) -> None:
    if coverage:
        opacity = (*colour, 255)[3] / 255
        mask = coverage.mask.point([round(level * opacity) for level in range(256)])
        image.paste(colour[:3], coverage.corner, mask)


def _paint_ruling(image: Image.Image, ruling: Ruling) -> None:
    (x, y), pitch, width = ruling["at"], ruling["pitch"], ruling["width"]
    for left in range(int(x), image.width, pitch):
        image.paste(ruling["colour"][:3], (left, 0, left + width, image.height))
    for top in range(int(y), image.height, pitch):
        image.paste(ruling["colour"][:3], (0, top, image.width, top + width))


def _paint_tiling(image: Image.Image, tiling: Tiling) -> None:
    (x, y), (width, height), lines = tiling["at"], tiling["size"], tiling["lines"]
    tile, strip = Image.new("L", (width, height)), Image.new("L", (image.width, height))
    for line in lines:
        if coverage := of_polyline(line["points"], line["width"], tile.size):
            tile.paste(255, coverage.corner, coverage.mask)
    for left in range(int(x) % width - width, image.width, width):
        strip.paste(tile, (left, 0))
    for top in range(int(y) % height - height, image.height, height):
        image.paste(lines[0]["colour"][:3], (0, top), strip)
