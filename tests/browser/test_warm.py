"""The tabs that share one Python keep nothing of each other's, or of an earlier test's."""

import pytest

from tests.browser.applet import GLIDER, Applet


@pytest.mark.parametrize("phone", [False, False, True])
def test_each_test_starts_clean(home, phone):
    applet = home("#pattern=glider", phone=phone, reduced_motion=True)
    page = applet.page
    assert page.evaluate("[localStorage.length, sessionStorage.length]") == [0, 0]
    assert page.evaluate("indexedDB.databases()") == []
    assert page.evaluate("[innerWidth, navigator.maxTouchPoints > 0]") == [
        390 if phone else 1280,
        phone,
    ]
    assert (applet.generation, page.workers) == (0, [])
    assert applet.painted == applet.cells
    applet.run("await el.step(4)")
    page.evaluate("localStorage.left = sessionStorage.left = 1")
    page.evaluate("new Promise((done) => { indexedDB.open('left').onsuccess = () => done() })")


def test_tabs_have_their_own_boards_on_any_origin_and_after_a_reload(
    home, warm_page, site, host_page
):
    first = home()
    first.load(GLIDER)
    page = warm_page()
    script = f'<script type="module" src="{site.url}static/life-applet.js"></script>'
    page.goto(host_page(f"{script}<life-applet>3o!</life-applet>"))
    second = Applet(page, site).ready()
    second.run("await el.step(7)")
    assert (first.population, second.population, second.generation) == (5, 3, 7)
    page.reload()
    assert (second.ready().generation, len(first.cells)) == (0, 5)
