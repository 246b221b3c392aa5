"""Computed relations, moving cards, the glossary and the tables, in anybody's catalog."""

import io
import re

import pytest
from PIL import Image, ImageSequence

import pylife
from pylife import formats
from pylife.engines import Pool
from pylife.library import catalog as built_in
from pylife.site.catalog import glossary, read_catalog, tool_reports
from pylife.site.catalog.publish import catalog_files
from pylife.site.catalog.records import records_of, size_of
from pylife.site.fileset import write_folder
from pylife.site.pages import page_files
from pylife.site.pages.prose import paragraphs

PROSE = "A spark coil is no Sparker. Heat sparks off a phase, <b>phases</b> and one spark."
FILES = {
    "square": "2o$2o!",
    "flyer": "bo$2bo$3o!",
    "row": "3o!",
    "fat-beacon": "2o$2o$2b2o$2b2o!",
    "fat-lwss": "2b2o$2ob2o$4o$b2o!",
    "pre-block": "2o$o!",
    "eating": "bo$2bo$3o6$8b2o$8bobo$10bo$10b2o!",
    "phase": f"#C {PROSE}\nx = 0, y = 0\n2o3b2o$2o3b2o!",
    "spark-coil": "#N Spark coil\nx = 0, y = 0\n2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o!",
    "marked": "x = 0, y = 0, rule = LifeHistory\n2A3B2A$2A3.2A!",
    "high-blocks": "x = 0, y = 0, rule = B36/S23\n2o3b2o$2o3b2o!",
    "recipe": pylife.from_catalog("lwss-synthesis").with_comments().to_text(),
}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    write_folder(folder / "in", {f"{name}.rle": text.encode() for name, text in FILES.items()})
    catalog = read_catalog(folder / "in", folder / "cache")
    assert catalog.problems == []
    return catalog


@pytest.fixture(scope="module")
def own_site(own):
    return catalog_files(own) | page_files(own, "static/0")


def text_of(page):
    return re.sub(r"<[^>]*>", "", page.decode()).replace("&nbsp;", " ")


def test_parts_and_products_are_linked_both_ways_by_their_cells_and_rule(own):
    entries = own.entries
    assert entries["phase"].made_of == entries["marked"].made_of == [("square", "square", 2)]
    assert entries["high-blocks"].made_of == []
    assert {each.slug for each in entries["square"].part_of} == {"phase", "marked"}
    assert entries["pre-block"].turns_into == [("square", "square", 1)]
    assert [each.slug for each in entries["square"].comes_from] == ["pre-block"]
    assert set(entries["eating"].made_of) == {("flyer", "flyer", 1), ("Eater 1", None, 1)}
    assert entries["recipe"].turns_into == [("fat-lwss", "fat-lwss", 1)]
    assert entries["flyer"].made_of == entries["square"].turns_into == []


def test_a_page_shows_what_running_found(own_site):
    for slug, words in {
        "row": ["Heat4", "(D4_+1)", "Rule rangeB3i/S2i to"],
        "flyer": ["SymmetryNone", "Part of"],
        "phase": ["Made of2 × square"],
        "eating": ["As a conduitIt puts out nothing. It recovers"],
        "recipe": ["As a synthesis3 gliders", "Turns intofat-lwss"],
    }.items():
        text = text_of(own_site[f"catalog/{slug}.html"])
        assert [each for each in words if each not in text] == [], slug


def test_only_the_first_use_of_a_term_in_its_own_sense_is_a_link(own):
    (paragraph,) = paragraphs(own.entries["phase"])
    assert "".join(piece.text for piece in paragraph.pieces) == PROSE
    links = [(piece.text, piece.term) for piece in paragraph.pieces if piece.term]
    assert links == [("Sparker", "sparker"), ("spark", "spark")]
    assert own.entries["phase"].terms[-1].end == len(PROSE) - 1


def test_the_glossary_is_whole_in_a_catalog_that_has_none_of_its_examples(own_site):
    page = own_site["glossary.html"].decode()
    anchors = set(re.findall(r'class="term" id="(.*?)"', page))
    examples = re.findall(r'<life-applet [^>]*src="(.*?)"[^>]*><img [^>]*src="(.*?)"', page)
    assert len(anchors) == len(examples) == len(glossary.terms()) >= 80
    assert {path for pair in examples for path in pair} <= own_site.keys()
    pages = [
        each.decode()
        for name, each in own_site.items()
        if name.startswith("catalog/") and name.endswith(".html")
    ]
    used = {slug for each in pages for slug in re.findall(r'glossary.html#(.*?)"', each)}
    assert {"heat", "spark"} <= used | set(re.findall(r'href="#(.*?)"', page)) <= anchors


def test_the_tables_count_the_smallest_phase(own):
    records = records_of(own)
    assert [(r.entry.slug, r.rivals) for r in records.oscillators] == [("row", 3)]
    ships = [(r.entry.slug, size_of(r.entry)) for r in records.spaceships]
    assert ships == [("fat-lwss", 9), ("flyer", 5)]
    assert size_of(own.entries["fat-beacon"]) == 6


def test_a_cards_animation_is_one_period_and_keeps_up_with_a_ship(own):
    assert own.entries["square"].animation == b""
    film = Image.open(io.BytesIO(own.entries["flyer"].animation))
    matches = []
    for time, frame in enumerate(ImageSequence.Iterator(film)):
        rows = frame.convert("L").tobytes()
        dark = {divmod(at, film.width)[::-1] for at, shade in enumerate(rows) if shade < 128}
        expected = pylife.parse(FILES["flyer"]).advance(time)
        left, top = (film.width - 3) // 2, (film.height - 3) // 2
        matches.append({(x - left, y - top) for x, y in dark} == set(expected))
    assert matches == [True] * 4


@pytest.mark.wide
def test_the_recorded_conduits_are_what_a_run_finds():
    """Or record them again: python -m pylife.site.record_conduits"""
    documents = (formats.read(built_in.path_of(slug).read_bytes()) for slug in built_in.slugs())
    recorded = tool_reports.recorded_conduits()
    known = [each for each in documents if recorded.get(tool_reports.key_of(each))][::4]
    assert len(known) >= 10
    for document in known:
        assert tool_reports.run_conduit(document, Pool()) == recorded[tool_reports.key_of(document)]
