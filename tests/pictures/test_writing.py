"""Our own pictures, fresh and after an editor has had them."""

import io
import sys
from contextlib import nullcontext

import oracle
import pytest
import strategies
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

import pylife
from pylife import PatternError, Rule
from pylife.formats import picture
from pylife.tree import NO_CELLS, Box, Cells, Tree, tree_of
from pylife.tree.document import Document
from tests.pictures.samples import BLOCK_FIELD, SOUP, saved, zoomed

SAMPLE = Document(Cells(tree_of(SOUP).shifted(-7, 90)), Rule.parse("B36/S23"), 12, "Soup", "Nobody")


def opened(file):
    return Image.open(io.BytesIO(file))


@given(
    st.builds(
        Document,
        strategies.soups.map(tree_of).map(Cells),
        strategies.rules,
        st.integers(0, 10**100),
        st.none() | st.text(),
        st.none() | st.text(),
        st.lists(st.text(max_size=300), max_size=3).map(tuple),
    ),
    st.sampled_from(["gif", "png"]),
    st.integers(1, 7),
)
def test_everything_reads_back(document, kind, scale):
    assert picture.read(picture.write(document, kind, scale)) == (document, None)


@pytest.mark.parametrize("kind", ["gif", "png"])
def test_other_programs_see_dark_cells_on_white(kind):
    image = opened(picture.write(SAMPLE, kind)).convert("L")
    assert image.size == (17, 17)
    for x, y in Tree.filled(Box(0, 0, 17, 17)):
        assert image.getpixel((x, y)) == (0 if (x - 2, y - 2) in SOUP else 255)


@pytest.mark.parametrize("cells", [SOUP, BLOCK_FIELD, oracle.GLIDER])
@pytest.mark.parametrize("pixel", [(0, 0), (3, 2), (4, 4)])
@pytest.mark.parametrize("mode", ["P", "RGB", "L"])
@pytest.mark.parametrize("keeps_comment", [True, False])
def test_one_changed_pixel_is_one_changed_cell(cells, pixel, mode, keeps_comment):
    original = opened(picture.write(Document(Cells(tree_of(cells)), name="Before"), "gif"))
    image = original.convert("L")
    image.putpixel(pixel, 255 - image.getpixel(pixel))
    comment = original.info["comment"] if keeps_comment else b""
    document, _ = picture.read(saved(image.convert(mode), "GIF", comment=comment))
    tree = document.live if keeps_comment else document.live.shifted(-2, -2)
    assert set(tree) ^ cells == {(pixel[0] - 2, pixel[1] - 2)}
    assert document.name == ("Before" if keeps_comment else None)


def test_a_picture_resized_by_an_editor_is_guessed_at():
    image = opened(picture.write(SAMPLE, "gif"))
    file = saved(zoomed(image, 5), "GIF", comment=image.info["comment"])
    document, guess = picture.read(file)
    assert (document, guess.polarity, guess.scale) == (SAMPLE, "dark", 5)


def test_a_comment_that_an_editor_shortened_still_counts():
    wordy = Document(SAMPLE.cells, SAMPLE.rule, name="Soup", comments=("word " * 99,))
    image = opened(picture.write(wordy, "gif"))
    document, _ = picture.read(saved(image, "GIF", comment=image.info["comment"][:240]))
    assert document == Document(SAMPLE.cells, SAMPLE.rule, name="Soup")


@pytest.mark.parametrize("add", ["add_text", "add_itxt"])
@pytest.mark.parametrize("deflated", [True, False])
def test_a_png_comment_counts_in_any_kind_of_chunk(add, deflated):
    image, chunks = opened(picture.write(SAMPLE, "png", 2)), PngImagePlugin.PngInfo()
    getattr(chunks, add)("comment", image.info["Comment"], zip=deflated)
    assert picture.read(saved(image.convert("RGB"), pnginfo=chunks)) == (SAMPLE, None)


@pytest.mark.parametrize(
    ("corner", "kind", "cause"),
    [
        ((9000, 9000), "png", "megapixels"),
        ((10**50, 0), "gif", "limit"),
        ((70000, 0), "gif", "65,535"),
    ],
)
def test_too_large_a_pattern_is_refused(corner, kind, cause):
    with pytest.raises(PatternError, match=cause):
        picture.write(Document(Cells(tree_of([(0, 0), corner]))), kind)


@pytest.mark.parametrize(
    "tree",
    [SAMPLE.live, tree_of([(0, 0), (700, 3)]), Tree.filled(Box(-5, 9, 10**30, 10**29))],
)
def test_a_thumbnail_of_any_pattern_fits_and_shows_it(tree):
    image = opened(picture.thumbnail(Document(Cells(tree)), 200))
    assert 100 <= max(image.size) <= 200
    assert image.convert("L").getextrema()[0] == 0


def test_a_thumbnail_of_nothing_has_no_cells():
    assert not picture.read(picture.thumbnail(Document(NO_CELLS), 200))[0].live


def test_without_pillow_pictures_are_refused_by_name(monkeypatch):
    gif = picture.write(SAMPLE, "gif")
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(PatternError, match="GIF and PNG pictures need the Pillow"):
        picture.read(gif)


@pytest.mark.filterwarnings("error::UserWarning")
def test_small_catalog_patterns_survive_the_loss_of_their_comment():
    """With more states, only the comment tells which colour is which."""
    every = map(pylife.from_catalog, pylife.catalog_slugs())
    patterns = (pattern for pattern in every if pattern._document.rule.states == 2)
    small = [pattern for pattern in patterns if max(pattern.bounding_box[2:]) < 100]
    assert len(small) > 200
    globe = pylife.from_catalog("globe")
    for pattern in small:
        bare = saved(opened(pattern.to_bytes("gif")), "GIF", comment=b"")
        is_solid = pattern == globe  # which looks like an enlargement, and so is doubted
        with pytest.warns(UserWarning, match="may be wrong") if is_solid else nullcontext():
            assert list(pylife.parse(bare).at_origin()) == list(pattern.at_origin()), pattern.name
