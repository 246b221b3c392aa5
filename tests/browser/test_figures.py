"""The Figure dialog, and that the canvas, Pillow and SVG draw one frame alike."""

from base64 import b64decode

import pytest
from playwright.sync_api import expect

import pylife
from tests.browser.applet import GLIDER
from tests.browser.test_console import Console
from tests.drawing.readers import frames_of, image_of, share_unlike, texts_of, video_facts

SCRIPT = '#C [[ ZOOM 16 GRID THEME Book LABEL 1 -4 16 "A <glider>" ARROW 9 -2 3 1 16 ]]\n'
PHONE = {"width": 360, "height": 640}


def open_dialog(applet, text, **fields):
    applet.load(text)
    if not applet.button("Picture or video…").is_visible():
        applet.click("Share")
    applet.click("Picture or video…")
    choose(applet, **fields)


def choose(applet, **fields):
    for label, value in fields.items():
        field = applet.element.get_by_role("dialog").get_by_label(
            label.replace("_", " "), exact=True
        )
        is_menu = field.evaluate("(field) => field.matches('select')")
        field.select_option(label=value) if is_menu else field.fill(value)


def screen_of(applet):
    url = applet.run("return el.shadowRoot.querySelector('canvas.board').toDataURL()")
    return image_of(b64decode(url.partition(",")[2]))


def test_a_figure_is_what_is_on_the_screen(home):
    applet = home(reduced_motion=True)
    open_dialog(applet, f"#N Ship\n{SCRIPT}{GLIDER}")
    name, png = applet.download("Download")
    assert name == "ship-figure.png"
    assert share_unlike(image_of(png), screen_of(applet), 40) < 0.001
    choose(applet, Format="SVG", Caption="<i>Планер")
    assert texts_of(applet.download("Download")[1]) == ["A <glider>", "<i>Планер"]


@pytest.mark.wide
@pytest.mark.parametrize("rule", ["B3/S23:T20,14", "12/34/5H"])
def test_the_canvas_pillow_and_svg_agree(home, rule):
    applet, text = home(reduced_motion=True), f"{SCRIPT}x = 3, y = 3, rule = {rule}\n{GLIDER}"
    open_dialog(applet, text)
    screen = screen_of(applet)
    figure = pylife.parse(text).picture(size=screen.size)
    assert share_unlike(image_of(figure.to_bytes("png")), screen, 40) < 0.004
    applet.page.set_content(f"<body style='margin: 0'>{figure.to_bytes('svg').decode()}")
    assert share_unlike(image_of(applet.page.locator("svg").screenshot()), screen, 40) < 0.004


@pytest.mark.wide
def test_animations_in_each_format_on_a_phone(home, axe, tmp_path):
    applet = home(reduced_motion=True, viewport=PHONE)
    sizes = {"Size": "Other…", "Width": "320", "Height": "240"}
    open_dialog(applet, SCRIPT + GLIDER, **sizes, Caption="Glider")
    first = image_of(applet.download("Download")[1])
    choose(applet, Format="GIF", Frames="5", Per_second="10")
    for format in ("GIF", "WebP"):
        choose(applet, Format=format)
        frames = frames_of(applet.download("Download")[1])
        assert [duration for _, duration in frames] == [100] * 5
        assert share_unlike(frames[0][0], first, 40) == 0 < share_unlike(frames[4][0], first, 40)
    assert not any(path.endswith("video.js") for path in applet.site.requests)
    choose(applet, Format="MP4")
    *facts, shown = video_facts(applet.download("Download")[1], tmp_path)
    assert (facts, share_unlike(shown, first, 60) < 0.01) == ([(320, 240), 5, "10/1"], True)
    box = applet.button("Download").bounding_box()
    assert box["x"] + box["width"] < PHONE["width"] and box["y"] + box["height"] < PHONE["height"]
    assert axe(applet.page) == []


@pytest.mark.wide
def test_a_long_export_shows_progress_and_can_be_cancelled(home):
    applet, downloads = home(reduced_motion=True), []
    applet.page.on("download", lambda download: downloads.append(download))
    open_dialog(applet, GLIDER, Format="GIF", Frames="5001")
    expect(applet.element.get_by_role("dialog")).to_contain_text("from 1 to 5,000 frames")
    choose(applet, Frames="5000")
    applet.click("Download")
    applet.until(lambda: applet.field("Frames made").evaluate("(bar) => bar.value > 2"))
    applet.click("Cancel")
    choose(applet, Frames="2")
    assert len(frames_of(applet.download("Download")[1])) == 2
    assert len(downloads) == 1


@pytest.mark.wide
def test_the_console_shows_and_saves_figures(warm_page, site):
    console = Console.at_home(warm_page(reduced_motion=True), site).open()
    look = {"size": (200, 150), "theme": "Fire"}
    assert console.enter(f"board.picture(**{look})") == "<Figure: 200 × 150 pixels>"
    expected = image_of(pylife.parse(GLIDER).picture(**look).to_bytes("png"))
    assert share_unlike(image_of(console.download("Download")[1]), expected) == 0
    gif = console.enter(
        f"board.animate('a.gif', **{look}); print(open('a.gif', 'rb').read().hex())"
    )
    assert len(frames_of(bytes.fromhex(gif))) == 4
    assert "Share panel" in console.enter("board.animate('a.mp4')")
