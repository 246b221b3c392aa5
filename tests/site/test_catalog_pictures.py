"""Pictures that stay crisp when a pattern is tiny, and visible when it is huge."""

import io

import pytest
from PIL import Image

from pylife.formats import macrocell
from pylife.site.catalog.conversion import convert
from pylife.tree import Cells, tree_of
from pylife.tree.document import Document


def converted(tmp_path, cells):
    (tmp_path / "a.mc").write_text(macrocell.write(Document(Cells(tree_of(cells)))))
    return convert(tmp_path / "a.mc")


def shades(shown, suffix):
    return Image.open(io.BytesIO(shown.files[suffix])).convert("L")


@pytest.mark.parametrize(("width", "cell"), [(2, 11), (20, 6), (36, 3), (124, 1)])
def test_a_small_pattern_is_its_own_gif_enlarged_by_a_whole_number(tmp_path, width, cell):
    shown = converted(tmp_path, [(0, 0), (width - 1, 1)])
    gif = shades(shown, ".gif")
    assert (shown.card.suffix, shown.card.cell) == (".gif", cell)
    assert (shown.card.width, shown.card.height) == (gif.width * cell, gif.height * cell)
    assert sorted(shown.files) == [".gif", ".png", ".rle"]
    assert shades(shown, ".png").tobytes() == gif.tobytes()


@pytest.mark.parametrize("side", [1000, 5000, 10**12])
def test_every_lone_cell_of_a_large_pattern_shows_in_every_preview(tmp_path, side):
    steps = range(9)
    shown = converted(tmp_path, [(side * x // 8, side * y // 8) for x in steps for y in steps])
    for suffix in (".small.png", ".medium.png", ".png"):
        image = shades(shown, suffix)
        reach = image.width / 20
        for x in steps:
            for y in steps:
                left, top = (image.width - 1) * x / 8, (image.height - 1) * y / 8
                near = (max(left - reach, 0), max(top - reach, 0))
                far = (min(left + reach, image.width), min(top + reach, image.height))
                assert image.crop((*near, *far)).getextrema()[0] <= 128


def test_a_few_specks_are_drawn_bold(tmp_path):
    image = shades(converted(tmp_path, [(0, 0), (10**6, 10**6)]), ".small.png")
    assert image.histogram()[0] >= 8
