"""The catalog that ships, as the built site has it."""

import hashlib
import json
import re
import tomllib
from pathlib import Path

import pytest

from pylife import formats
from pylife.core.resources import CATALOG

PUBLISHED = tomllib.loads((Path(__file__).parents[1] / "data/published.toml").read_text("utf-8"))
RELEASED = json.loads((Path(__file__).parents[1] / "data/released_catalog.json").read_bytes())
SOURCES = {path.name.split(".")[0]: path for path in CATALOG.glob("*/*")}
KIND_OF_CATEGORY = {
    "still-lifes": "still life",
    "oscillators": "oscillator",
    "spaceships": "spaceship",
    "guns": "gun",
    "puffers": "puffer",
    "rakes": "rake",
}


@pytest.fixture(scope="module")
def index(built_site):
    entries = json.loads((built_site.folder / "catalog/index.json").read_bytes())
    return {entry["slug"]: entry for entry in entries}


def test_every_file_is_an_entry_under_its_own_name(built_site, index):
    assert built_site.problems == ()
    assert sorted(index) == sorted(SOURCES)
    assert len(index) == len(list(CATALOG.glob("*/*"))) >= 250
    assert all(entry["category"] == SOURCES[slug].parent.name for slug, entry in index.items())


def test_no_mistyped_field_has_slipped_into_a_description(index):
    field = re.compile(r"\b(Year|Also known as|See also|Source|View|Speed|Follow|Picture):")
    assert [slug for slug, entry in index.items() if field.search(entry["description"])] == []
    assert all(entry["description"] for entry in index.values())


def test_every_picture_and_download_reads_back_as_exactly_its_source(built_site, index):
    for slug, entry in index.items():
        source = formats.read(SOURCES[slug].read_bytes())
        is_gif = entry["data"].endswith(".gif")
        assert is_gif == (entry["picture"] == entry["data"]) == (SOURCES[slug].suffix == ".rle")
        for name in [entry["data"], *[f"catalog/{slug}.rle"] * is_gif]:
            shipped = formats.read((built_site.folder / name).read_bytes())
            assert (shipped.cells, shipped.rule) == (source.cells, source.rule), name


def digest_of(document):
    planes = [(plane.population, plane.bounds, plane.checksum) for plane in document.cells.planes]
    text = json.dumps([str(document.rule), document.generation, planes])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_released_entries_keep_their_addresses_cells_rules_and_generations(built_site):
    assert len(RELEASED) == 335
    for file, digest in RELEASED.items():
        category, name = file.split("/")
        slug = name.split(".")[0]
        data = f"{slug}.gif" if name.endswith(".rle") else name
        assert (
            digest_of(formats.read((built_site.folder / "catalog" / data).read_bytes())) == digest
        ), slug
        for path in (
            f"categories/{category}.html",
            *(f"catalog/{each}" for each in (name, f"{slug}.html", f"{slug}.png")),
        ):
            assert (built_site.folder / path).is_file(), path


def test_the_facts_shown_are_the_published_ones(index):
    names = {"speed": "velocity"}
    figures = [
        (slug, name, index[slug].get(names.get(name, name)), published)
        for slug, table in PUBLISHED.items()
        for name, published in table.items()
    ]
    assert [figure for figure in figures if figure[2] != figure[3]] == []
    assert len(figures) >= 400


def test_running_an_entry_shows_it_to_be_of_its_categorys_kind(index):
    kinds = {
        slug: KIND_OF_CATEGORY[entry["category"]]
        for slug, entry in index.items()
        if entry["category"] in KIND_OF_CATEGORY
    }
    assert {slug: index[slug]["kind"] for slug in kinds} == kinds
    assert len(kinds) >= 190


def test_every_gun_and_rake_says_what_it_fires(index):
    fires = {
        slug: entry.get("fires")
        for slug, entry in index.items()
        if entry.get("kind") in ("gun", "rake")
    }
    assert len(fires) >= 30
    assert {slug: ships for slug, ships in fires.items() if ships != ["Glider"]} == {
        "cruise-ship-factory": ["Intergalactic cruise ship"],
        "day-and-night-gun-and-antigun": [
            "xq40_0gcuvucgz4pvvvvvp4zhovvvvvohz112pvp211zwrvvvrz03ff7ff3zzy0gzws5n5s"
        ],
        "loafer-gun": ["Loafer"],
        "p44-mwss-gun": ["Middleweight spaceship"],
        "p46-mwss-gun": ["Middleweight spaceship"],
    }
