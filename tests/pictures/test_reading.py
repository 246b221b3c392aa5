"""Other people's pictures."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from pylife import PatternError
from pylife.formats import picture
from pylife.tree import tree_of
from tests.pictures import samples
from tests.pictures.samples import SOUP, painted, ruled, saved


def shape(cells):
    return tree_of(cells).at_origin()


@pytest.mark.parametrize("name", samples.readable())
def test_cells_polarity_and_scale_are_guessed(name):
    file, cells, polarity, scale = samples.readable()[name]
    document, guess = picture.read(file)
    assert (*guess[:2], guess.unsure) == (polarity, scale, False)
    assert document.live.at_origin() == shape(cells)
    assert picture.read(file, polarity=polarity, scale=scale) == (document, guess)


@pytest.mark.parametrize("name", samples.refused())
def test_a_bad_picture_is_refused_with_its_cause(name):
    file, cause = samples.refused()[name]
    with pytest.raises(PatternError, match=cause):
        picture.read(file)


@pytest.mark.parametrize("name", ["gif", "plain"])
def test_every_cut_is_noticed(name):
    file = samples.readable()[name][0]
    for length in range(6, len(file)):
        with pytest.raises(PatternError, match="cut off"):
            picture.read(file[:length])


def test_the_first_pixel_is_the_origin():
    assert picture.read(saved(painted(SOUP, 5)))[0].live == tree_of(SOUP).shifted(2, 2)


def test_the_polarity_can_be_overruled():
    document, guess = picture.read(saved(painted(samples.BLOCK, margin=1)), polarity="light")
    assert (document.live.population, guess[:2]) == (12, ("light", 1))


@pytest.mark.parametrize(("drawn", "asked", "population"), [(2, 2, 1), (4, 1, 16), (6, 3, 4)])
def test_the_scale_can_be_overruled(drawn, asked, population):
    file = saved(samples.cropped(painted(SOUP, drawn), 1, 0, 0, 1))
    document, guess = picture.read(file, scale=asked)
    assert (document.live.population, guess.scale) == (population * len(SOUP), asked)


def test_one_stray_pixel_means_no_enlargement():
    image = painted(SOUP, 4)
    image.putpixel((1, 1), (0, 0, 0))
    document, guess = picture.read(saved(image))
    assert (document.live.population, guess.scale) == (16 * len(SOUP) + 1, 1)


@pytest.mark.parametrize(
    "image",
    [painted(SOUP, alive="white"), painted(SOUP, dead="black"), ruled(SOUP, 8, alive="white")],
)
def test_a_blank_picture_is_an_empty_pattern(image):
    assert not picture.read(saved(image))[0].live


@pytest.mark.parametrize(
    "options",
    [
        {"scale": 0},
        {"scale": 0.5},
        {"scale": float("nan")},
        {"scale": "8"},
        {"polarity": "black"},
        {"crop": (900, 0, 5, 5)},
        {"crop": (0, 0, 0, 5)},
    ],
)
def test_senseless_options_are_refused(options):
    with pytest.raises(PatternError, match=next(iter(options))):
        picture.read(saved(painted(SOUP)), **options)


BANDS = st.lists(st.sampled_from([1, 2, 7, 8, 15]), min_size=1, max_size=7)
COLOURS = st.lists(st.sampled_from(["000000ff", "ffffffff", "808080ff", "00000000"]), min_size=1)


@settings(max_examples=300)
@given(BANDS, BANDS, COLOURS, st.sampled_from([None, "dark", "light"]), st.none() | st.integers(1))
def test_any_plaid_is_read_within_its_bounds(widths, heights, colours, polarity, scale):
    xs, ys = ([at for at, n in enumerate(bands) for _ in range(n)] for bands in (widths, heights))
    pixels = bytes.fromhex("".join(colours[(x + 3 * y) % len(colours)] for y in ys for x in xs))
    file = saved(Image.frombytes("RGBA", (len(xs), len(ys)), pixels))
    document, guess = picture.read(file, polarity=polarity, scale=scale)
    assert guess[:2] == (polarity or guess.polarity, scale or guess.scale)
    assert all(0 <= x < len(xs) and 0 <= y < len(ys) for x, y in document.live)
