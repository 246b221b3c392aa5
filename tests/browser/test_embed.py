"""<life-applet> on other people's pages."""

import oracle
import pytest
from playwright.sync_api import expect

import pylife
from tests.browser.applet import GLIDER, Applet
from tests.browser.blog import Blog

LAYOUT_SHIFTS = """self.shift = 0;
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) shift += entry.sources.some(
    ({ node }) => node?.getRootNode() === document) * entry.value;
}).observe({ type: "layout-shift" });"""


@pytest.fixture
def blog(warm_page, site, host_page):
    return Blog(warm_page(), site, host_page)


@pytest.fixture
def cold_blog(page, site, host_page):
    """One whose page starts a Python of its own."""
    return Blog(page, site, host_page)


def minimal_policy(origin):
    """As docs/embedding.md has it."""
    return (
        f"default-src 'none'; script-src {origin} 'wasm-unsafe-eval'; connect-src {origin}; "
        f"worker-src blob: {origin}; img-src {origin}"
    )


def test_a_page_pays_little_until_a_click_and_works_under_the_minimal_policy(cold_blog, site, axe):
    page = cold_blog.page
    refusals = []
    page.on(
        "console", lambda message: refusals.append(message.text) if message.type == "error" else 0
    )
    policy = {"Content-Security-Policy": minimal_policy(site.origin)}
    applet = cold_blog('<life-applet pattern="glider"></life-applet>', policy)()
    expect(applet.element.locator(".poster img")).to_be_visible()
    page.wait_for_timeout(300)
    assert 0 < cold_blog.bytes_from_site < 15_000
    assert page.workers == []
    assert axe(page) == []

    applet.click("Run glider")
    applet.wait_for("el.generation > 1n")
    expect(applet.button("Pause")).to_be_focused()  # not the board, which would take the wheel
    applet.press("Enter")
    glider = set(pylife.from_catalog("glider"))
    assert applet.painted == oracle.advance(glider, applet.pattern.generation)
    assert [text for text in refusals if "Policy" in text and "axe" not in text] == []
    assert axe(page) == []


def test_every_way_to_give_a_pattern_shares_one_worker(cold_blog, tmp_path):
    pylife.parse("4o!").save(tmp_path / "row.gif")
    files = {"my.rle": "x = 0, y = 0\n3o!", "row.gif": (tmp_path / "row.gif").read_bytes()}
    find = cold_blog(
        f"""<life-applet id="text">
              #N Indented
              {GLIDER}
            </life-applet>
            <life-applet id="markup"><p>.O.<br>..O<br>
OOO</p></life-applet>
            <life-applet id="src" src="my.rle"></life-applet>
            <life-applet id="img"><img src="row.gif" alt="A row"></life-applet>
            <life-applet id="slug" pattern="acorn" generation="5,206"></life-applet>
            <life-applet id="none"></life-applet>
            <life-applet id="lost" src="lost.rle"></life-applet>""",
        files=files,
    )
    populations = {"text": 5, "src": 3, "img": 4, "slug": 633, "none": 0}
    assert {name: find(f"#{name}").ready().population for name in populations} == populations
    assert find("#markup").ready().cells == oracle.GLIDER
    find("#none").run("await el.load(new TextEncoder().encode('3o!').buffer)")
    find("#none").run("el.toggleAttribute('autoplay'); el.scrollIntoView()")
    find("#none").wait_for("el.population === 3n && el.generation > 0n")
    assert find("#lost").failure("el.step(1)") == "lost.rle could not be loaded: HTTP 404."
    expect(find("#lost").alert).to_contain_text("HTTP 404")
    assert len(cold_blog.page.workers) == 1


def test_attributes_colours_and_events(blog):
    page = blog.page
    applet = blog(
        f"""<life-applet view="-10,-10,20,20" rule="B2/S" generation="2" speed="2^3" theme="dark"
            controls="minimal" style="width: 400px; --life-background: rgb(255, 255, 0);
            --life-cell: oklch(0 0 0)">{GLIDER}</life-applet>"""
    )()
    applet.run(
        """self.heard = [];
        for (const type of ["ready", "change", "error"]) {
          el.addEventListener(type, (event) => heard.push(event.detail?.message ?? type));
        }"""
    )
    assert applet.ready().painted == set(pylife.Pattern(oracle.GLIDER, rule="B2/S")[2])
    assert page.evaluate("heard") == ["change", "change", "ready"]
    assert applet.inside("player.clock.speed") == "2^3"
    assert applet.layout["firstRow"] in ("-10", "-11", "-12")
    expect(applet.button("Step")).to_be_visible()
    expect(applet.field("Speed")).to_be_hidden()
    expect(applet.element.locator(".controls")).to_have_css("background-color", "rgb(26, 32, 35)")

    corner = "el.shadowRoot.querySelector('canvas').getContext('2d').getImageData(0, 0, 8, 8).data"
    applet.wait_for(f"String({corner}).includes('255,255,0,255,255,255,0,255')")
    applet.run(
        "el.style.setProperty('--life-background', 'blue'); el.setAttribute('controls', 'none')"
    )
    applet.wait_for(f"String({corner}).includes('0,0,255,255,0,0,255,255')")
    expect(applet.button("Step")).to_be_hidden()
    applet.run("el.setAttribute('speed', 'brisk')")
    expect(applet.alert).to_contain_text('"brisk"')
    assert "brisk" in page.evaluate("heard.at(-1)")


def test_it_keeps_its_box_and_its_styles(blog):
    page = blog.page
    page.add_init_script(LAYOUT_SHIFTS)
    applet = blog(
        """<style>
          life-applet { display: block; width: 200px; height: 180px }
          * { font: italic 40px serif !important; letter-spacing: 9px; color: red !important }
          button, canvas, div { display: none !important }
        </style><life-applet pattern="pulsar" autoplay></life-applet><p>After</p>"""
    )()
    applet.wait_for("el.generation > 1n")
    box = applet.element.bounding_box()
    assert (box["width"], box["height"], page.evaluate("shift")) == (200, 180, 0)
    for name in ("Pause", "Step", "Reset", "More controls"):
        button = applet.button(name).bounding_box()
        assert button["x"] + button["width"] <= box["x"] + 200
        assert button["y"] + button["height"] <= box["y"] + 180
    expect(applet.button("Step")).to_have_css("font-size", "14px")
    expect(applet.button("Step")).to_have_css("letter-spacing", "normal")
    assert page.evaluate("document.styleSheets.length + document.adoptedStyleSheets.length") == 1


@pytest.mark.wide
def test_it_leaves_scrolling_and_keys_to_the_page_and_rests_out_of_sight(blog):
    page = blog.page
    find = blog(
        """<life-applet id="top" pattern="pulsar" autoplay speed="60" style="width: 500px">
        </life-applet>
        <p style="height: 4000px"></p>
        <life-applet id="far" pattern="blinker" autoplay style="width: 300px"></life-applet>"""
    )
    top, far = find("#top"), find("#far")
    top.wait_for("el.generation > 0n")
    block = top.layout["block"]
    page.mouse.move(*top.point((6, 6)))
    page.mouse.wheel(0, 50)
    top.press("Enter", "]")
    top.wait_for("scrollY === 50")
    assert (top.layout["block"], top.run("return el.playing"), far.population) == (block, True, 0)
    expect(top.canvas).to_have_css("touch-action", "pan-y")

    page.mouse.click(*top.point((6, 6)))
    page.mouse.wheel(0, 200)
    top.until(lambda: top.layout["block"] < block)
    assert page.evaluate("scrollY") == 50

    far.element.scroll_into_view_if_needed()
    far.wait_for("el.generation > 0n")
    rested = top.pattern.generation
    far.wait_for(f"el.generation > {far.generation + 2}n")
    assert top.generation == rested
    top.element.scroll_into_view_if_needed()
    top.wait_for(f"el.generation > {rested}n")


@pytest.mark.wide
def test_moving_keeps_it_and_removing_cleans_up(cold_blog):
    page = cold_blog.page
    applet = cold_blog(f"<life-applet>{GLIDER}</life-applet><aside></aside>")()
    applet.run("await el.step(4); document.querySelector('aside').append(el); await el.step(4)")
    assert applet.generation == 8
    with page.workers[0].expect_event("close"):
        applet.run("self.removed = el; el.remove()")
    page.evaluate("document.body.append(removed)")
    assert (applet.ready().generation, applet.painted) == (0, oracle.GLIDER)
    expect(applet.button("Step")).to_have_count(1)


@pytest.mark.wide
@pytest.mark.parametrize("source", ["catalog", "own"])
def test_a_blogger_copies_what_is_on_the_screen(home, new_page, site, host_page, source):
    author = home("#pattern=pulsar")
    if source == "own":
        author.load(f'#N "><script>alert(1)</script>\nx = 0, y = 0, rule = HighLife\n{GLIDER}')
    author.run("await el.goTo(5)")
    author.inside("player.send('view.follow', { on: true })")
    author.click("Share")
    pattern = author.pattern
    post = host_page(f"<!doctype html>{author.copied_by('Copy embed code')}")
    framed = host_page(f"<!doctype html>{author.copied_by('Copy as iframe')}")

    without_scripts = new_page(java_script_enabled=False)
    without_scripts.goto(post)
    expect(without_scripts.get_by_role("img", name=pattern.name)).to_be_visible()

    reader = author.page
    reader.goto(post)
    applet = Applet(reader, site).ready()
    assert (applet.pattern, applet.generation, applet.painted) == (pattern, 5, set(pattern))
    assert applet.inside("player.status.following")
    reader.goto(framed)
    applet = Applet(reader.frames[1], site).ready()
    assert (applet.pattern, applet.generation, applet.painted) == (pattern, 5, set(pattern))
    assert applet.inside("player.status.following")


@pytest.mark.wide
def test_a_pattern_too_wide_for_a_picture_is_embedded_as_text(home, site, host_page):
    author = home()
    page = author.page
    author.load("#N </pre><b>\nx = 0, y = 0\n3o9000$9000b3o!")
    author.click("Share")
    pattern, link = author.pattern, author.copied_by("Copy link")
    page.goto(host_page(f"<!doctype html>{author.copied_by('Copy embed code')}"))
    embedded = Applet(page, site).ready().pattern
    assert (embedded, embedded.name) == (pattern, "</pre><b>")
    page.goto(f"{link.replace('index.html', 'embed.html')}&generation=7&rule=HighLife")
    framed = Applet(page, site).ready().pattern
    assert (set(framed), str(framed.rule)) == (set(pattern[7]), "B36/S23")


@pytest.mark.wide
def test_a_frame_stays_on_the_view_of_its_link(home):
    author = home()
    author.load(GLIDER)
    author.click("Share")
    link, page = author.copied_by("Copy link"), author.page
    page.goto(f"{link.replace('index.html', 'embed.html')}&generation=4000&speed=2")
    assert (author.ready().generation, author.painted) == (4000, set())
    assert author.inside("player.clock.speed") == "2"
    with page.expect_navigation():
        page.evaluate("location.hash += '&view=990+990+30+30'")
    author.wait_for("el.view === '990 990 30 30'")
    assert author.ready().painted == set(pylife.parse(GLIDER)[4000])


@pytest.mark.wide
def test_only_a_slide_that_is_shown_plays(blog):
    hidden = {
        "invisible": "visibility: hidden",
        "clear": "opacity: 0",
        "undisplayed": "display: none",
        "beside": "translate: 100%",
        "shrunk": "scale: 0",
        "folded": "height: 0; overflow: hidden",
        "skipped": "content-visibility: hidden",
    }
    slides = [
        f"""<div style="position: relative; width: 200px; height: 150px; overflow: hidden">
        <div style="{style}"><life-applet id="{name}" autoplay speed="60">3o!</life-applet></div>
        </div>"""
        for name, style in {"shown": "", **hidden}.items()
    ]
    find = blog(f'<div style="display: flex; flex-wrap: wrap">{"".join(slides)}</div>')
    shown = find("#shown")
    shown.wait_for("el.generation > 20n")
    assert [name for name in hidden if find(f"#{name}").population] == []
    for name in hidden:
        find(f"#{name}").run("el.parentElement.style = ''")
    for name in hidden:
        find(f"#{name}").wait_for("el.generation > 0n")

    shown.run("el.parentElement.style.opacity = 0")
    shown.until(lambda: not shown.inside("player.controller.isVisible"))
    rested, other = shown.pattern.generation, find("#clear")
    other.wait_for(f"el.generation > {other.generation + 5}n")
    assert shown.generation == rested


@pytest.mark.wide
def test_inline_text_may_hold_a_less_than_sign_or_is_refused_with_the_cause(blog):
    header = "x = 3, y = 3, rule = B36/S23"
    whole = [
        f'<script type="text/plain">#C p<q\n{header}\n{GLIDER}</script>',
        f"#C p&lt;q, 1 < 2\n{header}\n{GLIDER}",
        f"#O A <a@example.org>\n#C <http://example.org/a?b=c>\n{header}\n{GLIDER}",
        f"<!-- a remark -->{header}\n{GLIDER}",
    ]
    find = blog("".join(f"<life-applet>{text}</life-applet>" for text in whole))
    opened = [find(f"life-applet >> nth={index}").pattern for index in range(len(whole))]
    assert [(set(each), str(each.rule)) for each in opened] == [(oracle.GLIDER, "B36/S23")] * 4

    for lost in (
        f"#C p<q\n{header}\n{GLIDER}",
        f"#C p<q\n{header}\n#C q>p\n{GLIDER}",
        f"#C what <? is\n{GLIDER}",
        f"<pre>#C p<q\n{GLIDER}</pre>",
    ):
        applet = blog(f"<life-applet>{lost}</life-applet><p>After</p>")()
        assert "Write it as &lt;" in applet.failure("el.ready")


@pytest.mark.parametrize("width", [220, 360, 640])
def test_notices_lie_under_the_board_and_a_lasting_one_stays(blog, width):
    applet = blog(f'<life-applet style="width: {width}px">{GLIDER}</life-applet>')().ready()
    applet.run("el.onerror = (event) => { self.heard = event.detail.message }")
    applet.inside(
        "{ self.warning = player.controller.report(new Error('Not saved.'), { lasting: true }) }"
    )
    assert blog.page.evaluate("heard") == "Not saved."
    applet.load(GLIDER)
    applet.run("el.speed = 'slow'; el.speed = 'brisk'")
    expect(applet.alert).to_contain_text(['"brisk"', "Not saved."])
    expect(applet.alert).to_have_count(2)
    board, notices = applet.canvas.bounding_box(), applet.element.locator(".notices").bounding_box()
    assert board["y"] + board["height"] <= notices["y"]
    assert notices["y"] + notices["height"] <= applet.button("Step").bounding_box()["y"]
    assert applet.painted == oracle.GLIDER
    blog.page.evaluate("warning.remove()")
    expect(applet.alert).to_have_count(1)


def test_a_notice_does_not_move_the_cells_of_a_board_that_the_user_has_placed(blog):
    applet = blog(f'<life-applet style="width: 640px">{GLIDER}</life-applet>')().ready()
    applet.drag((0, 0), (0, -2))
    place, height = applet.point((1, 0)), applet.layout["height"]
    applet.run("el.speed = 'brisk'")
    applet.until(lambda: applet.layout["height"] < height)
    assert applet.point((1, 0)) == pytest.approx(place, abs=1)


def test_the_share_panel_shows_a_text_only_while_it_is_true(home):
    applet = home()
    applet.load(GLIDER)
    applet.click("Share")
    field = applet.field("What was copied")
    for name, change in [
        ("Copy link", "el.step(1)"),
        ("Copy link", "el.view = '5 5 50 50'"),
        ("Copy RLE", "el.rule = 'HighLife'"),
        ("Copy embed code", "el.speed = 4"),
        ("Copy as iframe", "el.follow = true"),
        ("Copy link", "el.load('3o!')"),
    ]:
        expect(field).to_have_value(applet.copied_by(name))
        expect(field).to_be_visible()
        applet.run(change)
        expect(field).to_be_hidden()


def test_the_share_panel_warns_of_rle_that_golly_would_misread(home):
    applet = home()
    applet.load(GLIDER)
    applet.run("await el.goTo(2n ** 40n)")
    applet.click("Share")
    for take in (lambda: applet.copied_by("Copy RLE"), lambda: applet.download("RLE")):
        take()
        expect(applet.remark).to_contain_text("beyond ±2^31")
        applet.click("Dismiss")
