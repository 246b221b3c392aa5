"""The catalog's entries, identified by running them and held against the published figures."""

import tomllib
from pathlib import Path

import pytest

from pylife import analysis, catalog
from pylife.analysis import names, reindex
from tests.analysis.asking import entry, identify, later

PUBLISHED = tomllib.loads((Path(__file__).parents[1] / "data" / "published.toml").read_text())

KIND_OF_CATEGORY = {
    "still-lifes": "still life",
    "oscillators": "oscillator",
    "spaceships": "spaceship",
    "guns": "gun",
    "puffers": "puffer",
    "rakes": "rake",
}

OUT_OF_REACH = {"demonoid": {"kind", "period", "speed"}}
"""Published figures that take more effort than a test can spend."""


def category(slug):
    return catalog.path_of(slug).parent.name


CASES = [
    slug for slug in catalog.slugs() if category(slug) in KIND_OF_CATEGORY or slug in PUBLISHED
]


def test_the_cases_are_all_there():
    assert set(PUBLISHED) <= set(CASES)
    assert sum(category(slug) in KIND_OF_CATEGORY for slug in CASES) >= 190
    assert len(PUBLISHED) >= 200


@pytest.mark.parametrize("slug", CASES)
def test_entry_is_what_its_sources_say(slug):
    document = entry(slug)
    tree, rule = document.tree, document.rule
    found = identify(tree, rule, analysis.site_effort(tree, rule))
    assert (found.slug, found.name) == (slug, document.name)
    assert found.kind == KIND_OF_CATEGORY.get(category(slug), found.kind)
    assert bool(found.fires) or found.kind not in ("gun", "rake")
    facts = vars(found) | {"speed": found.speed, "population": tree.population}
    published = PUBLISHED.get(slug, {})
    for key in published.keys() - OUT_OF_REACH.get(slug, set()):
        assert facts[key] == published[key], key
    if found.apgcode and found.period < 50:
        assert identify(later(tree, 1, rule).transformed("rcw"), rule).slug == slug


def test_the_name_index_is_up_to_date():
    wanted = [reindex.form_entry(slug, entry(slug))[:4] for slug in catalog.slugs()]
    shipped = [line[:4] for line in names.entries()]
    assert shipped == wanted, "Run: python -m pylife.analysis.reindex"
