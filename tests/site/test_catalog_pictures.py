"""Pictures that stay crisp when a pattern is tiny, and visible when it is huge."""

import io

import pytest
from PIL import Image

import pylife
from pylife import formats
from pylife.core.errors import PatternError
from pylife.formats import macrocell
from pylife.site.catalog import pictured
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


def with_comments(tmp_path, comments, cells="x = 3, y = 3\nbo$2bo$3o!"):
    (tmp_path / "a.rle").write_text("".join(f"#C {line}\n" for line in comments) + cells)
    return convert(tmp_path / "a.rle")


def dark_pixels(shown):
    image = shades(shown, shown.poster.suffix)
    places = [(x, y) for y in range(image.height) for x in range(image.width)]
    return {(x - 2, y - 2) for x, y in places if image.getpixel((x, y)) < 128}


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("generation 1", {(0, 0), (2, 0), (1, 1), (2, 1), (1, 2)}),
        ("0 2 3 1", {(0, 0), (1, 0), (2, 0)}),
        ("generation 400, 101 100 2 2", {(0, 0), (1, 1)}),
    ],
)
def test_a_picture_may_show_a_later_generation_or_a_detail_of_the_same_data(tmp_path, line, cells):
    shown = with_comments(tmp_path, [f"Picture: {line}"])
    assert dark_pixels(shown) == cells
    assert shown.card.suffix == ".png"
    assert shown.files[".gif"] == with_comments(tmp_path, []).files[".gif"]
    assert (shown.metadata.description, shown.population) == ("", 5)


def test_a_picture_of_nothing_or_of_the_past_or_too_far_ahead_is_refused(tmp_path, monkeypatch):
    with pytest.raises(PatternError, match="no live cells"):
        with_comments(tmp_path, ["Picture: 9 9 2 2"])
    with pytest.raises(PatternError, match="starts at 7"):
        with_comments(tmp_path, ["Picture: generation 2"], "#CXRLE Gen=7\nx = 3, y = 1\n3o!")
    monkeypatch.setattr(pictured, "MAX_PICTURE_WORK", 1000)
    with pytest.raises(PatternError, match="too long to reach"):
        with_comments(tmp_path, [f"Picture: generation {10**9}"], "x=2,y=2,rule=B2/S\n2o$2o!")


def test_a_script_travels_in_the_gif_and_is_no_part_of_the_description(tmp_path):
    comments = ["A glider", "", "It flies. [[ GRID", 'LABEL 1 1 8 "Year: 1970"', "]]", "Far."]
    shown = with_comments(tmp_path, comments)
    assert shown.metadata.description == "It flies. Far."
    carried = formats.read(shown.files[".gif"])
    assert carried.script
    assert " ".join(carried.comments) == '[[ GRID LABEL 1 1 8 "Year: 1970" ]]'


def test_a_script_keeps_its_places_though_the_gif_has_no_blank_columns(tmp_path):
    script = ["[[ PASTET 2 PASTE 2o$2o! 20 20 ]]"]
    shown = with_comments(tmp_path, script, "x = 9, y = 9\n3$4b3o!")
    played = pylife.load(tmp_path / "a.rle").play(4)
    assert pylife.parse(shown.files[".gif"]).play(4) == played
    assert played.population == 7
