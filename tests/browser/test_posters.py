"""What an applet shows before Python starts."""

import gzip
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import pylife
from pylife.applet.storage import link
from pylife.formats import read
from pylife.tree import Box
from tests.browser.applet import GLIDER, Applet
from tests.browser.blog import Blog


@pytest.fixture
def blog(new_page, site, host_page):
    page = new_page(viewport={"width": 1280, "height": 2000})
    yield Blog(page, site, host_page)
    assert page.workers == []


def sketched(applet):
    """The cells of the poster's drawing, from (0, 0)."""
    strips = re.findall(
        r"M(\d+) (\d+)h(\d+)", applet.element.locator(".figure path").get_attribute("d")
    )
    return at_origin({(int(x) + i, int(y)) for x, y, length in strips for i in range(int(length))})


def at_origin(cells):
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return {(x - left, y - top) for x, y in cells}


def test_a_file_or_text_of_any_format_is_drawn_within_the_budget(blog, tmp_path):
    gun = pylife.from_catalog("gosper-glider-gun")[100]
    files = {}
    for name in ("a.rle", "a.cells", "a.lif", "a.mc"):
        gun.save(tmp_path / name)
        files[name] = (tmp_path / name).read_bytes()
    files["a.mc.gz"] = gzip.compress(files["a.mc"])
    files["windows.rle"] = b"\xef\xbb\xbf" + files["a.rle"].replace(b"\n", b"\r\n")
    files["blocks.lif"] = "#Life 1.05\n#P -1 -1\n.*\n..*\n#P 5 1\n***\n"
    files["history.rle"] = "x = 4, y = 2, rule = LifeHistory\n.AB$2CD!"
    states = pylife.parse("x = 4, y = 2, rule = /2/40\n.AB$2pBD!")
    files |= {f"states.{kind}": states.to_text(kind) for kind in ("rle", "mc")}
    files["old.mcl"] = "#MCell 4.20\n#GAME Generations\n#RULE /2/3\n#L .AB$\n#L 2B"
    files["far.mc"] = "[M2]\n.*$..*$***$\n" + "".join(f"{n + 3} 0 0 0 {n}\n" for n in range(1, 90))
    applets = [f'<life-applet src="{name}"></life-applet>' for name in files]
    find = blog(
        f"""<style>life-applet {{ width: 200px; float: left }}</style>{"".join(applets)}
        <life-applet id="text">\n  #N Far in\n  x = 3, y = 3\n  {GLIDER} and chat</life-applet>""",
        files=files,
    )
    assert len(files) == 12
    for name, file in files.items():
        assert sketched(find(f'[src="{name}"]')) == at_origin(set(pylife.parse(file))), name
    assert sketched(find("#text")) == set(pylife.parse(GLIDER))
    assert blog.bytes_from_site < 15_000


def test_a_frame_draws_its_link(blog, site):
    gun = pylife.from_catalog("gosper-glider-gun")
    fragment = link.write(read(gun.to_text().encode()), Box(0, 0, 9, 9))
    blog.page.goto(f"{site.url}embed.html#{fragment}")
    assert sketched(Applet(blog.page, site)) == at_origin(set(gun))
    assert blog.bytes_from_site < 15_000


def test_a_giant_has_a_poster_and_a_file_that_cannot_be_drawn_shows_its_name(blog, site):
    files = {"long.rle": "o$" * 600_000, "prose.txt": "Not a pattern at all."}
    find = blog(
        f"""<style>life-applet {{ width: 200px }}</style>
        <life-applet id="slug" pattern="metapixel-galaxy"></life-applet>
        <life-applet id="file" src="{site.url}catalog/metapixel-galaxy.mc.gz"></life-applet>
        <life-applet src="long.rle"></life-applet><life-applet src="prose.txt"></life-applet>
        <life-applet src="lost.rle"></life-applet>
        <life-applet id="far" src="{site.url}far.rle" style="margin-top: 5000px"></life-applet>""",
        files=files,
    )
    find("#slug").wait_for("el.shadowRoot.querySelector('img').naturalWidth > 100")
    assert len(sketched(find("#file"))) > 1000
    for name in (*files, "lost.rle"):
        expect(find(f'[src="{name}"]').element.locator(".figure")).to_have_text(name)
    assert "far.rle" not in site.requests


def test_an_elements_own_picture_counts_until_it_gets_another_pattern(blog, site):
    own = f"{site.url}catalog/glider.gif"
    applet = blog(f'<life-applet pattern="glider"><img src="{own}" alt="Mine"></life-applet>')()
    picture = applet.element.locator(".poster img")
    expect(picture).to_have_attribute("src", own)
    applet.run("el.pattern = 'pulsar'")
    expect(picture).to_have_attribute("src", f"{site.url}catalog/pulsar.png")
    expect(applet.button("Run pulsar")).to_be_visible()
    assert "catalog/glider.png" not in site.requests


def test_a_poster_takes_the_pages_colours(blog):
    colours = "width: 200px; --life-background: #000040; --life-cell: #ff0"
    find = blog(
        f"""<life-applet id="picture" pattern="glider" style="{colours}"></life-applet>
        <life-applet id="dark" pattern="glider" theme="dark" style="{colours}"></life-applet>
        <life-applet id="sketch" style="{colours}">{GLIDER}</life-applet>"""
    )
    for name in ("#picture", "#dark", "#sketch"):
        applet = find(name)

        def commonest(applet=applet):
            shot = Image.open(io.BytesIO(applet.element.screenshot())).convert("RGB")
            counts = {colour: count for count, colour in shot.getcolors(1 << 16)}
            return counts.get((255, 255, 0), 0) > 500 and max(counts, key=counts.get)

        assert applet.until(commonest) == (0, 0, 64)
