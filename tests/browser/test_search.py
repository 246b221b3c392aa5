"""The Search panel."""

import pytest
from playwright.sync_api import expect

import pylife
from pylife.library.soup_search import haul_file


def search(applet, count):
    applet.element.get_by_label("Root of the seeds").fill("<b>k_")
    applet.element.get_by_label("Soups", exact=True).fill(count)
    applet.click("Start")


@pytest.mark.wide
def test_a_click_opens_the_soup_of_the_rarest_object(home):
    applet = home()
    applet.click("Search")
    search(applet, "3")
    expect(applet.element.get_by_text("3 soups counted")).to_be_visible()
    expect(applet.element.get_by_text("Done.")).to_be_visible()
    haul = pylife.search(3, "<b>k_")
    cards = applet.element.locator("details[open] .card")
    expect(cards).to_have_count(len(haul.census))
    expect(cards.last).to_contain_text(next(iter(haul.census)))
    cards.first.click()
    seed = [*haul.samples.values()][-1][0]
    expect(applet.element.get_by_text(f"Soup {seed}", exact=True)).to_be_visible()
    assert applet.pattern == pylife.hashsoup(seed)


@pytest.mark.wide
def test_the_board_runs_beside_it_and_the_haul_is_saved_and_outlasts_a_reload(home):
    applet = home()
    applet.load("3o!")
    applet.click("Search")
    search(applet, "10^9")
    applet.click("Run")
    total = applet.element.locator(".finds .verdict")
    expect(total).not_to_have_text("0 soups counted")
    applet.wait_for(f"el.generation > {applet.generation + 3}n")
    applet.click("Pause the search")
    expect(applet.element.get_by_text("Longest-lived")).to_be_visible()
    applet.page.reload()
    applet.ready().click("Search")
    with applet.page.expect_download() as saving:
        applet.click("Save the haul")
    haul = haul_file.read(saving.value.path().read_bytes())
    expect(total).to_have_text(f"{haul.soup_count:,} soups counted")
    assert haul == pylife.search(haul.soup_count, "<b>k_")

    applet.click("New search")
    damaged = {"name": "haul.json", "mimeType": "", "buffer": haul_file.write(haul)[:-9]}
    applet.element.locator(".search input[type=file]").set_input_files(damaged)
    expect(applet.element.get_by_text("This haul is damaged")).to_be_visible()
    expect(total).to_have_text(f"{haul.soup_count:,} soups counted")
