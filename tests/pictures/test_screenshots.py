"""Pictures with more in them than a board, or with blurred cells.

screenshot.png is of the home page in Chromium, and plot.png is Matplotlib's `imshow`. Both show
the Gosper glider gun with axis numbers.
"""

import io
import random
from pathlib import Path

import pytest
from oracle import GLIDER
from PIL import Image, ImageDraw

import pylife
from pylife import Pattern, formats
from pylife.tree import Box
from tests.pictures.samples import BLINKER, SOUP, in_frame, painted, ruled, saved, zoomed

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

GUN = pylife.from_catalog("gosper-glider-gun").at_origin()
SCREENSHOT = Path(__file__).with_name("screenshot.png")
GOLLY = {"alive": "white", "dead": "#303030", "line": "#505050", "major": "#707070"}
BILINEAR, BICUBIC = Image.Resampling.BILINEAR, Image.Resampling.BICUBIC


def read(image, **options):
    return pylife.parse(saved(image, compress_level=1), **options).at_origin()


@pytest.mark.parametrize(
    ("options", "pattern", "zoom"),
    [
        ({}, Pattern(GLIDER), 1),
        ({"dark": True}, GUN, 0.8),
        ({"phone": True}, pylife.soup(40, seed=1).at_origin(), 1),
    ],
    ids=["desktop", "dark and rescaled", "phone"],
)
def test_a_screenshot_of_the_page(home, options, pattern, zoom):
    applet = home(**options)
    applet.load(pattern.to_text())
    assert applet.layout["density"] == (3 if "phone" in options else 1)
    image = Image.open(io.BytesIO(applet.page.screenshot())).convert("L")
    assert read(zoomed(image, zoom, BICUBIC)) == pattern


def test_the_guess_tells_where_the_board_is_and_reads_the_same_again():
    reading = formats.examine(SCREENSHOT.read_bytes())
    polarity, scale, crop, size, unsure = reading.guess
    assert (polarity, scale, size, unsure, reading.doubt) == ("dark", 16, (1280, 800), False, None)
    assert crop == pytest.approx((25, 102, 890, 464), abs=4)
    assert set(reading.document.live.at_origin()) == set(GUN)
    assert pylife.load(SCREENSHOT, polarity=polarity, scale=scale, crop=crop).at_origin() == GUN


def test_a_crop_takes_a_part_of_the_board():
    reading = formats.examine(SCREENSHOT.read_bytes(), crop=(-9, 200, 300, 300))
    assert (reading.document.live.population, reading.guess.size) == (4, (1280, 800))
    assert reading.guess.crop.intersection(Box(0, 200, 291, 300)) == reading.guess.crop


@pytest.mark.parametrize("zoom", [1, 0.7])
def test_a_plot_with_axis_numbers(zoom):
    assert read(zoomed(Image.open(SCREENSHOT.with_name("plot.png")), zoom, BICUBIC)) == GUN


def with_caption(image):
    page = in_frame(image, "white", 30)
    ImageDraw.Draw(page).text((30, 4), "Generation 0", "black", font_size=14)
    return page


def with_round_cells(cells):
    image = painted(cells, 48, alive="white")
    for x, y in cells:
        ImageDraw.Draw(image).circle(((x + 2.5) * 48, (y + 2.5) * 48), 23, "black")
    return image.reduce(4)


BLURRED = {
    "major lines": lambda cells: zoomed(ruled(cells, 8, **GOLLY), 1.5, Image.Resampling.LANCZOS),
    "shrunk": lambda cells: zoomed(painted(cells, 12), 0.55, Image.Resampling.LANCZOS),
    "ruled and shrunk": lambda cells: zoomed(ruled(cells, 12), 0.7, BILINEAR),
    "light on dark": lambda cells: zoomed(painted(cells, 8, "lime", "navy", gap=1), 1.1, BICUBIC),
    "once a JPEG": lambda cells: Image.open(io.BytesIO(saved(ruled(cells, 12), "JPEG"))),
    "captioned": lambda cells: with_caption(painted(cells, 20)),
    "round": with_round_cells,
}


@pytest.mark.parametrize("kind", BLURRED)
def test_blurred_cells(kind):
    for cells in (GLIDER, set(GUN)):
        assert set(read(BLURRED[kind](cells))) == cells


def test_a_pixel_a_cell_enlarged_smoothly_is_read_though_it_has_no_edges():
    for cells in (GLIDER, set(GUN)):
        document = formats.read(saved(zoomed(painted(cells), 7.3, BILINEAR)))
        assert set(document.live.at_origin()) == cells


@pytest.mark.parametrize("scale", [2.5, 7.5])
def test_a_scale_may_be_a_fraction(scale):
    image = zoomed(painted(SOUP, margin=3).crop((0, 0, 18, 18)), scale)
    assert read(image, scale=scale) == Pattern(SOUP).at_origin()


def test_a_pixel_a_cell_in_many_shades_stays_as_it_is():
    image, dice = painted(SOUP, mode="L"), random.Random(1)
    for x, y in SOUP:
        image.putpixel((x + 2, y + 2), dice.randrange(120))
    assert read(image) == Pattern(SOUP).at_origin()


@pytest.mark.parametrize("side", [16, 80])
def test_a_dense_pattern_is_not_taken_for_an_enlargement(side):
    soup = pylife.soup(side, density=0.85, seed=1)
    assert read(painted(set(soup))) == soup.at_origin()


UNSURE = {
    "only buttons and text": lambda: Image.open(SCREENSHOT).crop((0, 570, 930, 720)),
    "a gradient": lambda: Image.radial_gradient("L"),
    "black and white": lambda: with_caption(painted(SOUP, 9)).convert("1", dither=0),
}


@pytest.mark.parametrize("kind", UNSURE)
def test_what_is_unsure_comes_with_a_warning(kind):
    with pytest.warns(UserWarning, match="may be wrong.*crop"):
        read(UNSURE[kind]())


def test_text_over_the_cells_makes_it_unsure():
    image = painted(SOUP, 9, margin=6)
    ImageDraw.Draw(image).text((30, 90), "Paused", "black", font_size=24)
    assert formats.examine(saved(image)).guess.unsure


def test_three_blurred_cells_say_little_so_they_are_right_or_unsure():
    tiny = [zoomed(painted(BLINKER, pitch), 0.75, BILINEAR) for pitch in (4, 8)]
    for image in tiny + [blurred(BLINKER) for blurred in BLURRED.values()]:
        reading = formats.examine(saved(image))
        assert reading.guess.unsure or set(reading.document.live.at_origin()) == BLINKER
