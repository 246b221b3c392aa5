"""Figures, as Pillow and an XML parser read them."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw

import pylife
from pylife import Pattern, PatternError
from pylife.drawing.figures.pillow import fonts
from pylife.drawing.style import PLAIN
from pylife.drawing.themes import THEMES
from pylife.drawing.viewport import Viewport
from pylife.rules import parse_rule
from pylife.rules.colours import state_colours
from tests.drawing.readers import SVG, image_of, share_unlike, texts_of

GLIDER = pylife.parse("bo$2bo$3o!")
SOUP = pylife.soup(150, 70, seed=3)(-75, -20)
RED = (255, 0, 0)


def scripted(script, cells="bo$2bo$3o!"):
    return pylife.parse(f"#C [[ {script} ]]\n{cells}")


def png(pattern, **options):
    return image_of(pattern.picture(**options).to_bytes("png"))


def drawn(colours, view, scale, background=PLAIN.background):
    """{cell: colour}, drawn without pylife."""
    image = Image.new("RGB", view[2:], background)
    for (x, y), colour in colours.items():
        ImageDraw.Draw(image).point((x - view[0], y - view[1]), colour)
    return image.resize((view[2] * scale, view[3] * scale), Image.Resampling.NEAREST)


def inked_box(image):
    return ImageChops.difference(image, Image.new("RGB", image.size, PLAIN.background)).getbbox()


@pytest.mark.parametrize(
    ("view", "scale"), [((-70, -19, 141, 67), 1), ((-3, 1, 7, 5), 9), ((60, 40, 3, 2), 101)]
)
@pytest.mark.parametrize("far", [0, -(10**40) - 5])
def test_a_view_fills_a_size_of_its_shape_exactly(view, scale, far):
    x, y, width, height = view
    size = width * scale, height * scale
    image = png(SOUP(far, far), view=(x + far, y + far, width, height), size=size, grid=False)
    assert share_unlike(image, drawn(dict.fromkeys(SOUP, PLAIN.alive), view, scale)) == 0


def test_cells_outside_a_view_are_not_shown_in_the_margins():
    image = png(SOUP, view=(0, 0, 10, 10), size=(100, 40), grid=False)
    expected = Image.new("RGB", (100, 40), PLAIN.background)
    expected.paste(drawn(dict.fromkeys(SOUP, PLAIN.alive), (0, 0, 10, 10), 4), (30, 0))
    assert share_unlike(image, expected) == 0


def test_the_paths_of_an_svg_are_the_cells_in_their_states():
    pattern, view = pylife.soup(20, seed=1, rule="345/2/4")[5], (-6, -6, 32, 32)
    root = ElementTree.fromstring(pattern.picture(view=view, size=(96, 96)).to_bytes("svg"))
    found = {}
    for path in root.iter(f"{SVG}path"):
        x = y = 0
        for dx, dy, width in re.findall(r"m(-?\d+) (-?\d+)h(\d+)v3h-\3z", path.get("d")):
            x, y = x + int(dx), y + int(dy)
            run = ((left // 3 - 6, y // 3 - 6) for left in range(x, x + int(width), 3))
            found |= dict.fromkeys(run, tuple(bytes.fromhex(path.get("fill")[1:])))
    colours = state_colours(parse_rule("345/2/4"))
    assert found == {(x, y): colours[state] for x, y, state in pattern.states()}
    assert len(set(found.values())) == 3
    assert (
        share_unlike(png(pattern, view=view, size=(96, 96)), drawn(found, view, 3, colours[0])) == 0
    )


@pytest.mark.parametrize("scale", [3, 6, 14])
def test_hexagons_are_where_the_screen_has_them(scale):
    pattern = pylife.parse(
        f"#C [[ X 0 Y 0 ZOOM {scale} ]]\nx = 3, y = 3, rule = 12/34/9H\nABC$DEF$GH!"
    )
    viewport = Viewport(lambda: True)
    viewport.resize(64, 48, 1)
    viewport.look_at(1, 1, scale)
    colours, states = state_colours(pattern.rule), {(x, y): n for x, y, n in pattern.states()}
    cells = [viewport.cell_at(x, y) for y in range(48) for x in range(64)]
    expected = b"".join(bytes(colours[states.get(cell, 0)]) for cell in cells)
    assert png(pattern, size=(64, 48), grid=False).tobytes() == expected
    assert states.keys() <= set(cells)


def test_a_bounded_grid_is_shown_whole_with_its_edge():
    image = png(GLIDER.with_rule("B3/S23:T20,10"), size=(240, 140), grid=False)
    assert image.getpixel((30, 30)) == PLAIN.background != image.getpixel((10, 10))
    assert image.getpixel((20, 70)) == image.getpixel((219, 70)) == PLAIN.muted


def test_a_giant_fits_and_its_svg_stays_small():
    gun = pylife.from_catalog("gosper-glider-gun")[10**20]
    left, top, right, bottom = inked_box(png(gun, size=(400, 300)))
    assert 0 < left < right < 400 and top > 0 and 140 < bottom - top < 300
    figure = pylife.soup(256, seed=1).picture(size=(300, 330), caption="Soup")
    svg = figure.to_bytes("svg")
    [image] = ElementTree.fromstring(svg).iter(f"{SVG}image")
    cells = image_of(b64decode(image.get("{http://www.w3.org/1999/xlink}href").partition(",")[2]))
    assert (len(svg) < 20_000, texts_of(svg)) == (True, ["Soup"])
    above = 0, 0, 300, 260
    assert share_unlike(cells.crop(above), image_of(figure.to_bytes("png")).crop(above)) == 0


@pytest.mark.parametrize("pattern", [Pattern(), Pattern([(0, 0), (10**100, 1)])])
def test_any_pattern_gets_a_sensible_size(pattern):
    assert all(16 <= side <= 1600 for side in png(pattern).size)


def test_colours_come_from_the_run():
    view, fire = (-1, -1, 16, 16), THEMES["Fire"]
    options = {"view": view, "size": (16, 16), "theme": "fire"}
    envelope = dict.fromkeys(GLIDER.envelope(40), fire.dead) | dict.fromkeys(GLIDER[40], fire.alive)
    image = png(GLIDER, generations=40, colours="envelope", **options)
    assert share_unlike(image, drawn(envelope, view, 1, fire.background)) == 0
    ages = png(GLIDER, generations=1, **options)  # which the theme implies
    assert [ages.getpixel(at) for at in ((1, 2), (2, 1))] == [fire.alive, fire.dead]
    changes = png(GLIDER, generations=10**9 * 4, colours="changes", size=(90, 90), grid=False)
    assert sorted(count for count, _ in changes.getcolors())[:3] == [2 * 144, 2 * 144, 3 * 144]
    with pytest.warns(UserWarning, match="has no run"):
        GLIDER.picture(colours="age")


def test_grid_lines_can_be_asked_for_and_hidden():
    def has_lines(**options):
        return len(png(GLIDER, view=(0, 0, 8, 8), **options).getcolors()) > 2

    assert has_lines(size=(80, 80)) and has_lines(size=(32, 32), grid=True)
    assert not has_lines(size=(80, 80), grid=False) and not has_lines(size=(32, 32))


def test_a_script_gives_its_pastes_theme_and_camera():
    pattern = scripted("THEME Inverse ZOOM 4 X 0 Y 0 PASTE 2o$2o! 3 0", "x = 0, y = 0\n!")
    block = dict.fromkeys([(3, 0), (4, 0), (3, 1), (4, 1)], (0, 0, 0))
    assert (
        share_unlike(png(pattern, size=(64, 64)), drawn(block, (-8, -8, 16, 16), 4, (255,) * 3))
        == 0
    )


@pytest.mark.parametrize("size", [None, (400, 300), (1300, 1000)])
def test_labels_and_arrows_have_room_at_any_size(size):
    pattern = scripted('COLOR ARROW Red LABEL 20 -9 8 "<a> & b" ARROW -12 9 0 2 8')
    figure = pattern.picture(size=size, grid=False)
    assert texts_of(figure.to_bytes("svg")) == ["<a> & b"]
    image = image_of(figure.to_bytes("png"))
    left, top, right, bottom = inked_box(image)
    assert min(left, top, image.width - right, image.height - bottom) > 0
    assert {RED, (0, 0, 0)} <= {colour for _, colour in image.getcolors(9999)}
    assert right - left > 0.7 * image.width


def test_a_figure_grows_for_its_labels_but_not_for_one_that_would_fade_away():
    wide = scripted('LABEL 100 -9 8 "Near"', "o198bo!").picture()
    assert (texts_of(wide.to_bytes("svg")), wide.size[0] > 1400) == (["Near"], True)
    assert scripted('LABEL 4000 4000 32 "Far"').picture().size == GLIDER.picture().size


def test_a_shape_that_reaches_far_outside_is_cut_off():
    pattern = scripted("COLOR POLY Red POLYFILL -4000 -4000 4000 4000 -4000 4000 8")
    image = png(pattern, view=(10, 10, 2, 2), size=(200, 200), grid=False)
    assert [image.getpixel(at) for at in ((97, 103), (103, 97))] == [RED, PLAIN.background]


@pytest.mark.parametrize(
    "caption",
    ["</text><script>&amp; \"'", "Планер, 滑翔机, طائرة 🙂", "WM " * 200, "x" * 900, "滑翔机" * 99],
    ids=["markup", "alphabets", "words", "one word", "no spaces"],
)
@pytest.mark.filterwarnings("ignore:No font")
def test_a_caption_is_whole_and_is_text_and_hides_no_cells(caption):
    figure = GLIDER.picture(size=(500, 400), caption=caption, grid=False)
    assert "".join(texts_of(figure.to_bytes("svg"))).replace(" ", "") == caption.replace(" ", "")
    image = image_of(figure.to_bytes("png"))
    left, _, right, bottom = inked_box(image)
    assert (image.size, left > 0, right < 500, 380 < bottom < 400) == ((500, 400), True, True, True)
    cells = next(count for count, colour in image.getcolors(9999) if colour == PLAIN.alive)
    assert cells in [5 * side**2 for side in range(28, 58)]


def test_what_xml_forbids_is_replaced():
    svg = GLIDER.picture(caption="a\0b\ud800\uffff\r\nc\td").to_bytes("svg")
    assert texts_of(svg) == ["a b\ufffd\ufffd", "c d"]


def test_a_letter_that_no_font_has_is_told_of(monkeypatch):
    monkeypatch.setattr(fonts, "_candidates", lambda _: [""])
    monkeypatch.setattr(fonts, "_file_with", fonts._file_with.__wrapped__)
    with pytest.warns(UserWarning, match='No font here has "机".*SVG'):
        assert inked_box(png(Pattern(), caption="a 机", grid=False))


def test_it_saves_by_suffix_and_a_notebook_shows_it(tmp_path):
    figure = GLIDER.picture()
    for name, shown in (("a.PNG", figure._repr_png_()), ("a.svg", figure._repr_svg_().encode())):
        figure.save(tmp_path / name)
        assert (tmp_path / name).read_bytes() == shown
    with pytest.raises(PatternError, match=r"\.png or \.svg"):
        figure.save(tmp_path / "a.jpg")


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"size": (0, 100)}, PatternError, "16 and 8,192"),
        ({"size": (10**5000, 100)}, PatternError, "16 and 8,192"),
        ({"size": 100}, TypeError, "width, height"),
        ({"view": (0, 0, 0, 5)}, PatternError, "at least one cell"),
        ({"view": (10**200, 0, 5, 5)}, PatternError, "limit"),
        ({"theme": "Blue"}, PatternError, "Choose Mono, Blues"),
        ({"colours": "red"}, PatternError, "Choose plain, age"),
        ({"grid": "no"}, TypeError, "True, False"),
        ({"caption": "x" * 2001}, PatternError, "2,000 characters"),
        ({"caption": "x " * 900, "size": (99, 99)}, PatternError, "does not fit"),
        ({"colours": "envelope", "generations": 10**9}, PatternError, "100,000"),
    ],
)
def test_senseless_or_oversized_figures_are_refused(options, error, words):
    with pytest.raises(error, match=words):
        GLIDER.picture(**options)
