"""What people paste, drop and pick."""

import io

import oracle
import pytest
from PIL import Image
from playwright.sync_api import expect

import pylife
from pylife import formats
from tests.browser.applet import GLIDER
from tests.formats.samples import BLINK, IN_BLINK, whole

POST = """Two things I found:
[code]#N Row
x = 3, y = 1, rule = B3/S23
3o![/code]
and, in another rule,
[code]x = 2, y = 2, rule = B36/S23
2o$2o![/code]
"""
_TRANSFER = """([kind, files]) => {
  const data = new DataTransfer();
  for (const [name, bytes] of files) data.items.add(new File([Uint8Array.from(bytes)], name));
  document.body.dispatchEvent(
    kind === "drop"
      ? new DragEvent(kind, { dataTransfer: data, bubbles: true })
      : new ClipboardEvent(kind, { clipboardData: data, bubbles: true }),
  );
}"""


@pytest.fixture
def applet(home):
    applet = home()
    applet.load(GLIDER)
    return applet


def transfer(applet, kind, files):
    applet.page.evaluate(_TRANSFER, [kind, [(name, list(data)) for name, data in files.items()]])


def png(cells, width, height):
    """Four pixels a cell."""
    picture, file = Image.new("L", (width, height), 255), io.BytesIO()
    for x, y in cells:
        picture.putpixel((x + 1, y + 1), 0)
    picture.resize((4 * width, 4 * height), Image.Resampling.NEAREST).save(file, "PNG")
    return file.getvalue()


def at_origin(cells):
    left, top = map(min, zip(*cells, strict=True))
    return {(x - left, y - top) for x, y in cells}


def saved_count(applet):
    applet.inside("player.send('file.view').then(() => player.backup.flush())")
    return applet.run("return Object.keys(localStorage).filter((k) => k.includes('work')).length")


def test_files_open_by_picker_and_by_drop_and_a_guess_can_be_overruled(applet):
    applet.click("Open")
    picker = applet.element.locator("[type=file]")
    picker.set_input_files({"name": "a.cells", "mimeType": "text/plain", "buffer": b"OO\r\nOO\r\n"})
    applet.wait_for("el.population === 4n")
    picker.set_input_files({"name": "b.rle", "mimeType": "text/plain", "buffer": b"999999999999o!"})
    expect(applet.alert).to_contain_text("b.rle: ")
    assert applet.population == 4

    transfer(applet, "drop", {"dropped.png": png(oracle.GLIDER, 5, 5)})
    expect(applet.field("pixels a cell")).to_have_value("4")
    assert applet.population == 5
    applet.field("Polarity").select_option("light")
    applet.wait_for("el.population === 20n")
    applet.field("pixels a cell").fill("2")
    applet.press("Enter")
    applet.wait_for("el.population === 80n")
    assert saved_count(applet) == 3  # the picture's three readings are one piece of work


@pytest.mark.wide
def test_a_picture_that_is_pasted_as_a_stamp_can_be_cropped(applet, axe):
    applet.click("Edit")
    transfer(applet, "paste", {"image.png": png(oracle.GLIDER | {(8, 0), (8, 1)}, 11, 5)})
    expect(applet.field("pixels a cell")).to_have_value("4")
    applet.click("Crop…")
    box = applet.element.get_by_role("img", name="The picture").bounding_box()
    mouse = applet.page.mouse
    mouse.move(box["x"] + box["width"] * 5 / 11, box["y"] + box["height"] - 1)
    mouse.down()
    mouse.move(box["x"] - 5, box["y"] - 5)
    mouse.up()
    expect(applet.field("Width")).to_have_value("20")
    assert axe(applet.page) == []
    applet.click("Read this part")
    applet.until(lambda: applet.inside("player.status.selection.box[2]") == "3")
    mouse.click(*applet.point((-4, -3)))
    applet.wait_for("el.population === 10n")


@pytest.mark.wide
def test_a_screenshot_of_this_page_opens_as_its_board_and_a_doubtful_picture_says_so(home):
    applet = home("#pattern=gosper-glider-gun")
    applet.click("Reset")
    gun = applet.painted
    transfer(applet, "drop", {"screenshot.png": applet.page.screenshot()})
    expect(applet.button("Crop…")).to_be_visible()
    assert at_origin(applet.cells) == at_origin(gun)

    text = applet.page.locator("#now-showing").screenshot()
    transfer(applet, "drop", {"words.png": text})
    expect(applet.remark).to_contain_text(formats.examine(text).doubt)
    expect(applet.button("Crop…")).to_be_visible()


@pytest.mark.parametrize(("text", "population"), [("...", 0), ("555 1234", 1)])
def test_a_paste_that_may_be_an_accident_waits_for_a_yes(applet, text, population):
    applet.paste(text)
    applet.click("Keep the board")
    assert applet.cells == oracle.GLIDER
    applet.paste(text)
    applet.click("Open it anyway")
    applet.wait_for(f"el.population === {population}n")


def test_a_pasted_link_opens_and_is_saved_alone_or_in_a_sentence(applet):
    applet.click("Share")
    link = applet.copied_by("Copy link")
    applet.click("Edit")
    for text in (link, f"Look at this ({link}), it moves!"):
        applet.load("3o!")
        applet.paste(text)
        applet.wait_for("el.population === 5n")
    assert saved_count(applet) == 5


def test_a_post_with_several_patterns_is_a_gallery_and_so_are_several_files(applet):
    cards = applet.element.locator(".gallery .card")
    applet.paste(POST)
    expect(cards).to_have_text(["Row3 cells, B3/S23", "Pattern 24 cells, B36/S23"])
    assert applet.cells == oracle.GLIDER
    for index, pattern in reversed(list(enumerate(pylife.parse_all(POST)))):
        cards.nth(index).click()
        expect(cards.nth(index)).to_have_attribute("aria-current", "true")
        assert applet.pattern == pattern

    transfer(applet, "drop", {"a.rle": b"4o!", "b.rle": b"6o!", "c.txt": b"Dear reader"})
    expect(cards).to_contain_text(["a.rle", "b.rle", "c.txt"])
    expect(cards.last).to_be_disabled()
    cards.nth(1).click()
    applet.wait_for("el.population === 6n")

    applet.click("Edit")
    applet.paste(POST)
    expect(cards).to_have_count(2)
    cards.last.click()
    expect(applet.button("Place")).to_be_visible()
    assert applet.population == 6


def test_a_new_pattern_has_the_default_engine_and_no_selection(applet):
    applet.field("Engine").select_option("Sparse")
    applet.click("Edit", "Select")
    applet.drag((-1, -1), (3, 3))
    applet.page.evaluate("location.hash = 'pattern=metacatacryst'")
    expect(applet.field("Engine")).to_have_value("hashlife")
    assert applet.inside("player.status.selection") is None


def test_a_rule_file_may_come_after_its_pattern_with_it_or_alone(applet):
    def renamed(name):
        return (text.replace("Blink", name).encode() for text in (IN_BLINK, BLINK))

    def wait_for_rule(name):
        applet.until(lambda: applet.inside("player.status.rule") == name, name)

    pattern, rule = renamed("After")
    transfer(applet, "drop", {"a.rle": pattern})
    expect(applet.alert).to_contain_text("a.rle: Line 1")
    expect(applet.alert).to_contain_text("After.rule")
    applet.alert.locator("[type=file]").set_input_files(
        {"name": "After.rule", "mimeType": "text/plain", "buffer": rule}
    )
    wait_for_rule("After")

    pattern, rule = renamed("With")
    transfer(applet, "drop", {"b.rle": pattern, "With.rule": rule})
    wait_for_rule("With")

    transfer(applet, "paste", {"Blink.rule": BLINK.encode()})
    applet.click("Use it on this board")
    wait_for_rule("Blink")

    gif = bytes(applet.inside("player.ask('file.export', { kind: 'gif' }).then((b) => [...b])"))
    assert whole(pylife.parse(gif)) == whole(pylife.parse(IN_BLINK + BLINK))
