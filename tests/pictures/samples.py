"""Pictures as other programs make them, each with its right reading, and broken ones."""

import io
import random
import struct
import zlib
from functools import cache

import oracle
from PIL import Image, ImageDraw

from pylife.formats import picture
from pylife.tree import Cells, tree_of
from pylife.tree.document import Document

SOUP = oracle.soup(13, seed=4)
BLOCK = {(0, 0), (1, 0), (0, 1), (1, 1)}
BI_BLOCK = BLOCK | {(x + 3, y) for x, y in BLOCK}
BLOCK_FIELD = {(x + 3 * i, y + 3 * j) for x, y in BLOCK for i in range(5) for j in range(5)}
FAR_GLIDERS = oracle.GLIDER | {(x + 31, y + 17) for x, y in oracle.GLIDER}
FIGURE_EIGHT = {(x + at, y + at) for x in range(3) for y in range(3) for at in (0, 3)}
BLINKER = {(0, 0), (1, 0), (2, 0)}
UPRIGHT = {(y, x) for x, y in BLINKER}
RING = {(x, y) for x in range(7) for y in range(7) if {x, y} & {0, 6}}
SQUARE_AND_DOT = {(x, y) for x in range(3) for y in range(3)} | {(10, 10)}
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
ADAM7 += [(0, 1, 1, 2)]


def painted(cells, pitch=1, alive="black", dead="white", margin=2, gap=0, mode="RGB"):
    size = [(max(cell[axis] for cell in cells) + 1 + 2 * margin) * pitch for axis in (0, 1)]
    image = Image.new(mode, size, dead)
    for x, y in cells:
        left, top = (x + margin) * pitch, (y + margin) * pitch
        image.paste(alive, (left + gap, top + gap, left + pitch, top + pitch))
    return image


def ruled(cells, pitch, line="silver", width=1, major=None, major_width=1, **style):
    image = painted(cells, pitch, **style)
    pen = ImageDraw.Draw(image)
    for every, colour, thickness in ((1, line, width), (5, major, major_width)):
        for at in range(0, max(image.size), pitch * every) if colour else ():
            pen.rectangle((at, 0, at + thickness - 1, image.height), colour)
            pen.rectangle((0, at, image.width, at + thickness - 1), colour)
    return image


def cropped(image, *trims):
    left, top, right, bottom = trims
    return image.crop((left, top, image.width - right, image.height - bottom))


def in_frame(image, colour, width):
    page = Image.new(image.mode, (image.width + 2 * width, image.height + 2 * width), colour)
    page.paste(image, (width, width))
    return page


def zoomed(image, factor, resampling=Image.Resampling.NEAREST):
    return image.resize((round(image.width * factor), round(image.height * factor)), resampling)


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def chunk(kind, content):
    return len(content).to_bytes(4) + kind + content + zlib.crc32(kind + content).to_bytes(4)


def png_file(width, height, depth, colours, filtered, interlaced=False, extra=b""):
    header = struct.pack(">IIBBxx?", width, height, depth, colours, interlaced)
    pixels = chunk(b"IDAT", zlib.compress(filtered))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + extra + pixels + chunk(b"IEND", b"")


def handmade_png(depth, colours, dead, alive, interlaced=False, extra=b"", cells=SOUP):
    """Pillow writes neither interlaced PNGs nor every depth."""
    side, filtered = max(map(max, cells)) + 3, b""
    for left, top, dx, dy in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for y in range(top, side, dy) if left < side else ():
            pixels = (alive if (x - 1, y - 1) in cells else dead for x in range(left, side, dx))
            bits = "".join(f"{sample:0{depth}b}" for pixel in pixels for sample in pixel)
            bits += "0" * (-len(bits) % 8)
            filtered += b"\0" + int(bits, 2).to_bytes(len(bits) // 8)
    return png_file(side, side, depth, colours, filtered, interlaced, extra)


def on_larger_screen(gif, left, top):
    at = gif.index(b",\0\0\0\0")
    place = struct.pack("<HH", left, top)
    return gif[:6] + struct.pack("<HH", 90, 70) + gif[10 : at + 1] + place + gif[at + 5 :]


def gif_of_codes(width, height, codes):
    """With codes of three bits: 4 clears and 5 ends."""
    packed = sum(code << 3 * at for at, code in enumerate(codes)).to_bytes(len(codes), "little")
    screen = struct.pack("<6sHHBxx", b"GIF89a", width, height, 0x80) + b"\xff\xff\xff\0\0\0"
    image = struct.pack("<c4xHHxBB", b",", width, height, 2, len(packed))
    return screen + image + packed + b"\0;"


@cache
def readable():
    """{name: (file, cells, polarity, scale)}"""
    clear, glider = (0, 0, 0, 0), oracle.GLIDER
    golly = {"alive": "white", "dead": "#303030", "line": "#505050", "major": "#707070"}
    several_colours = painted(SOUP)
    several_colours.putpixel((min(SOUP)[0] + 2, min(SOUP)[1] + 2), (0, 200, 0))
    several_colours.putpixel((1, 1), (225, 225, 255))
    images = {
        "plain": (painted(SOUP), SOUP, "dark", 1),
        "light on dark": (painted(SOUP, 1, "lime", "navy"), SOUP, "light", 1),
        "faint": (painted(SOUP, 1, "#d0d0d0"), SOUP, "dark", 1),
        "blue on black": (painted(SOUP, 1, "blue", "black"), SOUP, "light", 1),
        "several colours": (several_colours, SOUP, "dark", 1),
        "block": (painted(BLOCK), BLOCK, "dark", 1),
        "field of blocks": (painted(BLOCK_FIELD), BLOCK_FIELD, "dark", 1),
        "figure eight": (painted(FIGURE_EIGHT), FIGURE_EIGHT, "dark", 1),
        "enlarged figure eight": (painted(FIGURE_EIGHT, 4), FIGURE_EIGHT, "dark", 4),
        "gaps, upright blinker": (painted(UPRIGHT, 8, gap=1), UPRIGHT, "dark", 8),
        "cropped blinker": (cropped(painted(BLINKER, 4), 1, 2, 3, 0), BLINKER, "dark", 4),
        "gaps, block": (painted(BLOCK, 8, gap=1), BLOCK, "dark", 8),
        "gaps, blinker": (painted(BLINKER, 8, gap=1), BLINKER, "dark", 8),
        "hollow square": (painted(RING), RING, "dark", 1),
        "solid square and a dot": (painted(SQUARE_AND_DOT), SQUARE_AND_DOT, "dark", 1),
        "enlarged": (painted(SOUP, 3), SOUP, "dark", 3),
        "enlarged block": (painted(BLOCK, 8, margin=1), BLOCK, "dark", 8),
        "enlarged block, even margin": (painted(BLOCK, 8), BLOCK, "dark", 8),
        "enlarged bi-block": (painted(BI_BLOCK, 6), BI_BLOCK, "dark", 6),
        "enlarged field": (painted(BLOCK_FIELD, 4), BLOCK_FIELD, "dark", 4),
        "enlarged and cropped": (cropped(painted(SOUP, 7), 3, 5, 1, 6), SOUP, "dark", 7),
        "enlarged by 7.5": (zoomed(painted(SOUP), 7.5), SOUP, "dark", 8),
        "enlarged smoothly": (
            zoomed(painted(SOUP, 8), 1.25, Image.Resampling.BILINEAR),
            *(SOUP, "dark", 10),
        ),
        "grid": (ruled(SOUP, 8), SOUP, "dark", 8),
        "grid of pitch 3": (ruled(SOUP, 3), SOUP, "dark", 3),
        "grid, block": (ruled(BLOCK, 16, margin=1), BLOCK, "dark", 16),
        "grid, sparse": (ruled(FAR_GLIDERS, 5), FAR_GLIDERS, "dark", 5),
        "grid, cropped": (cropped(ruled(SOUP, 9), 4, 8, 7, 2), SOUP, "dark", 9),
        "grid, cropped live cells": (
            cropped(ruled(FAR_GLIDERS, 9, margin=0), 4, 3, 5, 2),
            *(FAR_GLIDERS, "dark", 9),
        ),
        "grid, no margin": (ruled(glider, 12, margin=0), glider, "dark", 12),
        "grid, thick": (ruled(SOUP, 12, width=3), SOUP, "dark", 12),
        "grid, black": (ruled(SOUP, 10, "black"), SOUP, "dark", 10),
        "grid, major lines": (ruled(SOUP, 8, **golly), SOUP, "light", 8),
        "grid, thick major": (ruled(SOUP, 10, major="gray", major_width=2), SOUP, "dark", 10),
        "grid, white frame": (in_frame(ruled(SOUP, 8), "white", 21), SOUP, "dark", 8),
        "grid, dark frame": (in_frame(ruled(SOUP, 8), "#202040", 21), SOUP, "dark", 8),
        "grid, by 1.5": (zoomed(ruled(SOUP, 8), 1.5), SOUP, "dark", 12),
        "grid, smoothed": (
            zoomed(ruled(SOUP, 16), 1.25, Image.Resampling.BILINEAR),
            *(SOUP, "dark", 20),
        ),
        "gaps": (painted(SOUP, 8, gap=1), SOUP, "dark", 8),
        "gaps, sparse": (painted(FAR_GLIDERS, 8, "white", "black", gap=2), FAR_GLIDERS, "light", 8),
        "transparent": (painted(SOUP, 1, "black", clear, mode="RGBA"), SOUP, "dark", 1),
        "white on transparent": (painted(SOUP, 4, "white", clear, mode="RGBA"), SOUP, "light", 4),
        "grid on transparent": (ruled(SOUP, 8, dead=clear, mode="RGBA"), SOUP, "dark", 8),
        "board on transparent": (
            in_frame(painted(SOUP, 4, mode="RGBA"), clear, 8),
            *(SOUP, "dark", 4),
        ),
    }
    found = {name: (saved(image), *rest) for name, (image, *rest) in images.items()}
    gif = saved(painted(SOUP, margin=20), "GIF", interlace=False)
    small_gif = saved(painted(SOUP), "GIF")
    palette = chunk(b"PLTE", b"\0\0\0\xff\xff\xff")
    files = {
        "gif": gif,
        "interlaced gif": saved(painted(SOUP, margin=20), "GIF", interlace=True),
        "transparent gif": saved(painted(SOUP, 1, "navy", clear, mode="RGBA"), "GIF"),
        "small frame": on_larger_screen(small_gif, 30, 9),
        "animated": saved(painted(SOUP), "GIF", save_all=True, append_images=[painted(RING)]),
        "grey and alpha": handmade_png(8, 4, (0, 0), (0, 255)),
        "grey key": handmade_png(4, 0, (1,), (0,), extra=chunk(b"tRNS", b"\0\1")),
        "16-bit grey key": handmade_png(16, 0, (0,), (9000,), extra=chunk(b"tRNS", bytes(2))),
        "colour key": handmade_png(
            8, 2, (0, 0, 7), (0, 0, 60), extra=chunk(b"tRNS", b"\0" * 5 + b"\7")
        ),
    }
    for interlaced in (False, True):
        for depth in (1, 2, 4, 8, 16):
            white = (1 << depth) - 1
            kinds = {"grey": (0, (white,), (white // 3,), interlaced)}
            if depth <= 8:
                kinds["palette"] = (3, (1,), (0,), interlaced, palette)
            if depth >= 8:
                kinds["rgb"] = (2, (white,) * 3, (white // 2, 0, 0), interlaced)
                kinds["rgba"] = (6, (0,) * 4, (0, 0, white // 2, white), interlaced)
            for kind, arguments in kinds.items():
                files[f"{depth}-bit {kind}{' interlaced' * interlaced}"] = handmade_png(
                    depth, *arguments
                )
    found["tiny interlaced"] = handmade_png(1, 0, (1,), (0,), True, cells=BLOCK), BLOCK, "dark", 1
    return found | {name: (file, SOUP, "dark", 1) for name, file in files.items()}


@cache
def refused():
    """{name: (file, words of the refusal)}"""
    ours = Document(Cells(tree_of(SOUP)))
    gif, png = picture.write(ours, "gif"), picture.write(ours, "png")
    return {
        "gif of 65,535²": (gif[:6] + b"\xff" * 4 + gif[10:], "64 megapixels"),
        "frame of 65,535²": (
            gif.replace(b",\0\0\0\0\x11\0\x11\0", b"," + bytes(4) + b"\xff" * 4),
            "64 megapixels",
        ),
        "png of 65,535²": (png_file(65535, 65535, 1, 0, bytes(99)), "64 megapixels"),
        "png one pixel wide": (png_file(1, 1 << 25, 1, 0, bytes(99)), "a side"),
        "gif, cut in the header": (gif[:9], "cut off"),
        "gif, cut in the pixels": (gif[:-20], "cut off"),
        "png, cut in the header": (png[:20], "cut off"),
        "png, cut in the pixels": (png[:-30], "cut off"),
        "gif without an image": (gif[:25] + b";", "no image"),
        "gif with too few pixels": (gif_of_codes(4, 4, [4, 0, 1, 5]), "damaged"),
        "gif with a code too high": (gif_of_codes(4, 4, [4, 0, 7, 7, 7, 7, 7, 7, 7, 7]), "damaged"),
        "png with a wrong byte": (png[:-25] + b"?" + png[-24:], "checksum"),
        "png with too few rows": (png_file(8, 8, 8, 0, bytes(9 * 7)), "damaged"),
        "png that unpacks too far": (png_file(8, 8, 8, 0, bytes(1 << 24)), "damaged"),
        "png with an unknown filter": (png_file(8, 8, 8, 0, b"\x09" * 72), "damaged"),
        "png without a palette": (png_file(8, 8, 8, 3, bytes(72)), "palette"),
        "png of no pixels": (png_file(0, 0, 8, 0, b""), "damaged"),
        "newer comment": (gif.replace(b"picture 1", b"picture 3"), "newer"),
        "damaged comment": (gif.replace(b"scale 1", b"scale 0"), "comment is damaged"),
        "comment with another rule": (gif.replace(b'"B3/S23"', b'"B3/S7H"'), "hexagonal"),
    }


def mutated(count):
    """GIFs with a byte changed at random. A PNG's checksums would give that away."""
    dice = random.Random(1)
    originals = [readable()[name][0] for name in ("gif", "interlaced gif", "transparent gif")]
    for _ in range(count):
        file = bytearray(dice.choice(originals))
        file[dice.randrange(10, len(file))] = dice.randrange(256)
        yield bytes(file)
