"""Scripts in the page: the element, the Label tool, and pages that were written for LifeViewer."""

import pytest
from playwright.sync_api import expect

import pylife
from tests.browser.applet import GLIDER, Applet, fingers
from tests.browser.blog import Blog

STREAM = f"""x = 4, y = 4
2o$obo$2bo$2b2o!
#C [[ PASTET EVERY 30 PASTE {GLIDER} -10 -10 STARTFROM 100 STEP 7 STOP 200 AUTOSTART ]]
#C [[ ZOOM 8 TRACK 1/100 0 WIDTH 800 KILLGLIDERS TITLE "t" <b>old</b> ]]"""
MARKUP = f"""
<div class="rle" id="wiki"><div class="codebox"><div style="display:none"><code>x = 3, y = 3<br>
  {GLIDER}<br>#C [[ WIDTH 610 HEIGHT 300 "AUTOSTART" ]]</code></div></div><canvas></canvas></div>
<div class="rle" id="small"><code>3o! [[ THUMBNAIL THUMBSIZE 2 ]]</code>
  <canvas width="600" height="400"></canvas></div>
<div class="codebox" id="forum"><p>Code: <a href="#">Select all</a></p><pre><code>x = 2, y = 2
<span class="posthilit">2o</span>$2o!
[[ PASTE 3o! 5 0 AUTOSTART ]]</code></pre></div>
<div class="codebox"><p><a href="#">Select all</a></p><pre><code>print(1)</code></pre></div>"""


def post(page, site, host_page, html, head="", kind=""):
    script = f'<script {kind} src="{site.url}static/lifeviewer-markup.js"></script>'
    page.goto(host_page(f'<!doctype html><meta charset="utf-8">{head}{script}{html}'))
    return lambda selector: Applet(page, site, f"{selector} life-applet")


def test_the_element_follows_a_script(home):
    applet = home()
    applet.load(STREAM)
    with pytest.warns(UserWarning, match="KILLGLIDERS"):
        expected = pylife.parse(STREAM).play(100)
    assert (applet.generation, applet.cells) == (100, set(expected))
    assert not applet.run("return el.playing")
    expect(applet.remark).to_contain_text("pylife skips KILLGLIDERS")
    expect(applet.field("Speed")).to_have_value("script")
    applet.click("Run")
    applet.wait_for("el.generation === 200n && !el.playing")
    applet.click("Zoom out", "Follow the script", "What the script leaves out")
    expect(applet.button("Follow the script")).to_be_hidden()
    expect(applet.remark.first).to_contain_text('"<b>old</b>" is not a command')


@pytest.mark.wide
def test_attributes_win_over_the_script(warm_page, site, host_page):
    find = Blog(warm_page(), site, host_page)(
        f"""<life-applet generation="7" speed="2" view="0 0 20 20" style="width: 400px">
        <script type="text/plain">{STREAM}</script></life-applet>"""
    )
    applet = find().ready()
    assert (applet.generation, applet.element.bounding_box()["width"]) == (7, 400)
    assert applet.inside("[player.clock.speed, player.status.script.camera]") == ["2", None]
    applet.run("el.load(argument); await el.step(1)", STREAM)
    assert applet.generation == 101


@pytest.mark.wide
def test_labels_by_mouse_keyboard_and_touch(home):
    applet = home()
    applet.load(f"{GLIDER} [[ ZOOM 16 ]]")
    applet.click("Edit", "Label")
    applet.page.mouse.click(*applet.point((5, 5)))
    expect(applet.field("Label's text")).to_be_focused()
    applet.page.keyboard.type("<i>glider")
    applet.press("Enter", "ArrowDown", "ArrowDown")
    applet.drag((-6, -6), (-1, -1))
    applet.press("Shift+ArrowLeft")
    assert applet.pattern.comments[:2] == (
        "[[ ARROW -6 -6 -3/2 -1 16 ]]",
        '[[ LABEL 5 6 16 "<i>glider" ]]',
    )
    applet.press("Delete", "Control+z", "Control+z")
    assert applet.pattern.comments[0] == "[[ ARROW -6 -6 -1 -1 16 ]]"

    phone = home(phone=True)
    phone.load(f'{GLIDER} [[ ZOOM 16 LABEL 0 0 16 "a" ]]')
    phone.click("Edit", "Label")
    expect(phone.button("Add arrow")).to_be_visible()
    fingers(phone.page, *([phone.point((x, 0))] for x in range(5)))
    assert phone.pattern.comments == ('[[ ZOOM 16 LABEL 4 0 16 "a" ]]',)


@pytest.mark.wide
def test_a_wiki_and_a_forum_change_one_script_tag(page, site, host_page):
    find = post(page, site, host_page, MARKUP)
    wiki, small = find("#wiki"), find("#small")
    expect(wiki.element.locator(".figure svg")).to_be_visible()
    expect(page.get_by_text("Show in Viewer")).to_have_count(1)
    expect(page.locator("#small > code")).to_be_visible()
    sizes = [[*each.element.bounding_box().values()][2:] for each in (wiki, small)]
    assert (sizes, page.workers) == ([[608, 300], [300, 200]], [])
    assert Blog(page, site, host_page).bytes_from_site < 15_000

    small.element.click()
    small.wait_for("el.playing && el.population === 3n && el.offsetWidth === 600")
    assert wiki.ready().cells == set(pylife.parse(GLIDER))
    page.get_by_text("Show in Viewer").click()
    popup = Applet(page, site, "body > div:last-child > life-applet")
    popup.wait_for("el.playing && el.population === 7n")
    page.get_by_role("button", name="Close").click()
    expect(popup.element).to_have_count(0)
    expect(page.locator("#forum code")).to_contain_text("2o$2o!")


@pytest.mark.wide
def test_a_textarea_with_the_meta_tag_and_the_globals(warm_page, site, host_page):
    page = warm_page(reduced_motion=True)
    html = f"""<div class="viewer"><textarea>{GLIDER} [[ AUTOSTART ]]</textarea><canvas></canvas>
        <button onclick="updateMe(this)">Update</button></div>"""
    meta = '<meta name="LifeViewer" content="viewer textarea 60 hide">'
    applet = post(page, site, host_page, html, meta, 'type="module"')(".viewer")
    applet.wait_for("el.population === 5n && !el.playing")
    page.locator("textarea").fill("3o!")
    page.get_by_text("Update").click()
    applet.wait_for("el.population === 3n")
